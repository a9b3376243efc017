package install

import (
	"slices"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/manifest"
	"github.com/rolefit/rolefit/fn/internal/rbac"
)

// When kustomize calls a function it has renamed the objects, but not yet the
// references to them. It keeps each object's history in these annotations.
const (
	previousNames      = "internal.config.kubernetes.io/previousNames"
	previousNamespaces = "internal.config.kubernetes.io/previousNamespaces"
	prefixes           = "internal.config.kubernetes.io/prefixes"
	suffixes           = "internal.config.kubernetes.io/suffixes"
)

// Affixes are the annotations by which kustomize tells two copies of a base
// apart.
var Affixes = []string{prefixes, suffixes}

func history(meta *manifest.Meta, annotation string) []string {
	return strings.FieldsFunc(meta.Annotations[annotation], func(r rune) bool { return r == ',' })
}

// aliases finds objects of one kind by any name that they have had.
type aliases map[string][]*manifest.Meta

func (a aliases) add(meta *manifest.Meta) {
	names := append(history(meta, previousNames), meta.Name)
	slices.Sort(names)
	for _, name := range slices.Compact(names) {
		a[name] = append(a[name], meta)
	}
}

// find returns what a reference in from will point to once kustomize is done.
func (a aliases) find(from *manifest.Meta, name string, fits func(*manifest.Meta) bool) *manifest.Meta {
	candidates := slices.DeleteFunc(slices.Clone(a[name]), func(m *manifest.Meta) bool { return !fits(m) })
	for _, narrower := range []func(*manifest.Meta) bool{
		func(m *manifest.Meta) bool {
			return m.Annotations[prefixes] == from.Annotations[prefixes] && m.Annotations[suffixes] == from.Annotations[suffixes]
		},
		func(m *manifest.Meta) bool { return m.Namespace == from.Namespace },
		func(m *manifest.Meta) bool { return m.Name == name },
	} {
		if fewer := slices.DeleteFunc(slices.Clone(candidates), func(m *manifest.Meta) bool { return !narrower(m) }); len(fewer) > 0 {
			candidates = fewer
		}
	}
	if len(candidates) != 1 {
		return nil
	}
	return candidates[0]
}

// followRenames points each reference at the current name of its object.
func (in *Install) followRenames() {
	accounts, roles := aliases{}, aliases{}
	renamed := false
	for _, a := range in.accounts {
		renamed = renamed || a.Meta.Annotations[previousNames] != ""
	}
	for _, r := range in.Roles {
		renamed = renamed || r.Meta.Annotations[previousNames] != ""
	}
	if !renamed {
		return
	}
	for _, a := range in.accounts {
		accounts.add(a.Meta)
	}
	for _, r := range in.Roles {
		roles.add(r.Meta)
	}
	for _, w := range in.Workloads {
		if m := accounts.find(w.Meta, w.Account.Name, func(m *manifest.Meta) bool { return m.Namespace == w.Meta.Namespace }); m != nil {
			w.Account.Name = m.Name
		}
	}
	for _, b := range in.Bindings {
		if m := roles.find(b.Meta, b.Role.Name, func(m *manifest.Meta) bool {
			return m.Kind == b.Role.RoleKind() && (m.Kind == "ClusterRole" || m.Namespace == b.Meta.Namespace)
		}); m != nil {
			b.Role.Name = m.Name
		}
		for i, s := range b.Subjects {
			m := accounts.find(b.Meta, s.Name, func(m *manifest.Meta) bool {
				return s.Namespace == "" || s.Namespace == rbac.NamespacedKey(m).Namespace || slices.Contains(history(m, previousNamespaces), s.Namespace)
			})
			if s.Kind == rbac.ServiceAccountKind && m != nil {
				b.Subjects[i].Key = rbac.NamespacedKey(m)
			}
		}
	}
}

// Reference returns how a new binding must name the account for kustomize to
// follow later renames: by the first name that it had.
func (a *Account) Reference() rbac.Key {
	names, namespaces := history(a.Meta, previousNames), history(a.Meta, previousNamespaces)
	if len(names) == 0 || len(namespaces) == 0 {
		return a.Key
	}
	return rbac.Key{Namespace: namespaces[0], Name: names[0]}
}
