package render

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// Real Helm and kustomize run in the end-to-end tests of Argo CD and the replay.

func TestDependenciesComeFromEveryFileThatHelmReads(t *testing.T) {
	dir := t.TempDir()
	for file, name := range map[string]string{"Chart.yaml": "a", "requirements.lock": "b"} {
		if err := os.WriteFile(filepath.Join(dir, file), []byte("dependencies: [{name: "+name+", repository: 'file://x'}]"), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	got, err := Chart{Path: dir}.Dependencies()
	if want := []Dependency{{Name: "a", Repository: "file://x"}, {Name: "b", Repository: "file://x"}}; err != nil || !slices.Equal(got, want) {
		t.Errorf("got %v and the error %v, want %v", got, err, want)
	}
}

func TestTemplateFailures(t *testing.T) {
	chart := Chart{Helm: filepath.Join(t.TempDir(), "absent"), Path: t.TempDir(), Release: "a"}
	_, err := chart.Template(t.Context())
	if failure, ok := errors.AsType[*Error](err); !ok || failure.Stderr != "" || !errors.Is(err, os.ErrNotExist) || LacksDependencies(err) {
		t.Errorf("without the program: %v", err)
	}
	chart.Release = "--help"
	if _, err := chart.Template(t.Context()); err == nil || !strings.Contains(err.Error(), "not a valid release name") {
		t.Errorf("with a flag for a name: %v", err)
	}
}
