package argo

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	// text/template without method calls, for which the linker would keep 3 MB of unused code.
	template "github.com/DataDog/datadog-agent/pkg/template/text"

	"github.com/Masterminds/sprig/v3"
	"sigs.k8s.io/yaml"
)

// maxText is the most that one template may print.
const maxText = 4 << 20

// templater fills in an ApplicationSet's templates.
type templater struct {
	// base holds the functions and options of Go templates. It is nil for plain substitution.
	base *template.Template
}

func newTemplater(useGo bool, options []string) (templater, error) {
	if !useGo {
		return templater{}, nil
	}
	for _, option := range options {
		if !slices.Contains([]string{"missingkey=default", "missingkey=invalid", "missingkey=zero", "missingkey=error"}, option) {
			return templater{}, fmt.Errorf("%q in goTemplateOptions is no option of Go templates; remove it", option)
		}
	}
	functions := sprig.GenericFuncMap()
	for _, name := range []string{"env", "expandenv", "getHostByName"} {
		delete(functions, name)
	}
	functions["normalize"] = normalize
	functions["toYaml"] = func(value any) (string, error) {
		text, err := yaml.Marshal(value)
		return strings.TrimSuffix(string(text), "\n"), err
	}
	functions["fromYaml"], functions["fromYamlArray"] = fromYAML[tree], fromYAML[[]any]
	return templater{template.New("template").Funcs(functions).Option(options...)}, nil
}

func fromYAML[T any](text string) (value T, err error) {
	err = yaml.Unmarshal([]byte(text), &value)
	return value, err
}

// normalize makes a name fit for DNS, as Argo CD does.
func normalize(name string) string {
	name = strings.Map(func(r rune) rune {
		if r == '.' || 'a' <= r && r <= 'z' || '0' <= r && r <= '9' {
			return r
		}
		return '-'
	}, strings.ToLower(name))
	return strings.Trim(name[:min(len(name), 253)], "-.")
}

func (t templater) isGo() bool { return t.base != nil }

// text fills in one string. Plain substitution leaves an unknown name as it is.
func (t templater) text(ctx context.Context, text string, parameters tree) (string, error) {
	if !strings.Contains(text, "{{") {
		return text, nil
	}
	if err := context.Cause(ctx); err != nil {
		return "", err
	}
	if !t.isGo() {
		return substitute(text, parameters), nil
	}
	parsed, err := template.Must(t.base.Clone()).Parse(text)
	if err != nil && strings.HasSuffix(err.Error(), "not defined") {
		return "", fmt.Errorf("%w; rolefit has only a part of Argo CD's functions, so check the output of argocd appset generate", err)
	}
	var filled limitedText
	if err == nil {
		err = parsed.Execute(&filled, parameters)
	}
	if err != nil {
		return "", fmt.Errorf("%w; correct the template", err)
	}
	return filled.String(), nil
}

func substitute(text string, parameters tree) string {
	var filled strings.Builder
	for {
		before, rest, opened := strings.Cut(text, "{{")
		name, after, closed := strings.Cut(rest, "}}")
		if !opened || !closed {
			return filled.String() + text
		}
		value, known := parameters[strings.TrimSpace(name)].(string)
		if !known {
			value = "{{" + name + "}}"
		}
		filled.WriteString(before + value)
		text = after
	}
}

// fill returns a copy of a JSON value with every string and key filled in.
func (t templater) fill(ctx context.Context, value any, parameters tree) (_ any, err error) {
	switch value := value.(type) {
	case string:
		return t.text(ctx, value, parameters)
	case []any:
		filled := make([]any, len(value))
		for i := range value {
			if filled[i], err = t.fill(ctx, value[i], parameters); err != nil {
				return nil, err
			}
		}
		return filled, nil
	case tree:
		filled := tree{}
		for _, key := range slices.Sorted(maps.Keys(value)) {
			name, err := t.text(ctx, key, parameters)
			if err == nil {
				filled[name], err = t.fill(ctx, value[key], parameters)
			}
			if err != nil {
				return nil, err
			}
		}
		return filled, nil
	}
	return value, nil
}

type limitedText struct{ text []byte }

func (l *limitedText) Write(more []byte) (int, error) {
	if len(l.text)+len(more) > maxText {
		return 0, fmt.Errorf("a template prints more than %d MiB", maxText>>20)
	}
	l.text = append(l.text, more...)
	return len(more), nil
}

func (l *limitedText) String() string { return string(l.text) }
