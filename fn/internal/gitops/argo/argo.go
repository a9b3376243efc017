// Package argo finds the Applications and ApplicationSets of a checkout, and renders them as Argo CD would.
package argo

import (
	"bytes"
	"context"
	"maps"
	"slices"
	"sync"

	"github.com/rolefit/rolefit/fn/internal/gitops/repo"
	"github.com/rolefit/rolefit/fn/internal/manifest"
)

const (
	application    = "Application"
	applicationSet = "ApplicationSet"
)

// Finder finds the apps that no other app deploys. Secrets tell the clusters generator its clusters.
var Finder = repo.Finder{Kinds: []string{application, applicationSet, "Secret"}, Find: find, Within: within}

// finder is what the apps of one checkout share.
type finder struct {
	*repo.Checkout
	// written are the Applications and ApplicationSets of each file.
	written  map[string][]*manifest.Object
	clusters []cluster
	// early holds an outcome for each key that was rendered while the roots were found.
	early sync.Map
}

type outcome struct {
	output output
	err    error
}

// root is an object that is checked as it is written.
type root struct {
	file string
	apps []*app
	// deploys holds the files that its apps and their descendants render.
	deploys map[string]bool
}

func newFinder(c *repo.Checkout, objects []*manifest.Object) *finder {
	f := &finder{Checkout: c, written: map[string][]*manifest.Object{}, clusters: clustersIn(objects)}
	for _, o := range objects {
		if isArgo(o) {
			f.written[o.Stream.Name] = append(f.written[o.Stream.Name], o)
		}
	}
	return f
}

// within finds the apps that a chart or a Flux Kustomization renders.
func within(ctx context.Context, c *repo.Checkout, objects []*manifest.Object, parent repo.Install, manifests []byte) []repo.Install {
	if !bytes.Contains(manifests, []byte("argoproj.io")) {
		return nil
	}
	holder := &app{finder: newFinder(c, objects), object: parent.Object, at: parent.At}
	return installsOf(holder.children(ctx, output{manifests: manifests}))
}

func find(ctx context.Context, c *repo.Checkout, objects []*manifest.Object) []repo.Install {
	f := newFinder(c, objects)
	var roots []root
	deployed := map[string]bool{}
	for _, o := range objects {
		if !isArgo(o) || deployed[o.Stream.Name] {
			continue
		}
		r := root{file: o.Stream.Name, apps: f.appsOf(ctx, o, positionOf(o), nil), deploys: map[string]bool{}}
		f.follow(ctx, r.apps, r.deploys, map[string]bool{})
		if len(r.deploys) > 0 {
			roots = slices.DeleteFunc(roots, r.replaces)
			maps.Copy(deployed, r.deploys)
		}
		roots = append(roots, r)
	}
	var installs []repo.Install
	for _, r := range roots {
		installs = append(installs, installsOf(r.apps)...)
	}
	return installs
}

func isArgo(o *manifest.Object) bool {
	return o.Group() == "argoproj.io" && (o.Kind == application || o.Kind == applicationSet)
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
// A parent that fails deploys none, so its children are checked as they are written.
func (f *finder) follow(ctx context.Context, apps []*app, deploys, seen map[string]bool) {
	for _, a := range apps {
		if seen[a.key] || !a.mayHoldApps() {
			continue
		}
		seen[a.key] = true
		out, err := f.renderEarly(ctx, a)
		if err != nil {
			continue
		}
		for _, file := range out.files {
			if f.written[file] != nil {
				deploys[file] = true
			}
		}
		f.follow(ctx, a.children(ctx, out), deploys, seen)
	}
}

func (f *finder) renderEarly(ctx context.Context, a *app) (output, error) {
	if known, ok := f.early.Load(a.key); ok {
		return known.(outcome).output, known.(outcome).err
	}
	ctx, cancel := f.Start(ctx, a.object.String())
	defer cancel()
	out, err := a.render(ctx)
	if ctx.Err() == nil {
		f.early.Store(a.key, outcome{out, err})
	}
	return out, err
}

// renderOnce uses what renderEarly left, and frees it.
func (f *finder) renderOnce(ctx context.Context, a *app) (output, error) {
	if known, ok := f.early.LoadAndDelete(a.key); ok {
		return known.(outcome).output, known.(outcome).err
	}
	return a.render(ctx)
}
