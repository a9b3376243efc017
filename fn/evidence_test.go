package fn_test

import (
	"strings"
	"testing"
)

// refused is a scenario in which ops/app was refused one request, with consent.
func refused(name, manifests, request, namespace string, grants ...string) scenario {
	return scenario{name: name, manifests: manifests + unknownApp, log: denied("ops/app", request, namespace), consent: true, grants: grants}
}

func (s scenario) finds(says string, ids ...string) scenario {
	s.says, s.findings = says, ids
	return s
}

func (s scenario) logs(line string) scenario {
	s.log = line
	return s
}

const leases = "leases.coordination.k8s.io"

func TestFamiliesNamesAndScopes(t *testing.T) {
	operator := wide("list,watch pods")
	run(t, []scenario{
		refused("list brings watch", wide(), "list nodes", "", "list,watch nodes @cluster > app"),
		refused("an event's create brings patch", narrow(), "create events", "ops", "create,patch events @ops > app"),
		refused("a lock", narrow(), "get "+leases+" leader", "ops", "create "+leases+" @ops > app", "get,update "+leases+" leader @ops > app"),
		refused("a lock stays in its namespace", operator, "get "+leases+" leader", "kube-system", "create "+leases+" @kube-system > companion", "get,update "+leases+" leader @kube-system > companion"),
		refused("a ConfigMap is no lock", narrow(), "get configmaps settings", "ops", "get configmaps settings @ops > app"),
		refused("unless the log says so", narrow(), "get configmaps", "ops", "create configmaps @ops > app", "get,update configmaps leader @ops > app").
			logs("error retrieving resource lock ops/leader: " + denied("ops/app", "get configmaps leader", "ops")),
		refused("the authentication ConfigMap", narrow("get configmaps"), "get configmaps extension-apiserver-authentication", "kube-system",
			"get,list,watch configmaps extension-apiserver-authentication @kube-system > companion"),
		refused("a family has no name", narrow(), "patch workflowtaskresults.argoproj.io app", "ops", "create,patch workflowtaskresults.argoproj.io @ops > app"),
		refused("a URL", wide(), "get x", "", "get /metrics @cluster > app").logs(`forbidden: User "system:serviceaccount:ops:app" cannot get path "/metrics"`),

		refused("a pod's name changes", narrow(), "get pods web-0", "ops", "get pods @ops > app"),
		refused("a node's name changes", wide(), "get nodes worker", "", "get nodes @cluster > app"),
		refused("a generated name changes", narrow(), "get secrets token-x2k4q", "ops", "get secrets @ops > app"),
		refused("an extra's value changes", wide(), "impersonate userextras/ip.authentication.k8s.io 192.0.2.1", "", "impersonate userextras/ip.authentication.k8s.io @cluster > held").finds("", "held-back"),
		refused("a word is not generated", narrow(), "get secrets db-pgsql", "ops", "get secrets db-pgsql @ops > app"),
		refused("nor is a name in the manifests", narrow()+head("v1", "ConfigMap", "ops/web-x2k4q"), "get configmaps web-x2k4q", "ops", "get configmaps web-x2k4q @ops > app"),
		refused("a node's Lease is no lock", narrow(), "get "+leases+" worker", "kube-node-lease", "get "+leases+" @kube-node-lease > companion"),
		refused("a fixed name stays", narrow("list secrets"), "update secrets tls", "ops", "update secrets tls @ops > app"),
		refused("one who handles all needs all", narrow("get,create deployments.apps"), "patch deployments.apps web", "ops", "patch deployments.apps @ops > app"),
		refused("listing another kind is no reason to write any", narrow("list widgets.example.com"), "update gadgets.example.com app", "ops", "update gadgets.example.com app @ops > app"),
		refused("a field selector stays", narrow(), "list configmaps settings", "ops", "list,watch configmaps settings @ops > app"),

		refused("at home", operator, "create configmaps", "ops", "create configmaps @ops > companion"),
		refused("a tenant of a cluster-wide program", operator, "create configmaps", "shop", "create configmaps @cluster > app"),
		refused("a tenant of a namespaced one", narrow(), "create configmaps", "shop", "create configmaps @shop > companion"),
		refused("Secrets are not widened", operator, "create secrets", "shop", "create secrets @shop > companion"),
		refused("a subresource follows its parent", wide("list widgets.example.com"), "update widgets/status.example.com w", "ops", "update widgets/status.example.com @cluster > app"),
		refused("reading is no precedent for writing", wide("list configmaps"), "create configmaps", "ops", "create configmaps @ops > companion"),
		refused("a lock's Role is outgrown", operator+narrow("list,watch configmaps"), "list configmaps", "", "list,watch configmaps @cluster > app"),
		refused("a role for people is not an unbound role", wide()+clusterRole("widget-viewer-role", "list,watch nodes"), "list nodes", "", "list,watch nodes @cluster > app"),
		refused("no informer reads a subresource", narrow(), "list pods/log", "ops", "list pods/log @ops > app"),
		refused("a denied read moves the writes too", wide("get,update deployments/scale.extensions"), "get deployments/scale.apps web", "ops", "get deployments/scale.apps @cluster > app", "update deployments/scale.apps @cluster > app"),
		refused("a denial unlocks the whole move", wide("create,update deployments.extensions", "get deployments.apps"), "update deployments.apps web", "ops", "create,update deployments.apps @cluster > app"),
	})
}

