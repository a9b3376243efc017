package evidence_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/rolefit/rolefit/fn/internal/evidence"
)

const (
	server    = "https://10.96.0.1:443"
	podsURL   = server + "/api/v1/namespaces/demo/pods"
	transport = "I1230 06:05:45.386846    5504 round_trippers.go:463] "
)

func asked(verb, group, resource, name, namespace string) parse {
	return parse{Cause: evidence.Incomplete, Verb: verb, Group: group, Resource: resource, Name: name, Namespace: namespace}
}

var askedPods = asked("list", "", "pods", "", "demo")

var addresses = map[string]parse{
	// client-go at -v=6 to -v=9, as kubectl 1.29 and 1.34 print it.
	transport + "GET " + podsURL + "?limit=500 403 Forbidden in 12 milliseconds":                                                                            askedPods,
	transport + `"Response" verb="GET" url="` + podsURL + `?limit=500" status="403 Forbidden" milliseconds=11`:                                              askedPods,
	transport + "GET " + podsURL + "\n" + transport + "Request Headers:\n" + transport + "Response Status: 403 Forbidden in 10 milliseconds":                askedPods,
	transport + `"Request" verb="GET" url="` + podsURL + "\" headers=<\n\tAccept: a\n >\n" + transport + `"Response" status="403 Forbidden" milliseconds=6`: askedPods,
	transport + `curl -v -XGET  -H "Accept: a" '` + podsURL + "'\n" + transport + "GET " + podsURL + " 403 Forbidden in 10 milliseconds":                    askedPods,
	transport + "GET " + podsURL + "?fieldSelector=metadata.name%3Dweb&watch=true 403 Forbidden in 1 milliseconds":                                          asked("watch", "", "pods", "web", "demo"),
	"Method: GET, RequestUri: '" + podsURL + "', Version: 2.0, Headers:\n{\n  Accept: a\n}. Status Code: Forbidden":                                         askedPods,
	"Failure executing: POST at: " + podsURL + ". Message: Forbidden!Configured service account doesn't have access.":                                       asked("create", "", "pods", "", "demo"),
	"Server returned HTTP response code: 403 for URL: " + podsURL + "?labelSelector=app%3Dweb":                                                              askedPods,
	"HTTP status code 403, Forbidden for PUT " + server + "/apis/apps/v1/namespaces/demo/deployments/web/scale":                                             asked("update", "apps", "deployments/scale", "web", "demo"),
	"client[masterUrl=" + server + "/api/v1] failed: [response code: 403 for URL: " + podsURL + "]":                                                         asked("", "", "pods", "", "demo"),
	"GET " + server + "/api/v1/namespaces/demo/secrets/db 403":                                                                                              asked("get", "", "secrets", "db", "demo"),
	"status 403 from GET <https://127.0.0.1:40213/api/v1/namespaces/demo/secrets>":                                                                          asked("list", "", "secrets", "", "demo"),
	server + ` "GET /api/v1/namespaces/demo/pods HTTP/1.1" 403 331`:                                                                                         askedPods,
	`{"level":"warn","status":403,"url":"` + podsURL + `/web","method":"patch"}`:                                                                            asked("patch", "", "pods", "web", "demo"),
	"DELETE " + podsURL + " -> 403":                                                                                   asked("deletecollection", "", "pods", "", "demo"),
	`Get "https://kubernetes.default.svc/api/v1/nodes/a": 403 Forbidden`:                                              asked("get", "", "nodes", "a", ""),
	"GET https://[fd00::1]:443/api/v1/namespaces/demo 403":                                                            asked("get", "", "namespaces", "demo", "demo"),
	"403 Client Error: Forbidden for url: " + server + "/apis/batch/v1/jobs":                                          asked("", "batch", "jobs", "", ""),
	"ClientResponseError: 403, message='Forbidden', url=URL('" + server + "/apis/example.com/v1/widgets?watch=true')": asked("watch", "example.com", "widgets", "", ""),
}

func TestStatusAndAddress(t *testing.T) {
	for text, want := range addresses {
		expect(t, text, want)
		expect(t, noise+text+"\n"+noise, want)
		expect(t, carriers["cri"](text), want)
		if !strings.Contains(text, "\n") {
			expect(t, jsonLog(text), want)
		}
	}
}

