package flux

import (
	"fmt"
	"slices"
)

// maxInstalls stops Kustomizations that multiply each other.
const maxInstalls = 20000

// A cluster is a set of root Kustomizations, and all that they apply.
type cluster struct {
	repository *repository
	folder     string
	startFiles []string

	roots, nodes []*node
	// pending are the Kustomizations that have not been rendered, and adopted the objects of all nodes.
	pending []*node
	adopted index
	// objects are those that an install can refer to.
	objects    index
	generators []*object
	madeBy     map[*object]*node
	// bindings are by the name of each ServiceAccount that they bind.
	bindings     map[string][]*object
	clusterRoles []*object
	// apis are those that the cluster must serve, since it has objects of them.
	apis    map[string]bool
	reached map[string]bool
}

func newCluster(r *repository, folder string) *cluster {
	return &cluster{
		repository: r, folder: folder, adopted: index{}, objects: index{}, madeBy: map[*object]*node{},
		bindings: map[string][]*object{}, apis: map[string]bool{}, reached: map[string]bool{},
	}
}

// apply adds what a Kustomization rendered to the cluster.
func (cl *cluster) apply(n *node) {
	for _, api := range n.apis {
		cl.apis[api] = true
	}
	for _, o := range n.objects {
		cl.madeBy[o] = n
		cl.objects.add(o)
		switch o.id.Kind {
		case kindGenerator:
			cl.generators = append(cl.generators, o)
		case "ClusterRole":
			cl.clusterRoles = append(cl.clusterRoles, o)
		}
		for _, account := range accountsOf(o) {
			cl.bindings[account.Name] = append(cl.bindings[account.Name], o)
		}
	}
	installs, parent := n.nested, n
	if n.isFolder {
		if bootstraps := cl.bootstrapsIn(installs); bootstraps != nil {
			isIt := func(other *node) bool { return other == n }
			cl.roots, cl.nodes = slices.DeleteFunc(cl.roots, isIt), slices.DeleteFunc(cl.nodes, isIt)
			installs, parent = bootstraps, nil
		}
	}
	if parent != nil {
		cl.reach(n.contents)
	}
	for _, o := range installs {
		cl.madeBy[o] = n
		cl.adopt(parent, o)
	}
	if !n.isBuilt {
		cl.listUnrendered(n, n, n.contents.files)
	}
}

func (cl *cluster) reach(c contents) {
	for _, file := range c.files {
		cl.reached[file] = true
	}
	for _, l := range c.layers {
		cl.reached[l.file] = true
	}
}

// adopt makes a node of an install, unless the cluster has it: a Kustomization may apply itself.
func (cl *cluster) adopt(parent *node, o *object) {
	n := &node{object: o, cluster: cl, parent: parent, err: o.fault}
	if o.id.Kind == kindKustomization {
		n.kustomization = &kustomization{}
		spec, err := specOf[kustomizationSpec](o)
		if n.spec = spec; err != nil {
			n.err = err
		}
		if slices.ContainsFunc(cl.adopted.named(o.id), func(other *object) bool {
			known, _ := specOf[kustomizationSpec](other)
			return inSource(known.Path) == inSource(spec.Path) && known.SourceRef.Name == spec.SourceRef.Name
		}) {
			return
		}
		if n.repeats() > 1 || len(cl.nodes) > maxInstalls {
			n.err = fmt.Errorf("%s creates new Kustomizations in an endless loop; remove the one that applies its own folder under another name", spec.Path)
		}
	}
	cl.add(n)
}

// repeats counts the Kustomizations above a node that have its path.
func (n *node) repeats() (count int) {
	for above := n.parent; above != nil; above = above.parent {
		if !above.isFolder && inSource(above.spec.Path) == inSource(n.spec.Path) && above.spec.SourceRef == n.spec.SourceRef {
			count++
		}
	}
	return count
}

func (cl *cluster) add(n *node) {
	cl.list(n)
	if n.kustomization != nil {
		cl.pending = append(cl.pending, n)
	}
}

func (cl *cluster) list(n *node) {
	cl.nodes = append(cl.nodes, n)
	cl.adopted.add(n.object)
	if n.parent == nil {
		cl.roots = append(cl.roots, n)
	} else {
		n.parent.children = append(n.parent.children, n)
	}
}

// listUnrendered lists the installs under a Kustomization that could not be built. Their files
// alone do not show what it would have made of them.
func (cl *cluster) listUnrendered(failed, parent *node, files []string) {
	for _, file := range files {
		cl.reached[file] = true
		for _, o := range cl.repository.inFile[file] {
			if !isInstall(o.from) || slices.ContainsFunc(cl.adopted.named(o.id), func(other *object) bool { return other.at == o.at }) {
				continue
			}
			n := &node{object: o, cluster: cl, parent: parent, err: fmt.Errorf("it is part of %s, which was not rendered; fix that first", failed.id)}
			cl.list(n)
			if o.id.Kind != kindKustomization {
				continue
			}
			n.kustomization = &kustomization{}
			if n.spec, _ = specOf[kustomizationSpec](o); n.locate() == nil {
				cl.listUnrendered(failed, n, n.contents.files)
			}
		}
	}
}
