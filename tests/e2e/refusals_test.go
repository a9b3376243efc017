//go:build e2e

package e2e

import (
	"slices"
	"strings"
	"testing"

	"github.com/rolefit/rolefit/tests/internal/cluster"
	"github.com/rolefit/rolefit/tests/internal/report"
	"github.com/rolefit/rolefit/tests/internal/tool"
)

// In these tests the denial is real, rolefit grants nothing even with consent, and the fix works with no new rule.

func TestCMKNeedsAFlagAndNoRule(t *testing.T) {
	t.Parallel()
	c := cluster.Shared(t, tool.Oldest)
	input := readExample(t, "cmk-namespace/manifests.yaml")
	c.Apply(t, input)
	cmk := c.ServiceAccount(t, "cmk-namespace", "cmk")
	create := call{"POST", "/api/v1/namespaces/$NS/pods", strings.Replace(barePod, "serviceAccountName: app", "serviceAccountName: cmk", 1)}

	wantAdviceOnly(t, c, input, wantForbidden(t, cmk, "default", create), "--namespace=cmk-namespace")
	wantAllowed(t, cmk, "cmk-namespace", create)
}

func TestAKubeletWaitsForItsPodAndNeedsNoRule(t *testing.T) {
	t.Parallel()
	for _, version := range []string{"1.18.8", tool.Newest} {
		t.Run(version, func(t *testing.T) {
			t.Parallel()
			c := cluster.Shared(t, version)
			ns := c.Namespace(t)
			input := inNamespace(accountWith("Role", "[]")+unknownApp, ns)
			c.Apply(t, input)
			wantAllowed(t, c.Admin, ns, call{"POST", "/api/v1/namespaces/$NS/configmaps", `metadata: {name: settings}`})
			kubelet := c.User(t, "system:node:"+ns, "system:nodes")
			read := call{"GET", "/api/v1/namespaces/$NS/configmaps?fieldSelector=metadata.name%3Dsettings", ""}

			denial := wantForbidden(t, kubelet, ns, read)
			wantText(t, denial, "no relationship found between node")
			wantAdviceOnly(t, c, input, denial, "node authorizer")

			wantAllowed(t, c.Admin, ns, call{"POST", "/api/v1/namespaces/$NS/pods", `{metadata: {name: web}, spec: {
				nodeName: $NS, serviceAccountName: app, automountServiceAccountToken: false,
				containers: [{name: web, image: web}], volumes: [{name: settings, configMap: {name: settings}}]}}`})
			c.Await(t, "the Node authorizer to see the pod", func() bool { return read.send(t, kubelet, ns).OK() })
		})
	}
}

func TestPodSecurityIsNotCuredByARule(t *testing.T) {
	t.Parallel()
	c := cluster.Shared(t, tool.Newest)
	ns := c.Namespace(t)
	input := inNamespace(accountWith("Role", `[{apiGroups: [""], resources: [pods], verbs: [create]}]`)+unknownApp, ns)
	c.Apply(t, input)
	app := c.ServiceAccount(t, ns, "app")
	wantAllowed(t, c.Admin, ns, call{"PATCH", "/api/v1/namespaces/$NS", `metadata: {labels: {pod-security.kubernetes.io/enforce: baseline}}`})
	onHost := call{"POST", "/api/v1/namespaces/$NS/pods?dryRun=All", strings.Replace(barePod, "spec: {", "spec: {hostNetwork: true, ", 1)}
	c.Await(t, "admission to see the label", func() bool { return !onHost.send(t, app, ns).OK() })

	wantAdviceOnly(t, c, input, wantForbidden(t, app, ns, onHost), "baseline")
	wantAllowed(t, app, ns, call{"POST", "/api/v1/namespaces/$NS/pods", barePod})
}

// wantAdviceOnly wants the input back, and a finding that holds the words, in any case.
func wantAdviceOnly(t *testing.T, c *cluster.Cluster, input, log, words string) {
	t.Helper()
	output, r := fitAndReport(t, c, input, "--allow-sensitive", "--evidence", evidenceFile(t, log))
	if output != input {
		t.Errorf("the output is not the input:\n%s", output)
	}
	if !slices.ContainsFunc(r.Findings, func(f report.Finding) bool {
		return f.Severity != "info" && strings.Contains(strings.ToLower(f.Message+f.Remedy), words)
	}) {
		t.Errorf("no error or warning says %q: %+v", words, r.Findings)
	}
}
