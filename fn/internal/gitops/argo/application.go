package argo

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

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
		Source         tree
		Sources        []tree
		SourceHydrator struct{ DrySource tree }
	}
}

// origin is where an Application or an ApplicationSet comes from.
type origin struct {
	// at is the line to edit.
	at model.Position
	// namespace is the object's, unless it names one.
	namespace string
	// lineage identifies the objects through which it was reached.
	lineage []string
}

// app is an Application, or with err set, what represents one that cannot be rendered.
type app struct {
	*finder
	object model.Object
	// namespace is the destination's.
	project, namespace string
	sources            []source
	key                string
	at                 model.Position
	lineage            []string
	// generated is set if an ApplicationSet made it.
	generated *generated
	gaps      repo.Gaps
	err       error
}

// output is what an app's sources gave.
type output struct {
	manifests []byte
	// files are those of the checkout that hold its objects or patch them.
	files []string
	// settings are where an image may be set, strongest first.
	settings []model.Position
	// valueFiles are those of the checkout.
	valueFiles []string
	gaps       repo.Gaps
}

// appsOf returns the apps of an Application or an ApplicationSet, or none for an object that deploys itself.
func (f *finder) appsOf(ctx context.Context, o *manifest.Object, from origin) []*app {
	text, err := o.JSON()
	switch {
	case err != nil:
		return []*app{f.failed(model.NameOf(o), from.at, err)}
	case o.Kind == applicationSet:
		return f.appsOfSet(ctx, text, from)
	}
	if a := f.newApp(text, from); !slices.Contains(from.lineage, a.identity()) {
		return []*app{a}
	}
	return nil
}

func (f *finder) failed(object model.Object, at model.Position, err error) *app {
	return &app{finder: f, object: object, at: at, err: err, key: keyOf(object.Kind, f.qualified(object), err.Error())}
}

func keyOf(parts ...any) string {
	text, _ := json.Marshal(parts) // text, and what came from JSON
	return fmt.Sprintf("argo %x", sha256.Sum256(text))
}

func (f *finder) newApp(text []byte, from origin) *app {
	var d document
	err := json.Unmarshal(text, &d)
	a := &app{
		finder: f, object: model.Object{Kind: application, Namespace: cmp.Or(d.Metadata.Namespace, from.namespace), Name: d.Metadata.Name},
		project: cmp.Or(d.Spec.Project, "default"), namespace: d.Spec.Destination.Namespace, at: from.at, lineage: from.lineage,
	}
	written := d.Spec.Sources
	if d.Spec.SourceHydrator.DrySource != nil {
		written = []tree{d.Spec.SourceHydrator.DrySource}
	} else if len(written) == 0 && d.Spec.Source != nil {
		written = []tree{d.Spec.Source}
	}
	a.key = keyOf(a.limit(), a.namespace, written)
	switch {
	case err != nil:
		a.err = fieldError(err)
	case len(written) == 0:
		a.err = errors.New("it has no source; add spec.source")
	case len(a.lineage) > maxDepth:
		a.err = fmt.Errorf("apps of apps are nested more than %d deep; check whether one of them deploys itself under a new name", maxDepth)
	}
	for _, one := range written {
		s, err := f.readSource(one, a.instanceName())
		if s.Ref != "" && slices.ContainsFunc(a.sources, func(other source) bool { return other.Ref == s.Ref }) {
			err = fmt.Errorf("two sources have the ref %s, which Argo CD refuses; rename one", s.Ref)
		}
		a.sources, a.err = append(a.sources, s), cmp.Or(a.err, err)
	}
	return a
}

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
		if a.generated != nil {
			in.GeneratedBy = a.generated.by
		}
		for _, s := range a.sources {
			in.Uses = slices.Concat(in.Uses, a.uses(s), a.valueFilesOf(s))
		}
		installs = append(installs, in)
	}
	return installs
}

// qualified is NAME in Argo CD's own namespace, and NAMESPACE/NAME in any other.
func (f *finder) qualified(o model.Object) string {
	if f.ownNamespaces[o.Namespace] {
		return o.Name
	}
	return o.Namespace + "/" + o.Name
}

func (a *app) limit() config.Limit {
	return config.Limit{App: a.qualified(a.object), Project: a.project}
}

// instanceName is the value of $ARGOCD_APP_NAME.
func (a *app) instanceName() string { return strings.Replace(a.qualified(a.object), "/", "_", 1) }

func (a *app) rendered(ctx context.Context) (repo.Rendered, error) {
	result := a.early.take(a.key, func() outcome { return a.render(ctx) })
	if result.err != nil {
		return repo.Rendered{}, result.err
	}
	out := result.output
	return repo.Rendered{
		Manifests: out.manifests, Children: installsOf(a.children(ctx, out)), Unread: slices.Concat(a.gaps, out.gaps), Uses: out.valueFiles,
		Locate: locate.In(a.Checkout, out.manifests, func() locate.Sources { return locate.Sources{Settings: out.settings, Files: out.files} }),
		Fix:    a.fix, CannotPatch: !a.canPatch() && !a.usesOwnPlugin(),
	}, nil
}

func (a *app) render(ctx context.Context) outcome {
	if a.err != nil {
		return outcome{err: a.err}
	}
	var out output
	var streams [][]byte
	for i, s := range a.sources {
		manifests, err := a.renderSource(ctx, s, &out)
		if err != nil && len(a.sources) > 1 {
			err = fmt.Errorf("source %d: %w", i+1, err)
		}
		if err != nil {
			return outcome{err: cmp.Or(context.Cause(ctx), err)}
		}
		if manifests != nil {
			streams = append(streams, manifests)
		}
	}
	var err error
	out.manifests, err = join(streams, a.namespace)
	return outcome{out, err}
}
