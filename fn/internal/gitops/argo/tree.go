package argo

import (
	"cmp"
	"encoding/json"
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

// mergeParameters lets strong win, at any depth. Unlike in a patch, null is a value.
func mergeParameters(weak, strong tree) tree {
	merged := tree{}
	maps.Copy(merged, weak)
	for key, value := range strong {
		if old, more := asTree(merged[key]), asTree(value); old != nil && more != nil {
			value = mergeParameters(old, more)
		}
		merged[key] = value
	}
	return merged
}

// asTree returns nil for anything but a map.
func asTree(value any) tree {
	if texts, ok := value.(map[string]string); ok {
		return treeOf(texts)
	}
	t, _ := value.(tree)
	return t
}

// withoutEmpty drops the fields that are unset to Argo CD's own types.
func withoutEmpty(t tree) tree {
	kept := tree{}
	for key, value := range t {
		switch inner := value.(type) {
		case tree:
			if key == "valuesObject" { // the user's own values, in which false and "" count
				kept[key] = inner
			} else if inner = withoutEmpty(inner); len(inner) > 0 {
				kept[key] = inner
			}
		case []any:
			if len(inner) > 0 {
				kept[key] = inner
			}
		default:
			if value != nil && value != "" && value != false {
				kept[key] = value
			}
		}
	}
	return kept
}

// decode reads a tree into a struct.
func decode[T any](t tree, into *T) error {
	text, err := json.Marshal(t)
	return cmp.Or(err, fieldError(json.Unmarshal(text, into)))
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
