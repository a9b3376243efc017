package argo

import (
	"bytes"
	"cmp"
	"context"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/rolefit/rolefit/fn/internal/gitops/build"
	"github.com/rolefit/rolefit/fn/internal/gitops/locate"
	"github.com/rolefit/rolefit/fn/internal/host/argocd"
	"github.com/rolefit/rolefit/fn/internal/manifest"
	"github.com/rolefit/rolefit/fn/internal/model"
)

// mayHoldApps is a cheap test for an app of apps.
func (a *app) mayHoldApps() bool {
	isWritten := func(file string) bool { return a.written[file] != nil }
	makesApps := func(file string) bool {
		text, _ := build.ReadFile(a.Checkout, file) // rendering reports a file that cannot be read
		return bytes.Contains(text, []byte("argoproj.io/")) && bytes.Contains(text, []byte("kind: "+application))
	}
	return a.err == nil && slices.ContainsFunc(a.sources, func(s source) bool {
		switch {
		case s.folder == "":
			return false
		case s.renderer == argocd.Kustomize:
			return slices.ContainsFunc(build.Files(a.Checkout, s.folder, a.overlay(s, new(output))), isWritten)
		case s.renderer == argocd.Helm:
			return slices.ContainsFunc(a.Under(path.Join(s.folder, "templates")), makesApps)
		}
		return slices.ContainsFunc(a.Under(s.folder), isWritten)
	})
}

// children returns the apps among a's manifests.
func (a *app) children(ctx context.Context, out output) []*app {
	return a.appsAmong(ctx, argoObjectsIn(out.manifests), out, origin{a.at, a.namespace, append(slices.Clip(a.lineage), a.identity())})
}

func argoObjectsIn(manifests []byte) (objects []*manifest.Object) {
	if !bytes.Contains(manifests, []byte("argoproj.io")) {
		return nil
	}
	stream, err := manifest.Parse("", manifests)
	if err != nil {
		return nil // the check of the manifests reports it
	}
	for _, o := range stream.Objects {
		if isArgo(o) {
			objects = append(objects, o)
		}
	}
	return objects
}

// appsAmong places each rendered object at its definition, at the values that name it, or else at its parent.
func (f *finder) appsAmong(ctx context.Context, objects []*manifest.Object, out output, parent origin) (apps []*app) {
	if objects == nil {
		return nil
	}
	definitions := f.definitionsIn(out.files)
	names := sync.OnceValue(func() map[string]model.Position { return f.namesIn(out.settings) })
	for _, o := range objects {
		from := parent
		if from.at = definitions.of(o); from.at.File == "" {
			from.at = cmp.Or(names()[model.NameOf(o).Name], names()[fieldOfSource(o, "path")], names()[fieldOfSource(o, "chart")], parent.at)
		}
		apps = append(apps, f.appsOf(ctx, o, from)...)
	}
	return apps
}

func fieldOfSource(o *manifest.Object, key string) string {
	value, _ := o.Decode() // without a value, there is no field
	return value.Get("spec", "source", key).String()
}

// namesIn returns the first line with each name that values give to an entry: as a key, as an
// item of a list, or as its name, path or chart. It reads text, since values may be inside a string.
func (f *finder) namesIn(settings []model.Position) map[string]model.Position {
	names := map[string]model.Position{}
	for _, at := range settings {
		for i, line := range locate.Lines(f.Checkout, at) {
			line, _, _ = strings.Cut(line, "#")
			words := strings.FieldsFunc(line, func(r rune) bool { return strings.ContainsRune(" \t\r\"',{}[]", r) })
			for j, word := range words {
				name, isKey := strings.CutSuffix(word, ":")
				isValue := j > 0 && slices.Contains([]string{"-", "name:", "path:", "chart:"}, words[j-1])
				if name != "" && isKey != isValue && names[name].File == "" {
					names[name] = model.Position{File: at.File, Line: max(at.Line, 1) + i}
				}
			}
		}
	}
	return names
}

// definitions are the apps that some files hold.
type definitions struct {
	all    []locate.Written
	byName map[model.Object]model.Position
}

func (f *finder) definitionsIn(files []string) definitions {
	d := definitions{byName: map[model.Object]model.Position{}}
	for _, file := range files {
		for _, o := range f.written[file] {
			if name := model.NameOf(o); isComplete(o) {
				d.all, d.byName[name] = append(d.all, locate.Written{ID: name, At: model.StartOf(o)}), model.StartOf(o)
			}
		}
	}
	return d
}

// of allows for a namespace, a prefix and a suffix that kustomize has set.
func (d definitions) of(o *manifest.Object) model.Position {
	name := model.NameOf(o)
	if at, found := d.byName[name]; found {
		return at
	}
	written, _ := locate.Origin(name, d.all)
	return written.At
}
