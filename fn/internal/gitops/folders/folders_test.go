package folders

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/rolefit/rolefit/fn/internal/gitops/repo/repotest"
)

func TestOnlyWhatNothingRefersToIsAnInstall(t *testing.T) {
	c := repotest.Checkout(t, map[string]string{
		"app/Chart.yaml": "dependencies: [{name: near, repository: 'file://../near'}]", "app/charts/sub/Chart.yaml": "", "app/templates/kustomization.yaml": "",
		"near/Chart.yaml": "", "library/Chart.yaml": "type: library", "charts/top/Chart.yaml": "", "released/Chart.yaml": "",
		"prod/kustomization.yaml": "resources: [../base]", "base/kustomization.yaml": "", "component/kustomization.yaml": "kind: Component",
		"broken/kustomization.yaml": "[", "flux/kustomization.yaml": "apiVersion: kustomize.toolkit.fluxcd.io/v1",
	})
	var got []string
	for _, install := range Find(c, []string{"released"}, "") {
		got = append(got, install.Name)
	}
	if diff := cmp.Diff([]string{"Chart app", "Kustomization broken", "Chart charts/top", "Kustomization prod"}, got); diff != "" {
		t.Error(diff)
	}
}
