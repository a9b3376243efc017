package argo

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gobwas/glob"
	"sigs.k8s.io/yaml"

	"github.com/rolefit/rolefit/fn/internal/gitops/build"
	"github.com/rolefit/rolefit/fn/internal/gitops/repo"
	"github.com/rolefit/rolefit/fn/internal/host/argocd"
	"github.com/rolefit/rolefit/fn/internal/model"
)

// source is an entry of an Application's sources.
type source struct {
	RepoURL, Path, TargetRevision, Chart, Ref string

	Helm      *helmBlock
	Kustomize *kustomizeBlock
	Directory *struct {
		Recurse          bool
		Include, Exclude string
	}
	Plugin *struct {
		Name       string
		Parameters json.RawMessage
	}

	// folder is Path in the checkout, without links. It is empty for any other source.
	folder   string
	renderer argocd.Renderer
	// overrides are the .argocd-source files that were merged in, strongest first.
	overrides []model.Position
	// parameters are those of rolefit's plugin.
	parameters argocd.Parameters
}

func (s source) isRemoteChart() bool {
	return s.Chart != "" || strings.HasPrefix(s.RepoURL, "oci://") && path.Clean(s.Path) == "."
}

// onlyHoldsValues is true of a source that yields no objects.
func (s source) onlyHoldsValues() bool { return s.Ref != "" && s.Path == "" && s.Chart == "" }

func (f *finder) readSource(text json.RawMessage, appName string) (source, error) {
	var s source
	switch err := json.Unmarshal(text, &s); {
	case err != nil:
		return s, fieldError(err)
	case s.RepoURL == "":
		return s, errors.New("a source has no repoURL; add it")
	case s.onlyHoldsValues():
		return s, nil
	case s.isRemoteChart():
		return s, s.checkTool()
	case !f.IsOwn(s.RepoURL):
		return s, fmt.Errorf("the path %s is in %w", cmp.Or(s.Path, "."), otherRepository(s.RepoURL))
	}
	folder, info, err := build.Resolve(f.Checkout, cmp.Or(s.Path, "."))
	if err != nil {
		return s, err
	} else if !info.IsDir() {
		return s, fmt.Errorf("the path %s is a file; name a folder", s.Path)
	}
	s.folder = folder
	if err := f.override(&s, text, appName); err != nil {
		return s, err
	}
	if err := s.checkTool(); err != nil {
		return s, err
	}
	s.renderer, err = f.chooseRenderer(&s)
	return s, err
}

// otherRepository leaves a password or a token out of the URL.
func otherRepository(url string) error {
	if scheme, rest, ok := strings.Cut(url, "://"); ok {
		url = scheme + "://" + rest[strings.LastIndexByte(rest, '@')+1:]
	}
	return fmt.Errorf("another repository, %s; check it there, or if it is this one, add that URL with git remote add", url)
}

// override merges the folder's .argocd-source files into a source. They cannot change where it is.
func (f *finder) override(s *source, text json.RawMessage, appName string) error {
	for _, name := range []string{".argocd-source.yaml", ".argocd-source-" + appName + ".yaml"} {
		file := path.Join(s.folder, name)
		content, err := build.ReadFile(f.Checkout, file)
		if errors.Is(err, fs.ErrNotExist) {
			continue
		}
		var own, patch tree
		if err := cmp.Or(err, yaml.Unmarshal(content, &patch), json.Unmarshal(text, &own)); err != nil {
			return fmt.Errorf("%s: %w", file, err)
		}
		text, _ = json.Marshal(mergePatch(own, patch)) // both came from JSON
		var merged source
		if err := json.Unmarshal(text, &merged); err != nil {
			return fmt.Errorf("%s: %w", file, fieldError(err))
		}
		s.Helm, s.Kustomize, s.Directory, s.Plugin = merged.Helm, merged.Kustomize, merged.Directory, merged.Plugin
		s.overrides = slices.Insert(s.overrides, 0, model.Position{File: file})
	}
	return nil
}

func (s source) checkTool() error {
	given := slices.DeleteFunc([]bool{s.Helm != nil, s.Kustomize != nil, s.Directory != nil, s.Plugin != nil}, func(is bool) bool { return !is })
	switch {
	case len(given) > 1:
		return errors.New("a source has more than one of helm, kustomize, directory and plugin, which Argo CD refuses; keep one")
	case s.Plugin == nil || s.Plugin.Name == "rolefit":
		return nil
	case s.Plugin.Name == "":
		return errors.New("a config management plugin renders it, and rolefit runs no plugin; pipe that plugin's output into rolefit check")
	}
	return fmt.Errorf("the plugin %s renders it, and rolefit runs no plugin; pipe that plugin's output into rolefit check", s.Plugin.Name)
}

