package values_test

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/rolefit/rolefit/fn/internal/evidence"
	"github.com/rolefit/rolefit/fn/internal/fit"
	"github.com/rolefit/rolefit/fn/internal/rbac"
	"github.com/rolefit/rolefit/fn/internal/report"
	"github.com/rolefit/rolefit/fn/internal/values"
)

func TestFindsTheSetting(t *testing.T) {
	const services = "- {apiGroups: [''], resources: [services], verbs: [get]}\n"
	aggregate := strings.Replace(role("ClusterRole", "app", "", "app"), "rules:", "aggregationRule: {clusterRoleSelectors: [{matchLabels: {to: app}}]}", 1)
	for name, c := range map[string]struct {
		release
		want string
	}{
		"only in a template":       {release{chart: app(ownRule + printMore)}, "more"},
		"with the user's entries":  {release{chart: app(ownRule + printMore), values: []string{"more:\n" + services}}, "more"},
		"with an entry by --set":   {release{chart: app(printMore, "values.yaml", "more: []"), set: []string{"more[0].verbs={get},more[0].nonResourceURLs={/x}"}}, "more"},
		"defaults in the values":   {release{chart: app(printMore, "values.yaml", "more:\n"+ownRule)}, "more"},
		"defaults in the template": {release{chart: app("{{ with .Values.more }}{{ toYaml . }}{{ else }}\n" + ownRule + "{{ end }}")}, "more"},
		"behind a switch": {release{chart: app("{{ if .Values.own.on }}{{ toYaml .Values.own.list }}{{ else }}\n"+ownRule+"{{ end }}",
			"values.yaml", "own: {'on': false, list: []}")}, "own.list"},
		"text through tpl": {release{chart: app(ownRule + `{{ tpl (.Values.more | default "") . }}`)}, "more"},
		"text with entries": {release{chart: app("{{ tpl .Values.more . }}"),
			values: []string{`more: "  - {apiGroups: [''], resources: [pods], resourceNames: ['{{ .Release.Name }}'], verbs: [get]}"`}}, "more"},
		"field by field": {release{chart: app(ownRule + "{{ range .Values.more }}\n- apiGroups: {{ toJson .apiGroups }}\n  resources: {{ toJson .resources }}\n  verbs: {{ toJson .verbs }}\n{{ end }}")}, "more"},
		"through a dict and an include": {release{chart: app(ownRule+`{{ include "rules" (dict "own" (index .Values "my-app")) }}`,
			"templates/_h.tpl", `{{ define "rules" }}{{ $x := .own }}{{ with $x.more }}{{ toYaml . }}{{ end }}{{ end }}`, "values.yaml", "my-app: {a: b}")}, "my-app.more"},
		"a computed key, in the schema": {release{chart: app(ownRule+`{{ with get (fromYaml (toYaml .Values)) (print "mo" "re") }}{{ toYaml . }}{{ end }}`,
			"values.schema.json", `{"properties": {"more": {"type": "array"}}}`)}, "more"},
		"a subchart's alias": {release{chart: files{
			"Chart.yaml":                     "{apiVersion: v2, name: top, version: 1.0.0, dependencies: [{name: sub, version: 1.0.0, alias: other}]}",
			"charts/sub/Chart.yaml":          "{apiVersion: v2, name: sub, version: 1.0.0}",
			"charts/sub/values.yaml":         "more:\n" + ownRule,
			"charts/sub/templates/rbac.yaml": role("ClusterRole", "app", printMore, "app"),
		}}, "other.more"},
		"hidden by another's marker": {release{chart: app(ownRule+"{{ if .Values.off }}# {{ toJson .Values.off }}{{ else }}"+printMore+"{{ end }}",
			"templates/x.yaml", role("Role", "x", "{{ with .Values.off }}{{ toYaml . }}{{ end }}", "x"))}, "more"},
		"only as text":              {release{chart: app(ownRule + `{{ if kindIs "string" .Values.more }}{{ .Values.more }}{{ end }}`)}, "more"},
		"beside one that fails":     {release{chart: app(ownRule + `{{ with .Values.bad }}{{ . }}{{ fail "no" }}{{ end }}` + printMore)}, "more"},
		"the one that repeats less": {release{chart: app("{{ toYaml .Values.all }}\n"+printMore, "values.yaml", "all:\n"+ownRule)}, "more"},
		"one for each scope": {release{config: clusterNeed + localEntry, chart: app(ownRule+printMore,
			"templates/role.yaml", role("Role", "app", ownRule+"{{ with .Values.local }}{{ toYaml . }}{{ end }}", "app"))}, "local more"},
		"an aggregate of its own": {release{chart: files{"templates/rbac.yaml": aggregate +
			role("ClusterRole", "part\n  labels: {to: app}", ownRule+printMore)}}, "more"},
		"objects, for a namespaced need": {release{config: localNeed, chart: app(ownRule+printMore, "templates/x.yaml", printObjects)}, "objects"},
		"objects, for placement":         {release{config: clusterNeed + "placement: companion", chart: app(ownRule+printMore, "templates/x.yaml", printObjects)}, "objects"},
		"objects as text":                {release{chart: app(ownRule, "templates/x.yaml", "{{ range .Values.objects }}\n---\n{{ tpl . $ }}\n{{ end }}")}, "objects"},
		"objects in a map":               {release{chart: app(ownRule, "templates/x.yaml", printObjects, "values.yaml", "objects: {}")}, "objects"},
	} {
		t.Run(name, func(t *testing.T) {
			first := c.export(t)
			if got := strings.Join(first.Settings, " "); got != c.want || first.Incomplete {
				t.Fatalf("got the settings %q, want %q\n%+v", got, c.want, first.Report.Findings)
			}
			before, after := c.request().Fitted, c.with(first.Text).request().Fitted
			if len(before.Changes) == 0 || len(after.Changes) > 0 {
				t.Fatalf("%d changes without the values, and %d with them:\n%s", len(before.Changes), len(after.Changes), first.Text)
			}
			account := rbac.ParseUser("system:serviceaccount:shop:app")
			for _, h := range before.Unpatched.Policy.Holds(account) {
				for _, rule := range h.Rules {
					if lost := after.Unpatched.Policy.Holds(account).Missing(rule.Permissions(h.Scope)); len(lost) > 0 {
						t.Errorf("the account lost %v", lost)
					}
				}
			}
			if again := c.with(first.Text).export(t); again.Text != first.Text || again.Settings != nil {
				t.Errorf("a second run printed:\n%s\nthe first:\n%s", again.Text, first.Text)
			}
		})
	}
}

