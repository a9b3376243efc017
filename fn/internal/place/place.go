// Package place finds a role for each grant: one that only the account holds, or a
// new companion.
package place

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/config"
	"github.com/rolefit/rolefit/fn/internal/install"
	"github.com/rolefit/rolefit/fn/internal/kube"
	"github.com/rolefit/rolefit/fn/internal/manifest"
	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/rbac"
	"github.com/rolefit/rolefit/fn/internal/view"
)

// NoPlace is the finding for a grant that nothing can take.
const NoPlace model.ID = "no-place"

// Kinds documents it.
var Kinds = []model.Kind{{
	ID:      NoPlace,
	Meaning: "the rule could not be added to an existing role, and no new role and binding could be written",
	Fix:     "Fix the cause that the message names, or add the rule to the role by hand",
}}

// Change gives one holder rules in one scope.
type Change struct {
	model.Holder
	Scope kube.Scope
	// Grants have only their permissions in that scope.
	Grants []model.Verdict
	Rules  []rbac.Rule
	// Added is the new value of the annotation.
	Added string
	// Role is the role to amend, with its Object, or the new one of a Companion.
	Role      *rbac.Role
	Object    *manifest.Object
	Companion *Companion
	// Problem is set if there is no place, and Remedy then says what to do.
	Problem, Remedy string
}

// placer chooses by the input as it came, so that no choice depends on another.
type placer struct {
	*view.View
	targets    []*view.View
	uneditable map[*manifest.Object]bool
}

// Grants returns the changes that make the grants on every target, and those for
// which there is no place. The text of an uneditable role cannot take an addition.
func Grants(targets []*view.View, grants []model.Verdict, uneditable map[*manifest.Object]bool) (changes, unplaced []*Change) {
	p := placer{targets[0], targets, uneditable}
	// The pods of an account's hooks and of its other workloads may share a place.
	type destination struct {
		role      *rbac.Role
		companion companionID
	}
	byDestination := map[destination]*Change{}
	for _, c := range group(grants) {
		p.choose(c)
		d := destination{role: c.Role}
		if c.Companion != nil {
			d = destination{companion: c.Companion.id}
		}
		switch first := byDestination[d]; {
		case c.Problem != "":
			unplaced = append(unplaced, c)
		case first != nil:
			first.Grants = append(first.Grants, c.Grants...)
		default:
			byDestination[d], changes = c, append(changes, c)
		}
	}
	for _, c := range changes {
		c.Rules, c.Added = rulesOf(c.Grants), annotation(c)
	}
	p.nameCompanions(changes)
	return changes, unplaced
}

// rulesOf writes each permission once, although several hooks that share a role may need it.
func rulesOf(grants []model.Verdict) []rbac.Rule {
	wanted, written := map[rbac.Permission]bool{}, map[rbac.Permission]bool{}
	for _, g := range grants {
		for _, p := range g.Permissions {
			wanted[p] = true
		}
	}
	var rules []rbac.Rule
	for _, g := range grants {
		var own []rbac.Permission
		for _, p := range g.Permissions {
			if !written[p] && (p.Name == "" || !wanted[p.WithName("")]) {
				own, written[p] = append(own, p), true
			}
		}
		rules = append(rules, rbac.Compact(own)...)
	}
	return rules
}

// group gathers the grants by holder and scope.
func group(grants []model.Verdict) []*Change {
	type key struct {
		model.Holder
		kube.Scope
	}
	var all []*Change
	byKey := map[key]*Change{}
	for _, g := range grants {
		for scope, permissions := range rbac.ByScope(g.Permissions) {
			k := key{g.Holder, scope}
			if byKey[k] == nil {
				byKey[k] = &Change{Holder: g.Holder, Scope: scope}
				all = append(all, byKey[k])
			}
			g.Permissions = permissions
			byKey[k].Grants = append(byKey[k].Grants, g)
		}
	}
	return all
}

func (p placer) choose(c *Change) {
	if c.IsRole() {
		c.Role = p.Policy.Role(c.Holder.Role)
		if !p.canAmend(c.Role) || p.Config.Placement == config.Companion || c.Scope != c.Role.Scope {
			c.Problem, c.Remedy = "the role cannot be edited here, and has no binding that shows who should get a new role", "Add the rule to the role at its source."
		}
	} else if c.Role = p.roleFor(c, p.Config.Placement == config.Companion); c.Role != nil && !p.canAmend(c.Role) {
		c.Role = p.roleFor(c, true)
	}
	if c.Role == nil || !c.IsRole() && !p.canAmend(c.Role) {
		p.accompany(c)
	} else {
		c.Object = p.Install.Object(c.Role.Meta)
	}
}

