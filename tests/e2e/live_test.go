//go:build e2e

package e2e

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rolefit/rolefit/tests/internal/cluster"
	"github.com/rolefit/rolefit/tests/internal/tool"
)

// crashingPod represents what the Deployment app would make, after one restart.
func crashingPod(t *testing.T, c *cluster.Cluster, ns, node string) {
	t.Helper()
	pods := "/api/v1/namespaces/" + ns + "/pods"
	c.Admin.Must(t, http.MethodPost, pods, `
metadata:
  name: app-6d4b-x7k2p
  labels: {app: app, pod-template-hash: 6d4b}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: app-6d4b, uid: "1", controller: true}]
spec: {nodeName: `+node+`, serviceAccountName: app, containers: [{name: app, image: "registry.example.com/shop/app:1.0.0"}]}`)
	c.Admin.Must(t, http.MethodPatch, pods+"/app-6d4b-x7k2p/status",
		`{"status": {"phase": "Running", "containerStatuses": [{"name": "app", "restartCount": 1, "state": {"running": {}}, "lastState": {"terminated": {"exitCode": 1}}}]}}`)
}

func TestFromAFailingPodToALastingFix(t *testing.T) {
	t.Parallel()
	c := cluster.Shared(t, tool.Newest)
	ns := c.Namespace(t)
	listsConfigMaps := `[{apiGroups: [""], resources: [configmaps], verbs: [list]}]`
	dir := putFiles(t, t.TempDir(), map[string]string{
		"chart/Chart.yaml":         "{apiVersion: v2, name: app, version: 1.0.0}",
		"chart/values.yaml":        "access: {more: []}",
		"chart/templates/app.yaml": inNamespace(accountWith("Role", "{{ toJson .Values.access.more }}")+unknownApp, ns),
		"prod.yaml":                "access: {more: " + listsConfigMaps + "}",
	})
	path := tool.PathWith(t, tool.Helm3, tool.Kubectl(c.Version), tool.Rolefit)
	plugins, _, _ := strings.Cut(strings.TrimPrefix(path, "PATH="), ":")
	if err := os.Symlink("rolefit", filepath.Join(plugins, "kubectl-rolefit")); err != nil {
		t.Fatal(err)
	}
	run := func(u *cluster.User, script string) string {
		t.Helper()
		return tool.Exec(t, "sh", "-ec", inNamespace(script, ns)).Dir(dir).Env(path, "KUBECONFIG="+u.Kubeconfig).Output(t)
	}
	run(c.Admin, "helm install shop chart -n $NS --values prod.yaml")
	// Another account fits the denial that names no user, so only the pod tells whose it is.
	c.Apply(t, inNamespace(strings.ReplaceAll(accountWith("Role", listsConfigMaps), "app", "other"), ns))

	refused := wantForbidden(t, c.ServiceAccount(t, ns, "app"), ns, call{http.MethodGet, "/api/v1/namespaces/$NS/services", ""})
	crashingPod(t, c, ns, c.Kubelet(t, func(_, _ string, previous bool) string {
		if previous {
			return "reflector.go:150] failed to list *v1.Service: " + refused
		}
		return "reflector.go:150] Failed to watch *v1.ConfigMap: unknown (get configmaps)\n"
	}))

	everywhere, local, viewer := c.User(t, ns+"-everywhere"), c.User(t, ns+"-local"), c.User(t, ns+"-viewer")
	run(c.Admin, "kubectl apply -f "+tool.InRepo(t, "packaging/reader.yaml")+`
		kubectl create clusterrolebinding $NS --clusterrole rolefit-reader --user $NS-everywhere
		kubectl create rolebinding local -n $NS --clusterrole rolefit-reader --user $NS-local
		kubectl create role viewer -n $NS --verb get,list --resource pods,pods/log,deployments,roles,rolebindings
		kubectl create rolebinding viewer -n $NS --role viewer --user $NS-viewer`)
	c.Settle(t)
	explain := func(u *cluster.User, status string) (output string) {
		t.Helper()
		output = run(u, "kubectl rolefit explain deploy/app -n $NS")
		text := strings.Join(strings.Fields(output), " ")
		for _, request := range []string{"list services", "watch configmaps"} {
			wantText(t, text, fmt.Sprintf("%s %s in namespace %s, by ServiceAccount %[3]s/app.", status, request, ns))
		}
		if strings.Contains(text, "You cannot list") != (u != everywhere) || strings.Contains(text, "without an access review") != (u == viewer) {
			t.Errorf("%s is not told what was not seen:\n%s", u.Name, output)
		}
		return output
	}

	explain(everywhere, "still denied")
	explain(viewer, "still denied")
	output := explain(local, "still denied")
	wantText(t, output, "Owner: Helm release "+ns+"/shop")
	next := regexp.MustCompile(`(?m)^.*rolefit export .*$`).FindString(output)
	run(local, strings.NewReplacer("CHART", "chart", "VALUES", "prod.yaml").Replace(next))
	run(c.Admin, "helm upgrade shop chart -n $NS --values prod.yaml --values rbac-values.yaml")
	c.Settle(t)
	for _, u := range []*cluster.User{everywhere, local, viewer} {
		wantText(t, explain(u, "fixed"), "2 requests fixed; read 2 logs.")
	}
	wantText(t, run(local, "kubectl rolefit explain -n $NS"), "2 requests fixed; read 2 logs.")
	// What is piped in takes the cluster's place.
	wantText(t, run(local, "kubectl logs app-6d4b-x7k2p --previous -n $NS | kubectl rolefit explain"), "1 denial, 1 distinct")
	wantOnlyReadsAndReviews(t, c, ns+"-")
}

