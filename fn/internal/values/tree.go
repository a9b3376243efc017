package values

import (
	"maps"
	"slices"
	"strings"
)

// A table is a map of Helm values. A chart gives them no type.
type table = map[string]any

// A path leads to a value.
type path []string

// String writes the path as Helm's --set takes it.
func (p path) String() string {
	keys := make([]string, len(p))
	for i, key := range p {
		keys[i] = strings.ReplaceAll(key, ".", `\.`)
	}
	return strings.Join(keys, ".")
}

func (p path) with(keys ...string) path { return slices.Concat(p, keys) }

func (p path) startsWith(prefix path) bool {
	return len(p) >= len(prefix) && slices.Equal(p[:len(prefix)], prefix)
}

// get returns nil if nothing is there.
func (p path) get(t table) any {
	var value any = t
	for _, key := range p {
		parent, _ := value.(table)
		value = parent[key]
	}
	return value
}

// holding returns a table with only that value in it. p is not empty.
func (p path) holding(value any) table {
	if len(p) == 1 {
		return table{p[0]: value}
	}
	return table{p[0]: p[1:].holding(value)}
}

// merge is Helm's: maps are merged, and of any other values the last counts. The
// result shares no map or list with the arguments.
func merge(tables ...table) table {
	merged := table{}
	for _, t := range tables {
		for key, value := range t {
			if inner, ok := value.(table); ok {
				old, _ := merged[key].(table)
				merged[key] = merge(old, inner)
			} else {
				merged[key] = clone(value)
			}
		}
	}
	return merged
}

func clone(value any) any { return mapText(value, func(text string) string { return text }) }

// mapText returns a copy of a value, with each string in it changed.
func mapText(value any, change func(string) string) any {
	switch value := value.(type) {
	case string:
		return change(value)
	case []any:
		list := make([]any, len(value))
		for i, item := range value {
			list[i] = mapText(item, change)
		}
		return list
	case table:
		t := table{}
		for key, item := range value {
			t[key] = mapText(item, change)
		}
		return t
	}
	return value
}

// eachLeaf visits, in order, the values that are no map with entries.
func eachLeaf(t table, at path, visit func(path, any)) {
	for _, key := range slices.Sorted(maps.Keys(t)) {
		if inner, _ := t[key].(table); len(inner) > 0 {
			eachLeaf(inner, at.with(key), visit)
		} else {
			visit(at.with(key), t[key])
		}
	}
}
