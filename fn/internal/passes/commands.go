package passes

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/rolefit/rolefit/fn/internal/kube"
	"github.com/rolefit/rolefit/fn/internal/kubectl"
	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/rbac"
	"github.com/rolefit/rolefit/fn/internal/view"
	"github.com/rolefit/rolefit/fn/internal/wiring"
	"github.com/rolefit/rolefit/fn/internal/workload"
)

const (
	kubectlRequest model.ID = "kubectl-request"
	unreadKubectl  model.ID = "unread-kubectl"
	apiPath        model.ID = "api-path"
)

// commands is the source of what a container's kubectl commands ask for.
var commands = Pass{
	Title: "What a container's commands show",
	Kinds: []model.Kind{
		{
			ID:      kubectlRequest,
			Meaning: "a [kubectl command](kubectl.md) in a container may be refused, and the input does not show the exact rule. It is `info` if the script ignores the failure",
			Fix:     "Add the rule where the command needs it, or pass the container's log with `--log`",
		},
		{
			ID:      unreadKubectl,
			Meaning: "a kubectl or oc command, or the objects that it reads, could not be checked",
			Fix:     "Pass the missing ConfigMap or CRD with `--with`. If the command is refused, pass its log with `--log`",
		},
		{
			ID:      apiPath,
			Meaning: "a command has the URL of a resource for which the account has no permission in that namespace",
			Fix:     "Add a rule with the verb of the request, or correct the namespace in the URL",
		},
	},
	Needs: func(v *view.View) []model.Need {
		api := &kubectl.API{Cluster: v.Cluster, Install: v.Install, Roles: v.Policy.Roles}
		var needs []model.Need
		for _, programs := range v.Programs {
			for _, p := range programs {
				if use := kubectl.UseOf(p.Container, api); !use.IsEmpty() && v.Install.HasToken(p.Container.Workload) {
					needs = append(needs, needsOfUse(v, p.Container, use)...)
				}
			}
		}
		return needs
	},
}

// script gathers the needs of one container's commands.
type script struct {
	*view.View
	container *workload.Container
	holder    model.Holder
	holds     rbac.Holds
	deadRules func() []wiring.DeadRule
	groups    []*requestGroup
	byKey     map[requestKey]*requestGroup
}

// A requestKey says which requests make one need. Those without a doubt are granted.
type requestKey struct {
	resource              kube.Resource
	scope                 kube.Scope
	doubt                 string
	anyNamespace, mayFail bool
}

type requestGroup struct {
	requestKey
	permissions []rbac.Permission
	commands    []string
}

func needsOfUse(v *view.View, c *workload.Container, use kubectl.Use) []model.Need {
	s := &script{View: v, container: c, holder: view.HolderOf(c.Workload), byKey: map[requestKey]*requestGroup{}}
	s.holds, s.deadRules = v.Holds(s.holder), sync.OnceValue(func() []wiring.DeadRule { return v.Unpatched.DeadRules(s.holder) })
	var needs []model.Need
	for _, call := range use.Calls {
		if s.add(call); call.Unread != "" {
			needs = append(needs, s.unread(call))
		}
	}
	for _, g := range s.groups {
		needs = append(needs, s.needOf(g))
	}
	for _, path := range use.Paths {
		if n, refused := s.needOfPath(path); refused {
			needs = append(needs, n)
		}
	}
	return needs
}

// add sorts the requests of a command into those to grant, to warn of, and to leave out.
func (s *script) add(call kubectl.Call) {
	// lacks holds, for each resource, the cases in which a request is refused.
	type refusal struct {
		resource kube.Resource
		when     kubectl.When
	}
	lacks := map[refusal]bool{}
	for _, r := range call.Requests {
		// A rule in another namespace is a fault of its own, which more verbs would hide from the judge.
		if !s.mayAllow(r) && (r.When != kubectl.Always || s.holds.Scopes(r.Permission) == nil) {
			lacks[refusal{r.Resource, r.When}] = true
		}
	}
	for _, r := range call.Requests {
		key := requestKey{resource: r.Resource, doubt: r.Doubt, anyNamespace: r.AnyNamespace && r.Doubt != "", mayFail: call.MayFail}
		refused := func(when kubectl.When) bool { return lacks[refusal{r.Resource, when}] }
		switch {
		case s.allows(r.Permission):
			// A create by name is kept, since it shows that its rule is not dead.
			if r.Verb == "create" && r.Name != "" {
				key = requestKey{resource: r.Resource}
			} else if r.Doubt != "" || call.MayFail {
				continue
			}
		case s.mayAllow(r), r.When == kubectl.Afterwards && (!refused(kubectl.Always) || r.Doubt != "" || call.MayFail):
			continue
		// An account that can only change an object may have no need to create it.
		case r.When == kubectl.IfAbsent && !refused(kubectl.IfPresent) && !s.lacksPatch(r):
			key.doubt = cmp.Or(r.Doubt, "it is needed only if the object does not exist yet")
		case r.When == kubectl.IfPresent && !refused(kubectl.IfAbsent) && !refused(kubectl.Always):
			key.doubt = cmp.Or(r.Doubt, "it is needed only if the object exists, and has changed")
		// A Role can give only its own Namespace object.
		case s.IsClusterScoped(r.Resource) && r.Scope != s.holder.Account.Scope:
			r.Scope = kube.ClusterScope
		}
		key.scope = r.Scope
		g := s.byKey[key]
		if g == nil {
			g = &requestGroup{requestKey: key}
			s.byKey[key], s.groups = g, append(s.groups, g)
		}
		if !slices.Contains(g.permissions, r.Permission) {
			g.permissions = append(g.permissions, r.Permission)
		}
		if name := call.String(); !slices.Contains(g.commands, name) && (g.commands == nil || !s.allows(r.Permission)) {
			g.commands = append(g.commands, name)
		}
	}
}