func TestRefusesASettingThatDoesMore(t *testing.T) {
	withData := func(data string) files { return app(ownRule+printMore, "templates/c.yaml", configMap("", data)) }
	ifMore := func(text string) files {
		return app(ownRule+printMore, "templates/x.yaml", "{{ if .Values.more }}\n"+text+"{{ end }}")
	}
	for name, c := range map[string]struct {
		release
		want string
	}{
		"none":                      {release{chart: app(ownRule)}, "has no setting"},
		"a list that is no setting": {release{chart: app(ownRule, "values.yaml", "unused: []")}, "has no setting"},
		"another's":                 {release{chart: app(ownRule, "templates/x.yaml", role("ClusterRole", "x", printMore, "x"))}, "has no setting"},
		"a shared role":             {release{chart: files{"templates/r.yaml": role("ClusterRole", "app", ownRule+printMore, "app", "x")}}, "more would also give the rules to ServiceAccount shop/x"},
		"two roles":                 {release{chart: app(ownRule+printMore, "templates/x.yaml", role("Role", "x", printMore, "x"))}, "to ServiceAccount shop/x"},
		"an unbound role":           {release{chart: app(ownRule+printMore, "templates/x.yaml", role("ClusterRole", "x", printMore))}, "add the rules to ClusterRole x"},
		"a built-in aggregate": {release{chart: app(ownRule+printMore, "templates/x.yaml",
			role("ClusterRole", "x\n  labels: {rbac.authorization.k8s.io/aggregate-to-view: 'true'}", printMore))}, "everyone who is bound to ClusterRole"},
		"too wide a scope":   {release{config: localNeed, chart: app(ownRule + printMore)}, "cluster-wide to ServiceAccount shop/app, which is more than it needs"},
		"too narrow a scope": {release{chart: files{"templates/r.yaml": role("Role", "app", ownRule+printMore, "app")}}, "does not apply cluster-wide"},
		"more verbs":         {release{chart: app(ownRule + "{{ range .Values.more }}\n- {apiGroups: {{ toJson .apiGroups }}, resources: {{ toJson .resources }}, verbs: [list, delete]}\n{{ end }}")}, "more than it needs"},
		"a new binding": {release{chart: ifMore("apiVersion: rbac.authorization.k8s.io/v1\nkind: ClusterRoleBinding\nmetadata: {name: x}\n" +
			"roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: view}\nsubjects: [{kind: Group, name: all}]\n")}, "to Group all"},
		"a loss":                         {release{chart: app(ownRule+printMore, "templates/x.yaml", role("Role", "x", "{{ if not .Values.more }}\n"+ownRule+"{{ end }}", "x"))}, "would remove get pods"},
		"a new object":                   {release{chart: ifMore(configMap("", ""))}, "would also add a ConfigMap"},
		"a field":                        {release{chart: withData(`  a: "{{ empty .Values.more }}"`)}, "would also change data.a of ConfigMap c"},
		"a line beside a random one":     {release{chart: withData("  a: |\n    {{ randAlphaNum 20 }}\n    {{ empty .Values.more }}")}, "would also change data.a"},
		"a digest that is no annotation": {release{chart: withData("  checksum: x{{ toYaml .Values | sha256sum }}")}, "would also change data.checksum"},
		"overridden by --set": {release{chart: app(ownRule + `{{ tpl (.Values.more | default "") . }}`),
			set: []string{`more=- verbs: [get]` + "\n  nonResourceURLs: [/x]"}}, "overrides every values file"},
	} {
		t.Run(name, func(t *testing.T) {
			r := c.export(t)
			if r.Text != "" || !r.Incomplete || !r.Report.HasErrors() || r.Report.Grants[0].Applied {
				t.Fatalf("want no values and an error, got:\n%s", r.Text)
			}
			wantText(t, r.Report.Grants[0].HeldBack, c.want)
		})
	}
}

