package plan

import (
	"regexp"
	"slices"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/evidence"
	"github.com/rolefit/rolefit/fn/internal/kube"
	"github.com/rolefit/rolefit/fn/internal/rbac"
	"github.com/rolefit/rolefit/fn/internal/wiring"
)

// widen turns the one refused request in n into the grant that will keep
// working: its family, its scope and its name. It returns false, after saying
// why, if the rule is already written for another namespace.
func (a *analysis) widen(n *need, holds rbac.Holds, d evidence.Denial) bool {
	request := n.permissions[0]
	if request.URL != "" {
		return true
	}
	if unlocked := a.unlocked(n.holder, holds, request); unlocked != nil {
		unlocked.evidence = n.evidence
		*n = *unlocked
		return true
	}
	lock := isLock(request, d)
	if dead, ok := a.deadRuleFor(holds, request); ok && !lock {
		mended := deadRuleNeed(n.holder, dead)
		n.permissions, n.id, n.reason = dead.Meant, mended.id, mended.reason
		return true
	}
	verbs := []string{request.Verb}
	rule := a.explaining(request)
	if rule != nil {
		n.reason, n.sources = n.reason+"; "+rule.Reason, rule.Sources
	}
	// An object that the platform keeps in one namespace is not a misplaced need,
	// and a leader's events are allowed beside its lock alone.
	fixed := rule != nil && rule.Needs.Names != nil
	if f, ok := wiring.Elsewhere(n.account, holds, n.permissions, wiring.Flag{}); ok && !fixed && !isEvents(request.Resource) {
		a.report(n.finding(f))
		return false
	}
	switch {
	case lock && (request.Verb == "get" || request.Verb == "update") && request.Name != "":
		n.permissions = holds.Missing([]rbac.Permission{request.WithVerb("get"), request.WithVerb("update"), request.WithVerb("create").WithName("")})
		return true
	case rule != nil && rule.Needs.Together:
		verbs = rule.Needs.Verbs
	case request.Verb == "list", request.Verb == "watch" && d.Informer:
		verbs = []string{"list", "watch"}
	case request.Verb == "create" && isEvents(request.Resource):
		verbs = []string{"create", "patch"}
	}
	wide := request
	if !lock && !fixed {
		if !a.keepsName(n.account, holds, request) {
			wide.Name = ""
		}
		if wide.Name == "" && a.spansNamespaces(n.account, holds, request) {
			wide.Namespace = ""
		}
	}
	n.permissions = nil
	for _, verb := range verbs {
		if p := wide.WithVerb(verb); verb == request.Verb || !holds.Allows(request.WithVerb(verb)) {
			n.permissions = append(n.permissions, p)
		}
	}
	return true
}

func (a *analysis) deadRuleFor(holds rbac.Holds, request rbac.Permission) (wiring.DeadRule, bool) {
	for _, dead := range wiring.DeadRules(holds, request.Resource, a.isClusterScoped) {
		if slices.ContainsFunc(dead.Meant, func(p rbac.Permission) bool { return p.Covers(request) }) {
			return dead, true
		}
	}
	return wiring.DeadRule{}, false
}

func isEvents(r kube.Resource) bool {
	return r.Name == "events" && (r.Group == "" || r.Group == "events.k8s.io")
}

func isLock(request rbac.Permission, d evidence.Denial) bool {
	r := request.Resource
	lockable := r == wiring.Leases || r.Group == "" && (r.Name == "configmaps" || r.Name == "endpoints")
	return lockable && d.Lock || r == wiring.Leases && request.Name != "" && request.Namespace != "kube-node-lease" && !generated.MatchString(request.Name)
}

var (
	// generated matches what controllers append to a name: the five characters
	// of generateName, a hash, a UID, a timestamp, a revision or an address.
	generated = regexp.MustCompile(`-[bcdfghjklmnpqrstvwxz2456789]{5}$|-[bcdfghjkmnpqrstvwxz2456789]{8,10}(-|$)|[0-9a-f]{8}-[0-9a-f]{4}-|\d{6}|\.v\d+$|\d+-\d+-\d+-\d+`)
	// fleeting resources are named after pods, nodes or volumes.
	fleeting = []string{"pods", "nodes", "csinodes", "events", "jobs", "replicasets", "controllerrevisions", "endpointslices",
		"persistentvolumes", "persistentvolumeclaims", "volumeattachments", "certificatesigningrequests", "resourceclaims"}
	// settled resources are ones that a program knows by a fixed name.
	settled = []string{"configmaps", "secrets", "leases", "serviceaccounts", "mutatingwebhookconfigurations", "validatingwebhookconfigurations", "apiservices"}
)

