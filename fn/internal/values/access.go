package values

import (
	"reflect"
	"slices"

	"github.com/rolefit/rolefit/fn/internal/gitops/compare"
	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/place"
	"github.com/rolefit/rolefit/fn/internal/rbac"
)

// An owner is an account, or a role that came without a binding.
type owner struct {
	subject rbac.Subject
	role    rbac.Key
}

func ownerOf(c *place.Change) owner {
	if c.IsRole() {
		return owner{role: c.Holder.Role}
	}
	return owner{subject: rbac.Account(c.Account)}
}

func (o owner) String() string {
	if o.subject.Kind == "" {
		return o.role.RoleKind() + " " + o.role.String()
	}
	return o.subject.String()
}

func permissionsOf(c *place.Change) []rbac.Permission {
	var all []rbac.Permission
	for _, rule := range c.Rules {
		all = append(all, rule.Permissions(c.Scope)...)
	}
	return all
}

// grants are the permissions that some changes give.
type grants map[owner][]rbac.Permission

func grantsOf(changes []*place.Change) grants {
	g := grants{}
	for _, c := range changes {
		g[ownerOf(c)] = append(g[ownerOf(c)], permissionsOf(c)...)
	}
	return g
}

func (g grants) cover(o owner, permissions ...rbac.Permission) bool {
	return !slices.ContainsFunc(permissions, func(p rbac.Permission) bool {
		return !slices.ContainsFunc(g[o], func(granted rbac.Permission) bool { return granted.Covers(p) })
	})
}

// checkRole refuses new rules in a role unless they are granted to all who hold it, where
// they hold it. As in patching, it makes no difference what else those subjects hold.
func (g grants) checkRole(policy *rbac.Policy, role *rbac.Role, added []rbac.Rule) error {
	bindings := policy.MayBind(role)
	if role.Origin != rbac.Stream {
		return refusef("would also give the rules to everyone who is bound to %s", role)
	}
	for _, rule := range added {
		// The aggregates that take a role in are checked themselves.
		if bindings == nil && !policy.IsAggregated(role) && !g.cover(owner{role: role.Key}, rule.Permissions(role.Scope)...) {
			return refusef("would also add the rules to %s, which is bound outside the chart or not at all", role)
		}
		for _, b := range bindings {
			for _, subject := range b.Subjects {
				switch o := (owner{subject: subject}); {
				case g[o] == nil:
					return refusef("would also give the rules to %s, through %s", subject, role)
				case !g.cover(o, rule.Permissions(b.Scope)...):
					return refusef("would give %s %s to %s, which is more than it needs", rule, b.Scope.Where(), subject)
				}
			}
		}
	}
	return nil
}

// checkSubjects refuses any loss, and any gain that was not granted.
func (g grants) checkSubjects(before, after *rendering) error {
	for _, change := range compare.Permissions("", compare.Summarize(before.Unpatched), compare.Summarize(after.Unpatched)) {
		if change.Losses != nil {
			return refusef("would take %s away from %s", change.Losses[0], change.Account)
		}
		var o owner
		for granted := range g {
			if *model.ObjectOf(granted.subject.Kind, granted.subject.Key) == change.Account {
				o = granted
			}
		}
		for _, gain := range change.Gains {
			if gain.Rule == nil || !g.cover(o, gain.Rule.Permissions(gain.Scope())...) {
				return refusef("would also give %s to %s", gain, change.Account)
			}
		}
	}
	return nil
}

// changedRoles returns the roles of after that are new or have other rules, aggregates included.
func changedRoles(before, after *rbac.Policy) []*rbac.Role {
	return slices.DeleteFunc(slices.Clone(after.Roles), func(role *rbac.Role) bool {
		old := before.Role(role.Key)
		return old != nil && reflect.DeepEqual(before.Rules(old), after.Rules(role))
	})
}

// rulesOnlyIn returns the rules that a role has in one policy and not in the other.
func rulesOnlyIn(one, other *rbac.Policy, key rbac.Key) []rbac.Rule {
	rulesIn := func(p *rbac.Policy) []rbac.Rule {
		if role := p.Role(key); role != nil {
			return p.Rules(role)
		}
		return nil
	}
	others := rulesIn(other)
	return slices.DeleteFunc(slices.Clone(rulesIn(one)), func(rule rbac.Rule) bool {
		return slices.ContainsFunc(others, func(r rbac.Rule) bool { return reflect.DeepEqual(r, rule) })
	})
}

// reaches reports whether the setting's rules go to the change's owner, in any scope, and
// whether they are in place there when its pods run.
func (c confirmed) reaches(change *place.Change) (owner, inPlace bool) {
	for _, role := range c.roles {
		if change.IsRole() && role.Key == change.Holder.Role {
			return true, true
		}
		for _, b := range c.policy.BindingsTo(role.Key) {
			if change.IsRole() || !slices.Contains(b.Subjects, rbac.Account(change.Account)) {
				continue
			}
			late := slices.ContainsFunc(change.Grants, func(g model.Verdict) bool {
				return !g.Lifetime.CanCarry(role.Meta) || !g.Lifetime.CanCarry(b.Meta)
			})
			owner, inPlace = true, inPlace || b.Scope.Contains(change.Scope) && !late
		}
	}
	return owner, inPlace
}
