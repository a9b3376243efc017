package argo

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"path"
	"slices"

	"sigs.k8s.io/yaml"

	"github.com/rolefit/rolefit/fn/internal/config"
	"github.com/rolefit/rolefit/fn/internal/gitops/locate"
	"github.com/rolefit/rolefit/fn/internal/gitops/repo"
	"github.com/rolefit/rolefit/fn/internal/manifest"
	"github.com/rolefit/rolefit/fn/internal/model"
)

// maxDepth stops an app of apps that makes a new child each time.
const maxDepth = 16

// document is the part of an Application that decides what is rendered.
type document struct {
	Metadata struct{ Name, Namespace string }
	Spec     struct {
		Project        string
		Destination    struct{ Namespace string }
		Source         json.RawMessage
		Sources        []json.RawMessage
		SourceHydrator struct{ DrySource json.RawMessage }
	}
}

// app is an Application, or with err set, what stands for one that cannot be rendered.
type app struct {
	*finder
	object             model.Object
	project, namespace string
	sources            []source
	key                string
	at                 model.Position
	// generated is set if an ApplicationSet made it.
	generated bool
	// lineage identifies the objects through which it was reached.
	lineage []string
	gaps    repo.Gaps
	err     error
}

// output is what an app's sources gave.
type output struct {
	manifests []byte
	// files are those of the checkout that hold its objects or patch them.
	files []string
	// settings are where an image may be set, strongest first.
	settings []model.Position
	gaps     repo.Gaps
}

// appsOf returns the apps of an Application or an ApplicationSet. It returns none for an object
// that deploys itself, and for a patch, which has neither a project nor a repository.
func (f *finder) appsOf(ctx context.Context, o *manifest.Object, at model.Position, lineage []string) []*app {
	text, err := o.JSON()
	switch {
	case err != nil:
		return []*app{f.failed(model.Object{Kind: o.Kind, Name: fmt.Sprintf("%s:%d", at.File, at.Line)}, at, err)}
	case o.Kind == applicationSet:
		return f.appsOfSet(ctx, text, at, lineage)
	}
	a := f.newApp(text, at, lineage)
	if slices.Contains(lineage, a.identity()) || a.project == "" && !o.Contains("repoURL") {
		return nil
	}
	return []*app{a}
}

func (f *finder) failed(object model.Object, at model.Position, err error) *app {
	return &app{finder: f, object: object, at: at, err: err, key: keyOf(object.Kind, object.Name, err.Error())}
}

func keyOf(parts ...any) string {
	text, _ := json.Marshal(parts) // text, and what came from JSON
	return fmt.Sprintf("argo %x", sha256.Sum256(text))
}

func (f *finder) newApp(text []byte, at model.Position, lineage []string) *app {
	var d document
	err := json.Unmarshal(text, &d)
	object := model.Object{Kind: application, Namespace: d.Metadata.Namespace, Name: d.Metadata.Name}
	a := &app{finder: f, object: object, project: d.Spec.Project, namespace: d.Spec.Destination.Namespace, at: at, lineage: lineage}
	written := d.Spec.Sources
	for _, one := range []json.RawMessage{d.Spec.SourceHydrator.DrySource, d.Spec.Source} {
		if len(written) == 0 && isGiven(one) {
			written = []json.RawMessage{one}
		}
	}
	a.key = keyOf(object.Name, a.namespace, written)
	switch {
	case err != nil:
		a.err = fieldError(err)
	case len(written) == 0:
		a.err = errors.New("it has no source; add spec.source")
	case len(lineage) > maxDepth:
		a.err = fmt.Errorf("apps of apps are nested more than %d deep; check whether one of them deploys itself under a new name", maxDepth)
	}
	for _, one := range written {
		s, err := f.readSource(one, object.Name)
		a.sources, a.err = append(a.sources, s), cmp.Or(a.err, err)
	}
	return a
}

func isGiven(field json.RawMessage) bool { return len(field) > 0 && string(field) != "null" }

// fieldError words a field of the wrong type without Go's names for types.
func fieldError(err error) error {
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("the field %s cannot be of type %s; correct it", wrong.Field, wrong.Value)
	}
	return err
}

// identity is equal for an app and the copy of itself that it deploys, even a patched one.
func (a *app) identity() string {
	parts := []string{a.object.Name}
	for _, s := range a.sources {
		parts = append(parts, s.RepoURL, path.Clean(s.Path), s.Chart)
	}
	return keyOf(parts)
}

func installsOf(apps []*app) []repo.Install {
	var installs []repo.Install
	for _, a := range apps {
		in := repo.Install{Name: a.object.String(), Object: a.object, At: a.at, App: a.limit(), Namespace: a.namespace, Key: a.key, Render: a.rendered}
		for _, s := range a.sources {
			in.Uses = append(in.Uses, a.uses(s)...)
		}
		installs = append(installs, in)
	}
	return installs
}

