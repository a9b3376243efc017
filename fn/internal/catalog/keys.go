package catalog

import (
	"strings"

	yaml "go.yaml.in/yaml/v3"

	"github.com/rolefit/rolefit/fn/internal/workload"
)

// maxSteps bounds a walk, since aliases can make a small file endless.
const maxSteps = 1 << 20

// keyWalk gathers the values at a key path in a program's configuration.
type keyWalk struct {
	found  *value
	budget int
}

func (w *keyWalk) collect(n *yaml.Node, path []string) {
	if w.budget--; w.budget < 0 {
		w.found.presence = workload.Unknown
		return
	}
	if n.Kind == yaml.AliasNode {
		n = n.Alias
	}
	if len(path) == 0 {
		w.take(n)
		return
	}
	step, rest := strings.ToLower(path[0]), path[1:]
	if step == "**" {
		w.collect(n, rest)
		rest = path
	}
	switch n.Kind {
	case yaml.SequenceNode:
		for _, item := range n.Content {
			if step == "*" || step == "**" {
				w.collect(item, rest)
			}
		}
	case yaml.MappingNode:
		for i := 0; i+1 < len(n.Content); i += 2 {
			if key := n.Content[i].Value; key == "<<" {
				w.collect(n.Content[i+1], path)
			} else if workload.Glob(step, strings.ToLower(key)) {
				w.collect(n.Content[i+1], rest)
			}
		}
	default:
	}
}

func (w *keyWalk) take(n *yaml.Node) {
	v := w.found
	v.presence = max(v.presence, workload.Known)
	leaves, stride := n.Content, 1
	switch n.Kind {
	case yaml.MappingNode:
		stride = 2
	case yaml.ScalarNode:
		leaves = []*yaml.Node{n}
	default:
	}
	v.exists = true
	for i := 0; i < len(leaves); i += stride {
		if leaf := leaves[i]; leaf.Kind == yaml.ScalarNode && leaf.Tag != "!!null" {
			v.values = append(v.values, leaf.Value)
		}
	}
}
