//go:build mutate

package mutation

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rolefit/rolefit/tests/internal/tool"
)

func TestMutations(t *testing.T) {
	root, passes := copyOfTheSource(t), map[test]bool{}
	for _, m := range mutations {
		t.Run(m.String(), func(t *testing.T) {
			if !passes[m.test] {
				if output, _ := m.test.run(root); !m.test.ended("PASS", output) {
					t.Fatalf("%s does not pass without the mutation:\n%s", m.test.name, output)
				}
				passes[m.test] = true
			}
			texts, err := m.apply(root)
			if err != nil {
				t.Fatal(err)
			}
			for path, text := range texts {
				replace(t, path, text)
			}
			output, err := m.test.run(root)
			switch {
			case err == nil:
				t.Errorf("survived: %s still passes", m.test.name)
			case !m.test.ended("FAIL", output) || strings.Contains(output, "\npanic: "):
				t.Errorf("it does not compile, or crashes, which proves nothing about %s:\n%s", m.test.name, output)
			case !strings.Contains(output, m.says):
				t.Errorf("%s fails without saying %q:\n%s", m.test.name, m.says, output)
			}
		})
	}
}

// copyOfTheSource shares compiled packages with the original, thanks to -trimpath.
func copyOfTheSource(t *testing.T) string {
	root := t.TempDir()
	for _, folder := range []string{"fn", "knowledge"} {
		if err := os.CopyFS(filepath.Join(root, folder), os.DirFS(tool.InRepo(t, folder))); err != nil {
			t.Fatal(err)
		}
	}
	for _, file := range []string{"go.mod", "go.sum"} {
		write(t, filepath.Join(root, file), read(t, tool.InRepo(t, file)))
	}
	return root
}

func (x test) run(root string) (string, error) {
	cmd := exec.Command("go", "test", "-trimpath", "-buildvcs=false", "-vet=off", "-count=1", "-v", "-run=^"+x.name+"$", "./"+x.folder)
	cmd.Dir, cmd.Env = root, append(os.Environ(), "KUBECONFIG="+os.DevNull, "RAPID_SHRINKTIME=1ms")
	output, err := cmd.CombinedOutput()
	return string(output), err
}

func (x test) ended(how, output string) bool {
	return strings.Contains(output, "\n--- "+how+": "+x.name+" ")
}

// replace changes a file until the test ends.
func replace(t *testing.T, path, text string) {
	old := read(t, path)
	t.Cleanup(func() { write(t, path, old) })
	write(t, path, text)
}

func read(t *testing.T, path string) string {
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func write(t *testing.T, path, text string) {
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}
