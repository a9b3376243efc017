// Package flux finds the Kustomizations and HelmReleases of a checkout, and renders them as
// Flux's controllers would. An object may refer to a source, a ConfigMap or a Secret that any
// Kustomization of its cluster applies. So Find builds all Kustomizations, and leaves only the
// charts to Render.
package flux

import (
	"context"
	"fmt"
	"slices"

	"github.com/rolefit/rolefit/fn/internal/gitops/repo"
	"github.com/rolefit/rolefit/fn/internal/manifest"
	"github.com/rolefit/rolefit/fn/internal/model"
)

// Finder finds Flux's installs.
var Finder = repo.Finder{
	Kinds: []string{
		kindKustomization, kindRelease, kindGit, "OCIRepository", "Bucket", "HelmRepository", "HelmChart",
		kindGenerator, "ConfigMap", "Secret", "Role", "ClusterRole", "RoleBinding", "ClusterRoleBinding",
	},
	Find: find,
}

func find(ctx context.Context, c *repo.Checkout, objects []*manifest.Object) []repo.Install {
	if !slices.ContainsFunc(objects, isInstall) {
		return nil
	}
	return readRepository(c, objects).findInstalls(ctx)
}

func (r *repository) findInstalls(ctx context.Context) []repo.Install {
	r.findClusters(ctx)
	r.nameInstalls()
	var installs []repo.Install
	for _, cl := range r.clusters {
		for _, root := range cl.roots {
			installs = append(installs, root.installs()...)
		}
	}
	return installs
}

// A node is a Kustomization or a HelmRelease in one cluster, or a folder that no Kustomization applies.
type node struct {
	*object
	cluster  *cluster
	parent   *node
	children []*node
	title    string
	// err is why the node is not rendered.
	err error
	// kustomization is nil for a HelmRelease.
	*kustomization
}

// installs returns the node's install. One that is not rendered cannot hand over its
// children, so they follow it.
func (n *node) installs() []repo.Install {
	var children []repo.Install
	for _, child := range n.children {
		children = append(children, child.installs()...)
	}
	install := repo.Install{Name: n.title, Object: n.id, At: n.at, Key: "flux " + n.title}
	if n.kustomization != nil {
		install.Uses = n.contents.folders
	} else {
		install.Namespace, install.Uses = n.releaseLayout()
	}
	install.Inputs, install.Settings = n.inputs(), n.settings
	install.Render = func(ctx context.Context) (repo.Rendered, error) {
		switch {
		case n.err != nil:
			return repo.Rendered{}, n.err
		case n.kustomization == nil:
			return n.renderRelease(ctx)
		}
		r := withRBAC(n.manifests, n.rbacBeside(n.manifests, "", n.spec.KubeConfig != nil))
		r.Children, r.Unread, r.Locate, r.Fix = children, n.unread, n.locator(), n.fixKustomization
		return r, nil
	}
	if n.err != nil {
		return append([]repo.Install{install}, children...)
	}
	return []repo.Install{install}
}

// nameInstalls adds the cluster's folder to every name of a cluster that shares one with another,
// so that a name does not change when one more app is deployed to both.
func (r *repository) nameInstalls() {
	first, shared := map[model.Object]*cluster{}, map[*cluster]bool{}
	for _, cl := range r.clusters {
		for _, n := range cl.nodes {
			if other, seen := first[n.id]; !seen {
				first[n.id] = cl
			} else if other != cl {
				shared[other], shared[cl] = true, true
			}
		}
	}
	taken := map[string]int{}
	for _, cl := range r.clusters {
		for _, n := range cl.nodes {
			n.title = n.id.String()
			if shared[cl] {
				n.title += " (" + cl.folder + ")"
			}
			if taken[n.title] > 0 && n.parent != nil {
				n.title += " from " + n.parent.id.Name
			}
			if taken[n.title]++; taken[n.title] > 1 {
				n.title += fmt.Sprintf(" #%d", taken[n.title])
			}
		}
	}
}
