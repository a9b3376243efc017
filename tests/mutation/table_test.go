// Package mutation breaks each promise of docs/security.md in the code, and sees a test fail: `make mutate`.
package mutation

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rolefit/rolefit/tests/internal/tool"
)

// A mutation breaks a promise, and names a test that must notice.
type mutation struct {
	promise int
	name    string
	edits   []edit
	test    test
	// says must be in the failure, where it matters why the test fails.
	says string
}

// An edit replaces text that stands exactly once in a file.
type edit struct{ file, old, new string }

// A test is a top-level test function, and the folder of its package.
type test struct{ folder, name string }

func (m mutation) String() string { return fmt.Sprint(m.promise, " ", m.name) }

// apply returns the new text of each file that the mutation changes under root.
func (m mutation) apply(root string) (map[string]string, error) {
	texts := map[string]string{}
	for _, e := range m.edits {
		path := filepath.Join(root, e.file)
		if texts[path] == "" {
			text, err := os.ReadFile(path)
			if err != nil {
				return nil, err
			}
			texts[path] = string(text)
		}
		if n := strings.Count(texts[path], e.old); n != 1 {
			return nil, fmt.Errorf("%s holds %q %d times, not once; update tests/mutation/mutations_test.go, and run make mutate", e.file, e.old, n)
		}
		texts[path] = strings.Replace(texts[path], e.old, e.new, 1)
	}
	return texts, nil
}

func TestEveryMutationStillApplies(t *testing.T) {
	root, perPromise := tool.InRepo(t, "."), map[int]int{}
	for _, m := range mutations {
		perPromise[m.promise]++
		if _, err := m.apply(root); err != nil {
			t.Errorf("%s: %v", m, err)
		}
		if !m.test.exists(t, root) {
			t.Errorf("%s: %s has no %s", m, m.test.folder, m.test.name)
		}
	}
	for promise := 1; promise <= 9; promise++ {
		if perPromise[promise] < 2 {
			t.Errorf("promise %d has %d mutations, want two or more", promise, perPromise[promise])
		}
	}
}

func (x test) exists(t *testing.T, root string) bool {
	files, err := filepath.Glob(filepath.Join(root, x.folder, "*_test.go"))
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range files {
		if text, err := os.ReadFile(file); err == nil && strings.Contains(string(text), "\nfunc "+x.name+"(") {
			return true
		}
	}
	return false
}
