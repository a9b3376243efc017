//go:build e2e

package e2e

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/rolefit/rolefit/tests/internal/tool"
)

func umbrella(repository, tag string) (chart, values string) {
	return "{apiVersion: v2, name: dns, version: 0.1.0, dependencies: [{name: coredns, version: 1.x, repository: '" + repository + "'}]}",
		"coredns:\n  image:\n    tag: " + tag + "\n"
}

func TestChartsAndKustomizationsThatNothingRefersTo(t *testing.T) {
	t.Parallel()
	charts := serveCharts(t)
	files := map[string]string{
		"library/Chart.yaml":           "{apiVersion: v2, name: library, version: 1.0.0, type: library}",
		"component/kustomization.yaml": "{apiVersion: kustomize.config.k8s.io/v1alpha1, kind: Component}",
		"base/kustomization.yaml":      "helmCharts: [{name: coredns, repo: '$HTTP', version: 1.2.3, releaseName: dns, namespace: dns, valuesInline: {image: {tag: 1.7.0}}}]",
		"prod/kustomization.yaml":      "namePrefix: prod-\nresources: [../base]\nimages:\n- {name: registry.k8s.io/coredns/coredns, newTag: v1.8.4}\npatches:\n",
	}
	files["old/Chart.yaml"], files["old/values.yaml"] = umbrella("$HTTP", "1.7.0")
	files["new/Chart.yaml"], files["new/values.yaml"] = umbrella("$OCI", "v1.8.4")
	c := newCheckout(t, charts.in(files))

	r := c.check(t, 3, "--offline")
	wantInstalls(t, r, "not-rendered Chart new", "not-rendered Chart old", "not-rendered Kustomization prod")
	wantText(t, r.Installs[0].Reason, "--offline fetches nothing")

	// From copies, through Helm, and from the cache that this has filled.
	for _, flags := range [][]string{{"--offline", "--charts", charts.folder}, nil, {"--offline"}} {
		r = c.check(t, 3, flags...)
		wantInstalls(t, r, "checked Chart new", "checked Chart old", "checked Kustomization prod")
		wantProblems(t, r, "Chart new: coredns/endpointslices at new/values.yaml:3", "Kustomization prod: coredns/endpointslices at prod/kustomization.yaml:4")
	}
	wantText(t, r.Grants[0].Position.Template, "dns/charts/coredns/templates/rbac.yaml")

	c.edit(t, "prod/kustomization.yaml", "patches:\n", "patches:\n"+r.Installs[2].Fixes[0].YAML)
	r = c.check(t, 0, "--offline", "--base=main")
	wantProblems(t, r)
	if changes := r.Base.Accounts; r.Base.OldProblems != 1 || len(changes) != 1 || changes[0].Account.Name != "prod-dns" || changes[0].Gains[0].Rule.Resources[0] != "endpointslices" {
		t.Errorf("got %+v", r.Base)
	}
}

func TestARepositoryRunsNothingAndReadsNothingOutside(t *testing.T) {
	t.Parallel()
	outside := putFiles(t, t.TempDir(), map[string]string{"token.yaml": "the-token"})
	mark := filepath.Join(outside, "ran")
	c := newCheckout(t, map[string]string{
		"run.sh":                    "#!/bin/sh\ntouch " + mark + "\n",
		"plugin/kustomization.yaml": "transformers: [fn.yaml]",
		"plugin/fn.yaml":            "{apiVersion: example.com/v1, kind: Fn, metadata: {name: fn, annotations: {config.kubernetes.io/function: 'exec: {path: ../run.sh}'}}}",
		"flag/kustomization.yaml":   "{helmGlobals: {chartHome: ..}, helmCharts: [{name: plain, releaseName: --post-renderer=../run.sh}]}",
		"plain/Chart.yaml":          "{apiVersion: v2, name: plain, version: 1.0.0}",
		"git/kustomization.yaml":    "configMapGenerator: [{name: a, files: [../.git/config]}]",
		"link/Chart.yaml":           "{apiVersion: v2, name: link, version: 1.0.0}",
		"link/templates/a.yaml":     `{{ fail (.Files.Get "token.yaml") }}`,
		"schema/Chart.yaml":         "{apiVersion: v2, name: schema, version: 1.0.0}",
		"schema/values.schema.json": `{"\u0024ref": "file://` + outside + `/token.yaml"}`,
		"hook/helmfile.yaml":        "releases: [{name: a, chart: ../plain, hooks: [{events: [prepare], command: ../run.sh}]}]",
	})
	if err := os.Symlink(filepath.Join(outside, "token.yaml"), filepath.Join(c.dir, "link/token.yaml")); err != nil {
		t.Fatal(err)
	}
	r := c.check(t, 3)
	wantInstalls(t, r, "not-rendered Chart link", "checked Chart schema", "not-rendered Helmfile hook/helmfile.yaml",
		"not-rendered Kustomization flag", "not-rendered Kustomization git", "not-rendered Kustomization plugin")
	for i, reason := range []string{"leads outside the repository", "", "pass --helmfile", "is not a valid release name", "is in .git", "no plugin is run"} {
		wantText(t, r.Installs[i].Reason, reason)
	}
	if _, err := os.Stat(mark); err == nil {
		t.Error("a command of the repository ran")
	}
}

func TestTheReleasesOfAHelmfileAreCheckedAlone(t *testing.T) {
	t.Parallel()
	c := newCheckout(t, map[string]string{"helmfile.yaml": `releases:
- name: old
  namespace: a
  chart: ./chart
  values: [{image: {tag: 1.7.0}}]
- {name: gone, chart: ./chart, installed: false, values: [{image: {tag: v1.9.0}}]}
- name: new
  namespace: b
  chart: ./chart
  values: [values/dns.yaml]
`, "values/dns.yaml": "image:\n  tag: v1.9.0\n"})
	if err := os.CopyFS(c.dir+"/chart", os.DirFS(tool.InRepo(t, "examples/coredns/chart"))); err != nil {
		t.Fatal(err)
	}
	c.env = append(c.env, tool.PathWith(t, tool.Helm3, tool.Helmfile, tool.Rolefit))
	r := c.check(t, 3, "--helmfile")
	wantInstalls(t, r, "checked Release a/old", "checked Release b/new")
	wantProblems(t, r, "Release b/new: coredns/endpointslices at values/dns.yaml:2")

	pasteFix(t, c, r, "Release b/new", "Add this to the release, so that rolefit adds the rules on each deploy. Or put them in its values, with rolefit export -o values.", "  ")
	wantProblems(t, c.check(t, 0, "--helmfile"))
}
