package argo

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/rolefit/rolefit/fn/internal/gitops/repo"
	"github.com/rolefit/rolefit/fn/internal/model"
)

// setTimeout limits the templates of one ApplicationSet, which can loop.
const setTimeout = 20 * time.Second

// set is an ApplicationSet.
type set struct {
	Metadata struct{ Name, Namespace string }
	Spec     struct {
		GoTemplate        bool
		GoTemplateOptions []string
		Generators        []tree
		Template          tree
		TemplatePatch     string
	}
}

// generated is what the fix for an app needs to know of its set.
type generated struct {
	by model.Object
	// name is the template of the app's name.
	name string
	// ownsFolder is set if the template's path varies, and no other app of the set has the same.
	ownsFolder bool
}

// expansion is the work on one generator of a set.
type expansion struct {
	*finder
	templater
	// usesMetadata is set if a template reads a cluster's labels or annotations.
	usesMetadata bool
	gaps         repo.Gaps
}

var metadataInTemplate = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\{\{[^}]*metadata\.(labels|annotations)`) })

// appsOfSet returns the generated apps. A generator that fails stands as one more, and does not stop the others.
func (f *finder) appsOfSet(ctx context.Context, text []byte, from origin) []*app {
	var s set
	err := json.Unmarshal(text, &s)
	object := model.Object{Kind: applicationSet, Namespace: cmp.Or(s.Metadata.Namespace, from.namespace), Name: s.Metadata.Name}
	identity := keyOf(applicationSet, object.Name, s.Spec.Generators)
	if slices.Contains(from.lineage, identity) { // it deploys itself
		return nil
	}
	from.namespace, from.lineage = object.Namespace, append(slices.Clip(from.lineage), identity)
	ctx, cancel := context.WithTimeoutCause(ctx, setTimeout, fmt.Errorf("its templates took more than %v; simplify them", setTimeout))
	defer cancel()
	t, fault := newTemplater(ctx, s.Spec.GoTemplate, s.Spec.GoTemplateOptions)
	if err := cmp.Or(fieldError(err), fault); err != nil {
		return []*app{f.failed(object, from.at, err)}
	}
	// A template's function cannot be interrupted, so a slow one is left to finish.
	done := make(chan []*app, 1)
	go func() {
		apps, err := expansion{finder: f, templater: t, usesMetadata: metadataInTemplate().Match(text)}.apps(ctx, s, from)
		if err != nil {
			apps = append(apps, f.failed(object, from.at, err))
		}
		done <- apps
	}()
	select {
	case apps := <-done:
		return apps
	case <-ctx.Done():
		return []*app{f.failed(object, from.at, context.Cause(ctx))}
	}
}

func (e expansion) apps(ctx context.Context, s set, from origin) (apps []*app, _ error) {
	var failures []error
	for i, generator := range s.Spec.Generators {
		e.gaps = nil
		more, err := e.generate(ctx, s, generator, from)
		if apps = append(apps, more...); len(apps) > maxApps {
			return nil, fmt.Errorf("it generates more than %d Applications; split it", maxApps)
		} else if err != nil {
			failures = append(failures, fmt.Errorf("generator %d: %w", i+1, err))
		}
	}
	if apps == nil && failures == nil {
		return nil, errors.New("its generators produce no Application from this checkout; check their paths and selectors")
	}
	users := map[string]int{}
	for _, a := range apps {
		users[a.onlyFolder()]++
	}
	for _, a := range apps {
		a.generated.ownsFolder = a.generated.ownsFolder && a.onlyFolder() != "" && users[a.onlyFolder()] == 1
	}
	return apps, errors.Join(failures...)
}

func (e *expansion) generate(ctx context.Context, s set, generator tree, from origin) ([]*app, error) {
	all, err := e.parameters(ctx, generator)
	if err != nil {
		return nil, err
	}
	template := s.Spec.Template
	for _, settings := range generator {
		own := withoutEmpty(asTree(asTree(settings)["template"]))
		if helmOf(own)["valuesObject"] != nil { // it replaces the set's as a whole
			template = mergePatch(template, tree{"spec": tree{"source": tree{"helm": tree{"valuesObject": nil}}}})
		}
		template = mergePatch(template, own)
	}
	var written document
	if err := decode(template, &written); err != nil {
		return nil, fmt.Errorf("template: %w", err)
	}
	pathVaries := slices.ContainsFunc(append(written.Spec.Sources, written.Spec.Source), func(source tree) bool {
		return strings.Contains(fmt.Sprint(source["path"]), "{{")
	})
	var apps []*app
	var first error
	for _, parameters := range all[:min(len(all), maxApps+1)] {
		text, err := e.application(template, s.Spec.TemplatePatch, parameters)
		if err != nil {
			first = cmp.Or(first, err)
			continue
		}
		a := e.newApp(text, from)
		a.generated, a.gaps = &generated{model.Object{Kind: applicationSet, Namespace: from.namespace, Name: s.Metadata.Name}, written.Metadata.Name, pathVaries}, e.gaps
		apps = append(apps, a)
	}
	return apps, first
}

func helmOf(template tree) tree { return asTree(asTree(asTree(template["spec"])["source"])["helm"]) }

// application returns the JSON of the Application for one set of parameters.
func (e *expansion) application(template tree, patch string, parameters tree) ([]byte, error) {
	filled, err := e.fill(template, parameters)
	if err != nil {
		return nil, err
	}
	var changes tree
	if patch, err = e.text(patch, parameters); err == nil {
		changes, err = fromYAML[tree](patch)
	}
	if err = cmp.Or(err, e.keep(changes)); err != nil {
		return nil, fmt.Errorf("templatePatch: %w", err)
	}
	// Argo CD keeps the template's project, and the set's namespace.
	delete(asTree(changes["spec"]), "project")
	return json.Marshal(mergePatch(mergePatch(asTree(filled), changes), tree{"metadata": tree{"namespace": nil}}))
}
