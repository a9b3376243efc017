package install

import (
	"slices"

	"github.com/rolefit/rolefit/fn/internal/rbac"
	"github.com/rolefit/rolefit/fn/internal/workload"
)

// settleNamespaces moves what names no namespace to the given one. Without
// one, an account is taken to be the only subject of its name, and if all such
// accounts agree, the other objects follow them.
func (in *Install) settleNamespaces(namespace string) {
	homes := map[string]string{}
	if in.Namespace = namespace; namespace == "" {
		homes = in.guessHomes()
		in.Namespace = rbac.UnknownNamespace
		if len(in.Assumed) > 0 && !slices.ContainsFunc(in.Assumed, func(k rbac.Key) bool { return k.Namespace != in.Assumed[0].Namespace }) {
			in.Namespace = in.Assumed[0].Namespace
		}
	}
	settle := func(k *rbac.Key) {
		if k.Namespace == rbac.UnknownNamespace {
			k.Namespace = in.Namespace
		}
	}
	settleAccount := func(k *rbac.Key) {
		if home := homes[k.Name]; k.Namespace == rbac.UnknownNamespace && home != "" {
			k.Namespace = home
		}
		settle(k)
	}
	for _, role := range in.Roles {
		role.Floating = namespace == "" && role.Namespace == rbac.UnknownNamespace
		settle(&role.Key)
	}
	for _, b := range in.Bindings {
		b.Floating = namespace == "" && b.Namespace == rbac.UnknownNamespace
		settle(&b.Key)
		settle(&b.Role)
		for i := range b.Subjects {
			settleAccount(&b.Subjects[i].Key)
		}
	}
	for _, a := range in.accounts {
		settleAccount(&a.Key)
	}
	for _, w := range in.Workloads {
		settleAccount(&w.Account)
		w.Namespace = w.Account.Namespace
	}
}

// guessHomes maps the name of each account that has no namespace to the one
// namespace in which bindings name it.
func (in *Install) guessHomes() map[string]string {
	var homeless []string
	note := func(k rbac.Key) {
		if k.Namespace == rbac.UnknownNamespace && k.Name != workload.DefaultAccount {
			homeless = append(homeless, k.Name)
		}
	}
	for _, a := range in.accounts {
		note(a.Key)
	}
	for _, w := range in.Workloads {
		note(w.Account)
	}
	slices.Sort(homeless)
	candidates := map[string][]string{}
	for _, b := range in.Bindings {
		for _, s := range b.Subjects {
			if b.Origin == rbac.Stream && s.Kind == rbac.ServiceAccountKind && s.Namespace != rbac.UnknownNamespace && s.Namespace != "" {
				candidates[s.Name] = append(candidates[s.Name], s.Namespace)
			}
		}
	}
	homes := map[string]string{}
	for _, name := range slices.Compact(homeless) {
		namespaces := slices.Compact(slices.Sorted(slices.Values(candidates[name])))
		if len(namespaces) == 1 {
			homes[name] = namespaces[0]
			in.Assumed = append(in.Assumed, rbac.Key{Namespace: namespaces[0], Name: name})
		}
	}
	return homes
}
