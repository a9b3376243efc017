package wiring

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/kube"
	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/rbac"
	"github.com/rolefit/rolefit/fn/internal/workload"
)

// ownAccounts returns the accounts that the stream defines or runs pods as.
func (c *Checker) ownAccounts() []rbac.Key {
	var keys []rbac.Key
	for _, a := range c.install.AccountList() {
		if a.Origin == rbac.Stream && c.install.Accounts[a.Key] == a {
			keys = append(keys, a.Key)
		}
	}
	for _, w := range c.install.Workloads {
		if w.Origin == rbac.Stream && c.install.Accounts[w.Account] == nil && c.install.WorkloadsOf(w.Account)[0] == w {
			keys = append(keys, w.Account)
		}
	}
	return keys
}

// checkSubjects finds subjects that name no account in the input, beside an account
// of that name in another namespace, or an unbound one of nearly that name.
func (c *Checker) checkSubjects() {
	byName, unbound := map[string][]rbac.Key{}, map[kube.Scope][]string{}
	for _, key := range c.ownAccounts() {
		byName[key.Name] = append(byName[key.Name], key)
		if c.policy.BindingsOf(rbac.Account(key)) == nil && key.Name != workload.DefaultAccount {
			unbound[key.Scope] = append(unbound[key.Scope], key.Name)
		}
	}
	for _, b := range c.policy.Bindings {
		for _, s := range b.Subjects {
			if b.Origin != rbac.Stream || s.Kind == rbac.GroupKind || s.Kind == rbac.ServiceAccountKind && c.install.Exists(s.Key) {
				continue
			}
			var meant rbac.Key
			var remedy string
			if same := byName[s.Name]; len(same) == 1 && !same[0].Scope.IsUnknown() {
				meant, remedy = same[0], "Set the subject's namespace to "+same[0].Scope.Name()+". In a chart, that is .Release.Namespace."
				if s.Kind == rbac.UserKind {
					remedy = "Give the subject kind: ServiceAccount and namespace: " + meant.Scope.Name() + "."
				}
			} else if name, ok := misspelling(s.Name, unbound[s.Scope]); ok {
				meant, remedy = rbac.Key{Scope: s.Scope, Name: name}, "Set the subject's name to "+name+"."
			}
			// Every namespace has a default account, so that one is wrong only if ours has nothing.
			spare := s.Name == workload.DefaultAccount && c.policy.BindingsOf(rbac.Account(meant)) != nil
			if remedy == "" || spare || slices.Contains(c.policy.BindingsOf(rbac.Account(meant)), b) {
				continue
			}
			c.Mistaken[s.Key] = true
			lost := c.holdOf(b, c.policy.Role(b.Role))
			c.add(Fault{Account: meant, Lost: lost, Finding: model.Finding{
				ID: WrongSubject, Subject: s.String(),
				Message: fmt.Sprintf("%s gives %s %s to the subject %s, but the account in these manifests is ServiceAccount %s%s", b, b.Role.RoleKind(), b.Role.Name, s, meant, c.leftWithout(meant, lost)),
				Remedy:  remedy,
			}.AboutBinding(b)})
		}
	}
}

// checkRoleRefs finds roleRefs that miss a role which is in the input: one of
// another kind or namespace, or an unbound one of nearly that name.
func (c *Checker) checkRoleRefs() {
	byName, unbound := map[string][]*rbac.Role{}, map[kube.Scope][]string{}
	for _, role := range c.policy.Roles {
		byName[role.Name] = append(byName[role.Name], role)
		if role.Origin == rbac.Stream && c.policy.BindingsTo(role.Key) == nil && !c.policy.IsAggregated(role) {
			unbound[role.Scope] = append(unbound[role.Scope], role.Name)
		}
	}
	for _, b := range c.policy.Bindings {
		if b.Origin != rbac.Stream || c.policy.Role(b.Role) != nil {
			continue
		}
		var meant *rbac.Role
		if builtIn := c.policy.Role(rbac.Key{Name: "system:" + b.Role.Name}); builtIn != nil && builtIn.Origin == rbac.BuiltIn && byName[b.Role.Name] == nil && b.Role.Scope.IsCluster() {
			meant = builtIn
		} else if same := byName[b.Role.Name]; len(same) == 1 && !same[0].Scope.IsUnknown() && !b.Scope.IsUnknown() {
			meant = same[0]
		} else if name, ok := misspelling(b.Role.Name, unbound[b.Role.Scope]); ok {
			meant = c.policy.Role(rbac.Key{Scope: b.Role.Scope, Name: name})
		} else if name, ok := onlyProgramRole(unbound[b.Role.Scope]); ok && c.leavesPodsWithoutRules(b) {
			meant = c.policy.Role(rbac.Key{Scope: b.Role.Scope, Name: name})
		} else {
			continue
		}
		lost := c.holdOf(b, meant)
		if !meant.Scope.IsCluster() {
			// Either the binding or the role may be the one that is misplaced.
			lost = append(lost, rbac.Hold{Role: meant, Rules: meant.Rules, Scope: meant.Scope})
		}
		finding := model.Finding{
			ID:      DanglingRoleRef,
			Message: fmt.Sprintf("the roleRef of %s is %s %s, which does not exist here, but %s does", b, b.Role.RoleKind(), b.Role, meant),
			Remedy:  roleRefRemedy(b, meant),
		}.AboutBinding(b)
		for _, s := range b.Subjects {
			c.add(Fault{Account: s.Key, Lost: lost, Finding: finding})
		}
	}
}

