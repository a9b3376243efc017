// Package fix has the parts of a fix that all tools with a kustomize build share.
package fix

import (
	"context"
	"fmt"
	"slices"

	"github.com/rolefit/rolefit/fn/internal/gitops/build"
	"github.com/rolefit/rolefit/fn/internal/gitops/repo"
	"github.com/rolefit/rolefit/fn/internal/host/export"
	"github.com/rolefit/rolefit/fn/internal/manifest"
	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/place"
)

// Build is a kustomization as a tool builds it.
type Build struct {
	Checkout *repo.Checkout
	Folder   string
	Overlay  build.Overlay
	// Expand, if set, is what the tool does to a name after the build.
	Expand func(name string) string
}

// Patches returns the entries to append to the build's patches. They name each role as it is
// when they run: before the namespace, the prefix and the suffix are set.
func (b Build) Patches(ctx context.Context, changes []*place.Change) (manifest.List, error) {
	if len(export.Patches(changes)) == 0 {
		return nil, nil
	}
	earlier, err := b.namesWhenPatched(ctx)
	if err != nil {
		return nil, err
	}
	changes = slices.Clone(changes)
	for i, c := range changes {
		if c.Companion != nil {
			continue
		}
		change, role, meta := *c, *c.Role, *c.Role.Meta
		was, found := earlier[model.Object{Kind: meta.Kind, Namespace: meta.Namespace, Name: meta.Name}]
		if !found {
			return nil, fmt.Errorf("the patches of %s do not apply to %s", b.Folder, c.Role)
		}
		meta.Namespace, meta.Name = was.Namespace, was.Name
		role.Meta, change.Role, changes[i] = &meta, &role, &change
	}
	return export.Patches(changes), nil
}

// namesWhenPatched builds once more, with a last patch that records each role's metadata.
func (b Build) namesWhenPatched(ctx context.Context) (map[model.Object]model.Object, error) {
	b.Overlay.Patches = append(slices.Clip(b.Overlay.Patches), build.InlinePatch{
		Patch:  `[{"op": "copy", "from": "/metadata", "path": "/whenPatched"}]`,
		Target: &build.Target{Group: "rbac.authorization.k8s.io", Kind: "(Cluster)?Role"},
	})
	text, err := build.Kustomization(ctx, b.Checkout, b.Folder, b.Overlay)
	if err != nil {
		return nil, err
	}
	stream, err := manifest.Parse("the output of kustomize", text)
	if err != nil {
		return nil, err
	}
	earlier := map[model.Object]model.Object{}
	for _, o := range stream.Objects {
		if !o.Contains("whenPatched") {
			continue
		}
		value, err := o.Decode()
		if err != nil {
			return nil, err
		}
		nameIn := func(key string) model.Object {
			return model.Object{Kind: o.Kind, Namespace: value.Get(key, "namespace").String(), Name: value.Get(key, "name").String()}
		}
		final := nameIn("metadata")
		if b.Expand != nil {
			final.Namespace, final.Name = b.Expand(final.Namespace), b.Expand(final.Name)
		}
		earlier[final] = nameIn("whenPatched")
	}
	return earlier, nil
}

// WithCompanions appends objects to a fix, since a patch cannot add one. where completes
// "Add these objects".
func WithCompanions(f repo.Fix, companions, where string) repo.Fix {
	switch {
	case companions == "":
	case f.YAML == "":
		f.Where, f.YAML = "Add these objects "+where+".", "---\n"+companions
	default:
		f.Where += " Add the objects after the first --- " + where + "."
		f.YAML += "---\n" + companions
	}
	return f
}
