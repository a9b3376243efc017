package flux

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/gitops/build"
	"github.com/rolefit/rolefit/fn/internal/gitops/repo"
)

const separator = "---\n"

type kustomizationSpec struct {
	edits
	Path                                    string
	SourceRef                               reference
	TargetNamespace, NamePrefix, NameSuffix string
	Components                              []string
	IgnoreMissingComponents                 bool
	CommonMetadata                          commonMetadata
	PostBuild                               postBuild
	KubeConfig                              *struct{}
}

// kustomization is the state of a node that kustomize builds.
type kustomization struct {
	spec kustomizationSpec
	// isFolder is set if no Flux object describes it.
	isFolder bool

	source    location
	overlay   build.Overlay
	contents  contents
	variables *variables

	isBuilt   bool
	manifests []byte
	unread    repo.Gaps
	// nested are the installs among the manifests, and objects those that an install can refer to.
	nested, objects []*object
	// apis are those of its objects, in the form of Helm's capabilities.
	apis []string
}

func (r *repository) overlayOf(spec kustomizationSpec, at location) build.Overlay {
	o := build.Overlay{
		Namespace: spec.TargetNamespace, NamePrefix: spec.NamePrefix, NameSuffix: spec.NameSuffix, Images: spec.Images,
		Patches: spec.allPatches(), Components: spec.Components, IgnoreMissingComponents: spec.IgnoreMissingComponents,
	}
	if l := r.layers[at.path]; l != nil {
		o.Images = mergeImages(l.images, spec.Images)
	} else {
		o.Generate, o.Resources = true, r.resourcesUnder(at.path, r.ignoredIn(at))
	}
	return o
}

// locate finds the folder and the files to build.
func (n *node) locate() (err error) {
	r := n.cluster.repository
	if n.isFolder {
		n.contents = r.contentsOf(n.source.path, n.overlay)
		return nil
	}
	if n.source, err = n.cluster.locateSource(n.spec.SourceRef, n.spec.Path, n.object); err != nil {
		return err
	}
	n.overlay = r.overlayOf(n.spec, n.source)
	n.contents = r.contentsOf(n.source.path, n.overlay)
	return nil
}

// checkIgnored fails where Flux's build would miss a file that the checkout has.
func (n *node) checkIgnored() error {
	if n.isFolder {
		return nil
	}
	r := n.cluster.repository
	ignored, name := r.ignoredIn(n.source), n.source.path
	if i := slices.IndexFunc(n.contents.files, ignored); i >= 0 {
		name = n.contents.files[i]
	} else if slices.ContainsFunc(r.checkout.Under(name), func(file string) bool { return !ignored(file) }) {
		return nil
	}
	return fmt.Errorf("an ignore rule leaves %s out of its source; correct .sourceignore, .gitignore or the source's spec.ignore", name)
}

// renderKustomization builds a node. It only reads the cluster, so several can run at once.
func (n *node) renderKustomization(ctx context.Context) error {
	if err := cmp.Or(n.err, n.locate()); err != nil {
		return err
	}
	if err := n.checkIgnored(); err != nil {
		return err
	}
	ctx, cancel := n.cluster.repository.checkout.Start(ctx, n.id.String())
	defer cancel()
	documents, err := n.build(ctx)
	if err != nil {
		return err
	}
	if n.variables, err = n.readVariables(documents); err != nil {
		return err
	}
	n.isBuilt = true
	n.unread.Add(n.source.gapsAfter(n.parent)...)
	var texts [][]byte
	used, positionOf := slices.Clone(n.guesses), n.positions()
	for _, written := range documents {
		o := n.variables.substitute(written)
		texts, err = append(texts, o.rendered), cmp.Or(err, o.fault)
		if strings.Contains(o.from.Group(), ".") {
			n.apis = append(n.apis, o.from.APIVersion, o.from.APIVersion+"/"+o.id.Kind)
		}
		switch {
		case isInstall(o.from): // it reports its own guesses
			o.at, n.nested = positionOf(written.id), append(n.nested, o)
			continue
		case isReferable(o.from):
			o.at, n.objects = positionOf(written.id), append(n.objects, o)
		case o.id.Kind == "ResourceSet" && o.from.Group() == "fluxcd.controlplane.io":
			n.unread.Add(repo.Gap{Problem: "the objects of " + o.id.String() + " were not rendered", Remedy: "render them, and pass the result to rolefit check"})
		}
		if affectsRBAC(o.id.Kind) {
			used = append(used, o.guesses...)
		}
	}
	if err != nil {
		return err
	}
	n.unread.Add(used.gaps()...)
	n.manifests, err = n.spec.CommonMetadata.apply(ctx, bytes.Join(texts, []byte(separator)))
	return err
}

func (n *node) build(ctx context.Context) ([]*object, error) {
	r := n.cluster.repository
	manifests, err := r.kustomize(ctx, r.checkout, n.source.path, n.overlay)
	if err != nil {
		return nil, err
	}
	return parseObjects(manifests)
}
