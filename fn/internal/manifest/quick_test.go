package manifest

import (
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	yaml "go.yaml.in/yaml/v3"

	"github.com/rolefit/rolefit/knowledge"
)

// checkQuick reports whether the quick parser takes text, and fails if the
// library then makes another tree of it.
func checkQuick(t *testing.T, text []byte) bool {
	got, ok := parseQuick(string(terminated(text)), nil)
	if !ok {
		return false
	}
	want, err := (&chunk{stream: &Stream{text: text}, end: len(text), line: 1}).parseNode()
	if err != nil {
		t.Fatalf("the quick parser takes %q, and the library says: %v", text, err)
	}
	if describe(got) != describe(want) {
		t.Fatalf("%q:\n  quick %s\nlibrary %s", text, describe(got), describe(want))
	}
	return true
}

func describe(n *yaml.Node) string {
	text := fmt.Sprintf("(line %d, kind %d, %s %q", n.Line, n.Kind, n.ShortTag(), n.Value)
	for _, child := range n.Content {
		text += " " + describe(child)
	}
	if n.Tag == nullTag || n.Tag == mergeTag {
		text += n.Tag
	}
	return text + ")"
}

func TestQuickParserTakesEverydayYAML(t *testing.T) {
	for _, text := range []string{
		role, item(role, "  "), spellings["list"], spellings["escapes"], spellings["yaml 1.1 scalars"], spellings["rules blank"],
		"a: |\n  b\n\n   # c\n\nd: |-\n    e\n # f\n",
		"a: {b: [c, 'd', {}], \"e\": f g} # h\ni: http://j/#k # l\n",
		"- --flag=a:b\n- - c\n  - d: e\n- \"f: g\"\n",
	} {
		if !checkQuick(t, []byte(text)) {
			t.Errorf("declined %q", text)
		}
	}
}

func TestShippedKnowledgeIsUnmarshalledAsByTheLibrary(t *testing.T) {
	names, err := fs.Glob(knowledge.Files, "*/*.yaml")
	if err != nil || names == nil {
		t.Fatal("no knowledge was found", err)
	}
	for _, name := range names {
		var got, want any
		data, err := fs.ReadFile(knowledge.Files, name)
		if err = errors.Join(err, Unmarshal(data, &got), yaml.Unmarshal(data, &want)); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s is read differently: %v", name, err)
		}
	}
}

// Lines that are made of YAML's own marks reach corners that random bytes seldom do.
func TestQuickParserAgreesOnGeneratedLines(t *testing.T) {
	starts := []string{"a: ", "a: ", "a:", "- ", "- a: ", "- - ", "\"a\": ", "a: [", "a: {", ""}
	marks := []string{
		"b", "b", " ", ":", ": ", "-", "- ", "#", " #", "|", "|-", "[", "]", "[b]", "{b: c}", "{", "}", ",", "'", "'b'", "\"", "\"b\"", "\\", "?", "~", "<<", "...", "---", "é", ":/",
	}
	random := rand.New(rand.NewPCG(1, 2))
	taken := 0
	for range 300_000 {
		var text []byte
		for line := range 1 + random.IntN(4) {
			text = append(text, strings.Repeat(" ", random.IntN(1+2*line))+starts[random.IntN(len(starts))]...)
			for range random.IntN(1 + random.IntN(6)) {
				text = append(text, marks[random.IntN(len(marks))]...)
			}
			text = append(text, '\n')
		}
		if checkQuick(t, text) {
			taken++
		}
	}
	if taken < 10_000 {
		t.Errorf("only %d texts were compared", taken)
	}
}