// wantOnlyReadsAndReviews looks at the requests of all users whose name has a prefix.
func wantOnlyReadsAndReviews(t *testing.T, c *cluster.Cluster, prefix string) {
	t.Helper()
	seen := map[string]bool{}
	for line := range strings.Lines(c.AuditLog(t)) {
		var event struct {
			Verb      string
			User      struct{ Username string }
			ObjectRef struct{ Resource string }
		}
		if !strings.Contains(line, prefix) || json.Unmarshal([]byte(line), &event) != nil || !strings.HasPrefix(event.User.Username, prefix) {
			continue
		}
		resource := event.ObjectRef.Resource
		seen[event.Verb] = true
		if resource == "secrets" || !slices.Contains([]string{"get", "list"}, event.Verb) && !strings.HasSuffix(resource, "subjectaccessreviews") {
			t.Errorf("%s: %s %s", event.User.Username, event.Verb, resource)
		}
	}
	if !seen["list"] || !seen["create"] {
		t.Errorf("the audit log has only %v", seen)
	}
}

// Someone who can read one namespace cannot see the ClusterRoleBinding that gives the rule.
func TestARuleFromAnUnreadableRoleIsNotReportedAsMissing(t *testing.T) {
	t.Parallel()
	c := cluster.Shared(t, tool.Newest)
	ns := c.Namespace(t)
	c.Apply(t, inNamespace(accountWith("Role", "[]")+"---\n"+accountWith("ClusterRole", `[{apiGroups: [""], resources: [services], verbs: [list]}]`)+
		strings.Replace(unknownApp, "registry.example.com/shop/app", "example.com/acme/pinned", 1)+`---
{apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: {name: owner, namespace: $NS}, rules: [
  {apiGroups: ["", apps, batch, rbac.authorization.k8s.io], resources: ["*"], verbs: [list]}, {apiGroups: [""], resources: [serviceaccounts], verbs: [impersonate]}]}
---
{apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: {name: owner, namespace: $NS}, roleRef: {kind: Role, name: owner}, subjects: [{kind: User, name: $NS-owner}]}
`, ns))
	profile := putFiles(t, t.TempDir(), map[string]string{"pinned.yaml": strings.Replace(approvedProfile, "verbs: [list]", "verbs: [list, watch]", 1)})
	got := c.User(t, ns+"-owner").Command(t, tool.Rolefit, "check", "--live", "-n", ns, "--knowledge", profile).Run(t)
	text := strings.Join(strings.Fields(got.Stdout), " ")
	wantText(t, text, "cannot watch services in namespace "+ns)
	wantText(t, text, "You cannot list roles of other namespaces, rolebindings of other namespaces, clusterroles, clusterrolebindings")
	if got.Code != 3 || strings.Contains(text, "no access review") {
		t.Errorf("exit code %d:\n%s%s", got.Code, got.Stdout, got.Stderr)
	}
}

func TestAClusterWideRequestIsReviewedFromOneNamespace(t *testing.T) {
	t.Parallel()
	c := cluster.Shared(t, tool.Newest)
	ns := c.Namespace(t)
	const lists = `[{apiGroups: [""], resources: [services], verbs: [list, watch]}]`
	reader, err := os.ReadFile(tool.InRepo(t, "packaging/reader.yaml"))
	if err != nil {
		t.Fatal(err)
	}
	c.Apply(t, inNamespace(accountWith("Role", lists)+unknownApp+"---\n"+strings.Replace(string(reader), "rolefit-reader", "$NS-reader", 1)+`---
{apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: {name: reader, namespace: $NS}, roleRef: {kind: ClusterRole, name: $NS-reader}, subjects: [{kind: User, name: $NS}]}
`, ns))
	refused := wantForbidden(t, c.ServiceAccount(t, ns, "app"), ns, call{http.MethodGet, "/api/v1/services", ""})
	crashingPod(t, c, ns, c.Kubelet(t, func(string, string, bool) string { return refused }))
	explain := c.User(t, ns).Command(t, tool.Rolefit, "explain", "--live", "pod", "app-6d4b-x7k2p", "-n", ns)
	wantText(t, explain.Output(t), "1 request still denied")
	c.Apply(t, inNamespace(accountWith("ClusterRole", lists), ns))
	wantText(t, explain.Output(t), "1 request fixed; read 2 logs.")
}
