package build

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"sigs.k8s.io/yaml"

	"github.com/rolefit/rolefit/fn/internal/gitops/repo"
	"github.com/rolefit/rolefit/fn/internal/load/render"
)

// plan is the copy of a checkout to build. Its folders have the checkout's paths, without links.
type plan struct {
	checkout   *repo.Checkout
	enableHelm bool
	// copied maps a file of the copy to the checkout's, and written to its text.
	copied  map[string]string
	written map[string][]byte
	// moved maps the new name of a file that a kustomization takes from another folder to its own.
	moved map[string]string
	// reached holds the folders of kustomizations and charts.
	reached map[string]bool
	// listed are the files that hold objects, by kustomization.
	listed map[string][]string
	// layers are the kustomizations, each after those that it includes.
	layers []layer
	charts []chartToRender
	// err is the first fault. The plan goes on after it, to find all that is reached.
	err error
}

// layer is one kustomization of a plan.
type layer struct {
	// file is for messages. It is the folder, if the kustomization is generated.
	file, folder string
	*kustomization
}

func newPlan(c *repo.Checkout) *plan {
	return &plan{
		checkout: c, copied: map[string]string{}, written: map[string][]byte{}, moved: map[string]string{},
		reached: map[string]bool{}, listed: map[string][]string{},
	}
}

func (p *plan) folders() []string { return slices.Sorted(maps.Keys(p.reached)) }

func (p *plan) fail(file string, err error) {
	if p.err == nil && err != nil {
		p.err = fmt.Errorf("%s: %w", file, err)
	}
}

// addRoot returns the folder's path in the copy.
func (p *plan) addRoot(folder string, o Overlay) string {
	resolved, info, err := Resolve(p.checkout, folder)
	if err == nil && !info.IsDir() {
		err = fmt.Errorf("%s is not a folder; name the folder of a kustomization", folder)
	}
	if err != nil {
		p.err = err
		return ""
	}
	if o.IgnoreMissingComponents {
		o.Components = slices.DeleteFunc(slices.Clone(o.Components), func(name string) bool {
			_, _, err := Resolve(p.checkout, path.Join(resolved, name))
			return !isRemote(name) && errors.Is(err, fs.ErrNotExist)
		})
	}
	p.enableHelm = o.EnableHelm
	p.addFolder(resolved, o)
	return resolved
}

func (p *plan) addFolder(folder string, o Overlay) {
	if _, added := p.listed[folder]; added {
		return
	}
	p.reached[folder], p.listed[folder] = true, nil
	l := layer{file: KustomizationIn(p.checkout, folder), folder: folder, kustomization: &kustomization{}}
	switch {
	case l.file != "":
		text, err := ReadFile(p.checkout, l.file)
		p.fail(l.file, cmp.Or(err, l.decode(text)))
	case o.Generate:
		l.file, l.Resources = folder, append([]string{}, o.Resources...)
	default:
		p.fail(folder, errors.New("the folder has no kustomization.yaml; add one, or correct the path"))
		return
	}
	l.apply(o)
	p.addReferences(l)
	p.addCharts(l)
	p.layers = append(p.layers, l)
	p.write(folder, l.kustomization)
}

func (p *plan) write(folder string, k *kustomization) {
	text, err := yaml.Marshal(k)
	p.fail(folder, err)
	p.written[path.Join(folder, "kustomization.yaml")] = text
}

// addReferences adds all that a kustomization names, and points the names at the copies.
func (p *plan) addReferences(l layer) {
	each := func(add func(layer, string) string, lists ...[]string) {
		for _, list := range lists {
			for i := range list {
				list[i] = add(l, list[i])
			}
		}
	}
	each(p.addResource, l.Resources, l.Bases, l.Components)
	each(p.addPlugin, l.Generators, l.Transformers, l.Validators)
	each(p.addFile, l.CRDs, l.Configurations)
	each(p.addPatch, l.PatchesStrategicMerge)
	for _, patches := range [][]InlinePatch{l.Patches, l.PatchesJSON6902} {
		for i := range patches {
			patches[i].Path = p.addFile(l, patches[i].Path)
		}
	}
	for i := range l.Replacements {
		l.Replacements[i].Path = p.addFile(l, l.Replacements[i].Path)
	}
	for _, generators := range [][]generator{l.ConfigMapGenerator, l.SecretGenerator} {
		for i := range generators {
			g := &generators[i]
			each(p.addKeyedFile, g.Files)
			each(p.addFile, g.Envs)
			g.Env = p.addFile(l, g.Env)
		}
	}
	if name, ok := l.OpenAPI["path"]; ok {
		l.OpenAPI["path"] = p.addFile(l, name)
	}
}

