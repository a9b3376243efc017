//go:build e2e

package e2e

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"sigs.k8s.io/yaml"

	"github.com/rolefit/rolefit/tests/internal/cluster"
	"github.com/rolefit/rolefit/tests/internal/tool"
)

const barePod = `{metadata: {name: web}, spec: {serviceAccountName: app, automountServiceAccountToken: false, containers: [{name: web, image: web}]}}`

// A proof shows on real servers that a rule of knowledge/platform grants what is needed, and no more.
type proof struct {
	id         string
	versions   []string
	rules      string // of the account's Role
	noWorkload bool
	sensitive  bool   // the grant needs consent
	setup      []call // by the administrator
	gone       []call // what the role was written for, which these servers no longer have
	fixed      []call // refused under the input, and served under the output
	refused    []call // also under the output
}

var proofs = []proof{
	{
		id: "moved-ingresses", versions: []string{"1.22.4", tool.Newest},
		rules: `
  - {apiGroups: [extensions], resources: [ingresses], verbs: [list, watch]}
  - {apiGroups: [extensions], resources: [ingresses/status], resourceNames: [web], verbs: [patch]}`,
		setup: []call{{"POST", "/apis/networking.k8s.io/v1/namespaces/$NS/ingresses", `{metadata: {name: web}, spec: {rules: [{host: example.com}]}}`}},
		gone:  []call{{"GET", "/apis/extensions/v1beta1/namespaces/$NS/ingresses", ""}},
		fixed: []call{
			{"GET", "/apis/networking.k8s.io/v1/namespaces/$NS/ingresses", ""},
			{"GET", "/apis/networking.k8s.io/v1/namespaces/$NS/ingresses?watch=true", ""},
			{"PATCH", "/apis/networking.k8s.io/v1/namespaces/$NS/ingresses/web/status", `status: {loadBalancer: {ingress: [{ip: 192.0.2.1}]}}`},
		},
		refused: []call{
			{"GET", "/apis/networking.k8s.io/v1/ingresses", ""},
			{"GET", "/apis/networking.k8s.io/v1/namespaces/$NS/ingresses/web", ""},
			{"PATCH", "/apis/networking.k8s.io/v1/namespaces/$NS/ingresses/web", `{}`},
			{"PATCH", "/apis/networking.k8s.io/v1/namespaces/$NS/ingresses/other/status", `{}`},
		},
	},
	movedWorkload("daemonsets"),
	movedWorkload("deployments"),
	movedWorkload("replicasets"),
	{
		id: "moved-networkpolicies", versions: []string{tool.Oldest, tool.Newest},
		rules:   `[{apiGroups: [extensions], resources: [networkpolicies], verbs: [delete, list]}]`,
		gone:    []call{{"GET", "/apis/extensions/v1beta1/namespaces/$NS/networkpolicies", ""}},
		fixed:   []call{{"GET", "/apis/networking.k8s.io/v1/namespaces/$NS/networkpolicies", ""}},
		refused: []call{{"DELETE", "/apis/networking.k8s.io/v1/namespaces/$NS/networkpolicies/web", ""}},
	},
	{
		id: "eviction-group", sensitive: true, versions: []string{tool.Oldest, tool.Newest},
		rules:   `[{apiGroups: [policy], resources: [pods/eviction], verbs: [create]}]`,
		setup:   []call{{"POST", "/api/v1/namespaces/$NS/pods", barePod}},
		fixed:   []call{{"POST", "/api/v1/namespaces/$NS/pods/web/eviction", `{apiVersion: policy/v1beta1, kind: Eviction, metadata: {name: web}}`}},
		refused: []call{{"DELETE", "/api/v1/namespaces/$NS/pods/web", ""}, {"POST", "/api/v1/namespaces/$NS/pods", barePod}},
	},
	{
		id: "endpointslices-twin", versions: []string{"1.21.2", tool.Newest}, noWorkload: true,
		rules: `[{apiGroups: [""], resources: [endpoints], verbs: [list, watch]}]`,
		fixed: []call{
			{"GET", "/apis/discovery.k8s.io/v1/namespaces/$NS/endpointslices", ""},
			{"GET", "/apis/discovery.k8s.io/v1/namespaces/$NS/endpointslices?watch=true", ""},
		},
		refused: []call{{"GET", "/apis/discovery.k8s.io/v1/endpointslices", ""}, {"POST", "/apis/discovery.k8s.io/v1/namespaces/$NS/endpointslices", `{}`}},
	},
	{
		id: "events-twin", versions: []string{tool.Oldest, tool.Newest}, noWorkload: true,
		rules:   `[{apiGroups: [events.k8s.io], resources: [events], verbs: [create]}]`,
		fixed:   []call{{"POST", "/api/v1/namespaces/$NS/events", `{metadata: {name: web.1}, involvedObject: {kind: Pod, namespace: $NS, name: web}}`}},
		refused: []call{{"GET", "/api/v1/namespaces/$NS/events", ""}, {"POST", "/api/v1/namespaces/default/events", `{}`}},
	},
}

