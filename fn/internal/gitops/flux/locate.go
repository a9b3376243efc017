package flux

import (
	"maps"
	"slices"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/gitops/locate"
	"github.com/rolefit/rolefit/fn/internal/gitops/repo"
	"github.com/rolefit/rolefit/fn/internal/model"
)

// positions returns where each object of a Kustomization's build is written.
func (n *node) positions() func(model.Object) model.Position {
	var all []locate.Written
	named := map[[2]string][]locate.Written{}
	for _, file := range n.contents.files {
		for _, o := range n.cluster.repository.inFile[file] {
			key, written := [2]string{o.id.Kind, o.id.Name}, locate.Written{ID: o.id, At: o.at}
			all, named[key] = append(all, written), append(named[key], written)
		}
	}
	return func(id model.Object) model.Position {
		for _, candidates := range [][]locate.Written{named[[2]string{id.Kind, id.Name}], all} {
			if o, found := locate.Origin(id, candidates); found {
				return o.At
			}
		}
		return n.at
	}
}

// locator points to the line that sets the tag of an object's image, or else to the object.
func (n *node) locator() repo.Locator {
	return locate.In(n.cluster.repository.checkout, n.manifests, func() locate.Sources {
		return locate.Sources{Settings: n.overrides(""), Files: n.contents.files}
	})
}

// imageLocator points to the line of a release's values that sets the tag of an object's image.
func (n *node) imageLocator(manifests []byte, spec releaseSpec) repo.Locator {
	return locate.In(n.cluster.repository.checkout, manifests, func() locate.Sources {
		var places []model.Position
		if n.parent != nil {
			places = n.parent.overrides(n.id.Name)
		}
		places = append(places, n.at)
		for _, ref := range slices.Backward(spec.ValuesFrom) {
			if o := n.cluster.lookup(ref.from(n.object), n.object); o != nil {
				places = append(append(places, n.cluster.madeBy[o].filesGenerating(o.id.Name)...), o.at)
			}
		}
		if n.parent != nil && n.parent.variables != nil {
			places = append(places, n.parent.variables.setAt...)
		}
		return locate.Sources{Settings: places}
	})
}

// overrides returns the places that change what a Kustomization builds, strongest first:
// its own object, its kustomizations and their patches. Only files that mention a name count.
func (n *node) overrides(name string) []model.Position {
	places := []model.Position{n.at}
	for _, l := range n.contents.layers {
		for _, file := range append([]string{l.file}, l.patches...) {
			places = append(places, model.Position{File: file})
		}
	}
	return slices.DeleteFunc(places, func(at model.Position) bool {
		return !slices.ContainsFunc(locate.Lines(n.cluster.repository.checkout, at), func(line string) bool { return strings.Contains(line, name) })
	})
}

// filesGenerating returns the files of a generated ConfigMap or Secret. n may be nil.
func (n *node) filesGenerating(name string) (places []model.Position) {
	if n == nil {
		return nil
	}
	for _, l := range n.contents.layers {
		for _, generator := range slices.Sorted(maps.Keys(l.generated)) {
			for _, file := range l.generated[generator] {
				if strings.Contains(name, generator) {
					places = append(places, model.Position{File: file})
				}
			}
		}
	}
	return places
}
