package fn_test

import (
	"strings"
	"testing"
)

func TestWiringFaultsNeedNoLog(t *testing.T) {
	reader := clusterRole("reader", "list pods")
	app := account("ops/app") + unknownApp
	fault := func(name, manifests, says string, ids ...string) scenario {
		return scenario{name: name, manifests: manifests, says: says, findings: ids}
	}
	run(t, []scenario{
		fault("a subject in another namespace", app+reader+clusterBinding("b", "reader", "default/app"), "namespace to ops", "wrong-subject"),
		fault("a misspelt subject", account("ops/exporter")+reader+clusterBinding("b", "reader", "ops/exproter"), "name to exporter", "wrong-subject"),
		fault("an account as a user", app+reader+strings.Replace(clusterBinding("b", "reader", "group:app"), "kind: Group", "kind: User", 1), "kind: ServiceAccount", "wrong-subject"),
		fault("a subject that may live elsewhere", narrow()+app+reader+clusterBinding("b", "reader", "monitoring/prometheus"), ""),
		fault("a subject that is nobody, beside a pod without roles", app+reader+clusterBinding("b", "reader", "default/default"), "no access to pods", "wrong-subject"),
		fault("but not out of the binding's reach", app+reader+roleBinding("shop/b", "ClusterRole/reader", "shop/web"), ""),
		fault("nor beside a custom resource, whose operator it may be", strings.NewReplacer("apps/v1", "example.com/v1", "Deployment", "Runner").Replace(app)+reader+clusterBinding("b", "reader", "default/default"), ""),
		fault("nor for a group", app+reader+clusterBinding("b", "reader", "group:people"), ""),
		fault("a roleRef that leaves a pod with no rule", app+clusterRole("manager", "list pods")+clusterBinding("b", "controller", "ops/app"), "roleRef.name to manager", "dangling-roleref"),
		fault("a rule without apiGroups", strings.Replace(narrow("get secrets"), `apiGroups: [""]`, "apigroups: ['']", 1)+unknownApp, "(for secrets) has no apiGroups", "invalid-role"),
		fault("a URL in a Role", head(rbacV1, "Role", "ops/app")+"rules: [{nonResourceURLs: [/metrics], verbs: [get]}]\n"+roleBinding("ops/app", "Role/app", "ops/app"), "ClusterRole", "invalid-role"),
		fault("all namespaces with a Role", narrow("list,watch pods")+runsWith("--all-namespaces"), "In place of --all-namespaces", "wrong-namespace"),
		fault("an empty WATCH_NAMESPACE", narrow("list,watch pods")+withEnv(unknownApp, "WATCH_NAMESPACE", ""), "WATCH_NAMESPACE", "wrong-namespace"),
		fault("but not one that is set", narrow("list,watch pods")+withEnv(unknownApp, "WATCH_NAMESPACE", "ops"), ""),
		fault("nor with a ClusterRole", wide("list,watch pods")+runsWith("--all-namespaces"), ""),
		fault("a namespace of another cluster", narrow("list pods")+runsWith("--namespace=shop", "--kubeconfig=/etc/other"), ""),
		fault("a ClusterRole for namespaces, bound in one", app+clusterRole("r", "list namespaces,secrets")+roleBinding("ops/b", "ClusterRole/r", "ops/app"), "ClusterRoleBinding", "wrong-namespace"),
		fault("another ClusterRole, bound in one", app+reader+roleBinding("ops/b", "ClusterRole/reader", "ops/app"), ""),
		fault("an account that is defined to have no roles", wide("list pods")+account("ops/web")+deployment("ops/web", "web", "x:1"), ""),
		fault("a roleRef of the wrong kind", app+reader+roleBinding("ops/b", "Role/reader", "ops/app"), "roleRef.kind to ClusterRole", "dangling-roleref"),
		fault("a roleRef without the release's prefix", app+clusterRole("prod-reader")+clusterBinding("b", "reader", "ops/app"), "roleRef.name to prod-reader", "dangling-roleref"),
		fault("a built-in Role's binding", app+roleBinding("ops/b", "Role/extension-apiserver-authentication-reader", "ops/app"), "namespace kube-system", "dangling-roleref"),
		fault("a built-in role without its prefix", app+clusterBinding("b", "auth-delegator", "ops/app"), "roleRef.name to system:auth-delegator", "dangling-roleref"),
		fault("rules in an aggregate", app+aggregator("all", "{matchLabels: {a: b}}")+rules([]string{"list pods"})+meta(clusterRole("part", "get nodes"), "labels: {a: b}"), "overwrites", "dead-rule"),
		fault("a role that may live elsewhere", app+reader+clusterBinding("b", "platform-operator", "ops/app"), ""),
		fault("a lock in another namespace", narrow("create "+leases)+deployment("ops/app", "app", "x:1", "--leader-election-namespace=kube-system"), "--leader-election-namespace=ops", "wrong-namespace"),
		fault("a watch of another namespace", narrow("list pods")+deployment("ops/app", "app", "x:1", "--namespace", "shop"), "--namespace=ops", "wrong-namespace"),
		fault("a pod that runs as default", wide("list pods")+deployment("ops/web", "", "x:1"), "serviceAccountName: app", "unused-account"),
		fault("an account that a custom resource uses", wide("list pods")+deployment("ops/web", "", "x:1")+head("example.com/v1", "Task", "ops/t")+"spec: {serviceAccountName: app}\n", "", "unread-object"),
		fault("a hook ahead of its RBAC", wide("list pods")+hook(unknownApp, "pre-install", 0), "ServiceAccount app does not exist", "hook-order"),
		fault("a hook of a lower weight", hook(reader, "pre-install", 0)+hook(clusterBinding("b", "reader", "ops/app"), "pre-install", 1)+hook(unknownApp, "pre-install", 0), "ClusterRoleBinding b", "hook-order"),
		fault("a hook after the install", wide("list pods")+hook(unknownApp, "post-install", 0), ""),
		fault("no token", wide("list pods")+unknownApp+"      automountServiceAccountToken: false\n", "automountServiceAccountToken", "no-token"),
		fault("a projected token", wide("list pods")+unknownApp+"      automountServiceAccountToken: false\n      volumes: [{name: t, projected: {sources: [{serviceAccountToken: {path: token}}]}}]\n", ""),
	})
}

