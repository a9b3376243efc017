package wiring

import (
	"fmt"
	"slices"

	"github.com/rolefit/rolefit/fn/internal/kube"
	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/rbac"
	"github.com/rolefit/rolefit/fn/internal/workload"
)

var (
	watchNamespaceFlags = []string{"namespace", "watch-namespace"}
	allNamespaces       = workload.Switch{Flags: []string{"all-namespaces", "watch-all-namespaces", "cluster-wide", "clusterwide"}}
)

// checkNamespaces knows the settings by which most controllers are pointed at a
// namespace, or at all, and finds roles that do not reach there.
func (c *Checker) checkNamespaces(container *workload.Container, holds rbac.Holds) {
	if p := container.Any(c.install.ConfigMap); !p.HasKubeconfig() {
		c.checkLockNamespace(p, holds)
		c.checkWatchedNamespace(p, holds)
		if !container.StartsKubectl() { // whose requests are known one by one
			c.checkAllNamespaces(p, holds)
		}
	}
}

func (c *Checker) checkLockNamespace(p *workload.Process, holds rbac.Holds) {
	flag, namespace := p.NamespaceFlag(workload.LockNamespaceFlags)
	if namespace == "" {
		return
	}
	w, lock := p.Container.Workload, rbac.Permission{Verb: "create", Resource: kube.Leases, Scope: kube.Namespace(namespace)}
	if f, ok := Elsewhere(w.Account, holds, []rbac.Permission{lock}, model.Flag{Name: flag}); ok && !holds.Allows(lock) {
		f.Workload = model.WorkloadObject(w)
		c.add(Fault{Account: w.Account, Finding: f})
	}
}

func (c *Checker) checkWatchedNamespace(p *workload.Process, holds rbac.Holds) {
	flag, namespace := p.NamespaceFlag(watchNamespaceFlags)
	if namespace == "" || slices.ContainsFunc(holds, func(h rbac.Hold) bool { return h.Direct && h.Reaches(kube.Namespace(namespace)) }) {
		return
	}
	if w, h := p.Container.Workload, holds[0]; !h.Scope.IsUnknown() && h.Role != nil && callsAPI(holds) {
		c.add(Fault{Account: w.Account, Finding: model.Finding{
			ID: WrongNamespace, Subject: misplaced(w.Account, kube.Namespace(namespace)),
			Message: fmt.Sprintf("%s is run with --%s=%s, but ServiceAccount %s has no permissions there: %s gives it %s", w, flag, namespace, w.Account, h.Binding, h.Role),
			Remedy:  fmt.Sprintf("Put the role and its binding in namespace %s, or pass --%s=%s.", namespace, flag, h.Scope.Name()),
		}.AboutBinding(h.Binding)})
	}
}

// checkAllNamespaces finds a program that is told to watch every namespace, and can
// watch only in some.
func (c *Checker) checkAllNamespaces(p *workload.Process, holds rbac.Holds) {
	setting, all := p.IsOn(allNamespaces)
	if name, value, found := p.Variable([]string{"*WATCH_NAMESPACE", "*WATCH_NAMESPACES"}); found && !all {
		setting, all = fmt.Sprintf("%s=%q", name, value), value == "" || value == rbac.All
	}
	if !all || holds.Unknown() != nil || slices.ContainsFunc(holds, func(h rbac.Hold) bool { return h.Scope.IsCluster() && gives(h, "list", "watch") }) {
		return
	}
	if at := slices.IndexFunc(holds, func(h rbac.Hold) bool {
		// The built-in Roles are for one ConfigMap or lock, whatever the program watches.
		return h.Direct && gives(h, "watch") && (h.Role.Origin != rbac.BuiltIn || h.Role.Scope.IsCluster())
	}); at >= 0 {
		w, h := p.Container.Workload, holds[at]
		c.add(Fault{Account: w.Account, Finding: model.Finding{
			ID: WrongNamespace, Subject: misplaced(w.Account, kube.ClusterScope) + " " + setting, Workload: model.WorkloadObject(w),
			Message: fmt.Sprintf("%s is run with %s, but ServiceAccount %s can list nothing cluster-wide: %s gives it %s only %s", w, setting, w.Account, h.Binding, h.Role, h.Scope.Where()),
			Remedy:  fmt.Sprintf("In place of %s, tell the program to watch only that namespace. If it is meant to see them all, give the rules in a ClusterRole with a ClusterRoleBinding.", setting),
		}.AboutBinding(h.Binding)})
	}
}

func gives(h rbac.Hold, verbs ...string) bool {
	return slices.ContainsFunc(h.Rules, func(r rbac.Rule) bool { return r.Resources != nil && slices.ContainsFunc(verbs, r.HasVerb) })
}

// checkConfinedClusterRole finds a ClusterRole that lists or creates Namespaces, for an
// account whose bindings are all in one namespace. Many charts bind a ClusterRole so on
// purpose, but not one that is meant to go through the namespaces.
func (c *Checker) checkConfinedClusterRole(account rbac.Key, holds rbac.Holds) {
	if slices.ContainsFunc(holds, func(h rbac.Hold) bool { return h.Direct && (h.Scope.IsCluster() || h.Scope != holds[0].Scope) }) {
		return
	}
	namespaces := kube.Resource{Name: "namespaces"}
	for h, rule := range holds.On(namespaces) {
		if !h.Direct || !h.Role.Scope.IsCluster() || h.Role.Origin != rbac.Stream || !rule.Names(namespaces) || rule.ResourceNames != nil ||
			!slices.ContainsFunc([]string{"list", "watch", "create"}, rule.HasVerb) {
			continue
		}
		c.add(Fault{Account: account, Finding: model.Finding{
			ID: WrongNamespace, Subject: misplaced(account, kube.ClusterScope),
			Message: fmt.Sprintf("%s lists or creates namespaces, but %s gives it to ServiceAccount %s only %s, where that rule has no effect", h.Role, h.Binding, account, h.Scope.Where()),
			Remedy:  "If the program works in all namespaces, make the binding a ClusterRoleBinding. Otherwise drop the rule for namespaces.",
		}.AboutBinding(h.Binding)})
		return
	}
}
