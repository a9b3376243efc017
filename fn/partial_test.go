package fn_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/rolefit/rolefit/fn"
)

func partly(name, manifests, line string, grants ...string) scenario {
	return scenario{name: name, manifests: manifests + unknownApp, log: line, consent: true, grants: grants}
}

func TestDenialsWithoutTheirUser(t *testing.T) {
	const (
		list         = `cannot list resource "services" in API group "" in the namespace "ops"`
		patchSecrets = `cannot patch resource "secrets" in API group "" in the namespace "ops"`
		api          = "https://10.96.0.1/api"
	)
	other := account("ops/other") + role("ops/other", "get pods") + roleBinding("ops/other", "Role/other", "ops/other")
	otherPod := deployment("ops/other", "other", "example.com/other:1")
	run(t, []scenario{
		partly("the only account", narrow(), list, "list,watch services @ops > app"),
		partly("two accounts", narrow()+other+otherPod, list).finds("ops/other", "ambiguous-denial"),
		partly("an account whose pods are elsewhere", narrow()+other, list).finds("ops/other", "ambiguous-denial"),
		partly("a pod that runs as default", narrow()+deployment("ops/web", "default", "example.com/web:1"), list).finds("ops/default", "ambiguous-denial"),
		partly("a person's log", narrow(), list+"\n"+`User "ada" cannot get path "/metrics"`).finds("not for ops/app", "ambiguous-denial", "human-user"),
		partly("it is allowed", narrow("list services"), list).finds("refused by admission", "already-allowed"),
		partly("one who writes all Secrets", narrow("update secrets"), patchSecrets, "patch secrets @ops > app"),
		partly("a Secret's name is lost", narrow(), patchSecrets).finds("the name", "ambiguous-denial"),
		partly("an unknown answer to a create", narrow("list pods"), "unknown (post events)", "create,patch events @ops > app"),

		partly("an address", narrow(), "GET "+api+"/v1/namespaces/ops/configmaps/settings 403 Forbidden", "get configmaps settings @ops > app"),
		partly("no method, in all namespaces", wide(), "403 Client Error: Forbidden for url: "+api+"s/batch/v1/jobs", "list,watch jobs.batch @cluster > app"),
		partly("no method", narrow("list jobs.batch"), "403 Client Error: Forbidden for url: "+api+"s/batch/v1/namespaces/ops/jobs").finds("list or create", "ambiguous-denial"),
		partly("a stack trace", narrow("get pods"), "io.kubernetes.client.ApiException: Forbidden\n\tat io.kubernetes.client.apis.AppsV1Api.listNamespacedDeployment(AppsV1Api.java:1)",
			"list deployments.apps @ops > app"),
		partly("a watch of something", narrow("list jobs.batch", "list,watch pods"), "Failed to watch *unstructured.Unstructured: unknown").finds("not watched: jobs.batch by ops/app\n", "ambiguous-denial"),
		partly("no request", narrow(), "Operation returned an invalid status code 'Forbidden'").finds("invalid status code", "unread-refusal"),
	})
}

func TestDenialsThatAreCutShort(t *testing.T) {
	const user = `User "system:serviceaccount:ops:app" cannot `
	status, create := user+`patch resource "services/status" in API group ""`, user+`create resource "configmaps" in API group ""`
	run(t, []scenario{
		partly("a similar rule", wide("list services"), status, "patch services/status @cluster > app"),
		partly("roles in one namespace", narrow("list pods"), create, "create configmaps @ops > app"),
		partly("the start of that namespace", narrow("list pods"), create+` in the namespace "op`, "create configmaps @ops > app"),
		partly("the start of another", narrow("list pods"), create+` in the namespace "kube-`).finds("the namespace", "ambiguous-denial"),
		partly("reading everywhere does not place a write", wide("list pods"), create).finds("the namespace", "ambiguous-denial"),
		partly("two scopes", wide("update configmaps")+narrow("delete configmaps"), create).finds("the namespace", "ambiguous-denial"),
		partly("a list of a cluster-wide program", wide("list pods"), "services is forbidden: "+user+"list re", "list,watch services @cluster > app"),
		partly("but not if it was in a namespace", wide("list pods"), user+`list resource "services" in API group "" in the names`).finds("the namespace", "ambiguous-denial"),
		partly("which a method's name shows too", wide("list pods"), "ApiException: Forbidden\n\tat io.kubernetes.client.apis.CoreV1Api.listNamespacedService(CoreV1Api.java:1)").finds("the namespace", "ambiguous-denial"),
		partly("nor of ConfigMaps", wide("list pods"), "configmaps is forbidden: "+user+"list re").finds("the namespace", "ambiguous-denial"),
		partly("but not of Secrets", wide("list pods", "get secrets"), "secrets is forbidden: "+user+"list re").finds("the namespace", "ambiguous-denial"),
		partly("no namespace is possible", wide(), user+`list resource "nodes"`, "list,watch nodes @cluster > app"),
		partly("one group has it", narrow(), user+`create resource "jobs" in the namespace "ops"`, "create jobs.batch @ops > app"),
		partly("two groups have it", narrow("get jobs.example.com"), user+`create resource "jobs" in the namespace "ops"`).finds("the API group", "ambiguous-denial"),
	})
}

