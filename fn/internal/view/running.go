package view

import (
	"slices"

	"github.com/rolefit/rolefit/fn/internal/kube"
	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/rbac"
	"github.com/rolefit/rolefit/fn/internal/workload"
)

// Running is a bound account whose pods are in the manifests and have a token, and whose
// roles are all in the input. What its roles lack, it lacks in the cluster too.
type Running struct {
	model.Holder
	Holds rbac.Holds
	// Workload is the first of its workloads.
	Workload *workload.Workload
	// Processes are its containers, without those that are given a kubeconfig.
	Processes []*workload.Process
}

// Running returns the accounts that can be judged without a profile.
func (v *View) Running() []Running { return v.running() }

func (v *View) findRunning() []Running {
	var all []Running
	for _, h := range v.Holders {
		r := Running{Holder: h}
		for _, w := range v.Install.WorkloadsOf(h.Account) {
			if HolderOf(w) != h || w.Origin != rbac.Stream || !v.Install.HasToken(w) {
				continue
			}
			if r.Workload == nil {
				r.Workload = w
			}
			for _, c := range w.Containers {
				if p := c.Any(v.Install.ConfigMap); !p.HasKubeconfig() {
					r.Processes = append(r.Processes, p)
				}
			}
		}
		if r.Workload == nil || slices.ContainsFunc(v.Install.WorkloadsOf(h.Account), func(w *workload.Workload) bool { return w.OperatorRoles }) {
			continue
		}
		if r.Holds = v.Holds(h); r.Holds.Unknown() == nil {
			all = append(all, r)
		}
	}
	return all
}

// AnyoneMay reports whether a binding of the input gives one of the verbs on a resource,
// or could: its role is not in the input, or a release was not rendered. With no verbs,
// any verb counts.
func (v *View) AnyoneMay(r kube.Resource, verbs ...string) bool {
	bound := v.bound()
	return bound.incomplete || slices.ContainsFunc([]string{r.Name, "*/" + r.Subresource(), rbac.All}, func(name string) bool {
		return rbac.Holds{{Rules: bound.byResource[name]}}.Has(r, verbs...)
	})
}

// boundRules are the rules that the input's bindings give to anyone.
type boundRules struct {
	// byResource is by each entry of a rule's resources, as it is written.
	byResource map[string][]rbac.Rule
	incomplete bool
}

func (v *View) findBound() boundRules {
	bound, seen := boundRules{byResource: map[string][]rbac.Rule{}}, map[*rbac.Role]bool{}
	bound.incomplete = slices.ContainsFunc(v.Unread, func(u model.Unread) bool { return u.Cause == model.Release || u.Cause == model.NestedRBAC })
	for _, b := range v.Policy.Bindings {
		role := v.Policy.Role(b.Role)
		if b.Origin == rbac.BuiltIn || seen[role] {
			continue
		}
		if seen[role] = true; role == nil {
			bound.incomplete = true
			continue
		}
		for _, rule := range v.Policy.Rules(role) {
			for _, name := range rule.Resources {
				bound.byResource[name] = append(bound.byResource[name], rule)
			}
		}
	}
	return bound
}