func TestRandomFieldsAndChecksumsAreNamed(t *testing.T) {
	r := release{chart: app(ownRule+printMore,
		"templates/c.yaml", configMap("  annotations: {checksum/values: '{{ toYaml .Values | sha256sum }}'}",
			"  at: '{{ now.UnixNano }}'\n  key: {{ genPrivateKey \"ecdsa\" | quote }}\n  same: x"),
		"templates/s.yaml", "apiVersion: v1\nkind: Secret\nmetadata: {name: 's{{ randAlpha 9 | lower }}'}",
	)}.export(t)
	if len(r.Exempt.Random) != 3 || !slices.Equal(r.Exempt.Checksums, []string{"metadata.annotations.checksum/values of ConfigMap c"}) {
		t.Errorf("got %+v", r.Exempt)
	}
	wantText(t, r.Text, "nodes")
}

func TestSaysWhichRulesAreNotAdded(t *testing.T) {
	r := release{config: clusterNeed + localEntry, chart: app(ownRule + printMore)}.export(t)
	wantText(t, r.Text, "# Adds list nodes cluster-wide", "# NOT added: list configmaps in namespace shop")
	if !r.Incomplete || !r.Report.HasErrors() || strings.Contains(r.Text, "- configmaps") {
		t.Errorf("want an error, and no rule for ConfigMaps:\n%s", r.Text)
	}
}

func TestALaterExportReplacesAnEarlierOne(t *testing.T) {
	for name, chart := range map[string]files{
		"another setting": app(ownRule+printMore, "templates/x.yaml", printObjects),
		"the same list":   app(ownRule, "templates/x.yaml", printObjects),
	} {
		t.Run(name, func(t *testing.T) {
			const services = "- {account: shop/app, reason: r, rules: [{apiGroups: [''], resources: [services], verbs: [list]}]}\n"
			var text string
			for _, need := range []string{clusterNeed, localNeed, "grants:\n" + services} {
				text = release{chart: chart, config: need}.with(text).export(t).Text
			}
			wantText(t, text, "# Adds list nodes", "# Adds list configmaps", "# Adds list services")
			if changes := (release{chart: chart, config: clusterNeed + localEntry + services}).with(text).request().Fitted.Changes; len(changes) > 0 {
				t.Errorf("%v is missing with:\n%s", changes[0].Rules, text)
			}
		})
	}
}

