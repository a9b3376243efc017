//go:build e2e

package e2e

import (
	"slices"
	"strings"
	"testing"

	"github.com/rolefit/rolefit/tests/internal/cluster"
	"github.com/rolefit/rolefit/tests/internal/tool"
)

// What an unknown program asks for, by how rolefit must treat a denial of it.
var (
	harmlessCalls = []call{
		{"GET", "/api/v1/namespaces/$NS/services", ""},
		{"GET", "/apis/storage.k8s.io/v1/storageclasses", ""},
		{"GET", "/apis/coordination.k8s.io/v1/namespaces/$NS/leases/app-leader", ""},
		{"POST", "/api/v1/namespaces/$NS/events", `{metadata: {generateName: app.}, involvedObject: {kind: Pod, namespace: $NS, name: app}}`},
	}
	// The program would only get this far after the calls above had worked, so no log holds them.
	laterCalls = []call{
		{"GET", "/api/v1/namespaces/$NS/services?watch=true", ""},
		{"POST", "/apis/coordination.k8s.io/v1/namespaces/$NS/leases", `metadata: {generateName: app-}`},
		{"PATCH", "/api/v1/namespaces/$NS/events/earlier", `count: 2`},
	}
	sensitiveCalls = []call{
		{"GET", "/api/v1/namespaces/$NS/secrets/database", ""},
		{"PATCH", "/apis/apps/v1/namespaces/$NS/deployments/app/scale", `spec: {replicas: 2}`},
	}
	neighbourCalls = []call{
		{"GET", "/api/v1/services", ""},
		{"GET", "/api/v1/namespaces/default/services", ""},
		{"GET", "/api/v1/namespaces/$NS/services/web", ""},
		{"POST", "/api/v1/namespaces/$NS/services", `{}`},
		{"POST", "/apis/storage.k8s.io/v1/storageclasses", `{}`},
		{"GET", "/apis/storage.k8s.io/v1/csinodes", ""},
		{"GET", "/apis/coordination.k8s.io/v1/namespaces/$NS/leases/other", ""},
		{"DELETE", "/apis/coordination.k8s.io/v1/namespaces/$NS/leases/app-leader", ""},
		{"POST", "/api/v1/namespaces/default/events", `{}`},
		{"GET", "/api/v1/namespaces/$NS/events", ""},
		{"GET", "/api/v1/namespaces/$NS/secrets", ""},
		{"GET", "/api/v1/namespaces/$NS/secrets/other", ""},
		{"PATCH", "/apis/apps/v1/namespaces/$NS/deployments/app", `{}`},
		{"PATCH", "/apis/apps/v1/namespaces/$NS/deployments/other/scale", `{}`},
	}
)

func TestDenialsRoundTrip(t *testing.T) {
	t.Parallel()
	sources := map[string]func(t *testing.T, c *cluster.Cluster, app *cluster.User, ns string, calls []call) string{
		"messages": func(t *testing.T, _ *cluster.Cluster, app *cluster.User, ns string, calls []call) string {
			return wantForbidden(t, app, ns, calls...)
		},
		"response bodies": func(t *testing.T, _ *cluster.Cluster, app *cluster.User, ns string, calls []call) string {
			var log strings.Builder
			for _, r := range calls {
				log.WriteString(r.send(t, app, ns).Body)
			}
			return log.String()
		},
		// The whole log of a server on which other tests' accounts, also named app, are refused other things.
		"audit log": func(t *testing.T, c *cluster.Cluster, app *cluster.User, ns string, calls []call) string {
			wantForbidden(t, app, ns, calls...)
			return c.AuditLog(t)
		},
	}
	for name, provoke := range sources {
		for _, version := range []string{tool.Oldest, tool.Newest} {
			t.Run(name+"/"+version, func(t *testing.T) {
				t.Parallel()
				c := cluster.Shared(t, version)
				ns := c.Namespace(t)
				input, app := installUnknownApp(t, c, ns)
				log := evidenceFile(t, provoke(t, c, app, ns, slices.Concat(harmlessCalls, sensitiveCalls)))

				c.Apply(t, fitTo(t, c, input, "--evidence", log))
				wantAllowed(t, app, ns, harmlessCalls...)
				wantAllowed(t, app, ns, laterCalls...)
				lease := "/apis/coordination.k8s.io/v1/namespaces/" + ns + "/leases/app-leader"
				app.Must(t, "PUT", lease, app.Must(t, "GET", lease, "").Body)
				wantForbidden(t, app, ns, sensitiveCalls...)

				c.Apply(t, fitTo(t, c, input, "--evidence", log, "--allow-sensitive"))
				wantAllowed(t, app, ns, harmlessCalls...)
				wantAllowed(t, app, ns, sensitiveCalls...)
				wantForbidden(t, app, ns, neighbourCalls...)
			})
		}
	}
}

func TestKubectlErrorsRoundTrip(t *testing.T) {
	t.Parallel()
	for _, version := range []string{tool.Oldest, tool.Newest} {
		t.Run(version, func(t *testing.T) {
			t.Parallel()
			c := cluster.Shared(t, version)
			ns := c.Namespace(t)
			input, app := installUnknownApp(t, c, ns)
			kubectl := func(command string) tool.Command {
				return app.Kubectl(t, append(strings.Fields(command), "--namespace="+ns)...)
			}
			commands := []string{"get deployments", "get secret database", "create configmap state", "get --raw /metrics"}
			var log strings.Builder
			for _, command := range commands {
				refusal := kubectl(command).Run(t).Stderr
				wantText(t, refusal, "forbidden")
				log.WriteString(refusal)
			}

			c.Apply(t, fitTo(t, c, input, "--evidence", evidenceFile(t, log.String()), "--allow-sensitive"))
			for _, command := range commands {
				kubectl(command).Output(t)
			}
			for _, command := range []string{"get deployments --all-namespaces", "get secrets", "delete configmap state", "get --raw /logs"} {
				wantText(t, kubectl(command).Run(t).Stderr, "forbidden")
			}
		})
	}
}

// installUnknownApp applies a program whose ClusterRole lets it do next to nothing, and creates what it will ask for.
func installUnknownApp(t *testing.T, c *cluster.Cluster, ns string) (manifests string, app *cluster.User) {
	t.Helper()
	manifests = inNamespace(accountWith("ClusterRole", `[{apiGroups: [""], resources: [namespaces], verbs: [get]}]`)+unknownApp, ns)
	c.Apply(t, manifests)
	wantAllowed(t, c.Admin, ns,
		call{"POST", "/api/v1/namespaces/$NS/secrets", `metadata: {name: database}`},
		call{"POST", "/apis/coordination.k8s.io/v1/namespaces/$NS/leases", `metadata: {name: app-leader}`},
		call{"POST", "/api/v1/namespaces/$NS/events", `{metadata: {name: earlier}, involvedObject: {kind: Pod, namespace: $NS, name: app}}`})
	return manifests, c.ServiceAccount(t, ns, "app")
}
