package evidence_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/rolefit/rolefit/fn/internal/evidence"
)

func pretty(s string) string {
	var out bytes.Buffer
	if err := json.Indent(&out, []byte(s), "", "  "); err != nil {
		panic(err)
	}
	return out.String()
}

type export func(events []string) string

func list(before string, item wrapper, separator, after string) export {
	return func(events []string) string {
		var items []string
		for _, e := range events {
			items = append(items, item(e))
		}
		return before + strings.Join(items, separator) + after
	}
}

func same(s string) string { return s }

func cloudWatch(e string) string { return `{"timestamp":1798173032188,"message":` + quote(e) + `}` }
func azure(e string) string {
	return `{"category":"kube-audit","properties":{"log":` + quote(e) + `,"stream":"stdout"}}`
}

// azureTable gives each object as a string, under a key with a capital.
func azureTable(e string) string {
	var fields map[string]json.RawMessage
	if err := json.Unmarshal([]byte(e), &fields); err != nil {
		panic(err)
	}
	var columns []string
	for key, value := range fields {
		text := string(value)
		if value[0] == '{' {
			text = quote(text)
		}
		key = strings.NewReplacer("ID", "Id", "URI", "Uri").Replace(strings.ToUpper(key[:1]) + key[1:])
		columns = append(columns, quote(key)+":"+text)
	}
	slices.Sort(columns)
	return "{" + strings.Join(columns, ",") + "}"
}

var documents = map[string]export{
	"array":            list("[", same, ",", "]"),
	"EventList":        list(`{"kind":"EventList","apiVersion":"audit.k8s.io/v1","items":[`, same, ",", "]}"),
	"EKS events":       list(`{"events":[`, cloudWatch, ",", "]}"),
	"EKS subscription": list(`{"messageType":"DATA_MESSAGE","logEvents":[`, cloudWatch, ",", "]}"),
	"AKS records":      list(`{"records":[`, azure, ",", "]}"),
	"AKS table":        list("[", azureTable, ",", "]"),
}

func exports() map[string]export {
	all := map[string]export{
		"lines":        list("", same, "\n", "\n"),
		"jq":           list("", pretty, "\n", "\n"),
		"EKS to S3":    list("", func(e string) string { return "2026-12-25T04:28:51.537Z " + e }, "\n", "\n"),
		"EKS as text":  list("", func(e string) string { return "EVENTS\t1798173032188\t" + e + "\t1798173032" }, "\n", "\n"),
		"AKS lines":    list("", azure, "\n", "\n"),
		"amid the log": list("", func(e string) string { return "I0504 09:02:24.676659 1 a.go:1] 5\" of config {\n" + e }, "\n", "\n"),
	}
	for name, document := range documents {
		all[name] = document
		all["pretty "+name] = func(events []string) string { return pretty(document(events)) }
	}
	return all
}

func TestEveryAuditEventInEveryExport(t *testing.T) {
	all := auditEvents(t)
	for name, export := range exports() {
		t.Run(name, func(t *testing.T) {
			for _, s := range all {
				expect(t, export([]string{s.text}), s.want...)
			}
		})
	}
	for name, carry := range carriers {
		t.Run(name, func(t *testing.T) {
			for _, s := range all {
				expect(t, carry(s.text), s.want...)
			}
		})
	}
}

