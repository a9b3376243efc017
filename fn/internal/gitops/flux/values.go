package flux

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"strings"

	"helm.sh/helm/v3/pkg/strvals"
	"sigs.k8s.io/yaml"

	"github.com/rolefit/rolefit/fn/internal/gitops/repo"
)

// values are a chart's, which have no fixed type.
type values = map[string]any

// valuesOf returns a release's values as a file for Helm, what it left out, and the variables that it guessed.
func (n *node) valuesOf(spec releaseSpec) (text []byte, gaps []repo.Gap, guessed guesses, err error) {
	result := values{}
	for _, ref := range spec.ValuesFrom {
		id, key := ref.from(n.object), cmp.Or(ref.ValuesKey, "values.yaml")
		entry, cause := "", ""
		if o := n.cluster.lookup(id, n.object); o == nil {
			cause = id.String() + " is not among this cluster's files"
		} else {
			data, err := o.data()
			if err = cmp.Or(o.fault, err); err != nil {
				return nil, nil, nil, err
			}
			var exists bool
			switch entry, exists = data[key]; {
			case !exists && ref.Optional:
				continue
			case !exists:
				return nil, nil, nil, fmt.Errorf("%s has no key %s; add it, or set valuesKey", id, key)
			case strings.Contains(entry, encrypted):
				cause = fmt.Sprintf("the key %s of %s is encrypted", key, id)
			}
			guessed = append(guessed, o.guesses...)
		}
		if cause != "" {
			gap := repo.Gap{Problem: cause + ", so its values were left out", Remedy: "keep values that change images, arguments or RBAC in the HelmRelease, or in a ConfigMap of the repository"}
			// An optional value may well be absent in the cluster too.
			hasPlaceholder := ref.TargetPath != "" && !ref.Optional
			if hasPlaceholder {
				gap.Problem, entry = cause+", so a placeholder was used for "+ref.TargetPath, placeholder("target")
			}
			if gaps = append(gaps, gap); !hasPlaceholder {
				continue
			}
		}
		if result, err = ref.mergeInto(result, entry, spec.Values); err != nil {
			// The parser's message could quote a Secret.
			return nil, nil, nil, fmt.Errorf("the key %s of %s cannot be read as values; correct it, or its targetPath", key, id)
		}
	}
	if text, err = json.Marshal(merge(result, spec.Values)); strings.Contains(string(text), encrypted) {
		gaps = append(gaps, repo.Gap{Problem: "some of its values are encrypted, and were used as they are written", Remedy: "encrypt only values that change no image, argument or RBAC"})
	}
	return text, gaps, append(guessed, n.guesses...), err
}

// mergeInto follows helm-controller's code, not its reference. Inline values are merged again at the
// end, so a targetPath beats them only by changing a map that merge has left shared with them.
func (r dataReference) mergeInto(result values, entry string, inline values) (values, error) {
	if r.TargetPath == "" {
		var more values
		err := yaml.Unmarshal([]byte(entry), &more)
		return merge(result, more), err
	}
	result = merge(result, inline)
	isIn := func(quote string) bool { return strings.HasPrefix(entry, quote) && strings.HasSuffix(entry, quote) }
	switch {
	case r.Literal:
		entry = strings.NewReplacer(`\`, `\\`, ",", `\,`, "[", `\[`, "]", `\]`, "{", `\{`, "}", `\}`).Replace(entry)
	case isIn(`'`) || isIn(`"`):
		entry = strings.Trim(entry, `'"`)
	default:
		return result, strvals.ParseInto(r.TargetPath+"="+entry, result)
	}
	return result, strvals.ParseIntoString(r.TargetPath+"="+entry, result)
}

// merge joins maps at every depth. Any other value of strong replaces that of weak.
func merge(weak, strong values) values {
	result := values{}
	maps.Copy(result, weak)
	for key, value := range strong {
		inner, isMap := value.(values)
		if below, hasMap := result[key].(values); isMap && hasMap {
			value = merge(below, inner)
		}
		result[key] = value
	}
	return result
}
