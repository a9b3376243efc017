package argo

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gobwas/glob"

	"github.com/rolefit/rolefit/fn/internal/config"
	"github.com/rolefit/rolefit/fn/internal/gitops/git"
	"github.com/rolefit/rolefit/fn/internal/gitops/repo"
	"github.com/rolefit/rolefit/fn/internal/host/argocd"
)

func (a *app) renderSource(ctx context.Context, s source, out *output) ([]byte, error) {
	if !s.isRemoteChart() && a.IsOwn(s.RepoURL) {
		out.gaps.Add(a.revisionGaps(ctx, s.TargetRevision)...)
	}
	if s.usesOwnPlugin() {
		out.gaps.Add(repo.Gap{
			Problem: "rolefit's plugin patches this app when Argo CD renders it; the sidecar's config and the parameters evidence, with and needs were not read",
			Remedy:  "Pass the sidecar's config with --config, to see the rules that the plugin adds.",
		})
	}
	out.settings = append(append(out.settings, s.overrides...), a.at)
	switch {
	case s.onlyHoldsValues():
		return nil, nil
	case s.renderer == argocd.Helm:
		return a.renderChart(ctx, s, out)
	case s.renderer == argocd.Kustomize:
		return a.renderKustomization(ctx, s, out)
	}
	return a.renderFolder(s, out)
}

// revisionGaps takes the usual names of a default branch for the checkout, since a pull request will land there.
func (f *finder) revisionGaps(ctx context.Context, revision string) []repo.Gap {
	if repo.IsDefaultBranch(revision) {
		return nil
	}
	if f.isCheckedOut.get(revision, func() bool {
		id := git.Commit(ctx, f.Root, revision)
		return id != "" && id == git.Commit(ctx, f.Root, "HEAD")
	}) {
		return nil
	}
	return []repo.Gap{{
		Problem: fmt.Sprintf("Argo CD reads revision %s of this repository, and the checkout was read in its place", revision),
		Remedy:  "Check out that revision to see what is deployed.",
	}}
}

// open returns the plugin's renderer for a source, with the variables that Argo CD would set.
func (a *app) open(s source, in argocd.Tree, folder string, out *output) *argocd.App {
	refs := map[string]argocd.Tree{}
	for _, other := range a.sources {
		if other.Ref != "" && a.IsOwn(other.RepoURL) {
			refs[other.Ref] = a.tree()
		}
	}
	opened := argocd.InTree(in, folder, refs, func(name string) string {
		name = strings.TrimPrefix(name, "ARGOCD_APP_")
		if digits, ok := map[string]int{"REVISION": 40, "REVISION_SHORT": 7, "REVISION_SHORT_8": 8}[name]; ok {
			out.gaps.Add(repo.Gap{Problem: "$ARGOCD_APP_" + name + " is only known at a sync, and zeros were used in its place", Remedy: "If it sets an image's tag, check that image by its tag."})
			return strings.Repeat("0", digits)
		}
		return map[string]string{
			"NAME": a.instanceName(), "NAMESPACE": a.namespace, "PROJECT_NAME": a.project,
			"SOURCE_PATH": s.Path, "SOURCE_REPO_URL": s.RepoURL, "SOURCE_TARGET_REVISION": s.TargetRevision,
		}[name]
	})
	opened.Identity.App, opened.Namespace, opened.KubeVersion, opened.Parameters = a.object.Name, a.namespace, a.KubeVersion, s.parameters
	return opened
}

func (a *app) renderFolder(s source, out *output) ([]byte, error) {
	in := a.open(s, a.tree(), s.folder, out)
	if d := s.Directory; d != nil {
		var patterns [2][]glob.Glob
		for i, text := range []string{d.Include, d.Exclude} {
			var err error
			if patterns[i], err = argocd.Patterns(text); err != nil {
				return nil, err
			}
		}
		in.Parameters.Folder = argocd.FolderParameters{Recurse: d.Recurse, Include: patterns[0], Exclude: patterns[1], AnyExtension: d.DisableExtensionFilter}
	}
	names := slices.Concat(s.parameters.Evidence, s.parameters.With)
	for _, text := range s.parameters.Needs {
		var role config.RoleFile
		if err := role.UnmarshalText([]byte(text)); err != nil {
			return nil, err
		}
		names = append(names, role.Path)
	}
	var readOnly []string
	for _, name := range names {
		place, err := in.Resolve(name)
		if err != nil {
			return nil, err
		}
		readOnly = append(readOnly, place)
	}
	folder, err := in.RenderFolder(readOnly)
	if err != nil {
		return nil, fmt.Errorf("in %s: %w", s.folder, err)
	}
	out.files = append(out.files, a.inCheckout(folder.Files)...)
	return folder.Manifests, nil
}

// inCheckout returns the paths of those places that are in the checkout.
func (f *finder) inCheckout(places []string) []string {
	var files []string
	for _, place := range places {
		if name, err := filepath.Rel(f.Root, place); err == nil && filepath.IsLocal(name) {
			files = append(files, filepath.ToSlash(name))
		}
	}
	return files
}
