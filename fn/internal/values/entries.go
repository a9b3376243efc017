package values

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/install"
	"github.com/rolefit/rolefit/fn/internal/kube"
	"github.com/rolefit/rolefit/fn/internal/manifest"
	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/place"
	"github.com/rolefit/rolefit/fn/internal/rbac"
)

// ruleEntries returns rules as entries of a setting, each once.
func ruleEntries(all []rbac.Rule) []any {
	var entries []any
	seen := map[string]bool{}
	for _, rule := range all {
		if text := manifest.JSON(model.RuleLiteral(rule)); !seen[text] {
			var entry table
			_ = json.Unmarshal([]byte(text), &entry) // a literal is valid JSON
			entries, seen[text] = append(entries, entry), true
		}
	}
	return entries
}

// companionEntries returns the role and the binding for a change that was placed with
// placement: companion. It returns nil if the change has no binding to follow.
func companionEntries(c *place.Change, policy *rbac.Policy) []any {
	key := c.Role.Key
	binding := policy.Binding(key)
	if c.Companion != nil {
		binding = c.Companion.Binding
	} else if binding == nil || c.IsRole() || !install.IsCompanion(key.Name) {
		return nil
	}
	// The companion of an earlier export stays as it is, and the new one gets a number.
	for n := 2; policy.Role(key) != nil || policy.Binding(key) != nil || policy.BindingsTo(key) != nil; n++ {
		key.Name = c.Role.Name + "-" + strconv.Itoa(n)
	}
	var ids []string
	for _, g := range c.Grants {
		ids = append(ids, g.ID)
	}
	slices.Sort(ids)
	// No labels are copied: they name the chart's version, and would go out of date.
	head := func(kind string, meta *kube.Meta) table {
		annotations := table{}
		for name, value := range meta.Annotations {
			annotations[name] = value
		}
		annotations[model.Added] = strings.Join(slices.Compact(ids), ",")
		metadata := table{"name": key.Name, "annotations": annotations}
		if !key.Scope.IsCluster() {
			metadata["namespace"] = key.Scope.Name()
		}
		return table{"apiVersion": rbac.Group + "/v1", "kind": kind, "metadata": metadata}
	}
	return []any{
		merge(head(key.RoleKind(), c.Role.Meta), table{"rules": ruleEntries(c.Rules)}),
		merge(head(key.RoleKind()+"Binding", binding.Meta), table{
			"roleRef":  table{"apiGroup": rbac.Group, "kind": key.RoleKind(), "name": key.Name},
			"subjects": []any{table{"kind": rbac.ServiceAccountKind, "name": c.Account.Name, "namespace": c.Account.Scope.Name()}},
		}),
	}
}

// escape returns text that one pass through tpl turns into the given text. It adds no
// quotes or spaces, which toYaml would change.
func escape(text string) string { return strings.ReplaceAll(text, "{{", "{{`{{`}}") }
