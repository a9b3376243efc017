package report

import (
	"reflect"
	"slices"

	"github.com/rolefit/rolefit/fn/internal/manifest"
	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/rbac"
)

// GrantsBlock returns the config file's grants that would repeat those made, or
// held back for consent, on evidence. It is empty if there are none.
func GrantsBlock(r *model.Report) string {
	type key struct {
		account     model.Object
		clusterWide bool
		namespace   string
		sensitive   bool
	}
	var order []key
	rules := map[key][]rbac.Rule{}
	for _, g := range r.Grants {
		if g.Origin != model.FromEvidence || g.Account == nil || !g.Applied && g.Finding != model.HeldBack {
			continue
		}
		k := key{*g.Account, g.ClusterWide, g.Namespace, g.Sensitive != ""}
		if rules[k] == nil {
			order = append(order, k)
		}
		// Two installs of a repository may have the same account.
		if !slices.ContainsFunc(rules[k], func(rule rbac.Rule) bool { return reflect.DeepEqual(rule, g.Rule) }) {
			rules[k] = append(rules[k], g.Rule)
		}
	}
	var entries manifest.List
	for _, k := range order {
		reason := "The API server refused it."
		if k.sensitive {
			reason = "SENSITIVE: review it first. The API server refused it."
		}
		g := model.Grant{Account: &k.account, ClusterWide: k.clusterWide, Namespace: k.namespace}
		entries = append(entries, g.ConfigEntry(reason, rules[k]))
	}
	if entries == nil {
		return ""
	}
	return manifest.YAML(manifest.Map{{Key: "grants", Value: entries}})
}