// limit names the app as the config does. An Application's own namespace is left out if it is
// Argo CD's usual one, since a checkout does not show where Argo CD runs.
func (a *app) limit() config.Limit {
	if namespace := a.object.Namespace; namespace != "" && namespace != "argocd" {
		return config.Limit{App: namespace + "/" + a.object.Name, Project: a.project}
	}
	return config.Limit{App: a.object.Name, Project: a.project}
}

func (a *app) rendered(ctx context.Context) (repo.Rendered, error) {
	out, err := a.renderOnce(ctx, a)
	if err != nil {
		return repo.Rendered{}, err
	}
	return repo.Rendered{
		Manifests: out.manifests, Children: installsOf(a.children(ctx, out)), Unread: slices.Concat(a.gaps, out.gaps),
		Locate: locate.In(a.Checkout, out.manifests, func() locate.Sources { return locate.Sources{Settings: out.settings, Files: out.files} }),
		Fix:    a.fix, CannotPatch: !a.canPatch() && !a.usesPlugin(),
	}, nil
}

func (a *app) render(ctx context.Context) (output, error) {
	if a.err != nil {
		return output{}, a.err
	}
	var out output
	var streams [][]byte
	for i, s := range a.sources {
		manifests, err := a.renderSource(ctx, s, &out)
		if err != nil && len(a.sources) > 1 {
			err = fmt.Errorf("source %d: %w", i+1, err)
		}
		if err != nil {
			return output{}, err
		}
		if manifests != nil {
			streams = append(streams, manifests)
		}
	}
	var err error
	out.manifests, err = join(streams, a.namespace)
	return out, err
}

// join puts the sources' manifests together. Of an object that several have, the last one's copy stays.
func join(streams [][]byte, namespace string) ([]byte, error) {
	if len(streams) == 1 {
		return streams[0], nil
	}
	type identity struct{ group, kind, namespace, name string }
	owner := map[identity]int{}
	for i, text := range slices.Backward(streams) {
		stream, err := manifest.Parse("the rendered manifests", text)
		if err != nil {
			return nil, err
		}
		kept := slices.DeleteFunc(slices.Clone(stream.Objects), func(o *manifest.Object) bool {
			meta, err := o.DecodeMeta()
			if err != nil || meta.Name == "" {
				return false
			}
			id := identity{o.Group(), o.Kind, cmp.Or(meta.Namespace, namespace), meta.Name}
			if _, taken := owner[id]; !taken {
				owner[id] = i
			}
			return owner[id] != i
		})
		// A stream of JSON objects cannot be part of a YAML stream.
		if len(kept) < len(stream.Objects) || bytes.HasPrefix(text, []byte("{")) {
			if streams[i], err = asYAML(kept); err != nil {
				return nil, err
			}
		}
	}
	return bytes.Join(streams, []byte("\n---\n")), nil
}

func asYAML(objects []*manifest.Object) ([]byte, error) {
	var all []byte
	for _, o := range objects {
		text, err := o.JSON()
		if err == nil {
			text, err = yaml.JSONToYAML(text)
		}
		if err != nil {
			return nil, err
		}
		all = fmt.Appendf(all, "---\n%s", text)
	}
	return all, nil
}

// children returns the apps among a's manifests. One that a file defines is edited there, and any other where a is.
func (a *app) children(ctx context.Context, out output) []*app {
	if !bytes.Contains(out.manifests, []byte("argoproj.io")) {
		return nil
	}
	stream, err := manifest.Parse(a.object.String(), out.manifests)
	if err != nil {
		return nil // the check of the manifests reports it
	}
	definitions := map[[2]string]model.Position{}
	for _, file := range out.files {
		for _, o := range a.written[file] {
			if id := kindAndName(o); definitions[id].File == "" && o.Contains("repoURL") {
				definitions[id] = positionOf(o)
			}
		}
	}
	lineage := append(slices.Clone(a.lineage), a.identity())
	var children []*app
	for _, o := range stream.Objects {
		if isArgo(o) {
			children = append(children, a.appsOf(ctx, o, cmp.Or(definitions[kindAndName(o)], a.at), lineage)...)
		}
	}
	for _, child := range children {
		child.object.Namespace = cmp.Or(child.object.Namespace, a.namespace)
	}
	return children
}

func kindAndName(o *manifest.Object) [2]string {
	if meta, err := o.DecodeMeta(); err == nil {
		return [2]string{o.Kind, meta.Name}
	}
	return [2]string{}
}

func positionOf(o *manifest.Object) model.Position {
	return model.Position{File: o.Stream.Name, Line: o.Line}
}
