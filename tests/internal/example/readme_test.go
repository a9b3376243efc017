package example

import (
	"slices"
	"strings"
	"testing"
)

func fenced(text string) string { return strings.ReplaceAll(text, "~~~", "```") }

func TestAnExpectationBelongsToTheCommandBeforeIt(t *testing.T) {
	steps, err := parse(fenced("~~~sh\none\n~~~\n~~~console\nnot run\n~~~\n~~~sh exit=3 findings=b,a needs=helm3\ntwo\n~~~\n~~~diff stdout\n+x\n~~~\n"))
	if err != nil || len(steps) != 2 {
		t.Fatalf("got %+v, %v", steps, err)
	}
	if s := steps[0]; s.text != "one\n" || s.stdout != nil || s.findings != nil || s.needsHosts() {
		t.Errorf("the first step is %+v", s)
	}
	if s := steps[1]; s.exit != 3 || s.stdout.text != "+x\n" || !slices.Equal(s.findings, []string{"a", "b"}) || !s.needsHosts() {
		t.Errorf("the second step is %+v", s)
	}
}

// A mistake in a README must not turn a check off.
func TestSlipsAreErrors(t *testing.T) {
	for readme, want := range map[string]string{
		"~~~sh\ntrue\n~~~\n":                     "no sh block with an expected result",
		"~~~sh finding=a\ntrue\n~~~\n":           `unknown option "finding=a"`,
		"~~~sh needs=helm\ntrue\n~~~\n":          `no "helm"`,
		"~~~sh cluster=1.2\ntrue\n~~~\n":         `cluster "1.2"`,
		"~~~sh\ntrue\n~~~\n~~~diff stdot\n~~~\n": `line 4`,
		"~~~sh findings=\ntrue\n":                "never closed",
	} {
		if _, err := parse(fenced(readme)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", readme, err, want)
		}
	}
}

func TestAnExcerptKeepsItsOrder(t *testing.T) {
	if line, missing := firstMissing("a\n  c\n", "a b c"); missing {
		t.Errorf("%q is said to be missing", line)
	}
	if line, _ := firstMissing("c\na\n", "a b c"); line != "a" {
		t.Errorf("got %q, want a", line)
	}
}