func TestAWiringFaultComesBeforeAGrant(t *testing.T) {
	misbound := clusterRole("reader", "list,watch pods") + clusterBinding("b", "reader", "default/app")
	run(t, []scenario{
		refused("a denial", narrow()+misbound, "list pods", "").finds("default/app", "wrong-subject"),
		refused("but not an unrelated one", narrow()+misbound, "list nodes", "", "list,watch nodes @cluster > companion").finds("", "wrong-subject"),
		refused("a subject that is nothing like the account", narrow()+clusterRole("r", "list pods")+clusterBinding("b", "r", "ops/ops"), "list pods", "").finds("ClusterRoleBinding b", "wrong-subject"),
		refused("nor an administrator's", narrow()+clusterBinding("ci", "cluster-admin", "ops/ci"), "list pods", "ops", "list,watch pods @ops > app"),
		{name: "a mistaken subject gains nothing", manifests: account("ops/app") + unknownApp + clusterRole("r", "list ingresses.extensions") + clusterBinding("b", "r", "default/app"), findings: []string{"wrong-subject"}},
		refused("but not another install's", narrow()+clusterRole("r", "list pods")+clusterBinding("b", "r", "monitoring/prometheus"), "list pods", "", "list,watch pods @cluster > companion"),
		{name: "a hook after its RBAC is gone", manifests: wide("list pods") + hook(unknownApp, "post-delete", 0), log: denied("ops/app", "list pods", ""), findings: []string{"hook-order"}, says: "post-delete hook"},
		{name: "a profile", manifests: narrow("get,create,update "+leases) + widget("1.1.0", "--lock=a", "--lock-in=kube-system"), consent: true, findings: []string{"wrong-namespace"}, says: "--lock-in=ops"},
	})
}

