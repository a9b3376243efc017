package cluster_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"k8s.io/client-go/rest"

	"github.com/rolefit/rolefit/fn/internal/load/cluster"
)

// serve answers GET on one path, and returns its address.
func serve(t *testing.T, path string, status int, body string) string {
	mux := http.NewServeMux()
	mux.HandleFunc("GET "+path, func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(status)
		fmt.Fprint(w, body)
	})
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)
	return server.URL
}

func TestVersion(t *testing.T) {
	t.Setenv("KUBECONFIG", os.DevNull)
	for name, c := range map[string]struct{ prefix, body, want string }{
		"plain":          {"", `{"gitVersion": "v1.29.4-eks-036c24b"}`, "v1.29.4-eks-036c24b"},
		"emulating":      {"", `{"gitVersion": "v1.34.0", "emulationMajor": "1", "emulationMinor": "32"}`, "1.32"},
		"behind a proxy": {"/clusters/a", `{"gitVersion": "v1.30.1"}`, "v1.30.1"},
	} {
		host := serve(t, c.prefix+"/version", http.StatusOK, c.body) + c.prefix
		if got, err := cluster.Version(t.Context(), &rest.Config{Host: host}); err != nil || got != c.want {
			t.Errorf("%s: got %q, %v, want %q", name, got, err, c.want)
		}
	}
}

func TestAFailureNamesTheServerTheCauseAndTheNextStep(t *testing.T) {
	t.Setenv("KUBECONFIG", os.DevNull)
	for cause, host := range map[string]string{
		"it answered 403 Forbidden": serve(t, "/version", http.StatusForbidden, `{"gitVersion": "v1.29.0"}`),
		"its answer is not JSON":    serve(t, "/version", http.StatusOK, "<html>Sign in</html>"),
		"unexpected EOF":            serve(t, "/version", http.StatusOK, `{"gitVersion": "`+strings.Repeat("1", 16<<20)+`"}`),
	} {
		_, err := cluster.Version(t.Context(), &rest.Config{Host: host})
		for _, want := range []string{host, cause, "--kube-version"} {
			if err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("got %v, want an error with %q", err, want)
			}
		}
	}
}

func TestVersionOfContextAsksOnlyTheNamedOne(t *testing.T) {
	file := filepath.Join(t.TempDir(), "kubeconfig")
	text := fmt.Sprintf(`{apiVersion: v1, kind: Config, current-context: old,
clusters: [{name: old, cluster: {server: %q}}, {name: new, cluster: {server: %q}}],
contexts: [{name: old, context: {cluster: old}}, {name: new, context: {cluster: new}}]}`,
		serve(t, "/version", http.StatusOK, `{"gitVersion": "v1.20.0"}`), serve(t, "/version", http.StatusOK, `{"gitVersion": "v1.33.0"}`))
	if err := os.WriteFile(file, []byte("---\n"+text), 0o600); err != nil {
		t.Fatal(err)
	}
	t.Setenv("KUBECONFIG", file)
	if got, err := cluster.VersionOfContext(t.Context(), "new"); err != nil || got != "v1.33.0" {
		t.Errorf("got %q, %v, want v1.33.0", got, err)
	}
	if got, err := cluster.VersionOfContext(t.Context(), "gone"); err == nil || !strings.Contains(err.Error(), `kubeconfig context "gone"`) {
		t.Errorf("got %q, %v, want an error that names the context", got, err)
	}
}
