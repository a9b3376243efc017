package flux

import (
	"fmt"
	"testing"

	"github.com/rolefit/rolefit/fn/internal/manifest"
)

func TestAFixFitsTheListAsItIsWritten(t *testing.T) {
	for written, want := range map[string]string{
		"":                       "2 Add this to the HelmRelease, as spec.postRenderers. postRenderers:\n- a: b\n",
		"postRenderers: []":      "7 Replace the empty spec.postRenderers of the HelmRelease with this. postRenderers:\n- a: b\n",
		"postRenderers:\n  - {}": "7 Add this to the end of spec.postRenderers of the HelmRelease. - a: b\n",
	} {
		n, _ := releaseAmong(t, document("helm.toolkit.fluxcd.io/v2", kindRelease, "app", "spec:\n  chartRef: {name: chart}\n  "+written))
		fix := n.appendTo("postRenderers", manifest.List{manifest.Map{manifest.Text("a", "b")}})
		wantLines(t, []string{fmt.Sprint(fix.At.Line, " ", fix.Where, " ", fix.YAML)}, want)
	}
}

func TestAFixAvoidsPatchesThatTheParentReplaces(t *testing.T) {
	for patch, want := range map[string]string{
		"spec: {interval: 1h}": "base/apps.yaml Add this to the Kustomization, as spec.patches.",
		"spec: {patches: []}":  "apps/kustomization.yaml Add this to the kustomization, as patches.",
	} {
		fix := walked(t, files{
			"root.yaml":      applying("root", "base", "patches: [{target: {kind: Kustomization}, patch: '"+patch+"'}]"),
			"base/apps.yaml": applying("apps", "apps"), "apps/kustomization.yaml": "resources: []",
		}).node(t, "apps").patchOwner().appendTo("patches", manifest.List{manifest.Map{manifest.Text("a", "b")}})
		wantLines(t, []string{fix.At.File + " " + fix.Where}, want)
	}
}