func TestDenialsThatGetNoGrant(t *testing.T) {
	pods := func(account string) string { return denied(account, "list pods", "ops") }
	run(t, []scenario{
		refused("already allowed", narrow("list pods"), "list pods", "ops").finds("older than these manifests", "already-allowed"),
		refused("another's account", narrow(), "list pods", "ops").logs(pods("ops/stranger")).finds("ops/stranger", "foreign-account"),
		refused("installed in another namespace", narrow(), "list pods", "ops").logs(pods("prod/app")).finds("runs in namespace prod", "foreign-account"),
		refused("an unbound role has it", role("ops/reader", "list,watch pods"), "list pods", "ops").finds("nothing binds it", "unbound-role"),
		refused("a label that the aggregate misses", aggregator("app", "{matchLabels: {example.com/aggregate-to-app: 'true'}}")+clusterBinding("app", "app", "ops/app")+
			meta(clusterRole("part", "list,watch pods"), "labels: {example.com/aggregate-to-ap: 'true'}"), "list pods", "").finds("aggregationRule of ClusterRole app", "unbound-role"),
		refused("bound to nothing", "", "list pods", "ops").finds("rbac.create", "unbound-account"),
		refused("a ClusterRole in a RoleBinding", clusterRole("app", "list nodes")+roleBinding("ops/app", "ClusterRole/app", "ops/app"), "list nodes", "").finds("Make it a ClusterRoleBinding", "wrong-namespace"),
		refused("a program astray in default", wide("list pods")+narrow("create configmaps"), "create configmaps", "default").finds("Point the program at namespace ops", "wrong-namespace"),
		refused("default, even if bound", role("ops/r")+roleBinding("ops/r", "Role/r", "ops/default"), "list pods", "ops").logs(pods("ops/default")).finds("serviceAccountName", "default-account", "wrong-subject"),
		refused("a person", narrow(), "list pods", "ops").logs(`pods is forbidden: User "ada" cannot list resource "pods" in API group "" at the cluster scope`).finds(`"ada"`, "human-user"),
		refused("a node", narrow(), "list pods", "ops").logs(`secrets "a" is forbidden: User "system:node:n" cannot get resource "secrets" in API group "" in the namespace "ops": no relationship found between node 'n' and this object`).finds("Node authorizer", "node-authorizer"),
		refused("a quota, without the word forbidden", narrow(), "list pods", "ops").logs("Error creating: insufficient quota to match these scopes: [{PriorityClass In [system-node-critical]}]").finds("ResourceQuota", "quota"),
		refused("not served", wide(), "list ingresses.extensions", "").finds("ingresses.networking.k8s.io", "not-served"),
		refused("a stale CRD", wide("list policies.example.com"), "list policy.example.com", "").finds("policies.example.com", "stale-crd"),
		refused("a Role for a cluster-wide request", narrow("list,watch pods"), "list pods", "").finds("WATCH_NAMESPACE", "wrong-namespace"),
		refused("and all that such a program asks next", wide()+narrow("list,watch pods"), "list pods", "").
			logs(denied("ops/app", "list services", "")+denied("ops/app", "list pods", "")).finds("WATCH_NAMESPACE", "wrong-namespace"),
		refused("Secrets never outgrow a Role", wide("list pods")+narrow("list,watch secrets"), "list secrets", "").finds("only in namespace ops", "wrong-namespace"),
		refused("a role that the cluster lacks", clusterBinding("app", "gone", "ops/app"), "list pods", "ops").
			logs(`pods is forbidden: User "system:serviceaccount:ops:app" cannot list resource "pods" in API group "" at the cluster scope: RBAC: clusterrole.rbac.authorization.k8s.io "gone" not found`).
			finds("ClusterRoleBinding app", "dangling-roleref"),
		{name: "a clean log", manifests: narrow() + unknownApp, log: "all is well\n", notes: []string{"no-denials"}},
	})
}

