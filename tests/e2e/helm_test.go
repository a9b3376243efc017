//go:build e2e

package e2e

import (
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/rolefit/rolefit/tests/internal/cluster"
	"github.com/rolefit/rolefit/tests/internal/tool"
)

// A helmUser has one Helm, and a HOME in which the plugin is installed.
type helmUser struct {
	tool   tool.Tool
	plugin string // its folder, whose path has a space
	env    []string
}

func underEachHelm(t *testing.T, test func(t *testing.T, h helmUser)) {
	t.Parallel()
	for _, helm := range []tool.Tool{tool.Helm3, tool.Helm4} {
		t.Run(helm.Version, func(t *testing.T) {
			t.Parallel()
			h := helmUser{helm, filepath.Join(t.TempDir(), "my plugins", "rolefit"), []string{"HOME=" + t.TempDir(), tool.PathWith(t, helm)}}
			putFiles(t, h.plugin, map[string]string{"bin/.keep": ""})
			tool.Exec(t, "cp", "-R", tool.InRepo(t, "plugin.yaml"), tool.InRepo(t, "packaging"), h.plugin).Output(t)
			tool.Exec(t, "cp", tool.Rolefit.Path(t), h.program()).Output(t)
			h.helm(t, "plugin", "install", h.plugin).Output(t)
			test(t, h)
		})
	}
}

func (h helmUser) program() string { return filepath.Join(h.plugin, "bin", "rolefit") }

func (h helmUser) helm(t *testing.T, args ...string) tool.Command {
	return h.tool.Command(t, args...).Env(h.env...)
}

// with returns the user with more variables.
func (h helmUser) with(env ...string) helmUser {
	h.env = append(append([]string{}, h.env...), env...)
	return h
}

// inCluster returns the user as the shared cluster's administrator, in a new namespace.
func (h helmUser) inCluster(t *testing.T) (helmUser, *cluster.Cluster, string) {
	c := cluster.Shared(t, tool.Newest)
	ns := c.Namespace(t)
	return h.with("KUBECONFIG="+c.Admin.Kubeconfig, "HELM_NAMESPACE="+ns), c, ns
}

