// Package repotest writes checkouts for tests.
package repotest

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rolefit/rolefit/fn/internal/gitops/repo"
)

// URL is the remote of each checkout.
const URL = "https://git.example.com/team/fleet"

// Checkout writes files into a temporary folder. A text that starts with "-> " makes a symbolic link.
func Checkout(t *testing.T, files map[string]string) *repo.Checkout {
	t.Helper()
	check := func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	root, err := filepath.EvalSymlinks(t.TempDir())
	check(err)
	for name, text := range files {
		name = filepath.Join(root, name)
		check(os.MkdirAll(filepath.Dir(name), 0o700))
		if target, isLink := strings.CutPrefix(text, "-> "); isLink {
			check(os.Symlink(target, name))
		} else {
			check(os.WriteFile(name, []byte(text), 0o600))
		}
	}
	return &repo.Checkout{Root: root, Remotes: []string{URL}, Files: slices.Sorted(maps.Keys(files)), Offline: true}
}
