package argo

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/gitops/build"
	"github.com/rolefit/rolefit/fn/internal/host/argocd"
	"github.com/rolefit/rolefit/fn/internal/load/render"
	"github.com/rolefit/rolefit/fn/internal/model"
)

// source is an entry of an Application's sources.
type source struct {
	RepoURL, Path, TargetRevision, Chart, Ref string

	Helm      *helmBlock
	Kustomize *kustomizeBlock
	Directory *struct {
		Recurse, DisableExtensionFilter bool
		Include, Exclude                string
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
	// parameters are those of rolefit's own plugin.
	parameters argocd.Parameters
}

func (s source) isOCI() bool { return strings.HasPrefix(s.RepoURL, "oci://") }

func (s source) isRemoteChart() bool { return s.Chart != "" || s.isOCI() }

// onlyHoldsValues is true of a source that yields no objects.
func (s source) onlyHoldsValues() bool { return s.Ref != "" && s.Path == "" && !s.isRemoteChart() }

func (f *finder) readSource(written tree, appName string) (source, error) {
	// Argo CD removes a block that sets nothing, so such a block chooses no renderer.
	written = maps.Clone(written)
	for _, tool := range []string{"helm", "kustomize", "directory"} {
		if block, ok := written[tool].(tree); ok && len(withoutEmpty(block)) == 0 {
			delete(written, tool)
		}
	}
	var s source
	switch err := decode(written, &s); {
	case err != nil:
		return s, err
	case s.RepoURL == "":
		return s, errors.New("a source has no repoURL; add it")
	case s.onlyHoldsValues():
		return s, nil
	case s.isOCI() && path.Clean(s.Path) != ".":
		return s, fmt.Errorf("the path %s is in the OCI artifact %s, and rolefit fetches only charts; check the repository that it is built from", s.Path, render.Redact(s.RepoURL))
	case s.isRemoteChart():
		return s, f.chooseRenderer(&s)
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
	if err := f.override(&s, written, appName); err != nil {
		return s, err
	}
	return s, f.chooseRenderer(&s)
}

func otherRepository(url string) error {
	return fmt.Errorf("another repository, %s; check it there, or if it is this one, add that URL with git remote add", render.Redact(url))
}

// override merges the folder's .argocd-source files into a source. They cannot change where it is.
func (f *finder) override(s *source, written tree, appName string) error {
	for _, name := range []string{".argocd-source.yaml", ".argocd-source-" + appName + ".yaml"} {
		file := path.Join(s.folder, name)
		text, err := build.ReadFile(f.Checkout, file)
		if errors.Is(err, fs.ErrNotExist) {
			continue
		}
		patch, fault := fromYAML[tree](string(text))
		written = mergePatch(written, patch)
		var merged source
		if err := cmp.Or(err, fault, decode(written, &merged)); err != nil {
			return fmt.Errorf("%s: %w", file, err)
		}
		s.Helm, s.Kustomize, s.Directory, s.Plugin = merged.Helm, merged.Kustomize, merged.Directory, merged.Plugin
		s.overrides = slices.Insert(s.overrides, 0, model.Position{File: file})
	}
	return nil
}

func (f *finder) chooseRenderer(s *source) (err error) {
	if given := slices.DeleteFunc([]bool{s.Helm != nil, s.Kustomize != nil, s.Directory != nil, s.Plugin != nil}, func(is bool) bool { return !is }); len(given) > 1 {
		return errors.New("a source has more than one of helm, kustomize, directory and plugin, which Argo CD refuses; keep one")
	}
	if s.usesOwnPlugin() {
		if s.parameters, err = argocd.ParseParameters(string(s.Plugin.Parameters)); err != nil {
			return err
		}
	} else if s.Plugin != nil {
		s.renderer = argocd.Kustomize
		return f.checkPlugin(*s)
	}
	switch {
	case s.isRemoteChart() && (s.Kustomize != nil || s.Directory != nil):
		return errors.New("a source with a chart has a kustomize or directory block, so Argo CD would not render it with Helm; remove the block")
	case s.isRemoteChart() || s.Helm != nil:
		s.renderer = argocd.Helm
	case s.Kustomize != nil:
		s.renderer = argocd.Kustomize
	case s.Directory != nil:
		s.renderer = argocd.Folder
	default:
		in := argocd.InTree(f.tree(), s.folder, nil, nil)
		in.Parameters = s.parameters
		s.renderer, err = in.Renderer()
	}
	return err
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