// putFiles writes files under dir, and returns it. They can be run.
func putFiles(t *testing.T, dir string, files map[string]string) string {
	t.Helper()
	syscall.ForkLock.RLock() // a script that a forked process holds open cannot be run
	defer syscall.ForkLock.RUnlock()
	for name, text := range files {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o755); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func chartOf(t *testing.T, template string) string {
	return putFiles(t, t.TempDir(), map[string]string{"Chart.yaml": "{apiVersion: v2, name: c, version: 1.0.0}", "templates/all.yaml": template})
}

func sharedRoleChart(t *testing.T) string { return tool.InRepo(t, "examples/helm/chart") }

// wantExit checks the exit code, and that standard error holds each text.
func wantExit(t *testing.T, got tool.Result, code int, texts ...string) {
	t.Helper()
	if got.Code != code {
		t.Fatalf("exit code %d, want %d\n%s%s", got.Code, code, got.Stdout, got.Stderr)
	}
	for _, text := range texts {
		wantText(t, got.Stderr, text)
	}
}

func wantSlices(t *testing.T, c *cluster.Cluster, ns, account string, want bool) {
	t.Helper()
	c.Settle(t)
	if got := c.ServiceAccount(t, ns, account).Do(t, http.MethodGet, "/apis/discovery.k8s.io/v1/endpointslices", ""); got.OK() != want {
		t.Errorf("%s lists EndpointSlices: got %d %s, want allowed = %v", account, got.Code, got.Message, want)
	}
}

// revisionsOf returns the resourceVersion of each object at a path whose name has the prefix.
func revisionsOf(t *testing.T, c *cluster.Cluster, path, prefix string) []int {
	t.Helper()
	var list struct {
		Items []struct {
			Metadata struct{ Name, ResourceVersion string }
		}
	}
	c.Admin.Must(t, http.MethodGet, path, "").Decode(t, &list)
	var revisions []int
	for _, item := range list.Items {
		if strings.HasPrefix(item.Metadata.Name, prefix) {
			n, _ := strconv.Atoi(item.Metadata.ResourceVersion)
			revisions = append(revisions, n)
		}
	}
	return revisions
}

// wantCompanions returns the revisions of a release's companion roles, then of their bindings.
func wantCompanions(t *testing.T, c *cluster.Cluster, release string, pairs int) []int {
	t.Helper()
	const roles = "/apis/rbac.authorization.k8s.io/v1/clusterrole"
	all := append(revisionsOf(t, c, roles+"s", release+"-rolefit-"), revisionsOf(t, c, roles+"bindings", release+"-rolefit-")...)
	if len(all) != 2*pairs {
		t.Fatalf("%s has %d companion objects, want %d", release, len(all), 2*pairs)
	}
	return all
}

func TestHelmCompanionsLiveAndDieWithTheirRelease(t *testing.T) {
	underEachHelm(t, func(t *testing.T, h helmUser) {
		h, c, ns := h.inCluster(t)
		chart, one, two := sharedRoleChart(t), ns+"-one", ns+"-two"

		wantExit(t, h.helm(t, "rolefit", "install", one, chart, "--dry-run").Run(t), 0, "rolefit: added")
		wantCompanions(t, c, one, 0)
		wantExit(t, h.helm(t, "rolefit", "install", one, chart).Run(t), 0, c.URL+" runs Kubernetes", "rolefit: added")
		wantSlices(t, c, ns, one, true)
		wantSlices(t, c, ns, one+"-probe", false)
		h.helm(t, "rolefit", "upgrade", "--install", two, chart).Output(t)

		first := wantCompanions(t, c, one, 1)
		h.helm(t, "rolefit", "upgrade", one, chart, "--set", "image.tag=v1.8.6").Output(t)
		if again := wantCompanions(t, c, one, 1); again[1] != first[1] {
			t.Error("an upgrade rewrote the companion binding")
		}
		wantExit(t, h.helm(t, "rolefit", "upgrade", one, chart, "--evidence", "absent.log").Run(t), 1, "absent.log")
		wantCompanions(t, c, one, 1)
		h.helm(t, "rolefit", "upgrade", one, chart, "--set", "image.tag=1.7.0").Output(t)
		wantCompanions(t, c, one, 0)
		h.helm(t, "rollback", one, "2").Output(t)
		wantSlices(t, c, ns, one, true)

		h.helm(t, "uninstall", one).Output(t)
		wantCompanions(t, c, one, 0)
		wantSlices(t, c, ns, two, true)
	})
}

func TestHelmChartWithoutObjects(t *testing.T) {
	underEachHelm(t, func(t *testing.T, h helmUser) {
		h, _, _ = h.inCluster(t)
		chart := chartOf(t, "{{ if false }}x{{ end }}")
		wantText(t, h.helm(t, "rolefit", "install", "wrapped", chart).Output(t), "STATUS: deployed")
		wantText(t, h.helm(t, append([]string{"install", "plain", chart}, h.plain(t, "--kube-version=1.34")...)...).Output(t), "STATUS: deployed")
	})
}

func TestHelmDeployerWhoIsNoAdministrator(t *testing.T) {
	underEachHelm(t, func(t *testing.T, h helmUser) {
		h, c, ns := h.inCluster(t)
		const rules = `[{apiGroups: ["", apps], resources: ["*"], verbs: ["*"]},
  {apiGroups: [rbac.authorization.k8s.io], resources: ["*"], verbs: [get, list, watch, create, patch, delete]}`
		c.Apply(t, inNamespace(accountWith("ClusterRole", rules+"]"), ns))
		h = h.with("KUBECONFIG=" + c.ServiceAccount(t, ns, "app").Kubeconfig)
		wantExit(t, h.helm(t, "rolefit", "install", ns+"-refused", sharedRoleChart(t)).Run(t), 1, "not currently held")

		c.Apply(t, inNamespace(accountWith("ClusterRole", rules+", {apiGroups: [discovery.k8s.io], resources: [endpointslices], verbs: [list, watch]}]"), ns))
		h.helm(t, "rolefit", "install", ns+"-dns", sharedRoleChart(t)).Output(t)
		wantSlices(t, c, ns, ns+"-dns", true)
	})
}

// hookChart is the example with every object a hook. The workload has the lowest
// weight that works, and a name that sorts before the companions'.
func hookChart(t *testing.T) string {
	hook := func(file, weight string) string {
		return strings.ReplaceAll(readExample(t, "helm/chart/templates/"+file), "\nmetadata:\n",
			"\nmetadata:\n  annotations: {helm.sh/hook: pre-install, helm.sh/hook-weight: '"+weight+"'}\n") + "---\n"
	}
	chart := chartOf(t, hook("rbac.yaml", "-6")+hook("configmap.yaml", "-6")+hook("deployment.yaml", "-5"))
	return putFiles(t, chart, map[string]string{"values.yaml": readExample(t, "helm/chart/values.yaml")})
}

func TestHelmHooks(t *testing.T) {
	underEachHelm(t, func(t *testing.T, h helmUser) {
		h, c, ns := h.inCluster(t)
		chart := hookChart(t)
		wantText(t, h.helm(t, "rolefit", "template", ns, chart, "--kube-version", "1.34").Output(t), "endpointslices")

		got := h.helm(t, "rolefit", "install", ns, chart).Run(t)
		if h.tool == tool.Helm3 {
			wantExit(t, got, 0, "warning: for a hook, ServiceAccount "+ns+"/"+ns+" lacks list, watch endpointslices", "Helm 3 hides hooks")
			wantExit(t, h.helm(t, "rolefit", "upgrade", ns, chart, "--dry-run").Run(t), 0, "hooks were neither patched nor checked")
			return
		}
		wantExit(t, got, 0, "rolefit: added")
		wantSlices(t, c, ns, ns, true)
		companions, workload := wantCompanions(t, c, ns, 1), revisionsOf(t, c, "/apis/apps/v1/namespaces/"+ns+"/deployments", ns)[0]
		if companions[0] > companions[1] || companions[1] > workload {
			t.Errorf("role and binding were written at %v, and the hook at %d", companions, workload)
		}
	})
}

func TestHelmRoleThatAHookBindsToo(t *testing.T) {
	underEachHelm(t, func(t *testing.T, h helmUser) {
		h, c, ns := h.inCluster(t)
		chart := chartOf(t, inNamespace(accountWith("ClusterRole", "[]")+unknownApp+`---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: $NS-migrate, annotations: {helm.sh/hook: pre-install}}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: $NS-app}
subjects: [{kind: ServiceAccount, name: migrate, namespace: $NS}]
---
{apiVersion: v1, kind: ServiceAccount, metadata: {name: migrate}}
`, ns))
		const grant = "apiVersion: rolefit/v1\nkind: Config\ngrants: [{account: app, clusterWide: true, reason: r, " +
			"rules: [{apiGroups: [discovery.k8s.io], resources: [endpointslices], verbs: [list]}]}]\n"
		dir := putFiles(t, t.TempDir(), map[string]string{"grant.yaml": grant, "companion.yaml": grant + "placement: companion\n"})

		got := h.helm(t, "rolefit", "install", ns, chart, "--config", filepath.Join(dir, "grant.yaml")).Run(t)
		wantExit(t, got, 0, "rolefit: added")
		wantSlices(t, c, ns, "migrate", h.tool == tool.Helm3)
		if h.tool == tool.Helm3 {
			wantText(t, got.Stderr, "warning: ServiceAccount "+ns+"/migrate gained list endpointslices")
		}

		got = h.helm(t, "rolefit", "upgrade", ns, chart, "--config", filepath.Join(dir, "companion.yaml")).Run(t)
		if wantExit(t, got, 0); strings.Contains(got.Stderr, "gained") {
			t.Errorf("a companion is not shared, yet:\n%s", got.Stderr)
		}
		wantSlices(t, c, ns, "app", true)
		wantSlices(t, c, ns, "migrate", false)
	})
}

// An upgrade runs no pre-install hook, so a companion that was one would never be applied.
func TestHelmCompanionOfALastingWorkloadArrivesWithAnUpgrade(t *testing.T) {
	underEachHelm(t, func(t *testing.T, h helmUser) {
		h, c, ns := h.inCluster(t)
		chart := t.TempDir()
		tool.Exec(t, "cp", "-R", sharedRoleChart(t)+"/.", chart).Output(t)
		putFiles(t, chart, map[string]string{"templates/rbac.yaml": strings.ReplaceAll(readExample(t, "helm/chart/templates/rbac.yaml"),
			"\nmetadata:\n", "\nmetadata:\n  annotations: {helm.sh/hook: pre-install}\n")})
		h.helm(t, "install", ns, chart, "--set", "image.tag=1.7.0").Output(t)
		got := h.helm(t, "rolefit", "upgrade", ns, chart, "--set", "image.tag=v1.8.4").Run(t)
		if h.tool == tool.Helm3 {
			wantExit(t, got, 0, "lacks list, watch endpointslices", "Helm 3 hides hooks")
			return
		}
		wantExit(t, got, 0, "rolefit: added")
		wantSlices(t, c, ns, ns, true)
		h.helm(t, "uninstall", ns).Output(t)
		wantCompanions(t, c, ns, 0)
	})
}
