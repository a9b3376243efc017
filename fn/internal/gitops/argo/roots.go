package argo

import (
	"cmp"
	"context"
	"maps"
	"path"
	"slices"

	"github.com/rolefit/rolefit/fn/internal/gitops/build"
	"github.com/rolefit/rolefit/fn/internal/load/render"
	"github.com/rolefit/rolefit/fn/internal/manifest"
	"github.com/rolefit/rolefit/fn/internal/model"
)

// maxEarly is the most apps of apps that are rendered to find the roots. The rest are rendered with all other installs.
const maxEarly = 1000

// root is an Application or an ApplicationSet that is applied from outside Argo CD.
type root struct {
	file string
	apps []*app
	// deploys holds the files that its apps and their descendants render.
	deploys map[string]bool
}

type outcome struct {
	output output
	err    error
}

// roots returns the apps that no other app deploys. Of those that deploy each other, it keeps the first.
func (f *finder) roots(ctx context.Context) []*app {
	var roots []root
	deployed := map[string]bool{}
	budget := maxEarly
	add := func(o *manifest.Object, from origin) {
		r := root{file: from.at.File, deploys: map[string]bool{}}
		if deployed[r.file] {
			return
		}
		r.apps = f.appsOf(ctx, o, from)
		if f.follow(ctx, r.apps, r.deploys, map[string]bool{}, &budget); len(r.deploys) > 0 {
			roots = slices.DeleteFunc(roots, r.replaces)
			maps.Copy(deployed, r.deploys)
		}
		roots = append(roots, r)
	}
	// A file that a kustomization reads may be a base or a patch, so its objects count as they are built.
	isBuilt, isListed := map[string]bool{}, map[string]bool{}
	kustomizations := f.kustomizationsOfApps()
	for _, k := range kustomizations {
		for _, file := range k.files {
			isListed[file] = true
		}
	}
	files := slices.Sorted(maps.Keys(f.written))
	for _, file := range files {
		for _, o := range f.written[file] {
			if !isListed[file] {
				add(o, origin{at: model.StartOf(o)})
			}
		}
	}
	for _, k := range kustomizations {
		if !slices.ContainsFunc(k.files, func(file string) bool { return !deployed[file] }) {
			continue
		}
		manifests, err := f.buildAlone(ctx, k.folder)
		if err != nil {
			continue // the install that uses the kustomization reports it
		}
		definitions := f.definitionsIn(k.files)
		for _, o := range argoObjectsIn(manifests) {
			add(o, origin{at: cmp.Or(definitions.of(o), model.StartOf(f.written[k.files[0]][0]))})
		}
		for _, file := range k.files {
			isBuilt[file] = true
		}
	}
	for _, file := range files {
		for _, o := range f.written[file] {
			if isListed[file] && !isBuilt[file] && isComplete(o) {
				add(o, origin{at: model.StartOf(o)})
			}
		}
	}
	var apps []*app
	for _, r := range roots {
		apps = append(apps, r.apps...)
	}
	return apps
}

// replaces reports whether r deploys another root, and all that the other one does.
func (r root) replaces(other root) bool {
	for file := range other.deploys {
		if !r.deploys[file] {
			return false
		}
	}
	return r.deploys[other.file]
}

// follow renders those apps that may hold others, and records which files with apps they deploy.
// A parent that fails deploys none, so its children become roots.
func (f *finder) follow(ctx context.Context, apps []*app, deploys, seen map[string]bool, budget *int) {
	for _, a := range apps {
		if seen[a.key] || *budget == 0 || !a.mayHoldApps() {
			continue
		}
		seen[a.key] = true
		early := f.early.get(a.key, func() outcome {
			*budget--
			ctx, cancel := f.Start(ctx, a.object.String())
			defer cancel()
			return a.render(ctx)
		})
		if early.err != nil {
			continue
		}
		for _, file := range early.output.files {
			if f.written[file] != nil {
				deploys[file] = true
			}
		}
		f.follow(ctx, a.children(ctx, early.output), deploys, seen, budget)
	}
}

// kustomizationOfApps is a folder, and the files with apps that its build reads.
type kustomizationOfApps struct {
	folder string
	files  []string
}

// kustomizationsOfApps leaves out those that are part of another.
func (f *finder) kustomizationsOfApps() (all []kustomizationOfApps) {
	if len(f.written) == 0 {
		return nil
	}
	isBase := map[string]bool{}
	for _, own := range f.Files {
		if !render.IsKustomization(own) {
			continue
		}
		k := kustomizationOfApps{folder: path.Dir(own)}
		for _, file := range build.Files(f.Checkout, k.folder, build.Overlay{EnableHelm: true}) {
			if f.written[file] != nil {
				k.files = append(k.files, file)
			} else if file != own && render.IsKustomization(file) {
				isBase[path.Dir(file)] = true
			}
		}
		if k.files != nil {
			all = append(all, k)
		}
	}
	return slices.DeleteFunc(all, func(k kustomizationOfApps) bool { return isBase[k.folder] })
}

func (f *finder) buildAlone(ctx context.Context, folder string) ([]byte, error) {
	ctx, cancel := f.Start(ctx, "Kustomization "+folder)
	defer cancel()
	return build.Kustomization(ctx, f.Checkout, folder, build.Overlay{EnableHelm: true})
}

// isComplete tells a definition from a patch.
func isComplete(o *manifest.Object) bool {
	return o.Contains("repoURL") && o.Contains("destination") && o.Contains("project")
}