// addResource adds a file of objects, a kustomization or a remote base, and returns its new name.
func (p *plan) addResource(l layer, name string) string {
	source, info, err := p.resolve(l, name)
	if err != nil && isRemote(name) {
		own, isOwn := ownPath(p.checkout, name)
		if !isOwn {
			p.fail(l.file, checkRemote(p.checkout, name))
			return name
		}
		name = relative(l.folder, own)
		source, info, err = p.resolve(l, name)
	}
	switch {
	case err != nil:
		p.fail(l.file, err)
		return name
	case info.IsDir():
		p.addFolder(source, Overlay{})
		return relative(l.folder, source)
	}
	p.listed[l.folder] = append(p.listed[l.folder], source)
	return p.addFile(l, name)
}

// addFile adds a file, and returns its new name. Flux lets a kustomization read the files of
// other folders, so those are copied into its own.
func (p *plan) addFile(l layer, name string) string {
	if name == "" {
		return ""
	}
	if isURL(name) {
		p.fail(l.file, checkRemote(p.checkout, name))
		return name
	}
	source, _, err := p.resolve(l, name)
	if err != nil {
		p.fail(l.file, err)
		return name
	}
	if name = path.Clean(name); !staysInPlace(name) {
		moved := fmt.Sprintf("%s/%d/%s", movedFolder, len(p.moved), path.Base(name))
		p.moved[moved], name = name, moved
	}
	p.copied[path.Join(l.folder, name)] = source
	return "./" + name // so that kustomize cannot take it for a URL
}

// movedFolder holds the files that the copy of a kustomization has and the checkout has not.
const movedFolder = ".rolefit-build"

// staysInPlace is false for a file that is named like a kustomization, too: kustomize must only
// find those that the plan wrote.
func staysInPlace(name string) bool {
	return filepath.IsLocal(name) && !strings.Contains(name, movedFolder) &&
		!slices.ContainsFunc(render.KustomizationNames(), func(n string) bool { return strings.EqualFold(n, path.Base(name)) })
}

// addKeyedFile adds a generator's [KEY=]FILE.
func (p *plan) addKeyedFile(l layer, entry string) string {
	if key, name, hasKey := strings.Cut(entry, "="); hasKey {
		return key + "=" + p.addFile(l, name)
	}
	return p.addFile(l, entry)
}

// addPatch adds a patch that is given as a file or as text.
func (p *plan) addPatch(l layer, entry string) string {
	if isInline(entry) {
		return p.addText(l, []byte(entry))
	}
	return p.addFile(l, entry)
}

// addText adds a file that the checkout does not have, and returns its name. Inline text goes
// into one, since kustomize would take text that it cannot parse for a path.
func (p *plan) addText(l layer, text []byte) string {
	name := fmt.Sprintf("./%s/text-%d.yaml", movedFolder, len(p.written))
	p.written[path.Join(l.folder, name)] = text
	return name
}

// isInline tells an object's text from a path or a URL.
func isInline(entry string) bool {
	var object struct{ Kind string }
	return !isRemote(entry) && (strings.Contains(entry, "\n") || yaml.Unmarshal([]byte(entry), &object) == nil && object.Kind != "")
}

func (p *plan) resolve(l layer, name string) (string, fs.FileInfo, error) {
	if path.IsAbs(name) {
		return Resolve(p.checkout, name)
	}
	return Resolve(p.checkout, path.Join(l.folder, name))
}

// relative names one path of the checkout from another. The result cannot pass for a URL.
func relative(from, to string) string {
	name, _ := filepath.Rel(from, to) // both are relative to the root
	return "./" + filepath.ToSlash(name)
}
