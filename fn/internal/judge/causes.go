package judge

import (
	"fmt"
	"slices"

	"github.com/rolefit/rolefit/fn/internal/catalog"
	"github.com/rolefit/rolefit/fn/internal/kube"
	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/rbac"
	"github.com/rolefit/rolefit/fn/internal/wiring"
)

// cause is a finding, if one was found.
type cause struct {
	finding model.Finding
	found   bool
}

// otherCause returns the first reason why a new rule is not the fix for a need,
// whose permissions are all missing.
func (a *account) otherCause(n model.Need) (model.Finding, bool) {
	// A cause has to explain the refused request, not all that it was widened to.
	asked := n
	if n.Denial != nil && a.Missing(n.Holder, a.holds, []rbac.Permission{n.Denial.Request}) != nil {
		asked.Permissions, asked.Widened = []rbac.Permission{n.Denial.Request}, nil
	}
	for _, check := range []func(model.Need) (model.Finding, bool){
		a.brokenWiring, a.roleNotInCluster, a.staleCRD, a.notServed, a.widenedByOperator, a.wrongNamespace, a.installedForOneNamespace,
	} {
		if f, found := check(asked); found {
			return f, true
		}
	}
	for _, check := range []func(model.Need) (model.Finding, bool){a.roleNotInInput, a.givenByOperator, a.belongsInObject, a.cannotGain, a.roleWithoutNamespace} {
		if f, found := check(n); found {
			return f, true
		}
	}
	return model.Finding{}, false
}

func (a *account) brokenWiring(n model.Need) (model.Finding, bool) {
	return a.Wiring.Blocking(n.Account, n.Permissions)
}

// roleNotInCluster reports a dangling binding of the account that the server named.
// The server lists every one that applies, also those of groups, which are no clue.
func (a *account) roleNotInCluster(n model.Need) (model.Finding, bool) {
	if n.Denial == nil {
		return model.Finding{}, false
	}
	for _, role := range n.Denial.MissingRoles {
		by := ""
		f := model.Finding{
			ID: wiring.DanglingRoleRef, Severity: model.Error,
			Missing: &model.Missing{Permissions: n.Permissions, Written: true, Message: func(permissions string) string {
				return fmt.Sprintf("%s was refused %s, and is bound to %s, which the cluster does not have%s", n.Holder, permissions, role, by)
			}},
			Remedy: "Create that role, or point the binding's roleRef at the one that was meant. A Role must be in the binding's own namespace.",
		}
		for _, b := range a.holds.Unknown() {
			if b.Role.Name == role.Name && b.Role.RoleKind() == role.Kind {
				by, f.Subject = ", by "+b.String(), n.Account.String()
				return f.AboutBinding(b), true
			}
		}
		if a.StreamBindings(n.Account) == nil {
			return f, true
		}
	}
	return model.Finding{}, false
}

func (a *account) staleCRD(n model.Need) (model.Finding, bool) {
	refused := n.Permissions[0].Resource
	if n.Denial == nil || refused.Name == "" {
		return model.Finding{}, false
	}
	for _, plural := range wiring.Plurals(refused.Parent().Name)[1:] {
		held := kube.Resource{Group: refused.Group, Name: plural}
		if a.holds.Any(held, func(_ rbac.Hold, r rbac.Rule) bool { return r.Names(held) }) {
			return model.Finding{
				ID: staleCRD, Severity: model.Error, Missing: &model.Missing{Written: true},
				Message: fmt.Sprintf("%s was refused %s, in the singular, and its role has %s: the cluster's CRD is older than the program, or the program has the name wrong", n.Holder, refused, held),
				Remedy:  "Apply the CRDs of this release, which helm upgrade does not do, and remove the old one. A grant would keep the stale CRD in use.",
			}, true
		}
	}
	return model.Finding{}, false
}

func (a *account) notServed(n model.Need) (model.Finding, bool) {
	at := slices.IndexFunc(n.Permissions, func(p rbac.Permission) bool {
		// Other verbs, such as impersonate, are asked about resources that exist only for authorization.
		needsAPI := p.IsRead() || p.IsWrite() || p.Verb == "use"
		return !a.AnyVersion && needsAPI && p.URL == "" && a.Cluster.Lacks(p.Resource) && !a.Install.HasCRD(p.Resource)
	})
	if at < 0 {
		return model.Finding{}, false
	}
	resource := n.Permissions[at].Resource
	remedy := "Run a release of the program that supports this cluster, or switch off what uses that API."
	for _, other := range catalog.BuiltInNamed(resource.Name) {
		if a.Cluster.Serves(other) {
			remedy = fmt.Sprintf("Run a release of the program that calls %s, which this cluster serves.", other)
		}
	}
	return model.Finding{
		ID: notServed, Severity: model.Error,
		Missing: Lacks(n, fmt.Sprintf("; Kubernetes %s does not serve %s by default, so a grant would only turn 403 into 404", a.Cluster.Version, resource)),
		Remedy:  remedy + " If your cluster has the API switched on, put the rule under grants in the config file.",
	}, true
}

