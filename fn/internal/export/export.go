// Package export restates a plan as kustomize patches and companion objects,
// for pipelines that cannot run rolefit, or no longer want to.
package export

import (
	"regexp"
	"slices"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/manifest"
	"github.com/rolefit/rolefit/fn/internal/plan"
	"github.com/rolefit/rolefit/fn/internal/rbac"
)

// Header starts each file, and marks it as one that a later export may replace.
const Header = "# Written by rolefit export. Run it again when the manifests or the cluster change.\n"

const companionsFile = "companions.yaml"

// File is one file of an export.
type File struct{ Name, Text string }

// Kustomize returns a Component, for an overlay to list under components.
func Kustomize(changes []*plan.Change) []File {
	component := manifest.Map{
		manifest.Text("apiVersion", "kustomize.config.k8s.io/v1alpha1"),
		manifest.Text("kind", "Component"),
		{Key: "resources", Value: manifest.Strings([]string{companionsFile})},
		{Key: "patches", Value: patches(changes)},
	}
	return []File{{"kustomization.yaml", Header + manifest.YAML(component)}, companions(changes, "")}
}

// Flux returns the postRenderers of a HelmRelease, and the objects to apply
// beside it, since a patch cannot add one. Those that name no namespace get the
// release's, which Helm would have given them.
func Flux(changes []*plan.Change, namespace string) []File {
	renderer := manifest.Map{{Key: "kustomize", Value: manifest.Map{{Key: "patches", Value: patches(changes)}}}}
	spec := manifest.Map{{Key: "spec", Value: manifest.Map{{Key: "postRenderers", Value: manifest.List{renderer}}}}}
	return []File{{"post-renderers.yaml", Header + manifest.YAML(spec)}, companions(changes, namespace)}
}

// patches gives each amended role two: a JSON patch can append to rules, which a
// merge would replace, and a merge can annotate whether or not there are
// annotations.
func patches(changes []*plan.Change) manifest.List {
	all := manifest.List{}
	for _, c := range changes {
		if c.Companion != nil {
			continue
		}
		role := c.Role.Meta
		// A target's name is a regular expression.
		target := manifest.Map{manifest.Text("group", rbac.Group), manifest.Text("kind", role.Kind), manifest.Text("name", regexp.QuoteMeta(role.Name))}
		if role.Namespace != "" && role.Kind == "Role" {
			target = append(target, manifest.Text("namespace", role.Namespace))
		}
		annotation := manifest.Map{
			manifest.Text("apiVersion", role.APIVersion), manifest.Text("kind", role.Kind),
			{Key: "metadata", Value: manifest.Map{
				manifest.Text("name", role.Name),
				{Key: "annotations", Value: manifest.Map{manifest.Text(plan.Annotation, c.Added)}},
			}},
		}
		for _, patch := range []manifest.Literal{additions(c), annotation} {
			all = append(all, manifest.Map{{Key: "target", Value: target}, {Key: "patch", Value: manifest.Embedded{Literal: patch}}})
		}
	}
	return all
}

func additions(c *plan.Change) manifest.List {
	add := func(path string, value manifest.Literal) manifest.Map {
		return manifest.Map{manifest.Text("op", "add"), manifest.Text("path", path), {Key: "value", Value: value}}
	}
	if len(c.Role.Rules) == 0 {
		return manifest.List{add("/rules", rbac.Literals(c.Rules))}
	}
	var operations manifest.List
	for _, rule := range c.Rules {
		operations = append(operations, add("/rules/-", rule.Literal()))
	}
	return operations
}

func companions(changes []*plan.Change, namespace string) File {
	var documents []string
	for _, c := range changes {
		if c.Companion == nil {
			continue
		}
		for _, object := range c.Insertion().Objects {
			if namespace != "" && c.Role.Namespace == namespace {
				object = inNamespace(object, namespace)
			}
			documents = append(documents, manifest.YAML(object))
		}
	}
	return File{companionsFile, Header + strings.Join(documents, "---\n")}
}

func inNamespace(object manifest.Map, namespace string) manifest.Map {
	object = slices.Clone(object)
	for i, field := range object {
		metadata, ok := field.Value.(manifest.Map)
		if ok && field.Key == "metadata" && !slices.ContainsFunc(metadata, func(f manifest.Field) bool { return f.Key == "namespace" }) {
			object[i].Value = slices.Insert(slices.Clone(metadata), 1, manifest.Text("namespace", namespace))
		}
	}
	return object
}
