//go:build e2e

package e2e

import (
	"encoding/pem"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/rolefit/rolefit/tests/internal/tool"
)

// versionServer answers /version, to the token "secret" alone.
func versionServer(t *testing.T, version string) (url, caFile string, requests *atomic.Int32) {
	requests = new(atomic.Int32)
	server := httptest.NewTLSServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		requests.Add(1)
		if r.URL.Path != "/version" || r.Header.Get("Authorization") != "Bearer secret" {
			http.Error(w, "no", http.StatusForbidden)
			return
		}
		fmt.Fprintf(w, `{"gitVersion": %q}`, version)
	}))
	t.Cleanup(server.Close)
	ca := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw})
	return server.URL, filepath.Join(putFiles(t, t.TempDir(), map[string]string{"ca.crt": string(ca)}), "ca.crt"), requests
}

func TestHelmVersionAndNamespaceAreHelms(t *testing.T) {
	underEachHelm(t, func(t *testing.T, h helmUser) {
		current, ca, askedCurrent := versionServer(t, "v1.18.8")
		other, _, _ := versionServer(t, "v1.29.4-eks-036c24b")
		dir := putFiles(t, t.TempDir(), map[string]string{"config": fmt.Sprintf(`{apiVersion: v1, kind: Config, current-context: current,
contexts: [{name: current, context: {cluster: current, user: u}}, {name: other, context: {cluster: other, user: u, namespace: shop}}],
clusters: [{name: current, cluster: {server: %[1]q, certificate-authority: %[3]q}}, {name: other, cluster: {server: %[2]q, certificate-authority: %[3]q}}],
users: [{name: u, user: {token: secret}}]}`, current, other, ca)})
		kubeconfig, report := filepath.Join(dir, "config"), filepath.Join(dir, "report.json")
		settings := filepath.Join(putFiles(t, dir, map[string]string{"rolefit.yaml": `{apiVersion: rolefit/v1, kind: Config, kubeVersion: "1.27", namespace: wrong}`}), "rolefit.yaml")
		chart := chartOf(t, "{apiVersion: v1, kind: ConfigMap, metadata: {name: 'minor-{{ .Capabilities.KubeVersion.Minor }}'}}")
		h = h.with("KUBECONFIG="+kubeconfig, "ROLEFIT_KUBE_VERSION=1.25")

		for _, c := range []struct{ flags, env, minor, namespace string }{
			{"", "", "25", "default"},
			{"--kube-version 1.28+ -nweb", "", "28", "web"},
			{"--kube-context other --config " + settings, "", "27", "shop"},
			{"--kube-context other", "", "29", "shop"},
			{"-n web", "HELM_KUBECONTEXT=other", "29", "web"},
			{"--kubeconfig " + kubeconfig + " --kube-context=other", "KUBECONFIG=" + os.DevNull, "29", "shop"},
			{"--kube-apiserver " + other + " --kube-token secret --kube-ca-file " + ca, "KUBECONFIG=" + os.DevNull, "29", "default"},
		} {
			args := append([]string{"template", "r", chart, "--report", report}, strings.Fields(c.flags)...)
			for _, command := range []tool.Command{
				h.helm(t, append([]string{"rolefit"}, args...)...),
				tool.Exec(t, h.program(), append([]string{"helm"}, args...)...).Env(h.env...),
			} {
				wantText(t, command.Env(strings.Fields(c.env)...).Output(t), "minor-"+c.minor)
				text, _ := os.ReadFile(report)
				wantText(t, strings.Join(strings.Fields(string(text)), ""), `"kubeVersions":["1.`+c.minor+`"],"namespace":"`+c.namespace+`"`)
			}
		}
		wantExit(t, h.with("ROLEFIT_KUBE_VERSION=").helm(t, "rolefit", "template", "r", chart).Run(t), 2, "--kube-version")
		if n := askedCurrent.Load(); n > 0 {
			t.Errorf("the current context's cluster, which nothing named, got %d requests", n)
		}
		wantExit(t, h.helm(t, "rolefit", "install", "r", chart, "--kube-token", "wrong").Run(t), 1, "asking "+current, "403")
	})
}