// keepsName reports whether the request's name will be the same next time.
func (a *analysis) keepsName(account rbac.Key, holds rbac.Holds, request rbac.Permission) bool {
	parent := request.Resource.Parent()
	ordinary := slices.Contains(rbac.ReadVerbs, request.Verb) || slices.Contains(rbac.WriteVerbs, request.Verb)
	switch {
	case request.Name == "":
		return false
	case !ordinary:
		return true // the name is the very thing: a signer, a driver, a role, a user
	case request.Verb == "create" && request.Resource == parent:
		return false // the next one may be a POST, which has no name
	case slices.Contains(fleeting, parent.Name) || generated.MatchString(request.Name):
		return false
	case request.Verb == "list" || request.Verb == "watch":
		return true
	}
	// An account that handles all objects of a kind will come to the others too.
	handlesAll := func(verbs ...string) bool {
		return holds.Any(parent, func(h rbac.Hold, r rbac.Rule) bool {
			return h.Reaches(request.Namespace) && r.ResourceNames == nil && slices.ContainsFunc(verbs, r.HasVerb)
		})
	}
	if slices.Contains(settled, parent.Name) {
		if request.Verb == "get" {
			return !handlesAll("list", "update", "patch", "delete")
		}
		return !handlesAll("update", "patch", "delete")
	}
	if handlesAll("get", "list", "update", "patch", "delete") {
		return false
	}
	named := holds.Any(parent, func(_ rbac.Hold, r rbac.Rule) bool { return r.ResourceNames != nil })
	return named || request.Name == account.Namespace || strings.HasPrefix(request.Name, "kube-") || a.Install.Mentions(request.Name)
}

// spansNamespaces reports whether a request in one namespace is one of many.
// The scope follows the install: a program that already works across the
// cluster will make the same request in the next namespace.
func (a *analysis) spansNamespaces(account rbac.Key, holds rbac.Holds, request rbac.Permission) bool {
	parent := request.Resource.Parent()
	if request.Namespace == "" || a.isClusterScoped(parent) {
		return true
	}
	kin := rbac.WriteVerbs
	if request.Resource != parent || slices.Contains(rbac.ReadVerbs, request.Verb) {
		kin = slices.Concat(rbac.ReadVerbs, rbac.WriteVerbs)
	}
	var local, everywhere bool
	for _, resource := range twinsOf(parent) {
		for h, r := range holds.On(resource) {
			if h.Direct && r.ResourceNames == nil && slices.ContainsFunc(kin, r.HasVerb) {
				local, everywhere = local || h.Namespace == request.Namespace, everywhere || h.Namespace == ""
			}
		}
	}
	home := request.Namespace == account.Namespace || a.Install.Touches(request.Namespace) || strings.HasPrefix(request.Namespace, "kube-")
	switch {
	case parent.Name == "secrets" || runsCode(request.Resource):
		return everywhere && !home && !local
	case everywhere || home:
		return everywhere && !local
	}
	return slices.ContainsFunc(holds, func(h rbac.Hold) bool {
		return h.Direct && h.Namespace == "" && h.Role != nil && h.Role.Origin != rbac.BuiltIn && slices.ContainsFunc(h.Rules, a.listsAcrossNamespaces)
	})
}

func (a *analysis) listsAcrossNamespaces(r rbac.Rule) bool {
	return r.HasVerb("list") && r.ResourceNames == nil && slices.ContainsFunc(r.Permissions(""), func(p rbac.Permission) bool {
		return p.URL == "" && !a.isClusterScoped(p.Resource)
	})
}

// twinsOf returns the resource, and the other API for the same data.
func twinsOf(r kube.Resource) []kube.Resource {
	if isEvents(r) {
		return []kube.Resource{{Name: "events"}, {Group: "events.k8s.io", Name: "events"}}
	}
	return []kube.Resource{r}
}
