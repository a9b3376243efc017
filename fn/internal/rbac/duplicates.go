package rbac

import (
	"cmp"
	"fmt"
	"maps"
	"reflect"
	"slices"

	"github.com/rolefit/rolefit/fn/internal/kube"
)

// common returns one role for two definitions in the manifests. Which of them a
// cluster ends up with is not known, so it has only the rules and labels of both,
// whatever their order.
func common(a, b *Role) *Role {
	definitions := slices.Concat(a.Definitions, []*kube.Meta{b.Meta})
	if a.Definitions == nil {
		definitions = append(definitions, a.Meta)
	}
	if cmp.Less(fmt.Sprint(b.Aggregation, b.Rules), fmt.Sprint(a.Aggregation, a.Rules)) {
		a, b = b, a
	}
	both := *a
	both.Definitions, both.NamespaceUnsure = definitions, a.NamespaceUnsure || b.NamespaceUnsure
	both.Labels = maps.Clone(a.Labels)
	maps.DeleteFunc(both.Labels, func(key, value string) bool {
		other, ok := b.Labels[key]
		return !ok || other != value
	})
	if !reflect.DeepEqual(a.Rules, b.Rules) {
		both.Rules = addAllowed(addAllowed(nil, a.Rules, b.Rules), b.Rules, a.Rules)
	}
	return &both
}

// addAllowed adds to kept the part of rules that others allow too.
func addAllowed(kept, rules, others []Rule) []Rule {
	for _, rule := range rules {
		all := rule.Permissions(kube.ClusterScope)
		allowed := slices.DeleteFunc(slices.Clone(all), func(p Permission) bool { return !Hold{Rules: others}.Says(p) })
		switch fresh := (Holds{{Rules: kept}}).Missing(allowed); {
		case len(fresh) == 0:
		case len(allowed) == len(all):
			kept = append(kept, rule)
		default:
			kept = append(kept, Compact(fresh)...)
		}
	}
	return kept
}