func TestDeadRules(t *testing.T) {
	dead, gears := []string{"dead-rule"}, definition("Gear", "example.com")
	consenting := func(name, manifests string, grants ...string) scenario {
		return scenario{name: name, manifests: manifests + unknownApp, consent: true, grants: grants}
	}
	run(t, []scenario{
		{name: "without consent or a denial", manifests: wide("get deployment.apps") + unknownApp, findings: dead},
		consenting("a singular", wide("get deployment.apps"), "get deployments.apps @cluster > app"),
		consenting("a wildcard is spelt out", narrow("* service"), "get,list,watch,create,update,patch,delete services @ops > app"),
		consenting("a version in the group", narrow("get jobs.batch/v1"), "get jobs.batch @ops > app"),
		consenting("a lock created by name", narrow("get,create "+leases+" leader"), "create "+leases+" @ops > app"),
		consenting("something like it is held", wide("get deployment.apps", "list deployments.apps")),
		consenting("one typo in a working list", narrow("get pods,secret")).finds(`"secret"`, dead...),
		consenting("a real group, but the wrong one", narrow("get deployments")).finds(`"apps"`, dead...),
		consenting("server-side apply may create by name", narrow("create configmaps settings")).finds("without resourceNames", dead...),
		{name: "and often stands idle among other verbs", manifests: narrow("get,create configmaps settings") + unknownApp, consent: true, notes: dead},
		consenting("a cluster-scoped resource in a Role", narrow("get nodes")).finds("ClusterRole", dead...),
		consenting("a Role reaches its own Namespace", narrow("get namespaces")),
		consenting("a Role may use a policy", narrow("use podsecuritypolicies.policy p")),
		refused("a denial confirms the wrong group", narrow("get,patch deployments"), "get deployments.apps web", "ops", "get,patch deployments.apps @ops > app"),
		refused("a denial confirms the Role", narrow("get,list nodes"), "list nodes", "", "get,list nodes @cluster > companion"),
		refused("a denial shows a custom plural", wide("get,list widget.example.com"), "list widgets.example.com", "", "get,list widgets.example.com @cluster > app"),
		refused("a resource that extensions never had", narrow("get,patch cronjobs.extensions"), "get cronjobs.batch a", "ops", "get,patch cronjobs.batch @ops > app"),
		consenting("a short name", narrow("get pvc")).finds("write persistentvolumeclaims", dead...),
		consenting("a subresource in the plural", narrow("get pods/logs")).finds("write pods/log;", dead...),
		{name: "is a note if the program has a profile", manifests: narrow("get pods/logs") + widget("1.0.0"), notes: dead},
		{name: "so is a resource that only later releases use", manifests: narrow("list endpointslices") + widget("1.0.0"), notes: dead},
		{name: "but not one that the profile is silent about", manifests: narrow("list storageclasses.storage.k8s.io") + widget("1.0.0"), findings: dead},
		consenting("a subresource that only the kubelet asks about", wide("get nodes/stats,nodes/log,nodes/metrics")),
		consenting("a group without its domain", narrow("get leases.coordination")).finds("coordination.k8s.io", dead...),
		consenting("a command for a verb", narrow("get,logs,exec pods")).finds("create on pods/exec", "dead-rule", "dead-rule"),
		consenting("a method for a verb", narrow("get,post services")).finds("give create on services", dead...),
		consenting("a verb in capitals", narrow("GET services")).finds("give get on services", dead...),
		consenting("beside the right one", narrow("post,create,put,patch services")),
		consenting("an authorizer's own verb", narrow("approve services", "read things.example.com")),
		consenting("a CRD's kind", narrow("get Gear.example.com")+gears).finds("write gears", dead...),
		consenting("a CRD's short name", narrow("get gea.example.com")+gears).finds("write gears", dead...),
		consenting("an optional kind of its group", narrow("get cogs.example.com")+gears),
		consenting("capitals without a CRD", narrow("get GearBoxs.example.com")).finds("probably gearboxes", dead...),
		consenting("a version in a custom group", narrow("get gears.example.com/v1")).finds(`"example.com"`, dead...),
		consenting("a built-in resource in the install's own group", narrow("get deployments.example.com")+gears).finds(`"apps"`, dead...),
		consenting("but another group may have one of that name", narrow("get deployments.example.org")+gears),
		consenting("a CRD under a parent group", narrow("get cogs.example.com")+definition("Cog", "parts.example.com")).finds(`"parts.example.com"`, dead...),
		consenting("but not under an unrelated one", narrow("get gears.acme.io")+gears),
		refused("a denial confirms a short name, and not a mistaken verb", narrow("get,post,delete pvc"), "delete persistentvolumeclaims a", "ops", "get,delete persistentvolumeclaims @ops > app"),
		refused("a denial confirms a verb", narrow("get,logs pods"), "get pods/log a", "ops", "get pods/log @ops > app"),
		refused("one misspelling is fixed in every rule", wide("list Gear.example.com", "update Gear/status.example.com", "get Cog.example.com"), "list gears.example.com", "",
			"list gears.example.com @cluster > app", "update gears/status.example.com @cluster > app").finds(`"Cog"`, dead...),
		refused("and one wrong group", narrow("get deployments,statefulsets,jobs"), "get deployments.apps a", "ops", "get deployments.apps @ops > app", "get statefulsets.apps @ops > app").finds(`"batch"`, dead...),
		{
			name: "consent to one is no consent to the others", manifests: narrow("get,patch configmaps,secrets.v1") + unknownApp, log: denied("ops/app", "get configmaps a", "ops"),
			config: "consent: [{id: dead-rule/configmaps, reason: a test}]\n", grants: []string{"get,patch configmaps @ops > app", "get,patch secrets @ops > held"}, findings: []string{"held-back"},
		},
		refused("no rule is added to a role that is refused", strings.Replace(narrow("get secrets"), `apiGroups: [""]`, "apiGroups: []", 1), "get secrets a", "ops").finds("", "invalid-role"),
		refused("one refused create makes the others by name warnings", narrow("get,create configmaps a", "get,create services b"), "create configmaps", "ops",
			"create configmaps @ops > app").finds("create services has no name yet", dead...),
		refused("a star for a name", narrow("get configmaps *"), "get configmaps settings", "ops", "get configmaps @ops > app"),
	})
}
