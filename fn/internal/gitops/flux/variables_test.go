package flux

import (
	"strings"
	"testing"
)

func TestVariables(t *testing.T) {
	const (
		absent = "substituteFrom: [{kind: Secret, name: absent}]"
		both   = "substituteFrom: [{kind: ConfigMap, name: plain}, {kind: Secret, name: secret}]"
	)
	for name, c := range map[string]struct{ postBuild, text, want string }{
		"later entries win":      {both, "${A} ${B}", "plain secret"},
		"inline wins":            {both + ", substitute: {B: \"in\\nline\"}", "${B}", "inline"},
		"escapes and functions":  {both, "$${A} $A ${A^^} ${C:=c}", "${A} $A PLAIN c"},
		"no variable, no step":   {"", "${C:=c}", "${C:=c}"},
		"unless it is asked for": {"substituteStrategy: Always", "${C:=c}", "c"},
		"not set":                {both, "a${C}b", "ab GAP ${C}: not set, so an empty string was used..."},
		"encrypted":              {both, "${KEY} ${KEY}", "rolefit-unknown-key-value rolefit-unknown-key-value GAP ${KEY}: encrypted in Secret ns/secret, so a placeholder was used"},
		"only in the cluster":    {absent, "${D} ${C/a/b}", "rolefit-unknown-d-value rolefit-unknown-c-vblue GAP ${C}, ${D}: may be set in Secret ns/absent..."},
		"or else its default":    {absent, "${C:-c}", "c GAP ${C}: may be set in Secret ns/absent, which is not in the repository, so the default was used"},
		"bad syntax":             {both, "${A", "ERROR ConfigMap ns/out: a variable in it cannot be read..."},
		"bad YAML":               {`substitute: {A: "'"}`, "${A}", "ERROR ConfigMap ns/out is not valid YAML once..."},
		"too large":              {"substitute: {A: " + strings.Repeat("a", 1<<16) + "}", strings.Repeat("${A}", 257), "ERROR ConfigMap ns/out: its variables add more than 16 MiB..."},
	} {
		t.Run(name, func(t *testing.T) {
			// The variables come from a Kustomization that is listed later.
			n := walked(t, files{
				"root.yaml":     applying("apps", "apps", "postBuild: {"+c.postBuild+"}") + applying("settings", "settings"),
				"apps/out.yaml": configMap("out", "text: '"+c.text+"'"),
				"settings/all.yaml": configMap("plain", "A: plain, B: plain") +
					document("v1", "Secret", "secret", "data: {B: c2VjcmV0}\nstringData: {KEY: 'ENC[AES256_GCM,data:x]'}"),
			}).node(t, "apps")
			var got string
			if n.err == nil {
				data, _ := n.objects[0].data()
				if got = data["text"]; n.unread != nil {
					got += " GAP " + problems(n.unread)
				}
			}
			wantLines(t, orError(got, n.err), c.want)
		})
	}
}

func TestSomeObjectsCauseNoWarning(t *testing.T) {
	r := walked(t, files{
		"root.yaml": applying("apps", "apps", "postBuild: {substituteFrom: [{kind: Secret, name: absent}]}"),
		"apps/all.yaml": document("networking.k8s.io/v1", "Ingress", "web", "spec: {host: '${DOMAIN}'}") +
			"---\n{apiVersion: v1, kind: ConfigMap, metadata: {name: a, annotations: {" + substituteKey + ": disabled}}, data: {a: '${KEPT}'}}\n",
	})
	wantLines(t, r.outline(), "Kustomization ns/apps")
	if text := string(r.node(t, "apps").manifests); !strings.Contains(text, "${KEPT}") || strings.Contains(text, "${DOMAIN}") {
		t.Errorf("got\n%s", text)
	}
}

func TestAGuessCountsUnlessTheChartOnlyRoutesWithIt(t *testing.T) {
	manifests := document("networking.k8s.io/v1", "Ingress", "a", "spec: {hosts: ["+placeholder("ON_HOST")+", "+placeholder("BOTH")+"]}") + configMap("a", "a: "+placeholder("BOTH"))
	got := guesses{{"ON_HOST", "why"}, {"BOTH", "why"}, {"ON", "why"}}.affecting([]byte(manifests))
	wantLines(t, []string{problems(got.gaps())}, "${BOTH}, ${ON}: why")
}

func TestAnotherClustersVariablesAreNotUsed(t *testing.T) {
	apps := applying("apps", "apps", "postBuild: {substituteFrom: [{kind: ConfigMap, name: settings}]}")
	wantLines(t, walked(t, files{
		"clusters/a/apps.yaml": apps + configMap("settings", "A: a"), "clusters/b/apps.yaml": apps, "apps/out.yaml": configMap("out", "a: '${A}'"),
	}).outline(), "Kustomization ns/apps (clusters/a)", "Kustomization ns/apps (clusters/b) GAP ${A}: may be set in ConfigMap ns/settings...")
}
