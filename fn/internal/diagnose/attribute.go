package diagnose

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/evidence"
	"github.com/rolefit/rolefit/fn/internal/kube"
	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/rbac"
	"github.com/rolefit/rolefit/fn/internal/view"
)

// reading is one way to fill in what a denial leaves out.
type reading struct {
	account  rbac.Key
	requests []rbac.Permission
}

// readings are those of one denial that some account lacks.
type readings struct {
	open []reading
	// held are those of accounts that fit, and have the permission. If one may have got
	// that since the log was written, it is a rival: otherwise a second run, on the
	// output of the first, would pick the next account.
	held  []reading
	rival bool
}

// attribute handles a denial that names no user, or no permission. It counts
// only if exactly one account, and one permission, fits it.
func (g *diagnosis) attribute(d evidence.Denial) {
	if g.isNamedElsewhere(d) {
		return
	}
	// A request for a collection cannot have been for a subresource, so only its account and scope are missing.
	if d.Cause == evidence.RBAC && (d.Verb == "list" || d.Verb == "create") && d.Name == "" && !strings.Contains(d.Resource, "/") {
		g.incomplete(d)
		return
	}
	r := g.readings(g.view, d)
	if r.open == nil && g.view != g.view.Unpatched {
		if r = g.readings(g.view.Unpatched, d); len(r.open) > 1 || r.open != nil && r.rival {
			return // this run's grants fix it, whichever it meant
		}
	}
	if len(r.open) == 1 && !r.rival {
		for _, request := range r.open[0].requests {
			g.refused(r.open[0].account, request, d)
		}
		return
	}
	f := model.Finding{ID: ambiguousDenial, Severity: model.Error, Evidence: PositionOf(d), Subject: fmt.Sprint(d.Cause, d.User, requestOf(d).WithName(""), d.OwnerKind)}
	if d.Cause == evidence.Signer {
		f.Subject += d.Name
	}
	if f.Message, f.Remedy = explainVague(d); d.PodUser != "" {
		f.Object = model.ObjectOf(rbac.ServiceAccountKind, rbac.ParseUser(d.PodUser).Key)
	}
	switch {
	case r.open == nil && r.held != nil:
		if d.PodUser != "" {
			g.Refusals = append(g.Refusals, Refusal{d, r.held[0].account, r.held[0].requests[0], true})
		}
		f.ID, f.Severity = alreadyAllowed, model.Warning
		f.Message += "; these manifests already allow it"
		f.Remedy = "Apply these manifests. If they are already applied, the log is older than they are, or comes from another account. " + f.Remedy
	case d.Cause == evidence.NoReason && d.Resource == "" && d.User == "":
		if unwatched := g.listedAndNotWatched(); unwatched != nil {
			f.Message += "; these resources can be listed but not watched: " + strings.Join(unwatched, ", ")
		}
	case r.open != nil:
		var options []string
		for _, reading := range r.open[:min(len(r.open), 4)] {
			options = append(options, fmt.Sprintf("%s for %s", rbac.Describe(reading.requests), reading.account))
		}
		f.Message += "; it may mean " + strings.Join(options, ", or ")
		f.Remedy += " Put the right one under grants in the config file."
	}
	g.Findings = append(g.Findings, f)
}

func (g *diagnosis) readings(v *view.View, d evidence.Denial) readings {
	var r readings
	done := map[rbac.Key]bool{}
	for _, h := range g.candidates(v, d) {
		if user := cmp.Or(d.User, d.PodUser); done[h.Account] || user != "" && rbac.ParseUser(user).Key != h.Account {
			continue
		}
		holds := v.Holds(h)
		for _, requests := range meanings(v, h, holds, d) {
			done[h.Account] = true
			if missing := v.Missing(h, holds, requests); missing != nil {
				r.open = append(r.open, reading{h.Account, missing})
			} else {
				r.held = append(r.held, reading{h.Account, requests})
				r.rival = r.rival || d.Cause == evidence.OwnerFinalizers || mayHaveGained(v, h.Account, requests[0].Resource)
			}
		}
	}
	return r
}

// listedAndNotWatched names the first few resources for which a watch would be refused
// after its list had passed. Nothing is granted from that, since most are never watched.
func (g *diagnosis) listedAndNotWatched() []string {
	const shown = 8
	var found []string
	for _, account := range g.accountsInUse() {
		holds := g.view.Holds(g.view.HoldersFor(account)[0])
		for _, h := range holds {
			for _, rule := range h.Rules {
				for _, p := range rule.Permissions(h.Scope) {
					text := fmt.Sprintf("%s by %s", p.Resource, account)
					if len(found) < shown && h.Direct && p.Verb == "list" && p.Resource.Subresource() == "" && !holds.Allows(p.WithVerb("watch")) && !slices.Contains(found, text) {
						found = append(found, text)
					}
				}
			}
		}
	}
	return found
}

// holdersByResource lists accounts by the names of the resources in their rules,
// without subresources.
type holdersByResource map[string][]model.Holder

// candidates returns the accounts that hold something on the resource that a denial
// is about, so that each denial costs no look at every account.
func (g *diagnosis) candidates(v *view.View, d evidence.Denial) []model.Holder {
	index := g.byResource[v]
	if index == nil {
		index = holdersByResource{}
		for _, h := range slices.DeleteFunc(slices.Clone(v.Holders), model.Holder.IsRole) {
			for _, hold := range v.Holds(h) {
				for _, rule := range hold.Rules {
					for _, name := range rule.Resources {
						name, _, _ = strings.Cut(name, "/")
						if listed := index[name]; len(listed) == 0 || listed[len(listed)-1] != h {
							index[name] = append(listed, h)
						}
					}
				}
			}
		}
		g.byResource[v] = index
	}
	holders := slices.Clone(index[rbac.All])
	if d.Cause != evidence.Signer {
		return append(holders, index[requestOf(d).Resource.Parent().Name]...)
	}
	for _, written := range signerActs[d.Verb] {
		holders = append(holders, index[written.Parent().Name]...)
	}
	return holders
}

// isNamedElsewhere reports whether a denial with a user is of the same resource,
// and so probably of the same pod.
func (g *diagnosis) isNamedElsewhere(d evidence.Denial) bool {
	anywhere := func(d evidence.Denial) podRequest { return podRequest{d.PodUser, d.Verb, requestOf(d).Resource} }
	if g.withUser == nil {
		g.withUser = map[podRequest]bool{}
		for _, log := range g.view.Logs {
			for _, other := range log.Denials {
				g.withUser[anywhere(other)] = g.withUser[anywhere(other)] || other.User != ""
			}
		}
	}
	return d.User == "" && d.Cause == evidence.RBAC && (g.withUser[anywhere(d)] || d.Verb == "watch" && g.withUser[podRequest{d.PodUser, "list", requestOf(d).Resource}])
}

// podRequest is a request in any scope. pod is set if the log's pod is known.
type podRequest struct {
	pod      string
	verb     string
	resource kube.Resource
}

// mayHaveGained reports whether a profile or the config mentions the resource
// for this account.
func mayHaveGained(v *view.View, account rbac.Key, resource kube.Resource) bool {
	var rules []rbac.Rule
	for _, c := range v.ProfilesOf(account) {
		for _, n := range c.Needs {
			rules = append(rules, n.Rules...)
		}
	}
	for _, i := range v.Config.GrantsFor(account) {
		rules = append(rules, v.Config.Grants[i].Rules...)
	}
	return rbac.Holds{{Rules: rules}}.Has(resource)
}