// wrongNamespace reports a rule that one of the account's Roles gives in another
// namespace. Most cluster-wide controllers keep a small Role for their lock and its
// events, so that Role is not misplaced if they are refused the same elsewhere.
func (a *account) wrongNamespace(n model.Need) (model.Finding, bool) {
	p := n.Permissions[0]
	if n.FixedScope || p.URL != "" || p.Resource.IsEvents() {
		return model.Finding{}, false
	}
	// A program that was not told its namespace usually ends up in default.
	outsideInstall := p.Scope.IsCluster() || p.Scope.Name() != "default" && a.IsTenantNamespace(n.Account, p.Scope)
	if n.Denial != nil && !n.Denial.Lock && outsideInstall && !p.Resource.OpensSecrets() && a.WorksAcrossNamespaces(a.holds) {
		return model.Finding{}, false
	}
	f, found := wiring.Elsewhere(n.Account, a.holds, n.Permissions, n.ScopeFlag)
	// A rule that an earlier round granted does not stand in the way of a wider grant.
	if found && !slices.ContainsFunc(n.Permissions, func(p rbac.Permission) bool { return a.decide(n, p).id != "" }) {
		_, found = wiring.Elsewhere(n.Account, a.Unpatched.Holds(n.Holder), n.Permissions, n.ScopeFlag)
	}
	return f, found
}

// installedForOneNamespace reports a cluster-wide request of a program that was
// installed for one namespace, as another of its denials shows. That one is answered
// with a finding, and a grant for this one would undo it.
func (a *account) installedForOneNamespace(n model.Need) (model.Finding, bool) {
	acrossNamespaces := func(n model.Need) bool { return n.Denial != nil && a.spansNamespaces(n.Denial.Request) }
	if n.FixedScope || !acrossNamespaces(n) || a.WorksAcrossNamespaces(a.holds) {
		return model.Finding{}, false
	}
	if a.narrowInstall == nil {
		a.narrowInstall = &cause{}
		for _, other := range a.needs {
			if acrossNamespaces(other) && !a.narrowInstall.found {
				a.narrowInstall.finding, a.narrowInstall.found = wiring.Elsewhere(n.Account, a.holds, []rbac.Permission{other.Denial.Request}, model.Flag{})
			}
		}
	}
	return a.narrowInstall.finding, a.narrowInstall.found
}

// roleNotInInput reports a predicted need that a role outside the input may give
// already. A denial shows that it does not, and an implied need belongs beside the
// rule that implies it.
func (a *account) roleNotInInput(n model.Need) (model.Finding, bool) {
	unknown := slices.DeleteFunc(slices.Clone(a.holds), func(h rbac.Hold) bool { return h.Role != nil })
	if !isPrediction(n) || len(unknown) == 0 {
		return model.Finding{}, false
	}
	f := model.Finding{ID: MissingRule, Severity: model.Warning}
	for _, h := range unknown {
		if slices.ContainsFunc(n.Permissions, func(p rbac.Permission) bool { return mayReach(h, p) }) {
			f.Missing = Lacks(n, fmt.Sprintf("; it may come from %s %s, which is not in the input", h.Binding.Role.RoleKind(), h.Binding.Role))
			f.Remedy = "Pass that role with --with, or add the rule to it."
			return f, true
		}
	}
	// The role may give the same in its own namespace, which would be a wrong-namespace.
	if !n.Permissions[0].Scope.IsCluster() || a.WorksAcrossNamespaces(a.holds) || !a.lacksAcrossNamespaces(n.Holder) {
		return model.Finding{}, false
	}
	b := unknown[0].Binding
	f.Missing = Lacks(n, fmt.Sprintf("; the program is set to work in all namespaces, and %s gives it %s %s, which is not in the input, only %s", b, b.Role.RoleKind(), b.Role, b.Scope.Where()))
	f.Remedy = "Tell the program to use only that namespace, or give the rule in a ClusterRole with a ClusterRoleBinding. If a binding elsewhere does, pass it with --with."
	return f, true
}

// isPrediction reports whether a need comes from what is known of the program, and
// neither from a denial nor from one of the holder's rules.
func isPrediction(n model.Need) bool {
	return n.Certainty >= model.Predicted || n.Certainty == model.Possible || n.Certainty == model.Declared
}

// lacksAcrossNamespaces reports whether a profile predicts a request in all
// namespaces that the holder cannot make.
func (a *account) lacksAcrossNamespaces(h model.Holder) bool {
	return slices.ContainsFunc(a.needs, func(n model.Need) bool {
		return n.Certainty == model.Predicted && slices.ContainsFunc(a.Missing(h, a.holds, n.Permissions), a.spansNamespaces)
	})
}

// spansNamespaces reports whether p is for a namespaced resource in all namespaces.
// Events do not count: a program in one namespace writes those of nodes in another.
func (a *account) spansNamespaces(p rbac.Permission) bool {
	return p.Scope.IsCluster() && p.URL == "" && !a.IsClusterScoped(p.Resource) && !p.Resource.IsEvents()
}

// mayReach reports whether a hold applies where p does, or could once objects
// without a namespace are installed.
func mayReach(h rbac.Hold, p rbac.Permission) bool {
	return h.Reaches(p.Scope) || !p.Scope.IsCluster() && (h.Scope.IsUnknown() || p.Scope.IsUnknown())
}

func (a *account) roleWithoutNamespace(n model.Need) (model.Finding, bool) {
	p := n.Permissions[0]
	if !isPrediction(n) || p.Scope.IsCluster() || p.Scope == n.Account.Scope || !a.Install.Scope.IsUnknown() || !a.holds.Has(p.Resource, p.Verb) {
		return model.Finding{}, false
	}
	return model.Finding{
		ID: MissingRule, Severity: model.Warning, Missing: Lacks(n, ""),
		Remedy: "A Role without a namespace may give it. Pass --namespace to say where that Role will be installed.",
	}, true
}
