package fn_test

import (
	"strings"
	"testing"

	"github.com/rolefit/rolefit/fn"
)

func aggregator(name, selector string) string {
	return head(rbacV1, "ClusterRole", name) + "aggregationRule: {clusterRoleSelectors: [" + selector + "]}\n"
}

func TestPlacement(t *testing.T) {
	app := widget("1.2.0")
	companion := []string{slicesAPI + " @cluster > companion"}
	inOps := []string{slicesAPI + " @ops > companion"}
	labelled := func(labels string) string { return meta(clusterRole("app", services), "labels: "+labels) }
	bind := clusterBinding("app", "app", "ops/app")
	run(t, []scenario{
		{name: "shared with an account", manifests: wide(services) + clusterBinding("other", "app", "ops/other") + app, grants: companion},
		{name: "shared with a group", manifests: clusterRole("app", services) + clusterBinding("app", "app", "ops/app", "group:devs") + app, grants: companion},
		{name: "shared in the cluster", manifests: wide(services) + app, with: roleBinding("x/other", "ClusterRole/app", "x/other"), grants: companion},
		{name: "perhaps shared, by a binding with no namespace", manifests: narrow(services) + roleBinding("devs", "Role/app", "group:devs") + app, grants: inOps},
		{name: "not if that lands elsewhere", manifests: narrow(services) + roleBinding("devs", "Role/app", "group:devs") + app, namespace: "dev", grants: []string{slicesAPI + " @ops > app"}, findings: []string{"dangling-roleref"}},
		{name: "perhaps bound, if it has no namespace", manifests: role("app", "list,watch endpoints") + roleBinding("ops/devs", "Role/app", "group:devs")},
		{name: "shared by OpenShift's own kind", manifests: narrow(services) + head("authorization.openshift.io/v1", "RoleBinding", "ops/devs") + "roleRef: {name: app, namespace: ops}\ngroupNames: [devs]\n" + app, grants: inOps, findings: []string{"unread-object"}},
		{name: "bound by a hook alone", manifests: role("ops/app", services) + hook(roleBinding("ops/app", "Role/app", "ops/app"), "post-install", 0) + app, grants: inOps},
		{
			name: "a companion follows its Namespace", grants: []string{slicesAPI + " @jobs > companion"},
			manifests: widget("1.2.0", "--watch=jobs") + head("v1", "Namespace", "jobs") + narrow(), writes: []string{"  name: jobs\n---\napiVersion: " + rbacV1 + "\nkind: Role\nmetadata:\n  name: app-rolefit-"},
		},
		{name: "bound in two namespaces", manifests: clusterRole("app") + roleBinding("ops/a", "ClusterRole/app", "ops/app") + roleBinding("b/b", "ClusterRole/app", "ops/app") + widget("1.2.0", "--watch=ops"), grants: []string{slicesAPI + " @ops > companion"}},
		{name: "aggregated in the input", manifests: labelled("{team: a}") + bind + aggregator("all", "{matchLabels: {team: a}}") + app, grants: companion},
		{name: "aggregated out of sight", manifests: labelled("{example.com/aggregate-to-admins: 'true'}") + bind + app, grants: companion},
		{name: "aggregating", manifests: aggregator("app", "{matchLabels: {team: a}}") + bind + app, grants: companion},
		{name: "only in the cluster", manifests: bind + app, with: clusterRole("app", services), grants: companion},
		{name: "a copy of a built-in role", manifests: clusterRole("system:heapster", services) + clusterBinding("app", "system:heapster", "ops/app") + app, grants: companion},
		{name: "an anchored role", manifests: strings.Replace(wide(services), "rules:", "rules: &r", 1) + app, grants: companion},
		{name: "rules that are null", manifests: strings.Replace(wide(), "rules:", "rules: null", 1) + app, grants: companion},
		{name: "by choice", manifests: wide(services) + app, config: "placement: companion", grants: companion},
		{
			name: "labels are copied, but none that aggregate", config: "placement: companion", grants: companion,
			manifests: clusterRole("app", services) + meta(bind, "labels: {app: widget, team: a}") + aggregator("all", "{matchLabels: {team: a}}") + app,
			writes:    []string{"  labels:\n    app: widget\n  annotations:"},
		},
		{name: "every new role would be aggregated", manifests: wide(services) + aggregator("all", "{}") + app, grants: []string{slicesAPI + " @cluster > held"}, findings: []string{"no-place"}},
		{
			name: "a hook's companion comes earlier", config: "placement: companion", grants: companion,
			manifests: hook(clusterRole("app", services), "pre-install", 0) + hook(bind, "pre-install", 0) + hook(app, "pre-install", -5),
			findings:  []string{"hook-order"},
			writes:    []string{"helm.sh/hook: pre-install\n    helm.sh/hook-weight: \"-7\"", `helm.sh/hook-weight: "-6"`},
		},
		{
			name: "a lasting workload gets no hook's role", grants: companion,
			manifests: hook(clusterRole("app", services), "pre-install", 0) + hook(bind, "pre-install", 0) + clusterBinding("view", "system:heapster", "ops/app") + app,
		},
		{name: "nor a role that no upgrade applies", manifests: hook(clusterRole("app", services), "pre-install", 0) + hook(bind, "pre-install", 0) + app, grants: companion},
		{
			name: "the annotation is merged, and never believed", grants: []string{slicesAPI + " @cluster > app"},
			manifests: meta(clusterRole("app", services), `annotations: {rolefit/added: "z/z,widget/slices,not an id"}`) + bind + app,
			writes:    []string{`rolefit/added: "widget/slices,z/z"`},
		},
	})
}

