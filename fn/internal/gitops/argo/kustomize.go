package argo

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"sigs.k8s.io/yaml"

	"github.com/rolefit/rolefit/fn/internal/gitops/build"
	"github.com/rolefit/rolefit/fn/internal/gitops/locate"
	"github.com/rolefit/rolefit/fn/internal/gitops/repo"
)

type kustomizeBlock struct {
	Namespace, NamePrefix, NameSuffix, KubeVersion string
	Images, Components, APIVersions                []string
	Patches                                        []build.InlinePatch
	CommonLabels, CommonAnnotations                map[string]string

	IgnoreMissingComponents, CommonAnnotationsEnvsubst bool
}

// ownImages are those of a source's kustomization.
func (a *app) ownImages(s source) []build.Image {
	var own struct{ Images []build.Image }
	if text, err := build.ReadFile(a.Checkout, build.KustomizationIn(a.Checkout, s.folder)); err == nil {
		_ = yaml.Unmarshal(text, &own) // the build reports a fault
	}
	return own.Images
}

// overlay always enables helmCharts: a kustomization that has some cannot be synced without that option.
func (a *app) overlay(s source, out *output) build.Overlay {
	k := cmp.Or(s.Kustomize, new(kustomizeBlock))
	o := build.Overlay{
		Namespace: k.Namespace, NamePrefix: k.NamePrefix, NameSuffix: k.NameSuffix, Patches: slices.Clone(k.Patches),
		Components: k.Components, IgnoreMissingComponents: k.IgnoreMissingComponents, EnableHelm: true,
		CommonLabels: map[string]string{}, CommonAnnotations: map[string]string{},
	}
	in := a.open(s, a.tree(), s.folder, out)
	if len(k.Images) > 0 {
		own := a.ownImages(s)
		for _, text := range k.Images {
			text, _ = in.Expand(text)
			o.Images = append(o.Images, parseImage(text, own))
		}
	}
	for key, value := range k.CommonLabels {
		o.CommonLabels[key], _ = in.Expand(value)
	}
	for key, value := range k.CommonAnnotations {
		if k.CommonAnnotationsEnvsubst {
			value, _ = in.Expand(value)
		}
		o.CommonAnnotations[key] = value
	}
	return o
}

// parseImage reads [OLD=]NAME[:TAG][@DIGEST], as kustomize edit set image does. A * keeps that part of the file's own entry.
func parseImage(text string, own []build.Image) build.Image {
	old, reference, renames := strings.Cut(text, "=")
	if !renames {
		reference = text
	}
	var image build.Image
	image.Name, image.Digest, _ = strings.Cut(reference, "@")
	if i := strings.LastIndexAny(image.Name, ":/"); i >= 0 && image.Name[i] == ':' {
		image.Name, image.NewTag = image.Name[:i], image.Name[i+1:]
	}
	if renames {
		image.Name, image.NewName = old, image.Name
	}
	var kept build.Image
	if i := slices.IndexFunc(own, func(o build.Image) bool { return o.Name == image.Name }); i >= 0 {
		kept = own[i]
	}
	for part, value := range map[*string]string{&image.NewName: kept.NewName, &image.NewTag: kept.NewTag, &image.Digest: kept.Digest} {
		if *part == "*" {
			*part = value
		}
	}
	return image
}

// target is the checkout, with the version and the APIs that a source gives to its helmCharts.
func (a *app) target(s source) *repo.Checkout {
	c, k := *a.Checkout, cmp.Or(s.Kustomize, new(kustomizeBlock))
	c.KubeVersion, c.APIVersions = cmp.Or(k.KubeVersion, c.KubeVersion), slices.Concat(k.APIVersions, c.APIVersions)
	return &c
}

func (a *app) renderKustomization(ctx context.Context, s source, out *output) ([]byte, error) {
	overlay := a.overlay(s, out)
	manifests, err := build.Kustomization(ctx, a.target(s), s.folder, overlay)
	if err != nil {
		return nil, err
	}
	sources := locate.OfKustomization(a.Checkout, s.folder, overlay)
	out.settings, out.files = append(out.settings, sources.Settings...), append(out.files, sources.Files...)
	return manifests, nil
}
