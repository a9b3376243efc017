package schema_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/rolefit/rolefit/fn/internal/schema"
)

type rule struct {
	APIGroups     []string `yaml:"apiGroups"`
	ResourceNames []string `yaml:"resourceNames"`
	Verbs         []string `yaml:"verbs"`
	Account       string   `yaml:"account"`
	Reason        string   `yaml:"reason"`
}

type file struct {
	Name  string `yaml:"name"`
	Rules []rule `yaml:"rules"`
}

const head = "name: a\nrules:\n"

func TestDecodeNamesTheCause(t *testing.T) {
	for text, want := range map[string]string{
		head + "- verbs:\n\t- get\n":                   "line 4: a tab indents",
		"```yaml\n" + head + "```\n":                   "line 1: this is a Markdown fence",
		head + "```\n":                                 "line 3: this is a Markdown fence",
		"name:\u00a0a\nrules: []\n":                    "no-break space",
		"name:\u00a0a\n":                               "line 1: this line has a no-break space",
		head + "- verbs: [get]\n\u00a0\u00a0reason: a": "line 4: this line has a no-break space",
		head + "-\u00a0verbs: [get]\n":                 "line 3: this line has a no-break space",
		head + "- verbs: [get,\u00a0list]\n":           "line 3: this line has a no-break space",
		head + "- account: a\u00a0\n":                  "line 3: this line has a no-break space",
		head + "-\n":                                   "line 3: rules[0] is empty",
		head + "- resourceNames:\n  - # unset\n":       "line 4: resourceNames[0] is empty",
		head + "- resourceNames: [a, ~]\n":             "resourceNames[1] is empty",
		head + "- verbs: [get, '']\n":                  "verbs[1] is empty",
		head + "- apiGroups: [null]\n":                 "apiGroups[0] is empty",
		head + "- reason: &a\n  verbs: [*a]\n":         "line 4: verbs[0] is empty",
		head + "- resourceNames:\n":                    "line 3: resourceNames is empty",
		head + "- resourceNames: []\n":                 "resourceNames is empty",
		head + "- <<: {resourceNames: []}\n":           "resourceNames is empty",
		head + "- account: ''\n":                       "account is empty",
		head + "- verb: [get]\n":                       `unknown key "verb"; did you mean "verbs"?`,
		head + "- verbs: get\n":                        "line 3: this must be a list",
		head + "---\n" + head:                          "more than one document",
		"# nothing\n":                                  "the file is empty",
	} {
		if err := schema.Decode([]byte(text), &file{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func TestDecodeTakesWhatIsMeant(t *testing.T) {
	for text, want := range map[string]file{
		head:                                 {Name: "a"},
		"\ufeffname: a\r\nrules: []\r\n":     {"a", []rule{}},
		head + "- apiGroups: ['']\n":         {"a", []rule{{APIGroups: []string{""}}}},
		head + "- reason: Note:\u00a0b\n":    {"a", []rule{{Reason: "Note:\u00a0b"}}},
		head + "- resourceNames: [a]\n---\n": {"a", []rule{{ResourceNames: []string{"a"}}}},
	} {
		var got file
		if err := schema.Decode([]byte(text), &got); err != nil || !cmp.Equal(got, want) {
			t.Errorf("%q: got %+v, %v", text, got, err)
		}
	}
}
