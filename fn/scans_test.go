package fn_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/rolefit/rolefit/fn"
)

const operatorImage = "example.com/acme/operator:v2"

var operator = deployment("ops/app", "app", operatorImage)

// scanned writes a scan of the operator's executable. A call is written
// "USE VERB,VERB API-VERSION KIND RESOURCE [sure] [new]", with - for no API version.
func scanned(calls ...string) string {
	text := "apiVersion: rolefit/v1\nkind: Scan\nimage: " + operatorImage + "\nsince: example.com/acme/operator:v1\ncalls:\n"
	for _, call := range calls {
		f := strings.Fields(call)
		text += fmt.Sprintf("- {use: %s, verbs: [%s], apiVersion: %q, kind: %s, resource: %s, sure: %t, new: %t, function: main.%s}\n",
			f[0], f[1], strings.TrimPrefix(f[2], "-"), f[3], f[4], slices.Contains(f, "sure"), slices.Contains(f, "new"), f[0])
	}
	return text
}

// mouseCRD defines a kind whose plural a scan gets wrong.
func mouseCRD(resource, scope, subresources string) string {
	plural, group, _ := strings.Cut(resource, ".")
	return head("apiextensions.k8s.io/v1", "CustomResourceDefinition", resource) + fmt.Sprintf(
		"spec:\n  group: %s\n  scope: %s\n  names: {kind: Mouse, plural: %s}\n  versions: [{name: v1, subresources: {%s}}]\n", group, scope, plural, subresources)
}

// roleIn gives ops/app a Role, which is NAMESPACE/NAME.
func roleIn(name string, specs ...string) string {
	_, short, _ := strings.Cut(name, "/")
	return role(name, specs...) + roleBinding(name, "Role/"+short, "ops/app")
}

const (
	grantFromScans = "grantFromScans: true\n"
	watchesPods    = "watch list,watch v1 Pod pods sure"
	recordsEvents  = "events create,patch v1 Event events"
)

var (
	acrossNamespaces = wide("list,watch services") + operator
	inOneNamespace   = account("ops/app") + narrow("list,watch services") + operator
	leaderElection   = roleIn("ops/lock", "get,list,watch,create,update configmaps", "get,create,update leases.coordination.k8s.io", "create,patch events")
	likely           = []string{"likely-call"}
)

func TestWhatAScanWarnsOf(t *testing.T) {
	owns := scanned("owner update v1 Service services/finalizers new")
	run(t, []scenario{
		{name: "a sure watch", manifests: acrossNamespaces, scan: scanned(watchesPods), findings: likely,
			says: "cannot list, watch pods cluster-wide: " + operatorImage + " watches Pod objects in main.watch, whenever it starts"},
		{name: "a new call", manifests: acrossNamespaces, scan: scanned("request delete v1 Pod pods new"), findings: likely,
			says: "calls delete in main.request, which is new since example.com/acme/operator:v1"},
		{name: "one finding for a resource", manifests: acrossNamespaces, scan: scanned(watchesPods, "request delete v1 Pod pods new", "request patch v1 Pod pods"),
			findings: likely, says: "cannot list, watch, delete pods cluster-wide"},
		{name: "no other call", manifests: acrossNamespaces, scan: scanned("watch list,watch v1 Pod pods", "cached-read list,watch v1 Node nodes sure", "request get v1 Pod pods sure")},
		{name: "an event recorder", manifests: wide("create events") + operator, scan: scanned(recordsEvents, "events create,patch events.k8s.io/v1 Event events"),
			findings: likely, says: "cannot create, patch events.events.k8s.io"},
		{name: "events in one namespace are enough", manifests: acrossNamespaces + leaderElection, scan: scanned(recordsEvents + " new")},
		{name: "events without patch", manifests: wide("create events") + operator, scan: scanned(recordsEvents + " new"), config: grantFromScans},
		{name: "finalizers are not enforced", manifests: acrossNamespaces, scan: owns},
		{name: "finalizers on OpenShift", manifests: acrossNamespaces, scan: owns, config: "openShift: true\n" + grantFromScans,
			findings: likely, says: "cannot update services/finalizers"},
		{name: "a request that is held for one name", manifests: acrossNamespaces + roleIn("other/app", "get secrets tls"), scan: scanned("request get v1 Secret secrets new")},
		{name: "a Role gives no nodes", manifests: acrossNamespaces + narrow("get nodes,pods"), scan: scanned("request get v1 Node nodes new"),
			findings: []string{"dead-rule", "likely-call"}, says: "cannot get nodes cluster-wide"},
		{name: "a pod without a token", manifests: strings.Replace(acrossNamespaces, "      containers:", "      automountServiceAccountToken: false\n      containers:", 1),
			scan: scanned(watchesPods), config: grantFromScans, findings: []string{"no-token"}},
		{name: "disabled", manifests: acrossNamespaces, scan: scanned(watchesPods), config: grantFromScans + "disable: [{id: scan/pods, reason: r}]"},
	})
}

