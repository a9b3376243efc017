package gitops

import (
	"context"
	"path/filepath"
	"slices"

	"github.com/rolefit/rolefit/fn/internal/gitops/argo"
	"github.com/rolefit/rolefit/fn/internal/gitops/flux"
	"github.com/rolefit/rolefit/fn/internal/gitops/folders"
	"github.com/rolefit/rolefit/fn/internal/gitops/helmfile"
	"github.com/rolefit/rolefit/fn/internal/gitops/repo"
)

// tools are the ways to find installs.
type tools struct {
	// finders read Kubernetes objects.
	finders []repo.Finder
	// others, if set, finds the installs that files of another format describe.
	others func(ctx context.Context, c *repo.Checkout) []repo.Install
	// folders, if set, finds the charts and kustomizations that no other install uses.
	folders func(c *repo.Checkout, used []string) []repo.Install
}

func (r *repository) tools(namespace string) tools {
	copies, _ := resolve(r.ChartsDir) // it was checked, or is not set
	return tools{
		finders: []repo.Finder{flux.Finder, argo.Finder},
		others:  helmfile.Options{Allowed: r.Helmfile, Scratch: r.scratch}.Find,
		folders: func(c *repo.Checkout, used []string) []repo.Install {
			return slices.DeleteFunc(folders.Find(c, used, namespace), func(install repo.Install) bool {
				return copies != "" && isInside(filepath.Join(r.checkout.Root, install.At.File), copies)
			})
		},
	}
}
