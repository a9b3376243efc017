// Package schematest derives the published JSON Schemas from the Go types, for
// the tests that keep them fresh.
package schematest

import (
	"encoding"
	"encoding/json"
	"flag"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/google/jsonschema-go/jsonschema"
	validator "github.com/santhosh-tekuri/jsonschema/v6"
	"go.yaml.in/yaml/v3"
)

var update = flag.Bool("update", false, "rewrite the JSON Schema from the types")

// Draft is the version of JSON Schema that the schemas follow.
const Draft = "https://json-schema.org/draft/2020-12/schema"

// Deriver collects the schema of each struct, by its name.
type Deriver struct {
	// Tag is the struct tag that names the keys. Those without omitempty or omitzero are required.
	Tag string
	// Open lets an object have keys that its type lacks.
	Open bool
	// Choices are the values of the types that have only some.
	Choices map[reflect.Type][]any
	Defs    map[string]*jsonschema.Schema
}

// Of returns the schema of a type, and defines the structs in it.
func (d *Deriver) Of(t reflect.Type) *jsonschema.Schema {
	switch {
	case t.Kind() == reflect.Pointer:
		return d.Of(t.Elem())
	case t.Kind() == reflect.String, reflect.PointerTo(t).Implements(reflect.TypeFor[encoding.TextUnmarshaler]()):
		return &jsonschema.Schema{Type: "string", Enum: d.Choices[t]}
	case t.Kind() == reflect.Bool:
		return &jsonschema.Schema{Type: "boolean"}
	case t.Kind() == reflect.Int:
		return &jsonschema.Schema{Type: "integer"}
	case t.Kind() == reflect.Slice:
		return &jsonschema.Schema{Type: "array", Items: d.Of(t.Elem())}
	case t.Kind() == reflect.Map:
		return &jsonschema.Schema{Type: "object", AdditionalProperties: d.Of(t.Elem())}
	}
	if d.Defs[t.Name()] == nil {
		d.define(t)
	}
	return &jsonschema.Schema{Ref: "#/$defs/" + t.Name()}
}

func (d *Deriver) define(t reflect.Type) {
	s := &jsonschema.Schema{Type: "object", Properties: map[string]*jsonschema.Schema{}}
	if !d.Open {
		s.AdditionalProperties = &jsonschema.Schema{Not: &jsonschema.Schema{}}
	}
	if d.Defs == nil {
		d.Defs = map[string]*jsonschema.Schema{}
	}
	d.Defs[t.Name()] = s
	for _, field := range reflect.VisibleFields(t) {
		key, options, _ := strings.Cut(field.Tag.Get(d.Tag), ",")
		if key == "" || key == "-" {
			continue
		}
		s.Properties[key], s.PropertyOrder = d.Of(field.Type), append(s.PropertyOrder, key)
		if options != "omitempty" && options != "omitzero" {
			s.Required = append(s.Required, key)
		}
	}
}

// Describe sets the description of each "Type.key". The test fails for a key
// without one, and for one without a key.
func (d *Deriver) Describe(t *testing.T, descriptions map[string]string) {
	t.Helper()
	keys := 0
	for name, s := range d.Defs {
		for key, property := range s.Properties {
			keys++
			if property.Description = descriptions[name+"."+key]; property.Description == "" {
				t.Errorf("%s.%s has no description", name, key)
			}
		}
	}
	if len(descriptions) > keys {
		t.Error("a description is for a key that no type has")
	}
}

// Compare fails the test if the file is not that schema. With -update it writes it.
func Compare(t *testing.T, file string, s *jsonschema.Schema) {
	t.Helper()
	want, err := json.MarshalIndent(s, "", "  ")
	if want = append(want, '\n'); err == nil && *update {
		err = os.WriteFile(file, want, 0o644)
	}
	if err != nil {
		t.Fatal(err)
	}
	if got, err := os.ReadFile(file); err != nil || string(got) != string(want) {
		t.Errorf("%s is stale; run this package's tests with -run Schema -update", file)
	}
}

// Validator returns a function that checks YAML text against the schema in a file.
func Validator(t *testing.T, file string) func(text string) error {
	t.Helper()
	compiled, err := validator.NewCompiler().Compile(file)
	if err != nil {
		t.Fatal(err)
	}
	return func(text string) error {
		var value any
		if err := yaml.Unmarshal([]byte(text), &value); err != nil {
			t.Fatal(err)
		}
		return compiled.Validate(value)
	}
}
