package rbac

import (
	"slices"

	"github.com/rolefit/rolefit/fn/internal/kube"
)

// Policy is all the roles and bindings that are known. It is not safe for
// concurrent use.
type Policy struct {
	// Roles and Bindings are those that count, in the order given.
	Roles    []*Role
	Bindings []*Binding

	roles map[Key]*Role
	// replaced are the definitions of a role that another one represents.
	replaced  map[Key][]*Role
	bindings  map[Key]*Binding
	bySubject map[Subject][]*Binding
	byRole    map[Key][]*Binding
	// byRoleName holds the bindings to Roles, and unsure those of them whose namespace is unsure.
	byRoleName, unsure map[string][]*Binding
	// byGroup holds, by scope and then by group, one hold for each role, without its rules.
	byGroup map[kube.Scope]map[string]Holds

	selections  []*selection
	selectionOf map[*Role]*selection
}

// NewPolicy indexes roles and bindings. Of two with one name the later counts, as
// when they are applied in order, with two exceptions. The API server restores
// what a built-in one lacks. And the order within the stream decides nothing: a
// role gives what all its definitions give, and each definition of a binding counts.
func NewPolicy(roles []*Role, bindings []*Binding) *Policy {
	p := &Policy{
		roles:       make(map[Key]*Role, len(roles)),
		replaced:    map[Key][]*Role{},
		bindings:    make(map[Key]*Binding, len(bindings)),
		bySubject:   make(map[Subject][]*Binding, len(bindings)),
		byRole:      make(map[Key][]*Binding, len(bindings)),
		byRoleName:  map[string][]*Binding{},
		unsure:      map[string][]*Binding{},
		byGroup:     map[kube.Scope]map[string]Holds{},
		selectionOf: map[*Role]*selection{},
	}
	p.indexRoles(roles)
	p.indexBindings(bindings)
	return p
}

func (p *Policy) indexRoles(given []*Role) {
	roles := slices.Clone(given)
	for i, role := range given {
		switch old := p.roles[role.Key]; {
		case old == nil:
		case old.Origin == BuiltIn:
			restored := *old
			restored.Rules, restored.Meta = slices.Concat(old.Rules, role.Rules), role.Meta
			roles[i] = &restored
		case old.Origin == Stream && role.Origin == Stream:
			roles[i], p.replaced[role.Key] = common(old, role), append(p.replaced[role.Key], old, role)
		default:
			p.replaced[role.Key] = append(p.replaced[role.Key], old)
		}
		p.roles[role.Key] = roles[i]
	}
	p.Roles = slices.DeleteFunc(slices.Clone(roles), func(role *Role) bool { return p.roles[role.Key] != role })
	p.indexAggregates(slices.Concat(given, roles))
}

func (p *Policy) indexBindings(given []*Binding) {
	bindings := slices.Clone(given)
	for i, b := range bindings {
		if old := p.bindings[b.Key]; old != nil && old.Origin == BuiltIn && old.Role == b.Role {
			restored := *old
			restored.Subjects = slices.Concat(old.Subjects, b.Subjects)
			bindings[i] = &restored
		}
		p.bindings[b.Key] = bindings[i]
	}
	for _, b := range bindings {
		last := p.bindings[b.Key]
		counts := last == b || b.Origin == Stream
		// Only applying a list of subjects is sure to replace an earlier one.
		if counts || b.Origin == With && (last.Origin != Stream || len(last.Subjects) == 0) {
			p.indexByRole(b)
		}
		if !counts {
			continue
		}
		p.Bindings = append(p.Bindings, b)
		for _, s := range b.Subjects {
			if own := p.bySubject[s]; len(own) == 0 || own[len(own)-1] != b {
				p.bySubject[s] = append(own, b)
			}
		}
	}
	for s, own := range p.bySubject {
		slices.SortStableFunc(own, func(a, b *Binding) int { return a.Compare(b.Key) })
		if s.Kind == GroupKind {
			p.indexGroup(s.Name, own)
		}
	}
}

