package fit

import (
	"errors"

	"github.com/rolefit/rolefit/fn/internal/config"
	"github.com/rolefit/rolefit/fn/internal/rbac"
	"github.com/rolefit/rolefit/fn/internal/view"
	"github.com/rolefit/rolefit/fn/internal/wiring"
)

// checkGrants refuses a rule under grants that can never match. It would be written,
// fix nothing, and be reported as a dead rule.
func checkGrants(v *view.View, onlyBound bool) error {
	var problems []error
	for i, g := range v.Config.Grants {
		if onlyBound && v.StreamBindings(g.AccountKey(v.Install.Scope)) == nil {
			continue
		}
		var mistakes []string
		for _, rule := range g.Rules {
			mistakes = append(mistakes, builtInWords().mistakes(rule.APIGroups, rule.Resources, rule.Verbs)...)
		}
		if mistakes == nil {
			mistakes = deadRules(v, g)
		}
		for _, mistake := range mistakes {
			problems = append(problems, entryError(v.Config.Config, "grants", i, "%s", mistake))
		}
	}
	return errors.Join(problems...)
}

func deadRules(v *view.View, g config.Grant) []string {
	var mistakes []string
	scope := g.Scope(v.Install.Scope)
	role := &rbac.Role{Key: rbac.Key{Scope: scope}, Rules: g.Rules}
	search := wiring.Search{Install: v.Install, Holds: rbac.Holds{{Role: role, Rules: g.Rules, Scope: scope, Direct: true}}, IsClusterScoped: v.IsClusterScoped}
	for _, dead := range search.DeadRules() {
		switch meant := dead.Meant[0]; {
		case dead.Inferred: // the operator may know better, and gets a warning once it is written
		case meant.Scope != scope:
			mistakes = append(mistakes, dead.Problem+"; give them in an entry with clusterWide: true")
		case dead.CreateByName && (!dead.Plain || willHold(v, g.AccountKey(v.Install.Scope), meant)):
		default:
			mistakes = append(mistakes, "the rule can never match: "+dead.Problem+"; "+dead.Fix)
		}
	}
	return mistakes
}

// willHold reports whether the manifests or the config give an account a permission.
// An account that these manifests do not bind may have it from others.
func willHold(v *view.View, account rbac.Key, p rbac.Permission) bool {
	holds := v.Policy.Holds(rbac.Account(account))
	for _, i := range v.Config.GrantsFor(account) {
		g := v.Config.Grants[i]
		holds = append(holds, rbac.Hold{Rules: g.Rules, Scope: g.Scope(v.Install.Scope)})
	}
	return holds.Allows(p) || v.StreamBindings(account) == nil
}
