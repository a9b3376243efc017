//go:build e2e

package e2e

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rolefit/rolefit/tests/internal/cluster"
	"github.com/rolefit/rolefit/tests/internal/report"
	"github.com/rolefit/rolefit/tests/internal/tool"
)

// readExample returns a file of examples/.
func readExample(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(tool.InRepo(t, "examples/"+path))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// fitTo returns what rolefit makes of manifests for the cluster's version.
func fitTo(t *testing.T, c *cluster.Cluster, manifests string, flags ...string) string {
	t.Helper()
	return tool.Rolefit.Command(t, append([]string{"--kube-version=" + c.Version}, flags...)...).Input(manifests).Output(t)
}

// A call is a request to the API server. In its path and body, $NS represents the test's namespace.
type call struct{ method, path, body string }

func (r call) send(t *testing.T, u *cluster.User, ns string) cluster.Reply {
	t.Helper()
	return u.Do(t, r.method, inNamespace(r.path, ns), inNamespace(r.body, ns))
}

func inNamespace(text, ns string) string { return strings.ReplaceAll(text, "$NS", ns) }

func wantAllowed(t *testing.T, u *cluster.User, ns string, calls ...call) {
	t.Helper()
	for _, r := range calls {
		if reply := r.send(t, u, ns); !reply.OK() {
			t.Errorf("%s %s: got %d %s, want success", r.method, r.path, reply.Code, reply.Message)
		}
	}
}

// wantForbidden returns the server's messages, one on each line.
func wantForbidden(t *testing.T, u *cluster.User, ns string, calls ...call) string {
	t.Helper()
	var messages strings.Builder
	for _, r := range calls {
		reply := r.send(t, u, ns)
		if reply.Code != http.StatusForbidden {
			t.Errorf("%s %s: got %d %s, want 403", r.method, r.path, reply.Code, reply.Message)
		}
		messages.WriteString(reply.Message + "\n")
	}
	return messages.String()
}

func wantText(t *testing.T, got, part string) {
	t.Helper()
	if !strings.Contains(got, part) {
		t.Errorf("want %q in:\n%s", part, got)
	}
}

// accountWith returns the ServiceAccount app in $NS, bound to a Role or a ClusterRole with the given rules.
func accountWith(kind, rules string) string {
	namespace := ""
	if kind == "Role" {
		namespace = ", namespace: $NS"
	}
	return `apiVersion: v1
kind: ServiceAccount
metadata: {name: app, namespace: $NS}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ` + kind + `
metadata: {name: $NS-app` + namespace + `}
rules: ` + rules + `
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ` + kind + `Binding
metadata: {name: $NS-app` + namespace + `}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ` + kind + `, name: $NS-app}
subjects: [{kind: ServiceAccount, name: app, namespace: $NS}]
`
}

// unknownApp is a workload of the account app that no profile knows.
const unknownApp = `---
apiVersion: apps/v1
kind: Deployment
metadata: {name: app, namespace: $NS}
spec:
  selector: {matchLabels: {app: app}}
  template:
    metadata: {labels: {app: app}}
    spec:
      serviceAccountName: app
      containers: [{name: app, image: "registry.example.com/shop/app:1.0.0"}]
`

// fitAndReport is fitTo, with the report.
func fitAndReport(t *testing.T, c *cluster.Cluster, manifests string, flags ...string) (string, report.Report) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "report.json")
	output := fitTo(t, c, manifests, append([]string{"--report", path}, flags...)...)
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return output, report.Parse(t, string(text))
}

// evidenceFile returns the path of a new file that holds the log.
func evidenceFile(t *testing.T, log string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "evidence.log")
	if err := os.WriteFile(path, []byte(log), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}