// Clusters keep this name, so it may never change.
func TestCompanionIsStableAndAheadOfItsWorkload(t *testing.T) {
	const name = "name: app-rolefit-b9d422ce\n"
	for _, tag := range []string{"1.2.0", "1.9.0"} {
		s := scenario{manifests: widget(tag) + wide(services), config: "placement: companion"}
		first, err := fn.Fit([]byte(s.manifests), s.options(t))
		if err != nil {
			t.Fatal(err)
		}
		out := string(first.Output)
		roleAt, bindingAt := strings.Index(out, "kind: ClusterRole\nmetadata:\n  "+name), strings.Index(out, "kind: ClusterRoleBinding\nmetadata:\n  "+name)
		if roleAt < 0 || bindingAt < roleAt || strings.Index(out, "kind: Deployment") < bindingAt {
			t.Fatalf("want the role, the binding and the workload, in that order:\n%s", out)
		}
		// With the last release in the input, the companion is still written.
		s.with = out
		if second, err := fn.Fit([]byte(s.manifests), s.options(t)); err != nil || string(second.Output) != out {
			t.Errorf("with the earlier output in the input: %v, %+v", err, second)
		}
	}
}

func TestAGrantLastsAsLongAsItsPods(t *testing.T) {
	as := func(event string, documents ...string) string {
		for i := range documents {
			documents[i] = meta(documents[i], "annotations: {helm.sh/hook: "+event+", helm.sh/hook-delete-policy: hook-succeeded}")
		}
		return strings.Join(documents, "")
	}
	wave := func(document string) string {
		return meta(document, "annotations: {argocd.argoproj.io/sync-wave: '5'}")
	}
	testHook := as("test", role("ops/a-test", services, slicesAPI), roleBinding("ops/a-test", "Role/a-test", "ops/app"), deployment("ops/a-test", "app", "example.com/test:1"))
	run(t, []scenario{
		{name: "a test's role gives a Deployment nothing", manifests: testHook + narrow(services) + widget("1.2.0"), grants: []string{slicesAPI + " @ops > app"}},
		refused("nor does it take a log's grant", testHook+narrow(), "list pods", "ops", "list,watch pods @ops > app"),
		{
			name: "an early hook cannot wait for the release's role", manifests: narrow(services) + as("pre-upgrade", widget("1.2.0")),
			grants: []string{slicesAPI + " @ops > companion"}, writes: []string{"helm.sh/hook: pre-upgrade\n"},
		},
		{name: "a later hook can", manifests: narrow(services) + as("post-upgrade", widget("1.2.0")), grants: []string{slicesAPI + " @ops > app"}},
		{
			name: "a role of a later wave", manifests: wave(role("ops/app", services)) + wave(roleBinding("ops/app", "Role/app", "ops/app")) + widget("1.2.0"),
			grants: []string{slicesAPI + " @ops > companion"}, writes: []string{"sync-wave: \"0\""},
		},
	})
}

func TestWhatMayBeSharedIsNotAmended(t *testing.T) {
	install, companion := wide(services)+widget("1.2.0"), []string{slicesAPI + " @cluster > companion"}
	run(t, []scenario{
		{name: "the live copy is aggregated", manifests: install, with: meta(clusterRole("app", services), "labels: {rbac.authorization.k8s.io/aggregate-to-view: 'true'}"), grants: companion},
		{
			name: "an operator's resource names it", manifests: install + head("rbacmanager.reactiveops.io/v1beta1", "RBACDefinition", "ops") + "rbacBindings: [{clusterRoleBindings: [{clusterRole: app}]}]\n",
			grants: companion,
		},
		{name: "a label called role does not", manifests: install + head("v1", "Service", "ops/db") + "spec: {selector: {role: app}}\n", grants: []string{slicesAPI + " @cluster > app"}},
		{name: "defined twice, once without the rule", manifests: clusterRole("app", services, slicesAPI) + install, grants: companion, findings: []string{"defined-twice"}},
		{name: "in the other order", manifests: install + clusterRole("app", services, slicesAPI), grants: companion, findings: []string{"defined-twice"}},
		{
			name: "two companions with one hash", manifests: clusterRole("dns", services) + clusterBinding("dns", "dns", "kube-system/dns9209", "kube-system/dns50478") +
				deployment("kube-system/a", "dns9209", "acme/widget:1.2.0") + deployment("kube-system/b", "dns50478", "acme/widget:1.2.0"),
			grants: append(companion, companion...), writes: []string{"-2\n"},
		},
	})
}
