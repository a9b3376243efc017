package judge

import (
	"fmt"
	"slices"

	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/rbac"
	"github.com/rolefit/rolefit/fn/internal/workload"
)

// widenedByOperator reports a need that the rules inside a custom resource give, if
// its operator applies them outside the object's namespace.
func (a *account) widenedByOperator(n model.Need) (model.Finding, bool) {
	for _, h := range a.holds {
		inline, ok := a.Install.InlineRole(h.Role)
		if !ok || inline.Layout.WidenedBy == "" || slices.ContainsFunc(n.Permissions, func(p rbac.Permission) bool {
			return !slices.ContainsFunc(h.Rules, func(r rbac.Rule) bool { return r.Allows(p) })
		}) {
			continue
		}
		f := model.Finding{
			ID: MissingRule, Severity: model.Info, Subject: "widened",
			Missing: Lacks(n, fmt.Sprintf("; %s of %s %s has the rule, and where that applies depends on %s", inline.Layout.At, h.Role.Meta.Kind, h.Role.Meta.Name, inline.Layout.WidenedBy)),
			Remedy:  fmt.Sprintf("Check that %s includes the namespaces in which the program works.", inline.Layout.WidenedBy),
		}
		if f.Missing.Written = true; n.Denial != nil {
			f.Severity = model.Error
		}
		return f, true
	}
	return model.Finding{}, false
}

// givenByOperator reports a predicted need of an account to which an operator may bind
// roles of its own. A denial shows that they do not give it.
func (a *account) givenByOperator(n model.Need) (model.Finding, bool) {
	workloads := a.Install.WorkloadsOf(n.Account)
	at := slices.IndexFunc(workloads, func(w *workload.Workload) bool { return w.OperatorRoles })
	if at < 0 || !isPrediction(n) {
		return model.Finding{}, false
	}
	return model.Finding{
		ID: MissingRule, Severity: model.Warning,
		Missing: Lacks(n, fmt.Sprintf("; the operator of %s may create a role with that, which these manifests do not show", workloads[at])),
		Remedy:  "If the operator is not set up to create roles, add the rule to a role of the account, or pass the program's log with --log. If it is, pass its roles and bindings with --with.",
	}, true
}

// belongsInObject reports a need of an account whose rules are kept inside a custom
// resource, which rolefit does not edit.
func (a *account) belongsInObject(n model.Need) (model.Finding, bool) {
	if a.StreamBindings(n.Account) != nil {
		return model.Finding{}, false
	}
	clusterWide := slices.ContainsFunc(n.Permissions, func(p rbac.Permission) bool { return p.Scope.IsCluster() })
	if !clusterWide && slices.ContainsFunc(n.Permissions, func(p rbac.Permission) bool { return p.Scope != n.Account.Scope }) {
		return model.Finding{}, false // no list is for one other namespace
	}
	for _, w := range a.Install.WorkloadsOf(n.Account) {
		for _, list := range a.Install.RoleLists(w) {
			if list.ClusterWide == clusterWide {
				f := model.Finding{
					ID: MissingRule, Severity: model.Error, Subject: string(list.At),
					Missing: Lacks(n, fmt.Sprintf("; its rules are inside %s, which rolefit does not edit", w)),
					Remedy:  fmt.Sprintf("Add the rule under %s of that object, in the entry with serviceAccountName: %s.", list.At, n.Account.Name),
				}
				// Without a denial, the account may well have more roles elsewhere.
				if n.Denial == nil {
					f.Severity = model.Warning
				}
				return f, true
			}
		}
	}
	return model.Finding{}, false
}