func movedWorkload(resource string) proof {
	return proof{
		id: "moved-" + resource, versions: []string{tool.Oldest, tool.Newest},
		rules:   `[{apiGroups: [extensions], resources: [` + resource + `], verbs: [create, list]}]`,
		gone:    []call{{"GET", "/apis/extensions/v1beta1/namespaces/$NS/" + resource, ""}},
		fixed:   []call{{"GET", "/apis/apps/v1/namespaces/$NS/" + resource, ""}},
		refused: []call{{"POST", "/apis/apps/v1/namespaces/$NS/" + resource, `{}`}, {"GET", "/apis/apps/v1/namespaces/$NS/statefulsets", ""}},
	}
}

func TestPlatformRulesGrantWhatTheServerAsksFor(t *testing.T) {
	t.Parallel()
	for _, p := range proofs {
		for _, version := range p.versions {
			t.Run(p.id+"/"+version, func(t *testing.T) {
				t.Parallel()
				p.run(t, cluster.Shared(t, version))
			})
		}
	}
}

func (p proof) run(t *testing.T, c *cluster.Cluster) {
	ns := c.Namespace(t)
	input := inNamespace(accountWith("Role", p.rules), ns)
	if !p.noWorkload {
		input += inNamespace(unknownApp, ns)
	}
	c.Apply(t, input)
	app := c.ServiceAccount(t, ns, "app")
	wantAllowed(t, c.Admin, ns, p.setup...)
	for _, r := range p.gone {
		if reply := r.send(t, app, ns); reply.Code != http.StatusNotFound {
			t.Errorf("%s: got %d, want 404", r.path, reply.Code)
		}
	}
	wantForbidden(t, app, ns, p.fixed...)

	output := fitTo(t, c, input)
	if p.sensitive {
		if output != input {
			t.Errorf("without consent the output is:\n%s", output)
		}
		output = fitTo(t, c, input, "--allow-sensitive")
	}
	wantText(t, output, "platform/"+p.id)
	c.Apply(t, output)
	wantAllowed(t, app, ns, p.fixed...)
	wantForbidden(t, app, ns, p.refused...)
}

func TestEveryPlatformRuleThatGrantsHasAProof(t *testing.T) {
	t.Parallel()
	want := []string{
		"csr-approve", // TestApprovingACertificateRequest
		"dra-binding", // unproved: it starts with 1.36, which is newer than every server here
	}
	for _, p := range proofs {
		want = append(want, p.id)
	}
	slices.Sort(want)

	files, err := filepath.Glob(tool.InRepo(t, "knowledge/platform/*.yaml"))
	if err != nil {
		t.Fatal(err)
	}
	type verdict struct{ Verdict string }
	var granting []string
	for _, file := range files {
		var rule struct {
			Name     string
			Verdicts []verdict
		}
		text, err := os.ReadFile(file)
		if err == nil {
			err = yaml.Unmarshal(text, &rule)
		}
		if err != nil {
			t.Fatal(err)
		}
		if slices.Contains(rule.Verdicts, verdict{"grant"}) {
			granting = append(granting, rule.Name)
		}
	}
	slices.Sort(granting)
	if !slices.Equal(granting, want) {
		t.Errorf("the rules that grant are %q, and those accounted for %q", granting, want)
	}
}