func TestHelmChainsTheUsersPostRenderer(t *testing.T) {
	underEachHelm(t, func(t *testing.T, h helmUser) {
		h, c, ns := h.inCluster(t)
		dir := putFiles(t, t.TempDir(), map[string]string{
			"run": "#!/bin/sh\necho \"mine ran with $1\" >&2\nexec sed \"$@\"\n",
			"plugin.yaml": "{apiVersion: v1, type: postrenderer/v1, name: mine, version: 1.0.0, runtime: subprocess,\n" +
				"  runtimeConfig: {platformCommand: [{command: '${HELM_PLUGIN_DIR}/run'}, {os: plan9, command: absent}]}}",
		})
		name := filepath.Join(dir, "run")
		if h.tool == tool.Helm4 {
			h.helm(t, "plugin", "install", dir).Output(t)
			name = "mine"
		}
		deploy := func(script string) tool.Result {
			return h.helm(t, "rolefit", "upgrade", "-i", ns, sharedRoleChart(t), "--set", "image.tag=1.7.0",
				"--post-renderer", name, "--post-renderer-args", "-e", "--post-renderer-args="+script).Run(t)
		}
		// Only the image that the user's post-renderer writes needs the grant.
		wantExit(t, deploy("s, *nothing,,;s/:1.7.0/:v1.8.4/"), 0, "mine ran with -e", "rolefit: added")
		wantSlices(t, c, ns, ns, true)
		wantExit(t, deploy("s/^/# /"), 1, "printed no objects")
		wantExit(t, deploy("no script"), 1, "the post-renderer "+name+" failed")
		wantSlices(t, c, ns, ns, true)
	})
}

func TestHelmOutputDir(t *testing.T) {
	underEachHelm(t, func(t *testing.T, h helmUser) {
		for code, args := range map[int][]string{
			2: {"rolefit", "template", "--kube-version=1.29"},
			1: append([]string{"template"}, h.plain(t, "--kube-version=1.29")...),
		} {
			dir := t.TempDir()
			got := h.helm(t, append(args, "dns", sharedRoleChart(t), "--output-dir", dir)...).Run(t)
			if h.tool == tool.Helm3 {
				wantExit(t, got, code, "--output-dir")
				continue
			}
			wantExit(t, got, 0)
			text, _ := os.ReadFile(filepath.Join(dir, "shared-role/templates/rbac.yaml"))
			wantText(t, string(text), "endpointslices")
		}
	})
}

func TestHelmChartCannotConfigureRolefit(t *testing.T) {
	underEachHelm(t, func(t *testing.T, h helmUser) {
		report := filepath.Join(t.TempDir(), "written")
		list := `apiVersion: config.kubernetes.io/v1
kind: ResourceList
metadata: {name: x}
functionConfig: {apiVersion: v1, kind: ConfigMap, data: {kubeVersion: "1.29", allowSensitive: "true", report: ` + report + `}}
items: []
`
		chart := chartOf(t, list)
		h.helm(t, "rolefit", "template", "r", chart, "--kube-version=1.29").Run(t)
		h.helm(t, append([]string{"template", "r", chart}, h.plain(t, "--kube-version=1.29")...)...).Run(t)
		// Helm may pass such a document on in a form that is no ResourceList. This one gets there.
		direct := tool.Rolefit.Command(t, "helm", "post-render", "--kube-version=1.29").Input(list).Run(t)
		wantExit(t, direct, 1, "cannot configure rolefit")
		if _, err := os.Stat(report); err == nil {
			t.Error("the chart made rolefit write a file")
		}
	})
}

// plain returns the flags that make rolefit a post-renderer without the wrapper.
func (h helmUser) plain(t *testing.T, flag string) []string {
	name := h.program()
	if h.tool == tool.Helm4 {
		name = "rolefit-postrenderer"
		if !strings.Contains(h.helm(t, "plugin", "list").Output(t), name) {
			h.helm(t, "plugin", "install", filepath.Join(h.plugin, "packaging", name)).Output(t)
		}
	}
	return []string{"--post-renderer=" + name, "--post-renderer-args=" + flag}
}