func (s *script) lacksPatch(r kubectl.Request) bool {
	r.Verb, r.AnyName = "patch", r.Name == ""
	return !s.mayAllow(r)
}

func (s *script) allows(p rbac.Permission) bool {
	_, ok := s.Allowing(s.holder, s.holds, p)
	return ok
}

// mayAllow reports whether a request is allowed for some value of what it leaves open.
func (s *script) mayAllow(r kubectl.Request) bool {
	return s.allows(r.Permission) || s.holds.Any(r.Resource, func(h rbac.Hold, rule rbac.Rule) bool {
		// A Role can give its own Namespace object, and no other without a namespace.
		anywhere := r.AnyNamespace && !s.IsClusterScoped(r.Resource) || r.AnyName && r.Resource == kube.Resource{Name: "namespaces"}
		return (h.Reaches(r.Scope) || anywhere) && (rule.HasVerb(r.Verb) || r.Alternative != "" && rule.HasVerb(r.Alternative)) &&
			(rule.ResourceNames == nil || r.AnyName || slices.Contains(rule.ResourceNames, r.Name))
	})
}

func (s *script) need(resource kube.Resource) model.Need {
	return model.Need{
		ID: model.NeedID(model.FromCommand, rbac.Permission{Resource: resource}), Origin: model.FromCommand,
		Holder: s.holder, Workload: s.container.Workload, Certainty: model.Possible,
	}
}

func (s *script) String() string {
	return fmt.Sprintf("the container %q of %s", s.container.Name, s.container.Workload)
}

func (s *script) needOf(g *requestGroup) model.Need {
	n := s.need(g.resource)
	n.Permissions, n.FixedScope = g.permissions, s.IsClusterScoped(g.resource) && !s.isConfined(g.permissions)
	n.Reason = fmt.Sprintf("%s runs %s", s, strings.Join(g.commands, " and "))
	if g.doubt == "" && !g.mayFail {
		n.Certainty = model.Predicted
		n.Reason += s.mistakeBehind(g.permissions)
		if slices.ContainsFunc(g.permissions, func(p rbac.Permission) bool {
			return p.Name == "" && p.Verb != "list" && (p.Verb != "create" || p.Resource.Subresource() != "") && !s.allows(p)
		}) {
			n.Widened = []string{"the rule is for any name, because the objects are found when the command runs"}
		}
		return n
	}
	var verbs []string
	for _, p := range g.permissions {
		if !slices.Contains(verbs, p.Verb) {
			verbs = append(verbs, p.Verb)
		}
	}
	where := g.scope.Where()
	if g.anyNamespace && !s.IsClusterScoped(g.resource) {
		where = "in any namespace"
	}
	f := &model.Finding{
		ID: kubectlRequest, Severity: s.severity(), Subject: s.container.Name + " " + where + " " + g.doubt,
		Remedy: "If the command is meant to work, add the rule where it is needed, and limit it with resourceNames if you can. Or pass the container's log with --log.",
	}
	why := g.doubt
	if g.mayFail {
		f.Severity, f.Subject, why = model.Info, f.Subject+" may fail", "the script continues if it fails"
	}
	f.Message = fmt.Sprintf("%s cannot %s %s %s: %s. The rule was not added, because %s", s.holder, strings.Join(verbs, " or "), g.resource, where, n.Reason, why)
	n.Instead = f
	return n
}

// mistakeBehind names the dead rule that was meant to give a missing permission, or returns "".
// It looks at the roles as they came, since a rule no longer counts as dead after a grant.
func (s *script) mistakeBehind(permissions []rbac.Permission) string {
	missing := s.Missing(s.holder, s.holds, permissions)
	if len(missing) == 0 {
		return ""
	}
	for _, dead := range s.deadRules() {
		if slices.ContainsFunc(dead.Meant, func(meant rbac.Permission) bool { return slices.ContainsFunc(missing, meant.Covers) }) {
			return "; " + dead.Need(s.holder).Reason
		}
	}
	return ""
}

// isConfined reports whether a ClusterRole has the permissions, and a RoleBinding keeps it to a namespace.
func (s *script) isConfined(permissions []rbac.Permission) bool {
	return slices.ContainsFunc(s.holds, func(h rbac.Hold) bool {
		return h.Role != nil && h.Role.Scope.IsCluster() && !h.Scope.IsCluster() &&
			!slices.ContainsFunc(permissions, func(p rbac.Permission) bool { return !h.Says(p) && !s.allows(p) })
	})
}

// severity is that of a request which may be refused. A role that is not in the input may allow it.
func (s *script) severity() model.Severity {
	if s.holds.Unknown() != nil {
		return model.Info
	}
	return model.Warning
}

func (s *script) unread(call kubectl.Call) model.Need {
	n := s.need(kube.Resource{Name: "unread"})
	n.Instead = &model.Finding{
		ID: unreadKubectl, Severity: model.Info, Subject: s.container.Name + " " + call.String() + " " + call.Unread,
		Message: fmt.Sprintf("%s runs %s, which was not fully checked: %s", s, call, call.Unread),
		Remedy:  "If the command is refused, pass its log with --log. If a script, a file or a type is not in the input, pass its ConfigMap or CRD with --with.",
	}
	return n
}
