//go:build e2e

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rolefit/rolefit/tests/internal/tool"
)

// valuesShell returns a function that runs a script in a copy of examples/values. In it,
// "values" exports the example's chart.
func valuesShell(t *testing.T, helm tool.Tool) func(script string, code int) tool.Result {
	t.Helper()
	dir, path := t.TempDir(), tool.PathWith(t, helm)
	if err := os.CopyFS(dir, os.DirFS(tool.InRepo(t, "examples/values"))); err != nil {
		t.Fatal(err)
	}
	const prelude = `rolefit() { "$0" "$@"; }; values() { rolefit export -o values --chart chart -n dns --kube-version 1.35 -f prod.yaml "$@"; }; `
	return func(script string, code int) tool.Result {
		t.Helper()
		got := tool.Exec(t, "sh", "-ec", prelude+script, tool.Rolefit.Path(t)).Dir(dir).Env(path, "KUBECONFIG="+filepath.Join(dir, "none")).Run(t)
		if got.Code != code || (code == 1 || code == 2) && got.Stdout != "" {
			t.Fatalf("%s: want exit %d, got %+v", script, code, got)
		}
		return got
	}
}

func TestValuesOfAnArchiveCloseTheGapInHelm4(t *testing.T) {
	t.Parallel()
	run := valuesShell(t, tool.Helm4)
	got := run(`helm package chart >&2; values --chart dns-1.0.0.tgz > fix.yaml
		helm template dns chart -n dns -f prod.yaml -f fix.yaml | rolefit check -n dns --kube-version 1.35 >&2; cat fix.yaml`, 0)
	wantText(t, got.Stdout, "- endpointslices")
	wantText(t, got.Stdout, "- nodes")
}

func TestValuesCanBeExportedAgain(t *testing.T) {
	t.Parallel()
	run := valuesShell(t, tool.Helm3)
	first := run("values > fix.yaml; cat fix.yaml", 0).Stdout
	for script, message := range map[string]string{
		"values -f fix.yaml":                          "nothing is missing",
		"values -f fix.yaml > fix.yaml; cat fix.yaml": "fix.yaml is empty",
	} {
		got := run(script, 0)
		if wantText(t, got.Stderr, message); got.Stdout != first {
			t.Errorf("%s printed:\n%s\nthe first run:\n%s", script, got.Stdout, first)
		}
	}
	wantText(t, run("values -f fix.yaml >> fix.yaml", 2).Stderr, "would be appended")
	wantText(t, run("values -f fix.yaml --set image.tag=1.7.0 > fix.yaml", 1).Stderr, "the shell emptied fix.yaml")
}

func TestValuesOfferOtherExportsThatRun(t *testing.T) {
	t.Parallel()
	run := valuesShell(t, tool.Helm3)
	got := run("grep -v '{{-' chart/templates/rbac.yaml > rbac.tmp; mv rbac.tmp chart/templates/rbac.yaml; values", 3)
	wantText(t, got.Stderr, "the chart has no setting")
	_, offer, _ := strings.Cut(got.Stderr, "a kustomize Component: ")
	offer, _, _ = strings.Cut(offer, "\n")
	if wantText(t, run(offer+"; cat rbac/kustomization.yaml", 0).Stdout, "endpointslices"); got.Stdout != "" {
		t.Errorf("printed:\n%s", got.Stdout)
	}
}

func TestValuesRefuseBadInput(t *testing.T) {
	t.Parallel()
	run := valuesShell(t, tool.Helm3)
	for script, message := range map[string]string{
		"values --to rbac":                      "--to cannot be used with -o values",
		"values prod.yaml":                      "reads a chart",
		"rolefit export -o values":              "with --chart",
		"rolefit export --to rbac --chart here": "--chart works only with -o values",
	} {
		wantText(t, run(script, 2).Stderr, message)
	}
	wantText(t, run("values --chart repo/name", 1).Stderr, "helm pull")
	wantText(t, run("echo '- a' > list.yaml; values -f list.yaml", 1).Stderr, "list.yaml is not a values file")
	wantText(t, run("echo 'dependencies: [{name: sub, version: 1.0.0}]' >> chart/Chart.yaml; values", 1).Stderr, "run: helm dependency build chart")
}