func TestAddressesThatWereNotRefused(t *testing.T) {
	const nodes = server + "/api/v1/nodes"
	for _, text := range []string{
		"GET " + podsURL + " 200 OK in 403 milliseconds",
		server + ` "GET /api/v1/namespaces/demo/pods HTTP/1.1" 200 403`,
		"GET " + podsURL + " size=403",
		"GET " + podsURL + "\nPOST /login 403 Forbidden",
		"GET " + podsURL + " ok, then https://vault.example.com/v1/a failed: 403 Forbidden",
		"GET https://api.example.com/api/v1/events 403 Forbidden",
		"GET http://10.0.0.7/api/v1/secrets 403 Forbidden",
		"GET " + server + "/api/v1/query 403 Forbidden",
		"GET https://rancher.example.com/k8s/clusters/a/api/v1/namespaces/demo/pods 403 Forbidden",
		`SelfLink:"/api/v1/namespaces/demo/pods/web" status 403`,
		"403 Forbidden: GET " + podsURL + "/we\nb",
		"403 Forbidden: GET " + podsURL + "/we...",
		`httplog.go:132] "HTTP" verb="GET" URI="/api/v1/namespaces/demo/pods" status=403`,
		transport + "GET " + podsURL + "\n" + transport + "Response Status: 200 OK in 403 milliseconds\n" + transport + "Response Status: 403 Forbidden",
		transport + "GET " + podsURL + "\n" + transport + "GET " + nodes + "\n" + transport + "Response Status: 403 Forbidden",
		transport + "GET " + podsURL + "\n" + transport + "    Impersonate-User: ada\n" + transport + "Response Status: 403 Forbidden",
	} {
		expect(t, text)
	}
	expect(t, "GET "+nodes+" 200 OK; GET "+podsURL+" 403 Forbidden", askedPods)
	expect(t, "GET "+podsURL+" 403 Forbidden; GET "+nodes, askedPods)
}

func TestA403FromAnotherServer(t *testing.T) {
	for _, text := range []string{
		"GET https://run.example.com/apis/serving.knative.dev/v1/namespaces/demo/services 403 Forbidden",
		"GET https://api.example.com/api/v1/namespaces/demo/secrets/db 403 Forbidden",
		"GET http://dashboards:3000/apis/example.com/v1/boards 403",
		"GET https://10.3.4.5:9200/api/v1/nodes 403",
		`10.1.1.1 - - [30/Dec/2026:06:00:00 +0000] "GET /apis/apps/v1/deployments HTTP/1.1" 403 153`,
		`https://api.example.com:443 "GET /api/v1/namespaces/demo/pods HTTP/1.1" 403 331`,
		`Get "` + podsURL + `?limit=500": Forbidden`,
		"Get " + podsURL + "?limit=500: Forbidden",
		"GET " + podsURL + ` failed: cannot tunnel, the proxy said "HTTP/1.1 403 Forbidden"`,
	} {
		if log := readLog(t, text); log.Denials != nil || len(log.Excerpts) != 1 {
			t.Errorf("%q: got %+v", text, log)
		}
	}
}

func TestAnAddressThatLostAPart(t *testing.T) {
	const secrets = server + "/api/v1/namespaces/demo/secrets"
	for _, text := range []string{
		"GET " + secrets + "/*** 403 Forbidden",
		"GET " + secrets + "/db-*** status 403",
		"403 Forbidden: GET " + podsURL + "/<name>",
		"403 Forbidden: GET " + podsURL + "/[truncated]",
		"403 Forbidden: GET " + podsURL + "/we>",
		"403 Forbidden: GET " + podsURL + "/",
		"403 Forbidden: GET " + server + "/api/v1/namespaces/<namespace>/pods",
		`status=403 method=GET url="` + podsURL,
	} {
		expect(t, text)
	}
	line := "403 Forbidden: GET " + secrets + "/db"
	for end := range len(line) {
		expect(t, line[:end])
	}
}

// The server's own message, where the log has it too, represents the request.
func TestAddressBesideTheMessage(t *testing.T) {
	expect(t, transport+"GET "+podsURL+" 403 Forbidden in 1 milliseconds\n"+noise+listPods, wantListPods)
	expect(t, transport+"POST "+podsURL+" 403 Forbidden in 1 milliseconds\n"+`pods "web" is forbidden: failed quota: small: must specify limits.cpu`,
		parse{Cause: evidence.Quota, Resource: "pods", Name: "web"})
	expect(t, transport+"GET "+podsURL+" 403 Forbidden in 1 milliseconds\n"+getLease, askedPods, wantGetLease)
}

func TestLinesThatNameNoRequestAreQuoted(t *testing.T) {
	const secret = "eyJhbGciOiJSUzI1NiJ9.c2VjcmV0.c2ln"
	text := noise + "invalid status code 'FORBIDDEN' \x1b]0;title\a `x`\n" +
		"curl -H 'Authorization: Bearer hunter2' https://ada:hunter2@example.com/?token=hunter2 " + secret + " gave 403\n" +
		"10:02:41.403 took 403ms, reflector.go:403] pod web-403 has 1403 bytes\n" + strings.Repeat("x ", 500) + "Forbidden" + strings.Repeat(" y", 500)
	log := readLog(t, text)
	if log.Refusals != 3 || len(log.Excerpts) != 3 || log.Excerpts[0].Line != 2 || !strings.Contains(log.Excerpts[1].Text, "gave 403") {
		t.Fatalf("got %d lines, and %+v", log.Refusals, log.Excerpts)
	}
	for _, e := range log.Excerpts {
		if len(e.Text) > 250 || strings.Contains(e.Text, "hunter2") || strings.Contains(e.Text, "c2VjcmV0") ||
			strings.ContainsFunc(e.Text, func(r rune) bool { return !unicode.IsPrint(r) || r == '`' }) {
			t.Errorf("line %d: %q", e.Line, e.Text)
		}
	}
	var many strings.Builder
	for i := range 40 {
		fmt.Fprintf(&many, "%d attempt %c: 403\n", i, 'a'+i/2)
	}
	log = readLog(t, many.String()+"Forbidden")
	if last := log.Excerpts[len(log.Excerpts)-1]; log.Refusals != 41 || len(log.Excerpts) != evidence.MaxExcerpts || log.Excerpts[1].Line != 3 || last.Text != "Forbidden" {
		t.Errorf("got %d lines, and %+v", log.Refusals, log.Excerpts)
	}
	if log = readLog(t, "403\n"+listPods); log.Excerpts != nil {
		t.Errorf("beside a denial: %+v", log.Excerpts)
	}
}

