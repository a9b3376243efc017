package catalog

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/kube"
	"github.com/rolefit/rolefit/fn/internal/rbac"
	"github.com/rolefit/rolefit/fn/internal/schema"
)

// Wordings are the words in which one program or library reports a refusal. They are
// looked for in every log, whatever the image. docs/evidence.md explains each field.
type Wordings struct {
	schema.Header `yaml:",inline"`

	Name  string `yaml:"name"`
	Title string `yaml:"title"`
	// Profile names the Component of the program's own images, if it has any.
	Profile  string    `yaml:"profile,omitempty"`
	Wordings []Wording `yaml:"wordings"`
}

// Wording is one message, and the requests that it represents.
type Wording struct {
	Text       string      `yaml:"text"`
	Rules      []rbac.Rule `yaml:"rules,omitempty"`
	Scope      Scope       `yaml:"scope,omitempty"`
	ReportOnly bool        `yaml:"reportOnly,omitempty"`
	Sources    []string    `yaml:"sources"`
}

// Wordings returns those of every program, by name.
func (c *Catalog) Wordings() []*Wordings {
	var all []*Wordings
	for _, name := range slices.Sorted(maps.Keys(c.wordings)) {
		all = append(all, c.wordings[name].get())
	}
	return all
}

// withOwnWordings returns the shipped files, with the user's over them.
func withOwnWordings(own []Sheet) map[string]*entry[Wordings] {
	all := maps.Clone(shippedCatalog().wordings)
	for _, s := range own {
		if s.Wordings != nil {
			all[s.Wordings.Name] = &entry[Wordings]{get: func() *Wordings { return s.Wordings }}
		}
	}
	return all
}

func (l *linter) wordings(w *Wordings) {
	l.require(w.Title != "", "title", "name the program")
	l.require(len(w.Wordings) > 0, "wordings", "give at least one")
	for i, wording := range w.Wordings {
		l.wording(fmt.Sprintf("wordings[%d]", i), wording)
	}
}

func (l *linter) wording(field string, w Wording) {
	const minWords = 4
	placeholders := []string{"verb", "resource", "group", "name", "namespace"}
	parts := strings.Split(w.Text, "{")
	words, has := len(strings.Fields(parts[0])), map[string]bool{}
	l.require(strings.Trim(parts[0], " \t\n\"'`") != "", field+".text", "start with the program's words, not with a placeholder")
	for i, part := range parts[1:] {
		name, rest, closed := strings.Cut(part, "}")
		l.require(closed && slices.Contains(placeholders, name) && !has[name], field+".text", "{%s} must be one of %s, each at most once", name, strings.Join(placeholders, ", "))
		l.require(strings.Trim(rest, " \t\n\"'`") != "" || i == len(parts)-2, field+".text", "put the program's words between {%s} and the next placeholder", name)
		words, has[name] = words+len(strings.Fields(rest)), true
	}
	l.require(words >= minWords, field+".text", "give at least %d words, or it will match other lines", minWords)
	if w.Rules == nil {
		l.require(has["verb"] && has["resource"] && has["group"], field, "give rules, or {verb}, {resource} and {group} in the text")
	} else {
		l.require(len(w.Rules) > 0 && !has["verb"] && !has["resource"] && !has["group"], field, "give rules, or {verb}, {resource} and {group} in the text, and not both")
	}
	for _, rule := range w.Rules {
		l.rule(field+".rules", rule, w.Scope)
		l.require(rule.ResourceNames == nil && rule.NonResourceURLs == nil, field+".rules", "give only apiGroups, resources and verbs; a name comes from {name}")
	}
	l.require(w.Scope == "" || !has["namespace"] && (w.Scope == ScopeCluster || w.Scope == ScopeOwn), field+".scope", "it must be cluster or own, and must be left out if the text has {namespace}")
	l.sources(field+".sources", w.Sources)
}

// Requests returns the wording's rules, a verb and a resource at a time. Without rules
// there is one empty request, for the placeholders to fill.
func (w Wording) Requests() []rbac.Permission {
	if w.Rules == nil {
		return make([]rbac.Permission, 1)
	}
	var requests []rbac.Permission
	for _, rule := range w.Rules {
		requests = append(requests, rule.Permissions(kube.ClusterScope)...)
	}
	return requests
}
