package fit

import (
	"cmp"
	"slices"

	"github.com/rolefit/rolefit/fn/internal/judge"
	"github.com/rolefit/rolefit/fn/internal/kube"
	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/passes"
	"github.com/rolefit/rolefit/fn/internal/place"
	"github.com/rolefit/rolefit/fn/internal/rbac"
)

// report makes the findings, once, from the last round and the final policy.
func (d *decision) report(in Input) (*model.Report, *Usage) {
	r := model.NewReport(model.Target{Namespace: in.Config.Namespace, OpenShift: in.Config.OpenShift})
	for _, version := range in.Targets {
		r.Target.KubeVersions = append(r.Target.KubeVersions, version.String())
	}
	first := d.views[0]
	r.Workloads, r.Changed = first.Workloads(), d.changes != nil

	var applied []*model.Verdict
	for _, c := range d.changes {
		for i, g := range c.Grants {
			applied, r.Grants = append(applied, &c.Grants[i]), append(r.Grants, d.grantsOf(g, c)...)
		}
	}
	var found findings
	for _, c := range d.unplaced {
		for _, g := range c.Grants {
			g = judge.Withhold(first, g, place.NoPlace, c.Problem, c.Remedy)
			r.Grants = append(r.Grants, d.grantsOf(g, nil)...)
			found.add(*g.Finding, g.Versions...)
		}
	}
	var withheld model.Verdicts
	for i, v := range d.views {
		for _, verdict := range d.verdicts[i] {
			if verdict.Outcome == model.Withheld {
				addOnce(&withheld, *verdict, v.Cluster.Version)
			}
			if verdict.Finding != nil {
				found.add(*verdict.Finding, v.Cluster.Version)
			}
		}
		for _, pass := range passes.All {
			if pass.Check == nil {
				continue
			}
			for _, f := range pass.Check(v, applied) {
				found.add(f, v.Cluster.Version)
			}
		}
	}
	for _, g := range mergeNames(widest(&withheld)) {
		r.Grants = append(r.Grants, d.grantsOf(g, nil)...)
	}
	app, limited := in.Config.App(), len(r.Grants) > 0 && in.Config.HasLimits()
	for i := range r.Grants {
		g := &r.Grants[i]
		g.App, g.Project, g.NeedsLimit = app.App, app.Project, limited
	}
	all := found.finish(d.someTargets)
	usage := d.usage(all)
	if in.earlier != nil {
		usage.Add(in.earlier)
	}
	if !in.Shared {
		all = append(all, unusedConfig(first, usage, in.earlier != nil)...)
	}
	for _, f := range all {
		if first.Config.Ignoring(f) != nil {
			r.Ignored = append(r.Ignored, f)
		} else {
			r.Findings = append(r.Findings, f)
		}
	}
	slices.SortStableFunc(r.Findings, func(a, b model.Finding) int { return cmp.Compare(a.Severity.Rank(), b.Severity.Rank()) })
	return r, usage
}

// grantsOf reports a verdict, which was applied in c unless that is nil.
func (d *decision) grantsOf(v model.Verdict, c *place.Change) []model.Grant {
	g := model.Grant{
		ID: v.ID, Origin: v.Origin, Applied: c != nil, HeldBack: v.Refusal, Sensitive: v.Sensitive, Workload: model.WorkloadObject(v.Workload),
		Reason: v.Why(), Sources: v.Sources, Evidence: v.Evidence, KubeVersions: d.someTargets(v.Versions), Hook: v.Lifetime.Events(), ByHand: v.ByHand,
	}
	if !v.IsRole() {
		g.Account = model.ObjectOf(rbac.ServiceAccountKind, v.Account)
	}
	if c != nil {
		g.Object, g.Companion, g.Position = model.ObjectOf(c.Role.RoleKind(), c.Role.Key), c.Companion != nil, model.PositionOf(c.Role.Meta)
	} else {
		g.Finding = v.Finding.ID
	}
	var grants []model.Grant
	for scope, permissions := range rbac.ByScope(v.Permissions) {
		g.ClusterWide, g.Namespace = scope.IsCluster(), scope.Name()
		for _, g.Rule = range rbac.Compact(permissions) {
			grants = append(grants, g)
		}
	}
	return grants
}

// someTargets names the versions, unless they are all of the targets.
func (d *decision) someTargets(versions []kube.Version) []string {
	if len(versions) >= len(d.views) {
		return nil
	}
	var names []string
	for _, v := range slices.Sorted(slices.Values(versions)) {
		names = append(names, v.String())
	}
	return names
}
