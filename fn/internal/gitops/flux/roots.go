package flux

import (
	"context"
	"path"
	"slices"
	"sync"

	"github.com/rolefit/rolefit/fn/internal/model"
)

// findClusters walks from the Kustomizations that no other applies, until all are reached,
// and then from the HelmReleases that are left.
func (r *repository) findClusters(ctx context.Context) {
	byFolder, started, tried := map[string]*cluster{}, map[*object]bool{}, map[string]bool{}
	clusterAt := func(folder string) *cluster {
		folder, _ = clusterFolder(folder)
		if byFolder[folder] == nil {
			byFolder[folder] = newCluster(r, folder)
			r.clusters = append(r.clusters, byFolder[folder])
		}
		return byFolder[folder]
	}
	for roots := r.nextRoots(started); roots != nil; roots = r.nextRoots(started) {
		before := len(tried)
		for _, o := range roots {
			// An object is applied as the kustomizations around it change it.
			folders := r.outermost(o.at.File, map[string]bool{})
			for _, folder := range folders {
				if !tried[folder] {
					tried[folder] = true
					clusterAt(folder).startAtFolder(folder)
				}
			}
			if folders == nil {
				started[o] = true
				clusterAt(path.Dir(o.at.File)).startAt(o)
			}
		}
		for _, o := range roots {
			if !started[o] && len(tried) == before { // its kustomizations were built, and left it out
				started[o] = true
				clusterAt(path.Dir(o.at.File)).startAt(o)
			}
		}
		var walks sync.WaitGroup
		for _, cl := range r.clusters {
			walks.Go(func() { cl.walk(ctx) })
		}
		walks.Wait()
	}
	r.dropNestedClusters()
}

// nextRoots returns the installs to start from, among those that no walk has reached.
func (r *repository) nextRoots(started map[*object]bool) []*object {
	reached := map[string]bool{}
	for _, cl := range r.clusters {
		for file := range cl.reached {
			reached[file] = true
		}
	}
	var kustomizations, releases, roots []*object
	nested := map[string]bool{}
	for _, o := range r.installs {
		switch {
		case started[o] || reached[o.at.File]:
		case o.id.Kind == kindRelease:
			releases = append(releases, o)
		default:
			kustomizations = append(kustomizations, o)
			for _, file := range r.applies[o] {
				nested[file] = nested[file] || file != o.at.File
			}
		}
	}
	for _, o := range kustomizations {
		if !nested[o.at.File] {
			roots = append(roots, o)
		}
	}
	switch {
	case roots != nil:
		return roots
	case kustomizations != nil: // they apply each other
		return kustomizations[:1]
	}
	return releases
}

// dropNestedClusters removes those that only seemed to be roots, such as a Kustomization under
// a path that a variable completes.
func (r *repository) dropNestedClusters() {
	reachedBy := map[string]int{}
	for _, cl := range r.clusters {
		for file := range cl.reached {
			reachedBy[file]++
		}
	}
	r.clusters = slices.DeleteFunc(r.clusters, func(cl *cluster) bool {
		for _, file := range cl.startFiles {
			if reachedBy[file] == 0 || reachedBy[file] == 1 && cl.reached[file] {
				return false
			}
		}
		for file := range cl.reached {
			reachedBy[file]--
		}
		return true
	})
}

// startAt takes an object as it is written.
func (cl *cluster) startAt(o *object) {
	cl.startFiles = append(cl.startFiles, o.at.File)
	cl.adopt(nil, o)
}

// startAtFolder takes a kustomization that something outside the repository applies.
func (cl *cluster) startAtFolder(folder string) {
	file := cl.repository.layers[folder].file
	n := &node{
		object:  &object{id: model.Object{Kind: kindKustomization, Name: folder}, at: model.Position{File: file}},
		cluster: cl, kustomization: &kustomization{source: location{path: folder}, isFolder: true},
	}
	cl.startFiles = append(cl.startFiles, file)
	cl.add(n)
}

// bootstrapsIn returns the Kustomizations among a folder's objects that apply their own file,
// as flux-system does. The folder is then theirs, and no install of its own.
func (cl *cluster) bootstrapsIn(objects []*object) []*object {
	var found []*object
	for _, o := range objects {
		if o.id.Kind == kindKustomization && slices.Contains(cl.filesOf(o), o.at.File) {
			found = append(found, o)
		}
	}
	return found
}
