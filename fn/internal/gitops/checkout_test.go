package gitops

import (
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/rolefit/rolefit/fn/internal/gitops/repo"
	"github.com/rolefit/rolefit/fn/internal/gitops/repo/repotest"
)

func TestFindRoot(t *testing.T) {
	top := repotest.Checkout(t, map[string]string{"git/.git/HEAD": "", "git/apps/a.yaml": "", "plain/a/a.yaml": "", "plain/b/b.yaml": ""}).Root
	t.Chdir(top)
	for _, test := range []struct{ paths, want []string }{
		{[]string{"git/apps", "git"}, []string{"git", "apps", "."}},
		{[]string{"plain/a/a.yaml"}, []string{"plain/a", "a.yaml"}},
		{[]string{"plain/a", "plain/b"}, []string{"plain", "a", "b"}},
		{[]string{"plain", "git"}, nil},
		{[]string{"absent"}, nil},
	} {
		root, relative, err := findRoot(test.paths)
		if (err != nil) != (test.want == nil) || err == nil && (root != filepath.Join(top, test.want[0]) || !cmp.Equal(relative, test.want[1:])) {
			t.Errorf("%v: %s, %v, %v", test.paths, root, relative, err)
		}
	}
}

func TestObjectsAreReadOrReported(t *testing.T) {
	const object = "apiVersion: helm.toolkit.fluxcd.io/v2\nkind: HelmRelease\nmetadata:\n  name: a\n"
	c := repotest.Checkout(t, map[string]string{
		"a.yml": "\ufeff" + object + "---\napiVersion: v1\nkind: Service\n", "notes.txt": object,
		"broken.yaml": object + "---\n[\n", "values.yaml": "extra:\n- kind: HelmRelease\n  metadata: {}\n",
		"chart/Chart.yaml": "", "chart/templates/sub/a.yaml": object, "templates/a.yaml": object,
	})
	objects, unread := readObjects(c, []repo.Finder{{Kinds: []string{"HelmRelease"}}})
	var got []string
	for _, o := range objects {
		got = append(got, o.Stream.Name)
	}
	for _, u := range unread {
		got = append(got, "unread "+u.At.File)
	}
	if diff := cmp.Diff([]string{"a.yml", "templates/a.yaml", "unread broken.yaml"}, got); diff != "" {
		t.Error(diff)
	}
}