// A break may hide where an address ends. Giving up is right; another request is not.
func TestWrappedAddressIsNeverMisread(t *testing.T) {
	random := rand.New(rand.NewPCG(12, 403))
	for _, text := range slices.Sorted(maps.Keys(addresses)) {
		want := addresses[text]
		for range 60 {
			wrapped := wrapAnywhere(random, text)
			for _, got := range parses(read(t, wrapped)) {
				if got.Verb == "" {
					got.Verb = want.Verb
				}
				if got != want {
					t.Errorf("%q\n got %+v\nwant %+v", wrapped, got, want)
				}
			}
		}
	}
}

func TestTheMethodInAStackTrace(t *testing.T) {
	java := func(method string) string {
		return "io.kubernetes.client.openapi.ApiException: Forbidden\n\tat io.kubernetes.client.openapi.ApiClient.handleResponse(ApiClient.java:971)\n" +
			"\tat io.kubernetes.client.openapi.apis.CoreV1Api." + method + "WithHttpInfo(CoreV1Api.java:1)\n\tat com.example.App.listNode(App.java:1)"
	}
	const dotnet = "HttpOperationException: Operation returned an invalid status code 'Forbidden'\n" +
		"   at k8s.Kubernetes.ReadNamespacedIngressWithHttpMessagesAsync(String name)\n   at App.Main()"
	for text, want := range map[string]evidence.Denial{
		java("listNamespacedPod"):             {Verb: "list", Resource: "pods", ScopeUnknown: true},
		java("listEndpointsForAllNamespaces"): {Verb: "list", Resource: "endpoints"},
		java("readNamespacedPodLog"):          {Verb: "get", Resource: "pods/log", ScopeUnknown: true},
		java("createNamespace"):               {Verb: "create", Resource: "namespaces"},
		dotnet:                                {Verb: "get", Resource: "ingresses", ScopeUnknown: true},
	} {
		for _, wrap := range []wrapper{same, jsonLog} {
			d := readOne(t, wrap(text))
			if d.Cause != evidence.Incomplete || d.Verb != want.Verb || d.Resource != want.Resource || d.ScopeUnknown != want.ScopeUnknown || !d.GroupUnknown {
				t.Errorf("%q: got %+v", wrap(text), d)
			}
		}
	}
	expect(t, java("patchNamespacedDeploymentScale"))
	expect(t, java("listNamespacedCustomObject"))
	expect(t, "com.example.ApiException: Forbidden\n"+strings.Replace(java("listNode"), "Forbidden", "Gone", 1))
	expect(t, java("listNamespacedPod")+"\n"+listPods, wantListPods)
}

func TestEverySpellingOfARefusalIsQuoted(t *testing.T) {
	for _, text := range []string{"failed: HTTP403", "failed: http-403", "2026,403,GET", `{"msg":"answer:\n403"}`, "answer \x1b[1;31m403\x1b[0m", `answer \u001b[31m403`, "it was Forb\n  idden"} {
		if log := readLog(t, text); log.Refusals != 1 || len(log.Excerpts) != 1 {
			t.Errorf("%q: got %+v", text, log)
		}
	}
	if log := readLog(t, "10:02:41,403 \x1b[31mweb-403 started"); log.Refusals != 0 {
		t.Errorf("got %+v", log)
	}
	expect(t, "GET "+podsURL+" \x1b[31m403\x1b[0m", askedPods)
}

func TestQuotesHoldNoCredentials(t *testing.T) {
	for _, text := range []string{
		"Authorization: token hunter2", `"Authorization":["Digest hunter2"]`, "Cookie: a=hunter2; b=hunter2; c=hunter2", `password: "my hunter2"`,
		`{\"password\" : \"hunter2\"}`, `:password=>"hunter2"`, "password = hunter2", "pwd=hunter2", "secret_id=hunter2", "?sig=hunter2&a=b",
		"login --db-password hunter2", "curl -u ada:hunter2", "https://ada:forbidden-hunter2@example.com",
	} {
		for _, line := range []string{text + " , status 403", "Forbidden: " + text} {
			if log := readLog(t, line); len(log.Excerpts) != 1 || strings.Contains(log.Excerpts[0].Text, "hunter2") {
				t.Errorf("%q: got %+v", line, log.Excerpts)
			}
		}
	}
}
