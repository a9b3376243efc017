package config

import (
	"slices"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/kube"
	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/rbac"
	"github.com/rolefit/rolefit/fn/internal/workload"
)

// AccountKey returns the account, which is in namespace if it names none.
func (g Grant) AccountKey(namespace kube.Scope) rbac.Key {
	if ns, name, ok := strings.Cut(g.Account, "/"); ok {
		return rbac.Key{Scope: kube.Namespace(ns), Name: name}
	}
	return rbac.Key{Scope: namespace, Name: g.Account}
}

// Scope returns where the rules apply, for an install in the given namespace.
func (g Grant) Scope(install kube.Scope) kube.Scope {
	if g.ClusterWide {
		return kube.ClusterScope
	}
	return kube.NamespaceOr(g.Namespace, g.AccountKey(install).Scope)
}

// Picks reports whether the entry is about a grant. An account without a
// namespace is one of the install's namespace.
func (m Match) Picks(id string, account rbac.Key, namespace kube.Scope) bool {
	picksAccount := account.Scope == namespace && workload.Glob(m.Account, account.Name)
	if strings.Contains(m.Account, "/") {
		picksAccount = workload.Glob(m.Account, account.Scope.Name()+"/"+account.Name)
	}
	return (m.ID == "" || workload.Glob(m.ID, id)) && (m.Account == "" || account.Name != "" && picksAccount)
}

// Forbids reports whether p is never to be granted. A resource represents its
// subresources too.
func (n Never) Forbids(p rbac.Permission) bool {
	lists := func(values []string, wanted ...string) bool {
		return len(values) == 0 || slices.ContainsFunc(values, func(pattern string) bool {
			return slices.ContainsFunc(wanted, func(w string) bool { return workload.Glob(pattern, w) })
		})
	}
	if p.URL != "" {
		return len(n.APIGroups)+len(n.Resources) == 0 && lists(n.Verbs, p.Verb)
	}
	return lists(n.APIGroups, p.Resource.Group) && lists(n.Resources, p.Resource.Name, p.Resource.Parent().Name) && lists(n.Verbs, p.Verb)
}

// Silences reports whether the entry is about a finding, by its object or by
// its workload.
func (i Ignore) Silences(f model.Finding) bool {
	is := func(o *model.Object) bool {
		return o != nil && (workload.Glob(i.Object, o.Kind+"/"+o.Name) || workload.Glob(i.Object, o.Kind+"/"+o.Namespace+"/"+o.Name))
	}
	return i.ID == string(f.ID) && (i.Object == "" || is(f.Object) || is(f.Workload))
}
