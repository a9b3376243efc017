// Package build runs kustomize on the untrusted content of a checkout. It copies the files that
// a kustomization reaches into a temporary folder, and builds that with no plugin and with
// kustomize's load restriction on. So a reference that it does not know of cannot leave the copy.
package build

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/gitops/repo"
	"github.com/rolefit/rolefit/fn/internal/load/render"
)

// Kustomization returns what kustomize builds of a folder of the checkout.
func Kustomization(ctx context.Context, c *repo.Checkout, folder string, overlay Overlay) ([]byte, error) {
	p := newPlan(c)
	folder = p.addRoot(folder, overlay)
	if p.err != nil {
		return nil, p.err
	}
	if err := p.renderCharts(ctx); err != nil {
		return nil, err
	}
	return p.build(ctx, folder)
}

// Uses returns the folders that Kustomization would reach, its own included. It runs no program.
func Uses(c *repo.Checkout, folder string, overlay Overlay) []string {
	p := newPlan(c)
	p.addRoot(folder, overlay)
	return p.folders()
}

// Files returns the files of the checkout that Kustomization would read. It runs no program.
func Files(c *repo.Checkout, folder string, overlay Overlay) []string {
	settings, resources := FilesByRole(c, folder, overlay)
	return append(settings, resources...)
}

// FilesByRole parts them into settings, which start with the outermost kustomization, and resources.
func FilesByRole(c *repo.Checkout, folder string, overlay Overlay) (settings, resources []string) {
	p := newPlan(c)
	p.addRoot(folder, overlay)
	for _, l := range slices.Backward(p.layers) {
		if l.file != l.folder {
			settings = append(settings, l.file)
		}
		resources = append(resources, p.listed[l.folder]...)
	}
	for _, chart := range p.charts {
		settings = append(settings, chart.valuesFiles...)
	}
	slices.Sort(resources)
	for _, file := range slices.Compact(slices.Sorted(maps.Values(p.copied))) {
		if _, isResource := slices.BinarySearch(resources, file); !isResource {
			settings = append(settings, file)
		}
	}
	return settings, slices.Compact(resources)
}

// Patch applies patches and images to manifests, as a post-renderer of Flux does.
func Patch(ctx context.Context, manifests []byte, patches []InlinePatch, images []Image) ([]byte, error) {
	k := kustomization{Resources: []string{"manifests.yaml"}}
	k.apply(Overlay{Patches: patches, Images: images})
	if slices.ContainsFunc(patches, func(p InlinePatch) bool { return p.Path != "" }) {
		return nil, errors.New("a post-renderer's patch cannot have a path; give its text in patch")
	}
	p := newPlan(nil)
	p.written["manifests.yaml"] = manifests
	p.write(".", &k)
	if p.err != nil {
		return nil, p.err
	}
	return p.build(ctx, ".")
}

func (p *plan) build(ctx context.Context, folder string) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "rolefit-")
	if err != nil {
		return nil, fmt.Errorf("%w; set TMPDIR to a folder that can be written", err)
	}
	defer os.RemoveAll(scratch)
	if scratch, err = filepath.EvalSymlinks(scratch); err != nil {
		return nil, err
	}
	if err := p.create(scratch); err != nil {
		return nil, err
	}
	// A remote base must not name a repository on this disk, nor wait for a password.
	manifests, err := render.Kustomize(ctx, filepath.Join(scratch, folder), nil, "GIT_ALLOW_PROTOCOL=https:http:ssh", "GIT_TERMINAL_PROMPT=0")
	if err != nil {
		names := []string{scratch + string(filepath.Separator), "", scratch, "."}
		for _, name := range slices.Sorted(maps.Keys(p.moved)) {
			names = append(names, name, p.moved[name])
		}
		return nil, render.Explain(err, strings.NewReplacer(names...))
	}
	return manifests, nil
}

func (p *plan) create(scratch string) error {
	root, err := os.OpenRoot(scratch)
	if err != nil {
		return err
	}
	defer root.Close()
	create := func(name string, text []byte) error {
		return errors.Join(root.MkdirAll(filepath.Dir(name), 0o700), root.WriteFile(name, text, 0o600))
	}
	for _, name := range slices.Sorted(maps.Keys(p.copied)) {
		text, err := ReadFile(p.checkout, p.copied[name])
		if err == nil {
			err = create(name, text)
		}
		if err != nil {
			return err
		}
	}
	for name, text := range p.written {
		if err := create(name, text); err != nil {
			return err
		}
	}
	return nil
}
