package judge

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/catalog"
	"github.com/rolefit/rolefit/fn/internal/kube"
	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/rbac"
)

const legacySigner = "kubernetes.io/legacy-unknown"

// Risk says why a permission is sensitive whoever holds it, or returns "".
func Risk(p rbac.Permission) string {
	if hasWildcard(p) {
		return "it holds a wildcard"
	}
	return cmp.Or(reserved(p), riskOf(p))
}

func hasWildcard(p rbac.Permission) bool {
	return strings.Contains(p.Verb+p.Resource.String()+p.Name+p.URL, rbac.All)
}

// reserved says why only the config's grants can give p, or returns "".
func reserved(p rbac.Permission) string {
	switch {
	case p.Verb == "escalate" || p.Verb == "bind" || strings.HasPrefix(p.Verb, "impersonate"):
		return p.Verb + " lets an account get any other permission"
	case !p.IsRead() && (p.Resource.Group == rbac.Group || p.Resource.Group == rbac.OpenShiftGroup && strings.Contains(p.Resource.Name, "role")):
		return "writing RBAC lets an account hand out permissions"
	case p.Resource == rbac.Signers && (p.Name == "" || strings.HasPrefix(p.Name, "kubernetes.io/kube-apiserver-client")):
		return "a client certificate lets an account become any user"
	}
	return ""
}

// sensitive says why p needs the operator's consent, or returns "".
func (a *account) sensitive(n model.Need, p rbac.Permission) string {
	trusted := n.Trust > model.Untrusted
	// Up to 1.17 a role that could approve needed nothing more for this signer.
	heldBefore := trusted && p.Resource == rbac.Signers && p.Name == legacySigner && p.Verb == "approve" && a.holds.Has(rbac.Approval, "update", "patch")
	switch risk := riskOf(p); {
	case risk != "" && !heldBefore:
		return risk
	case p.Scope.IsCluster() && !a.Install.Touches(p.Scope):
		return "the manifests hold no cluster-wide RBAC, so whoever installs them may not be allowed to grant it"
	case !a.Install.Touches(p.Scope):
		return "the manifests create nothing " + p.Scope.Where() + ", so whoever installs them may not be allowed to grant it"
	case trusted:
		return ""
	case !harmless(p, n.Account) || a.isUnfamiliar(p):
		return "it is based on " + n.Origin.Source() + ", which the workload or its author controls"
	case a.widensProfileScope(n.Account, p):
		return "it is based on " + n.Origin.Source() + ", and would widen the scope of what the program's profile grants"
	}
	return ""
}

// isUnfamiliar reports whether p is in a custom API group that the manifests
// never gave the holder anything of. Nothing tells what such a resource holds.
func (a *account) isUnfamiliar(p rbac.Permission) bool {
	if p.URL != "" || catalog.IsBuiltInGroup(p.Resource.Group) || a.Install.HasCRD(p.Resource) {
		return false
	}
	return !slices.ContainsFunc(a.holds, func(hold rbac.Hold) bool {
		return slices.ContainsFunc(hold.Rules, func(r rbac.Rule) bool { return slices.Contains(r.APIGroups, p.Resource.Group) })
	})
}

// widensProfileScope reports whether a profile takes p for the sign of where its
// program works.
func (a *account) widensProfileScope(account rbac.Key, p rbac.Permission) bool {
	return (p.Verb == "list" || p.Verb == "watch") && slices.ContainsFunc(a.ProfilesOf(account), func(c *catalog.Component) bool {
		return c.TakesScopeFrom(p.Resource)
	})
}

var (
	podMakers = []string{"pods", "bindings", "podtemplates", "replicationcontrollers", "deployments", "replicasets", "statefulsets", "daemonsets", "jobs", "cronjobs"}
	// clusterSettings decide where pods run, and what the API server serves and lets in.
	clusterSettings = []string{"nodes", "namespaces", "customresourcedefinitions", "apiservices"}
)

// riskOf says how p can lead to more permissions, whoever asks for it. It returns
// "" if it cannot.
func riskOf(p rbac.Permission) string {
	r, parent := p.Resource, p.Resource.Parent().Name
	switch {
	case parent == "secrets":
		return "access to Secrets gives the credentials in them"
	case r.Subresource() == "token":
		return "a token lets an account act as another"
	case r.RunsCode():
		return "it reaches into running pods or nodes"
	case p.Verb == "use":
		return "using a security policy can let pods run with more privileges"
	case r == rbac.Signers, parent == "certificatesigningrequests" && !p.IsRead():
		return "a certificate can let an account act as another"
	case p.IsRead():
		return ""
	case slices.Contains(podMakers, parent):
		return "changing workloads lets an account run code as another"
	case slices.Contains(clusterSettings, parent) || r.Group == "admissionregistration.k8s.io":
		return "changing " + parent + " affects other workloads in the cluster"
	}
	return ""
}

var (
	controlPlaneLease = regexp.MustCompile(`^(kube-scheduler|(kube|cloud)-controller-manager|(kube-)?apiserver-.*)$`)
	mayHoldSecrets    = regexp.MustCompile(`secret|credential|token|password|key|oauth`)
	openURL           = regexp.MustCompile(`^/(metrics|healthz|livez|readyz|version|api|apis|openapi)(/[-a-z0-9./]*)?$`)
)

// harmless reports whether a workload can have p just by asking: events, its
// own Leases, and reads of what holds no secrets.
func harmless(p rbac.Permission, account rbac.Key) bool {
	switch {
	case p.URL != "":
		return p.Verb == "get" && openURL.MatchString(p.URL)
	case p.Resource.IsEvents():
		return p.IsRead() || p.Verb == "create" || p.Verb == "patch" || p.Verb == "update"
	case p.Resource == kube.Leases && p.Scope == account.Scope && !p.IsRead():
		// The control plane keeps its Leases in kube-system, and the nodes theirs in a namespace of their own.
		othersLock := p.Scope.MayBe("kube-system") && (p.Name == "" || controlPlaneLease.MatchString(p.Name)) || p.Scope == kube.NodeLeases
		return p.Verb == "create" || !othersLock && (p.Verb == "update" || p.Verb == "patch")
	}
	open := slices.Contains([]string{"", "status", "scale", "metrics"}, p.Resource.Subresource())
	return p.IsRead() && open && !mayHoldSecrets.MatchString(p.Resource.String())
}