func TestAScansKindsBecomeResources(t *testing.T) {
	mice := mouseCRD("mice.acme.io", "Namespaced", "")
	run(t, []scenario{
		{name: "a CRD corrects the plural", manifests: acrossNamespaces + mice, scan: scanned("watch list,watch acme.io/v1 Mouse mouses sure"),
			config: grantFromScans, grants: []string{"list,watch mice.acme.io @cluster > app"}},
		{name: "a CRD gives the group and the scope", manifests: inOneNamespace, with: mouseCRD("mice.acme.io", "Cluster", ""), scan: scanned("watch list,watch - Mouse mouses sure"),
			findings: likely, says: "mice.acme.io cluster-wide"},
		{name: "two CRDs have the kind", manifests: acrossNamespaces + mice + mouseCRD("mice.other.io", "Namespaced", ""), scan: scanned("watch list,watch - Mouse mouses sure"),
			notes: []string{"scan-gap"}},
		{name: "a CRD of another group", manifests: acrossNamespaces + mice, scan: scanned("watch list,watch other.io/v1 Mouse mouses sure"),
			notes: []string{"scan-gap"}, says: "defines them: Mouse.other.io"},
		{name: "no group is not the core group", manifests: acrossNamespaces, scan: scanned("watch list,watch - Pod pods sure")},
		{name: "an API that the target lacks", manifests: acrossNamespaces, scan: scanned("watch list,watch policy/v1beta1 PodSecurityPolicy podsecuritypolicies sure")},
		{name: "a CRD without a status", manifests: acrossNamespaces + mice, scan: scanned("request update acme.io/v1 Mouse mouses/status new")},
		{name: "a CRD with a status", manifests: acrossNamespaces + mouseCRD("mice.acme.io", "Namespaced", "status: {}"),
			scan: scanned("request update acme.io/v1 Mouse mouses/status new"), findings: likely, says: "cannot update mice/status.acme.io"},
	})
}

func TestWhatAScanGrants(t *testing.T) {
	granting := func(scenarios ...scenario) []scenario {
		for i := range scenarios {
			scenarios[i].config += grantFromScans
		}
		return scenarios
	}
	watchesConfigMaps, teams := scanned("watch list,watch v1 ConfigMap configmaps sure"), roleIn("a/app", "list services")+roleIn("b/app", "list services")
	run(t, granting(
		scenario{name: "sure watches and events", manifests: acrossNamespaces, scan: scanned(watchesPods, recordsEvents, "request delete v1 Pod pods sure new"),
			grants: []string{"list,watch pods @cluster > app", "create,patch events @cluster > app"}, findings: likely, says: "cannot delete pods", writes: []string{"scan/pods"}},
		scenario{name: "no watch that is only new", manifests: acrossNamespaces, scan: scanned("watch list,watch v1 Pod pods new"), consent: true, findings: likely},
		scenario{name: "no Secrets, even with consent", manifests: acrossNamespaces, scan: scanned("watch list,watch v1 Secret secrets sure"), consent: true, findings: likely},
		scenario{name: "no RBAC", manifests: acrossNamespaces, scan: scanned("watch list,watch rbac.authorization.k8s.io/v1 Role roles sure"), findings: likely},
		scenario{name: "never", manifests: acrossNamespaces, scan: scanned(watchesPods), config: "never: [{resources: [pods]}]\n", findings: likely},
		scenario{name: "nothing cluster-wide in a namespaced install", manifests: inOneNamespace, scan: scanned("watch list,watch v1 Node nodes sure"), consent: true, findings: likely},
		scenario{name: "not to default", manifests: clusterRole("app", "list services") + clusterBinding("app", "app", "ops/default") + deployment("ops/app", "", operatorImage),
			scan: scanned(watchesPods), findings: likely},
		scenario{name: "not beside an unknown role", manifests: acrossNamespaces + clusterBinding("more", "elsewhere", "ops/app"), scan: scanned(watchesPods),
			findings: likely, says: "If ClusterRole elsewhere gives it"},

		scenario{name: "in the one namespace", manifests: inOneNamespace, scan: scanned(watchesPods), grants: []string{"list,watch pods @ops > app"}},
		scenario{name: "in each watched namespace, and not beside the lock", manifests: account("ops/app") + operator + teams + leaderElection, scan: scanned(watchesPods),
			grants: []string{"list,watch pods @a > app", "list,watch pods @b > app"}},
		scenario{name: "not if the namespaces differ", manifests: account("ops/app") + operator + teams + narrow("list secrets"), scan: scanned(watchesPods), findings: likely},
		scenario{name: "one of the namespaces that differ is enough", manifests: account("ops/app") + operator + teams + narrow("list,watch pods"), scan: scanned(watchesPods)},
		scenario{name: "not if only cluster-scoped resources are listed", manifests: wide("list nodes") + operator + leaderElection, scan: scanned(watchesPods),
			findings: likely, says: "pods cluster-wide"},
		scenario{name: "a lock does not cover a watch", manifests: acrossNamespaces + leaderElection, scan: watchesConfigMaps, grants: []string{"list,watch configmaps @cluster > app"}},
		scenario{name: "a watch that a Role limits", manifests: acrossNamespaces + narrow("list,watch configmaps"), scan: watchesConfigMaps,
			notes: []string{"possible-call"}, says: "Role ops/app gives a part of that"},
		scenario{name: "a Role for ConfigMaps alone may be no lock", manifests: acrossNamespaces + narrow("list,watch,update configmaps"), scan: watchesConfigMaps, notes: []string{"possible-call"}},
		scenario{name: "a read that a Role limits leaves a warning", manifests: acrossNamespaces + narrow("get configmaps state"), scan: watchesConfigMaps, findings: likely},
		scenario{name: "a new watch that a Role limits", manifests: acrossNamespaces + narrow("list,watch pods"), scan: scanned(watchesPods + " new"), findings: likely},
	))
	run(t, []scenario{{name: "consent alone", manifests: acrossNamespaces, scan: scanned(watchesPods, recordsEvents), consent: true, findings: []string{"likely-call", "likely-call"}}})
}

