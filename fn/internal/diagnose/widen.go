package diagnose

import (
	"reflect"
	"slices"

	"github.com/rolefit/rolefit/fn/internal/catalog"
	"github.com/rolefit/rolefit/fn/internal/evidence"
	"github.com/rolefit/rolefit/fn/internal/kube"
	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/rbac"
	"github.com/rolefit/rolefit/fn/internal/view"
)

const refusedIt = "the API server refused it"

// widening turns one refused request into the grant that will keep working.
type widening struct {
	*view.View
	holder model.Holder
	holds  rbac.Holds
	denial evidence.Denial
}

// need returns the request with its family of verbs, its scope and its name.
func (w widening) need(request rbac.Permission) model.Need {
	n := model.Need{
		ID: model.NeedID(model.FromEvidence, request), Origin: model.FromEvidence, Holder: w.holder, Permissions: []rbac.Permission{request},
		Certainty: model.Observed, Reason: refusedIt, Workload: w.WorkloadOf(w.holder), Evidence: PositionOf(w.denial),
		Denial: &model.Denial{Request: request, Lock: isLock(request, w.denial)},
	}
	for _, role := range w.denial.MissingRoles {
		n.Denial.MissingRoles = append(n.Denial.MissingRoles, model.Object{Kind: role.Kind, Name: role.Name})
	}
	if request.URL != "" {
		return n
	}
	if n.Instead = w.wrongName(request); n.Instead != nil {
		return n
	}
	if rule, permissions := confirmedRule(w.View, w.holder, w.holds, request); rule != nil {
		n.ID, n.Permissions, n.Reason, n.Sources, n.FixedScope = rule.ID(), permissions, rule.Reason, rule.Sources, true
		return n
	}
	if dead, ok := w.deadRuleFor(request); ok && !n.Denial.Lock {
		meant := dead.Need(w.holder)
		n.ID, n.Permissions, n.Reason, n.FixedScope = meant.ID, meant.Permissions, meant.Reason, true
		return n
	}
	rule := w.explainingRule(request)
	if rule != nil {
		// An object that the platform keeps in one place has a fixed name and scope.
		n.Reason, n.Sources, n.FixedScope = n.Reason+"; "+rule.Reason, rule.Sources, rule.Needs.Names != nil
	}
	if lock := w.lock(request); lock != nil {
		n.Permissions, n.Widened = lock, []string{"leader election gets, creates and updates its lock"}
		return n
	}
	say := func(why string) bool {
		if why != "" {
			n.Widened = append(n.Widened, why)
		}
		return why != ""
	}
	verbs, why := w.family(request)
	if rule != nil && rule.Needs.Together {
		if verbs, why = rule.Needs.Verbs, ""; !n.FixedScope {
			request.Name = "" // the family may hold a create
		}
	}
	wide := request
	if slices.ContainsFunc(verbs, func(verb string) bool { return !w.holds.Allows(request.WithVerb(verb)) && verb != request.Verb }) {
		say(why)
	}
	if !n.Denial.Lock && !n.FixedScope {
		// What the account reads is no reason to widen a write.
		riskiest := request
		if w.denial.Command == evidence.Apply {
			riskiest.Verb = "patch"
		}
		if request.Name != "" && say(w.whyAnyName(riskiest)) {
			wide.Name = ""
		}
		if w.IsClusterScoped(request.Resource.Parent()) && wide.Name == "" || wide.Name == "" && !request.Scope.IsCluster() && say(w.whyClusterWide(riskiest)) {
			wide.Scope = kube.ClusterScope
		}
	}
	n.Permissions = nil
	for _, verb := range verbs {
		if verb == request.Verb || !w.holds.Allows(request.WithVerb(verb)) {
			p := wide.WithVerb(verb)
			if verb == "create" && w.denial.Command == evidence.Apply {
				p.Name = "" // a request to create has none
			}
			n.Permissions = append(n.Permissions, p)
		}
	}
	return n
}

// lock returns all that leader election asks for, or nil if the request is not for a named lock.
func (w widening) lock(request rbac.Permission) []rbac.Permission {
	if !isLock(request, w.denial) || request.Verb != "get" && request.Verb != "update" || request.Name == "" {
		return nil
	}
	return []rbac.Permission{request.WithVerb("get"), request.WithVerb("update"), request.WithVerb("create").WithName("")}
}

// family returns the verbs that a program uses together with the refused one.
func (w widening) family(request rbac.Permission) (verbs []string, why string) {
	switch {
	case request.Resource.Subresource() != "": // no informer reads one
	case w.denial.Command == evidence.Apply:
		return []string{"get", "create", "patch"}, "kubectl apply then creates or patches the object"
	case w.denial.Command != "":
		return []string{"get", "list", "watch"}, string(w.denial.Command) + " then lists and watches the object"
	case request.Verb == "list" && !w.denial.OneShot:
		return []string{"list", "watch"}, "a watch usually follows a list"
	case request.Verb == "watch" && w.denial.Informer:
		return []string{"list", "watch"}, "an informer lists before it watches"
	case request.Verb == "create" && request.Resource.IsEvents():
		return []string{"create", "patch"}, "a repeated event is patched"
	}
	return []string{request.Verb}, ""
}

// confirmedRule returns the platform rule that a denial confirms, and all that it
// asks for this holder. Rules that share out one trigger by verb, such as reads and
// writes, go together.
func confirmedRule(v *view.View, h model.Holder, holds rbac.Holds, denied rbac.Permission) (rule *catalog.PlatformRule, asked []rbac.Permission) {
	triggers := slices.DeleteFunc(v.Triggers(h, holds), func(t view.Trigger) bool { return t.Missing == nil })
	at := slices.IndexFunc(triggers, func(t view.Trigger) bool { return anyCovers(t.Missing, denied) })
	if at < 0 {
		return nil, nil
	}
	rule = triggers[at].Rule
	for _, t := range triggers {
		if slices.Equal(t.Rule.Trigger.Holds.Resources, rule.Trigger.Holds.Resources) && reflect.DeepEqual(t.Rule.Needs, rule.Needs) {
			asked = append(asked, t.Missing...)
		}
	}
	return rule, asked
}

func anyCovers(permissions []rbac.Permission, request rbac.Permission) bool {
	return slices.ContainsFunc(permissions, func(p rbac.Permission) bool { return p.Covers(request) })
}

// explainingRule returns the platform rule that says why a request is checked at all.
func (w widening) explainingRule(denied rbac.Permission) *catalog.PlatformRule {
	for _, rule := range w.Catalog.RulesExplaining(denied) {
		if w.AnyVersion || w.VerdictOf(rule) != catalog.None {
			return rule
		}
	}
	return nil
}

func isLock(request rbac.Permission, d evidence.Denial) bool {
	r := request.Resource
	lockable := r == kube.Leases || r.Group == "" && (r.Name == "configmaps" || r.Name == "endpoints")
	return lockable && d.Lock || r == kube.Leases && request.Name != "" && request.Scope != kube.NodeLeases && !isGenerated(request)
}
