package wiring

import (
	"fmt"
	"slices"

	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/rbac"
)

// checkValidity finds bound roles that the API server refuses as a whole, because of one
// rule. A rule that is added to such a role changes nothing.
func (c *Checker) checkValidity() {
	for _, role := range c.policy.Roles {
		if role.Origin != rbac.Stream || c.policy.IsUnbound(role) && !c.policy.IsAggregated(role) {
			continue
		}
		for i, rule := range role.Rules {
			problem, remedy := invalidity(rule, !role.Scope.IsCluster())
			if problem == "" {
				continue
			}
			f := model.Finding{
				ID: InvalidRole, Severity: model.Error, Subject: targetsOf(rule), Variant: fmt.Sprint(i), Remedy: remedy,
				Message: fmt.Sprintf("the API server refuses all of %s, because its rule %d%s %s", role, i+1, targetsOf(rule), problem),
			}.AboutRole(role)
			c.Faults = append(c.Faults, Fault{Finding: f})
			if len(rule.APIGroups) == 0 {
				rule.APIGroups = []string{rbac.All}
			}
			for _, b := range c.policy.BindingsTo(role.Key) {
				for _, s := range b.Subjects {
					c.suspect(Fault{Account: s.Key, Lost: rbac.Holds{{Role: role, Rules: []rbac.Rule{rule}, Scope: b.Scope}}, Finding: f})
				}
			}
		}
	}
}

// invalidity says, as a phrase, why the API server refuses a rule. It returns "" for a valid one.
func invalidity(rule rbac.Rule, namespaced bool) (problem, remedy string) {
	switch hasURLs := len(rule.NonResourceURLs) > 0; {
	case len(rule.Verbs) == 0:
		return "has no verbs", "Give the rule its verbs, or drop it."
	case hasURLs && namespaced:
		return "has nonResourceURLs, which a Role cannot give", "Move the rule to a ClusterRole with a ClusterRoleBinding."
	case hasURLs && len(rule.APIGroups)+len(rule.Resources)+len(rule.ResourceNames) > 0:
		return "has nonResourceURLs together with apiGroups, resources or resourceNames", "Give the URLs a rule of their own."
	case hasURLs:
		return "", ""
	case len(rule.APIGroups) == 0:
		return "has no apiGroups", `Give the rule its apiGroups. The core group is [""]; in a Kubebuilder marker, groups="".`
	case len(rule.Resources) == 0:
		return "has no resources", "Give the rule its resources, or drop it."
	}
	return "", ""
}

func targetsOf(rule rbac.Rule) string {
	targets := slices.Concat(rule.Resources, rule.NonResourceURLs)
	if len(targets) == 0 {
		return ""
	}
	return " (for " + someOf(targets) + ")"
}
