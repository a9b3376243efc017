// Package replay runs rolefit over the history of a chart, and compares what it
// would grant with what upstream did later. It is for maintainers, and is no
// part of the rolefit binary.
package replay

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/rolefit/rolefit/fn/internal/catalog"
)

// Options say where things are, and how much of each history to render.
type Options struct {
	// Clones is the path of a chart's clone. {owner} and {name} represent the
	// last two segments of the repository's address.
	Clones string
	Cache  string
	Helm   string
	// Knowledge are folders of profiles, over the shipped ones.
	Knowledge []string
	Since     time.Time
	// Limit is the most releases of one chart, or 0 for all.
	Limit int
}

// Job is a chart with some values, and the profiles that name it.
type Job struct {
	catalog.Chart
	Profiles []*catalog.Component
}

func (j Job) repository() (owner, name string) {
	segments := strings.Split("/"+strings.TrimSuffix(j.Repository, "/"), "/")
	return segments[len(segments)-2], segments[len(segments)-1]
}

func (j Job) String() string {
	owner, name := j.repository()
	return strings.Join(append([]string{owner + "/" + name, j.Path}, j.Set...), " ")
}

// Jobs returns each chart of the profiles once.
func Jobs(profiles []*catalog.Component) []Job {
	var jobs []Job
	for _, profile := range profiles {
		for _, chart := range profile.Charts {
			job := Job{Chart: chart}
			at := slices.IndexFunc(jobs, func(j Job) bool { return j.String() == job.String() })
			if at < 0 {
				at, jobs = len(jobs), append(jobs, job)
			}
			jobs[at].Profiles = append(jobs[at].Profiles, profile)
		}
	}
	return jobs
}

// Clone is where the job's repository must be.
func (o Options) Clone(j Job) string {
	owner, name := j.repository()
	return strings.NewReplacer("{owner}", owner, "{name}", name).Replace(o.Clones)
}

// Result is the replay of one chart.
type Result struct {
	Job
	// Found counts the releases since Options.Since.
	Found int
	// Rendered are the versions that helm rendered and rolefit read.
	Rendered []string
	// Recognized counts those with an image and a tag that a profile covers.
	Recognized int
	Refused    []Note
	Flags      []Flag
	Errors     []Note
	Pairing    Pairing
	Leads      []Lead
}

// Run replays one chart.
func (o Options) Run(ctx context.Context, known *catalog.Catalog, job Job) (_ *Result, err error) {
	repo, err := openRepository(o.Clone(job))
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, repo.close()) }()
	releases, err := repo.releases(job.Path)
	if err != nil {
		return nil, err
	}
	releases = slices.DeleteFunc(releases, func(x release) bool { return x.date.Before(o.Since) })
	if len(releases) == 0 {
		return nil, fmt.Errorf("%s has no release of a chart at %s since %s; check the path in the profile", repo.dir, job.Path, o.Since.Format(time.DateOnly))
	}
	result := &Result{Job: job, Found: len(releases)}
	var history []*snapshot
	for _, x := range thin(releases, o.Limit) {
		var s *snapshot
		manifests, err := o.render(ctx, repo, x, job.Set)
		if err == nil {
			s, err = o.snapshot(ctx, known, x, x.withoutDoubleV(manifests))
		}
		if _, refused := errors.AsType[refusal](err); refused {
			result.Refused = append(result.Refused, Note{x.version.String(), err.Error()})
			continue
		}
		if err != nil {
			return nil, err
		}
		history, result.Rendered = append(history, s), append(result.Rendered, x.version.String())
		if s.report.Workloads.Recognized > 0 {
			result.Recognized++
		}
	}
	result.Flags, result.Errors = flagsOf(history), errorsOf(history)
	for _, profile := range job.Profiles {
		result.Leads = append(result.Leads, leadsOf(history, profile)...)
	}
	result.Pairing, err = o.pair(ctx, history, job.Profiles)
	return result, err
}

// Count returns how many releases have a verdict as their worst.
func (r *Result) Count(v Verdict) int {
	worst := map[string]Verdict{}
	for _, f := range r.Flags {
		worst[f.Release] = max(worst[f.Release], f.Verdict)
	}
	n := 0
	for _, verdict := range worst {
		if verdict == v {
			n++
		}
	}
	return n
}
