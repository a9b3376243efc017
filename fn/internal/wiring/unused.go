package wiring

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/catalog"
	"github.com/rolefit/rolefit/fn/internal/kube"
	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/rbac"
)

// forPeople matches the roles that installs ship, unbound, for users to take.
var forPeople = regexp.MustCompile(`(^|[-:])(view|viewer|edit|editor|admin|user)([-:](cluster)?role)?$`)

// findUnused gathers the roles and bindings of the manifests that reach no account of
// the input.
func (c *Checker) findUnused() {
	for _, role := range c.policy.Roles {
		if c.policy.IsUnbound(role) && !forPeople.MatchString(role.Name) {
			c.unboundRoles = append(c.unboundRoles, role)
		}
	}
	for _, b := range c.policy.Bindings {
		if b.Origin == rbac.Stream && len(b.Subjects) == 1 && b.Subjects[0].Kind == rbac.ServiceAccountKind && !b.Meta.Live &&
			!c.install.Exists(b.Subjects[0].Key) && !c.install.Refers(b.Subjects[0].Name) {
			c.toUnknownAccounts = append(c.toUnknownAccounts, b)
		}
	}
	if len(c.unboundRoles)+len(c.toUnknownAccounts) > maxCandidates {
		c.unboundRoles, c.toUnknownAccounts = nil, nil
	}
}

// otherSubject returns the finding for a binding that would give all of some
// permissions, had it not named an account that is not in the input.
func (c *Checker) otherSubject(account rbac.Key, missing []rbac.Permission) (model.Finding, bool) {
	for _, b := range c.toUnknownAccounts {
		s, role := b.Subjects[0], c.policy.Role(b.Role)
		lacks := func(p rbac.Permission) bool { return !spellsOut(role, p) || !b.Scope.Contains(p.Scope) }
		if role == nil || role.Origin != rbac.Stream || slices.ContainsFunc(missing, lacks) || !c.mayBeMeantFor(b, account) {
			continue
		}
		return model.Finding{
			ID: WrongSubject, Severity: model.Error, Subject: account.String(),
			Missing: written(missing, func(permissions string) string {
				return fmt.Sprintf("ServiceAccount %s needs %s, and %s gives that to the subject %s, which these manifests do not have", account, permissions, b, s)
			}),
			Remedy: fmt.Sprintf("If the binding was meant for this account, set the subject's name to %s, and its namespace to the account's. "+
				"If the subject is right, give this account a role of its own with the rule.", account.Name),
		}.AboutBinding(b), true
	}
	return model.Finding{}, false
}

// mayBeMeantFor tells a subject that is a mistake for an account from another
// account, which an operator creates or another install defines.
func (c *Checker) mayBeMeantFor(b *rbac.Binding, account rbac.Key) bool {
	subject, own := b.Subjects[0], c.policy.BindingsOf(rbac.Account(account))
	switch {
	case own == nil:
		return true
	case subject.Scope != account.Scope:
		return false
	case isTypo(subject.Name, account.Name):
		return true
	}
	boundAlike := slices.ContainsFunc(own, func(other *rbac.Binding) bool { return other.Scope == b.Scope })
	return !boundAlike && !mayCreateAccounts(c.policy.Holds(rbac.Account(account)))
}

// mayCreateAccounts reports whether the holds are those of an operator.
func mayCreateAccounts(holds rbac.Holds) bool {
	return holds.Has(kube.Resource{Name: "serviceaccounts"}, "create", "patch") || slices.ContainsFunc(holds, func(h rbac.Hold) bool {
		return h.Direct && slices.ContainsFunc(h.Rules, func(r rbac.Rule) bool {
			return r.HasVerb("watch") && slices.ContainsFunc(r.APIGroups, func(group string) bool { return !catalog.IsBuiltInGroup(group) })
		})
	})
}

// unboundRole returns the finding for a role that spells out all of some
// permissions, and that no binding or aggregation brings to the account.
func (c *Checker) unboundRole(account rbac.Key, missing []rbac.Permission) (model.Finding, bool) {
	for _, role := range c.unboundRoles {
		if slices.ContainsFunc(missing, func(p rbac.Permission) bool { return !spellsOut(role, p) }) {
			continue
		}
		f := model.Finding{
			ID: UnboundRole, Severity: model.Error, Subject: account.String(),
			Missing: written(missing, func(permissions string) string {
				return fmt.Sprintf("ServiceAccount %s needs %s, and %s has that, but nothing binds it", account, permissions, role)
			}),
			Remedy: fmt.Sprintf("Add a %sBinding of it to that account.", role.RoleKind()),
		}
		if role.Scope.IsCluster() && !slices.ContainsFunc(missing, func(p rbac.Permission) bool { return p.Scope.IsCluster() }) {
			f.Remedy = "Bind it to that account, with a RoleBinding in each namespace where it is needed."
		}
		aggregator := c.aggregatorOf(account)
		if aggregator != nil && role.Scope.IsCluster() {
			f.Remedy += fmt.Sprintf(" Or give it the labels that the aggregationRule of %s selects.", aggregator)
		}
		// A role that is labelled for another aggregate was not meant for this account.
		if !c.policy.IsAggregated(role) || aggregator != nil && !feedsBuiltIn(role) {
			return f.AboutRole(role), true
		}
	}
	return model.Finding{}, false
}

func spellsOut(role *rbac.Role, p rbac.Permission) bool {
	return role.Scope.Contains(p.Scope) &&
		slices.ContainsFunc(role.Rules, func(r rbac.Rule) bool { return r.Allows(p) && (p.URL != "" || r.Names(p.Resource)) })
}

func (c *Checker) aggregatorOf(account rbac.Key) *rbac.Role {
	for _, b := range c.policy.BindingsOf(rbac.Account(account)) {
		if role := c.policy.Role(b.Role); role != nil && role.Origin == rbac.Stream && role.Aggregation != nil {
			return role
		}
	}
	return nil
}

func feedsBuiltIn(role *rbac.Role) bool {
	for label := range role.Labels {
		if strings.HasPrefix(label, rbac.Group+"/aggregate-to-") {
			return true
		}
	}
	return false
}
