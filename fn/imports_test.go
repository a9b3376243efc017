package fn_test

import (
	"os/exec"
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