func TestAProgramsOwnWording(t *testing.T) {
	const (
		crds      = "[WARNING ] Not enough permissions to watch for resources: changes (creation/deletion/updates) will not be noticed"
		hazelcast = "WARNING: Kubernetes API access is forbidden! Starting standalone. To use Hazelcast Kubernetes discovery, configure the required RBAC."
		missing   = `level=warn reason="missing \"get\" permission on resource `
	)
	operator := account("ops/po") + clusterRole("po", "list pods") + clusterBinding("po", "po", "ops/po") + deployment("ops/po", "po", "quay.io/prometheus-operator/prometheus-operator:main")
	own := partly("the operator's own file", narrow(), `{"msg":"the shop may not read its orders in \"ops\""}`, "list jobs.batch @ops > app")
	own.scan = "apiVersion: rolefit/v1\nkind: Wordings\nname: scan\ntitle: Shop\nwordings:\n- text: shop may not read its orders in {namespace}\n" +
		"  rules: [{apiGroups: [batch], resources: [jobs], verbs: [list]}]\n  sources: ['https://example.com/shop']\n"
	run(t, []scenario{
		own,
		partly("a library in an unknown image", wide(), crds, "list,watch customresourcedefinitions.apiextensions.k8s.io @cluster > app"),
		partly("whose image is not known", wide()+operator, crds).finds("ops/po", "ambiguous-denial", "unknown-tag"),
		partly("the profile tells the account", wide()+operator, missing+`\"storageclasses\" (group: \"storage.k8s.io\") for all namespaces"`,
			"get storageclasses.storage.k8s.io @cluster > po").finds("", "floating-tag", "unknown-tag"),
		partly("a name is no subresource", wide(), missing+`\"namespaces/ops\" (group: \"\") for all namespaces"`, "get namespaces ops @cluster > app"),
		partly("one of several requests", narrow(), hazelcast).finds("Hazelcast logged a refusal", "ambiguous-denial", "ambiguous-denial"),
		partly("a binding for another account", clusterRole("hz", "get,list pods,endpoints")+clusterBinding("hz", "hz", "default/default"), hazelcast).finds("ClusterRoleBinding hz", "wrong-subject"),
	})
}

func TestADenialSaysWhatElseIsLikely(t *testing.T) {
	kong := wide() + deployment("ops/app", "app", "kong/kubernetes-ingress-controller:3.0.0")
	for name, log := range map[string]string{"all is well": "all is well", "HTTPRoutes": denied("ops/app", "list gatewayclasses.gateway.networking.k8s.io", "")} {
		s := scenario{manifests: kong, log: log, consent: true}
		result, err := fn.Fit([]byte(s.manifests), s.options(t))
		if err != nil {
			t.Fatal(err)
		}
		warned := slices.ContainsFunc(result.Findings, func(f fn.Finding) bool {
			return f.ID == "unknown-setting" && f.Severity == "warning" && strings.Contains(f.Message, "HTTPRoutes")
		})
		if warned != (name == "HTTPRoutes") {
			t.Errorf("with the log %q: warned is %v", log, warned)
		}
	}
}

func TestAWiringFaultNamesTheRequest(t *testing.T) {
	reader := clusterRole("reader", "list,watch secrets")
	run(t, []scenario{
		refused("a subject in another namespace", account("ops/app")+reader+clusterBinding("reader", "reader", "monitoring/app"), "list secrets", "ops").finds("it needs list secrets", "wrong-subject"),
		refused("one namespace takes no ClusterRoleBinding", narrow()+reader, "list secrets", "ops").finds("with a RoleBinding", "unbound-role"),
	})
}

func TestAnObjectUnderALongerName(t *testing.T) {
	allowed, object := narrow("get configmaps shop-settings"), head("v1", "ConfigMap", "ops/shop-settings")
	told := scenario{
		name: "the program knows the longer name", manifests: allowed + object + deployment("ops/app", "app", "example.com/app:1", "--config=shop-settings"),
		log: denied("ops/app", "get configmaps settings", "ops"), grants: []string{"get configmaps settings @ops > app"},
	}
	run(t, []scenario{
		refused("the default name", allowed+object, "get configmaps settings", "ops").finds("the name shop-settings", "wrong-name"),
		refused("both exist", allowed+object+head("v1", "ConfigMap", "ops/settings"), "get configmaps settings", "ops", "get configmaps settings @ops > app"),
		refused("neither exists", allowed, "get configmaps settings", "ops", "get configmaps settings @ops > app"),
		refused("another name", allowed+object, "get configmaps flags", "ops", "get configmaps flags @ops > app"),
		told,
	})
}

func TestACustomResourceKeepsItsName(t *testing.T) {
	lister := wide("list,watch widgets.example.com")
	run(t, []scenario{
		refused("the manifests have it", lister+head("example.com/v1", "Setting", "ops/main"), "get settings.example.com main", "ops", "get settings.example.com main @ops > companion"),
		refused("they do not mention it", lister, "get settings.example.com other", "ops", "get settings.example.com @cluster > app"),
	})
}

func TestARefusedGetStandsForItsCommand(t *testing.T) {
	const failed = "Error from server (Forbidden): "
	run(t, []scenario{
		partly("apply", narrow(), failed+"error when retrieving current configuration of:\n"+`from server for: "a.yaml": `+denied("ops/app", "get configmaps settings", "ops"),
			"create configmaps @ops > app", "get,patch configmaps settings @ops > app"),
		partly("reading everywhere does not widen it", wide("list configmaps"), failed+"error when retrieving current configuration of: "+denied("ops/app", "get configmaps settings", "ops"),
			"create configmaps @ops > companion", "get,patch configmaps settings @ops > companion"),
		partly("wait", narrow(), "+ kubectl wait --for=condition=complete job/migrate\n"+failed+denied("ops/app", "get jobs.batch migrate", "ops"), "get,list,watch jobs.batch @ops > app"),
		partly("any other command", narrow(), failed+denied("ops/app", "get jobs.batch migrate", "ops"), "get jobs.batch @ops > app"),
	})
}
