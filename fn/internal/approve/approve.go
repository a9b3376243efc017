// Package approve turns the grants of a run into entries of the config file, so that a
// team reviews and pins the exact rules.
package approve

import (
	"slices"

	"github.com/rolefit/rolefit/fn/internal/config"
	"github.com/rolefit/rolefit/fn/internal/kube"
	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/rbac"
)

// Filter picks the grants to approve. IDs and Accounts are patterns, as under consent,
// and an empty list picks all.
type Filter struct {
	IDs, Accounts []string
	// App picks the grants of some Argo CD Applications. Their entries are then limited.
	App       config.Limit
	Sensitive bool
}

// Plan is what comes of the pending grants that a filter picks.
type Plan struct {
	// Approved holds each rule once, however many installs lack it.
	Approved []model.Grant
	// LeftOut are the others. HeldBack says why, and what to do.
	LeftOut []model.Grant
	// Skipped are the IDs of pending grants that the filter does not pick.
	Skipped []string
	// NotRendered are the errors about installs whose rules are not known.
	NotRendered []model.Finding
}

// Complete reports whether all that the filter picks is approved.
func (p Plan) Complete() bool { return p.LeftOut == nil && p.NotRendered == nil }

// Select sorts the grants of a run that was made without approvedOnly.
func Select(r *model.Report, f Filter) Plan {
	var plan Plan
	unchecked := notChecked(r)
	for _, g := range r.Grants {
		if g.Origin == model.FromConfig {
			continue
		}
		if !f.picks(g, r) {
			plan.Skipped = append(plan.Skipped, g.ID)
			continue
		}
		g.NeedsLimit = g.NeedsLimit || f.App != config.Limit{}
		if g.HeldBack = obstacle(g, f); g.HeldBack == "" && unchecked[g.Install] {
			g.HeldBack = "its install was not rendered for every target; fix that, or leave those targets out"
		}
		if g.HeldBack == "" {
			plan.Approved = append(plan.Approved, g)
		} else {
			plan.LeftOut = append(plan.LeftOut, g)
		}
	}
	for _, finding := range r.Findings {
		if finding.ID == model.NotRendered && unchecked[finding.Install] {
			plan.NotRendered = append(plan.NotRendered, finding)
		}
	}
	slices.Sort(plan.Skipped)
	plan.Approved, plan.Skipped = distinct(plan.Approved), slices.Compact(plan.Skipped)
	return plan
}

// notChecked returns the names of the installs that were not rendered, for some target.
func notChecked(r *model.Report) map[string]bool {
	names := map[string]bool{}
	for _, install := range r.Installs {
		names[install.Name] = install.Status != model.StatusChecked
	}
	return names
}

func (f Filter) picks(g model.Grant, r *model.Report) bool {
	account, install := accountOf(g), kube.NamespaceOr(r.Target.Namespace, kube.UnknownScope)
	// Each install of a repository has a namespace of its own.
	if install.IsUnknown() || g.Install != "" {
		install = account.Scope
	}
	return f.App.Admits(appOf(g)) &&
		(f.IDs == nil || slices.ContainsFunc(f.IDs, func(id string) bool { return config.Match{ID: id}.Picks(g.ID, account, install) })) &&
		(f.Accounts == nil || slices.ContainsFunc(f.Accounts, func(name string) bool { return config.Match{Account: name}.Picks(g.ID, account, install) }))
}

func accountOf(g model.Grant) rbac.Key {
	if g.Account == nil {
		return rbac.Key{}
	}
	return rbac.Key{Scope: kube.NamespaceOr(g.Account.Namespace, kube.UnknownScope), Name: g.Account.Name}
}

func appOf(g model.Grant) config.Limit { return config.Limit{App: g.App, Project: g.Project} }

// obstacle says why a grant is not approved, or returns "".
func obstacle(g model.Grant, f Filter) string {
	switch {
	case g.Account == nil:
		return "it is for a role that no binding names, and an entry needs an account; pass the binding too"
	case g.ByHand:
		return g.HeldBack + "; if the rule is correct, write it under grants by hand"
	case !g.Applied && g.Finding != model.HeldBack:
		return g.HeldBack
	case g.Scope().IsUnknown() || g.Account.Namespace == "":
		return "its namespace is not known, and an entry without one would apply in every namespace; pass --namespace"
	case g.NeedsLimit && appOf(g) == config.Limit{}:
		return "the config file limits entries to Argo CD apps, and an entry without a limit would apply in all of them; " +
			"name the app with rolefit approve --app, or give these manifests a config file of their own"
	case g.NeedsLimit && appOf(g).Check() != nil:
		return appOf(g).Check().Error() + "; correct the Application"
	case g.Sensitive != "" && !f.Sensitive:
		return "it is sensitive: " + g.Sensitive + "; to approve it, run rolefit approve with --allow-sensitive"
	}
	return ""
}
