package argo

import (
	"context"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	// text/template without method calls, for which the linker would keep 3 MB of unused code.
	template "github.com/DataDog/datadog-agent/pkg/template/text"
)

// templater fills in the templates of one ApplicationSet. It is not safe for concurrent use.
type templater struct {
	*budget
	// base holds the functions of Go templates. It is nil for plain substitution.
	base *template.Template
	// option says what a missing key gives.
	option string
	parsed map[string]*template.Template
}

func newTemplater(ctx context.Context, useGo bool, options []string) (templater, error) {
	t := templater{budget: &budget{check: func() error { return context.Cause(ctx) }}, option: "missingkey=default", parsed: map[string]*template.Template{}}
	if !useGo {
		return t, nil
	}
	for _, t.option = range options {
		if !slices.Contains([]string{"missingkey=default", "missingkey=invalid", "missingkey=zero", "missingkey=error"}, t.option) {
			return t, fmt.Errorf("%q in goTemplateOptions is not an option of Go templates; remove it", t.option)
		}
	}
	all := functions()
	for name, function := range all {
		all[name] = t.limited(name, function)
	}
	t.base = template.New("template").Funcs(all)
	return t, nil
}

func (t templater) isGo() bool { return t.base != nil }

// strict returns a templater for which a missing key is an error in a Go template.
func (t templater) strict() templater {
	t.option = "missingkey=error"
	return t
}

// text fills in one string.
func (t templater) text(text string, parameters tree) (string, error) {
	if !strings.Contains(text, "{{") {
		return text, t.keep(text)
	}
	var filled strings.Builder
	out := t.start(&filled, parameters)
	execute := substitute
	if t.isGo() {
		execute = t.execute
	}
	if err := execute(out, text, parameters); err != nil {
		return "", fmt.Errorf("%w; correct the template", err)
	}
	return filled.String(), t.keep(filled.String())
}

func (t templater) execute(out io.Writer, text string, parameters tree) error {
	if t.parsed[text] == nil {
		parsed, err := template.Must(t.base.Clone()).Parse(text)
		if err != nil {
			return err
		}
		for _, defined := range parsed.Templates() {
			countSteps(defined.Root)
		}
		t.parsed[text] = parsed
	}
	return t.parsed[text].Option(t.option).Execute(out, parameters)
}

// substitute leaves an unknown name as it is.
func substitute(out io.Writer, text string, parameters tree) error {
	for {
		before, rest, opened := strings.Cut(text, "{{")
		name, after, closed := strings.Cut(rest, "}}")
		if !opened || !closed {
			_, err := io.WriteString(out, text)
			return err
		}
		value, known := parameters[strings.TrimSpace(name)].(string)
		if !known {
			value = "{{" + name + "}}"
		}
		if _, err := io.WriteString(out, before+value); err != nil {
			return err
		}
		text = after
	}
}

// fill returns a copy of a JSON value with every string and key filled in. As in Argo CD, a key whose value is null is dropped.
func (t templater) fill(value any, parameters tree) (_ any, err error) {
	switch value := value.(type) {
	case string:
		return t.text(value, parameters)
	case []any:
		filled := make([]any, len(value))
		for i := range value {
			if filled[i], err = t.fill(value[i], parameters); err != nil {
				return nil, err
			}
		}
		return filled, nil
	case tree:
		filled := tree{}
		for _, key := range slices.Sorted(maps.Keys(value)) {
			name, err := t.text(key, parameters)
			if err == nil && value[key] != nil {
				filled[name], err = t.fill(value[key], parameters)
			}
			if err != nil {
				return nil, err
			}
		}
		return filled, nil
	}
	return value, t.keep(value)
}
