package catalog

import (
	"encoding"
	"encoding/json"
	"flag"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	derived "github.com/google/jsonschema-go/jsonschema"
	"github.com/santhosh-tekuri/jsonschema/v6"
	"go.yaml.in/yaml/v3"

	"github.com/rolefit/rolefit/fn/internal/schema"
)

var update = flag.Bool("update", false, "rewrite the JSON Schema from the types")

const (
	root       = "../../../"
	schemaFile = root + "docs/schemas/knowledge.schema.json"
)

var choices = map[reflect.Type][]any{
	reflect.TypeFor[Scope]():       {ScopeCluster, ScopeOwn, ScopeWatched, ScopeNamespace},
	reflect.TypeFor[SettingType](): {StringSetting, BoolSetting, ListSetting},
	reflect.TypeFor[Verdict]():     {Grant, Named, Report, None},
}

// definitions holds the schema of each struct, by its name.
type definitions map[string]*derived.Schema

func (d definitions) of(t reflect.Type) *derived.Schema {
	switch {
	case t.Kind() == reflect.Pointer:
		return d.of(t.Elem())
	case t.Kind() == reflect.String, reflect.PointerTo(t).Implements(reflect.TypeFor[encoding.TextUnmarshaler]()):
		return &derived.Schema{Type: "string", Enum: choices[t]}
	case t.Kind() == reflect.Bool:
		return &derived.Schema{Type: "boolean"}
	case t.Kind() == reflect.Slice:
		return &derived.Schema{Type: "array", Items: d.of(t.Elem())}
	case t.Kind() == reflect.Map:
		return &derived.Schema{Type: "object", AdditionalProperties: d.of(t.Elem())}
	}
	if d[t.Name()] == nil {
		d.define(t)
	}
	return &derived.Schema{Ref: "#/$defs/" + t.Name()}
}

func (d definitions) define(t reflect.Type) {
	s := &derived.Schema{Type: "object", Properties: map[string]*derived.Schema{}, AdditionalProperties: &derived.Schema{Not: &derived.Schema{}}}
	d[t.Name()] = s
	for _, field := range reflect.VisibleFields(t) {
		key, _, _ := strings.Cut(field.Tag.Get("yaml"), ",")
		if key == "" {
			continue
		}
		s.Properties[key], s.PropertyOrder = d.of(field.Type), append(s.PropertyOrder, key)
		if !strings.Contains(string(field.Tag), "omitempty") {
			s.Required = append(s.Required, key)
		}
	}
}

func deriveSchema() ([]byte, error) {
	d := definitions{}
	isRule := &derived.Schema{Properties: map[string]*derived.Schema{"kind": {Enum: []any{"PlatformRule"}}}, Required: []string{"kind"}}
	s := &derived.Schema{
		Schema: "https://json-schema.org/draft/2020-12/schema", Title: "rolefit knowledge",
		Description: "A profile (docs/profiles.md) or a platform rule (docs/knowledge.md). rolefit knowledge lint checks more.",
		If:          isRule, Then: d.of(reflect.TypeFor[PlatformRule]()), Else: d.of(reflect.TypeFor[Component]()), Defs: d,
	}
	for _, kind := range []string{"Component", "PlatformRule"} {
		d[kind].Properties["apiVersion"].Enum, d[kind].Properties["kind"].Enum = []any{schema.APIVersion}, []any{kind}
		d[kind].Properties["name"].Pattern = identifier.String()
	}
	d["Need"].Properties["id"].Pattern = identifier.String()
	d["Component"].Properties["images"].Items.Pattern = imagePath.String()
	d["Finding"].Properties["severity"].Enum = []any{"error", "warning", "info"}
	data, err := json.MarshalIndent(s, "", "  ")
	return append(data, '\n'), err
}

func readFile(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestSchemaFollowsTheTypes(t *testing.T) {
	want, err := deriveSchema()
	if err == nil && *update {
		err = os.WriteFile(schemaFile, want, 0o644)
	}
	if err != nil {
		t.Fatal(err)
	}
	if readFile(t, schemaFile) != string(want) {
		t.Error("docs/schemas/knowledge.schema.json is stale; run: go test ./fn/internal/catalog -run Schema -update")
	}
}

// validator checks YAML text against the published schema.
func validator(t *testing.T) func(text string) error {
	t.Helper()
	compiled, err := jsonschema.NewCompiler().Compile(schemaFile)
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

func TestSchemaAcceptsAllKnowledge(t *testing.T) {
	validate := validator(t)
	for _, folder := range []string{"knowledge/components", "knowledge/platform", "examples/own-profile/knowledge"} {
		names, _ := filepath.Glob(root + folder + "/*.yaml")
		if names == nil {
			t.Errorf("%s holds no file", folder)
		}
		for _, name := range names {
			if err := validate(readFile(t, name)); err != nil {
				t.Errorf("%s: %v", name, err)
			}
		}
	}
}

func TestSchemaAndLintRefuseMistakes(t *testing.T) {
	const profile, rule = "examples/own-profile/knowledge/widget-controller.yaml", "knowledge/platform/csr-approve.yaml"
	validate := validator(t)
	for _, tt := range []struct{ file, right, wrong, complaint string }{
		{profile, "programs:", "program:", `did you mean "programs"`},
		{profile, "versions:", "version:", `did you mean "versions"`},
		{profile, "enabled: true", "enable: true", `did you mean "enabled"`},
		{profile, "apiGroups:", "apiGroup:", `did you mean "apiGroups"`},
		{profile, "scope: own", "scope: mine", "scope"},
		{profile, "type: bool", "type: boolean", "string, bool or list"},
		{profile, "programs: [manager]", "programs: manager", "must be a list"},
		{profile, "- acme/widget-controller", "- acme/widget-controller:v1", "with no tag"},
		{profile, "kind: Component", "kind: Profile", "kind: Component"},
		{rule, "lacks:", "lack:", `did you mean "lacks"`},
		{rule, "verdict: grant", "verdict: allow", "grant, named, report or none"},
		{rule, "rolefit/v1", "rolefit/v2", "rolefit/v1"},
	} {
		text := strings.Replace(readFile(t, root+tt.file), tt.right, tt.wrong, 1)
		if validate(text) == nil {
			t.Errorf("the schema accepts %q", tt.wrong)
		}
		if _, problems := Lint(tt.file, []byte(text)); !slices.ContainsFunc(problems, func(p string) bool { return strings.Contains(p, tt.complaint) }) {
			t.Errorf("the lint says %q of %q, want %q", problems, tt.wrong, tt.complaint)
		}
	}
}
