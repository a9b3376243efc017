// Package view is what the passes and the judge read: the facts of a run, and the
// policy as it stands on one cluster version. Nothing that reads a view changes it.
package view

import (
	"slices"
	"sync"

	"github.com/rolefit/rolefit/fn/internal/catalog"
	"github.com/rolefit/rolefit/fn/internal/config"
	"github.com/rolefit/rolefit/fn/internal/evidence"
	"github.com/rolefit/rolefit/fn/internal/install"
	"github.com/rolefit/rolefit/fn/internal/kube"
	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/rbac"
	"github.com/rolefit/rolefit/fn/internal/scan"
	"github.com/rolefit/rolefit/fn/internal/wiring"
	"github.com/rolefit/rolefit/fn/internal/workload"
)

// Facts are what no grant and no target version changes.
type Facts struct {
	Install *install.Install
	Catalog *catalog.Catalog
	Config  *config.Index
	Logs    []evidence.Log
	// Scans are those of programs, and ScanFailures the programs that could not be scanned.
	Scans        scan.Index
	ScanFailures []scan.Failure
	AuthorRoles  []AuthorRoles
	// Unread are the files and objects that could not be checked.
	Unread []model.Unread
	// AnyVersion is set if no target was named. Nothing that depends on the version
	// is then judged.
	AnyVersion bool
	// InRepository is set if the install is one of those that --render found.
	InRepository bool

	// Programs are the containers of each workload that is checked, in order.
	Programs   [][]Program
	profiles   map[rbac.Key][]*catalog.Component
	programsOf map[rbac.Key][]Program
	scanned    map[rbac.Key][]Program
	// mayHaveWorkloads is also set if what was not read may hold one.
	mayHaveWorkloads bool
}

// View is an install on one cluster version, with the grants made so far.
type View struct {
	*Facts
	Cluster *catalog.Cluster
	Policy  *rbac.Policy
	Wiring  *wiring.Checker
	// Unpatched is the view before any grant.
	Unpatched *View
	// Holders are the accounts that a binding of the manifests names, once for each
	// lifetime of their pods, and then the roles that nothing binds.
	Holders []model.Holder

	streamBindings map[rbac.Key][]*rbac.Binding
	running        func() []Running
	bound          func() boundRules
}

// New returns the view of each version, before any grant.
func New(facts Facts, versions []kube.Version) []*View {
	facts.mayHaveWorkloads = facts.Install.Workloads != nil || slices.ContainsFunc(facts.Unread, func(u model.Unread) bool {
		return u.Cause != model.NoManifest && u.Cause != model.Duplicate
	})
	var views []*View
	for _, version := range versions {
		v := build(&facts, catalog.ClusterOf(version), facts.Install.Roles, facts.Install.Bindings)
		v.Unpatched, views = v, append(views, v)
	}
	facts.recognize(views[0])
	return views
}

// With returns the view in which the install has these roles and bindings.
func (v *View) With(roles []*rbac.Role, bindings []*rbac.Binding) *View {
	patched := build(v.Facts, v.Cluster, roles, bindings)
	patched.Unpatched = v.Unpatched
	return patched
}

func build(facts *Facts, cluster *catalog.Cluster, roles []*rbac.Role, bindings []*rbac.Binding) *View {
	v := &View{Facts: facts, Cluster: cluster, streamBindings: make(map[rbac.Key][]*rbac.Binding, len(facts.Install.Accounts))}
	v.Policy = rbac.NewPolicy(slices.Concat(cluster.Roles, roles), slices.Concat(cluster.Bindings, bindings))
	v.running, v.bound = sync.OnceValue(v.findRunning), sync.OnceValue(v.findBound)
	v.Wiring = wiring.Check(facts.Install, v.Policy)
	var accounts []rbac.Key
	for _, b := range v.Policy.Bindings {
		for _, s := range b.Subjects {
			if b.Origin != rbac.Stream || s.Kind != rbac.ServiceAccountKind || s.Scope.IsCluster() {
				continue
			}
			if v.streamBindings[s.Key] == nil {
				accounts = append(accounts, s.Key)
			}
			v.streamBindings[s.Key] = append(v.streamBindings[s.Key], b)
		}
	}
	for _, account := range accounts {
		v.Holders = append(v.Holders, v.holdersOf(account)...)
	}
	for _, role := range v.Policy.Roles {
		if role.Name != "" && v.Policy.IsUnbound(role) && !v.Policy.IsAggregated(role) {
			v.Holders = append(v.Holders, model.Holder{Role: role.Key})
		}
	}
	return v
}

// holdersOf goes by the account's bindings if none of its pods is in the input.
func (v *View) holdersOf(account rbac.Key) []model.Holder {
	var holders []model.Holder
	for _, w := range v.Install.WorkloadsOf(account) {
		holders = append(holders, HolderOf(w))
	}
	if v.Install.Refers(account.Name) {
		holders = append(holders, model.Holder{Account: account})
	}
	if holders == nil {
		for _, b := range v.streamBindings[account] {
			holders = append(holders, model.Holder{Account: account, Lifetime: model.LifetimeOf(b.Meta)})
		}
	}
	if holders == nil {
		return []model.Holder{{Account: account}}
	}
	slices.SortFunc(holders, func(a, b model.Holder) int { return a.Lifetime.Compare(b.Lifetime) })
	return slices.Compact(holders)
}

