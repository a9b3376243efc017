package flux

import (
	"fmt"
	"testing"
)

func TestOnlyTheCheckoutsOwnSourcesAreBuilt(t *testing.T) {
	const git, oci, generated = "GitRepository", "OCIRepository", "ExternalArtifact"
	generator := func(steps string) string {
		return document("source.extensions.fluxcd.io/v1beta1", kindGenerator, "g",
			"spec: {sources: [{alias: own, kind: GitRepository, name: flux-system}], artifacts: [{name: s, copy: ["+steps+"]}]}")
	}
	for name, c := range map[string]struct{ kind, path, source, want string }{
		"another spelling of the remote": {git, "k8s/apps", sourceText(git, "s", "url: 'ssh://git@git.example.com/team/fleet.git', ref: {branch: main}"), "k8s/apps"},
		"a path above the root":          {git, "../../k8s/apps", sourceText(git, "s", "url: "+ownURL), "k8s/apps"},
		"another repository":             {git, "k8s/apps", sourceText(git, "s", "url: 'https://me:token@git.example.com/x'"), "ERROR its source, GitRepository ns/s, is https://..."},
		"another tag":                    {git, "k8s/apps", sourceText(git, "s", "url: "+ownURL+", ref: {tag: v1}"), "k8s/apps GitRepository ns/s selects v1, but..."},
		"another branch, without a path": {git, "team", sourceText(git, "s", "url: "+ownURL+", ref: {branch: dev}"), "ERROR GitRepository ns/s selects dev, and this checkout has no team..."},
		"an included repository":         {git, "k8s/apps", sourceText(git, "s", "url: "+ownURL+", include: [{repository: {name: x}, toPath: k8s/apps/x}]"), "ERROR GitRepository ns/s takes k8s/apps/x from..."},
		"an ignored folder":              {git, "k8s/apps", sourceText(git, "s", "url: "+ownURL+", ignore: apps/"), "ERROR an ignore rule leaves k8s/apps out..."},
		"undefined, with a known path":   {git, "k8s/apps", "", "k8s/apps GitRepository ns/s is not defined in the repository, and was assumed..."},
		"undefined, at the root":         {git, ".", "", "ERROR GitRepository ns/s is not defined..."},
		"an undefined artifact":          {oci, "k8s/apps", "", "ERROR OCIRepository ns/s is not defined..."},
		"pushed from a folder":           {oci, "apps", sourceText(oci, "s", "url: "+ownArtifact+", ref: {tag: v1}"), "k8s/apps"},
		"someone else's artifact":        {oci, "apps", sourceText(oci, "s", "url: oci://registry.example.com/x"), "ERROR its source, OCIRepository ns/s, is..."},
		"a bucket":                       {"Bucket", "apps", sourceText("Bucket", "s", "bucketName: b"), "ERROR its source, Bucket ns/s, is not read..."},
		"a copy of a folder":             {generated, "apps", generator("{from: '@own/k8s/**', to: '@artifact/'}"), "k8s/apps"},
		"copies that keep the layout":    {generated, "apps", generator("{from: '@own/k8s/apps/**', to: '@artifact/apps/'}, {from: '@own/k8s/b/**', to: '@artifact/b/'}"), "k8s/apps"},
		"a copy of some files":           {generated, "apps", generator("{from: '@own/k8s/*.yaml', to: '@artifact/'}"), "ERROR ArtifactGenerator ns/g rearranges files..."},
	} {
		t.Run(name, func(t *testing.T) {
			n := walked(t, files{
				"root.yaml":          applying("root", "k8s/base"),
				"k8s/base/apps.yaml": c.source + kustomizationText("apps", fmt.Sprintf("path: %s, sourceRef: {kind: %s, name: s}", c.path, c.kind)),
				"k8s/apps/dns.yaml":  releaseText("dns"),
			}).node(t, "apps")
			got := n.source.path
			if n.unread != nil {
				got += " " + problems(n.unread)
			}
			wantLines(t, orError(got, n.err), c.want)
		})
	}
}

func TestADoubtAboutASourceIsReportedOnce(t *testing.T) {
	const from = ", sourceRef: {kind: GitRepository, name: s}"
	all := files{"root.yaml": kustomizationText("root", "path: base"+from), "base/apps.yaml": kustomizationText("apps", "path: apps"+from), "apps/a.yaml": configMap("a", "")}
	wantLines(t, walked(t, all).outline(), "Kustomization ns/root GAP GitRepository ns/s is not defined...", "  Kustomization ns/apps")

	all["root.yaml"] += sourceText(kindGit, "s", "url: "+ownURL+", ref: {branch: develop}")
	wantLines(t, walked(t, all).outline(), "Kustomization ns/root", "  Kustomization ns/apps")
}

func TestIgnoreRules(t *testing.T) {
	for name, c := range map[string]struct {
		files                 []ignoreFile
		inline, kept, ignored string
	}{
		"the defaults":               {nil, "", "a/b.yaml", "a/.sops.yaml"},
		"a rule turns defaults off":  {nil, "docs/", ".github/ci.yaml", "a/docs/b.yaml"},
		"all but one folder":         {nil, "/*\n!/deploy", "deploy/a/b.yaml", "other/deploy/b.yaml"},
		"a file covers its folder":   {[]ignoreFile{{"a", "*.yml"}}, "", "b/c.yml", "a/b/c.yml"},
		"the inner file is stronger": {[]ignoreFile{{"-a", "!keep.yaml"}, {".", "*.yaml"}}, "", "-a/keep.yaml", "keep.yaml"},
		"spec.ignore is strongest":   {[]ignoreFile{{"a", "*.yaml\r\n"}}, "!keep.yaml", "a/keep.yaml", "a/b.yaml"},
	} {
		if ignored := ignoredBy(c.files, ".", c.inline); ignored(c.kept) || !ignored(c.ignored) {
			t.Errorf("%s: want %s kept and %s ignored", name, c.kept, c.ignored)
		}
	}
}

func TestAGeneratedKustomizationCoversTheTree(t *testing.T) {
	all := files{
		"root.yaml": applying("apps", "apps"), ".sourceignore": "old/",
		"apps/a.yml": configMap("a", ""), "apps/README.md": "", "apps/deep/b.yaml": configMap("b", ""), "apps/old/kustomization.yaml": "",
		"apps/unit/kustomization.yaml": "resources: [c.yaml]", "apps/unit/c.yaml": configMap("c", ""), "apps/unit/unlisted.yaml": configMap("d", ""),
	}
	wantLines(t, walked(t, all).node(t, "apps").overlay.Resources, "./a.yml", "./deep/b.yaml", "./unit")

	all[".sourceignore"] = "c.yaml"
	wantLines(t, walked(t, all).outline(), "Kustomization ns/apps ERROR an ignore rule leaves apps/unit/c.yaml out...")
}
