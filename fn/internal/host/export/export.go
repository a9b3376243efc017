// Package export restates a plan as kustomize patches and companion objects,
// for pipelines that cannot run rolefit, or no longer want to.
package export

import (
	"slices"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/manifest"
	"github.com/rolefit/rolefit/fn/internal/place"
)

// Marker starts each file, and marks it as one that a later export may replace.
const Marker = "# Written by rolefit export."

const header = Marker + " Run it again when the manifests or the cluster change.\n"

const companionsFile = "companions.yaml"

// File is one file of an export.
type File struct{ Name, Text string }

// Kustomize returns a Component, for an overlay around the manifests.
func Kustomize(changes []*place.Change) []File {
	patches := manifest.List{}
	for _, c := range amendments(changes) {
		// A merge without a target fails the build if its role is gone, where a
		// target that matches nothing is skipped in silence.
		patches = append(patches, targeted(c, additions(c)), manifest.Map{patch(annotation(c))})
	}
	component := manifest.Map{
		manifest.Text("apiVersion", "kustomize.config.k8s.io/v1alpha1"),
		manifest.Text("kind", "Component"),
		{Key: "resources", Value: manifest.Strings([]string{companionsFile})},
		{Key: "patches", Value: patches},
	}
	return []File{{"kustomization.yaml", header + manifest.YAML(component)}, companions(changes, forOverlay)}
}

// Flux returns a JSON patch that appends a post-renderer to a HelmRelease's own,
// and the objects to apply beside the release, since a patch cannot add one.
func Flux(changes []*place.Change, namespace string) []File {
	renderer := manifest.Map{{Key: "kustomize", Value: manifest.Map{{Key: "patches", Value: Patches(changes)}}}}
	return []File{
		{"post-renderer.yaml", header + manifest.YAML(manifest.List{operation("add", "/spec/postRenderers/-", renderer)})},
		companions(changes, outsideRelease(namespace)),
	}
}

// Patches returns the entries of a patches list that amend the roles.
func Patches(changes []*place.Change) manifest.List {
	patches := manifest.List{}
	for _, c := range amendments(changes) {
		// Both have a target: Flux may pass hooks and the rest through in two streams.
		patches = append(patches, targeted(c, additions(c)), targeted(c, annotation(c)))
	}
	return patches
}

// Companions returns the new roles and bindings as documents, to apply outside a release in that namespace.
func Companions(changes []*place.Change, namespace string) string {
	return strings.TrimPrefix(companions(changes, outsideRelease(namespace)).Text, header)
}

// Objects returns the new roles and bindings as documents, as patching would write them.
func Objects(changes []*place.Change) string {
	unchanged := func(_ *place.Change, _ string, metadata manifest.Map) manifest.Map { return metadata }
	return strings.TrimPrefix(companions(changes, unchanged).Text, header)
}

// Hooks returns the roles to patch that are Helm hooks, which Flux may hide from
// post-renderers.
func Hooks(changes []*place.Change) []string {
	var names []string
	for _, c := range amendments(changes) {
		if c.Role.Meta.Annotations[helmHook] != "" {
			names = append(names, c.Role.String())
		}
	}
	return names
}

// CompanionNamespaces returns the namespaces that must exist before the
// companions are applied, other than those that every cluster has.
func CompanionNamespaces(changes []*place.Change) []string {
	var names []string
	for _, c := range changes {
		name := c.Role.Scope.Name()
		if c.Companion != nil && !slices.Contains([]string{"", "default", "kube-system", "kube-public", "kube-node-lease"}, name) {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func amendments(changes []*place.Change) []*place.Change {
	var all []*place.Change
	for _, c := range changes {
		if c.Companion == nil {
			all = append(all, c)
		}
	}
	return all
}
