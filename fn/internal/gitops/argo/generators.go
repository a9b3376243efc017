package argo

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/rolefit/rolefit/fn/internal/gitops/repo"
)

// maxApps is the most that an ApplicationSet may yield.
const maxApps = 10_000

// generator is an entry of generators. One of its kinds is set.
type generator struct {
	List *struct {
		Elements     []tree
		ElementsYaml string
	}
	Git      *gitGenerator
	Clusters *clusterGenerator
	Matrix   *struct{ Generators []tree }
	Merge    *struct {
		Generators []tree
		MergeKeys  []string
	}
	Selector selector
}

// parameters returns a set for each Application that a generator yields.
func (e *expansion) parameters(ctx context.Context, written tree) ([]tree, error) {
	var g generator
	err := cmp.Or(e.check(), decode(written, &g))
	var all []tree
	switch {
	case err != nil:
	case g.List != nil:
		all, err = e.list(g.List.Elements, g.List.ElementsYaml)
	case g.Git != nil:
		all, err = e.git(ctx, *g.Git)
	case g.Clusters != nil:
		all, err = e.fromClusters(*g.Clusters)
	case g.Matrix != nil:
		all, err = e.matrix(ctx, g.Matrix.Generators)
	case g.Merge != nil:
		all, err = e.merge(ctx, g.Merge.Generators, g.Merge.MergeKeys)
	default:
		err = unsupported(written)
	}
	if err != nil {
		return nil, err
	}
	matches, err := g.Selector.compile()
	return slices.DeleteFunc(all, func(p tree) bool { return err != nil || !matches(flatten(p)) }), err
}

func unsupported(generator tree) error {
	for _, kind := range [][2]string{
		{"scmProvider", "a Git host's API"}, {"pullRequest", "a Git host's API"}, {"plugin", "its plugin's service"}, {"clusterDecisionResource", "a cluster"},
	} {
		if _, ok := generator[kind[0]]; ok {
			return fmt.Errorf("%s asks %s, so a checkout does not show its Applications; check the output of argocd appset generate", kind[0], kind[1])
		}
	}
	return fmt.Errorf("%v is not a generator that rolefit knows; check its spelling", slices.Sorted(maps.Keys(generator)))
}

func (e *expansion) list(elements []tree, more string) ([]tree, error) {
	for i, element := range elements {
		if e.isGo() {
			continue
		}
		for _, fields := range []tree{mergePatch(element, tree{"values": nil}), asTree(element["values"])} {
			for _, key := range slices.Sorted(maps.Keys(fields)) {
				if _, ok := fields[key].(string); !ok {
					return nil, fmt.Errorf("%s of element %d is not a string, which Argo CD refuses; quote it, or set goTemplate", key, i+1)
				}
			}
		}
		elements[i] = treeOf(flatten(element))
	}
	fromText, err := fromYAML[[]tree](more)
	if err != nil {
		return nil, fmt.Errorf("elementsYaml: %w", err)
	}
	return append(elements, fromText...), nil
}

// matrix lets the second generator use the parameters of the first. With Go templates, those also win where both have one.
func (e *expansion) matrix(ctx context.Context, generators []tree) ([]tree, error) {
	if len(generators) != 2 {
		return nil, fmt.Errorf("a matrix takes two generators, and this has %d; nest another matrix", len(generators))
	}
	firsts, err := e.parameters(ctx, generators[0])
	if err != nil {
		return nil, err
	}
	var all []tree
	for _, first := range firsts {
		generator, err := e.fillGenerator(generators[1], first)
		if err != nil {
			return nil, err
		}
		seconds, err := e.parameters(ctx, generator)
		if err != nil {
			return nil, err
		}
		if len(all)+len(seconds) > maxApps {
			return nil, fmt.Errorf("a matrix generates more than %d Applications; split it", maxApps)
		}
		for _, second := range seconds {
			both := mergeParameters(second, first)
			if err := e.keep(both); err != nil {
				return nil, err
			}
			for _, key := range slices.Sorted(maps.Keys(second)) {
				if !e.isGo() && fmt.Sprint(both[key]) != fmt.Sprint(second[key]) {
					return nil, fmt.Errorf("both generators of a matrix set %s, which Argo CD refuses; rename one, or set pathParamPrefix", key)
				}
			}
			all = append(all, both)
		}
	}
	return all, nil
}

// fillGenerator keeps those of a generator's values that need its own parameters for later.
func (e *expansion) fillGenerator(generator, parameters tree) (tree, error) {
	later := tree{"selector": generator["selector"]}
	for _, kind := range []string{"git", "clusters"} {
		values := maps.Clone(asTree(asTree(generator[kind])["values"]))
		if values == nil {
			continue
		}
		for key, value := range values {
			if filled, err := e.strict().fill(value, parameters); err == nil {
				values[key] = filled
			}
		}
		later[kind] = tree{"values": values}
		generator = mergePatch(generator, tree{kind: tree{"values": nil}})
	}
	filled, err := e.fill(mergePatch(generator, tree{"selector": nil}), parameters)
	return mergePatch(asTree(filled), later), err
}

// merge lets later generators override those sets of the first that have the same keys.
func (e *expansion) merge(ctx context.Context, generators []tree, keys []string) ([]tree, error) {
	if len(generators) < 2 || len(keys) == 0 {
		return nil, errors.New("a merge takes mergeKeys and at least two generators; add what it lacks")
	}
	var merged []tree
	index := map[string]int{}
	for n, generator := range generators {
		all, err := e.parameters(ctx, generator)
		if none, ok := errors.AsType[noClusterError](err); ok && n > 0 {
			e.gaps.Add(repo.Gap{Problem: "a merge's overrides were left out: " + none.problem(), Remedy: addClusters})
		} else if err != nil {
			return nil, err
		}
		seen := map[string]bool{}
		for _, p := range all {
			var values []any
			for _, key := range keys {
				values = append(values, p[key])
			}
			id := keyOf(values...)
			if seen[id] {
				return nil, fmt.Errorf("two sets of parameters have the mergeKeys %v, which Argo CD refuses; add a key that tells them apart", values)
			}
			seen[id] = true
			if n == 0 {
				index[id], merged = len(merged), append(merged, p)
			} else if i, ok := index[id]; ok {
				merged[i] = mergeParameters(merged[i], p)
			}
		}
	}
	return merged, nil
}

// addValues adds a generator's own values, which may use its other parameters.
func (e *expansion) addValues(parameters tree, values map[string]string) (err error) {
	filled := map[string]string{}
	for _, key := range slices.Sorted(maps.Keys(values)) {
		if filled[key], err = e.text(values[key], parameters); err != nil {
			return err
		}
	}
	if !e.isGo() {
		maps.Copy(parameters, treeOf(flatten(tree{"values": filled})))
	} else if len(filled) > 0 {
		parameters["values"] = filled
	}
	return nil
}
