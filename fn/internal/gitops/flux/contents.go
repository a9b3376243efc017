package flux

import (
	"path"
	"slices"
	"strings"

	"sigs.k8s.io/yaml"

	"github.com/rolefit/rolefit/fn/internal/gitops/build"
)

// A layer is what one kustomization file names. The build reports its faults.
type layer struct {
	file string
	// folders and files hold its resources and components.
	folders, files []string
	patches        []string
	// components are those of folders that change the others.
	components []string
	// generated has the files of each generated ConfigMap and Secret.
	generated    map[string][]string
	images       []build.Image
	setNamespace bool
}

func (r *repository) readLayer(folder, file string) *layer {
	type generator struct {
		Name  string
		Files []string
	}
	var k struct {
		Namespace                                           string
		Resources, Bases, Components, PatchesStrategicMerge []string
		Patches, PatchesJSON6902                            []struct{ Path string }
		ConfigMapGenerator, SecretGenerator                 []generator
		Images                                              []build.Image
	}
	if text, err := build.ReadFile(r.checkout, file); err == nil {
		_ = yaml.Unmarshal(text, &k) // what was read before a fault still counts
	}
	l := r.layerOf(folder, slices.Concat(k.Resources, k.Bases, k.Components))
	l.file, l.images, l.setNamespace, l.generated = file, k.Images, k.Namespace != "", map[string][]string{}
	l.components = r.layerOf(folder, k.Components).folders
	for _, p := range slices.Concat(k.Patches, k.PatchesJSON6902) {
		k.PatchesStrategicMerge = append(k.PatchesStrategicMerge, p.Path)
	}
	l.patches = r.layerOf(folder, k.PatchesStrategicMerge).files
	for _, g := range slices.Concat(k.ConfigMapGenerator, k.SecretGenerator) {
		for _, entry := range g.Files {
			l.generated[g.Name] = append(l.generated[g.Name], path.Join(folder, entry[strings.IndexByte(entry, '=')+1:]))
		}
	}
	return l
}

func (r *repository) layerOf(folder string, entries []string) *layer {
	l := &layer{}
	for _, entry := range entries {
		switch name, info, err := build.Resolve(r.checkout, path.Join(folder, entry)); {
		case err != nil:
		case info.IsDir():
			l.folders = append(l.folders, name)
		default:
			l.files = append(l.files, name)
		}
	}
	return l
}

// contents are the parts of the checkout that a build reads.
type contents struct {
	// layers are in order from the outermost.
	layers []*layer
	// includes has the folders as a set.
	includes       map[string]bool
	folders, files []string
}

func (r *repository) contentsOf(folder string, overlay build.Overlay) contents {
	seen := map[string]bool{}
	c := contents{includes: seen}
	var add func(*layer)
	add = func(l *layer) {
		c.layers, c.files = append(c.layers, l), append(c.files, l.files...)
		for _, folder := range l.folders {
			if inner := r.layers[folder]; inner != nil && !seen[folder] {
				seen[folder], c.folders = true, append(c.folders, folder)
				add(inner)
			}
		}
	}
	add(r.layerOf(folder, slices.Concat(overlay.Components, overlay.Resources, []string{"."})))
	return c
}

// resourcesUnder returns what Flux lists in the kustomization that it generates for a folder:
// each YAML file, but a subfolder with a kustomization as a whole.
func (r *repository) resourcesUnder(folder string, ignored func(string) bool) []string {
	var resources []string
	for _, file := range r.checkout.Under(folder) {
		entry, isUnit := file, false
		for dir := path.Dir(file); dir != folder; dir = path.Dir(dir) {
			if l := r.layers[dir]; l != nil && !ignored(l.file) {
				entry, isUnit = dir, true
			}
		}
		if (isUnit || path.Ext(file) == ".yaml" || path.Ext(file) == ".yml") && !ignored(file) {
			resources = append(resources, "./"+strings.TrimPrefix(entry, folder+"/"))
		}
	}
	return slices.Compact(resources)
}

// outermost returns the kustomizations that include a file or a folder, and that none includes.
func (r *repository) outermost(name string, seen map[string]bool) []string {
	var folders []string
	for _, folder := range r.includedBy[name] {
		if seen[folder] {
			continue
		}
		seen[folder] = true
		if len(r.includedBy[folder]) == 0 {
			folders = append(folders, folder)
		}
		folders = append(folders, r.outermost(folder, seen)...)
	}
	return folders
}
