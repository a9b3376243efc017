package passes

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/catalog"
	"github.com/rolefit/rolefit/fn/internal/kube"
	"github.com/rolefit/rolefit/fn/internal/kubectl"
	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/rbac"
	"github.com/rolefit/rolefit/fn/internal/view"
)

// unusedRules lists what a role gives, and the only programs that hold it no longer use.
var unusedRules = Pass{
	Title: "Rules that are no longer needed",
	Note:  "Only [`check --unused`](check.md#unused-rules) reports it, as `info`.",
	Kinds: []model.Kind{{
		ID:      model.UnusedRule,
		Meaning: "a role has a rule that, according to the profile, this release no longer needs",
		Fix:     "Remove the rule, once you will not roll back to an older release",
	}},
	Check: func(v *view.View, _ []*model.Verdict) []model.Finding {
		if !v.Config.Unused {
			return nil
		}
		var found []model.Finding
		for _, programs := range v.Programs {
			if account := programs[0].Container.Workload.Account; v.ProgramsOf(account)[0].Container == programs[0].Container {
				found = append(found, unusedBy(v.Unpatched, account)...)
			}
		}
		return found
	},
}

// unusedBy reports what every container of an account is known not to use.
func unusedBy(v *view.View, account rbac.Key) []model.Finding {
	entries := v.UnusedBy(account)
	api := &kubectl.API{Cluster: v.Cluster, Install: v.Install, Roles: v.Policy.Roles}
	// A profile speaks for its program, not for the commands beside it.
	if entries == nil || slices.ContainsFunc(v.ProgramsOf(account), func(p view.Program) bool { return !kubectl.UseOf(p.Container, api).IsEmpty() }) {
		return nil
	}
	isUsed := func(p rbac.Permission) bool { return !entries.Covers(p.Resource, p.Verb) }
	var found []model.Finding
	for _, role := range unsharedRoles(v, account) {
		for _, u := range entries[0] {
			if unused := slices.DeleteFunc(namedByEntry(role, u), isUsed); len(unused) > 0 {
				found = append(found, describeUnused(role, v.ProgramsOf(account)[0], u, unused))
			}
		}
	}
	return found
}

// unsharedRoles returns the roles of the manifests that no other subject holds.
func unsharedRoles(v *view.View, account rbac.Key) []*rbac.Role {
	self := rbac.Account(account)
	isShared := func(b *rbac.Binding) bool {
		return slices.ContainsFunc(b.Subjects, func(s rbac.Subject) bool { return s != self })
	}
	var roles []*rbac.Role
	for _, b := range v.Policy.BindingsOf(self) {
		role := v.Policy.Role(b.Role)
		if role != nil && role.Origin == rbac.Stream && !slices.Contains(roles, role) &&
			!v.Policy.Aggregates(role) && !v.Policy.IsAggregated(role) && !slices.ContainsFunc(v.Policy.MayBind(role), isShared) {
			roles = append(roles, role)
		}
	}
	return roles
}

// namedByEntry returns what a role gives on an entry's resources, by their names and groups.
func namedByEntry(role *rbac.Role, u *catalog.Unused) []rbac.Permission {
	var permissions []rbac.Permission
	for _, name := range u.Resources {
		resource := kube.ParseResource(name)
		for _, rule := range role.Rules {
			if slices.Contains(rule.APIGroups, resource.Group) && slices.Contains(rule.Resources, resource.Name) {
				part := rbac.Rule{APIGroups: []string{resource.Group}, Resources: []string{resource.Name}, ResourceNames: rule.ResourceNames, Verbs: rule.Verbs}
				permissions = append(permissions, part.Permissions(role.Scope)...)
			}
		}
	}
	return slices.DeleteFunc(permissions, func(p rbac.Permission) bool { return !u.Covers(p.Resource, p.Verb) })
}

func describeUnused(role *rbac.Role, p view.Program, u *catalog.Unused, permissions []rbac.Permission) model.Finding {
	var rules []string
	for _, rule := range rbac.Compact(permissions) {
		rules = append(rules, rule.String())
	}
	return model.Finding{
		ID: model.UnusedRule, Severity: model.Info, Subject: u.ID, Sources: u.Sources, Workload: model.WorkloadObject(p.Container.Workload),
		Message: fmt.Sprintf("%s allows %s, which %s no longer needs: it %s", role, strings.Join(rules, "; "), p.Name(), u.Reason),
		Remedy:  "Remove that from the role, once you will not roll back to an older release. Keep whatever else the same rule lists.",
	}.AboutRole(role)
}
