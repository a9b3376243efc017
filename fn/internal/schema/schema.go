// Package schema decodes rolefit's own files, config and knowledge, strictly.
package schema

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"reflect"
	"regexp"
	"strings"

	"github.com/agnivade/levenshtein"
	yaml "go.yaml.in/yaml/v3"

	"github.com/rolefit/rolefit/fn/internal/manifest"
)

// APIVersion is the version of every format that rolefit reads or writes.
const APIVersion = "rolefit/v1"

// Header starts every file.
type Header struct {
	APIVersion string `yaml:"apiVersion" json:"apiVersion"`
	Kind       string `yaml:"kind" json:"kind"`
}

// Check reports a file of another version or kind.
func (h Header) Check(kind string) error {
	if h.APIVersion != APIVersion || h.Kind != kind {
		return fmt.Errorf("the file must start with apiVersion: %s and kind: %s, not %q and %q", APIVersion, kind, h.APIVersion, h.Kind)
	}
	return nil
}

// Decode reads one YAML document into target. An unknown key is an error that
// suggests the nearest known one, and so is an empty entry in any list.
func Decode[T any](data []byte, target *T) error {
	text, err := manifest.UTF8(data)
	if err != nil {
		return fmt.Errorf("%w; save it as UTF-8", err)
	}
	var root yaml.Node
	if err := yaml.Unmarshal(text, &root); err != nil {
		fault := manifest.SyntaxError(text, err)
		return fmt.Errorf("line %d: %s; %s", fault.Line, fault.Problem, fault.Remedy)
	}
	// Only a decoder of text refuses unknown keys. It fills target even if a value is faulty.
	decoder := yaml.NewDecoder(bytes.NewReader(text))
	decoder.KnownFields(true)
	err = decoder.Decode(target)
	if fault := checkValues("", &root); fault != nil {
		return fault
	}
	if typeErr, ok := errors.AsType[*yaml.TypeError](err); ok {
		problems := make([]string, len(typeErr.Errors))
		for i, problem := range typeErr.Errors {
			problems[i] = reword(problem, reflect.TypeFor[T]())
		}
		return errors.New(strings.Join(problems, "\n"))
	}
	if errors.Is(err, io.EOF) {
		return errors.New("the file is empty")
	} else if err != nil {
		return fmt.Errorf("invalid YAML: %s", strings.TrimPrefix(err.Error(), "yaml: "))
	}
	for {
		var extra yaml.Node
		if err := decoder.Decode(&extra); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil || extra.Content[0].Tag != nullTag {
			return errors.New("the file contains more than one document; keep one")
		}
	}
}

// reword replaces Go's type names with what a user can act on.
func reword(problem string, root reflect.Type) string {
	unknownField := regexp.MustCompile(`(?s)field (.*) not found in type (\S+)`)
	wrongType := regexp.MustCompile("(?s)cannot unmarshal !!\\w+ (?:`.*` )?into (\\S+)")
	if m := unknownField.FindStringSubmatch(problem); m != nil {
		known := keysOf(root, m[2], map[reflect.Type]bool{})
		return strings.Replace(problem, m[0], fmt.Sprintf("unknown key %q; %s", m[1], Suggest(m[1], known)), 1)
	}
	if m := wrongType.FindStringSubmatch(problem); m != nil {
		want := "a map"
		switch {
		case strings.HasPrefix(m[1], "[]"):
			want = "a list"
		case m[1] == "bool":
			want = "true or false"
		case m[1] == "string":
			want = "a single value"
		}
		return strings.Replace(problem, m[0], "this must be "+want, 1)
	}
	return problem
}

// keysOf returns the keys of the struct type with that name, found under t.
func keysOf(t reflect.Type, name string, seen map[reflect.Type]bool) []string {
	for t.Kind() == reflect.Pointer || t.Kind() == reflect.Slice || t.Kind() == reflect.Map {
		t = t.Elem()
	}
	if t.Kind() != reflect.Struct || seen[t] {
		return nil
	}
	seen[t] = true
	var keys []string
	for _, field := range reflect.VisibleFields(t) {
		if t.String() != name {
			keys = append(keys, keysOf(field.Type, name, seen)...)
		} else if key, _, _ := strings.Cut(field.Tag.Get("yaml"), ","); key != "" && key != "-" {
			keys = append(keys, key)
		}
	}
	return keys
}

// Suggest says what was probably meant, or else what the choices are.
func Suggest(word string, known []string) string {
	if nearest, ok := Nearest(word, known, max(2, len(word)/3)); ok {
		return fmt.Sprintf("did you mean %q?", nearest)
	}
	if len(known) == 0 || len(known) > 20 {
		return "the documentation lists the choices"
	}
	return "the choices are " + strings.Join(known, ", ")
}

// Nearest returns the known word that is fewest edits away, up to limit.
func Nearest(word string, known []string, limit int) (nearest string, ok bool) {
	for _, candidate := range known {
		if d := levenshtein.ComputeDistance(strings.ToLower(word), strings.ToLower(candidate)); d <= limit {
			nearest, ok, limit = candidate, true, d-1
		}
	}
	return nearest, ok
}
