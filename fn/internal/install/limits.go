package install

import (
	"fmt"
	"slices"

	"github.com/rolefit/rolefit/fn/internal/kube"
	"github.com/rolefit/rolefit/fn/internal/manifest"
	"github.com/rolefit/rolefit/fn/internal/rbac"
)

// The limits of docs/limits.md. The work on one account grows with the square
// of what it holds, and a few lines can spell out billions of permissions.
const (
	maxRules       = 5_000
	maxPermissions = 1_000_000
	maxNamed       = 20_000
	maxBindings    = 10_000
	maxAggregates  = 1_000
)

func (in *Install) checkLimits() error {
	aggregates := 0
	for _, role := range in.Roles {
		if err := checkRole(role); err != nil {
			return err
		}
		if role.Aggregation != nil {
			if aggregates++; aggregates > maxAggregates {
				return pastLimit(role.Meta, fmt.Sprintf("more than %d roles have an aggregationRule", maxAggregates), "pass only the roles that this install uses")
			}
		}
	}
	bindings := map[rbac.Subject]int{}
	for _, b := range in.Bindings {
		for _, s := range b.Subjects {
			if bindings[s]++; bindings[s] > maxBindings {
				return pastLimit(b.Meta, fmt.Sprintf("more than %d bindings name %s", maxBindings, s), "pass only the bindings that this install uses")
			}
		}
	}
	return nil
}

func checkRole(role *rbac.Role) error {
	var all, named float64 // an int would overflow
	for _, r := range role.Rules {
		verbs := len(r.Verbs)
		if slices.Contains(r.Verbs, rbac.All) {
			verbs = len(rbac.ReadVerbs) + len(rbac.WriteVerbs)
		}
		count := float64(len(r.APIGroups)) * float64(len(r.Resources)) * float64(verbs)
		all += count + float64(len(r.NonResourceURLs))*float64(verbs)
		named += count * float64(len(r.ResourceNames))
	}
	var excess string
	switch {
	case len(role.Rules) > maxRules:
		excess = fmt.Sprintf("%d rules", maxRules)
	case all > maxPermissions:
		excess = fmt.Sprintf("%d combinations of group, resource and verb", maxPermissions)
	case named > maxNamed:
		excess = fmt.Sprintf("%d combinations of group, resource, verb and name", maxNamed)
	default:
		return nil
	}
	return pastLimit(role.Meta, fmt.Sprintf("%s has more than %s", role, excess), "list only those that are used, or do not pass this role to rolefit")
}

func pastLimit(meta *kube.Meta, problem, remedy string) error {
	return &manifest.Error{Stream: meta.File, Line: meta.Line, Problem: problem, Remedy: remedy}
}
