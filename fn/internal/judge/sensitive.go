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

// Risk says why a permission is sensitive for any account, or returns "".
func Risk(p rbac.Permission) string {
	if hasWildcard(p) {
		return "its wildcard (*) can include Secrets and other sensitive access"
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
		return "the verb " + p.Verb + " can let the account get any other permission"
	case !p.IsRead() && (p.Resource.Group == rbac.Group || p.Resource.Group == rbac.OpenShiftGroup && strings.Contains(p.Resource.Name, "role")):
		return "changing " + p.Resource.Name + " lets the account grant or remove permissions"
	case p.Resource == rbac.Signers && (p.Name == "" || strings.HasPrefix(p.Name, "kubernetes.io/kube-apiserver-client")):
		return "approving or signing client certificates lets the account act as any user"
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
		return "it gives access in the whole cluster, and the manifests have no other cluster-wide RBAC"
	case !a.Install.Touches(p.Scope):
		return "it gives access " + p.Scope.Where() + ", where the manifests create nothing"
	case trusted:
		return ""
	case !harmless(p, n.Account) || a.isUnfamiliar(p):
		return lesserRisk(p) + ", and the rule is based on " + n.Origin.Source() + ", which the workload or its author controls"
	case a.widensProfileScope(n.Account, p):
		return "it is based on " + n.Origin.Source() + ", and would make the program's profile add its rules in more namespaces"
	}
	return ""
}

// isUnfamiliar reports whether p is in a custom API group that the manifests
// never gave the holder anything of. Such a resource can contain anything.
func (a *account) isUnfamiliar(p rbac.Permission) bool {
	if p.URL != "" || catalog.IsBuiltInGroup(p.Resource.Group) || a.Install.HasCRD(p.Resource) {
		return false
	}
	return !slices.ContainsFunc(a.holds, func(hold rbac.Hold) bool {
		return slices.ContainsFunc(hold.Rules, func(r rbac.Rule) bool { return slices.Contains(r.APIGroups, p.Resource.Group) })
	})
}

// widensProfileScope reports whether a profile uses p to decide where its
// program works.
func (a *account) widensProfileScope(account rbac.Key, p rbac.Permission) bool {
	return (p.Verb == "list" || p.Verb == "watch") && slices.ContainsFunc(a.ProfilesOf(account), func(c *catalog.Component) bool {
		return c.TakesScopeFrom(p.Resource)
	})
}

var (
	workloadResources = []string{"pods", "bindings", "podtemplates", "replicationcontrollers", "deployments", "replicasets", "statefulsets", "daemonsets", "jobs", "cronjobs"}
	// clusterSettings decide where pods run, and what the API server serves and lets in.
	clusterSettings = []string{"nodes", "namespaces", "customresourcedefinitions", "apiservices"}
)

// riskOf says how p can lead to more permissions, whoever asks for it. It returns
// "" if it cannot.
func riskOf(p rbac.Permission) string {
	r, parent := p.Resource, p.Resource.Parent().Name
	switch {
	case parent == "secrets" && p.IsRead():
		return "reading Secrets reveals the passwords and tokens in them"
	case parent == "secrets":
		return "write access to Secrets lets the account add, replace or remove passwords and tokens"
	case r.Subresource() == "token":
		return "creating tokens lets the account act as another ServiceAccount"
	case r.RunsCode():
		return r.Name + " lets the account run commands or open connections inside pods or nodes"
	case p.Verb == "use":
		return "using a security policy can let pods run with more privileges"
	case r == rbac.Signers, parent == "certificatesigningrequests" && !p.IsRead():
		return "requesting, approving or signing certificates can let the account act as another user"
	case p.IsRead():
		return ""
	case slices.Contains(workloadResources, parent):
		return workloadRisk(p)
	case slices.Contains(clusterSettings, parent) || r.Group == "admissionregistration.k8s.io":
		return "changing " + parent + " affects other workloads in the cluster"
	}
	return ""
}

// workloadRisk is the risk of a write to one of workloadResources.
func workloadRisk(p rbac.Permission) string {
	name := p.Resource.Name
	switch {
	case strings.HasPrefix(p.Verb, "delete"):
		return "deleting " + name + " lets the account stop other workloads"
	case p.Resource.Subresource() != "" || name == "bindings":
		return "write access to " + name + " lets the account stop or disturb other workloads"
	case p.Scope.IsCluster():
		return "creating or changing " + name + " lets the account run as any other account in the cluster"
	}
	return "creating or changing " + name + " lets the account run as any other account in the namespace"
}

// lesserRisk is the risk of a permission that needs consent only if its source is untrusted.
func lesserRisk(p rbac.Permission) string {
	switch {
	case p.URL != "":
		return "the URL " + p.URL + " may reveal or change the server's state"
	case p.Resource == kube.Leases && !p.IsRead():
		return "write access to leases lets the account take another program's lock"
	case !p.IsRead():
		return "it gives write access to " + p.Resource.String()
	}
	return p.Resource.String() + " may contain secrets"
}

var (
	controlPlaneLease = regexp.MustCompile(`^(kube-scheduler|(kube|cloud)-controller-manager|(kube-)?apiserver-.*)$`)
	mayContainSecrets = regexp.MustCompile(`secret|credential|token|password|key|oauth`)
	openURL           = regexp.MustCompile(`^/(metrics|healthz|livez|readyz|version|api|apis|openapi)(/[-a-z0-9./]*)?$`)
)

// harmless reports whether a workload can have p just by asking: events, its
// own Leases, and reads of what contains no secrets.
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
	return p.IsRead() && open && !mayContainSecrets.MatchString(p.Resource.String())
}
