// Package diagnose turns the denials of logs into needs: whose request each was, and
// which grant would keep working. A denial that leads to no need gets a finding.
package diagnose

import (
	"fmt"
	"slices"

	"github.com/rolefit/rolefit/fn/internal/evidence"
	"github.com/rolefit/rolefit/fn/internal/kube"
	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/rbac"
	"github.com/rolefit/rolefit/fn/internal/view"
	"github.com/rolefit/rolefit/fn/internal/wiring"
)

const (
	alreadyAllowed  model.ID = "already-allowed"
	wrongName       model.ID = "wrong-name"
	humanUser       model.ID = "human-user"
	ambiguousDenial model.ID = "ambiguous-denial"
)

// Kinds documents this package's own findings.
var Kinds = []model.Kind{
	{
		ID:      alreadyAllowed,
		Meaning: "the manifests already allow the refused request, so they were not applied, or the log is older",
		Fix:     "Apply the manifests, and check that nothing reverts the role or its binding. Then read a new log",
	},
	{
		ID:      wrongName,
		Meaning: "the program asks for a ConfigMap or Secret by the wrong name. The manifests have it under a longer name, and allow that one",
		Fix:     "Give the program the object's real name",
	},
	{
		ID:      humanUser,
		Meaning: "the refused user is not a ServiceAccount",
		Fix:     "Ask the cluster's administrator for a role. If a pod made the request, check its kubeconfig or cloud credentials",
	},
	{
		ID:      ambiguousDenial,
		Meaning: "the denial does not show the user, the permission or the namespace, and rolefit could not work it out; or accounts in two namespaces match",
		Fix:     "Pass the audit log, or a log with the server's whole message. If the namespace is unclear, pass `--namespace`",
	},
}

// Result is what the logs of a run show.
type Result struct {
	Needs    []model.Need
	Findings []model.Finding
	// Assumed are accounts of the log that were taken for ones without a namespace.
	Assumed  []rbac.Key
	Refusals []Refusal
}

// Refusal is a request that a denial represents.
type Refusal struct {
	Denial  evidence.Denial
	Account rbac.Key
	Request rbac.Permission
	// Held is set if the input allows it.
	Held bool
}

// diagnosis gathers a Result.
type diagnosis struct {
	Result
	view *view.View
	// alike are the needs of dead rules with a mistake that a denial confirms. They have no Denial.
	alike []model.Need
	// The rest is filled in on first use. namespaces are those of the logs' accounts, by name.
	namespaces map[string][]string
	withUser   map[podRequest]bool
	users      map[string][]string
	inUse      []rbac.Key
	byResource map[*view.View]holdersByResource
}

// Logs diagnoses each denial that RBAC may have caused.
func Logs(v *view.View) Result {
	g := &diagnosis{view: v, byResource: map[*view.View]holdersByResource{}}
	for _, log := range v.Logs {
		for _, d := range log.Denials {
			if _, otherCause := evidence.Advise(d); !otherCause {
				g.denial(d)
			}
		}
	}
	g.addScannedVerbs()
	g.Needs = append(g.Needs, g.alike...)
	return g.Result
}

// PositionOf returns where a denial first occurs.
func PositionOf(d evidence.Denial) *model.Position {
	return &model.Position{File: d.File, Line: d.Line, Count: d.Count}
}

func requestOf(d evidence.Denial) rbac.Permission {
	return rbac.Permission{Verb: d.Verb, Resource: kube.Resource{Group: d.Group, Name: d.Resource}, Name: d.Name, URL: d.URL, Scope: kube.Namespace(d.Namespace)}
}

func (g *diagnosis) denial(d evidence.Denial) {
	subject := rbac.ParseUser(d.User)
	switch {
	case d.User != "" && subject.Kind != rbac.ServiceAccountKind:
		g.Findings = append(g.Findings, refusedPerson(d))
	case d.Cause == evidence.Incomplete:
		g.incomplete(d)
	case d.User == "" || d.Verb == "" || d.Cause == evidence.OwnerDelete && d.ScopeUnknown:
		g.attribute(d)
	case g.isWithoutNamespace(subject.Key):
		g.assumeNamespace(subject.Key, requestOf(d), d)
	default:
		g.refused(subject.Key, requestOf(d), d)
	}
}

// isWithoutNamespace reports whether the input has an account of that name only
// without a namespace.
func (g *diagnosis) isWithoutNamespace(account rbac.Key) bool {
	v, unplaced := g.view, rbac.Key{Scope: kube.UnknownScope, Name: account.Name}
	return v.StreamBindings(account) == nil && (v.StreamBindings(unplaced) != nil || v.Install.Exists(unplaced))
}

