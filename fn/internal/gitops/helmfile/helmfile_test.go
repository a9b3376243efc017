package helmfile

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/rolefit/rolefit/fn/internal/gitops/repo/repotest"
)

func TestEachHelmfileIsListedOnce(t *testing.T) {
	c := repotest.Checkout(t, map[string]string{
		"helmfile.yaml.gotmpl": "helmfiles:\n- path: apps/*/helmfile.yaml\n", "apps/a/helmfile.yaml": "",
		"other/helmfile.yaml": "", "split/helmfile.d/1.yaml": "", "split/helmfile.d/2.yaml": "",
	})
	var got []string
	for _, install := range (Options{}).Find(t.Context(), c) {
		if _, err := install.Render(t.Context()); err == nil {
			t.Errorf("%s was rendered without --helmfile", install.Name)
		}
		got = append(got, install.Object.Name)
	}
	if diff := cmp.Diff([]string{"helmfile.yaml.gotmpl", "other/helmfile.yaml", "split/helmfile.d"}, got); diff != "" {
		t.Error(diff)
	}
}
