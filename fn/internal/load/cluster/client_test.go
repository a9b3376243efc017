package cluster

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd/api"
)

func clientOf(t *testing.T, timeout time.Duration, handler http.HandlerFunc) *Client {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	c, err := newClient(&rest.Config{Host: server.URL, Timeout: timeout})
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestListReadsEachPageAndNoticesOneThatIsCutOff(t *testing.T) {
	c := clientOf(t, 0, func(w http.ResponseWriter, r *http.Request) {
		fmt.Fprint(w, map[string]string{
			"/whole": `{"kind": "List", "items": [1, 2], "metadata": {"continue": "-2"}}`, "/whole-2": `{"metadata": {"continue": "-3"}, "items": null}`,
			"/whole-3": `{"items": [3]}`, "/cut": `{"items": [1]`, "/loop": `{"metadata": {"continue": "-2"}}`, "/loop-2": `{"metadata": {"continue": "-2"}}`,
		}[r.URL.Path+r.FormValue("continue")])
	})
	var got []int
	if err := List(t.Context(), c, "/whole", func(n *int) { got = append(got, *n) }); err != nil || !slices.Equal(got, []int{1, 2, 3}) {
		t.Errorf("got %v, %v", got, err)
	}
	for path, want := range map[string]string{"/cut": "cut off", "/empty": "cut off", "/loop": "repeats a page"} {
		if err := List(t.Context(), c, path, func(*int) {}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", path, err)
		}
	}
}

func TestAServerThatStopsAnsweringIsAnError(t *testing.T) {
	for _, start := range []string{"", `{"items": [`} {
		c := clientOf(t, 20*time.Millisecond, func(w http.ResponseWriter, r *http.Request) {
			if start != "" {
				fmt.Fprint(w, start)
				w.(http.Flusher).Flush()
			}
			<-r.Context().Done()
		})
		if err := List(t.Context(), c, "/pods", func(*int) {}); err == nil || !strings.Contains(err.Error(), "/pods: no answer within 20ms") {
			t.Errorf("after %q: %v", start, err)
		}
	}
}

func TestABusyServerIsAskedAgain(t *testing.T) {
	t.Parallel()
	busy := true
	c := clientOf(t, 0, func(w http.ResponseWriter, _ *http.Request) {
		if busy {
			busy = false
			w.WriteHeader(http.StatusTooManyRequests)
		}
		fmt.Fprint(w, `{"gitVersion": "v1.33.0"}`)
	})
	if got, err := c.Version(t.Context()); got != "v1.33.0" {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestACredentialPluginRunsOnceBeforeTheFirstRequest(t *testing.T) {
	server := httptest.NewTLSServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		fmt.Fprintf(w, `{"gitVersion": %q}`, r.Header.Get("Authorization"))
	}))
	defer server.Close()
	const version = "client.authentication.k8s.io/v1"
	runs := filepath.Join(t.TempDir(), "runs")
	c, err := newClient(&rest.Config{Host: server.URL, TLSClientConfig: rest.TLSClientConfig{Insecure: true}, ExecProvider: &api.ExecConfig{
		APIVersion: version, InteractiveMode: api.NeverExecInteractiveMode, Command: "sh",
		Args: []string{"-c", `echo run >>"$0"; echo "$1"`, runs, `{"apiVersion": "` + version + `", "kind": "ExecCredential", "status": {"token": "t"}}`},
	}})
	if err != nil {
		t.Fatal(err)
	}
	before, _ := os.ReadFile(runs)
	got, err := c.Version(t.Context())
	if after, _ := os.ReadFile(runs); got != "Bearer t" || string(before) != "run\n" || string(after) != "run\n" {
		t.Errorf("got %q, %v, after the runs %q and %q", got, err, before, after)
	}
}
