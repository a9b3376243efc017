package flux

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"github.com/fluxcd/pkg/envsubst"

	"github.com/rolefit/rolefit/fn/internal/gitops/repo"
	"github.com/rolefit/rolefit/fn/internal/model"
)

const (
	// unknownPrefix starts the text that stands for a value which cannot be read. It is valid in a host's name.
	unknownPrefix = "rolefit-unknown-"
	substituteKey = "kustomize.toolkit.fluxcd.io/substitute"
	// maxSubstituted is how many bytes the variables may add to one object.
	maxSubstituted = 16 << 20
	// maxUnknown is how many placeholders one object may need.
	maxUnknown = 200
)

func placeholder(name string) string {
	return unknownPrefix + strings.ToLower(strings.ReplaceAll(name, "_", "-"))
}

func isUnknown(text string) bool { return strings.Contains(strings.ToLower(text), unknownPrefix) }

type postBuild struct {
	Substitute         map[string]string
	SubstituteFrom     []dataReference
	SubstituteStrategy string
}

// A dataReference is an entry of substituteFrom or of valuesFrom.
type dataReference struct {
	Kind, Name            string
	ValuesKey, TargetPath string
	Optional, Literal     bool
}

func (r dataReference) from(holder *object) model.Object {
	return model.Object{Kind: r.Kind, Namespace: holder.id.Namespace, Name: r.Name}
}

type variable struct {
	value string
	// gaps are set if the value is not known.
	gaps []repo.Gap
}

// variables are those of a Kustomization. They are nil if Flux skips the substitution.
type variables struct {
	values map[string]variable
	// absent are the ConfigMaps and Secrets that only the cluster has. They may set any variable.
	absent []string
}

func (n *node) readVariables(own []*object) (*variables, error) {
	v := &variables{values: map[string]variable{}}
	set := func(name, value string, from *object) {
		entry := variable{value: strings.ReplaceAll(value, "\n", "")}
		if strings.Contains(value, encrypted) {
			entry = variable{placeholder(name), []repo.Gap{variableGap(name, "is encrypted in "+from.id.String(), "a placeholder")}}
		} else if isUnknown(value) {
			entry.gaps = from.gaps
		}
		v.values[name] = entry
	}
	for _, ref := range n.spec.PostBuild.SubstituteFrom {
		id := ref.from(n.object)
		o := n.cluster.lookup(id, n.object)
		// A Kustomization may apply its own variables, after they were first created by hand.
		if i := slices.IndexFunc(own, func(o *object) bool { return o.id == id }); i >= 0 {
			o = own[i]
		}
		if o == nil {
			v.absent = append(v.absent, id.String())
			continue
		}
		data, err := o.data()
		if err != nil {
			return nil, err
		}
		for name, value := range data {
			set(name, value, o)
		}
	}
	for name, value := range n.spec.PostBuild.Substitute {
		set(name, value, n.object)
	}
	if len(v.values)+len(v.absent) == 0 && n.spec.PostBuild.SubstituteStrategy != "Always" {
		return nil, nil
	}
	return v, nil
}

func variableGap(name, cause, used string) repo.Gap {
	return repo.Gap{
		Problem: fmt.Sprintf("the variable %s %s, so %s was used", name, cause, used),
		Remedy:  "if it changes an image, an argument or RBAC, set it in a ConfigMap of the repository",
	}
}

// substitute returns an object with its variables replaced. If Flux would fail, the result has a fault.
func (v *variables) substitute(written *object) *object {
	if v == nil || !bytes.Contains(written.rendered, []byte("$")) {
		return written
	}
	if meta, err := written.from.DecodeMeta(); err == nil && (meta.Labels[substituteKey] == "disabled" || meta.Annotations[substituteKey] == "disabled") {
		return written
	}
	fail := func(err error) *object {
		failed := *written
		failed.fault = err
		return &failed
	}
	text, gaps, err := v.expand(string(written.rendered))
	if err != nil {
		return fail(fmt.Errorf("%s: %w", written.id, err))
	}
	o, err := parseObject([]byte(text))
	if err == nil && o != nil {
		_, err = o.from.Decode()
	}
	if err != nil || o == nil {
		return fail(fmt.Errorf("%s is not valid YAML once its variables are replaced; quote the values that need it", written.id))
	}
	o.gaps = gaps
	return o
}

func (v *variables) expand(text string) (string, []repo.Gap, error) {
	template, err := envsubst.Parse(text)
	if err != nil {
		return "", nil, fmt.Errorf("a variable in it cannot be read: %w; write $${ for a literal ${", err)
	}
	// Only a failure shows that a variable has no default, so each failure costs one more pass.
	required := map[string]bool{}
	for {
		var gaps []repo.Gap
		var last string
		size := 0
		result, err := template.Execute(func(name string) (string, bool) {
			last = name
			entry, isSet := v.values[name]
			if cause := "is not in the repository, but may be in " + strings.Join(v.absent, " or "); !isSet && v.absent != nil {
				entry.gaps = []repo.Gap{variableGap(name, cause, "its default")}
				if isSet = required[name]; isSet {
					entry = variable{placeholder(name), []repo.Gap{variableGap(name, cause, "a placeholder")}}
				}
			}
			if size += len(entry.value); size > maxSubstituted {
				return "", true
			}
			gaps = append(gaps, entry.gaps...)
			return entry.value, isSet
		})
		switch {
		case size > maxSubstituted:
			return "", nil, fmt.Errorf("its variables add more than %d MiB; make them smaller", maxSubstituted>>20)
		case err == nil:
			return result, distinct(gaps), nil
		case len(required) >= maxUnknown:
			return "", nil, fmt.Errorf("more than %d of its variables are not in the repository; set them in a ConfigMap there", maxUnknown)
		case v.absent == nil || required[last]:
			return "", nil, fmt.Errorf("the variable %s is not set, which fails the build since Flux 2.9; set it in postBuild, give it a default, or write $${%[1]s}", last)
		}
		required[last] = true
	}
}
