// Package live checks what runs in a cluster, and explains the denials in its pods' logs. It
// never reads a Secret, and never writes.
package live

import (
	"context"
	"net/http"
	"slices"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/fit"
	"github.com/rolefit/rolefit/fn/internal/judge"
	"github.com/rolefit/rolefit/fn/internal/kube"
	"github.com/rolefit/rolefit/fn/internal/load/cluster"
	"github.com/rolefit/rolefit/fn/internal/model"
)

// Cluster is the part of a cluster to read.
type Cluster struct {
	Client *cluster.Client
	// Namespace is empty for all.
	Namespace string
	// Program is how the user calls rolefit. It and the flags go into the commands that are printed.
	Program, KubectlFlags, RolefitFlags []string
	// Exists, if set, tells which files those commands must not overwrite.
	Exists func(file string) bool
}

// Run fits an input. It may add to it first, as --scan does.
type Run func(fit.Input) (*fit.Result, error)

// session is one check or explanation.
type session struct {
	Cluster
	*snapshot
	version kube.Version
	reviews reviews
	// sources has the command that prints each log, by its name.
	sources map[string][]string
}

// open adds the cluster's version to the input's targets.
func (c Cluster) open(ctx context.Context, in *fit.Input) (*session, error) {
	text, err := c.Client.Version(ctx)
	if err != nil {
		return nil, err
	}
	s := &session{
		Cluster: c, snapshot: &snapshot{client: c.Client, namespace: c.Namespace, byID: map[model.Object]*object{}},
		reviews: newReviews(c.Client), sources: map[string][]string{},
	}
	if s.version, err = kube.ParseVersion(text); err != nil {
		return nil, err
	}
	in.Targets = slices.Compact(slices.Sorted(slices.Values(append(in.Targets, s.version))))
	switch _, err := cluster.Get[struct{}](ctx, c.Client, "/apis/security.openshift.io"); {
	case err == nil:
		in.Config.OpenShift = true
	case !cluster.Is(err, http.StatusNotFound) && !cluster.Is(err, http.StatusForbidden):
		return nil, err
	}
	return s, nil
}

// Check reports what the cluster's workloads lack, on its own version and on in's targets.
func (c Cluster) Check(ctx context.Context, in fit.Input, run Run) (*model.Report, error) {
	s, err := c.open(ctx, &in)
	if err != nil {
		return nil, err
	}
	if err := s.read(ctx, false, func(*object) {}); err != nil {
		return nil, err
	}
	if err := s.fill(&in); err != nil {
		return nil, err
	}
	r, err := s.fit(ctx, in, run)
	if err != nil {
		return nil, err
	}
	r.Live = &model.Live{Owners: s.ownersOf(r)}
	return r, nil
}

// fit runs once more if roles that could not be read may give a rule that seems to be missing.
func (s *session) fit(ctx context.Context, in fit.Input, run Run) (*model.Report, error) {
	result, err := run(in)
	if err != nil {
		return nil, err
	}
	if missing := s.missing(result.Report); s.lacksRBAC && missing != nil {
		if err := s.reviews.addHeld(ctx, &in, missing); err != nil {
			return nil, err
		}
		if result, err = run(in); err != nil {
			return nil, err
		}
	}
	return s.forCluster(result.Report), nil
}

// forCluster removes the lines of a text that the user never sees, and advice about files.
func (s *session) forCluster(r *model.Report) *model.Report {
	inFile := func(at *model.Position) *model.Position {
		if at != nil && at.File == streamName {
			return nil
		}
		return at
	}
	for i := range r.Grants {
		r.Grants[i].Position = inFile(r.Grants[i].Position)
	}
	for _, findings := range [][]model.Finding{r.Findings, r.Ignored} {
		for i := range findings {
			f := &findings[i]
			switch f.Position = inFile(f.Position); {
			case f.ID == judge.UnboundAccount && s.lacksRBAC:
				f.Message, _, _ = strings.Cut(f.Message, judge.NoBinding)
				f.Remedy = "Add the rule to the account's role. You cannot read that role or its binding, or the account has none. If that is a ClusterRole, the rule may be needed cluster-wide."
				f.Severity = model.Warning
				if slices.ContainsFunc(s.lackedIn(*f), s.reviews.isDenied) {
					f.Severity = model.Error
				}
			case f.ID == model.NothingChecked:
				f.Message, f.Remedy = "nothing was checked: there is no workload "+s.where(), "Check the context, and name a namespace with -n, or all with -A."
			}
		}
	}
	slices.SortStableFunc(r.Findings, func(a, b model.Finding) int { return a.Severity.Rank() - b.Severity.Rank() })
	return r
}
