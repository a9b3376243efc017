//go:build e2e

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"sigs.k8s.io/yaml"

	"github.com/rolefit/rolefit/tests/internal/tool"
)

// exportCase is manifests, and the settings under which they lack something.
type exportCase struct {
	manifests, settings string
	// summary counts the grants, and the errors: CoreDNS cannot work with only a Role.
	summary string
}

const listConfigMaps = "grants: [{account: shop/app, reason: r, rules: [{apiGroups: [''], resources: [configmaps], verbs: [list]}]}]"

// appWithRole is the account shop/app, bound to a Role that is written as given after its metadata.
func appWithRole(name, rest string) string {
	return `---
apiVersion: v1
kind: ServiceAccount
metadata: {name: app}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: app}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: "` + name + `"}
subjects: [{kind: ServiceAccount, name: app}]
` + idleRole(name, rest)
}

func idleRole(name, rest string) string {
	return "---\napiVersion: rbac.authorization.k8s.io/v1\nkind: Role\nmetadata:\n  name: \"" + name + "\"\n" + rest + "\n"
}

var exportCases = map[string]exportCase{
	"roles and companions":           {dnsInstalls("dns", "dns", "dns"), "", "4 grants, 2 errors"},
	"the namespace is the release's": {dnsInstalls("dns", "", "shop"), "", "4 grants, 2 errors"},
	"no rules":                       {appWithRole("app", ""), listConfigMaps, "1 grant, 0 errors"},
	"null rules":                     {appWithRole("app", "rules:"), listConfigMaps, "1 grant, 0 errors"},
	"empty rules, and annotations":   {appWithRole("app", "  annotations: {owner: me, rolefit/added: a/b}\nrules: []"), listConfigMaps, "1 grant, 0 errors"},
	"dots and colons":                {appWithRole("system:app.v1", "rules: []") + idleRole("system:app-v1", "rules: []"), listConfigMaps, "1 grant, 0 errors"},
	"a namesake elsewhere":           {appWithRole("app", "rules: []") + idleRole("app", "  namespace: other\nrules: []"), listConfigMaps, "1 grant, 0 errors"},
	"an old API version":             {strings.ReplaceAll(dnsInstalls("dns", "dns", "dns"), "k8s.io/v1\n", "k8s.io/v1beta1\n"), "", "4 grants, 2 errors"},
	"nothing to fix":                 {appWithRole("app", "rules: []"), "", "0 grants, 0 errors"},
}

func (c exportCase) rolefit(t *testing.T, args ...string) tool.Command {
	t.Helper()
	dir := putFiles(t, t.TempDir(), map[string]string{"config.yaml": "apiVersion: rolefit/v1\nkind: Config\n" + c.settings})
	return tool.Rolefit.Command(t, append(args, "--kube-version=1.21", "--namespace=shop", "--config", filepath.Join(dir, "config.yaml"))...).Input(c.manifests)
}

// export returns a folder that has the manifests, and their export in rbac.
func (c exportCase) export(t *testing.T, format string) string {
	t.Helper()
	dir := putFiles(t, t.TempDir(), map[string]string{"manifests.yaml": c.manifests})
	wantExit(t, c.rolefit(t, "export", "--output", format, "--to", filepath.Join(dir, "rbac")).Run(t), 0, "rolefit: "+c.summary)
	return dir
}

// buildIn prepares a build without plugins.
func buildIn(t *testing.T, dir, kustomization string) tool.Command {
	t.Helper()
	return tool.Kustomize.Command(t, "build", putFiles(t, dir, map[string]string{"kustomization.yaml": kustomization}))
}

// normalized returns manifests as kustomize prints them, after the given transformers.
func normalized(t *testing.T, manifests, transformers string) string {
	t.Helper()
	return buildIn(t, putFiles(t, t.TempDir(), map[string]string{"all.yaml": manifests}), "resources: [all.yaml]\n"+transformers).Output(t)
}

const withComponent = "resources: [manifests.yaml]\ncomponents: [rbac]\n"

// installInShop does what Helm does to a release's objects.
const installInShop = `transformers:
- |
  apiVersion: builtin
  kind: NamespaceTransformer
  metadata: {name: unused, namespace: shop}
  unsetOnly: true
`

