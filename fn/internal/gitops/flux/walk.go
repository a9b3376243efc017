package flux

import (
	"context"
	"slices"
	"sync"
)

// walk renders the pending Kustomizations, and those that they apply. One waits for its source
// and its variables as long as another may still provide them.
func (cl *cluster) walk(ctx context.Context) {
	stages := []func(*node) bool{
		func(n *node) bool { return n.hasSource() && n.hasVariables() },
		func(n *node) bool { return n.hasVariables() },
		func(n *node) bool { return n.providesForOthers() },
		func(*node) bool { return true },
	}
	for len(cl.pending) > 0 {
		var ready, waiting []*node
		for _, isReady := range stages {
			ready, waiting = nil, nil
			for _, n := range cl.pending {
				if isReady(n) {
					ready = append(ready, n)
				} else {
					waiting = append(waiting, n)
				}
			}
			if ready != nil {
				break
			}
		}
		cl.pending = waiting
		var builds sync.WaitGroup
		for _, n := range ready {
			cl.repository.builds <- struct{}{}
			builds.Go(func() {
				defer func() { <-cl.repository.builds }()
				n.err = n.renderKustomization(ctx)
			})
		}
		builds.Wait()
		for _, n := range ready {
			cl.apply(n)
		}
	}
}

func (n *node) hasSource() bool {
	return n.isFolder || n.cluster.objects.named(n.spec.SourceRef.from(n.object)) != nil
}

func (n *node) hasVariables() bool {
	return !slices.ContainsFunc(n.spec.PostBuild.SubstituteFrom, func(ref dataReference) bool {
		return n.cluster.objects.named(ref.from(n.object)) == nil
	})
}

// providesForOthers reports whether a Kustomization's files hold more Kustomizations, or variables that one waits for.
func (n *node) providesForOthers() bool {
	if n.locate() != nil {
		return false
	}
	isAwaited := func(name string) bool {
		return slices.ContainsFunc(n.cluster.pending, func(other *node) bool {
			return slices.ContainsFunc(other.spec.PostBuild.SubstituteFrom, func(ref dataReference) bool { return ref.Name == name })
		})
	}
	for _, l := range n.contents.layers {
		for name := range l.generated {
			if isAwaited(name) {
				return true
			}
		}
		for _, file := range l.files {
			for _, o := range n.cluster.repository.inFile[file] {
				if o.id.Kind == kindKustomization || (o.id.Kind == "ConfigMap" || o.id.Kind == "Secret") && isAwaited(o.id.Name) {
					return true
				}
			}
		}
	}
	return false
}