func TestAScanSuppliesTheOtherVerbsOfADenial(t *testing.T) {
	pods := scanned("cached-read list,watch v1 Pod pods", "request get v1 Pod pods", "request delete v1 Pod pods", "request patch v1 Pod pods/status",
		"request create v1 Pod pods/eviction", "request get v1 Node nodes")
	listPods := denied("ops/app", "list pods", "ops")
	run(t, []scenario{
		{name: "writes need consent", manifests: inOneNamespace, scan: pods, log: listPods, findings: []string{"held-back"}, onlyWarnings: true,
			grants: []string{"get,list,watch pods @ops > app", "delete pods @ops > held", "patch pods/status @ops > held"}, says: "refused list on pods; a watch usually follows a list; a scan of " + operatorImage + " supplies"},
		{name: "with consent", manifests: inOneNamespace, scan: pods, log: listPods, config: "consent: [{id: evidence/pods, reason: r}]",
			grants: []string{"get,list,watch,delete pods @ops > app", "patch pods/status @ops > app"}},
		{name: "the name stays", manifests: inOneNamespace, scan: scanned("request update v1 ConfigMap configmaps", "request create v1 ConfigMap configmaps"),
			log: denied("ops/app", "get configmaps state", "ops"), consent: true, grants: []string{"get,update configmaps state @ops > app", "create configmaps @ops > app"}},
		{name: "a verb that is held for one name is not widened", manifests: inOneNamespace + roleIn("ops/one", "get,delete pods web", "patch pods/status"), scan: pods, log: listPods,
			consent: true, grants: []string{"list,watch pods @ops > one"}},
		{name: "nothing for a denial with another cause", manifests: account("ops/app") + narrow("list,watch pods") + operator, scan: pods, log: denied("ops/app", "list pods", ""),
			consent: true, findings: []string{"wrong-namespace"}},
		{name: "a CRD that is not in the input", manifests: wide("list rats.acme.io") + operator, scan: scanned("request get acme.io/v1 Cat cats"),
			log: denied("ops/app", "list cats.acme.io", ""), grants: []string{"get,list,watch cats.acme.io @cluster > app"}},
	})
}

func TestARefusedVerbStaysAnErrorBesideAScan(t *testing.T) {
	s := scenario{scan: scanned("request delete v1 Service services"), log: denied("ops/app", "get services web", "ops") + denied("ops/app", "delete services web", "ops")}
	result, err := fn.Fit([]byte(inOneNamespace), s.options(t))
	if err != nil || result.Findings[0].Severity != fn.SeverityError || !strings.Contains(result.Findings[0].Message, "cannot delete services") {
		t.Errorf("got %+v, %v", result, err)
	}
}

