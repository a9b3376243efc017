package plan

import (
	"fmt"
	"slices"

	"github.com/rolefit/rolefit/fn/internal/catalog"
	"github.com/rolefit/rolefit/fn/internal/install"
	"github.com/rolefit/rolefit/fn/internal/kube"
	"github.com/rolefit/rolefit/fn/internal/rbac"
	"github.com/rolefit/rolefit/fn/internal/report"
	"github.com/rolefit/rolefit/fn/internal/wiring"
	"github.com/rolefit/rolefit/fn/internal/workload"
)

// fromProfiles adds what recognized programs need and their accounts lack.
func (a *analysis) fromProfiles() {
	for _, p := range a.programs {
		w := p.process.Container.Workload
		h := holder{account: w.Account}
		if !a.concerns(h) || !a.Install.HasToken(w) {
			continue
		}
		holds := a.holdsOf(h)
		run := &catalog.Run{Component: p.component, Process: p.process, Tag: p.tag, Cluster: a.cluster, HasCRD: a.Install.HasCRD}
		for i := range p.component.Needs {
			known := &p.component.Needs[i]
			outcome := run.Evaluate(known)
			n := &need{holder: h, id: p.component.NeedID(known), origin: report.FromProfile, reason: p.name + " " + known.Reason, sources: known.Sources, workload: w}
			if outcome.Applies != catalog.No && !a.disables(n) {
				a.judge(n, p, known, outcome, holds)
			}
		}
	}
}

func (a *analysis) judge(n *need, p program, known *catalog.Need, outcome catalog.Outcome, holds rbac.Holds) {
	if outcome.Applies == catalog.Unknown {
		if slices.ContainsFunc(known.Rules, func(r rbac.Rule) bool { return lacksAnywhere(holds, r) }) {
			a.report(wiring.AboutWorkload(report.Finding{
				ID: report.UnknownSetting, Severity: report.Info,
				Message: fmt.Sprintf("%s runs %s, and what that needs depends on %s, which these manifests do not show", n.workload, p.name, outcome.Unseen),
				Remedy:  "Pass the ConfigMap or CRD with --with, or the program's log with --evidence.",
			}, n.workload))
		}
		return
	}
	if f := known.Finding; f != nil {
		a.doomed[n.holder] = a.doomed[n.holder] || report.Severity(f.Severity) == report.Error
		a.report(n.finding(report.Finding{
			ID: report.Incompatible, Severity: report.Severity(f.Severity), Remedy: f.Remedy,
			Message: fmt.Sprintf("%s runs %s: %s", n.workload, p.name, f.Message),
		}))
		return
	}
	for _, namespace := range scopesOf(p.component, known, outcome, holds, n.account.Namespace) {
		var asked []rbac.Permission
		for _, rule := range outcome.Rules {
			asked = append(asked, rule.Permissions(namespace)...)
		}
		missing := holds.Missing(asked)
		if slices.ContainsFunc(missing, func(p rbac.Permission) bool { return known.Triggers == nil || slices.Contains(known.Triggers, p.Verb) }) {
			a.cure(n.with(missing), known, wiring.Flag{Name: outcome.NamespaceFlag, Absent: outcome.Defaulted}, holds)
		}
	}
}

func lacksAnywhere(holds rbac.Holds, rule rbac.Rule) bool {
	return slices.ContainsFunc(rule.Permissions(""), func(p rbac.Permission) bool { return p.URL == "" && !holds.Has(p.Resource, p.Verb) })
}

// scopesOf returns the namespaces of a need, with "" for the cluster.
func scopesOf(c *catalog.Component, known *catalog.Need, outcome catalog.Outcome, holds rbac.Holds, own string) []string {
	if len(outcome.Namespaces) > 0 {
		return outcome.Namespaces
	}
	if known.Scope != catalog.ScopeWatched {
		return []string{""}
	}
	if scopes := holds.Scopes(rbac.Permission{Verb: "list", Resource: kube.ParseResource(c.Watches.Like)}); c.Watches.Like != "" && scopes != nil {
		return scopes
	}
	// With nothing to follow, an account that was never bound cluster-wide stays at home.
	clusterWide := slices.ContainsFunc(holds, func(h rbac.Hold) bool {
		return h.Direct && h.Namespace == "" && h.Binding != nil && !install.IsCompanion(h.Binding.Name)
	})
	if c.Watches.Like != "" && !clusterWide {
		return []string{own}
	}
	return []string{""}
}

