package install

import (
	"regexp"
	"slices"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/kube"
	"github.com/rolefit/rolefit/fn/internal/manifest"
	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/rbac"
)

// releaseKinds represent manifests that a controller renders in the cluster.
var releaseKinds = map[string][]string{
	"helm.toolkit.fluxcd.io":      {"HelmRelease"},
	"helm.fluxcd.io":              {"HelmRelease"},
	"kustomize.toolkit.fluxcd.io": {"Kustomization"},
	"argoproj.io":                 {"Application", "ApplicationSet"},
	"helm.cattle.io":              {"HelmChart"},
	"fleet.cattle.io":             {"GitRepo", "Bundle", "HelmOp"},
	"helm.crossplane.io":          {"Release"},
	"kappctrl.k14s.io":            {"App"},
	"packaging.carvel.dev":        {"PackageInstall"},
	"operators.coreos.com":        {"Subscription"},
}

// nested is what an object of an unknown kind holds, at any depth.
type nested struct {
	containers, rbacObjects bool
	// accounts and roles are the names that it refers to.
	accounts, roles []string
	// selectors are those of the aggregationRules in it.
	selectors []rbac.Selector
}

var (
	roleField = regexp.MustCompile(`(?i)(^role|clusterrole|roleref)(ref|name)*s?$`)
	// labelsField holds labels, whose keys mean nothing, such as role: primary.
	labelsField = regexp.MustCompile(`(?i)(selector|labels|annotations)$`)
)

// nestedIn reads all of an object but its own kind, metadata and status.
func nestedIn(object manifest.Value) nested {
	var n nested
	for field, value := range object.Entries() {
		if field != "kind" && field != "metadata" && field != "status" {
			n.walk(field, value)
		}
	}
	return n
}

func (n *nested) walk(key string, v manifest.Value) {
	switch {
	case key == "clusterRoleSelectors" && v.IsMap():
		n.selectors = append(n.selectors, decodeSelector(v))
	case v.IsList():
		for _, item := range v.Items() {
			n.walk(key, item)
		}
	case v.IsMap() && labelsField.MatchString(key):
	case v.IsMap():
		n.containers = n.containers || strings.Contains(strings.ToLower(key), "container") && v.Get("image").Exists()
		for field, value := range v.Entries() {
			if field == "name" && (roleField.MatchString(key) || key == "serviceAccount") {
				field = key
			}
			if field != "metadata" && field != "status" {
				n.walk(field, value)
			}
		}
	case key == "kind":
		n.rbacObjects = n.rbacObjects || strings.HasSuffix(v.String(), "RoleBinding")
	case key == "serviceAccountName" || key == "serviceAccount":
		n.accounts = append(n.accounts, v.String())
	case roleField.MatchString(key):
		n.roles = append(n.roles, v.String())
	}
}

// mayHoldWorkloadOrRBAC is a cheap test that spares most objects from being parsed.
func mayHoldWorkloadOrRBAC(o *manifest.Object) bool {
	return slices.Contains(releaseKinds[o.Group()], o.Kind) ||
		!slices.Contains(dataKinds, o.Kind) && slices.ContainsFunc([]string{"ontainer", "erviceAccount", "role", "Role"}, o.Contains)
}

// addOther records an object that is no role, binding, account or built-in workload,
// and whatever it holds that rolefit cannot check.
func (in *Install) addOther(o *manifest.Object, n nested, meta *kube.Meta, origin rbac.Origin) {
	in.others = append(in.others, o)
	for _, name := range n.accounts {
		in.referred[name] = true
	}
	in.addUnreadRBAC(meta, n)
	if origin != rbac.Stream {
		return
	}
	unread := model.Unread{At: *model.PositionOf(meta), Object: &model.Object{Kind: o.Kind, Namespace: meta.Namespace, Name: meta.Name}, Accounts: n.accounts}
	switch {
	case slices.Contains(releaseKinds[o.Group()], o.Kind):
		if meta.Live {
			return // a cluster's dump also holds what was rendered from it
		}
		unread.Cause = model.Release
	case n.rbacObjects || strings.HasSuffix(o.Kind, "RoleBinding") && n.roles != nil:
		unread.Cause = model.NestedRBAC
	case n.containers || len(n.accounts) > 0:
		unread.Cause = model.NestedPods
	default:
		return
	}
	in.Unread = append(in.Unread, unread)
}

// addUnreadRBAC records the roles that an object of another kind, such as OpenShift's
// own RoleBinding or an RBACDefinition, names or selects. What it gives is not
// counted, but those roles count as shared.
func (in *Install) addUnreadRBAC(meta *kube.Meta, n nested) {
	// No real role or binding has a slash in its name.
	name := meta.Kind + "/" + meta.Namespace + "/" + meta.Name
	for _, role := range n.roles {
		for _, scope := range []kube.Scope{kube.ClusterScope, kube.UnknownScope} {
			in.unreadBindings = append(in.unreadBindings, &rbac.Binding{
				Key:      rbac.Key{Scope: scope, Name: name + "/" + role},
				Role:     rbac.Key{Scope: scope, Name: role},
				Subjects: []rbac.Subject{{Kind: rbac.GroupKind, Key: rbac.Key{Name: "the subjects of " + meta.Name}}},
				Origin:   rbac.With, NamespaceUnsure: scope.IsUnknown(), Meta: meta,
			})
		}
	}
	if n.selectors != nil {
		in.Roles = append(in.Roles, &rbac.Role{Key: rbac.Key{Name: name}, Aggregation: n.selectors, Origin: rbac.With, Meta: meta})
	}
}

// Refers reports whether an object of another kind, such as an operator's
// custom resource, names an account as the one to run as.
func (in *Install) Refers(account string) bool { return in.referred[account] }
