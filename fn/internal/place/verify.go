package place

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/rolefit/rolefit/fn/internal/rbac"
)

// Verify compares RBAC before and after the changes, and fails if any binding or
// aggregate gives more than before to anyone but the intended account. It should
// never fail, and it does not rely on how the places were chosen.
func Verify(before, after *rbac.Policy, changes []*Change) error {
	intended := map[rbac.Key]*Change{}
	for _, c := range changes {
		if intended[c.Role.Key] != nil {
			return leak(c.Role, "two accounts")
		}
		intended[c.Role.Key] = c
	}
	// Aggregates with the same selectors share their rules, which are compared once.
	same := map[[2]*rbac.Rule]bool{}
	for _, role := range after.Roles {
		if old := before.Role(role.Key); old != nil && sameRules(before.Rules(old), after.Rules(role), same) {
			continue
		}
		c := intended[role.Key]
		if c == nil || role.Origin != rbac.Stream {
			return leak(role, "everyone who is bound to it")
		}
		for _, b := range after.MayBind(role) {
			if b.Scope != c.Scope || slices.ContainsFunc(b.Subjects, func(s rbac.Subject) bool { return s != rbac.Account(c.Account) }) {
				return leak(role, "the subjects of "+b.String())
			}
		}
	}
	return nil
}

func sameRules(a, b []rbac.Rule, known map[[2]*rbac.Rule]bool) bool {
	if len(a) != len(b) || len(a) == 0 {
		return len(a) == len(b)
	}
	pair := [2]*rbac.Rule{&a[0], &b[0]}
	if pair[0] != pair[1] && !known[pair] {
		known[pair] = reflect.DeepEqual(a, b)
	}
	return pair[0] == pair[1] || known[pair]
}

func leak(role *rbac.Role, who string) error {
	return fmt.Errorf("the patch would widen %s for %s, so nothing was written; this is a bug in rolefit, please report it, and set placement: companion until it is fixed", role, who)
}