func TestIngressesStayInExtensionsUpTo121(t *testing.T) {
	t.Parallel()
	c := cluster.Shared(t, "1.21.2")
	ns := c.Namespace(t)
	input := inNamespace(accountWith("Role", `[{apiGroups: [extensions], resources: [ingresses], verbs: [list]}]`)+unknownApp, ns)
	c.Apply(t, input)
	wantAllowed(t, c.ServiceAccount(t, ns, "app"), ns, call{"GET", "/apis/extensions/v1beta1/namespaces/$NS/ingresses", ""})
	if output := fitTo(t, c, input); output != input {
		t.Errorf("a working install was changed to:\n%s", output)
	}
}

// 1.22 took writes to Endpoints out of edit on purpose, so rolefit does not put them back unasked.
func TestEditLosesEndpointsIn122(t *testing.T) {
	t.Parallel()
	const manifests = `apiVersion: v1
kind: ServiceAccount
metadata: {name: app, namespace: $NS}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: app, namespace: $NS}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: edit}
subjects: [{kind: ServiceAccount, name: app, namespace: $NS}]
` + unknownApp
	write := call{"POST", "/api/v1/namespaces/$NS/endpoints", `metadata: {name: lock}`}
	for version, writes := range map[string]bool{"1.21.2": true, "1.22.4": false} {
		t.Run(version, func(t *testing.T) {
			t.Parallel()
			c := cluster.Start(t, version, cluster.Options{Aggregate: true})
			ns := c.Namespace(t)
			input := inNamespace(manifests, ns)
			c.Apply(t, input)
			app := c.ServiceAccount(t, ns, "app")
			wantAllowed(t, app, ns, call{"POST", "/api/v1/namespaces/$NS/configmaps", `metadata: {name: lock}`})
			var flags []string
			if writes {
				wantAllowed(t, app, ns, write)
			} else {
				flags = []string{"--evidence", evidenceFile(t, wantForbidden(t, app, ns, write))}
			}
			output, r := fitAndReport(t, c, input, flags...)
			if output != input {
				t.Errorf("the output is not the input:\n%s", output)
			}
			if reported := len(r.Problems()) > 0; reported == writes {
				t.Errorf("edit writes Endpoints: %t, yet the errors and warnings are %q", writes, r.Problems())
			}
		})
	}
}

// An attacher could write an attachment's status through the main resource of v1beta1, and never through that of v1.
func TestAttachmentStatusNeedsItsSubresourceFrom122(t *testing.T) {
	t.Parallel()
	const attached = `status: {attached: true}`
	for _, tt := range []struct {
		version, api string
		kept         bool
	}{{"1.21.2", "v1beta1", true}, {"1.22.4", "v1", false}} {
		t.Run(tt.version, func(t *testing.T) {
			t.Parallel()
			c := cluster.Shared(t, tt.version)
			ns := c.Namespace(t)
			input := inNamespace(accountWith("ClusterRole", `[{apiGroups: [storage.k8s.io], resources: [volumeattachments], verbs: [get, patch]}]`)+unknownApp, ns)
			c.Apply(t, input)
			app := c.ServiceAccount(t, ns, "app")
			path := fmt.Sprintf("/apis/storage.k8s.io/%s/volumeattachments", tt.api)
			c.Admin.Must(t, http.MethodPost, path, `{metadata: {name: `+ns+`}, spec: {attacher: example.com, nodeName: n1, source: {persistentVolumeName: pv}}}`)

			if kept := strings.Contains(app.Must(t, http.MethodPatch, path+"/"+ns, attached).Body, `"attached":true`); kept != tt.kept {
				t.Errorf("a status sent to the main resource is kept: %t, want %t", kept, tt.kept)
			}
			if output := fitTo(t, c, input); output != input {
				t.Errorf("the role alone does not show that it writes the status, yet the output is:\n%s", output)
			}
			if tt.kept {
				return
			}
			status := call{"PATCH", path + "/$NS/status", attached}
			c.Apply(t, fitTo(t, c, input, "--allow-sensitive", "--evidence", evidenceFile(t, wantForbidden(t, app, ns, status))))
			wantText(t, status.send(t, app, ns).Body, `"attached":true`)
		})
	}
}