// assumeNamespace takes an install without a namespace to be where the logs say,
// if they agree.
func (g *diagnosis) assumeNamespace(account rbac.Key, request rbac.Permission, d evidence.Denial) {
	if g.namespaces == nil {
		g.namespaces = map[string][]string{}
		for _, log := range g.view.Logs {
			for _, other := range log.Denials {
				s := rbac.ParseUser(other.User)
				if seen := g.namespaces[s.Name]; s.Kind == rbac.ServiceAccountKind && g.isWithoutNamespace(s.Key) && !slices.Contains(seen, s.Scope.Name()) {
					g.namespaces[s.Name] = append(seen, s.Scope.Name())
				}
			}
		}
	}
	if seen := g.namespaces[account.Name]; len(seen) > 1 {
		g.Findings = append(g.Findings, model.Finding{
			ID: ambiguousDenial, Severity: model.Error, Evidence: PositionOf(d), Subject: account.Name,
			Message: fmt.Sprintf("ServiceAccount %s names no namespace, and accounts of that name were refused in %s and in %s", account.Name, seen[0], seen[1]),
			Remedy:  "Pass --namespace to say which of them these manifests are for.",
		})
		return
	}
	// The nodes' namespace keeps its name, since no Lease there is the workload's own.
	if request.Scope == account.Scope && request.Scope != kube.NodeLeases {
		request.Scope = kube.UnknownScope
	}
	g.Assumed = append(g.Assumed, account)
	g.refused(rbac.Key{Scope: kube.UnknownScope, Name: account.Name}, request, d)
}

func refusedPerson(d evidence.Denial) model.Finding {
	missing := &model.Missing{Written: true, Message: func(permissions string) string {
		what := "was refused"
		if permissions != "" {
			what = "cannot " + permissions
		}
		return fmt.Sprintf("the user %q %s, and is a person or a kubeconfig's identity, not a ServiceAccount", d.User, what)
	}}
	if d.Verb != "" && !d.ScopeUnknown && !d.GroupUnknown {
		missing.Permissions = []rbac.Permission{requestOf(d)}
	}
	return model.Finding{
		ID: humanUser, Severity: model.Error, Evidence: PositionOf(d), Subject: d.User, Missing: missing,
		Remedy: "If a pod made the request, it uses a mounted kubeconfig or cloud credentials in place of its ServiceAccount: give it the right ones. " +
			"Otherwise ask the cluster's administrator to bind a role to that user or its group. rolefit grants only to ServiceAccounts.",
	}
}

// refused handles a request that an account is known to have been refused.
func (g *diagnosis) refused(account rbac.Key, request rbac.Permission, d evidence.Denial) {
	unpatched, before := g.view.Unpatched, len(g.Needs)
	var allowing rbac.Hold
	holders := unpatched.HoldersFor(account)
	for _, h := range holders {
		w := widening{View: g.view, holder: h, holds: g.view.Holds(h), denial: d}
		// Once this run has granted the request, the rest of its family is still wanted.
		if _, allowed := w.Allowing(h, w.holds, request); allowed {
			w.View, w.holds = unpatched, unpatched.Holds(h)
			// A lock that can be read and not taken is still refused, with the next request.
			if hold, allowed := w.Allowing(h, w.holds, request); allowed && w.Missing(h, w.holds, w.lock(request)) == nil {
				allowing = hold
				continue
			}
		}
		g.Needs = append(g.Needs, w.need(request))
		g.alike = append(g.alike, w.sameMistake(request)...)
	}
	g.Refusals = append(g.Refusals, Refusal{d, account, request, len(g.Needs) == before})
	if len(g.Needs) == before {
		g.Findings = append(g.Findings, refusedThoughAllowed(unpatched, holders[0], request, allowing, d))
	}
}

func refusedThoughAllowed(v *view.View, h model.Holder, request rbac.Permission, hold rbac.Hold, d evidence.Denial) model.Finding {
	for _, w := range v.Install.WorkloadsOf(h.Account) {
		if f, ok := wiring.HookRunsWithout(v.Install, w, rbac.Holds{hold}); ok {
			f.Severity, f.Evidence = model.Error, PositionOf(d)
			return f
		}
	}
	f := model.Finding{
		ID: alreadyAllowed, Severity: model.Warning, Evidence: PositionOf(d), Subject: h.String() + " " + hold.Binding.String(),
		Missing: &model.Missing{Permissions: []rbac.Permission{request}, Written: true, Message: func(permissions string) string {
			return fmt.Sprintf("%s was refused %s, which %s already allows through %s", h, permissions, hold.Role, hold.Binding)
		}},
		Remedy: "The log may be older than these manifests, or come from another cluster. " +
			"If not, apply them, and check that nothing reverts the role or its binding.",
	}
	switch w := v.WorkloadOf(h); {
	case hold.Role.Meta != nil:
		f.Workload = model.WorkloadObject(w)
		return f.AboutRole(hold.Role)
	case w != nil:
		return f.AboutWorkload(w)
	}
	f.Object = model.ObjectOf(rbac.ServiceAccountKind, h.Account)
	return f
}
