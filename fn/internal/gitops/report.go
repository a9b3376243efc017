package gitops

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/config"
	"github.com/rolefit/rolefit/fn/internal/fit"
	"github.com/rolefit/rolefit/fn/internal/kube"
	"github.com/rolefit/rolefit/fn/internal/model"
)

// conclude completes each outcome's findings, and makes those that concern no single install.
func (r *run) conclude(unread []model.Unread) (err error) {
	for o := range maps.Clone(r.known) { // rendered text may leave out the namespace
		r.known[model.Object{Kind: o.Kind, Name: o.Name}] = true
	}
	settings := config.NewIndex(r.shared.Config, kube.UnknownScope)
	for _, o := range r.outcomes {
		findings := r.findingsOf(o)
		o.report = cmp.Or(o.report, &model.Report{})
		o.report.Findings, o.report.Ignored = nil, nil
		for _, f := range findings {
			if r.usage.Ignores(settings, f) {
				o.report.Ignored = append(o.report.Ignored, f)
			} else {
				o.report.Findings = append(o.report.Findings, f)
			}
		}
	}
	in := r.shared
	if in.Unread = slices.Concat(in.Unread, unread); r.isBase {
		in.Needs = nil // their accounts may be new
	}
	if r.rest, err = fit.Rest(in, r.usage); err == nil {
		r.rest.Findings, r.rest.Ignored = r.aboutRepository(r.rest.Findings), r.aboutRepository(r.rest.Ignored)
	}
	return err
}

// report joins the outcomes and the rest.
func (r *run) report() *model.Report {
	byName := map[string][]*outcome{}
	for _, o := range r.outcomes {
		byName[o.name] = append(byName[o.name], o)
	}
	all := model.NewReport(r.rest.Target)
	all.Installs = []model.Install{}
	for _, name := range slices.Sorted(maps.Keys(byName)) {
		r.addInstall(all, byName[name])
	}
	all.Grants, all.Findings, all.Ignored = append(all.Grants, r.rest.Grants...), append(all.Findings, r.rest.Findings...), append(all.Ignored, r.rest.Ignored...)
	slices.SortStableFunc(all.Findings, func(a, b model.Finding) int { return cmp.Compare(a.Severity.Rank(), b.Severity.Rank()) })
	return all
}

// aboutRepository rewords the findings of a run without manifests for a repository.
func (r *run) aboutRepository(findings []model.Finding) []model.Finding {
	var kept []model.Finding
	for _, f := range findings {
		switch {
		case f.ID == model.NothingChecked && len(r.outcomes) > 0, f.ID == model.UnusedConfig && r.partial:
			continue
		case f.ID == model.NothingChecked:
			f.Message = "nothing was checked: no install was found in " + strings.Join(r.paths, ", ")
			f.Remedy = "Name a folder with Flux or Argo CD objects, a helmfile, a chart or a kustomization. For plain manifests, leave out --render."
		case f.ID == model.UnusedConfig && slices.ContainsFunc(r.outcomes, func(o *outcome) bool { return o.reason != "" }):
			f.Remedy = "Remove the entry or correct it, unless it is for an install that was not rendered."
		}
		kept = append(kept, f)
	}
	return kept
}

// addInstall adds one install, from its outcome on each target.
func (r *run) addInstall(all *model.Report, outcomes []*outcome) {
	first := outcomes[0]
	install := model.Install{Name: first.name, Status: model.StatusChecked, Position: &first.at, App: first.app.App, Project: first.app.Project}
	grants := union[model.Grant]{versions: func(g *model.Grant) *[]string { return &g.KubeVersions }}
	findings := union[model.Finding]{versions: func(f *model.Finding) *[]string { return &f.KubeVersions }}
	ignored := findings
	fixes := union[model.Fix]{versions: func(f *model.Fix) *[]string { return &f.KubeVersions }}
	var workloads model.Workloads
	for _, o := range outcomes {
		if o.reason != "" {
			install.Status, install.Reason = model.StatusNotRendered, cmp.Or(install.Reason, o.reason)
		}
		grants.add(o.version, o.report.Grants...)
		findings.add(o.version, o.report.Findings...)
		ignored.add(o.version, o.report.Ignored...)
		if o.fix != nil {
			fixes.add(o.version, *o.fix)
		}
		if all.Changed = all.Changed || o.report.Changed; o.report.Workloads.Total >= workloads.Total {
			workloads = o.report.Workloads
		}
	}
	targets := len(r.shared.Targets)
	install.Workloads, install.Fixes = workloads.Total, fixes.list(targets)
	all.Installs = append(all.Installs, install)
	for _, g := range grants.list(targets) {
		g.Install = install.Name
		all.Grants = append(all.Grants, g)
	}
	for list, found := range map[*[]model.Finding][]model.Finding{&all.Findings: findings.list(targets), &all.Ignored: ignored.list(targets)} {
		for _, f := range found {
			f.Install = install.Name
			*list = append(*list, f)
		}
	}
	sum := &all.Workloads
	sum.Total, sum.Recognized = sum.Total+workloads.Total, sum.Recognized+workloads.Recognized
	sum.Scanned, sum.WithRBAC = sum.Scanned+workloads.Scanned, sum.WithRBAC+workloads.WithRBAC
	sum.Unchecked = append(sum.Unchecked, workloads.Unchecked...)
}

// findingsOf returns an outcome's findings, ignored ones too.
func (r *run) findingsOf(o *outcome) []model.Finding {
	if o.reason != "" {
		return []model.Finding{{
			ID: model.NotRendered, Severity: model.Error, Object: &o.object, Position: &o.at, Subject: o.reason,
			Message: o.object.String() + " was not checked: " + strings.TrimSuffix(o.reason, "."),
			Remedy:  "Fix the cause. To accept that it is not checked, list not-rendered and the object under ignore in the config file.",
		}}
	}
	var found []model.Finding
	for _, gap := range o.gaps {
		found = append(found, model.Finding{
			ID: model.PartlyRendered, Severity: model.Warning, Object: &o.object, Position: &o.at, Subject: gap.Problem,
			Message: strings.TrimSuffix(gap.Problem, "."), Remedy: gap.Remedy,
		})
	}
	for _, f := range slices.Concat(o.report.Findings, o.report.Ignored) {
		switch {
		case f.ID == model.NothingChecked || f.ID == model.UnknownVersion: // said once, for the repository
			continue
		case f.ID == model.NotRendered && f.Object != nil && r.known[*f.Object]:
			continue
		case f.ID == model.NotRendered:
			f.Remedy = "Render its chart or folder with the same values, and pass the result to rolefit check."
		}
		found = append(found, f)
	}
	return found
}

// union holds each grant, finding or fix once, with the targets on which it arises.
type union[T model.Grant | model.Finding | model.Fix] struct {
	versions func(*T) *[]string
	items    []T
	index    map[string]int
}

func (u *union[T]) add(version kube.Version, items ...T) {
	if u.index == nil {
		u.index = map[string]int{}
	}
	for _, item := range items {
		key, _ := json.Marshal(item) // the report's types always encode
		i, seen := u.index[string(key)]
		if !seen {
			i = len(u.items)
			u.index[string(key)], u.items = i, append(u.items, item)
		}
		if versions := u.versions(&u.items[i]); !slices.Contains(*versions, version.String()) {
			*versions = append(*versions, version.String())
		}
	}
}

// list names no targets for what arises on all of them.
func (u *union[T]) list(targets int) []T {
	for i := range u.items {
		if versions := u.versions(&u.items[i]); len(*versions) == targets {
			*versions = nil
		}
	}
	return u.items
}