// HolderOf returns the account of a workload, for as long as that runs.
func HolderOf(w *workload.Workload) model.Holder {
	return model.Holder{Account: w.Account, Lifetime: model.LifetimeOf(w.Meta)}
}

// HoldersFor returns who gets a grant that names an account and no pod: the
// account for the whole install, or, if only hooks use it, for each of those.
func (v *View) HoldersFor(account rbac.Key) []model.Holder {
	holders := v.holdersOf(account)
	if !holders[0].Lifetime.IsHook() {
		return holders[:1]
	}
	return holders
}

// HoldersOfEntry returns who gets the rules of an entry under grants. That is nobody if
// the stream does not bind its account, or the account has no hook with its events.
func (v *View) HoldersOfEntry(g config.Grant) []model.Holder {
	account := g.AccountKey(v.Install.Scope)
	switch hook := (model.Holder{Account: account, Lifetime: model.ParseLifetime(g.Hook)}); {
	case v.StreamBindings(account) == nil:
		return nil
	case g.Hook == "":
		return v.HoldersFor(account)
	case slices.Contains(v.holdersOf(account), hook):
		return []model.Holder{hook}
	}
	return nil
}

// ApproveAdvice is a clause that says how to run approve for a need of this run.
func (v *View) ApproveAdvice(n model.Need, sensitive bool) string {
	command := v.Config.ApproveCommand()
	switch app := v.Config.App(); {
	case v.InRepository:
		command += " --render"
	case app.App != "" && app.Check() == nil:
		command += " --app " + app.App
		if app.Project != "" {
			command += " --project " + app.Project
		}
	}
	if n.Account.Scope.IsUnknown() {
		command += " --namespace NAMESPACE"
	}
	if sensitive {
		command += " --allow-sensitive"
	}
	if n.Origin == model.FromEvidence && len(v.Config.Evidence) < len(v.Logs) { // a pipe or the cluster gave the log
		command += " --log LOG-FILE"
	}
	return "run " + command + " with the same manifests and target"
}

// StreamBindings returns the bindings of the manifests that name an account. Only an
// account that has one can gain.
func (v *View) StreamBindings(account rbac.Key) []*rbac.Binding { return v.streamBindings[account] }

// IsBound reports whether any binding names an account.
func (v *View) IsBound(account rbac.Key) bool {
	return v.Policy.BindingsOf(rbac.Account(account)) != nil
}

// WorkloadOf returns the first workload of a holder, or nil.
func (v *View) WorkloadOf(h model.Holder) *workload.Workload {
	for _, w := range v.Install.WorkloadsOf(h.Account) {
		if HolderOf(w) == h {
			return w
		}
	}
	return nil
}

// Holds returns what a holder has while its pods run.
func (v *View) Holds(h model.Holder) rbac.Holds {
	if h.IsRole() {
		role := v.Policy.Role(h.Role)
		return rbac.Holds{{Role: role, Rules: role.Rules, Scope: role.Scope, Direct: true}}
	}
	return during(h.Lifetime, v.Policy.Holds(rbac.Account(h.Account)))
}

// Allowing returns the hold that allows a request: one of holds, which are the
// holder's, or one that its groups have in the request's namespace.
func (v *View) Allowing(h model.Holder, holds rbac.Holds, p rbac.Permission) (rbac.Hold, bool) {
	if hold, ok := holds.Allowing(p); ok || h.IsRole() || p.Scope.IsCluster() {
		return hold, ok
	}
	return during(h.Lifetime, v.Policy.GroupHolds(rbac.Account(h.Account), p.Scope)).Allowing(p)
}

// Missing returns the permissions that nothing allows the holder.
func (v *View) Missing(h model.Holder, holds rbac.Holds, permissions []rbac.Permission) []rbac.Permission {
	var missing []rbac.Permission
	for _, p := range permissions {
		if _, ok := v.Allowing(h, holds, p); !ok {
			missing = append(missing, p)
		}
	}
	return missing
}

func during(lifetime model.Lifetime, holds rbac.Holds) rbac.Holds {
	return slices.DeleteFunc(holds, func(h rbac.Hold) bool {
		return !lifetime.Sees(h.Binding.Meta) || h.Role != nil && !lifetime.Sees(h.Role.Meta) && !slices.ContainsFunc(h.Role.Definitions, lifetime.Sees)
	})
}

// DeadRules returns the rules of a holder that can never match.
func (v *View) DeadRules(h model.Holder) []wiring.DeadRule {
	return wiring.Search{Install: v.Install, Holds: v.Holds(h), IsClusterScoped: catalog.IsClusterScoped}.DeadRules()
}
