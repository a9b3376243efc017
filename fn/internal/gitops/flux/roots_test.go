package flux

import "testing"

func TestEachInstallIsListedOnceUnderWhatAppliesIt(t *testing.T) {
	for name, c := range map[string]struct {
		files files
		want  []string
	}{
		"bootstrap applies itself": {files{
			"clusters/a/flux-system/kustomization.yaml": "resources: [sync.yaml]",
			"clusters/a/flux-system/sync.yaml":          applying("flux-system", "./clusters/a"),
			"clusters/a/apps.yaml":                      applying("apps", "apps"),
			"apps/dns.yaml":                             releaseText("dns"),
		}, []string{"Kustomization ns/flux-system", "  Kustomization ns/apps", "    HelmRelease ns/dns"}},
		"two clusters share a folder": {files{
			"clusters/a/apps.yaml": applying("apps", "apps"), "clusters/b/apps.yaml": applying("apps", "apps"), "apps/dns.yaml": releaseText("dns"),
		}, []string{
			"Kustomization ns/apps (clusters/a)", "  HelmRelease ns/dns (clusters/a)", "Kustomization ns/apps (clusters/b)", "  HelmRelease ns/dns (clusters/b)",
		}},
		"a patch is no install, but an unlisted release is": {files{
			"root.yaml":               applying("apps", "apps"),
			"apps/kustomization.yaml": "{resources: [dns.yaml], patches: [{path: patch.yaml}]}",
			"apps/dns.yaml":           releaseText("dns"), "apps/patch.yaml": releaseText("dns"), "apps/old.yaml": releaseText("old"),
		}, []string{"Kustomization ns/apps", "  HelmRelease ns/dns", "HelmRelease ns/old"}},
		"a variable completes the path": {files{
			"root.yaml":     applying("root", "base", "postBuild: {substitute: {ENV: prod}}"),
			"base/env.yaml": applying("env", "${ENV}"), "prod/apps.yaml": applying("apps", "apps"), "apps/dns.yaml": releaseText("dns"),
		}, []string{"Kustomization ns/root", "  Kustomization ns/env", "    Kustomization ns/apps", "      HelmRelease ns/dns"}},
		"two apply each other": {files{"a/b.yaml": applying("b", "b"), "b/a.yaml": applying("a", "a")}, []string{"Kustomization ns/b", "  Kustomization ns/a"}},
		"the root of another repository holds none of these": {files{
			"clusters/a/apps.yaml": applying("apps", "apps"),
			"apps/other.yaml":      sourceText(kindGit, "other", "url: https://git.example.com/other") + kustomizationText("other", "sourceRef: {kind: GitRepository, name: other}"),
		}, []string{"Kustomization ns/apps", "  Kustomization ns/other ERROR its source, GitRepository ns/other, is https://git.example.com/other, which is not a remote..."}},
		"a failed build takes its installs with it": {files{
			"root.yaml": applying("root", "base"), "base/apps.yaml": applying("apps", "apps") + "# broken\n", "apps/dns.yaml": releaseText("dns"),
		}, []string{
			"Kustomization ns/root ERROR the build failed", "  Kustomization ns/apps ERROR it is part of Kustomization ns/root...",
			"    HelmRelease ns/dns ERROR it is part of Kustomization ns/root...",
		}},
		"a ResourceSet is not expanded": {files{
			"root.yaml": applying("apps", "apps"), "apps/set.yaml": document("fluxcd.controlplane.io/v1", "ResourceSet", "set", ""),
		}, []string{"Kustomization ns/apps GAP the objects of ResourceSet ns/set were not rendered"}},
	} {
		t.Run(name, func(t *testing.T) { wantLines(t, walked(t, c.files).outline(), c.want...) })
	}
}
