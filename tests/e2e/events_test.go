//go:build e2e

package e2e

import (
	"net/http"
	"testing"

	"github.com/rolefit/rolefit/tests/internal/cluster"
	"github.com/rolefit/rolefit/tests/internal/tool"
)

// The descheduler records an eviction in the evicted pod's namespace, and patches the event when it repeats.
func TestDeschedulerRecordsEvents(t *testing.T) {
	t.Parallel()
	for _, tt := range []struct{ example, version, events, event string }{
		{
			"new-image.yaml", tool.Newest, "/apis/events.k8s.io/v1/namespaces/$NS/events",
			`{metadata: {name: web.1}, regarding: {kind: Pod, namespace: $NS, name: web}, type: Normal, reason: Descheduled, action: Evict,
			  eventTime: "2024-01-01T00:00:00.000000Z", reportingController: example.com/descheduler, reportingInstance: one}`,
		},
		{
			"old-image.yaml", "1.22.4", "/api/v1/namespaces/$NS/events",
			`{metadata: {name: web.1}, involvedObject: {kind: Pod, namespace: $NS, name: web}, type: Normal, reason: Descheduled}`,
		},
	} {
		t.Run(tt.example, func(t *testing.T) {
			t.Parallel()
			c := cluster.Shared(t, tt.version)
			ns := c.Namespace(t)
			record := []call{{"POST", tt.events, tt.event}, {"PATCH", tt.events + "/web.1", `{metadata: {labels: {repeated: "true"}}}`}}
			input := readExample(t, "descheduler-events/"+tt.example)
			c.Apply(t, input)
			descheduler := c.ServiceAccount(t, "kube-system", "descheduler")
			wantForbidden(t, descheduler, ns, record...)

			c.Apply(t, fitTo(t, c, input))
			wantAllowed(t, descheduler, ns, record...)
			wantText(t, c.Admin.Must(t, http.MethodGet, "/api/v1/namespaces/"+ns+"/events/web.1", "").Body, `"reason":"Descheduled"`)
			wantForbidden(t, descheduler, ns, call{"GET", tt.events, ""}, call{"DELETE", tt.events + "/web.1", ""})
		})
	}
}
