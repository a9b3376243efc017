//go:build e2e

package e2e

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/rolefit/rolefit/tests/internal/tool"
)

func TestHelmfilePatchesAndStopsOnAnError(t *testing.T) {
	underEachHelm(t, func(t *testing.T, h helmUser) {
		h.plain(t, "") // installs Helm 4's plugin
		report := filepath.Join(t.TempDir(), "report.json")
		dir := t.TempDir()
		template := func(flags ...string) tool.Result {
			args := []string{"--file", tool.InRepo(t, "examples/helmfile/helmfile.yaml.gotmpl"), "template"}
			return tool.Helmfile.Command(t, append(args, flags...)...).Env(h.env...).Env(tool.PathWith(t, h.tool, tool.Rolefit)).Dir(dir).Run(t)
		}
		got := template()
		wantExit(t, got, 0)
		wantText(t, got.Stdout, "endpointslices")

		name := map[tool.Tool]string{tool.Helm3: "rolefit", tool.Helm4: "rolefit-postrenderer"}[h.tool]
		putFiles(t, dir, map[string]string{"helmfile.yaml": "releases: [{name: dns, chart: " + sharedRoleChart(t) + ", postRenderer: " + name +
			", postRendererArgs: [--kube-version=1.34, --evidence=absent.log, --report=" + report + "]}]"})
		got = template("--file", "helmfile.yaml")
		if got.Code == 0 || got.Stdout != "" {
			t.Errorf("with a log that does not exist: exit code %d\n%s", got.Code, got.Stdout)
		}
		text, _ := os.ReadFile(report)
		wantText(t, string(text), "absent.log")
	})
}
