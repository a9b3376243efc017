// Package wiring finds permissions that are written and do not take effect: the
// wrong subject, role, namespace or account, and rules that can never match.
// The fix for those is to correct the manifests, not to grant a second time.
package wiring

import (
	"slices"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/install"
	"github.com/rolefit/rolefit/fn/internal/kube"
	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/rbac"
	"github.com/rolefit/rolefit/fn/internal/schema"
	"github.com/rolefit/rolefit/fn/internal/workload"
)

// Fault is a break between a role and the account that it was meant for.
type Fault struct {
	model.Finding
	Account rbac.Key
	// Lost is what the account would hold without the fault.
	Lost rbac.Holds
}

// Checker holds the faults of an install that show without any need or log.
// The stream is not the whole cluster, so a reference counts as broken only if
// what it meant is plainly there.
type Checker struct {
	Faults []Fault
	// Mistaken are the subjects that bindings name in place of an account in the input.
	Mistaken map[rbac.Key]bool

	install      *install.Install
	policy       *rbac.Policy
	byAccount    map[rbac.Key][]Fault
	unboundRoles []*rbac.Role
	// toUnknownAccounts are bindings whose one subject is not in the input.
	toUnknownAccounts []*rbac.Binding
}

// Check looks for faults.
func Check(in *install.Install, policy *rbac.Policy) *Checker {
	c := &Checker{install: in, policy: policy, byAccount: map[rbac.Key][]Fault{}, Mistaken: map[rbac.Key]bool{}}
	c.checkValidity()
	c.checkSubjects()
	c.checkRoleRefs()
	c.checkAggregates()
	c.checkUnusedAccounts()
	c.checkPodsWithoutRoles()
	c.checkPods()
	c.findUnused()
	return c
}

// add records a fault that is worth a warning by itself.
func (c *Checker) add(f Fault) { c.Faults = append(c.Faults, c.suspect(f)) }

// suspect records what counts as a fault only once a need runs into it.
func (c *Checker) suspect(f Fault) Fault {
	f.Severity = model.Warning
	if workloads := c.install.WorkloadsOf(f.Account); len(workloads) > 0 && f.Workload == nil {
		f.Workload = model.ObjectOf(workloads[0].Meta.Kind, workloads[0].Key)
	}
	c.byAccount[f.Account] = append(c.byAccount[f.Account], f)
	return f
}

// Blocking returns the fault that keeps all of some permissions from an account.
func (c *Checker) Blocking(account rbac.Key, missing []rbac.Permission) (model.Finding, bool) {
	for _, f := range c.byAccount[account] {
		if len(f.Lost.Missing(missing)) == 0 {
			f.Severity, f.Missing = model.Error, &model.Missing{Permissions: missing, Written: f.ID != DeadRuleID}
			if cause := f.Message; f.ID == WrongSubject {
				f.Missing.Message = func(permissions string) string { return cause + "; it needs " + permissions }
			}
			return f.Finding, true
		}
	}
	if account.Name == workload.DefaultAccount || !c.install.Exists(account) {
		return model.Finding{}, false
	}
	if f, ok := c.otherSubject(account, missing); ok {
		return f, true
	}
	return c.unboundRole(account, missing)
}

func (c *Checker) holdOf(b *rbac.Binding, role *rbac.Role) rbac.Holds {
	if role == nil {
		return nil
	}
	return rbac.Holds{{Binding: b, Role: role, Rules: c.policy.Rules(role), Scope: b.Scope}}
}

// leftWithout ends a message with the resources that a fault keeps from an account.
func (c *Checker) leftWithout(account rbac.Key, lost rbac.Holds) string {
	var names []string
	holds := c.policy.Holds(rbac.Account(account))
	for _, h := range lost {
		for _, rule := range h.Rules {
			for _, group := range rule.APIGroups {
				for _, name := range rule.Resources {
					if r := (kube.Resource{Group: group, Name: name}); name != rbac.All && !holds.Has(r) {
						names = append(names, name)
					}
				}
			}
		}
	}
	if names == nil {
		return ""
	}
	return ". So the account has no access to " + someOf(names)
}

// someOf lists the first few distinct names.
func someOf(names []string) string {
	const most = 5
	var shown []string
	for _, name := range names {
		switch {
		case slices.Contains(shown, name):
		case len(shown) == most:
			return strings.Join(shown, ", ") + " and more"
		default:
			shown = append(shown, name)
		}
	}
	return strings.Join(shown, ", ")
}

// written describes permissions that a role has, and that do not reach an account.
func written(permissions []rbac.Permission, message func(permissions string) string) *model.Missing {
	return &model.Missing{Permissions: permissions, Message: message, Written: true}
}

// maxCandidates keeps the search for misspellings linear in a large fleet.
const maxCandidates = 200

// misspelling returns the one name among candidates that name was meant to be:
// a typo away, or the same but for a release's prefix or a suffix.
func misspelling(name string, candidates []string) (string, bool) {
	if len(candidates) > maxCandidates {
		return "", false
	}
	near := slices.DeleteFunc(slices.Clone(candidates), func(other string) bool {
		return !isTypo(name, other) && !affixed(name, other) && !affixed(other, name)
	})
	if len(near) != 1 {
		return "", false
	}
	return near[0], true
}

func isTypo(name, meant string) bool {
	_, near := schema.Nearest(name, []string{meant}, min(2, len(name)/4))
	return near
}

func affixed(long, short string) bool {
	n := len(long) - len(short)
	return n > 1 && len(short) >= 4 && (long[n-1:] == "-"+short || long[:len(short)+1] == short+"-")
}
