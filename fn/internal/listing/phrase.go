package listing

import (
	"fmt"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/catalog"
)

func phrases(c *catalog.Component, conditions []catalog.Condition) []string {
	var all []string
	for _, condition := range conditions {
		all = append(all, phrase(c, condition, false))
	}
	return all
}

// phrase puts a condition in words, or its opposite.
func phrase(c *catalog.Component, t catalog.Condition, negated bool) string {
	either := func(holds bool, yes, no string) string {
		if holds != negated {
			return yes
		}
		return no
	}
	setting := settingName(t.Setting, c.Settings[t.Setting])
	switch {
	case t.Not != nil:
		return phrase(c, *t.Not, !negated)
	case t.Any != nil || t.All != nil:
		var parts []string
		for _, group := range [][]catalog.Condition{t.Any, t.All} {
			for _, part := range group {
				parts = append(parts, phrase(c, part, negated))
			}
		}
		return "(" + strings.Join(parts, either(t.Any != nil, " or ", " and ")) + ")"
	case t.Argument != nil:
		return "the command line " + either(true, "has ", "has none of ") + strings.Join(t.Argument, either(true, " or ", ", "))
	case t.Cluster != nil:
		return "Kubernetes " + either(true, "is ", "is not ") + t.Cluster.String()
	case t.Version != "":
		return t.Served + either(true, " is served", " is not served") + " as " + t.Version
	case t.Served != "":
		return t.Served + either(true, " is served", " is not served")
	case t.Allowed != nil:
		return "its account " + either(true, "can ", "cannot ") + strings.Join(t.Allowed.Verbs, ", ") + " " + strings.Join(t.Allowed.Resources, ", ")
	case t.Enabled != nil:
		return setting + either(*t.Enabled, " is on", " is off")
	case t.Set != nil:
		return setting + either(*t.Set, " is set", " is not set")
	case t.Matches != nil:
		return fmt.Sprintf("%s %s /%s/", setting, either(true, "matches", "does not match"), t.Matches)
	}
	return setting + either(true, " has ", " has none of ") + strings.Join(t.Has, either(true, " or ", ", "))
}

// settingName is the first way in which an operator gives a setting.
func settingName(name string, s catalog.Setting) string {
	switch {
	case s.Position > 0:
		name = fmt.Sprintf("argument %d", s.Position)
	case len(s.Flags) > 0:
		name = "--" + s.Flags[0]
	case len(s.Env) > 0:
		name = "$" + s.Env[0]
	case len(s.Keys) > 0:
		name = s.Keys[0] + " in its config file"
	case s.File != nil:
		name = "its config file"
	}
	if s.Entry != "" {
		return s.Entry + " in " + name
	}
	return name
}

func (w Window) String() string {
	switch {
	case w.Cluster == "":
		return "image " + w.Image
	case w.Image == "":
		return "Kubernetes " + w.Cluster
	}
	return "image " + w.Image + " on Kubernetes " + w.Cluster
}

var actions = map[catalog.Verdict]string{
	catalog.Grant: "adds the rule", catalog.Named: "adds it after a denial", catalog.Report: "warns", catalog.None: "adds nothing",
}

func (r Ruling) String() string {
	text := actions[r.Verdict]
	if r.Cluster != "" {
		text += " on " + r.Cluster
	}
	if r.OpenShift {
		text += " on OpenShift"
	}
	return text
}

func join[T fmt.Stringer](items []T, separator string) string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = item.String()
	}
	return strings.Join(texts, separator)
}

// where says in words where a need's rules apply.
func (n Need) where() string {
	switch n.Scope {
	case catalog.ScopeCluster:
		return "cluster-wide"
	case catalog.ScopeOwn:
		return "in the pod's namespace"
	case catalog.ScopeWatched:
		return "in the namespaces that it watches"
	}
	return "in namespace " + n.Namespace
}
