package catalog

import (
	"strings"
	"testing"
)

func TestLintOfWordings(t *testing.T) {
	const rules = "rules: [{apiGroups: [batch], resources: [jobs], verbs: [list]}]"
	for fields, complaint := range map[string]string{
		"text: 'no access to jobs in {namespace}', " + rules:                         "",
		"text: 'may not {verb} the {resource} of group {group}'":                     "",
		"text: '{namespace} is closed to this program', " + rules:                    "start with",
		"text: 'no access', " + rules:                                                "at least 4 words",
		"text: 'no access to jobs in {ns}', " + rules:                                "{ns} must be one of",
		"text: 'no access to jobs in {namespace} {name}', " + rules:                  "between {namespace}",
		"text: 'no access to any of the {resource}'":                                 "give rules",
		"text: 'no access to any of the {resource}', " + rules:                       "not both",
		"text: 'no access to jobs in {namespace}', scope: own, " + rules:             "left out if the text has {namespace}",
		"text: 'no access to any jobs', " + strings.Replace(rules, "list", "'*'", 1): "rules",
	} {
		_, problems := Lint("a.yaml", []byte("apiVersion: rolefit/v1\nkind: Wordings\nname: a\ntitle: A\nwordings: [{sources: ['https://example.com'], "+fields+"}]"))
		if got := strings.Join(problems, "\n"); (got == "") != (complaint == "") || !strings.Contains(got, complaint) {
			t.Errorf("%s: got %q, want %q", fields, got, complaint)
		}
	}
}
