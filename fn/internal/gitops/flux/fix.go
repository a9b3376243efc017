package flux

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/gitops/build"
	"github.com/rolefit/rolefit/fn/internal/gitops/fix"
	"github.com/rolefit/rolefit/fn/internal/gitops/locate"
	"github.com/rolefit/rolefit/fn/internal/gitops/repo"
	"github.com/rolefit/rolefit/fn/internal/host/export"
	"github.com/rolefit/rolefit/fn/internal/install"
	"github.com/rolefit/rolefit/fn/internal/manifest"
	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/place"
)

// releaseFixer writes a post-renderer, followed by the companions, which one cannot add.
func (n *node) releaseFixer(spec releaseSpec, namespace string, beside []*object) func(context.Context, []*place.Change) (repo.Fix, error) {
	return func(_ context.Context, changes []*place.Change) (repo.Fix, error) {
		for _, o := range beside {
			if slices.ContainsFunc(changes, func(c *place.Change) bool {
				return c.Companion == nil && install.IsCompanion(o.id.Name) && c.Role.Name == o.id.Name && c.Role.RoleKind() == o.id.Kind
			}) {
				return repo.Fix{}, fmt.Errorf("they belong in %s at %s, which a post-renderer cannot change", o.id, o.at)
			}
		}
		hooks := export.Hooks(changes)
		if hooks != nil && spec.PostRenderStrategy == "nohooks" {
			return repo.Fix{}, fmt.Errorf("%s is a hook, which postRenderStrategy: nohooks hides from post-renderers; set placement: companion in the config file", hooks[0])
		}
		var entries manifest.List
		if patches := export.Patches(changes); len(patches) > 0 {
			entries = manifest.List{manifest.Map{{Key: "kustomize", Value: manifest.Map{{Key: "patches", Value: patches}}}}}
		}
		where := "to the end of that file"
		if spec.KubeConfig != nil {
			where = "to a Kustomization that has the release's kubeConfig"
		} else if n.parent.movesAny(changes, n.id.Namespace) {
			where = "to a Kustomization that sets no namespace, since this one would move them"
		}
		patches := n.appendTo("postRenderers", entries)
		if hooks != nil {
			patches.Where += " " + hooks[0] + " is a hook, which Flux patches only from helm-controller 1.6."
		}
		return withCompanions(patches, export.Companions(changes, namespace), where)
	}
}

func (n *node) fixKustomization(ctx context.Context, changes []*place.Change) (repo.Fix, error) {
	b := fix.Build{Checkout: n.cluster.repository.checkout, Folder: n.source.path, Overlay: n.overlay}
	if n.variables != nil {
		b.Expand = func(name string) string {
			expanded, _, _ := n.variables.expand(name) // the install was rendered with it
			return expanded
		}
	}
	patches, err := b.Patches(ctx, changes)
	if err != nil {
		return repo.Fix{}, err
	}
	where := "to a file that " + n.source.path + " includes"
	if n.movesAny(changes, n.spec.TargetNamespace) {
		where = "to a Kustomization that sets no namespace, since this one may move them"
	}
	return withCompanions(n.patchOwner().appendTo("patches", patches), export.Companions(changes, ""), where)
}

// patchOwner returns the node to add patches to. A parent often sets spec.patches of all its
// Kustomizations, which replaces their own. The folder's kustomization is then the place.
func (n *node) patchOwner() *node {
	own := n.cluster.repository.layers[n.source.path]
	if own == nil || n.parent == nil || !slices.ContainsFunc(n.parent.spec.allPatches(), func(p build.InlinePatch) bool {
		return strings.Contains(p.Patch, "patches:") && (p.Target == nil || p.Target.Kind != kindRelease)
	}) {
		return n
	}
	return &node{object: &object{at: model.Position{File: own.file}}, cluster: n.cluster}
}

// appendTo returns the text that adds entries to a list in a node's spec, whether or not it is written yet.
func (n *node) appendTo(key string, entries manifest.List) repo.Fix {
	fix := repo.Fix{At: n.at}
	if len(entries) == 0 {
		return fix
	}
	field, owner := "spec."+key, "the "+n.id.Kind
	if n.from == nil {
		field, owner = key, "the kustomization"
	}
	at, line, exists := n.listAt(key)
	fix.At, fix.YAML = at, manifest.YAML(manifest.Map{{Key: key, Value: entries}})
	switch {
	case !exists:
		fix.Where = fmt.Sprintf("Add this to %s, as %s.", owner, field)
	case line == "":
		fix.Where, fix.YAML = fmt.Sprintf("Add this to the end of %s of %s, wherever that list is set.", field, owner), manifest.YAML(entries)
	case strings.Contains(line, key+": []"):
		fix.Where = fmt.Sprintf("Replace the empty %s of %s with this.", field, owner)
	default:
		fix.Where, fix.YAML = fmt.Sprintf("Add this to the end of %s of %s.", field, owner), manifest.YAML(entries)
	}
	if n.parent != nil && n.parent.variables != nil {
		fix.YAML = strings.ReplaceAll(fix.YAML, "$", "$$")
	}
	return fix
}

// listAt finds the copy of a list that takes effect: a patch replaces the list of a custom resource.
func (n *node) listAt(key string) (_ model.Position, line string, exists bool) {
	places := []model.Position{n.at}
	if n.parent != nil {
		places = append(n.parent.overrides(n.id.Kind), n.at)
	}
	if n.from != nil {
		if value, err := n.from.Decode(); err == nil && !value.Get("spec", key).Exists() {
			return n.at, "", false
		}
	}
	for _, at := range places {
		lines := locate.Lines(n.cluster.repository.checkout, at)
		if at != n.at && !slices.ContainsFunc(lines, func(line string) bool { return strings.Contains(line, n.id.Name) }) {
			continue
		}
		// Any file that holds a patch has the key patches.
		if at != n.at && key == "patches" && !slices.ContainsFunc(n.parent.contents.layers, func(l *layer) bool { return slices.Contains(l.patches, at.File) }) {
			continue
		}
		if i := slices.IndexFunc(lines, func(line string) bool { return strings.HasPrefix(strings.TrimSpace(line), key+":") }); i >= 0 {
			return model.Position{File: at.File, Line: max(at.Line, 1) + i}, lines[i], true
		}
	}
	return n.at, "", n.from != nil
}

func withCompanions(patches repo.Fix, companions, where string) (repo.Fix, error) {
	whole := fix.WithCompanions(patches, companions, where)
	if isUnknown(whole.YAML) {
		return repo.Fix{}, errors.New("the fix names an object by a variable that cannot be read; set that variable in a ConfigMap of the repository")
	}
	return whole, nil
}

// movesAny reports whether a Kustomization sets a namespace, and a companion needs another. n may be nil.
func (n *node) movesAny(changes []*place.Change, namespace string) bool {
	if n == nil || n.spec.TargetNamespace == "" && !slices.ContainsFunc(n.contents.layers, func(l *layer) bool { return l.setNamespace }) {
		return false
	}
	return slices.ContainsFunc(changes, func(c *place.Change) bool {
		scope := c.Role.Scope.Name()
		return c.Companion != nil && scope != "" && scope != namespace && (namespace != "" || scope != c.Account.Scope.Name())
	})
}
