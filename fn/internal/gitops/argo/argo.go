// Package argo finds the Applications and ApplicationSets of a checkout, and renders them as Argo CD would.
package argo

import (
	"context"
	"path"
	"sync"

	"github.com/rolefit/rolefit/fn/internal/gitops/repo"
	"github.com/rolefit/rolefit/fn/internal/manifest"
	"github.com/rolefit/rolefit/fn/internal/model"
)

const (
	application    = "Application"
	applicationSet = "ApplicationSet"
	appProject     = "AppProject"
)

// Finder finds the apps that no other app deploys. Secrets tell the clusters generator its
// clusters, and AppProjects tell where Argo CD runs.
var Finder = repo.Finder{Kinds: []string{application, applicationSet, appProject, "Secret"}, Find: find, Within: within}

// finder is what the apps of one checkout share.
type finder struct {
	*repo.Checkout
	// written are the Applications and ApplicationSets of each file.
	written  map[string][]*manifest.Object
	clusters []cluster
	// ownNamespaces are those in which Argo CD itself is taken to run.
	ownNamespaces map[string]bool
	// early holds what was rendered while the roots were found.
	early cache[outcome]
	// isCheckedOut is by revision, and runsKustomize by a plugin's name.
	isCheckedOut, runsKustomize cache[bool]
}

func newFinder(c *repo.Checkout, objects []*manifest.Object) *finder {
	f := &finder{Checkout: c, written: map[string][]*manifest.Object{}, clusters: clustersIn(objects), ownNamespaces: map[string]bool{"": true, "argocd": true}}
	for _, o := range objects {
		if isArgo(o) {
			f.written[o.Stream.Name] = append(f.written[o.Stream.Name], o)
		} else if o.Group() == "argoproj.io" && o.Kind == appProject {
			f.ownNamespaces[model.NameOf(o).Namespace] = true // Argo CD reads projects from no other
		}
	}
	return f
}

func find(ctx context.Context, c *repo.Checkout, objects []*manifest.Object) []repo.Install {
	return installsOf(newFinder(c, objects).roots(ctx))
}

// within finds the apps that a chart, a kustomization or one of Flux's objects renders.
func within(ctx context.Context, c *repo.Checkout, objects []*manifest.Object, parent repo.Install, manifests []byte) []repo.Install {
	rendered := argoObjectsIn(manifests)
	if rendered == nil {
		return nil
	}
	out := output{settings: []model.Position{parent.At}}
	if path.Base(parent.At.File) == "Chart.yaml" {
		out.settings = []model.Position{{File: path.Join(path.Dir(parent.At.File), "values.yaml")}}
	}
	return installsOf(newFinder(c, objects).appsAmong(ctx, rendered, out, origin{at: parent.At, namespace: parent.Namespace}))
}

func isArgo(o *manifest.Object) bool {
	return o.Group() == "argoproj.io" && (o.Kind == application || o.Kind == applicationSet)
}

// cache computes a value once for each key. It is safe for concurrent use.
type cache[V any] struct{ values sync.Map }

func (c *cache[V]) get(key string, compute func() V) V {
	once, _ := c.values.LoadOrStore(key, sync.OnceValue(compute))
	return once.(func() V)()
}

// take is get for the last user of a key.
func (c *cache[V]) take(key string, compute func() V) V {
	defer c.values.Delete(key)
	return c.get(key, compute)
}
