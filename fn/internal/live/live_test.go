package live

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"sigs.k8s.io/yaml"

	"github.com/rolefit/rolefit/fn/internal/catalog"
	"github.com/rolefit/rolefit/fn/internal/fit"
	"github.com/rolefit/rolefit/fn/internal/load/cluster"
	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/report"
)

// serve answers by the last word of a path, from YAML. Any other list is empty, and a review is forbidden.
func serve(t *testing.T, answers map[string]string) Cluster {
	t.Setenv("KUBECONFIG", os.DevNull)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch text, found := answers[path.Base(r.URL.Path)]; {
		case r.URL.Path == "/version":
			fmt.Fprint(w, `{"gitVersion": "v1.33.0"}`)
		case r.Method == http.MethodPost && found: // the answer lists what is allowed, as VERB@NAMESPACE
			var review struct {
				Spec struct {
					ResourceAttributes struct{ Verb, Namespace string }
				}
			}
			_ = json.NewDecoder(r.Body).Decode(&review)
			asked := review.Spec.ResourceAttributes
			fmt.Fprintf(w, `{"status": {"allowed": %t}}`, slices.Contains(strings.Fields(text), asked.Verb+"@"+asked.Namespace))
		case r.Method != http.MethodGet || text == "forbidden":
			w.WriteHeader(http.StatusForbidden)
		case !found && !strings.HasSuffix(r.URL.Path, "s"):
			w.WriteHeader(http.StatusNotFound)
		case !found:
			fmt.Fprint(w, "{}")
		case path.Base(r.URL.Path) == "log":
			fmt.Fprint(w, text)
		default:
			body, _ := yaml.YAMLToJSON([]byte(text))
			_, _ = w.Write(body)
		}
	}))
	t.Cleanup(server.Close)
	var flags cluster.Flags
	flags.ClusterInfo.Server, flags.Timeout = server.URL, "0"
	client, err := cluster.Connect(flags)
	if err != nil {
		t.Fatal(err)
	}
	return Cluster{Client: client, Namespace: "ns"}
}

func pod(name, ownerKind, owner, state string) string {
	return fmt.Sprintf(`{metadata: {name: %s, namespace: ns, uid: u, ownerReferences: [{kind: %s, name: %s, controller: true}]},
  spec: {serviceAccountName: app, containers: [{name: c, image: "app:1"}]}, status: {containerStatuses: [{name: c, %s}]}},`, name, ownerKind, owner, state)
}

const denial = `services is forbidden: User "system:serviceaccount:ns:app" cannot list resource "services" in API group "" at the cluster scope`

func explain(t *testing.T, answers map[string]string, target string) (r *model.Report, findings []string) {
	t.Helper()
	parsed, _ := ParseTarget(target)
	r, err := serve(t, answers).Explain(t.Context(), parsed, fit.Input{Catalog: catalog.Load(nil)})
	if err != nil {
		t.Fatal(err)
	}
	for _, f := range r.Findings {
		if f.Severity != model.Info {
			findings = append(findings, string(f.ID))
		}
	}
	return r, findings
}

func TestTheLogsOfACronJobAreThoseOfItsJobsPods(t *testing.T) {
	const ended = "state: {terminated: {}}"
	r, findings := explain(t, map[string]string{
		"backup": `{apiVersion: batch/v1, kind: CronJob, metadata: {name: backup, namespace: ns}, spec: {jobTemplate: {spec: {template: {spec: {serviceAccountName: app, containers: [{name: c}]}}}}}}`,
		"jobs":   `items: [{metadata: {name: backup-1, namespace: ns, ownerReferences: [{kind: CronJob, name: backup, controller: true}]}}]`,
		"pods":   "items: [" + pod("own", "Job", "backup-1", ended) + pod("other", "Job", "other-1", ended) + pod("waiting", "Job", "backup-1", "state: {waiting: {}}") + "]",
		"log":    denial, "clusterrolebindings": "forbidden",
	}, "cj/backup")
	if requests := r.Live.Requests; r.Live.Logs != 1 || len(requests) != 1 || requests[0].Status != model.StatusUnknown || requests[0].Reviewed || requests[0].Evidence.File != "pod/own/c" {
		t.Errorf("got %+v", r.Live)
	}
	if owners := r.Live.Owners; len(owners) != 1 || !strings.HasPrefix(owners[0].Command, "kubectl logs own -c c -n ns | ") {
		t.Errorf("got %+v", owners)
	}
	if diff := cmp.Diff([]string{"unbound-account", "unread-cluster", "unread-cluster"}, findings); diff != "" || strings.Contains(r.Findings[0].Message, "no binding") {
		t.Errorf("%s%+v", diff, r.Findings)
	}
}

func TestAPodThatWasNeverCreatedIsExplainedByEvents(t *testing.T) {
	event := func(set, message string) string {
		return fmt.Sprintf("{type: Warning, involvedObject: {kind: ReplicaSet, namespace: ns, name: %s}, message: %q},", set, message)
	}
	_, findings := explain(t, map[string]string{
		"web": `{apiVersion: apps/v1, kind: Deployment, metadata: {name: web, namespace: ns}, spec: {template: {spec: {containers: [{name: c}]}}}}`,
		"events": "items: [" + event("web-6d4b", `Error creating: pods "web-6d4b-" is forbidden: error looking up service account ns/web: serviceaccount "web" not found`) +
			event("web-two-6d4b", `Error creating: pods "web-two-6d4b-x" is forbidden: exceeded quota: q, requested: pods=1, used: pods=1, limited: pods=1`) + "]",
	}, "deployment.apps/web")
	if diff := cmp.Diff([]string{"missing-service-account"}, findings); diff != "" {
		t.Error(diff)
	}
}

