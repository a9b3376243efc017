package tests

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// unclearPhrases have plainer replacements: fix, not added, in the input, is based on,
// does not take effect, most severe, and is not known.
var unclearPhrases = regexp.MustCompile(`(?i)\b(mend(s|ed)?|h(eld|olds) back|in sight|rests on|does not arrive|gravest|there is no telling|leads to more power)\b`)

func TestMessagesAndDocsUsePlainWords(t *testing.T) {
	root, read := os.DirFS(".."), 0
	for _, top := range []string{"README.md", "cmd", "docs", "examples", "fn", "knowledge", "packaging"} {
		err := fs.WalkDir(root, top, func(name string, _ fs.DirEntry, err error) error {
			isText := slices.Contains([]string{".go", ".json", ".md", ".yaml"}, path.Ext(name))
			if err != nil || !isText || strings.HasSuffix(name, "_test.go") || strings.Contains(name, "/testdata/") {
				return err
			}
			text, err := fs.ReadFile(root, name)
			if phrase := unclearPhrases.Find(text); phrase != nil {
				t.Errorf("%s says %q; use plainer words", name, phrase)
			}
			read++
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	if read == 0 {
		t.Error("no file was read")
	}
}
