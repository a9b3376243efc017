package diagnose

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/catalog"
	"github.com/rolefit/rolefit/fn/internal/evidence"
	"github.com/rolefit/rolefit/fn/internal/kube"
	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/rbac"
	"github.com/rolefit/rolefit/fn/internal/view"
)

// completion fills in what a denial leaves out, where the manifests allow one answer.
type completion struct {
	denial  evidence.Denial
	account rbac.Key
	request rbac.Permission
	// assumed says what was taken from the manifests, and open what they do not tell.
	assumed, open []string
}

func (c *completion) assume(format string, args ...any) {
	c.assumed = append(c.assumed, fmt.Sprintf(format, args...))
}

func (c *completion) leaveOpen(format string, args ...any) {
	c.open = append(c.open, fmt.Sprintf(format, args...))
}

// incomplete handles a request without its account, verb, group or scope.
func (g *diagnosis) incomplete(d evidence.Denial) {
	// The patched view goes first, since a second run would see that one.
	c := g.complete(g.view, d)
	if c.open != nil && g.view != g.view.Unpatched {
		c = g.complete(g.view.Unpatched, d)
	}
	if c.open != nil {
		g.Findings = append(g.Findings, c.finding())
		return
	}
	needs, findings := len(g.Needs), len(g.Findings)
	if d.User != "" && c.account.Scope.IsUnknown() {
		g.assumeNamespace(rbac.ParseUser(d.User).Key, c.request, d)
	} else {
		g.refused(c.account, c.request, d)
	}
	for i := range g.Needs[needs:] {
		c.annotate(&g.Needs[needs+i])
	}
	for i := range g.Findings[findings:] {
		g.Findings[findings+i].Remedy += " The log has only a part of the server's message, so the request may also have been another account's, or in another namespace, or refused by admission."
	}
}

func (c *completion) annotate(n *model.Need) {
	n.Widened = append(n.Widened, c.assumed...)
	w := c.denial.Wording
	if w == nil {
		return
	}
	n.Reason, n.Sources = strings.Replace(n.Reason, refusedIt, w.Program+" logged that it was refused", 1), slices.Concat(n.Sources, w.Sources)
	if w.ReportOnly {
		holder := n.Holder
		n.Instead = &model.Finding{
			ID: ambiguousDenial, Severity: model.Error,
			Missing: &model.Missing{Message: func(permissions string) string {
				return fmt.Sprintf("%s logged a refusal without the request; perhaps %s cannot %s", w.Program, holder, permissions)
			}},
			Remedy: "Which request it makes depends on its settings. Put the right rule under grants in the config file, or pass the audit log.",
		}
	}
}

func (c *completion) finding() model.Finding {
	d := c.denial
	what := "a request for " + c.request.Resource.String()
	if c.request.Verb != "" {
		what = "a request to " + c.request.Verb + " " + c.request.Resource.String()
	}
	if !d.ScopeUnknown {
		what += " " + kube.Namespace(d.Namespace).Where()
	}
	if d.User != "" {
		what += " by " + rbac.ParseUser(d.User).String()
	}
	f := model.Finding{
		ID: ambiguousDenial, Severity: model.Error, Evidence: PositionOf(d), Subject: what,
		Message: what + " was refused, and the log does not show " + strings.Join(c.open, "; nor "),
		Remedy:  "Pass a log with the server's whole message, or the audit log. Or put the rule under grants in the config file, for the account of the pod that wrote this log.",
	}
	if d.Verb != "" && !d.GroupUnknown && !d.NameUnknown {
		f.Missing = &model.Missing{Permissions: []rbac.Permission{requestOf(d)}}
	}
	if d.Wording != nil {
		// The verbs of one line are one finding.
		f.Subject, f.Sources = d.Wording.Text+c.request.Resource.String()+d.Namespace, d.Wording.Sources
	}
	return f
}

