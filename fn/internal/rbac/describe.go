package rbac

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/kube"
)

// String reads as a phrase: "list, watch endpointslices.discovery.k8s.io".
func (r Rule) String() string {
	targets := slices.Clone(r.NonResourceURLs)
	for _, group := range r.APIGroups {
		for _, name := range r.Resources {
			targets = append(targets, kube.Resource{Group: group, Name: name}.String())
		}
	}
	text := strings.Join(r.Verbs, ", ") + " " + strings.Join(targets, ", ")
	if len(r.ResourceNames) > 0 {
		text += " named " + strings.Join(r.ResourceNames, ", ")
	}
	return text
}

func (p Permission) String() string { return Describe([]Permission{p}) }

// Describe puts permissions in words, with where they apply.
func Describe(permissions []Permission) string {
	var parts []string
	byNamespace := ByNamespace(permissions)
	for _, namespace := range slices.Sorted(maps.Keys(byNamespace)) {
		for _, rule := range Compact(byNamespace[namespace]) {
			parts = append(parts, fmt.Sprintf("%s %s", rule, Where(namespace)))
		}
	}
	return strings.Join(parts, " and ")
}

// ByNamespace groups permissions by where they apply.
func ByNamespace(permissions []Permission) map[string][]Permission {
	groups := map[string][]Permission{}
	for _, p := range permissions {
		groups[p.Namespace] = append(groups[p.Namespace], p)
	}
	return groups
}

// Where puts a scope in words.
func Where(namespace string) string {
	switch namespace {
	case "":
		return "cluster-wide"
	case UnknownNamespace:
		return "in the install's namespace"
	}
	return "in namespace " + namespace
}
