package gitops

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os/exec"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"

	"github.com/rolefit/rolefit/fn/internal/gitops/repo"
	"github.com/rolefit/rolefit/fn/internal/kube"
	"github.com/rolefit/rolefit/fn/internal/manifest"
)

// The limits stop an install that renders ever new ones.
const (
	maxDepth    = 16
	maxInstalls = 10_000
)

// relevance is how an install relates to the paths that were named.
type relevance int

const (
	// unrelated installs are rendered only to find their children and the folders that they use.
	unrelated relevance = iota
	// overlapping installs render a folder that is in a path, or holds one. They are checked.
	overlapping
	// included installs are described in a path. They are checked, with all their children.
	included
)

func (r *run) relevance(file string, uses []string) relevance {
	found := unrelated
	for _, named := range r.paths {
		if repo.IsUnder(file, named) {
			return included
		}
		if slices.ContainsFunc(uses, func(used string) bool {
			return repo.IsUnder(path.Clean(used), named) || repo.IsUnder(named, path.Clean(used))
		}) {
			found = overlapping
		}
	}
	return found
}

// job is an install in the queue.
type job struct {
	install   repo.Install
	outcome   *outcome
	relevance relevance
	depth     int
	// children and uses are set once it is rendered.
	children []repo.Install
	uses     []string
}

// queue holds the installs of one target.
type queue struct {
	*run
	// target is the checkout, set up for version.
	target  *repo.Checkout
	version kube.Version
	// within find the installs that one tool renders for another.
	within []func(context.Context, repo.Install, []byte) []repo.Install
	jobs   []*job
	// waiting are the jobs of the next round.
	waiting []*job
	byKey   map[string]*job
}

// walk returns the outcomes of one target, sorted by name.
func (r *run) walk(ctx context.Context, c *repo.Checkout, version kube.Version, t tools, objects []*manifest.Object, broken []repo.Install) ([]*outcome, error) {
	q := &queue{run: r, target: c, version: version, byKey: map[string]*job{}}
	q.add(broken, nil)
	for _, finder := range t.finders {
		wanted := slices.DeleteFunc(slices.Clone(objects), func(o *manifest.Object) bool { return !slices.Contains(finder.Kinds, o.Kind) })
		q.add(finder.Find(ctx, c, wanted), nil)
		if finder.Within != nil {
			q.within = append(q.within, func(ctx context.Context, parent repo.Install, manifests []byte) []repo.Install {
				if slices.Contains(finder.Kinds, parent.Object.Kind) {
					return nil
				}
				return finder.Within(ctx, c, wanted, parent, manifests)
			})
		}
	}
	if t.others != nil {
		q.add(t.others(ctx, c), nil)
	}
	if err := q.drain(ctx); err != nil {
		return nil, err
	}
	if t.folders != nil {
		if err := q.addFolders(ctx, t); err != nil {
			return nil, err
		}
	}
	var all, checked []*outcome
	for _, j := range q.jobs {
		if all = append(all, j.outcome); j.relevance == unrelated {
			r.partial = true
		} else {
			checked = append(checked, j.outcome)
		}
	}
	nameApart(all)
	warnOfSharedFixes(all)
	slices.SortFunc(checked, func(a, b *outcome) int { return cmp.Compare(a.name, b.name) })
	return checked, nil
}

// addFolders runs the charts and kustomizations that no install uses. One of them may render
// installs that do use others, as a chart of Applications does. Those others are dropped.
func (q *queue) addFolders(ctx context.Context, t tools) error {
	usedBy := func(jobs []*job) (used []string) {
		for _, j := range jobs {
			used = append(used, j.uses...)
		}
		slices.Sort(used)
		return slices.Compact(used)
	}
	first := len(q.jobs)
	q.add(t.folders(q.target, usedBy(q.jobs)), nil)
	end := len(q.jobs)
	if err := q.drain(ctx); err != nil {
		return err
	}
	used := usedBy(q.jobs[end:])
	q.jobs = slices.Concat(q.jobs[:first], slices.DeleteFunc(q.jobs[first:end], func(j *job) bool {
		_, isUsed := slices.BinarySearch(used, j.install.Object.Name)
		return isUsed
	}), q.jobs[end:])
	return nil
}

