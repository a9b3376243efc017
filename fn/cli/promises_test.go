package cli_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/rolefit/rolefit/fn/cli"
)

// sharedRole needs a companion for EndpointSlices, with several labels to copy.
const sharedRole = `apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: dns}
rules: [{apiGroups: [""], resources: [services, endpoints, namespaces, pods], verbs: [list, watch]}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: dns, labels: {a: a, b: b, c: c, d: d, e: e, f: f, g: g, h: h}}
roleRef: {kind: ClusterRole, name: dns}
subjects: [{kind: ServiceAccount, namespace: ops, name: dns}, {kind: Group, name: devs}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {namespace: ops, name: dns}
spec: {template: {spec: {serviceAccountName: dns, containers: [{name: dns, image: "coredns/coredns:1.11.1"}]}}}
`

// runMain has no cluster and no version but those that a test sets afterwards.
func runMain(t *testing.T) func(stdin string, args ...string) (stdout string, code int) {
	t.Setenv("KUBECONFIG", os.DevNull)
	t.Setenv("ROLEFIT_KUBE_VERSION", "")
	return func(stdin string, args ...string) (string, int) {
		var stdout strings.Builder
		code := cli.Main(args, strings.NewReader(stdin), &stdout, io.Discard)
		return stdout.String(), code
	}
}

func saved(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestAGrantSaysWhy(t *testing.T) {
	path := saved(t, "")
	output, _ := runMain(t)(sharedRole, "--kube-version=1.30", "--report", path)
	var report struct {
		Grants []struct {
			ID, Reason string
			Sources    []string
		}
	}
	text, err := os.ReadFile(path)
	if err := errors.Join(err, json.Unmarshal(text, &report)); err != nil || len(report.Grants) != 1 {
		t.Fatalf("want one grant (%v):\n%s", err, text)
	}
	g := report.Grants[0]
	if g.Reason == "" || len(g.Sources) == 0 {
		t.Errorf("no reason, or no source: %+v", g)
	}
	if n := strings.Count(output, "rolefit/added: "+g.ID+"\n"); n != 2 {
		t.Errorf("%s is in %d annotations, want the role's and the binding's:\n%s", g.ID, n, output)
	}
}

func TestEveryRunPrintsTheSame(t *testing.T) {
	rolefit := runMain(t)
	first, _ := rolefit(sharedRole, "--kube-version=1.30")
	if !strings.Contains(first, "endpointslices") {
		t.Fatalf("nothing was granted:\n%s", first)
	}
	for range 20 {
		if again, _ := rolefit(sharedRole, "--kube-version=1.30"); again != first {
			t.Fatalf("two runs differ:\n%s\n%s", first, again)
		}
	}
}

func TestOnlyANamedClusterIsAsked(t *testing.T) {
	var (
		lock  sync.Mutex
		asked []string
	)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		lock.Lock()
		defer lock.Unlock()
		asked = append(asked, r.Method+" "+r.URL.Path)
		fmt.Fprint(w, `{"gitVersion": "v1.30.0"}`)
	}))
	defer server.Close()
	rolefit := runMain(t)
	t.Setenv("KUBECONFIG", saved(t, "{current-context: c, contexts: [{name: c, context: {cluster: c}}], clusters: [{name: c, cluster: {server: '"+server.URL+"'}}]}"))
	for _, c := range []struct {
		args, asked []string
		code        int
	}{
		{code: 2},
		{args: []string{"--kube-version=1.30"}},
		{args: []string{"--kube-context=c"}, asked: []string{"GET /version"}},
	} {
		_, code := rolefit(sharedRole, c.args...)
		lock.Lock()
		if code != c.code || !slices.Equal(asked, c.asked) {
			t.Errorf("%q: exit code %d after the requests %q, want %d after %q", c.args, code, asked, c.code, c.asked)
		}
		asked = nil
		lock.Unlock()
	}
}

func TestAnErrorPrintsNothing(t *testing.T) {
	rolefit := runMain(t)
	refusal := saved(t, `secrets is forbidden: User "system:serviceaccount:ops:dns" cannot list resource "secrets" in API group "" at the cluster scope`)
	for name, c := range map[string]struct {
		stdin, flag string
		code        int
	}{
		"a broken last document": {sharedRole + "---\napiVersion: rbac.authorization.k8s.io/v1\nkind: Role\nrules: [\n", "--namespace=ops", 1},
		"an unwritable report":   {sharedRole, "--report=" + t.TempDir(), 1},
		"an unknown flag":        {sharedRole, "--unknown", 2},
		"a strict run's error":   {sharedRole, "--strict", 3},
	} {
		if stdout, code := rolefit(c.stdin, "--kube-version=1.30", "--evidence", refusal, c.flag); stdout != "" || code != c.code {
			t.Errorf("%s: got exit code %d and %q, want %d and nothing", name, code, stdout, c.code)
		}
	}
}

func TestAFailedWriteIsAnError(t *testing.T) {
	reader, closed := io.Pipe()
	reader.Close()
	if code := cli.Main([]string{"--kube-version=1.30"}, strings.NewReader(sharedRole), closed, io.Discard); code != 1 {
		t.Errorf("exit code %d, want 1", code)
	}
}

// Helm deletes a release whose post-renderer prints nothing and succeeds.
func TestACommandThatDoesNotPatchPrintsALine(t *testing.T) {
	rolefit := runMain(t)
	for _, command := range []string{"check", "check --output=json", "check --output=sarif", "check --output=github", "explain"} {
		stdout, code := rolefit("{apiVersion: v1, kind: Namespace, metadata: {name: ops}}\n", append(strings.Fields(command), "--kube-version=1.30")...)
		if code != 0 || strings.TrimSpace(stdout) == "" {
			t.Errorf("%s: got exit code %d and %q, want 0 and a line", command, code, stdout)
		}
	}
}
