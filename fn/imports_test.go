package fn_test

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// Only the examples need Helm's action package.
func TestHelmIsNotLinkedIn(t *testing.T) {
	list := exec.CommandContext(t.Context(), "go", "list", "-deps", ".", "../cmd/rolefit")
	output, err := list.Output()
	packages := strings.Fields(string(output))
	if err != nil || !slices.Contains(packages, "github.com/rolefit/rolefit/fn/cli") {
		t.Fatalf("%s: %v\n%s", list, err, output)
	}
	if slices.Contains(packages, "helm.sh/helm/v3/pkg/action") {
		t.Error("Helm's action package is linked in")
	}
}

// layers are the packages under fn/internal, in the order of docs/architecture.md.
// Each may import only those of earlier rows. A name represents its subpackages too.
var layers = [][]string{
	{"kube", "shell", "interrupt"},
	{"manifest", "rbac"},
	{"workload", "schema"},
	{"model"},
	{"install", "catalog", "evidence", "config", "scan"},
	{"wiring", "scanner", "kubectl"},
	{"view"},
	{"judge", "diagnose", "place"},
	{"passes"},
	{"fit"},
	{"approve"},
	{"report", "rewrite", "load"},
	{"host", "listing"},
	{"gitops", "live"},
	{"values"},
}

// doesIO are the packages through which a program reads or writes outside itself.
var doesIO = []string{"os", "os/exec", "os/signal", "net", "syscall"}

func TestImportsPointOneWay(t *testing.T) {
	const internal = "github.com/rolefit/rolefit/fn/internal/"
	// Test results are cached by the files that the test itself opens.
	if err := filepath.WalkDir("internal", func(name string, _ fs.DirEntry, err error) error {
		if err == nil {
			_, err = os.Stat(name)
		}
		return err
	}); err != nil {
		t.Fatal(err)
	}
	output, err := exec.CommandContext(t.Context(), "go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "./internal/...").Output()
	if err != nil || len(output) == 0 {
		t.Fatalf("go list: %v", err)
	}
	top := func(path string) string {
		name, _, _ := strings.Cut(strings.TrimPrefix(path, internal), "/")
		return name
	}
	layerOf := func(path string) int {
		return slices.IndexFunc(layers, func(names []string) bool { return slices.Contains(names, top(path)) })
	}
	for line := range strings.Lines(string(output)) {
		from, imports := strings.Fields(line)[0], strings.Fields(line)[1:]
		if layerOf(from) < 0 {
			t.Errorf("%s is in no layer; add it here and in docs/architecture.md", from)
		}
		// A helper for tests may build programs and read files.
		pure := layerOf("install") <= layerOf(from) && layerOf(from) <= layerOf("fit") && !slices.Contains(imports, "testing")
		for _, to := range imports {
			if strings.HasPrefix(to, internal) && top(to) != top(from) && layerOf(to) >= layerOf(from) {
				t.Errorf("%s imports %s, which is not in an earlier layer", from, to)
			}
			// The catalog uses os.Expand, which only replaces text.
			if pure && slices.Contains(doesIO, to) && (top(from) != "catalog" || to != "os") {
				t.Errorf("%s imports %s; input and output belong in load, rewrite or a host", from, to)
			}
		}
	}
}
