package values

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	"helm.sh/helm/v3/pkg/chart"
	"helm.sh/helm/v3/pkg/strvals"
	"sigs.k8s.io/yaml"
)

// A part is the chart or a subchart, and where its values are.
type part struct {
	*chart.Chart
	prefix path
}

// partsOf lists subcharts before their parents, whose values and definitions win.
// A subchart is listed once for each alias.
func partsOf(c *chart.Chart, prefix path) []part {
	var parts []part
	subcharts := slices.SortedFunc(slices.Values(c.Dependencies()), func(a, b *chart.Chart) int { return cmp.Compare(a.Name(), b.Name()) })
	for _, sub := range subcharts {
		var names []string
		for _, d := range c.Metadata.Dependencies {
			if d.Name == sub.Name() {
				names = append(names, cmp.Or(d.Alias, d.Name))
			}
		}
		if names == nil {
			names = []string{sub.Name()}
		}
		for _, name := range names {
			parts = append(parts, partsOf(sub, prefix.with(name))...)
		}
	}
	return append(parts, part{c, prefix})
}

// locate turns a path below the part's .Values into one of the user's values.
func (p part) locate(own path) path {
	if len(own) > 0 && own[0] == "global" {
		return own
	}
	return p.prefix.with(own...)
}

func defaultsOf(parts []part) table {
	var layers []table
	for _, p := range parts {
		for key, value := range p.Values {
			layers = append(layers, p.locate(path{key}).holding(value))
		}
	}
	return merge(layers...)
}

// schemaLists returns the lists that the part's values.schema.json describes.
func (p part) schemaLists() []path {
	var root table
	_ = json.Unmarshal(p.Schema, &root) // Helm has refused a schema that is not JSON
	var lists []path
	var walk func(schema table, at path)
	walk = func(schema table, at path) {
		types, _ := schema["type"].([]any)
		if len(at) > 0 && (schema["type"] == "array" || slices.Contains(types, "array")) {
			lists = append(lists, p.locate(at))
		}
		properties, _ := schema["properties"].(table)
		for key, property := range properties {
			inner, _ := property.(table)
			walk(inner, at.with(key))
		}
	}
	walk(root, nil)
	return lists
}

// File is a values file.
type File struct {
	Name   string
	Text   []byte
	values table
}

// ParseFile takes text in UTF-8.
func ParseFile(name string, text []byte) (File, error) {
	f := File{Name: name, Text: text}
	if err := yaml.Unmarshal(text, &f.values); err != nil {
		return f, fmt.Errorf("%s is not a values file: %w; correct it", name, err)
	}
	return f, nil
}

// withFlags returns the values with --set and --set-string applied, as Helm does after all files.
func (r Request) withFlags(t table) (table, error) {
	t = merge(t)
	for _, s := range r.Set {
		if err := strvals.ParseInto(s, t); err != nil {
			return nil, fmt.Errorf("--set: %w", err)
		}
	}
	for _, s := range r.SetString {
		if err := strvals.ParseIntoString(s, t); err != nil {
			return nil, fmt.Errorf("--set-string: %w", err)
		}
	}
	return t, nil
}
