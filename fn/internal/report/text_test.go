package report

import (
	"fmt"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/rbac"
)

func textOf(t *testing.T, r *model.Report, width int) string {
	t.Helper()
	var out strings.Builder
	if err := WriteText(&out, r, Style{Width: width}, Totals(r, false)); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestNotesOfOneKindDoNotBuryAnother(t *testing.T) {
	r := model.NewReport(model.Target{})
	for i := range 40 {
		r.Findings = append(r.Findings, model.Finding{ID: "unknown-image", Severity: model.Info, Message: fmt.Sprint("image ", i), Remedy: "Write a profile."})
	}
	r.Findings[20] = model.Finding{ID: "unknown-tag", Severity: model.Info, Message: "tag", Remedy: "Pin it."}
	want := `Notes
  - Image 0. Write a profile. [unknown-image]
  - Image 1.
  - Image 2.
  - Image 3.
  - Image 4.
  - And 34 more of this kind, which --output json lists.

  - Tag. Pin it. [unknown-tag]

To explain an ID in brackets, run: rolefit knowledge show ID
0 missing rules, 0 errors, 0 warnings, 40 notes; no workload was checked
`
	if got := textOf(t, r, 80); got != want {
		t.Errorf("got:\n%swant:\n%s", got, want)
	}
}

func TestRulesOfOneNeedShareAnEntry(t *testing.T) {
	r := model.NewReport(model.Target{})
	for _, g := range []struct{ namespace, verb string }{{"a", "get"}, {"a", "create"}, {"b", "get"}} {
		r.Grants = append(r.Grants, model.Grant{
			ID: "x/lease", Applied: true, Namespace: g.namespace, Object: &model.Object{Kind: "Role", Name: "r"}, Reason: "it elects",
			Rule: rbac.Rule{APIGroups: []string{""}, Resources: []string{"leases"}, Verbs: []string{g.verb}},
		})
	}
	got := textOf(t, r, 110)
	if strings.Count(got, "  missing  ") != 2 || !strings.Contains(got, "get leases and create leases in namespace a.") {
		t.Errorf("want one entry for each namespace:\n%s", got)
	}
}

func TestWrappingStartsNoWorkflowCommand(t *testing.T) {
	r := model.NewReport(model.Target{})
	r.Findings = []model.Finding{{ID: "dead-rule", Severity: model.Warning, Message: strings.Repeat("::error::x ", 30), Object: &model.Object{Kind: "\u00a0::error::", Name: "x"}}}
	for width := 20; width <= 110; width++ {
		for line := range strings.Lines(textOf(t, r, width)) {
			if strings.HasPrefix(strings.TrimSpace(line), "::") {
				t.Fatalf("at width %d: %q", width, line)
			}
		}
	}
}

func TestLongListsAndDigestsFitTheWidth(t *testing.T) {
	r := model.NewReport(model.Target{})
	rule := rbac.Rule{APIGroups: []string{""}, Resources: []string{"pods"}, Verbs: []string{"get"}}
	for i := range 12 {
		rule.ResourceNames = append(rule.ResourceNames, fmt.Sprint("a-rather-long-name-", i))
	}
	r.Findings = []model.Finding{{ID: "dead-rule", Severity: model.Error, Message: "example.com/image@sha256:" + strings.Repeat("a", 64), Rules: []rbac.Rule{rule}}}
	text := textOf(t, r, 80)
	for line := range strings.SplitSeq(text, "\n") {
		if len(line) > 80 {
			t.Errorf("too wide: %q", line)
		}
	}
	var read []rbac.Rule
	printed := regexp.MustCompile(`(?m)^ +- (.+\n)+`).FindString(text)
	if err := yaml.Unmarshal([]byte(printed), &read); err != nil || !reflect.DeepEqual(read, r.Findings[0].Rules) {
		t.Errorf("the rule reads back as %v (%v):\n%s", read, err, printed)
	}
}
