package argo

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"sigs.k8s.io/yaml"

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

// expansion is the work on one generator of a set.
type expansion struct {
	*finder
	templater
	gaps repo.Gaps
}

// appsOfSet returns the generated apps. A generator that fails stands as one more, and does not stop the others.
func (f *finder) appsOfSet(ctx context.Context, text []byte, at model.Position, lineage []string) []*app {
	var s set
	err := json.Unmarshal(text, &s)
	object := model.Object{Kind: applicationSet, Namespace: s.Metadata.Namespace, Name: s.Metadata.Name}
	identity := keyOf(applicationSet, object.Name, s.Spec.Generators)
	switch {
	case err != nil:
		return []*app{f.failed(object, at, fieldError(err))}
	case slices.Contains(lineage, identity) || s.Spec.Generators == nil || s.Spec.Template == nil: // it deploys itself, or is a patch
		return nil
	}
	lineage = append(slices.Clone(lineage), identity)
	ctx, cancel := context.WithTimeoutCause(ctx, setTimeout, fmt.Errorf("its templates took more than %v; simplify them", setTimeout))
	defer cancel()
	// A Go template cannot be interrupted, so one that loops is left behind.
	done := make(chan []*app, 1)
	go func() {
		var apps []*app
		var failures []error
		for i, generator := range s.Spec.Generators {
			more, err := f.generate(ctx, s, generator, at, lineage)
			if apps = append(apps, more...); err != nil {
				failures = append(failures, fmt.Errorf("generator %d: %w", i+1, err))
			}
		}
		if apps == nil && failures == nil {
			failures = append(failures, errors.New("its generators yield no Application from this checkout; check their paths and selectors"))
		}
		if failures != nil {
			apps = append(apps, f.failed(object, at, errors.Join(failures...)))
		}
		done <- apps
	}()
	select {
	case apps := <-done:
		return apps
	case <-ctx.Done():
		return []*app{f.failed(object, at, context.Cause(ctx))}
	}
}

func (f *finder) generate(ctx context.Context, s set, generator tree, at model.Position, lineage []string) ([]*app, error) {
	t, err := newTemplater(s.Spec.GoTemplate, s.Spec.GoTemplateOptions)
	if err != nil {
		return nil, err
	}
	e := &expansion{finder: f, templater: t}
	all, err := e.parameters(ctx, generator)
	if err != nil {
		return nil, err
	}
	template := s.Spec.Template
	for _, settings := range generator {
		settings, _ := settings.(tree)
		if own, ok := settings["template"].(tree); ok {
			template = mergePatch(template, withoutEmpty(own))
		}
	}
	var apps []*app
	var first error
	for _, parameters := range all {
		text, err := e.application(ctx, template, s.Spec.TemplatePatch, parameters)
		if err != nil {
			first = cmp.Or(first, err)
			continue
		}
		a := f.newApp(text, at, lineage)
		a.object.Namespace, a.generated, a.gaps = s.Metadata.Namespace, true, e.gaps
		apps = append(apps, a)
	}
	return apps, first
}

// withoutEmpty drops the fields that a generator's template must have and leaves to the set's.
func withoutEmpty(t tree) tree {
	kept := tree{}
	for key, value := range t {
		if inner, ok := value.(tree); ok {
			kept[key] = withoutEmpty(inner)
		} else if list, isList := value.([]any); value != nil && value != "" && (!isList || len(list) > 0) {
			kept[key] = value
		}
	}
	return kept
}

// application returns the JSON of the Application for one set of parameters.
func (e *expansion) application(ctx context.Context, template tree, patch string, parameters tree) ([]byte, error) {
	filled, err := e.fill(ctx, template, parameters)
	if err != nil {
		return nil, err
	}
	var changes tree
	if patch, err = e.text(ctx, patch, parameters); err == nil {
		err = yaml.Unmarshal([]byte(patch), &changes)
	}
	if err != nil {
		return nil, fmt.Errorf("templatePatch: %w", err)
	}
	if spec, ok := changes["spec"].(tree); ok {
		delete(spec, "project") // Argo CD keeps the template's
	}
	return json.Marshal(mergePatch(filled.(tree), changes))
}
