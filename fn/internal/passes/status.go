package passes

import (
	"fmt"
	"slices"
	"sync"

	"github.com/rolefit/rolefit/fn/internal/catalog"
	"github.com/rolefit/rolefit/fn/internal/install"
	"github.com/rolefit/rolefit/fn/internal/kube"
	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/rbac"
	"github.com/rolefit/rolefit/fn/internal/view"
)

var statusWrites = []string{"update", "patch"}

// statuses is the source of the status writes that a controller's other rules imply.
var statuses = Pass{
	Title: "What the manifests imply",
	Note:  "rolefit finds this [without a profile](grants.md#without-a-profile).",
	Kinds: []model.Kind{{
		ID:      impliedRule,
		Meaning: "the account probably lacks a rule. Its other rules, its flags or other objects in the input suggest that",
		Fix:     "If the program uses that feature, add the rule that the finding shows",
	}},
	Needs: func(v *view.View) []model.Need {
		var needs []model.Need
		unwritten := sync.OnceValue(func() map[string]int { return unwrittenStatuses(v) })
		for _, r := range v.Running() {
			needs = append(append(needs, unwritableStatuses(v, r)...), noStatusWritable(v, r, unwritten)...)
		}
		return needs
	},
}

// unwritableStatuses finds create or delete on the status of a custom resource. A status
// has neither verb, so the rule can only have meant update. That does not hold if the rule
// names the resource too, which the verb is then for, or if the account does not list it.
func unwritableStatuses(v *view.View, r view.Running) []model.Need {
	var needs []model.Need
	written := sync.OnceValue(func() map[string]rbac.Permission { return writtenStatuses(r.Holds) })
	for p, rule := range spelledOut(r.Holds, "create", "delete") {
		status := p.Resource
		if status.Subresource() != "status" || catalog.IsBuiltInGroup(status.Group) || r.Holds.Has(status, statusWrites...) ||
			v.AnyoneMay(status, statusWrites...) || lacksStatus(v, status) {
			continue
		}
		if rule.Concerns(status.Parent()) || !r.Holds.Has(status.Parent(), "list") || v.IsClusterScoped(status.Parent()) && !p.Scope.IsCluster() {
			continue
		}
		if _, writes := written()[status.Group]; writes {
			meant := rbac.Rule{APIGroups: []string{status.Group}, Resources: []string{status.Name}, ResourceNames: rule.ResourceNames, Verbs: []string{"update"}}
			reason := fmt.Sprintf("its role gives %s on that status, which no request uses, and it writes other statuses of the API group", p.Verb)
			needs = append(needs, implied(r, reason, meant.Permissions(p.Scope)...))
		}
	}
	return needs
}

// lacksStatus reports whether the input defines a resource, and without a status.
func lacksStatus(v *view.View, status kube.Resource) bool {
	return slices.ContainsFunc(v.Install.CRDsNamed(status.Parent().Name), func(crd install.CRD) bool {
		_, has := crd.Status()
		return crd.Resource == status.Parent() && !has
	})
}

// writtenStatuses returns, for each custom API group, one status write on a resource
// that the account also lists.
func writtenStatuses(holds rbac.Holds) map[string]rbac.Permission {
	written := map[string]rbac.Permission{}
	for p := range spelledOut(holds, statusWrites...) {
		group := p.Resource.Group
		if _, seen := written[group]; !seen && p.Resource.Subresource() == "status" && !catalog.IsBuiltInGroup(group) && holds.Has(p.Resource.Parent(), "list") {
			written[group] = p
		}
	}
	return written
}

// noStatusWritable finds the controller of several CRDs with a status, in an install
// where nobody can write any status.
func noStatusWritable(v *view.View, r view.Running, unwritten func() map[string]int) []model.Need {
	var missing []rbac.Permission
	for p := range spelledOut(r.Holds, statusWrites...) {
		if p.Resource.Subresource() != "" || !v.Install.HasCRD(p.Resource) || !r.Holds.Has(p.Resource, "watch") || !r.Holds.Has(p.Resource, "delete") {
			continue
		}
		status := kube.Resource{Group: p.Resource.Group, Name: p.Resource.Name + "/status"}
		if r.Holds.Has(status, statusWrites...) {
			return nil
		}
		if !lacksStatus(v, status) && unwritten()[status.Group] > 1 {
			missing = append(missing, rbac.Permission{Verb: "update", Resource: status, Scope: p.Scope})
		}
	}
	if missing == nil {
		return nil
	}
	return []model.Need{likely(r,
		"it watches and writes these resources, their CRDs have a status subresource, and nobody in these manifests can write any status",
		"If the program reports a status, add this rule, with patch if it uses that. A write to the resource itself does not change its status.",
		missing...)}
}

// unwrittenStatuses counts the CRDs with a status in each API group. It returns nil if
// anyone can write any of them.
func unwrittenStatuses(v *view.View) map[string]int {
	counts := map[string]int{}
	for _, crd := range v.Install.CRDs() {
		if status, has := crd.Status(); has {
			if v.AnyoneMay(status, statusWrites...) {
				return nil
			}
			counts[status.Group]++
		}
	}
	return counts
}