func (g *diagnosis) complete(v *view.View, d evidence.Denial) completion {
	c := completion{denial: d, request: requestOf(d)}
	known := g.completeAccount(&c)
	var holds rbac.Holds
	if known {
		holds = v.Holds(v.HoldersFor(c.account)[0])
	}
	if d.GroupUnknown {
		c.completeGroup(v, holds)
	}
	if d.Verb == "" {
		c.completeVerb(v)
	}
	switch {
	case !d.ScopeUnknown:
		if known && d.User == "" && c.account.Scope.IsUnknown() && d.Namespace != "" {
			c.leaveOpen("whether that is the account's own namespace, which the manifests leave out (pass --namespace)")
		}
	case v.IsClusterScoped(c.request.Resource) && d.NamespaceStart == "":
		c.request.Scope = kube.ClusterScope
	case known:
		c.completeScope(v, holds)
	default:
		c.leaveOpen("the namespace")
	}
	if known && d.NameUnknown && !isForCollection(d.Verb) && d.Verb != "create" {
		if c.request.Resource.OpensSecrets() && !(widening{holds: holds}).handlesAll(c.request) {
			c.leaveOpen("the name (without it, the rule would cover all such objects)")
		}
		c.assume("the rule is for any name, because the log does not show the name")
	}
	return c
}

func (g *diagnosis) completeAccount(c *completion) bool {
	d := c.denial
	if d.User != "" {
		if c.account = rbac.ParseUser(d.User).Key; g.isWithoutNamespace(c.account) {
			c.account.Scope = kube.UnknownScope
		}
		return true
	}
	if d.PodUser != "" {
		c.account = rbac.ParseUser(d.PodUser).Key
		return true
	}
	accounts, why := g.accountsInUse(), "is the only one in use"
	if w := d.Wording; w != nil && w.Profile != "" {
		running := slices.DeleteFunc(slices.Clone(accounts), func(account rbac.Key) bool {
			return !slices.ContainsFunc(g.view.ProfilesOf(account), func(p *catalog.Component) bool { return p.Name == w.Profile })
		})
		if len(running) > 0 {
			accounts, why = running, "is the only one that runs "+w.Program
		}
	}
	switch {
	case len(accounts) == 0:
		c.leaveOpen("the account")
	case len(accounts) > 1:
		c.leaveOpen("the account, which may be %s", alternatives(accounts))
	case g.namesOtherUser(d.File, accounts[0]):
		c.leaveOpen("the account (the log's other denials are not for %s)", accounts[0])
	default:
		c.account = accounts[0]
		c.assume("the log names no account, and this one %s", why)
		return true
	}
	return false
}

// accountsInUse returns the accounts that can have written a log: those of pods with a
// token, and those that a binding names and whose pods may not be in the input.
func (g *diagnosis) accountsInUse() []rbac.Key {
	if g.inUse != nil {
		return g.inUse
	}
	v := g.view.Unpatched
	g.inUse = []rbac.Key{}
	seen := map[rbac.Key]bool{}
	add := func(account rbac.Key) {
		if !seen[account] {
			seen[account], g.inUse = true, append(g.inUse, account)
		}
	}
	for _, w := range v.Install.Workloads {
		if v.Install.HasToken(w) {
			add(w.Account)
		}
	}
	// An account without a binding cannot gain, and its pod most likely is meant to have the others' roles.
	if len(g.inUse) == 1 && v.StreamBindings(g.inUse[0]) == nil {
		return g.inUse
	}
	for _, h := range v.Holders {
		if a := h.Account; !h.IsRole() && (v.Install.Refers(a.Name) || v.Install.WorkloadsOf(a) == nil && (v.Install.Exists(a) || v.Install.Workloads == nil)) {
			add(a)
		}
	}
	return g.inUse
}

// namesOtherUser reports whether a log has denials of anyone but an account.
func (g *diagnosis) namesOtherUser(file string, account rbac.Key) bool {
	if g.users == nil {
		g.users = map[string][]string{}
		for _, log := range g.view.Logs {
			for _, d := range log.Denials {
				// Of two users, one is another.
				if users := g.users[log.Name]; d.User != "" && len(users) < 2 && !slices.Contains(users, d.User) {
					g.users[log.Name] = append(users, d.User)
				}
			}
		}
	}
	return slices.ContainsFunc(g.users[file], func(user string) bool {
		s := rbac.ParseUser(user)
		return s.Kind != rbac.ServiceAccountKind || s.Name != account.Name || !account.Scope.MayBe(s.Scope.Name())
	})
}

