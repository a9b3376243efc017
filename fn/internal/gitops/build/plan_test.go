package build

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/rolefit/rolefit/fn/internal/gitops/repo/repotest"
)

func TestABuildReachesItsBasesAndFiles(t *testing.T) {
	c := repotest.Checkout(t, map[string]string{
		"prod/kustomization.yaml": "resources: [../linked, '" + repotest.URL + ".git//own?ref=main']\npatches: [{path: ../shared/patch.yaml}]\n" +
			"configMapGenerator: [{name: a, files: [key=a.txt]}]\nhelmCharts: [{name: local, valuesFile: values.yaml}]",
		"prod/a.txt": "", "prod/values.yaml": "", "prod/charts/local/Chart.yaml": "", "shared/patch.yaml": "", "unused/kustomization.yaml": "",
		"linked": "-> base", "base/kustomization.yml": "resources: [app.yaml]", "base/app.yaml": "", "own/Kustomization": "",
	})
	overlay := Overlay{EnableHelm: true}
	if diff := cmp.Diff([]string{"base", "own", "prod", "prod/charts/local"}, Uses(c, "prod", overlay)) + cmp.Diff([]string{
		"prod/kustomization.yaml", "own/Kustomization", "base/kustomization.yml", "prod/values.yaml", "prod/a.txt", "shared/patch.yaml", "base/app.yaml",
	}, Files(c, "prod", overlay)); diff != "" {
		t.Error(diff)
	}
}

func TestWhatIsRefusedBeforeKustomizeRuns(t *testing.T) {
	for text, want := range map[string]string{
		"resources: [../..]":                                   "outside the repository",
		"resources: [/etc/hosts]":                              "outside the repository",
		"resources: [out]":                                     "through a symbolic link",
		"resources: [absent.yaml]":                             "does not exist",
		"resources: ['https://git.example.com/other//base']":   "--offline fetches nothing",
		"resources: ['file:///srv/git//base']":                 "is a local file URL",
		"crds: [../.git/config]":                               "is in .git",
		"crds: [ignored.json]":                                 "git ignores it",
		"resources: ['" + repotest.URL + "//app?ref=v1']":      "--offline fetches nothing",
		"resourcez: []":                                        "unknown field",
		"helmCharts: [{name: a, repo: 'https://example.com'}]": "Flux does not render",
		"generators: ['{apiVersion: a/v1, kind: Fn}']":         "no plugin is run",
	} {
		c := repotest.Checkout(t, map[string]string{"app/kustomization.yaml": text, "app/out": "-> " + t.TempDir(), ".git/config": "", "app/ignored.json": ""})
		c.Files = slices.DeleteFunc(c.Files, func(file string) bool { return file == "app/ignored.json" })
		if _, err := Kustomization(t.Context(), c, "app", Overlay{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}