func TestAWorkloadWithoutPodsIsNotCalledHealthy(t *testing.T) {
	r, _ := explain(t, map[string]string{
		"web": `{apiVersion: apps/v1, kind: Deployment, metadata: {name: web, namespace: ns}, spec: {template: {spec: {containers: [{name: c}]}}}}`,
	}, "deploy/web")
	if got := report.LiveTotals(r); !strings.Contains(got, "no pod exists") || !strings.Contains(got, "kubectl describe") {
		t.Error(got)
	}
}

func TestOnlySomeReplicasAreReadAndFailingOnesFirst(t *testing.T) {
	var items string
	for i := range podsPerWorkload + 2 {
		items += pod(fmt.Sprint("healthy-", i), "DaemonSet", "agent", "ready: true, state: {running: {}}")
	}
	items += pod("crashing", "DaemonSet", "agent", "restartCount: 3, lastState: {terminated: {}}")
	r, _ := explain(t, map[string]string{"pods": "items: [" + items + "]", "log": denial}, "")
	if r.Live.Logs != podsPerWorkload || r.Live.Requests[0].Evidence.File != "pod/crashing/c/previous" || !strings.Contains(fmt.Sprint(r.Findings), "3 more pods") {
		t.Errorf("got %+v, %+v", r.Live, r.Findings)
	}
}

func TestWhatTheReviewsMakeOfADenial(t *testing.T) {
	const watch = "reflector.go:150] Failed to watch *v1.Service: unknown (get services)"
	const lock = `leaderelection.go:332] error retrieving resource lock ns/a: leases.coordination.k8s.io "a" is forbidden: ` +
		`User "system:serviceaccount:ns:app" cannot get resource "leases" in API group "coordination.k8s.io" in the namespace "ns"`
	for _, c := range []struct{ log, allowed, want string }{
		{"reflector.go:150] failed to list *v1.Service: " + denial, "list@", "still-denied watch@ fixed list@"},
		{"reflector.go:150] failed to list *v1.Service: " + denial, "list@ watch@", "fixed list@"},
		{lock, "get@ns create@ns", "still-denied update@ns fixed get@ns"},
		{watch, "list@ list@ns watch@ns", "still-denied watch@"},
		{watch, "list@ns watch@ns", "fixed watch@ns"},
	} {
		r, findings := explain(t, map[string]string{
			"pods": "items: [" + pod("a", "Job", "a", "state: {running: {}}") + "]", "log": c.log, "clusterrolebindings": "forbidden", "subjectaccessreviews": c.allowed,
		}, "")
		var got []string
		for _, q := range r.Live.Requests {
			got = append(got, string(q.Status)+" "+q.Rule.Verbs[0]+"@"+q.Namespace)
		}
		if strings.Join(got, " ") != c.want || r.HasErrors() != strings.HasPrefix(c.want, "still-denied") {
			t.Errorf("with %s: got %q and %v, want %q", c.allowed, got, findings, c.want)
		}
	}
}

func TestOwnersAndTheirCommands(t *testing.T) {
	s := &session{Cluster: Cluster{Namespace: "ns", Program: []string{"rolefit"}, KubectlFlags: []string{"--context", "a b"}}, sources: map[string][]string{"log": {"logs", "p"}}}
	const release = "meta.helm.sh/release-name: 'a; rm', meta.helm.sh/release-namespace: ns"
	for meta, want := range map[string]string{
		"annotations: {" + release + "}": "Helm release ns/a; rm: kubectl logs p -n ns --context 'a b' | rolefit export -o values --chart CHART --release 'a; rm' -n ns",
		"labels: {helm.toolkit.fluxcd.io/name: a, helm.toolkit.fluxcd.io/namespace: b}, annotations: {" + release + "}": "Flux HelmRelease b/a: kubectl logs p -n ns --context 'a b' | rolefit check --render .",
		"annotations: {argocd.argoproj.io/tracking-id: 'team_a:rbac.authorization.k8s.io/Role:ns/r'}":                   "Argo CD app team/a: kubectl",
		"labels: {app.kubernetes.io/instance: a}, annotations: {helm.sh/hook: pre-install}":                             "Helm release ns/a: ",
		"ownerReferences: [{kind: ClusterServiceVersion, name: a}]":                                                     "ClusterServiceVersion a: ",
		"name: r": ": kubectl logs p -n ns --context 'a b' | rolefit check --write PATH -n ns --kube-version 1.33 --log -",
	} {
		var o object
		if err := yaml.Unmarshal([]byte("metadata: {"+meta+"}"), &o); err != nil {
			t.Fatal(err)
		}
		advice := s.advise(ownerOf(&o, "ns"), work{objects: []model.Object{{}}, logs: []string{"log"}, lacksRule: true}, "1.33")
		if got := advice.Name + ": " + advice.Command; !strings.HasPrefix(got, want) {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestWhatIsNoTarget(t *testing.T) {
	for _, text := range []string{"web", "deploy/", "/web", "secret/web", "pod/../secrets/a", "pod/a?b"} {
		if _, err := ParseTarget(text); err == nil {
			t.Errorf("%q was accepted", text)
		}
	}
}