// canAmend reports whether a role has one text, which can take an addition.
func (p placer) canAmend(role *rbac.Role) bool {
	return role.Definitions == nil && !p.Policy.Aggregates(role) && !p.uneditable[p.Install.Object(role.Meta)]
}

var wellFormedID = regexp.MustCompile(`^[-a-z0-9]+/[-A-Za-z0-9./_]+$`)

// annotation keeps the IDs of an earlier run, whose rules are still there.
// Nothing is ever decided by them.
func annotation(c *Change) string {
	var ids []string
	if c.Companion == nil {
		ids = slices.DeleteFunc(strings.Split(c.Role.Meta.Annotations[model.Added], ","), func(id string) bool { return !wellFormedID.MatchString(id) })
	}
	for _, g := range c.Grants {
		ids = append(ids, g.ID)
	}
	slices.Sort(ids)
	return strings.Join(slices.Compact(ids), ",")
}

// roleFor returns the role of the manifests that only this account holds, in this
// scope alone, and that is in place whenever the pods run.
func (p placer) roleFor(c *Change, onlyCompanions bool) *rbac.Role {
	usual := model.LifetimeOf(p.bindingToFollow(c).Meta)
	inTime := func(meta *kube.Meta) bool {
		own := model.LifetimeOf(meta)
		return c.Lifetime.CanCarry(meta) && (!own.IsHook() || own == usual) && !p.inLaterWave(meta, c)
	}
	var best *rbac.Role
	bestScore := -1
	for _, b := range p.Policy.BindingsOf(rbac.Account(c.Account)) {
		role := p.Policy.Role(b.Role)
		if role == nil || role.Origin != rbac.Stream || b.Scope != c.Scope || !inTime(role.Meta) || !inTime(b.Meta) || onlyCompanions && !install.IsCompanion(role.Name) {
			continue
		}
		if slices.ContainsFunc(p.targets, func(t *view.View) bool { return !exclusive(t.Policy, role.Key, c) }) {
			continue
		}
		if score := affinity(role, c, usual); score > bestScore {
			best, bestScore = role, score
		}
	}
	return best
}

func exclusive(policy *rbac.Policy, key rbac.Key, c *Change) bool {
	role := policy.Role(key)
	if role.Origin != rbac.Stream || policy.Aggregates(role) || policy.IsAggregated(role) {
		return false
	}
	return !slices.ContainsFunc(policy.MayBind(role), func(b *rbac.Binding) bool {
		return b.Scope != c.Scope || slices.ContainsFunc(b.Subjects, func(s rbac.Subject) bool { return s != rbac.Account(c.Account) })
	})
}

// affinity prefers the role in which a reader would look for the rules.
func affinity(role *rbac.Role, c *Change, usual model.Lifetime) int {
	score := min(len(role.Rules), 99)
	first := slices.MinFunc(c.Grants[0].Permissions, func(a, b rbac.Permission) int { return cmp.Compare(a.Resource.String(), b.Resource.String()) })
	if (rbac.Holds{{Rules: role.Rules}}).Has(first.Resource.Parent()) {
		score += 100
	}
	if model.LifetimeOf(role.Meta) == usual {
		score += 1000
	}
	return score
}

// Apply returns copies of an install's roles and bindings, with the changes made.
func Apply(in *install.Install, changes []*Change) (roles []*rbac.Role, bindings []*rbac.Binding) {
	roles, bindings = slices.Clone(in.Roles), slices.Clone(in.Bindings)
	added := map[*rbac.Role][]rbac.Rule{}
	for _, c := range changes {
		if c.Companion != nil {
			roles, bindings = append(roles, c.Role), append(bindings, c.Companion.Binding)
		} else {
			added[c.Role] = c.Rules
		}
	}
	for i, role := range roles {
		if rules, ok := added[role]; ok {
			amended := *role
			amended.Rules, roles[i] = slices.Concat(role.Rules, rules), &amended
		}
	}
	return roles, bindings
}
