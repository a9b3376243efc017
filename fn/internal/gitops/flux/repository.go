package flux

import (
	"bytes"
	"path"
	"runtime"
	"slices"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/gitops/build"
	"github.com/rolefit/rolefit/fn/internal/gitops/repo"
	"github.com/rolefit/rolefit/fn/internal/load/render"
	"github.com/rolefit/rolefit/fn/internal/manifest"
	"github.com/rolefit/rolefit/fn/internal/model"
)

// A repository is what a checkout's files say before anything is built, and the clusters found in it.
type repository struct {
	checkout *repo.Checkout
	// layers are by folder. includedBy has the folders of those that list a file or a folder.
	layers     map[string]*layer
	includedBy map[string][]string
	ignore     ignoreRules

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
		checkout: c, layers: map[string]*layer{}, includedBy: map[string][]string{}, ignore: ignoreRules{}.with(".", ignoredByDefault),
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
	r.oneCluster = true
	clusters := map[string]bool{}
	for _, o := range r.installs {
		if folder, isCluster := clusterFolder(path.Dir(o.at.File)); isCluster {
			clusters[folder] = true
		}
		if o.id.Kind == kindKustomization {
			r.oneCluster = r.oneCluster && len(r.written.named(o.id)) == 1
			r.applies[o] = r.filesOf(o)
			for _, file := range r.applies[o] {
				r.applied[file] = true
			}
			if spec, _ := specOf[kustomizationSpec](o); slices.Contains(r.applies[o], o.at.File) {
				r.selfApplying = append(r.selfApplying, spec)
			}
		}
	}
	r.oneCluster = r.oneCluster && len(clusters) < 2
	return r
}

// readFiles reads the kustomizations and the ignore rules, and returns the files that are patches.
func (r *repository) readFiles() map[string]bool {
	patches := map[string]bool{}
	for _, file := range r.checkout.Files {
		switch folder, name := path.Dir(file), path.Base(file); {
		case name == ".sourceignore":
			text, _ := build.ReadFile(r.checkout, file) // without it, the build names any file that is no manifest
			r.ignore = r.ignore.with(folder, string(text))
		case slices.Contains(render.KustomizationNames(), name) && r.layers[folder] == nil:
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
func (r *repository) filesOf(o *object) []string {
	spec, err := specOf[kustomizationSpec](o)
	if err != nil {
		return nil
	}
	folder, err := r.folderAt(spec.Path)
	if err != nil {
		return nil
	}
	return r.contentsOf(folder, r.overlayOf(spec, folder, "")).files
}

// folderAt resolves a path of a source. As in Flux, it cannot start above the root.
func (r *repository) folderAt(name string) (string, error) {
	folder, _, err := build.Resolve(r.checkout, inSource(name))
	return folder, err
}

func inSource(name string) string { return path.Join(".", path.Join("/", name)) }

// clusterFolder returns clusters/NAME for a folder at or under it, which is the layout that Flux recommends.
func clusterFolder(folder string) (string, bool) {
	parts := strings.Split(folder, "/")
	if i := slices.Index(parts, "clusters"); i >= 0 && i+1 < len(parts) {
		return path.Join(parts[:i+2]...), true
	}
	return folder, false
}

// nearest returns the object that shares the most folders with a file, or nil if several do, and differ.
func nearest(objects []*object, file string) *object {
	var best *object
	most, agree := -1, false
	for _, o := range objects {
		a, b, shared := strings.Split(path.Dir(o.at.File), "/"), strings.Split(path.Dir(file), "/"), 0
		for shared < min(len(a), len(b)) && a[shared] == b[shared] {
			shared++
		}
		if o.at.File == file {
			shared++
		}
		if shared > most {
			best, most, agree = o, shared, true
		} else if shared == most {
			one, _ := best.text()
			other, _ := o.text()
			agree = agree && bytes.Equal(one, other)
		}
	}
	if !agree {
		return nil
	}
	return best
}

// lookup returns the object that another refers to, or nil. One that the cluster's Kustomizations
// do not apply may have been applied by hand. But another cluster's settings are never taken.
func (cl *cluster) lookup(id model.Object, holder *object) *object {
	if own := cl.objects.named(id); own != nil {
		// Of several copies, the holder's own Kustomization made the right one.
		if i := slices.IndexFunc(own, func(o *object) bool { return cl.madeBy[o] != nil && cl.madeBy[o] == cl.madeBy[holder] }); i >= 0 {
			return own[i]
		}
		return own[len(own)-1]
	}
	r := cl.repository
	candidates := r.written.named(id)
	if (id.Kind == "ConfigMap" || id.Kind == "Secret") && (!r.oneCluster || len(candidates) > 1) {
		candidates = slices.DeleteFunc(candidates, func(o *object) bool {
			folder, isCluster := clusterFolder(path.Dir(o.at.File))
			return folder != cl.folder && (isCluster || r.applied[o.at.File])
		})
	}
	return nearest(candidates, holder.at.File)
}
