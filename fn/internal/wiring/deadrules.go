package wiring

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/catalog"
	"github.com/rolefit/rolefit/fn/internal/install"
	"github.com/rolefit/rolefit/fn/internal/kube"
	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/rbac"
)

// DeadRule is a rule that can never match, with the one thing that it can have
// meant. The account holds nothing like that.
type DeadRule struct {
	Role *rbac.Role
	// Problem and Fix are phrases.
	Problem, Fix string
	Meant        []rbac.Permission
	// Plain is set if the mistake is beyond doubt, so that consent may stand in
	// for a denial.
	Plain bool
	// Inferred is set if the rule could be right for an API that rolefit does not know.
	Inferred bool
	// CreateByName is set if the rule works for server-side apply, and for nothing else.
	CreateByName bool
	// oftenUnused is set if healthy roles often have such a rule, and never use it.
	oftenUnused bool
	mistake     mistake
}

// mistake is a word, and the verb, group or resource that it was written for.
type mistake struct {
	written string
	meant   rbac.Permission
}

// Finding reports the rule without fixing it.
func (d DeadRule) Finding() *model.Finding {
	severity := model.Warning
	if d.oftenUnused {
		severity = model.Info
	}
	f := model.Finding{
		ID:       DeadRuleID,
		Severity: severity,
		Subject:  d.Meant[0].Resource.String() + " " + d.mistake.meant.Verb,
		Message:  fmt.Sprintf("a rule of %s can never match: %s", d.Role, d.Problem),
		Remedy:   fmt.Sprintf("If the rule is needed, %s; otherwise drop it.", d.Fix),
	}.AboutRole(d.Role)
	return &f
}

// Need is what the rule was meant to give a holder.
func (d DeadRule) Need(h model.Holder) model.Need {
	return model.Need{
		ID: model.NeedID(model.FromDeadRule, d.Meant[0]), Origin: model.FromDeadRule, Holder: h, Permissions: d.Meant, FixedScope: true,
		Reason: "a rule of " + d.Role.String() + " was meant to give it, but " + d.Problem,
	}
}

// SharesMistake reports whether two dead rules come from the same misspelling or wrong group.
func (d DeadRule) SharesMistake(other DeadRule) bool {
	return d.mistake != mistake{} && d.mistake == other.mistake
}

// Search looks for dead rules among an account's own.
type Search struct {
	Install *install.Install
	Holds   rbac.Holds
	// Denied is a resource that the account was refused, if any. Some misspellings show
	// only beside it.
	Denied          kube.Resource
	IsClusterScoped func(kube.Resource) bool
}

// DeadRules returns those that were found.
func (s Search) DeadRules() []DeadRule {
	var dead []DeadRule
	for _, h := range s.Holds {
		if !h.Direct || h.Role == nil || h.Role.Origin != rbac.Stream {
			continue
		}
		first := len(dead)
		for _, rule := range h.Rules {
			for _, name := range rule.Resources {
				if d, ok := s.misspelt(h, rule, name); ok {
					dead = append(dead, d)
				} else if d, ok := unreachable(s.Holds, h, rule, name, s.IsClusterScoped); ok {
					dead = append(dead, d)
				} else {
					dead = append(dead, s.mistakenVerbs(h, rule, name)...)
				}
			}
		}
		for i := first; i < len(dead); i++ {
			dead[i].Role = h.Role
		}
	}
	return dead
}

// unreachable finds a rule that is spelt right and matches no request.
func unreachable(holds rbac.Holds, h rbac.Hold, rule rbac.Rule, name string, clusterScoped func(kube.Resource) bool) (DeadRule, bool) {
	// The server asks about use and bind in the namespace of the pod or the binding,
	// whatever the resource's scope.
	if slices.Contains(rule.Verbs, "use") || slices.Contains(rule.Verbs, "bind") {
		return DeadRule{}, false
	}
	for _, group := range rule.APIGroups {
		r := kube.Resource{Group: group, Name: name}
		if slices.Equal(rule.ResourceNames, []string{rbac.All}) && !holds.Any(r, func(_ rbac.Hold, other rbac.Rule) bool { return other.ResourceNames == nil }) {
			rule.ResourceNames = nil
			d := DeadRule{Problem: "* is not a wildcard in resourceNames", Fix: "leave resourceNames out", Meant: meaning(rule, r, h.Scope)}
			return d, len(d.Meant) > 0
		}
		// A Role does reach its own Namespace object.
		ownNamespace := r.Parent().Name == "namespaces" && !slices.ContainsFunc(rule.ResourceNames, func(n string) bool { return n != h.Scope.Name() })
		if !h.Role.Scope.IsCluster() && !ownNamespace && clusterScoped(r) && !holds.Any(r, func(other rbac.Hold, _ rbac.Rule) bool { return other.Scope.IsCluster() }) {
			d := DeadRule{Problem: r.String() + " have no namespace, so a Role cannot give them", Fix: "move it to a ClusterRole with a ClusterRoleBinding", Meant: meaning(rule, r, kube.ClusterScope)}
			return d, len(d.Meant) > 0
		}
		create := rbac.Permission{Verb: "create", Resource: r, Scope: h.Scope}
		if rule.ResourceNames != nil && slices.Contains(rule.Verbs, "create") && !strings.ContainsAny(name+group, "/*") &&
			!holds.Any(r, func(_ rbac.Hold, other rbac.Rule) bool { return other.Allows(create) }) {
			// Server-side apply does create by name. Leader election never does.
			return DeadRule{
				Problem:      "a request to create " + r.String() + " has no name yet, so resourceNames never match it",
				Fix:          "give create in a rule without resourceNames",
				Meant:        []rbac.Permission{create},
				Plain:        r == kube.Leases,
				CreateByName: true,
				oftenUnused:  r != kube.Leases && len(rule.Verbs) > 1,
			}, true
		}
	}
	return DeadRule{}, false
}

// meaning is the rule for another resource, with no wildcard and no mistaken verb.
func meaning(rule rbac.Rule, r kube.Resource, namespace kube.Scope) []rbac.Permission {
	if catalog.IsClusterScoped(r) && !namespace.IsCluster() {
		return nil
	}
	verbs := slices.DeleteFunc(slices.Clone(rule.SpelledVerbs(r)), func(verb string) bool {
		_, isMistake := verbMeant(verb)
		return isMistake
	})
	return rbac.Rule{APIGroups: []string{r.Group}, Resources: []string{r.Name}, ResourceNames: rule.ResourceNames, Verbs: verbs}.Permissions(namespace)
}
