package flux

import (
	"context"
	"path"
	"runtime"
	"slices"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/gitops/build"
	"github.com/rolefit/rolefit/fn/internal/gitops/repo"
	"github.com/rolefit/rolefit/fn/internal/load/render"
	"github.com/rolefit/rolefit/fn/internal/manifest"
)

// A repository is what a checkout's files say before anything is built, and the clusters found in it.
type repository struct {
	checkout *repo.Checkout
	// kustomize is build.Kustomization. Unit tests replace it.
	kustomize func(context.Context, *repo.Checkout, string, build.Overlay) ([]byte, error)
	// layers are by folder. includedBy has the folders of those that list a file or a folder.
	layers      map[string]*layer
	includedBy  map[string][]string
	ignoreFiles []ignoreFile

	// installs, inFile and written leave out patches.
	installs   []*object
	inFile     map[string][]*object
	written    index
	generators []*object
	// selfApplying are the Kustomizations whose path holds their own file.
	selfApplying []kustomizationSpec
	// applies has the files that each Kustomization builds as it is written, and applied all of those.
	applies map[*object][]string
	applied map[string]bool
	// oneCluster is set if nothing shows that the repository serves several.
	oneCluster bool

	clusters []*cluster
	// builds limits how many run at once.
	builds chan struct{}
}

func readRepository(c *repo.Checkout, objects []*manifest.Object) *repository {
	r := &repository{
		checkout: c, layers: map[string]*layer{}, includedBy: map[string][]string{}, kustomize: build.Kustomization,
		inFile: map[string][]*object{}, written: index{}, applies: map[*object][]string{}, applied: map[string]bool{},
		builds: make(chan struct{}, runtime.GOMAXPROCS(0)),
	}
	patches := r.readFiles()
	for _, from := range objects {
		file := from.Stream.Name
		if !isInstall(from) && !isReferable(from) || patches[file] && r.includedBy[file] == nil {
			continue
		}
		o := newObject(from)
		r.inFile[file] = append(r.inFile[file], o)
		r.written.add(o)
		if o.id.Kind == kindGenerator {
			r.generators = append(r.generators, o)
		}
		if isInstall(from) && (r.includedBy[file] != nil || namesSource(from)) {
			r.installs = append(r.installs, o)
		}
	}
	r.readKustomizations()
	return r
}

// readKustomizations estimates what each one applies, from the objects as they are written.
func (r *repository) readKustomizations() {
	r.oneCluster = true
	clusters := map[string]bool{}
	for _, o := range r.installs {
		if folder, isCluster := clusterFolder(path.Dir(o.at.File)); isCluster {
			clusters[folder] = true
		}
		if o.id.Kind != kindKustomization {
			continue
		}
		r.oneCluster = r.oneCluster && len(r.written.named(o.id)) == 1
		spec, _ := specOf[kustomizationSpec](o) // its install reports any fault
		if at, err := r.locationIn(".", spec.Path); err == nil && slices.Contains(r.contentsOf(at.path, r.overlayOf(spec, at)).files, o.at.File) {
			r.selfApplying = append(r.selfApplying, spec)
		}
	}
	r.oneCluster = r.oneCluster && len(clusters) < 2
	for _, o := range r.installs {
		if o.id.Kind == kindKustomization {
			folder, _ := clusterFolder(path.Dir(o.at.File))
			r.applies[o] = newCluster(r, folder).filesOf(o)
			for _, file := range r.applies[o] {
				r.applied[file] = true
			}
		}
	}
}

// readFiles reads the kustomizations and the ignore rules, and returns the files that are patches.
func (r *repository) readFiles() map[string]bool {
	patches := map[string]bool{}
	for _, file := range r.checkout.Files {
		switch folder, name := path.Dir(file), path.Base(file); {
		case name == ".sourceignore":
			text, _ := build.ReadFile(r.checkout, file) // without it, the build names any file that is no manifest
			r.ignoreFiles = append(r.ignoreFiles, ignoreFile{folder, string(text)})
		case render.IsKustomization(name) && r.layers[folder] == nil:
			l := r.readLayer(folder, file)
			r.layers[folder] = l
			for _, entry := range slices.Concat(l.files, l.folders) {
				r.includedBy[entry] = append(r.includedBy[entry], folder)
			}
			for _, patch := range l.patches {
				patches[patch] = true
			}
		}
	}
	return patches
}

// namesSource tells an install from a patch of one that no kustomization lists.
func namesSource(o *manifest.Object) bool {
	value, err := o.Decode()
	if err != nil {
		return true // its install reports the fault
	}
	spec := value.Get("spec")
	return spec.Get("sourceRef").Exists() || spec.Get("chartRef").Exists() || spec.Get("chart", "spec", "sourceRef").Exists()
}

// filesOf returns the files that a Kustomization builds, if its source is the checkout.
func (cl *cluster) filesOf(o *object) []string {
	spec, _ := specOf[kustomizationSpec](o) // its install reports any fault
	n := &node{object: o, cluster: cl, kustomization: &kustomization{spec: spec}}
	_ = n.locate()
	return n.contents.files
}

// inSource cleans a path. As in Flux, it cannot start above the root.
func inSource(name string) string { return path.Join(".", path.Join("/", name)) }

// clusterFolder returns clusters/NAME for a folder at or under it, which is the layout that Flux recommends.
func clusterFolder(folder string) (string, bool) {
	parts := strings.Split(folder, "/")
	if i := slices.Index(parts, "clusters"); i >= 0 && i+1 < len(parts) {
		return path.Join(parts[:i+2]...), true
	}
	return folder, false
}