// onlyProgramRole returns the one role among some whose name does not say that it is for people.
func onlyProgramRole(names []string) (string, bool) {
	if len(names) > maxCandidates {
		return "", false
	}
	names = slices.DeleteFunc(slices.Clone(names), func(name string) bool {
		return slices.ContainsFunc([]string{"edit", "view", "admin", "read", "user"}, func(word string) bool { return strings.Contains(name, word) })
	})
	if len(names) != 1 {
		return "", false
	}
	return names[0], true
}

// leavesPodsWithoutRules reports whether a binding names an account that pods run as,
// and that has no role in the input.
func (c *Checker) leavesPodsWithoutRules(b *rbac.Binding) bool {
	return slices.ContainsFunc(b.Subjects, func(s rbac.Subject) bool {
		return c.install.WorkloadsOf(s.Key) != nil &&
			!slices.ContainsFunc(c.policy.BindingsOf(s), func(own *rbac.Binding) bool { return c.policy.Role(own.Role) != nil })
	})
}

// checkPodsWithoutRoles finds an install in which no pod has any role, while its bindings
// give its roles to accounts that it does not have.
func (c *Checker) checkPodsWithoutRoles() {
	// The operator of a custom resource may generate the accounts that the bindings name, or run as one.
	mayHaveRoles := func(w *workload.Workload) bool {
		return w.Generated || strings.Contains(w.Meta.APIVersion, ".") || c.policy.BindingsOf(rbac.Account(w.Account)) != nil
	}
	if len(c.Faults) > 0 || len(c.install.Workloads) > maxCandidates || c.install.Unread != nil || slices.ContainsFunc(c.install.Workloads, mayHaveRoles) {
		return
	}
	isKnown := func(s rbac.Subject) bool {
		return s.Kind != rbac.ServiceAccountKind || c.install.Exists(s.Key) || c.install.Refers(s.Name) ||
			c.install.Exists(rbac.Key{Scope: kube.UnknownScope, Name: s.Name})
	}
	for _, b := range c.policy.Bindings {
		role := c.policy.Role(b.Role)
		if b.Origin != rbac.Stream || b.Meta.Live || role == nil || len(b.Subjects) == 0 || slices.ContainsFunc(b.Subjects, isKnown) {
			continue
		}
		at := slices.IndexFunc(c.install.Workloads, func(w *workload.Workload) bool {
			return w.Origin == rbac.Stream && b.Scope.Contains(w.Scope) && c.install.HasToken(w)
		})
		if at < 0 {
			continue
		}
		w, s, lost := c.install.Workloads[at], b.Subjects[0], c.holdOf(b, role)
		remedy := fmt.Sprintf("If the role is meant for this pod, set the subject to ServiceAccount %s.", w.Account)
		if w.Account.Name == workload.DefaultAccount {
			remedy = "If the role is meant for this pod, create a ServiceAccount for it, and name that in the binding's subjects and in the pod's serviceAccountName."
		}
		c.add(Fault{Account: w.Account, Lost: lost, Finding: model.Finding{
			ID: WrongSubject, Subject: s.String(), Workload: model.WorkloadObject(w), Remedy: remedy,
			Message: fmt.Sprintf("%s gives %s to the subject %s, which these manifests neither define nor use, while %s runs as ServiceAccount %s, which has no roles%s",
				b, role, s, w, w.Account, c.leftWithout(w.Account, lost)),
		}.AboutBinding(b)})
	}
}

func roleRefRemedy(b *rbac.Binding, meant *rbac.Role) string {
	const immutable = " A roleRef cannot be changed in a cluster, so delete the binding first, or rename it."
	switch {
	case meant.Name != b.Role.Name:
		return "Set roleRef.name to " + meant.Name + "." + immutable
	case meant.Scope.IsCluster():
		return "Set roleRef.kind to ClusterRole." + immutable
	case meant.Scope == b.Scope:
		return "Set roleRef.kind to Role." + immutable
	case b.Scope.IsCluster():
		return "A ClusterRoleBinding cannot refer to a Role. Use a RoleBinding in namespace " + meant.Scope.Name() + ", or make the role a ClusterRole."
	case meant.Origin == rbac.BuiltIn:
		return "A RoleBinding finds only Roles of its own namespace. Move the binding to namespace " + meant.Scope.Name() + ", and keep its subject as it is."
	}
	return "A RoleBinding finds only Roles of its own namespace. Put both in " + meant.Scope.Name() + ", or both in " + b.Scope.Name() + "."
}
