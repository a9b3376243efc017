//go:build e2e

package e2e

import (
	"slices"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/rolefit/rolefit/tests/internal/tool"
)

func fluxFiles(t *testing.T) map[string]string {
	t.Helper()
	archive, err := txtar.ParseFile(tool.InRepo(t, "tests/e2e/testdata/flux.txtar"))
	if err != nil {
		t.Fatal(err)
	}
	files := map[string]string{}
	for _, f := range archive.Files {
		files[f.Name] = string(f.Data)
	}
	return files
}

func TestAFluxRepositoryIsCheckedAndFixed(t *testing.T) {
	t.Parallel()
	c := newCheckout(t, serveCharts(t).in(fluxFiles(t)))
	installs := []string{
		"checked HelmRelease dns/patched", "checked HelmRelease dns/plain", "checked HelmRelease dns/shared", "checked HelmRelease dns/stable",
		"checked Kustomization flux-system/apps", "checked Kustomization flux-system/edge", "checked Kustomization flux-system/flux-system",
	}

	r := c.check(t, 3)
	wantInstalls(t, r, installs...)
	wantProblems(t, r,
		"HelmRelease dns/patched: coredns/endpointslices at apps/patched-values.yaml:7",
		"HelmRelease dns/plain: coredns/endpointslices at apps/plain.yaml:10",
		"HelmRelease dns/shared: coredns/endpointslices at apps/shared.yaml:2",
		"Kustomization flux-system/edge: coredns/endpointslices at edge/kustomization.yaml:4")
	if t.Failed() {
		return
	}
	if g := r.Grants[0]; g.Account.Namespace != "team" || g.Account.Name != "team-patched" || !slices.Equal(g.Rule.Verbs, []string{"watch"}) {
		t.Errorf("want the verb that the post-renderer does not add, for the release team-patched in team, got %+v", g)
	}
	for _, g := range r.Grants[:2] {
		wantText(t, g.Position.Template, "coredns/templates/rbac.yaml")
	}

	// A file of values represents the release that reads it.
	wantText(t, c.rolefit(t, "check", "--render", "--offline", "--kube-version=1.33", "apps/patched-values.yaml").Run(t).Stdout, "HelmRelease dns/patched: 1 missing rule")

	// The gaps of main are not this branch's.
	c.git(t, "switch", "--create", "raise")
	c.edit(t, "clusters/prod/settings.yaml", "1.7.0", "v1.8.4")
	c.commit(t)
	onBranch := c.check(t, 3, "--offline", "--base=main")
	wantProblems(t, onBranch, "HelmRelease dns/stable: coredns/endpointslices at clusters/prod/settings.yaml:6")
	if onBranch.Base.OldProblems != 4 {
		t.Errorf("got %d problems of the base, want 4", onBranch.Base.OldProblems)
	}

	c.git(t, "switch", "main")
	pasteFix(t, c, r, "HelmRelease dns/patched", "Add this to the end of spec.postRenderers of the HelmRelease.", "  ")
	pasteFix(t, c, r, "HelmRelease dns/plain", "Add this to the HelmRelease, as spec.postRenderers.", "  ")
	pasteFix(t, c, r, "HelmRelease dns/shared", "Add these objects to the end of that file.", "")
	pasteFix(t, c, r, "Kustomization flux-system/edge", "Add this to the Kustomization, as spec.patches.", "  ")
	r = c.check(t, 0, "--offline")
	wantInstalls(t, r, installs...)
	wantProblems(t, r)

	// A post-renderer cannot reach the pasted companion, so none is offered when that lacks a rule.
	c.edit(t, "apps/shared.yaml", "verbs: [list, watch]", "verbs: [list]")
	r = c.check(t, 3, "--offline")
	wantProblems(t, r, "HelmRelease dns/shared: coredns/endpointslices at apps/shared.yaml:2")
	wantText(t, r.Installs[2].Fixes[0].Where, "at apps/shared.yaml:13, which a post-renderer cannot change")
}

// docs/flux.md quotes this error, and says to add an empty list.
func TestAFluxExportNeedsAListOfPostRenderers(t *testing.T) {
	t.Parallel()
	dir := exportCases["no rules"].export(t, "flux")
	build := func(spec string) tool.Command {
		putFiles(t, dir, map[string]string{"release.yaml": "{apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, metadata: {name: app}, spec: " + spec + "}"})
		return buildIn(t, dir, "resources: [release.yaml]\npatches: [{path: rbac/post-renderer.yaml, target: {kind: HelmRelease}}]")
	}
	wantFailedBuild(t, build("{interval: 1m}").Run(t), `doc is missing path: "/spec/postRenderers/-"`)
	wantText(t, build("{postRenderers: []}").Output(t), "configmaps")
}
