package catalog

import (
	"slices"
	"strings"
	"testing"
)

const widgetSet = root + "fn/testdata/knowledge/widget-set.yaml"

func TestTheDocumentedKindIsTheTestedOne(t *testing.T) {
	if !strings.Contains(readFile(t, root+"docs/kinds.md"), readFile(t, widgetSet)) {
		t.Errorf("the example in docs/kinds.md differs from %s", widgetSet)
	}
}

func TestLintOfWorkloadKinds(t *testing.T) {
	text := readFile(t, widgetSet)
	if _, problems := Lint(widgetSet, []byte(text)); problems != nil {
		t.Fatal(problems)
	}
	for _, tt := range []struct{ right, wrong, complaint string }{
		{"group: example.com", "group: apps", "custom resource"},
		{"group: example.com", "group: example.com/v1", "no version"},
		{"[WidgetSet]", "[]", "at least one"},
		{"[spec.workers.*.pod]", `["spec.workers[0].pod"]`, "dots between"},
		{"[spec.server]", "[.spec.server]", "dots between"},
		{`is: ["true"]`, "is: []", "never true"},
		{"path: /etc", "path: etc", "absolute"},
		{"name: server", `name: ""`, "name and image"},
		{"pods:", "placeholder: ['{{']\npods:", "the text before it and the text after it"},
		{"pods:", "roles: [{at: spec.rules, clusterWide: true, widenedBy: x}]\npods:", "cannot be widened"},
		{"https://", "", "https address"},
	} {
		_, problems := Lint(widgetSet, []byte(strings.Replace(text, tt.right, tt.wrong, 1)))
		if !slices.ContainsFunc(problems, func(p string) bool { return strings.Contains(p, tt.complaint) }) {
			t.Errorf("the lint says %q of %q, want %q", problems, tt.wrong, tt.complaint)
		}
	}
}

func TestOwnKindsReplaceShippedOnes(t *testing.T) {
	sameKind := &WorkloadKind{Name: "mine", Group: "keda.sh", Kinds: []string{"ScaledJob"}}
	sameName := &WorkloadKind{Name: "rollout", Group: "example.com", Kinds: []string{"Rollout"}}
	c := Load([]Sheet{{Kind: sameKind}, {Kind: sameName}})
	if c.Layout("keda.sh", "ScaledJob") != &sameKind.Layout || c.Layout("example.com", "Rollout") != &sameName.Layout || c.Layout("argoproj.io", "Rollout") != nil {
		t.Error("a shipped file still applies")
	}
	if c.Layout("argoproj.io", "Workflow") == nil || Load(nil).Layout("argoproj.io", "Rollout") == nil {
		t.Error("a shipped file was lost")
	}
}