// throughFlux applies an export as Flux does: the HelmRelease is patched, its post-renderers run over the chart's
// manifests, which then get the release's namespace, and the companions are applied beside them as they are.
func throughFlux(t *testing.T, dir string) string {
	t.Helper()
	putFiles(t, dir, map[string]string{"release.yaml": "apiVersion: helm.toolkit.fluxcd.io/v2\nkind: HelmRelease\nmetadata: {name: app}\n" +
		"spec: {postRenderers: [{kustomize: {images: [{name: unused, newTag: v2}]}}]}\n"})
	var release struct {
		Spec struct {
			PostRenderers []struct {
				Kustomize struct {
					Patches []struct {
						Patch  string            `json:"patch"`
						Target map[string]string `json:"target"`
					} `json:"patches"`
				}
			}
		}
	}
	text := buildIn(t, dir, "resources: [release.yaml]\npatches: [{path: rbac/post-renderer.yaml, target: {kind: HelmRelease}}]").Output(t)
	if err := yaml.Unmarshal([]byte(text), &release); err != nil || len(release.Spec.PostRenderers) != 2 {
		t.Fatalf("want the release's own post-renderer, and then the export's (%v):\n%s", err, text)
	}
	patches, err := yaml.Marshal(release.Spec.PostRenderers[1].Kustomize)
	if err != nil {
		t.Fatal(err)
	}
	companions, err := os.ReadFile(filepath.Join(dir, "rbac", "companions.yaml"))
	if err != nil {
		t.Fatal(err)
	}
	installed := buildIn(t, dir, "resources: [manifests.yaml]\n"+string(patches)+installInShop).Output(t)
	return normalized(t, installed+"---\n"+string(companions), "")
}

func TestExportEqualsThePatch(t *testing.T) {
	t.Parallel()
	for name, c := range exportCases {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			patched := c.rolefit(t).Output(t)
			if diff := cmp.Diff(normalized(t, patched, ""), buildIn(t, c.export(t, "kustomize"), withComponent).Output(t)); diff != "" {
				t.Errorf("the Component (-patched +exported):\n%s", diff)
			}
			if name == "an old API version" {
				return // kustomize takes these ClusterRoles for namespaced, so it cannot stand in for Helm
			}
			if diff := cmp.Diff(normalized(t, patched, installInShop), throughFlux(t, c.export(t, "flux"))); diff != "" {
				t.Errorf("Flux (-patched +exported):\n%s", diff)
			}
		})
	}
}

// The export of a build, in an overlay around that build, with kubectl and no plugin.
func TestExportLeavesRolefitBehind(t *testing.T) {
	t.Parallel()
	top := tree{layouts["alone"], dnsInstalls("dns", "", "shop"), "", "namePrefix: ${1}-\nnamespace: shop", []string{""}}.write(t, nil)
	around := putFiles(t, filepath.Join(top, "..", "around"), map[string]string{"kustomization.yaml": "resources: [../top]\ncomponents: [rbac]\n"})
	export := tool.Rolefit.Command(t, "export", "--kube-version=1.29", "--to", filepath.Join(around, "rbac"))
	plain := tool.Kustomize.Command(t, "build", top).Output(t)
	export.Input(plain).Output(t)
	fitted := tool.Kubectl(tool.Newest).Command(t, "kustomize", around).Output(t)
	wantFitted(t, plain, fitted)

	wantExit(t, export.Input(fitted).Run(t), 1, "a new export would drop them")
	export.Input(plain).Output(t)
}

func TestExportThatNoLongerFitsFailsTheBuild(t *testing.T) {
	t.Parallel()
	for name, now := range map[string]struct{ manifests, kustomization, says string }{
		"the role is gone":     {appWithRole("renamed", ""), "", "no resource matches strategic merge patch"},
		"it has rules of late": {appWithRole("app", "rules: [{apiGroups: [''], resources: [pods], verbs: [get]}]"), "", "/rules"},
		"another had its name": {appWithRole("app", ""), "namePrefix: p-", "/metadata/name"},
		"or its namespace":     {appWithRole("app", ""), "namespace: other", "/metadata/namespace"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			dir := putFiles(t, exportCases["no rules"].export(t, "kustomize"), map[string]string{
				"base/manifests.yaml": now.manifests, "base/kustomization.yaml": "resources: [manifests.yaml]\n" + now.kustomization,
			})
			wantFailedBuild(t, buildIn(t, dir, "resources: [base]\ncomponents: [rbac]").Run(t), now.says)
		})
	}
}