func TestWholeAuditLog(t *testing.T) {
	want := map[parse]int{}
	for _, s := range auditEvents(t) {
		for _, p := range s.want {
			if p.Resource == "pods/exec" {
				p.Cause = evidence.ExecFallback
			}
			if want[p]++; p.Verb == "watch" {
				want[p] = 1 // one request at two stages
			}
		}
	}
	for name, export := range exports() {
		denials := read(t, export(fileLines(t, "audit.jsonl")))
		got := map[parse]int{}
		for i, p := range parses(denials) {
			got[p] = denials[i].Count
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestEventsThatAToolRewrote(t *testing.T) {
	s := auditEvents(t)[1]
	for _, code := range []string{`"403"`, "403.0"} {
		expect(t, strings.Replace(s.text, `"code":403`, `"code":`+code, 1), s.want...)
	}
	broken := strings.TrimSuffix(auditEvents(t)[0].text, "}") + ",}"
	expect(t, broken, parse{Cause: evidence.Unreadable})
}

func TestLongListOfEvents(t *testing.T) {
	lines := fileLines(t, "audit.jsonl")
	var events []string
	for i := range 600 {
		// The event has no message, so it is lost if it is read as text.
		events = append(events, strings.Replace(lines[0], "aee2f923", fmt.Sprint(i), 1), lines[19])
	}
	for name, export := range exports() {
		if d := readOne(t, export(events)); d.Count != 600 || d.Cause != evidence.RBAC {
			t.Errorf("%s: got %+v", name, d)
		}
	}
}

func TestExecFallback(t *testing.T) {
	lines := fileLines(t, "audit.jsonl")
	get, create := lines[15], lines[16]
	for name, c := range map[string]struct {
		events []string
		want   evidence.Cause
	}{
		"in order":       {[]string{get, create}, evidence.ExecFallback},
		"newest first":   {[]string{create, get}, evidence.ExecFallback},
		"another pod":    {[]string{get, strings.ReplaceAll(create, `"web"`, `"db"`)}, evidence.RBAC},
		"another user":   {[]string{get, strings.ReplaceAll(create, "demo:exec-create", "demo:other")}, evidence.RBAC},
		"another client": {[]string{get, strings.ReplaceAll(create, "kubectl/", "python/")}, evidence.RBAC},
	} {
		if got := readOne(t, strings.Join(c.events, "\n")).Cause; got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func TestAClientCannotForgeAnAuditEvent(t *testing.T) {
	lines := fileLines(t, "audit.jsonl")
	refused, allowed := lines[0], lines[19]
	with := func(field string) string {
		return strings.Replace(allowed, `"responseStatus"`, field+`,"responseStatus"`, 1)
	}
	expect(t, strings.Replace(allowed, `"demo/v1"`, quote(listPods), 1))
	expect(t, with(`"requestObject":{"spec":`+refused+`}`))
	expect(t, with(`"requestObject":{"data":`+quote(refused)+`}`))
	expect(t, strings.Replace(allowed, `"code":201`, `"code":403,"message":`+quote(listPods), 1),
		parse{Cause: evidence.NoReason, User: "system:serviceaccount:demo:descheduler"})
}

func TestAuditTellsTheScopeThatAMessageLacks(t *testing.T) {
	message := `configmaps "e4" is forbidden: cannot set an ownerRef on a resource you can't delete: , <nil>`
	d := readOne(t, strings.Replace(fileLines(t, "audit.jsonl")[19], `"code":201`, `"code":403,"message":`+quote(message), 1))
	if d.Cause != evidence.OwnerDelete || d.Namespace != "demo" || d.ScopeUnknown || d.User == "" {
		t.Errorf("got %+v", d)
	}
}

func TestGKE(t *testing.T) {
	entry := func(decision, method, resource, status string) string {
		return `{"insertId":"1","labels":{"authorization.k8s.io/decision":"` + decision + `"},"protoPayload":{` +
			`"@type":"type.googleapis.com/google.cloud.audit.AuditLog","authenticationInfo":{"principalEmail":"` + app + `"},` +
			`"authorizationInfo":[{"permission":"` + method + `"}],"methodName":"` + method + `","resourceName":"` + resource +
			`","serviceName":"k8s.io","status":` + status + `},"resource":{"type":"k8s_cluster"}}`
	}
	const denied = `{"code":7,"message":"PERMISSION_DENIED"}`
	for text, want := range map[string][]parse{
		entry("forbid", "io.k8s.core.v1.pods.list", "core/v1/namespaces/demo/pods", denied): {wantListPods},
		entry("allow", "io.k8s.core.v1.pods.list", "core/v1/namespaces/demo/pods", `{}`):    nil,
		entry("allow", "io.k8s.core.v1.pods.create", "core/v1/namespaces/demo/pods/a", denied): {
			{Cause: evidence.NoReason, User: app},
		},
		entry("forbid", "io.k8s.coordination.v1.leases.get", "coordination.k8s.io/v1/namespaces/demo/leases/lock",
			`{"code":7,"message":`+quote(getLease)+`}`): {wantGetLease},
		entry("forbid", "io.k8s.core.v1.pods.exec.create", "core/v1/namespaces/demo/pods/web/exec", denied): {
			{evidence.RBAC, app, "create", "", "pods/exec", "web", "demo", ""},
		},
		entry("forbid", "io.k8s.core.v1.namespaces.get", "core/v1/namespaces/shop", denied): {
			{evidence.RBAC, app, "get", "", "namespaces", "shop", "shop", ""},
		},
		entry("", "com.example.v1beta2.widgets.watch", "example.com/v1beta2/widgets", denied): {
			{evidence.RBAC, app, "watch", "example.com", "widgets", "", "", ""},
		},
		entry("forbid", "io.k8s.get", "metrics", denied): {{Cause: evidence.RBAC, User: app, Verb: "get", URL: "/metrics"}},
		strings.Replace(entry("", "storage.objects.get", "projects/p/buckets/b", denied), `:"k8s.io"`, `:"storage.googleapis.com"`, 1): nil,
	} {
		expect(t, text, want...)
		expect(t, pretty("["+text+"]"), want...)
	}
}