// completeGroup looks for the resource among the built-in ones, the CRDs and the account's rules.
func (c *completion) completeGroup(v *view.View, holds rbac.Holds) {
	name := c.request.Resource.Parent().Name
	var groups []string
	for _, r := range catalog.BuiltInNamed(name) {
		if v.Cluster.Serves(r) {
			groups = append(groups, r.Group)
		}
	}
	for _, crd := range v.Install.CRDs() {
		if crd.Resource.Name == name {
			groups = append(groups, crd.Resource.Group)
		}
	}
	for _, h := range holds {
		for _, r := range h.Rules {
			if slices.Contains(r.Resources, name) {
				groups = append(groups, slices.DeleteFunc(slices.Clone(r.APIGroups), func(g string) bool { return g == rbac.All || catalog.IsBuiltInGroup(g) })...)
			}
		}
	}
	if slices.Sort(groups); len(slices.Compact(groups)) != 1 {
		c.leaveOpen("the API group")
		return
	}
	c.request.Resource.Group = groups[0]
	c.assume("the log names no API group, and only this one has %s", name)
}

// completeVerb is for an address without its method. Objects in a namespace are
// created there, so their collection in the whole cluster can only be listed.
func (c *completion) completeVerb(v *view.View) {
	r := c.request.Resource
	known := catalog.IsBuiltInGroup(r.Group) || v.Install.HasCRD(r)
	switch {
	case c.request.Name != "":
		c.leaveOpen("the verb")
	case known && c.request.Scope.IsCluster() && !v.IsClusterScoped(r):
		c.request.Verb = "list"
	default:
		c.leaveOpen("the verb, which may be list or create")
	}
}

// completeScope takes the one scope in which the account does much the same, or else
// the one in which it does anything at all.
func (c *completion) completeScope(v *view.View, holds rbac.Holds) {
	d := c.denial
	if d.Wording != nil && d.Wording.Scope == evidence.OwnNamespace {
		c.request.Scope = c.account.Scope
		return
	}
	var alike, all []kube.Scope
	for _, h := range holds {
		if !h.Direct || h.Role != nil && h.Role.Origin == rbac.BuiltIn && !h.Role.Scope.IsCluster() {
			continue
		}
		if local, everywhere := heldLike(rbac.Holds{h}, c.request.In(h.Scope)); (local || everywhere) && !slices.Contains(alike, h.Scope) {
			alike = append(alike, h.Scope)
		}
		if !slices.Contains(all, h.Scope) {
			all = append(all, h.Scope)
		}
	}
	scopes, why := alike, "has a similar rule"
	if scopes == nil {
		scopes, why = all, "has roles"
		if isForCollection(c.request.Verb) && c.request.IsRead() && !d.Namespaced && !isOftenLocal(c.request.Resource) && v.WorksAcrossNamespaces(holds) {
			scopes, why = []kube.Scope{kube.ClusterScope}, "works"
		} else if slices.Contains(all, kube.ClusterScope) {
			scopes = nil
		}
	}
	// Secrets are never opened in all namespaces on a guess.
	if len(scopes) != 1 || scopes[0].IsCluster() && c.request.Resource.OpensSecrets() ||
		!scopes[0].IsCluster() && !strings.HasPrefix(scopes[0].Name(), d.NamespaceStart) {
		c.leaveOpen("the namespace")
		return
	}
	c.request.Scope = scopes[0]
	c.assume("the log does not say where, and the account %s %s", why, scopes[0].Where())
}

// isOftenLocal reports whether even a cluster-wide program often lists a resource only
// in its own namespace, for its settings or its peers.
func isOftenLocal(r kube.Resource) bool { return configKinds[r] != "" || r == kube.Leases }

// alternatives names the first few accounts.
func alternatives(accounts []rbac.Key) string {
	const shown = 4
	var names []string
	for _, account := range accounts[:min(len(accounts), shown)] {
		names = append(names, account.String())
	}
	if len(accounts) > shown {
		names = append(names, "another")
	}
	return strings.Join(names, " or ")
}
