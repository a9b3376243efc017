package wiring

import (
	"fmt"
	"slices"

	"github.com/rolefit/rolefit/fn/internal/kube"
	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/rbac"
	"github.com/rolefit/rolefit/fn/internal/workload"
)

// checkUnusedAccounts finds pods that run as an account with no roles, beside
// an account with roles that nothing runs as.
func (c *Checker) checkUnusedAccounts() {
	unused := map[kube.Scope][]string{}
	for _, key := range c.ownAccounts() {
		if c.install.WorkloadsOf(key) == nil && c.policy.BindingsOf(rbac.Account(key)) != nil && !c.install.Accounts[key].Meta.Live && !c.install.Refers(key.Name) {
			unused[key.Scope] = append(unused[key.Scope], key.Name)
		}
	}
	for _, w := range c.install.Workloads {
		candidates := unused[w.Scope]
		if candidates == nil || w.Origin != rbac.Stream || c.policy.BindingsOf(rbac.Account(w.Account)) != nil || !c.install.HasToken(w) {
			continue
		}
		like := w.Account.Name
		if like == workload.DefaultAccount {
			like = w.Name
		}
		// An account that is defined and has no roles may be meant to have none.
		deliberate := w.Account.Name != workload.DefaultAccount && c.install.Accounts[w.Account] != nil
		if name, ok := misspelling(like, candidates); ok && !deliberate {
			c.add(c.unusedAccount(w, name))
		} else if len(candidates) == 1 && len(c.install.Workloads) == 1 && !deliberate {
			c.add(c.unusedAccount(w, candidates[0]))
		} else if len(candidates) == 1 {
			c.suspect(c.unusedAccount(w, candidates[0]))
		}
	}
}

func (c *Checker) unusedAccount(w *workload.Workload, name string) Fault {
	meant := rbac.Key{Scope: w.Scope, Name: name}
	return Fault{Account: w.Account, Lost: c.policy.Holds(rbac.Account(meant)), Finding: model.Finding{
		ID:      UnusedAccount,
		Message: fmt.Sprintf("%s runs as ServiceAccount %s, which has no roles, while no pod uses ServiceAccount %s, which has roles", w, w.Account, meant),
		Remedy:  "Set serviceAccountName: " + name + " in the pod's spec.",
	}.AboutWorkload(w)}
}

func (c *Checker) checkPods() {
	for _, w := range c.install.Workloads {
		if w.Origin != rbac.Stream || c.policy.BindingsOf(rbac.Account(w.Account)) == nil {
			continue
		}
		holds := c.policy.Holds(rbac.Account(w.Account))
		if siblings := c.install.WorkloadsOf(w.Account); siblings[0] == w && !slices.ContainsFunc(siblings, c.install.HasToken) && callsAPI(holds) {
			c.add(Fault{Account: w.Account, Finding: model.Finding{
				ID:      NoToken,
				Message: fmt.Sprintf("%s gets no token, so it cannot use the roles of ServiceAccount %s", w, w.Account),
				Remedy:  "Set automountServiceAccountToken: true in the pod's spec, or project a serviceAccountToken volume. If it does not call the API, drop the roles.",
			}.AboutWorkload(w)})
		}
		if c.install.WorkloadsOf(w.Account)[0] == w {
			c.checkConfinedClusterRole(w.Account, holds)
		}
		if f, ok := HookRunsWithout(c.install, w, holds); ok {
			c.add(Fault{Account: w.Account, Finding: f})
		}
		for _, container := range w.Containers {
			c.checkNamespaces(container, holds)
		}
	}
}

// callsAPI reports whether a role of the account's own gives more than the use
// of a pod security policy or constraint, for which no token is needed.
func callsAPI(holds rbac.Holds) bool {
	return slices.ContainsFunc(holds, func(h rbac.Hold) bool {
		return h.Direct && slices.ContainsFunc(h.Rules, func(r rbac.Rule) bool { return !slices.Equal(r.Verbs, []string{"use"}) })
	})
}