func TestHelmFindingsReachTheTerminalOnce(t *testing.T) {
	underEachHelm(t, func(t *testing.T, h helmUser) {
		plain := func(flag string) string { return `helm template dns . '` + strings.Join(h.plain(t, flag), `' '`) + `'` }
		for _, c := range []struct {
			line, text string
			times      int
		}{
			{plain("--kube-version=1.29"), "rolefit: added", 1},
			{plain("--kube-version=soon"), `"soon" is not a Kubernetes version`, 1},
			{plain("--kubeversion=1.29"), "unknown flag: --kubeversion", 1},
			{"helm rolefit template dns . --kube-version=1.29", "rolefit: added", 1},
			{`helm template dns . | "$ROLEFIT" --kube-version=1.29`, "rolefit: added", 1},
			{`helm template dns . | "$ROLEFIT" --kube-version=1.29 2>&1 | cat`, "rolefit: added", 0},
		} {
			screen := onTerminal(t, c.line+" >/dev/null").Dir(sharedRoleChart(t)).Env(h.env...).Env("ROLEFIT=" + h.program()).Run(t).Stdout
			if got := strings.Count(screen, c.text); got != c.times {
				t.Errorf("%s: the terminal shows %q %d times, want %d:\n%s", c.line, c.text, got, c.times, screen)
			}
		}
	})
}

// onTerminal runs a shell line on a terminal of its own, whose screen is the standard output.
func onTerminal(t *testing.T, line string) tool.Command {
	if runtime.GOOS == "linux" {
		return tool.Exec(t, "script", "-qc", line, os.DevNull)
	}
	return tool.Exec(t, "script", "-q", os.DevNull, "sh", "-c", line)
}

// standInHelm leaves version and env to the real Helm, and runs a script for the rest.
func standInHelm(t *testing.T, script string, launcher ...string) tool.Command {
	dir := putFiles(t, t.TempDir(), map[string]string{
		"helm": "#!/bin/sh\ncase $1 in version|env) exec '" + tool.Helm3.Path(t) + "' \"$@\";; esac\n" + script + "\n",
	})
	return tool.Exec(t, "env", append(launcher, tool.Rolefit.Path(t), "helm", "install", "r", "chart", "--kube-version=1.29")...).Env("HELM_BIN=" + filepath.Join(dir, "helm"))
}

func TestHelmExitCodesAndSignals(t *testing.T) {
	t.Parallel()
	wantExit(t, standInHelm(t, "exit 42").Run(t), 42)
	wantExit(t, standInHelm(t, "kill -KILL $$").Run(t), 137)
	wantExit(t, standInHelm(t, "kill -HUP $PPID $$; sleep 0.2; exit 44", "nohup").Run(t), 44)
	wantExit(t, standInHelm(t, "exit 0").Run(t), 1, "never ran the post-renderer")
	wantExit(t, standInHelm(t, "trap 'exit 43' TERM; kill -TERM $PPID; for i in $(seq 300); do sleep 0.1; done").Run(t), 43)
}

func TestHelmIsStoppedWithTheHelmThatStartedThePlugin(t *testing.T) {
	underEachHelm(t, func(t *testing.T, h helmUser) {
		h, _, ns := h.inCluster(t)
		// No pod ever starts, so --wait lasts until Helm is told to stop.
		status := tool.Exec(t, "sh", "-ec", `
helm rolefit install "$0" "$1" --wait --timeout=10m >/dev/null 2>&1 & outer=$!
await() { for i in $(seq 300); do helm status "$0" 2>&1 | grep "STATUS: $1" && return; sleep 0.2; done; exit 1; }
await pending-install; kill $outer; await failed`, ns, sharedRoleChart(t)).Env(h.env...).Output(t)
		wantText(t, status, "STATUS: failed")
	})
}