func (f *finder) chooseRenderer(s *source) (argocd.Renderer, error) {
	switch {
	case s.Helm != nil:
		return argocd.Helm, nil
	case s.Kustomize != nil:
		return argocd.Kustomize, nil
	case s.Directory != nil:
		return argocd.Folder, nil
	}
	in := argocd.InTree(f.tree(), s.folder, nil, nil)
	if s.Plugin != nil {
		var err error
		if s.parameters, err = argocd.ParseParameters(string(s.Plugin.Parameters)); err != nil {
			return 0, err
		}
		in.Parameters = s.parameters
	}
	return in.Renderer()
}

func (f *finder) tree() argocd.Tree { return argocd.Tree{Root: f.Root, Files: f.Files} }

// uses returns the folders that a source accounts for, whether or not it can be rendered.
func (a *app) uses(s source) []string {
	switch {
	case s.folder == "":
		return nil
	case build.KustomizationIn(a.Checkout, s.folder) != "":
		return build.Uses(a.Checkout, s.folder, a.overlay(s, new(output)))
	}
	return []string{s.folder}
}

// mayHoldApps is a cheap test for an app of apps.
func (a *app) mayHoldApps() bool {
	isWritten := func(file string) bool { return a.written[file] != nil }
	makesApps := func(file string) bool {
		text, _ := build.ReadFile(a.Checkout, file) // rendering reports a file that cannot be read
		return bytes.Contains(text, []byte("argoproj.io/")) && bytes.Contains(text, []byte("kind: "+application))
	}
	return a.err == nil && slices.ContainsFunc(a.sources, func(s source) bool {
		switch {
		case s.folder == "":
			return false
		case s.renderer == argocd.Kustomize:
			return slices.ContainsFunc(build.Files(a.Checkout, s.folder, a.overlay(s, new(output))), isWritten)
		case s.renderer == argocd.Helm:
			return slices.ContainsFunc(a.Under(path.Join(s.folder, "templates")), makesApps)
		}
		return slices.ContainsFunc(a.Under(s.folder), isWritten)
	})
}

func (a *app) renderSource(ctx context.Context, s source, out *output) ([]byte, error) {
	if !s.isRemoteChart() && a.IsOwn(s.RepoURL) {
		out.gaps.Add(a.revisionGaps(ctx, s.TargetRevision)...)
	}
	if s.Plugin != nil {
		out.gaps.Add(repo.Gap{
			Problem: "rolefit's plugin patches this app when Argo CD renders it; the sidecar's config and the parameters evidence, with and needs were not read",
			Remedy:  "Pass the sidecar's config with --config, to see the rules that the plugin adds.",
		})
	}
	out.settings = append(append(out.settings, s.overrides...), a.at)
	switch {
	case s.onlyHoldsValues():
		return nil, nil
	case s.isRemoteChart() || s.renderer == argocd.Helm:
		return a.renderChart(ctx, s, out)
	case s.renderer == argocd.Kustomize:
		return a.renderKustomization(ctx, s, out)
	}
	return a.renderFolder(s, out)
}

// revisionGaps takes the usual names of a default branch for the checkout, since a pull request will land there.
func (f *finder) revisionGaps(ctx context.Context, revision string) []repo.Gap {
	if slices.Contains([]string{"", "HEAD", "main", "master", "trunk"}, strings.TrimPrefix(revision, "refs/heads/")) {
		return nil
	}
	commit := func(name string) string {
		id, _ := exec.CommandContext(ctx, "git", "-C", f.Root, "rev-parse", "--verify", "--quiet", "--end-of-options", name+"^{commit}").Output() // empty if unknown
		return string(id)
	}
	if id := commit(revision); id != "" && id == commit("HEAD") {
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
			"NAME": a.object.Name, "NAMESPACE": a.namespace, "PROJECT_NAME": a.project,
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
		in.Parameters.Folder = argocd.FolderParameters{Recurse: d.Recurse, Include: patterns[0], Exclude: patterns[1]}
	}
	var readOnly []string
	for _, name := range slices.Concat(s.parameters.Evidence, s.parameters.With, s.parameters.Needs) {
		place, err := in.Resolve(name)
		if err != nil {
			return nil, err
		}
		readOnly = append(readOnly, place)
	}
	manifests, err := in.RenderFolder(readOnly)
	if err != nil {
		return nil, fmt.Errorf("in %s: %w", s.folder, err)
	}
	out.files = append(out.files, a.inCheckout(in.Read)...)
	return manifests, nil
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
