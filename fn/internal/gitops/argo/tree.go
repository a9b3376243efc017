package argo

import (
	"fmt"
	"maps"
	"strconv"
)

// tree is a JSON object of any shape: a template, or a generator's parameters.
type tree = map[string]any

// mergePatch applies a JSON merge patch (RFC 7386) to a copy of base.
func mergePatch(base, patch tree) tree {
	merged := tree{}
	maps.Copy(merged, base)
	for key, value := range patch {
		switch value := value.(type) {
		case nil:
			delete(merged, key)
		case tree:
			inner, _ := merged[key].(tree)
			merged[key] = mergePatch(inner, value)
		default:
			merged[key] = value
		}
	}
	return merged
}

// flatten returns the leaves of a tree as text, under keys such as cluster.zones.0.
func flatten(t tree) map[string]string {
	flat := map[string]string{}
	var add func(key string, value any)
	add = func(key string, value any) {
		switch value := value.(type) {
		case tree:
			for name, inner := range value {
				add(key+"."+name, inner)
			}
		case map[string]string:
			add(key, treeOf(value))
		case []any:
			for i, inner := range value {
				add(key+"."+strconv.Itoa(i), inner)
			}
		default:
			flat[key] = fmt.Sprint(value)
		}
	}
	for key, value := range t {
		add(key, value)
	}
	return flat
}

func treeOf(texts map[string]string) tree {
	t := tree{}
	for key, text := range texts {
		t[key] = text
	}
	return t
}