func (p *Policy) indexByRole(b *Binding) {
	p.byRole[b.Role] = append(p.byRole[b.Role], b)
	if name := b.Role.Name; !b.Role.Scope.IsCluster() {
		p.byRoleName[name] = append(p.byRoleName[name], b)
		if b.NamespaceUnsure {
			p.unsure[name] = append(p.unsure[name], b)
		}
	}
}

func (p *Policy) indexGroup(group string, bindings []*Binding) {
	seen := map[[2]Key]bool{}
	for _, b := range bindings {
		gives := [2]Key{{Scope: b.Scope}, b.Role}
		if seen[gives] {
			continue
		}
		if p.byGroup[b.Scope] == nil {
			p.byGroup[b.Scope] = map[string]Holds{}
		}
		seen[gives], p.byGroup[b.Scope][group] = true, append(p.byGroup[b.Scope][group], Hold{Binding: b, Role: p.roles[b.Role], Scope: b.Scope})
	}
}

// Role returns nil if the role is not known.
func (p *Policy) Role(key Key) *Role { return p.roles[key] }

// Binding returns nil if the binding is not known.
func (p *Policy) Binding(key Key) *Binding { return p.bindings[key] }

// BindingsOf returns the bindings that name the subject itself, sorted.
func (p *Policy) BindingsOf(s Subject) []*Binding { return p.bySubject[s] }

// BindingsTo returns the bindings that refer to a role.
func (p *Policy) BindingsTo(role Key) []*Binding { return p.byRole[role] }

// MayBind returns BindingsTo, and the bindings that would refer to the role too
// if one of the two is installed in the other's namespace.
func (p *Policy) MayBind(role *Role) []*Binding {
	switch {
	case role.NamespaceUnsure:
		return p.byRoleName[role.Name]
	case role.Scope.IsCluster() || p.unsure[role.Name] == nil:
		return p.byRole[role.Key]
	}
	return slices.Concat(p.byRole[role.Key], p.unsure[role.Name])
}

// IsUnbound reports whether a role with rules of its own came in the manifests
// without a binding. One from a cluster's dump does not count: a dump has every
// binding, so nobody holds it.
func (p *Policy) IsUnbound(role *Role) bool {
	return role.Origin == Stream && !role.Meta.Live && role.Aggregation == nil && p.MayBind(role) == nil
}

// Holds returns what the subject holds by its own name, and through the groups
// that every such subject is in. A large cluster gives those groups something in
// each namespace, so they count only cluster-wide, in the subject's own namespace,
// and where the subject itself is bound. GroupHolds has the rest.
func (p *Policy) Holds(s Subject) Holds {
	var holds Holds
	scopes := []kube.Scope{kube.ClusterScope, s.Scope}
	for _, b := range p.bySubject[s] {
		holds = append(holds, Hold{Binding: b, Role: p.roles[b.Role], Scope: b.Scope, Direct: true})
		if b.Scope != s.Scope {
			scopes = append(scopes, b.Scope)
		}
	}
	slices.SortFunc(scopes, kube.Scope.Compare)
	for _, scope := range slices.Compact(scopes) {
		holds = p.appendGroupHolds(holds, s, scope)
	}
	return p.withRules(holds)
}

// GroupHolds returns what the bindings of exactly one scope give to the groups
// that the subject is in.
func (p *Policy) GroupHolds(s Subject, scope kube.Scope) Holds {
	return p.withRules(p.appendGroupHolds(nil, s, scope))
}

func (p *Policy) appendGroupHolds(holds Holds, s Subject, scope kube.Scope) Holds {
	groups := p.byGroup[scope]
	holds = append(holds, groups["system:authenticated"]...)
	if groups != nil && s.Kind == ServiceAccountKind {
		holds = append(holds, groups["system:serviceaccounts"]...)
		holds = append(holds, groups["system:serviceaccounts:"+s.Scope.Name()]...)
	}
	return holds
}

// withRules fills in the rules, which for an aggregate are gathered on first use.
func (p *Policy) withRules(holds Holds) Holds {
	for i, h := range holds {
		if h.Role != nil {
			holds[i].Rules = p.Rules(h.Role)
		}
	}
	return holds
}
