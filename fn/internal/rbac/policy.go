package rbac

import (
	"slices"
	"strings"
)

// Policy is all the roles and bindings in sight. It is not safe for concurrent
// use.
type Policy struct {
	// Roles and Bindings are those that count, in the order given.
	Roles    []*Role
	Bindings []*Binding

	roles       map[Key]*Role
	bindings    map[Key]*Binding
	bySubject   map[Subject][]*Binding
	byRole      map[Key][]*Binding
	aggregators []*Role
	aggregated  map[*Role][]Rule
}

// NewPolicy indexes roles and bindings. Of two with one name the later counts,
// as when they are applied in order, except that the API server restores what
// a built-in one lacks.
func NewPolicy(roles []*Role, bindings []*Binding) *Policy {
	p := &Policy{
		roles:      make(map[Key]*Role, len(roles)),
		bySubject:  map[Subject][]*Binding{},
		byRole:     map[Key][]*Binding{},
		aggregated: map[*Role][]Rule{},
	}
	roles = slices.Clone(roles)
	for i, role := range roles {
		if old := p.roles[role.Key]; old != nil && old.Origin == BuiltIn {
			restored := *old
			restored.Rules, restored.Meta = slices.Concat(old.Rules, role.Rules), role.Meta
			roles[i] = &restored
		}
		p.roles[role.Key] = roles[i]
	}
	for _, role := range roles {
		if p.roles[role.Key] != role {
			continue
		}
		p.Roles = append(p.Roles, role)
		if role.Aggregation != nil {
			p.aggregators = append(p.aggregators, role)
		}
	}
	p.indexBindings(slices.Clone(bindings))
	return p
}

func (p *Policy) indexBindings(bindings []*Binding) {
	last := make(map[Key]*Binding, len(bindings))
	p.bindings = last
	for i, b := range bindings {
		if old := last[b.Key]; old != nil && old.Origin == BuiltIn && old.Role == b.Role {
			restored := *old
			restored.Subjects = slices.Concat(old.Subjects, b.Subjects)
			bindings[i] = &restored
		}
		last[b.Key] = bindings[i]
	}
	for _, b := range bindings {
		if last[b.Key] == b || b.Origin == Stream {
			p.byRole[b.Role] = append(p.byRole[b.Role], b)
		}
		if last[b.Key] != b {
			continue
		}
		p.Bindings = append(p.Bindings, b)
		for _, s := range b.Subjects {
			if own := p.bySubject[s]; len(own) == 0 || own[len(own)-1] != b {
				p.bySubject[s] = append(own, b)
			}
		}
	}
}

// Role returns nil if the role is not in sight.
func (p *Policy) Role(key Key) *Role { return p.roles[key] }

// Binding returns nil if the binding is not in sight.
func (p *Policy) Binding(key Key) *Binding { return p.bindings[key] }

// BindingsOf returns the bindings that name the subject itself.
func (p *Policy) BindingsOf(s Subject) []*Binding { return p.bySubject[s] }

// BindingsTo returns the bindings that refer to a role, even those that a later
// one of the stream replaces.
func (p *Policy) BindingsTo(role Key) []*Binding { return p.byRole[role] }

// Rules returns a role's rules once the aggregation controller has run.
func (p *Policy) Rules(role *Role) []Rule {
	if role.Aggregation == nil {
		return role.Rules
	}
	rules, done := p.aggregated[role]
	if !done {
		rules = p.gather(role, map[*Role]bool{role: true})
		p.aggregated[role] = rules
	}
	return rules
}

func (p *Policy) gather(role *Role, seen map[*Role]bool) []Rule {
	var rules []Rule
	// In a manifest, the controller overwrites the rules. From a cluster, they
	// are its result, and may come from roles that are not in sight.
	if role.Aggregation == nil || role.Meta != nil && role.Meta.Live {
		rules = slices.Clone(role.Rules)
	}
	if role.Aggregation == nil {
		return rules
	}
	for _, part := range p.Roles {
		if !seen[part] && role.selects(part) {
			seen[part] = true
			rules = append(rules, p.gather(part, seen)...)
		}
	}
	return rules
}

func (r *Role) selects(part *Role) bool {
	return part != r && part.Namespace == "" &&
		slices.ContainsFunc(r.Aggregation, func(s Selector) bool { return s.Matches(part.Labels) })
}

// IsAggregated reports whether a role's rules flow into another role: one in
// sight, or one that its labels point to.
func (p *Policy) IsAggregated(role *Role) bool {
	for label := range role.Labels {
		if role.Namespace == "" && strings.Contains(label, "aggregate-to") {
			return true
		}
	}
	return slices.ContainsFunc(p.aggregators, func(a *Role) bool { return a.selects(role) })
}

// Holds returns what the subject holds, by its own name and through the groups
// that every such subject is in.
func (p *Policy) Holds(s Subject) Holds {
	groups := []string{"system:authenticated"}
	if s.Kind == ServiceAccountKind {
		groups = append(groups, "system:serviceaccounts", "system:serviceaccounts:"+s.Namespace)
	}
	holds := p.holdsOf(nil, s, true)
	for _, group := range groups {
		holds = p.holdsOf(holds, Subject{GroupKind, Key{Name: group}}, false)
	}
	return holds
}

func (p *Policy) holdsOf(holds Holds, s Subject, direct bool) Holds {
	for _, b := range p.bySubject[s] {
		hold := Hold{Binding: b, Role: p.roles[b.Role], Namespace: b.Namespace, Direct: direct}
		if hold.Role != nil {
			hold.Rules = p.Rules(hold.Role)
		}
		holds = append(holds, hold)
	}
	return holds
}
