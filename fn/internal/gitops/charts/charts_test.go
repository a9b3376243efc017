package charts

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rolefit/rolefit/fn/internal/gitops/repo"
	"github.com/rolefit/rolefit/fn/internal/gitops/repo/repotest"
)

func offlineStore(t *testing.T) *Store {
	copies := repotest.Checkout(t, map[string]string{
		"a/Chart.yaml": "{name: dns, version: 1.2.3}", "deep/b/Chart.yaml": "{name: dns, version: v1.10.0}", "c/Chart.yaml": "{name: dns, version: 2.0.0-rc.1}",
		"a/charts/sub/Chart.yaml": "{name: sub, version: 1.0.0}",
		"d/Chart.yaml":            "{name: twice, version: 1.0.0}", "e/Chart.yaml": "{name: twice, version: 1.0.0}", "cut-off-1.0.0-rc.1.tgz": "text",
	})
	return &Store{Copies: copies.Root, Offline: true, Scratch: t.TempDir()}
}

func TestACopyIsChosenByNameAndVersion(t *testing.T) {
	s := offlineStore(t)
	for ref, want := range map[repo.ChartRef]string{
		{Name: "dns", Version: "1.2.3"}:          "/a",
		{Name: "dns", Version: "1.10.0"}:         "/deep/b",
		{Name: "dns", Version: "1.x"}:            "/deep/b",
		{Name: "dns"}:                            "/deep/b",
		{Name: "dns", Version: ">=1.0.0-0"}:      "/c",
		{Name: "dns", Version: "1.2.4"}:          "or run without --offline",
		{Name: "dns", Digest: "sha256:0"}:        "or run without --offline",
		{Name: "sub"}:                            "or run without --offline",
		{Name: "dns", Version: "main"}:           "correct it",
		{Name: "twice"}:                          "remove one of them",
		{Name: "cut-off", Version: "1.0.0-rc.1"}: "remove or replace it",
	} {
		got, err := s.Remote(t.Context(), ref)
		if err != nil {
			got = err.Error()
		}
		if !strings.HasSuffix(got, want) {
			t.Errorf("%+v: got %s, want %s", ref, got, want)
		}
	}
}

func TestOtherSchemesStartNoPlugin(t *testing.T) {
	s := &Store{Scratch: t.TempDir()}
	if _, err := s.Remote(t.Context(), repo.ChartRef{Repository: "s3://user:secret@bucket", Name: "dns"}); err == nil ||
		!strings.Contains(err.Error(), "only http") || strings.Contains(err.Error(), "secret") {
		t.Error(err)
	}
}

func TestDependenciesAreAddedToACopy(t *testing.T) {
	c := repotest.Checkout(t, map[string]string{
		"app/Chart.yaml": "dependencies: [{name: dns, version: 1.x, repository: 'https://example.com'}, {name: lib, repository: 'file://../lib'}, {name: has, repository: 'oci://example.com'}]",
		"app/Chart.lock": "dependencies: [{name: dns, version: 1.2.3}]", "app/charts/has-1.0.0.tgz": "", "app/charts/dns-0.9.0.tgz": "", "app/.git/config": "", "app/ignored.json": "", "app/linked.txt": "-> ../lib/Chart.yaml",
		"lib/Chart.yaml": "{name: lib}",
	})
	c.Files = slices.DeleteFunc(c.Files, func(file string) bool { return strings.Contains(file, "ignored") || strings.HasSuffix(file, ".tgz") })
	s := offlineStore(t)
	folder, err := s.Local(t.Context(), c, "app")
	if err != nil {
		t.Fatal(err)
	}
	for file, want := range map[string]string{
		"charts/dependency-0/Chart.yaml": "{name: dns, version: 1.2.3}", "charts/dependency-1/Chart.yaml": "{name: lib}", "linked.txt": "{name: lib}",
	} {
		if got, err := os.ReadFile(filepath.Join(folder, file)); string(got) != want {
			t.Errorf("%s: %s, %v", file, got, err)
		}
	}
	for _, absent := range []string{filepath.Join(folder, ".git"), filepath.Join(folder, "ignored.json"), filepath.Join(folder, "charts/dns-0.9.0.tgz"), filepath.Join(c.Root, "app/charts/dependency-0")} {
		if _, err := os.Stat(absent); err == nil {
			t.Errorf("%s exists", absent)
		}
	}
	if got, err := s.Local(t.Context(), c, "lib"); got != filepath.Join(c.Root, "lib") {
		t.Errorf("a whole chart was copied: %s, %v", got, err)
	}
}

func TestALocalChartStaysInTheCheckout(t *testing.T) {
	for want, files := range map[string]map[string]string{
		"outside the repository": {"app/Chart.yaml": "dependencies: [{name: a, repository: 'file://../..'}]"},
		"through a symbolic":     {"app/Chart.yaml": "", "app/files": "-> " + t.TempDir()},
		"depends on itself":      {"app/Chart.yaml": "dependencies: [{name: a, repository: 'file://.'}]"},
		"form a loop":            {"app/Chart.yaml": "", "app/again": "-> ."},
		"has no Chart.yaml":      {"app/values.yaml": ""},
	} {
		if _, err := offlineStore(t).Local(t.Context(), repotest.Checkout(t, files), "app"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
