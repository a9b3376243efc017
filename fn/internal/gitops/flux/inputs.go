package flux

import (
	"maps"
	"slices"
)

// inputs returns the files that may change a node, apart from its own: the kustomizations
// above it with their patches, its variables and its values.
func (n *node) inputs() (files []string) {
	if n.parent == nil {
		return nil
	}
	r, seen := n.cluster.repository, map[string]bool{}
	var climb func(name string)
	climb = func(name string) {
		for _, folder := range r.includedBy[name] {
			if l := r.layers[folder]; n.parent.contents.includes[folder] && !seen[folder] {
				seen[folder] = true
				files = slices.Concat(files, []string{l.file}, l.patches, l.components, slices.Concat(slices.Collect(maps.Values(l.generated))...))
				climb(folder)
			}
		}
	}
	climb(n.at.File)
	if n.parent.variables != nil {
		for _, at := range n.parent.variables.setAt {
			files = append(files, at.File)
		}
	}
	spec, _ := specOf[releaseSpec](n.object) // a Kustomization has no values
	for _, ref := range spec.ValuesFrom {
		if o := n.cluster.lookup(ref.from(n.object), n.object); o != nil {
			files = append(files, o.at.File)
		}
	}
	return files
}

// settings returns the object as it was built, and a release's values.
func (n *node) settings() []byte {
	if n.from == nil {
		return nil
	}
	text, _ := n.text() // rendering has reported any fault
	spec, _ := specOf[releaseSpec](n.object)
	values, _, _, _ := n.valuesOf(spec)
	return slices.Concat(text, values)
}
