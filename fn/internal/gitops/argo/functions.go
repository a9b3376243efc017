package argo

import (
	"errors"
	"fmt"
	"maps"
	"strings"

	template "github.com/DataDog/datadog-agent/pkg/template/text"
	"github.com/Masterminds/sprig/v3"
	goyaml "go.yaml.in/yaml/v3"
	"sigs.k8s.io/yaml"
)

// functions are those of Argo CD's Go templates.
func functions() template.FuncMap {
	all := sprig.GenericFuncMap()
	for name := range all {
		switch {
		case name == "env" || name == "expandenv" || name == "getHostByName":
			delete(all, name)
		case strings.HasPrefix(name, "gen") || strings.HasPrefix(name, "rand") || name == "bcrypt" || name == "htpasswd" || name == "derivePassword":
			all[name] = func(...any) (string, error) {
				return "", errors.New("rolefit makes no keys, passwords or random values")
			}
		}
	}
	maps.Copy(all, template.FuncMap{
		"normalize": normalize, "slugify": slugify, "toYaml": toYAML, "fromYaml": fromYAML[tree], "fromYamlArray": fromYAML[[]any],
		// The built-in functions that make text are listed so that they count against the budget too.
		"print": fmt.Sprint, "println": fmt.Sprintln, "printf": fmt.Sprintf,
		"html": template.HTMLEscaper, "js": template.JSEscaper, "urlquery": template.URLQueryEscaper,
	})
	// These would never return from a map that they have merged into itself.
	deepCopy := all["deepCopy"].(func(any) any)
	merge, overwrite := all["mustMerge"], all["mustMergeOverwrite"]
	for name, function := range map[string]any{"merge": merge, "mustMerge": merge, "mergeOverwrite": overwrite, "mustMergeOverwrite": overwrite} {
		merge := function.(func(tree, ...tree) (any, error))
		all[name] = func(into tree, others ...tree) (any, error) { return merge(into, deepCopy(others).([]tree)...) }
	}
	return all
}

func toYAML(value any) (string, error) {
	text, err := yaml.Marshal(value)
	return strings.TrimSuffix(string(text), "\n"), err
}

// fromYAML first measures a text with aliases, in a form in which they share their memory.
func fromYAML[T any](text string) (value T, _ error) {
	var shared any
	if strings.Contains(text, "*") && strings.Contains(text, "&") {
		if err := goyaml.Unmarshal([]byte(text), &shared); err != nil {
			return value, err
		} else if sizeOf(shared, maxWork) > maxWork {
			return value, fmt.Errorf("its aliases expand to more than %d MiB", maxWork>>20)
		}
	}
	err := yaml.Unmarshal([]byte(text), &value)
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

// slugify takes [LENGTH [WHOLE-WORDS]] NAME, by default 50 and true. It joins the name's words with single dashes.
func slugify(args ...any) (string, error) {
	length, wholeWords, name, ok := 50, true, "", true
	for i := 0; ok && i < len(args); i++ {
		switch i {
		case len(args) - 1:
			name, ok = args[i].(string)
		case 0:
			length, ok = args[i].(int)
		case 1:
			wholeWords, ok = args[i].(bool)
		}
	}
	if !ok || length < 0 && !wholeWords {
		return "", errors.New("its arguments are [LENGTH [WHOLE-WORDS]] NAME")
	}
	if name = normalize(name); !wholeWords {
		name = name[:min(len(name), length)]
	}
	name = strings.Join(strings.FieldsFunc(name, func(r rune) bool { return r == '-' || r == '.' }), "-")
	if length <= 0 || len(name) <= length {
		return name, nil
	}
	if end := strings.LastIndexByte(name[:length+1], '-'); end >= 0 {
		return name[:end], nil
	}
	return name[:length], nil
}
