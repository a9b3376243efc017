package rewrite_test

import (
	"strings"
	"testing"

	"github.com/rolefit/rolefit/fn/internal/manifest"
	"github.com/rolefit/rolefit/fn/internal/rewrite"
)

func TestADiffShowsNoSecret(t *testing.T) {
	const next = "apiVersion: v1\nkind: Pod\n"
	for name, c := range map[string]struct {
		input, at string
		refused   bool
	}{
		"a document before the change": {input: "apiVersion: v1\nkind: Secret\nstringData:\n  key: |\n    hunter2\n---\n" + next, at: next},
		"the item before the change": {
			input: "apiVersion: v1\nkind: List\nitems:\n- apiVersion: v1\n  kind: Secret\n  data: {key: hunter2}\n- {apiVersion: v1, kind: Pod}\n", at: "- {api", refused: true,
		},
		"the same line": {input: `{"apiVersion":"v1","kind":"Secret","data":{"key":"hunter2"}}` + "\n", at: "{", refused: true},
	} {
		t.Run(name, func(t *testing.T) {
			stream, err := manifest.Parse("in.yaml", []byte(c.input))
			if err != nil {
				t.Fatal(err)
			}
			output := strings.Replace(c.input, c.at, "# added\n"+c.at, 1)
			diff, err := rewrite.Diff([]rewrite.File{{Stream: stream, Output: []byte(output)}})
			if (err != nil) != c.refused || strings.Contains(diff, "hunter2") || !c.refused && !strings.Contains(diff, "+# added") {
				t.Errorf("error %v, diff:\n%s", err, diff)
			}
		})
	}
}
