package fit

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/rolefit/rolefit/fn/internal/model"
)

var update = flag.Bool("update", false, "rewrite docs/findings.md from the passes")

const findingsIntro = `# Findings

<!-- Generated from the passes: go test ./fn/internal/fit -run FindingsPage -update -->

IDs are stable, and wording is not. ~rolefit knowledge show ID~ explains a finding in the terminal.

A finding does not stop patching. With ~--strict~ or ~check~, an error gives exit code 3. With ~check --fail-on warning~,
a warning does too. The [config file](config.md) can ignore a finding by its ID and object.

| severity | meaning |
|---|---|
| ~error~ | the workload will be refused, and rolefit did not fix it |
| ~warning~ | probably so, or something that matters was not checked |
| ~info~ | the rest. The text output calls these notes |
`

func documented() []Section {
	return append(Sections(), Section{"Annotations in CI", "These appear only with `--output github` and `--output sarif`, and cannot be ignored.", model.AnnotationKinds})
}

func TestEveryKindSaysWhatItMeansAndWhatToDo(t *testing.T) {
	for _, section := range documented() {
		for _, kind := range section.Kinds {
			for _, text := range []string{kind.Meaning, kind.Fix} {
				if text == "" || strings.HasSuffix(text, ".") || strings.Contains(text, "|") {
					t.Errorf("%s: got %q, want text for a table cell, without the last full stop", kind.ID, text)
				}
			}
		}
	}
}

func TestFindingsPageFollowsThePasses(t *testing.T) {
	const file = "../../../docs/findings.md"
	want := strings.ReplaceAll(findingsIntro, "~", "`")
	for _, section := range documented() {
		want += "\n## " + section.Title + "\n\n"
		if section.Note != "" {
			want += section.Note + "\n\n"
		}
		want += "| ID | meaning | what to do |\n|---|---|---|\n"
		for _, kind := range section.Kinds {
			want += fmt.Sprintf("| `%s` | %s | %s |\n", kind.ID, kind.Meaning, kind.Fix)
		}
	}
	if *update {
		if err := os.WriteFile(file, []byte(want), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	got, err := os.ReadFile(file)
	if diff := cmp.Diff(want, string(got)); err != nil || diff != "" {
		t.Errorf("docs/findings.md is stale; run this test with -update: %v\n%s", err, diff)
	}
}

// Users' ignore entries and scripts name these, so none may go.
func TestReleasedFindingIDsStay(t *testing.T) {
	ids := FindingIDs()
	if len(slices.Compact(slices.Clone(ids))) != len(ids) {
		t.Errorf("an ID is declared twice: %q", ids)
	}
	for id := range strings.FieldsSeq(`
		admission admission-policy admission-webhook already-allowed ambiguous-denial anonymous assumed-namespace dangling-roleref
		dead-rule default-account escalation evidence-grant exec-fallback floating-tag forbidden-field foreign-account held-back
		hook-order human-user incompatible limit-range managed-namespace missing-priority-class missing-rule missing-service-account
		never-granted no-denials no-place no-token node-audience node-authorizer node-restriction not-served other-authorizer
		owner-kind-unknown platform-change pod-security pod-security-policy policy-params protected-namespace quota
		security-context-constraint skipped-file stale-crd terminating-namespace too-many-denials unauthenticated unbound-account
		unbound-role unknown-image unknown-role unknown-setting unknown-tag unknown-version unreadable-denial unsafe-delete
		unused-account unused-config wrong-namespace wrong-subject`) {
		if !slices.Contains(ids, id) {
			t.Errorf("%s is gone", id)
		}
	}
}