func TestDenialsThatNameNoUser(t *testing.T) {
	const (
		watch      = "Failed to watch *v1.Pod: unknown (get pods)"
		finalizers = `configmaps "c" is forbidden: cannot set blockOwnerDeletion if an ownerReference refers to a resource you can't set finalizers on: , <nil>`
	)
	other := func(specs ...string) string {
		return account("ops/other") + clusterRole("other", specs...) + clusterBinding("other", "other", "ops/other")
	}
	vague := func(name, manifests, line string, grants ...string) scenario {
		return scenario{name: name, manifests: manifests + unknownApp, log: line, consent: true, grants: grants}
	}
	twoOwners := wide("create configmaps", "list,watch widgets,gadgets.example.com")
	exec := vague("a bare refusal of exec", narrow("get pods/exec"), `pods "web" is forbidden: `, "create pods/exec @ops > app")
	exec.versions = []string{"1.35"}
	run(t, []scenario{
		vague("one account fits", wide("list pods")+other("list,watch pods"), watch, "watch pods @cluster > app"),
		vague("two fit", wide("list pods")+other("list pods"), watch).finds("ops/other", "ambiguous-denial"),
		vague("another line names it", wide("list pods")+other("list pods"), watch+"\n"+denied("ops/app", "watch pods", ""), "watch pods @cluster > app"),
		vague("the other may have gained it since", wide("list endpointslices.discovery.k8s.io")+other(services, "list endpointslices.discovery.k8s.io")+deployment("ops/other", "other", "acme/widget:1.2.0"),
			"unknown (get endpointslices.discovery.k8s.io)", "watch endpointslices.discovery.k8s.io @cluster > other").finds("", "ambiguous-denial"),
		vague("none fits", wide("get nodes"), watch).finds("names no user", "ambiguous-denial"),
		vague("nothing is named", wide("list pods"), "Error from server (Forbidden): unknown\nexit 1").finds("refused watch", "ambiguous-denial"),
		vague("one owner", wide("create configmaps", "list,watch pods", "list,watch widgets.example.com"), finalizers, "update widgets/finalizers.example.com @cluster > app"),
		vague("two owners", twoOwners, finalizers).finds("gadgets/finalizers", "ambiguous-denial"),
		vague("the log names the owner", twoOwners, `"controllerKind":"Gadget" `+finalizers, "update gadgets/finalizers.example.com @cluster > app"),
		vague("an owner reference", narrow("update configmaps"), `configmaps "c" is forbidden: cannot set an ownerRef on a resource you can't delete: , <nil>`, "delete configmaps @ops > app"),
		vague("a kubelet's bare 403", wide("list nodes"), `GET "https://192.0.2.1:10250/stats/summary?only_cpu=true": bad status code "403 Forbidden"`, "get nodes/stats @cluster > app"),
		vague("a kubelet that answers", wide("list nodes"), `GET https://192.0.2.1:10250/metrics 200 in 403 ms`),
		vague("a kubelet that ignores tokens", wide("get nodes,nodes/metrics"), `403 Client Error: Forbidden for url: https://192.0.2.1:10250/metrics/cadvisor`).finds("system:anonymous", "already-allowed"),
		exec,
	})
}

