package catalog

import (
	"slices"
	"strings"
	"testing"
)

func TestLintOfUnusedEntries(t *testing.T) {
	const file = root + "knowledge/components/metrics-server.yaml"
	text := readFile(t, file)
	for _, tt := range []struct{ right, wrong, complaint string }{
		{"    resources: [nodes/stats]\n", "    resources: [nodes/stats, pods]\n", "but the need nodes-and-pods asks for pods"},
		{"    resources: [nodes/stats]\n", "    resources: [\"*\"]\n", "is not a resource"},
		{"    resources: [nodes/stats]\n", "    resources: []\n", "give resources and versions"},
		{"    resources: [nodes/stats]\n", "    resources: [nodes/stats]\n    verbs: []\n", "name a verb"},
		{"v0.6.0, unused:", "v0.5.1, unused:", "unused is false"},
		{"v0.5.2, used:", "v0.6.1, used:", "unused is true"},
		{"v0.5.2, used: [nodes-stats]", "v0.5.2, fires: [nodes-stats]", "no test has nodes-stats under used"},
		{"v0.5.2, used: [nodes-stats]", "v0.5.2, used: [stats]", `no unused entry "stats"`},
	} {
		_, problems := Lint(file, []byte(strings.Replace(text, tt.right, tt.wrong, 1)))
		if !slices.ContainsFunc(problems, func(p string) bool { return strings.Contains(p, tt.complaint) }) {
			t.Errorf("the lint says %q of %q, want %q", problems, tt.wrong, tt.complaint)
		}
	}
}
