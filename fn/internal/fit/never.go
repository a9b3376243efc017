package fit

import (
	"errors"
	"slices"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/catalog"
	"github.com/rolefit/rolefit/fn/internal/config"
	"github.com/rolefit/rolefit/fn/internal/rbac"
	"github.com/rolefit/rolefit/fn/internal/schema"
)

// checkNever refuses a word that is one slip from a built-in one. A limit that
// matches nothing is the usual case, so nothing else would show the slip. An
// entry that names a custom API group may hold any word.
func checkNever(c config.Config) error {
	if c.Never == nil {
		return nil
	}
	groups, resources, verbs := vocabulary()
	var problems []error
	for i, n := range c.Never {
		check := func(what, word, meant string) {
			if meant != word {
				problems = append(problems, entryError(c, "never", i, "unknown %s %q; did you mean %q?", what, word, meant))
			}
		}
		custom := false
		for _, group := range n.APIGroups {
			meant, _, _ := strings.Cut(group, "/")
			if meant == "core" || meant == "v1" {
				meant = ""
			}
			check("API group", group, respell(meant, groups))
			custom = custom || group != rbac.All && !catalog.IsBuiltInGroup(group)
		}
		for _, resource := range n.Resources {
			name, _, _ := strings.Cut(resource, ".") // kubectl's deployments.apps
			if !custom && catalog.BuiltInNamed(name) == nil {
				name = respell(name, resources)
			}
			check("resource", resource, name)
		}
		for _, verb := range n.Verbs {
			if !custom {
				check("verb", verb, respell(verb, verbs))
			}
		}
	}
	return errors.Join(problems...)
}

// vocabulary returns the words of the built-in roles, and those that they lack.
func vocabulary() (groups, resources, verbs []string) {
	resources, verbs = []string{"pods/ephemeralcontainers"}, []string{"bind", "use", "post", "put"}
	_, newest := catalog.Versions()
	for _, role := range catalog.ClusterOf(newest).Roles {
		for _, r := range role.Rules {
			groups, resources, verbs = append(groups, r.APIGroups...), append(resources, r.Resources...), append(verbs, r.Verbs...)
		}
	}
	return groups, resources, verbs
}

// respell returns the known word that differs from word by its case, its
// number, one letter or the order of its letters. Otherwise it returns word.
func respell(word string, known []string) string {
	if slices.Contains(known, word) || strings.ContainsAny(word, "*?") {
		return word
	}
	lower := strings.ToLower(word)
	letters := func(text string) string { return string(slices.Sorted(slices.Values([]byte(text)))) }
	for _, k := range known {
		if k == lower+"es" || k == strings.TrimSuffix(lower, "y")+"ies" || letters(k) == letters(lower) {
			return k
		}
	}
	if nearest, ok := schema.Nearest(word, known, 1); ok {
		return nearest
	}
	return word
}