func TestNamesStayNames(t *testing.T) {
	const crds = "customresourcedefinitions.apiextensions.k8s.io"
	var log string
	var names []string
	for letter := 'a'; letter <= 'l'; letter++ {
		names = append(names, "tls-"+string(letter))
		log += denied("ops/app", "get secrets tls-"+string(letter), "ops")
	}
	const patchWeb = "patch deployments.apps web"
	run(t, []scenario{
		refused("however many", narrow(), "get secrets", "ops", "get secrets "+strings.Join(names, ",")+" @ops > app").logs(log),
		refused("a Secret's name with a number", narrow(), "get secrets jwt-rs256", "ops", "get secrets jwt-rs256 @ops > app"),
		refused("or with a date", narrow(), "get secrets ca-202401", "ops", "get secrets ca-202401 @ops > app"),
		refused("but not a generated one", narrow(), "get secrets token-x7k2p", "ops", "get secrets @ops > app"),
		refused("a reader of all writes one", wide("get,list,watch "+crds)+head("apiextensions.k8s.io/v1", "CustomResourceDefinition", "widgets.acme.example"),
			"update "+crds+" widgets.acme.example", "", "update "+crds+" widgets.acme.example @cluster > app"),
		refused("a value mentions a name", narrow()+head("v1", "ConfigMap", "ops/c")+"data: {target: web}\n", patchWeb, "ops", "patch deployments.apps web @ops > app"),
		refused("a comment does not", "# web\n"+narrow(), patchWeb, "ops", "patch deployments.apps @ops > app"),
		refused("nor a part of a word", narrow()+head("v1", "ConfigMap", "ops/c")+"data: {target: cobweb}\n", patchWeb, "ops", "patch deployments.apps @ops > app"),
		refused("kubectl lists once", narrow(), "list pods", "ops", "list pods @ops > app").logs("Error from server (Forbidden): " + denied("ops/app", "list pods", "ops")),
	})
}

func TestALogDoesNotChooseTheNamespace(t *testing.T) {
	unplaced := role("app") + roleBinding("app", "Role/app", "app") + deployment("app", "app", "example.com/unknown:1.0.0")
	held := []string{"held-back"}
	run(t, []scenario{
		{
			name: "the scheduler's lock", manifests: unplaced, log: denied("kube-system/app", "update "+leases+" kube-scheduler", "kube-system"),
			grants: []string{"create " + leases + " @ > app", "get " + leases + " kube-scheduler @ > app", "update " + leases + " kube-scheduler @ > held"}, findings: held,
		},
		{
			name: "a node's Lease", manifests: unplaced, log: denied("kube-node-lease/app", "update "+leases+" worker", "kube-node-lease"),
			grants: []string{"update " + leases + " @kube-node-lease > held"}, findings: held,
		},
		{name: "two namespaces", manifests: unplaced, log: denied("a/app", "list pods", "a") + denied("b/app", "list services", "b"), findings: []string{"ambiguous-denial"}},
	})
}

func TestFindingsDescribeTheFinalPolicy(t *testing.T) {
	const collector = "ops/edge-collector"
	run(t, []scenario{
		{
			name: "an error that a grant fixes is gone", manifests: wide(services) + role("ops/local", slicesAPI) + roleBinding("ops/local", "Role/local", "ops/app") + widget("1.2.0"),
			config: "grants: [{account: ops/app, clusterWide: true, reason: r, rules: [{apiGroups: [discovery.k8s.io], resources: [endpointslices], verbs: [list, watch]}]}]",
			grants: []string{slicesAPI + " @cluster > app"},
		},
		{
			name: "a warning that a grant causes is there", manifests: narrow() + unknownApp, versions: []string{"1.35"},
			config: "grants: [{account: ops/app, reason: r, rules: [{apiGroups: [''], resources: [pods/exec], verbs: [get]}]}]",
			grants: []string{"get pods/exec @ops > app"}, findings: []string{"platform-change"},
		},
		refused("merged findings keep each denial", narrow("list,watch pods,secrets"), "list pods", "").
			logs(denied("ops/app", "list pods", "")+denied("ops/app", "list secrets", "")).finds("pods, secrets", "wrong-namespace"),
		refused("another account's binding is no typo", wide("create serviceaccounts")+clusterRole("edge", "list,watch replicasets.apps")+clusterBinding("edge", "edge", collector),
			"list replicasets.apps", "", "list,watch replicasets.apps @cluster > app"),
		refused("a lock that can only be read", narrow("get "+leases), "get "+leases+" leader", "ops", "create "+leases+" @ops > app", "update "+leases+" leader @ops > app"),
		refused("impersonation is not an API", wide(), "impersonate:user-info users.authentication.k8s.io bob", "",
			"impersonate:user-info users.authentication.k8s.io bob @cluster > held").finds("under grants", "held-back"),
	})
}
