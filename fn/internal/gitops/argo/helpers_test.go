package argo

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/rolefit/rolefit/fn/internal/gitops/repo"
	"github.com/rolefit/rolefit/fn/internal/gitops/repo/repotest"
	"github.com/rolefit/rolefit/fn/internal/manifest"
)

const ownURL = repotest.URL

// files maps a path to its text, in which $OWN is the repository's URL.
type files map[string]string

// checkout also returns the objects of the files whose text starts with apiVersion.
func (all files) checkout(t *testing.T) (*repo.Checkout, []*manifest.Object) {
	t.Helper()
	texts := map[string]string{}
	var objects []*manifest.Object
	for _, name := range slices.Sorted(maps.Keys(all)) {
		text := strings.ReplaceAll(all[name], "$OWN", ownURL)
		texts[name] = text
		if strings.HasPrefix(text, "apiVersion") {
			stream, err := manifest.Parse(name, []byte(text))
			if err != nil {
				t.Fatal(err)
			}
			objects = append(objects, stream.Objects...)
		}
	}
	return repotest.Checkout(t, texts), objects
}

func (all files) roots(t *testing.T) []*app {
	t.Helper()
	return newFinder(all.checkout(t)).roots(t.Context())
}

func object(kind, metadata, spec string) string {
	return fmt.Sprintf("apiVersion: argoproj.io/v1alpha1\nkind: %s\nmetadata: {%s}\nspec: {%s}\n", kind, metadata, spec)
}

// appOf is an Application of this repository. source holds the other fields of its source.
func appOf(name, source string) string {
	return object(application, "name: "+name, "project: p, destination: {namespace: argocd}, source: {repoURL: '$OWN', "+source+"}")
}

func configMap(name, value string) string {
	return "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: " + name + "}\ndata: {from: " + value + "}\n"
}

// walk renders installs and their children, and lists each as "NAME at FILE:LINE".
func walk(ctx context.Context, installs []repo.Install) (all []string) {
	for _, install := range installs {
		rendered, err := install.Render(ctx)
		line := fmt.Sprintf("%s at %s:%d", install.Object.Name, install.At.File, install.At.Line)
		if err != nil {
			line += " failed"
		}
		all = append(append(all, line), walk(ctx, rendered.Children)...)
	}
	return all
}

// check compares a result with want. A want of "error: TEXT" is part of an error.
func check(t *testing.T, got string, err error, want string) {
	t.Helper()
	if text, fails := strings.CutPrefix(want, "error: "); fails {
		if err == nil || !strings.Contains(err.Error(), text) {
			t.Errorf("got %.200q and the error %v, want an error with %q", got, err, text)
		}
	} else if err != nil || got != want {
		t.Errorf("got %.200q and the error %v, want %q", got, err, want)
	}
}
