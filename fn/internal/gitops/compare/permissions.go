package compare

import (
	"cmp"
	"maps"
	"reflect"
	"slices"

	"github.com/rolefit/rolefit/fn/internal/judge"
	"github.com/rolefit/rolefit/fn/internal/kube"
	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/rbac"
	"github.com/rolefit/rolefit/fn/internal/view"
)

// access is what a subject holds. It refers to no object of the input.
type access struct {
	holds   rbac.Holds
	unknown []unknownRole
	// bound is set if a binding of the install names the subject itself.
	bound bool
}

// unknownRole is one that is bound, and is not in the input.
type unknownRole struct {
	role  rbac.Key
	scope kube.Scope
}

// accessOf leaves out what every cluster gives to everyone.
func accessOf(v *view.View) map[rbac.Subject]access {
	bound := map[rbac.Subject]bool{}
	for key := range v.Install.Accounts {
		bound[rbac.Account(key)] = false
	}
	for _, b := range v.Policy.Bindings {
		for _, subject := range b.Subjects {
			// A role of the install may be bound by an object that came with --with.
			if role := v.Policy.Role(b.Role); b.Origin == rbac.Stream || b.Origin == rbac.With && role != nil && role.Origin == rbac.Stream {
				bound[subject] = true
			}
		}
	}
	all := map[rbac.Subject]access{}
	for subject := range bound {
		a := access{bound: bound[subject]}
		for _, h := range v.Policy.Holds(subject) {
			switch {
			case h.Binding.Origin == rbac.BuiltIn:
			case h.Role == nil:
				a.unknown = append(a.unknown, unknownRole{h.Binding.Role, h.Scope})
			default:
				a.holds = append(a.holds, rbac.Hold{Rules: h.Rules, Scope: h.Scope})
			}
		}
		all[subject] = a
	}
	return all
}

// Permissions returns what each subject gains and loses between two revisions of an install.
// One of them is nil if the install was added or removed.
func Permissions(name string, before, now *Summary) []model.AccountChange {
	was, is := cmp.Or(before, &Summary{}).access, cmp.Or(now, &Summary{}).access
	subjects := slices.AppendSeq(slices.Collect(maps.Keys(was)), maps.Keys(is))
	slices.SortFunc(subjects, func(a, b rbac.Subject) int { return cmp.Or(cmp.Compare(a.Kind, b.Kind), a.Compare(b.Key)) })
	var changes []model.AccountChange
	for _, subject := range slices.Compact(subjects) {
		a, b := was[subject], is[subject]
		// What an account gains only as a member of a group is shown once, for the group.
		if !a.bound && !b.bound || reflect.DeepEqual(a, b) {
			continue
		}
		c := model.AccountChange{Install: name, Account: *model.ObjectOf(subject.Kind, subject.Key), Gains: b.beyond(a), Losses: a.beyond(b)}
		if c.Gains != nil || c.Losses != nil {
			changes = append(changes, c)
		}
	}
	return changes
}

// beyond returns what a has and other does not, the sensitive rules first.
func (a access) beyond(other access) []model.Access {
	byRisk := map[string][]rbac.Permission{}
	for p := range a.permissionsBeyond(other) {
		risk := judge.Risk(p)
		byRisk[risk] = append(byRisk[risk], p)
	}
	var all []model.Access
	for _, risk := range slices.Backward(slices.Sorted(maps.Keys(byRisk))) {
		for scope, permissions := range rbac.ByScope(byRisk[risk]) {
			for _, rule := range rbac.Compact(permissions) {
				all = append(all, model.Access{Rule: &rule, ClusterWide: scope.IsCluster(), Namespace: scope.Name(), Sensitive: risk})
			}
		}
	}
	known := slices.Clone(other.unknown)
	for _, u := range a.unknown {
		if !slices.ContainsFunc(known, func(k unknownRole) bool { return k.role == u.role && k.scope.Contains(u.scope) }) {
			known = append(known, u)
			all = append(all, model.Access{Role: model.ObjectOf(u.role.RoleKind(), u.role), ClusterWide: u.scope.IsCluster(), Namespace: u.scope.Name()})
		}
	}
	return all
}

// permissionsBeyond leaves out a permission for one name or namespace if a has it for all.
func (a access) permissionsBeyond(other access) map[rbac.Permission]bool {
	more := map[rbac.Permission]bool{}
	for _, h := range a.holds {
		for _, rule := range h.Rules {
			for _, p := range rule.Permissions(h.Scope) {
				hasWider := p.Name != "" && a.holds.Allows(p.WithName("")) || !p.Scope.IsCluster() && a.holds.Allows(p.In(kube.ClusterScope))
				// A RoleBinding does not give a role's URLs.
				if h.Reaches(p.Scope) && !hasWider && !other.holds.Allows(p) {
					more[p] = true
				}
			}
		}
	}
	return more
}
