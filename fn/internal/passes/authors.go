package passes

import (
	"fmt"

	"github.com/rolefit/rolefit/fn/internal/judge"
	"github.com/rolefit/rolefit/fn/internal/kube"
	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/rbac"
	"github.com/rolefit/rolefit/fn/internal/view"
)

const (
	narrowerRule model.ID = "narrower-rule"
	unclearScope model.ID = "unclear-scope"
)

// authorRoles is the source of what a program's author says that it needs.
var authorRoles = Pass{
	Title: "What the author's role shows",
	Kinds: []model.Kind{
		{
			ID:      narrowerRule,
			Meaning: "the manifests give a rule of `--needs` only in some namespaces or for some names. It is a warning, and nothing is added",
			Fix:     "Widen the rule, unless the program is limited in the same way. If it is, list the need under `disable` in the config file",
		},
		{
			ID:      unclearScope,
			Meaning: "a rule of `--needs` is missing, and the account's Roles do not show which of their namespaces needs it. It is a warning, and nothing is added",
			Fix:     "Add the rule to the right Role, or under `grants` in the config file",
		},
	},
	Needs: func(v *view.View) []model.Need {
		var needs []model.Need
		for _, file := range v.AuthorRoles {
			account, err := v.Unpatched.AccountFor(file.RoleFile)
			if err != nil {
				continue // the run has failed before, unless there are no manifests
			}
			for _, h := range v.HoldersFor(account) {
				for _, role := range file.Roles {
					needs = append(needs, needsOfRole(v, h, role)...)
				}
			}
		}
		return needs
	},
}

// needsOfRole returns what a holder lacks of a role, by resource.
func needsOfRole(v *view.View, h model.Holder, role *rbac.Role) []model.Need {
	type key struct {
		id       string
		narrowed *rbac.Role
	}
	var needs []model.Need
	at, holds := map[key]int{}, v.Holds(h)
	reach := v.ReachOf(h.Account, holds)
	// A Role in kube-system for one resource is no reason to give all the others there.
	whereUnknown := role.Scope.IsCluster() && reach.Unclear && len(reach.Scopes) > 1
	for _, p := range v.Missing(h, holds, permissionsOf(v, h, holds, reach, role)) {
		k := key{id: model.NeedID(model.FromNeeds, p)}
		// A rule for other names is no limit on one that the author has named.
		if p.Name == "" && p.URL == "" {
			k.narrowed = v.NarrowingAlike(holds, p)
		}
		i, seen := at[k]
		if !seen {
			n := model.Need{
				ID: k.id, Origin: model.FromNeeds, Holder: h, Certainty: model.Declared, Workload: v.WorkloadOf(h), FixedScope: true,
				Reason: fmt.Sprintf("the program's own %s %s has it (%s)", role.RoleKind(), role.Name, model.PositionOf(role.Meta)),
			}
			if k.narrowed != nil {
				n.Instead = &model.Finding{
					ID: narrowerRule, Severity: model.Warning, Missing: judge.Lacks(n, "; "+k.narrowed.String()+" gives only a part of that"),
					Remedy: "If the program is not limited in the same way, widen the rule. If it is, list " + n.ID + " under disable in the config file.",
				}
			} else if whereUnknown && !p.Scope.IsCluster() {
				n.Instead = &model.Finding{
					ID: unclearScope, Severity: model.Warning, Missing: judge.Lacks(n, "; the account's Roles differ, so it may need that in only one of their namespaces"),
					Remedy: "Add the rule where the program needs it: to the Role, or under grants in the config file.",
				}
			}
			i, at[k], needs = len(needs), len(needs), append(needs, n)
		}
		needs[i].Permissions = append(needs[i].Permissions, p)
	}
	return needs
}

// permissionsOf gives a role's rules their scope: the install's for a ClusterRole, and
// the account's namespace for a Role. It leaves out those that can allow no request.
func permissionsOf(v *view.View, h model.Holder, holds rbac.Holds, reach view.Reach, role *rbac.Role) []rbac.Permission {
	var all []rbac.Permission
	for _, rule := range role.Rules {
		for _, p := range rule.Permissions(h.Account.Scope) {
			hasNoNamespace := p.URL != "" || v.IsClusterScoped(p.Resource)
			switch {
			case isUnserved(v, p), hasNoNamespace && !role.Scope.IsCluster():
			case hasNoNamespace:
				all = append(all, p.In(kube.ClusterScope))
			case !role.Scope.IsCluster():
				all = append(all, p)
			// If the scope is a guess, a rule in any namespace is enough.
			case !reach.Unclear || v.Narrowing(holds, p) == nil || p.Name != "":
				for _, scope := range reach.Scopes {
					all = append(all, p.In(scope))
				}
			}
		}
	}
	return all
}

// isUnserved reports whether p is for a built-in API that the target lacks. A role
// covers several cluster versions, and a rule for two groups names resources of each.
func isUnserved(v *view.View, p rbac.Permission) bool {
	return !v.AnyVersion && p.URL == "" && v.Cluster.Lacks(p.Resource) && !v.Install.HasCRD(p.Resource)
}
