package model

import (
	"github.com/rolefit/rolefit/fn/internal/manifest"
	"github.com/rolefit/rolefit/fn/internal/rbac"
)

// RuleLiteral is the rule as it is written into a role.
func RuleLiteral(r rbac.Rule) manifest.Map {
	var m manifest.Map
	add := func(key string, values []string) {
		if len(values) > 0 {
			m = append(m, manifest.Field{Key: key, Value: manifest.Strings(values)})
		}
	}
	add("apiGroups", r.APIGroups)
	add("resources", r.Resources)
	add("resourceNames", r.ResourceNames)
	add("nonResourceURLs", r.NonResourceURLs)
	add("verbs", r.Verbs)
	return m
}

// RuleLiterals is RuleLiteral for a list of rules.
func RuleLiterals(rules []rbac.Rule) manifest.List {
	list := make(manifest.List, len(rules))
	for i, rule := range rules {
		list[i] = RuleLiteral(rule)
	}
	return list
}
