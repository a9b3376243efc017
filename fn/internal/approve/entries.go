package approve

import (
	"cmp"
	"slices"

	"github.com/rolefit/rolefit/fn/internal/config"
	"github.com/rolefit/rolefit/fn/internal/kube"
	"github.com/rolefit/rolefit/fn/internal/manifest"
	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/rbac"
)

// target is who gets an entry's rules, and where.
type target struct {
	account model.Object
	hook    string
	limit   config.Limit
	scope   kube.Scope
}

func targetOf(g model.Grant) target {
	t := target{account: *g.Account, hook: g.Hook, scope: g.Scope()}
	if g.NeedsLimit {
		t.limit = appOf(g)
	}
	return t
}

// distinct keeps one of the grants that would write the same rule: a sensitive one, if any is.
func distinct(grants []model.Grant) []model.Grant {
	type key struct {
		target
		rule string
	}
	var kept []model.Grant
	at := map[key]int{}
	for _, g := range grants {
		k := key{targetOf(g), manifest.YAML(model.RuleLiteral(g.Rule))}
		if i, seen := at[k]; !seen {
			at[k], kept = len(kept), append(kept, g)
		} else if kept[i].Sensitive == "" && g.Sensitive != "" {
			kept[i] = g
		}
	}
	return kept
}

// Block returns the key grants of a config file, with the entries for a plan's approved grants.
func Block(approved []model.Grant) string {
	return manifest.YAML(manifest.Map{{Key: "grants", Value: entriesOf(approved)}})
}

// entriesOf makes one entry of the rules that share a target and a reason.
func entriesOf(grants []model.Grant) manifest.List {
	type key struct {
		target
		reason string
	}
	var keys []key
	rules := map[key][]rbac.Rule{}
	for _, g := range grants {
		k := key{targetOf(g), reasonOf(g)}
		if rules[k] == nil {
			keys = append(keys, k)
		}
		rules[k] = append(rules[k], g.Rule)
	}
	slices.SortStableFunc(keys, func(a, b key) int {
		return cmp.Or(cmp.Compare(a.account.Namespace, b.account.Namespace), cmp.Compare(a.account.Name, b.account.Name))
	})
	var entries manifest.List
	for _, k := range keys {
		entries = append(entries, k.entry(k.reason, rules[k]))
	}
	return entries
}

func (t target) entry(reason string, rules []rbac.Rule) manifest.Map {
	var entry manifest.Map
	add := func(key, value string) {
		if value != "" {
			entry = append(entry, manifest.Text(key, value))
		}
	}
	add("account", t.account.Namespace+"/"+t.account.Name)
	add("hook", t.hook)
	add("app", t.limit.App)
	add("project", t.limit.Project)
	if t.scope.IsCluster() {
		entry = append(entry, manifest.Field{Key: "clusterWide", Value: manifest.Bool(true)})
	} else if t.scope.Name() != t.account.Namespace {
		add("namespace", t.scope.Name())
	}
	add("reason", reason)
	return append(entry, manifest.Field{Key: "rules", Value: model.RuleLiterals(rules)})
}

func reasonOf(g model.Grant) string {
	reason := g.Reason + " (" + g.ID + ")"
	if g.Sensitive != "" {
		return "SENSITIVE: " + g.Sensitive + "; " + reason
	}
	return reason
}