// add queues the installs that are new, or that are now more relevant than before.
func (q *queue) add(installs []repo.Install, parent *job) {
	for _, install := range installs {
		q.known[install.Object], q.known[install.GeneratedBy] = true, true
		j := &job{install: install, relevance: q.relevance(install.At.File, slices.Concat(install.Uses, install.Inputs)), uses: install.Uses}
		j.outcome = &outcome{outcomeKey: outcomeKey{install.Object, q.version}, name: install.Name, at: install.At, app: install.App}
		if parent != nil {
			j.depth, j.outcome.parent = parent.depth+1, parent.outcome
			if parent.relevance == included {
				j.relevance = included
			}
		}
		switch same := q.byKey[install.Key]; {
		case same == nil || install.Key == "":
			q.byKey[install.Key], q.jobs, q.waiting = j, append(q.jobs, j), append(q.waiting, j)
		case same.relevance < j.relevance:
			if same.install.Render == nil { // it has been run
				q.waiting = append(q.waiting, same)
			}
			j.uses = slices.Concat(same.uses, j.uses)
			*same = *j
		default:
			same.uses = slices.Concat(same.uses, j.uses)
		}
	}
}

// drain works in rounds, each with the children of the one before. So it does not depend
// on timing which of two equal installs is kept.
func (q *queue) drain(ctx context.Context) error {
	for len(q.waiting) > 0 {
		if len(q.jobs) > maxInstalls {
			return fmt.Errorf("the repository describes more than %d installs, which is the limit; the last is %s", maxInstalls, q.jobs[len(q.jobs)-1].install.Name)
		}
		round, next := q.waiting, make(chan *job)
		q.waiting = nil
		var workers sync.WaitGroup
		for range min(q.workers(), len(round)) {
			workers.Go(func() {
				for j := range next {
					q.work(ctx, j)
				}
			})
		}
		for _, j := range round {
			next <- j
		}
		close(next)
		if workers.Wait(); ctx.Err() != nil {
			return fmt.Errorf("rendering was stopped: %w", context.Cause(ctx))
		}
		for _, j := range round {
			children := j.children
			j.children = nil
			q.add(children, j)
		}
	}
	return nil
}

// workers exceeds the cores if much of the time may go to downloads.
func (q *queue) workers() int {
	if q.Offline {
		return runtime.GOMAXPROCS(0)
	}
	return max(runtime.GOMAXPROCS(0), 4)
}

func (q *queue) work(ctx context.Context, j *job) {
	install := j.install
	j.install.Render, j.install.Settings = nil, nil // they hold on to the parent's manifests
	// All that a release refers to is known by now, so spare the download.
	if ctx.Err() != nil || j.relevance == unrelated && install.Object.Kind == "HelmRelease" {
		return
	}
	rendered, err := q.render(ctx, install, j.depth)
	j.children, j.uses = rendered.Children, slices.Concat(j.uses, rendered.Uses)
	j.relevance = max(j.relevance, q.relevance(install.At.File, rendered.Uses))
	if err == nil && j.relevance != unrelated {
		err = q.fit(ctx, j.outcome, install, rendered)
	}
	if err != nil {
		j.outcome.reason = q.reasonOf(err)
		if q.Base != "" && !errors.Is(err, exec.ErrNotFound) {
			j.outcome.digest = digestOf(q.target, install)
		}
	}
}

func (q *queue) render(ctx context.Context, install repo.Install, depth int) (repo.Rendered, error) {
	if depth > maxDepth {
		return repo.Rendered{}, fmt.Errorf("it is nested in more than %d other installs; look for one that renders itself", maxDepth)
	}
	ctx, cancel := q.target.Start(ctx, install.Name)
	defer cancel()
	rendered, err := install.Render(ctx)
	if err != nil {
		return rendered, cmp.Or(context.Cause(ctx), err)
	}
	for _, within := range q.within {
		rendered.Children = append(rendered.Children, within(ctx, install, rendered.Manifests)...)
	}
	return rendered, nil
}

// reasonOf puts an error on one line that is the same in every copy of the repository.
func (r *run) reasonOf(err error) string {
	const longest = 1000
	text := strings.Join(strings.Fields(strings.ReplaceAll(err.Error(), r.checkout.Root+string(filepath.Separator), "")), " ")
	if len(text) > longest {
		text = strings.ToValidUTF8(text[:longest], "") + "..."
	}
	return text
}