func TestARuleFromALogNeedsNoConfigEntry(t *testing.T) {
	r := release{chart: app(ownRule + printMore), log: `User "system:serviceaccount:shop:app" cannot list resource "services" in API group "" at the cluster scope`}
	result := r.export(t)
	wantText(t, result.Text, "services")
	var summary strings.Builder
	if err := report.WriteSummary(&summary, result.Report, true); err != nil || strings.Contains(summary.String(), "based on a log") {
		t.Error(err, summary.String())
	}
}

func TestNamesStayText(t *testing.T) {
	const need = "grants: [{account: shop/app, clusterWide: true, reason: \"a\\nb: c\", rules: [{apiGroups: [''], resources: [nodes], resourceNames: ['{{ fail `ran` }}', 'no'], verbs: [get]}]}]"
	for rules, wantValues := range map[string]bool{
		printMore: true,
		"{{ with .Values.more }}{{ tpl (toYaml .) $ }}{{ end }}":         true,
		"{{ with .Values.more }}{{ tpl (tpl (toYaml .) $) $ }}{{ end }}": false,
	} {
		r := release{config: need, chart: app(ownRule + rules)}
		request := r.request()
		request.Render = func(files [][]byte) ([]byte, error) {
			text, err := r.render(files)
			if err != nil && strings.Contains(err.Error(), "ran") {
				t.Errorf("%s: the name ran as a template: %v", rules, err)
			}
			return text, err
		}
		result := must(values.Export(request))
		if result.Incomplete == wantValues || wantValues && len(r.with(result.Text).request().Fitted.Changes) > 0 {
			t.Errorf("%s: got %+v\n%s", rules, result.Report.Findings, result.Text)
		}
	}
}

func TestPrintsOnlyTheListThatItExtends(t *testing.T) {
	own := "password: unrelated\nobjects: [{apiVersion: v1, kind: Secret, metadata: {name: s}, stringData: {a: kept}}]"
	r := release{chart: app(ownRule, "templates/x.yaml", printObjects)}.with(own).export(t)
	if !r.HasSecret || strings.Contains(r.Text, "unrelated") || !strings.Contains(r.Text, "a: kept") {
		t.Errorf("HasSecret is %v for:\n%s", r.HasSecret, r.Text)
	}
	r = release{chart: app(ownRule+printMore, "templates/x.yaml", printObjects)}.with(own).export(t)
	if r.HasSecret || strings.Contains(r.Text, "kept") {
		t.Errorf("HasSecret is %v for:\n%s", r.HasSecret, r.Text)
	}
}

func TestRendersFewTimesAndLastThePrintedText(t *testing.T) {
	var lists, data string
	for i := range 200 {
		lists += fmt.Sprintf("list%d: []\n", i)
		data += fmt.Sprintf("  a%d: '{{ join \",\" .Values.list%[1]d }}'\n", i)
	}
	r := release{chart: app(ownRule+printMore, "values.yaml", lists, "templates/c.yaml", configMap("", data))}
	request := r.request()
	var rendered [][]byte
	request.Render = func(files [][]byte) ([]byte, error) {
		rendered = append(rendered, files[len(files)-1])
		return r.render(files)
	}
	result := must(values.Export(request))
	if len(rendered) != 3 || !bytes.Equal(rendered[2], []byte(result.Text)) {
		t.Errorf("rendered %q, and printed:\n%s", rendered, result.Text)
	}
}

func TestABrokenHelmIsNoMissingSetting(t *testing.T) {
	request, stopped := release{chart: app(ownRule + printMore)}.request(), errors.New("stopped")
	request.Render = func([][]byte) ([]byte, error) { return nil, stopped }
	if _, err := values.Export(request); !errors.Is(err, stopped) {
		t.Errorf("got %v", err)
	}
}

func TestListsARuleThatIsHeldBack(t *testing.T) {
	const log = `secrets is forbidden: User "system:serviceaccount:shop:app" cannot list resource "secrets" in API group "" at the cluster scope`
	request := release{chart: app(ownRule + printMore)}.request()
	request.Input.Logs = []evidence.Log{must(evidence.Read("app.log", strings.NewReader(log)))}
	request.Fitted = must(fit.Run(request.Input))
	r := must(values.Export(request))
	wantText(t, r.Text, "# Adds list nodes", "# NOT added: list, watch secrets")
	if !r.Report.HasErrors() || strings.Contains(r.Text, "- secrets") {
		t.Errorf("want an error, and no rule for Secrets:\n%s", r.Text)
	}
}
