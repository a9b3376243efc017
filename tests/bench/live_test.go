//go:build bench

package bench

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/rolefit/rolefit/tests/internal/cluster"
	"github.com/rolefit/rolefit/tests/internal/tool"
)

// live checks a real API server with 5,000 pods: first as 1,000 apps of five replicas, and then
// with 5,000 more that no controller owns, of which none can be left out.
func (b bench) live(t *testing.T) {
	const apps, replicas = 1000, 5
	c := cluster.Start(t, tool.Newest, cluster.Options{})
	namespace := c.Namespace(t)
	manifests := render("app", coreDNS("coredns", namespace))
	for i := range apps - 1 {
		manifests += render("app", healthy(i, fmt.Sprint("app-", i), namespace))
	}
	c.Admin.Kubectl(t, "create", "--validate=false", "--filename=-").Input(manifests).Output(t)
	for _, row := range []struct {
		name  string
		owned bool
	}{{"5,000 pods of 1,000 Deployments", true}, {"and 5,000 bare pods", false}} {
		for i := range apps * replicas {
			app := fmt.Sprint("app-", i%(apps-1))
			owner := ""
			if row.owned {
				owner = `, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: ` + app + `-6d4b, uid: "1", controller: true}]`
			}
			c.Admin.Must(t, http.MethodPost, "/api/v1/namespaces/"+namespace+"/pods", fmt.Sprintf(
				`{metadata: {generateName: %s-%d-, labels: {pod-template-hash: 6d4b}%s}, spec: {serviceAccountName: %[1]s, containers: [{name: app, image: "example.com/app:1"}]}}`, app, i, owner))
		}
		requests := func() int { return strings.Count(c.AuditLog(t), `"userAgent":"rolefit"`) }
		before := requests()
		got := race(t, b.measure, 1, job{[]string{"sh"}, b.rolefit[0] + " check --live -A --kubeconfig " + c.Admin.Kubeconfig + " || test $? = 3"})[0]
		if !strings.Contains(got.output, "\n1 missing rule, 0 errors") {
			t.Fatal(got.output)
		}
		// The audit log has two events for each request.
		made := (requests() - before) / 2
		fmt.Printf("| live | %s | %.1f s | %.0f MB (goal: 200%s) | %d requests (goal: under 100%s) |\n", row.name,
			float64(got.cpu)/float64(time.Second), float64(got.peak)/mb, verdict(got.peak <= 200*mb), made, verdict(made < 100))
	}
}
