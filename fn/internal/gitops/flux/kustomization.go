package flux

import (
	"bytes"
	"cmp"
	"context"
	"slices"

	"github.com/rolefit/rolefit/fn/internal/gitops/build"
	"github.com/rolefit/rolefit/fn/internal/gitops/repo"
	"github.com/rolefit/rolefit/fn/internal/manifest"
)

const separator = "---\n"

type kustomizationSpec struct {
	Path                                    string
	SourceRef                               reference
	TargetNamespace, NamePrefix, NameSuffix string
	Patches                                 []build.InlinePatch
	Images                                  []build.Image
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

	folder    string
	overlay   build.Overlay
	contents  contents
	variables *variables

	isBuilt   bool
	manifests []byte
	unread    []repo.Gap
	// nested are the installs among the manifests, and objects those that an install can refer to.
	nested, objects []*object
}

func (r *repository) overlayOf(spec kustomizationSpec, folder, ignore string) build.Overlay {
	o := build.Overlay{
		Namespace: spec.TargetNamespace, NamePrefix: spec.NamePrefix, NameSuffix: spec.NameSuffix, Images: spec.Images,
		Patches: spec.Patches, Components: spec.Components, IgnoreMissingComponents: spec.IgnoreMissingComponents,
	}
	if r.layers[folder] == nil {
		o.Generate, o.Resources = true, r.resourcesUnder(folder, r.ignore.with(".", ignore))
	}
	return o
}

func (n *node) hasSource() bool {
	return n.isFolder || n.cluster.objects.named(n.spec.SourceRef.from(n.object)) != nil
}

func (n *node) hasVariables() bool {
	return !slices.ContainsFunc(n.spec.PostBuild.SubstituteFrom, func(ref dataReference) bool {
		return n.cluster.objects.named(ref.from(n.object)) == nil
	})
}

// providesForOthers reports whether a Kustomization's files hold more Kustomizations, or variables that one waits for.
func (n *node) providesForOthers() bool {
	if n.locate() != nil {
		return false
	}
	isAwaited := func(name string) bool {
		return slices.ContainsFunc(n.cluster.pending, func(other *node) bool {
			return slices.ContainsFunc(other.spec.PostBuild.SubstituteFrom, func(ref dataReference) bool { return ref.Name == name })
		})
	}
	for _, l := range n.contents.layers {
		for name := range l.generated {
			if isAwaited(name) {
				return true
			}
		}
		for _, file := range l.files {
			for _, o := range n.cluster.repository.inFile[file] {
				if o.id.Kind == kindKustomization || (o.id.Kind == "ConfigMap" || o.id.Kind == "Secret") && isAwaited(o.id.Name) {
					return true
				}
			}
		}
	}
	return false
}

// locate finds the folder and the files to build.
func (n *node) locate() error {
	r := n.cluster.repository
	n.contents, n.unread = contents{}, slices.Clone(n.gaps)
	if !n.isFolder {
		source, err := n.cluster.locateSource(n.spec.SourceRef, n.spec.Path, n.object)
		if err != nil {
			return err
		}
		n.folder, n.overlay, n.unread = source.path, r.overlayOf(n.spec, source.path, source.ignore), append(n.unread, source.gaps...)
	}
	n.contents = r.contentsOf(n.folder, n.overlay)
	return nil
}

// renderKustomization builds a node. It only reads the cluster, so several can run at once.
func (n *node) renderKustomization(ctx context.Context) {
	if n.from != nil && n.err != nil && n.fault == nil {
		return // its spec is not usable
	}
	if n.err = cmp.Or(n.err, n.locate()); n.err != nil {
		return
	}
	ctx, cancel := n.cluster.repository.checkout.Start(ctx, n.id.String())
	defer cancel()
	documents, err := n.build(ctx, n.overlay)
	if n.err = err; err != nil {
		return
	}
	if n.variables, n.err = n.readVariables(documents); n.err != nil {
		return
	}
	n.isBuilt = true
	var texts [][]byte
	var faults []error
	var used []repo.Gap
	for _, written := range documents {
		o := n.variables.substitute(written)
		texts, faults = append(texts, o.rendered), append(faults, o.fault)
		if isInstall(o.from) || isReferable(o.from) {
			o.at = n.positionOf(written.id)
		}
		if isInstall(o.from) {
			n.nested = append(n.nested, o) // it reports its own gaps
			continue
		}
		if used = append(used, o.gaps...); isReferable(o.from) {
			n.objects = append(n.objects, o)
		}
	}
	n.unread, n.manifests = distinct(append(n.unread, used...)), bytes.Join(texts, []byte(separator))
	if n.err = cmp.Or(faults...); n.err == nil {
		n.manifests, n.err = n.spec.CommonMetadata.apply(ctx, n.manifests)
	}
}

func (n *node) build(ctx context.Context, overlay build.Overlay) ([]*object, error) {
	manifests, _, err := build.Kustomization(ctx, n.cluster.repository.checkout, n.folder, overlay)
	if err != nil {
		return nil, err
	}
	var documents []*object
	// kustomize indents all text, so only its separators are at the margin.
	for text := range bytes.SplitAfterSeq(manifests, []byte("\n"+separator)) {
		if bytes.HasSuffix(text, []byte("\n"+separator)) {
			text = text[:len(text)-len(separator)]
		}
		if o, err := parseObject(text); err != nil {
			return nil, err
		} else if o != nil {
			documents = append(documents, o)
		}
	}
	return documents, nil
}

// parseObject returns nil for an empty document.
func parseObject(text []byte) (*object, error) {
	stream, err := manifest.Parse("the output of kustomize", text)
	if err != nil || len(stream.Objects) == 0 {
		return nil, err
	}
	o := newObject(stream.Objects[0])
	o.rendered = text
	return o, nil
}

func distinct(gaps []repo.Gap) (all repo.Gaps) {
	all.Add(gaps...)
	return all
}