// cure wants the need granted, unless something else is the right remedy.
func (a *analysis) cure(n *need, known *catalog.Need, flag wiring.Flag, holds rbac.Holds) {
	if at := slices.IndexFunc(n.permissions, func(p rbac.Permission) bool { return p.URL == "" && a.cluster.Lacks(p.Resource) }); at >= 0 {
		a.report(a.notServed(n, n.permissions[at].Resource))
		return
	}
	if f, ok := a.wiring.Blocking(n.account, n.permissions); ok {
		a.report(n.finding(f))
		return
	}
	if f, ok := wiring.Elsewhere(n.account, holds, n.permissions, flag); ok && !isEvents(n.permissions[0].Resource) {
		a.report(n.finding(f))
		return
	}
	f := report.Finding{ID: report.MissingRule, Severity: report.Warning, Message: n.lacks()}
	switch unknown := holds.Unknown(); {
	case unknown != nil:
		f.Message += fmt.Sprintf("; it may come from %s %s, which is not in sight", unknown[0].Role.RoleKind(), unknown[0].Role)
		f.Remedy = "Pass that role with --with, or add the rule to it."
	case a.anchors[n.account] == nil:
		f = a.unbound(n)
		f.Severity = report.Warning
	case n.permissions[0].Namespace != "" && n.permissions[0].Namespace != n.account.Namespace && a.Install.Namespace == rbac.UnknownNamespace && holds.Has(n.permissions[0].Resource, n.permissions[0].Verb):
		f.Remedy = "A Role without a namespace may give it. Pass --namespace to say where that Role will land."
	case known.ReportOnly:
		f.Severity, f.Remedy = report.Error, "Check the program's settings and its role. A grant alone would only move the failure."
	default:
		a.want(n)
		return
	}
	a.report(n.finding(f))
}

func (a *analysis) notServed(n *need, resource kube.Resource) report.Finding {
	remedy := "Run a release of the program that fits this cluster, or switch off what uses that API."
	for _, other := range catalog.BuiltInNamed(resource.Name) {
		if a.cluster.Serves(other) {
			remedy = fmt.Sprintf("Run a release of the program that calls %s, which this cluster serves.", other)
		}
	}
	return n.finding(report.Finding{
		ID: report.NotServed, Severity: report.Error,
		Message: fmt.Sprintf("%s; Kubernetes %s does not serve %s by default, so a grant would only turn 403 into 404", n.lacks(), a.cluster.Version, resource),
		Remedy:  remedy + " If your cluster has the API switched on, put the rule under grants in the config file.",
	})
}

// unbound explains a need of an account that no binding of the stream names.
func (a *analysis) unbound(n *need) report.Finding {
	if n.account.Name == workload.DefaultAccount {
		return a.runsAsDefault(n)
	}
	f := report.Finding{
		ID: report.UnboundAccount, Severity: report.Error,
		Message: n.lacks() + "; no binding in these manifests names that account",
		Remedy:  "Add the rule where the account's roles are kept, or add a role and a binding here. If the chart has a value such as rbac.create, switch it on.",
	}
	for _, h := range a.holders {
		if h.role != nil && len(a.holdsOf(h).Missing(n.permissions)) == 0 {
			f.Remedy = fmt.Sprintf("%s has the rule, but nothing binds it. Add a %sBinding of it to that account.", h.role, h.role.RoleKind())
			break
		}
	}
	return f
}

func (a *analysis) runsAsDefault(n *need) report.Finding {
	pods := "the pod"
	if workloads := a.Install.WorkloadsOf(n.account); len(workloads) == 1 || n.origin == report.FromProfile {
		pods = n.workload.String()
	}
	return report.Finding{
		ID: report.DefaultAccount, Severity: report.Error,
		Message: n.lacks() + "; every pod of the namespace that names no account runs as that one",
		Remedy:  "Create a ServiceAccount for " + pods + ", bind a role with this rule to it, and name it in serviceAccountName. A grant to default would reach every other pod.",
	}
}