func TestWhichContainersAScanAppliesTo(t *testing.T) {
	withCommand := func(words ...string) string { return acrossNamespaces + "        command: " + list(words...) + "\n" }
	ofExecutable, stale := scanned(watchesPods), []string{"stale-scan"}
	ofEntryPoint := ofExecutable + "path: /manager\n"
	run(t, []scenario{
		{name: "the entry point by its path", manifests: withCommand("sh", "-c", "cp a b; exec /manager --verbose"), scan: ofEntryPoint, findings: likely},
		{name: "another program of the image", manifests: withCommand("/webhook"), scan: ofEntryPoint, findings: stale, says: "does not start /manager"},
		{name: "an executable under any name", manifests: withCommand("/webhook"), scan: ofExecutable, findings: likely},
		{name: "not cp", manifests: withCommand("cp", "/manager", "/shared"), scan: ofExecutable, notes: stale},
		{name: "another tag", manifests: strings.Replace(acrossNamespaces, ":v2", ":v3", 1), scan: ofExecutable, config: grantFromScans, findings: stale, notes: []string{"unknown-image"}},
		{name: "another repository", manifests: wide("list services") + unknownApp, scan: ofExecutable, config: grantFromScans},
		{name: "gaps", manifests: acrossNamespaces, scan: scanned() + "gaps: [{cause: dynamic-client, count: 2, functions: [main.apply]}]",
			notes: []string{"scan-gap"}, says: "chosen at run time (2 in total, as in main.apply)"},
		{name: "nothing was read", manifests: acrossNamespaces, scan: scanned() + "gaps: [{cause: not-go}]", findings: []string{"scan-gap"}, says: "not a Go program"},
	})
}

func TestAScanGrantsNothingToWhatMayBeAnotherProgram(t *testing.T) {
	hook := func(field string) string {
		return acrossNamespaces + clusterRole("hook", "list services") + clusterBinding("hook", "hook", "ops/hook") +
			deployment("ops/hook", "hook", operatorImage) + "        " + field + "\n"
	}
	both, forApp := []string{"likely-call", "likely-call"}, []string{"list,watch pods @cluster > app"}
	run(t, []scenario{
		{name: "an executable, and two programs", manifests: hook("command: [/webhook]"), scan: scanned(watchesPods), config: grantFromScans, findings: both, says: "--command"},
		{name: "an executable, and a script that is not in the input", manifests: acrossNamespaces + "        command: [sh, /start.sh]\n", scan: scanned(watchesPods),
			config: grantFromScans, findings: likely},
		{name: "an executable, and cp", manifests: hook("command: [cp, a, b]"), scan: scanned(watchesPods), config: grantFromScans, grants: forApp},
		{name: "a scan that has the path", manifests: hook("command: [/webhook]"), scan: scanned(watchesPods) + "path: /manager\n", config: grantFromScans, grants: forApp},
		{name: "no verbs for a denial", manifests: hook("command: [/webhook]"), scan: scanned("request delete v1 Pod pods"), log: denied("ops/hook", "get pods web", "ops"),
			consent: true, grants: []string{"get pods @ops > companion"}},
		{name: "events, and two subcommands", manifests: hook("args: [webhook]"), scan: scanned(recordsEvents), config: grantFromScans, findings: both},
		{name: "events, and the same arguments", manifests: hook("args: []"), scan: scanned(recordsEvents), config: grantFromScans,
			grants: []string{"create,patch events @cluster > app", "create,patch events @cluster > hook"}},
		{name: "a sure watch is for every subcommand", manifests: hook("args: [webhook]"), scan: scanned(watchesPods), config: grantFromScans,
			grants: append(forApp, "list,watch pods @cluster > hook")},
	})
}

func TestAProfileWinsOverAScan(t *testing.T) {
	const image = "coredns/coredns:1.11.1"
	manifests := wide("list,watch services,namespaces,endpoints,pods", "list,watch endpointslices.discovery.k8s.io") + deployment("ops/app", "app", image)
	s := scenario{scan: strings.Replace(scanned("watch list,watch v1 Node nodes sure"), operatorImage, image, 1), config: grantFromScans}
	result, err := fn.Fit([]byte(manifests), s.options(t))
	if err != nil {
		t.Fatal(err)
	}
	s.manifests = manifests
	s.compare(t, result)
}
