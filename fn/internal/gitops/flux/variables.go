package flux

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/fluxcd/pkg/envsubst"

	"github.com/rolefit/rolefit/fn/internal/model"
)

const (
	substituteKey = "kustomize.toolkit.fluxcd.io/substitute"
	// maxSubstituted is how many bytes the variables may add to one object.
	maxSubstituted = 16 << 20
)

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
	// guesses are set if the value is not known.
	guesses guesses
}

// variables are those of a Kustomization. They are nil if Flux skips the substitution.
type variables struct {
	values map[string]variable
	// absent are the ConfigMaps and Secrets that only the cluster has. They may set any variable.
	absent []string
	// setAt are the objects that set them, strongest first.
	setAt []model.Position
}

func (n *node) readVariables(own []*object) (*variables, error) {
	v := &variables{values: map[string]variable{}, setAt: []model.Position{n.at}}
	set := func(name, value string, from *object) {
		entry := variable{value: strings.ReplaceAll(value, "\n", "")}
		if strings.Contains(value, encrypted) {
			entry = variable{placeholder(name), guesses{{name, "encrypted in " + from.id.String() + ", so a placeholder was used"}}}
		} else if isUnknown(value) {
			entry.guesses = slices.DeleteFunc(slices.Clone(from.guesses), func(g guess) bool { return !strings.Contains(strings.ToLower(value), placeholder(g.variable)) })
			if len(entry.guesses) == 0 { // a string function has changed the placeholder
				entry.guesses = from.guesses
			}
		}
		v.values[name] = entry
	}
	for _, ref := range n.spec.PostBuild.SubstituteFrom {
		id := ref.from(n.object)
		o := n.cluster.lookup(id, n.object)
		// A Kustomization may apply its own variables, after they were first created by hand.
		if i := slices.IndexFunc(own, func(o *object) bool { return o.id == id }); i >= 0 {
			o = own[i]
			o.at = n.positions()(id)
		}
		if o == nil {
			v.absent = append(v.absent, id.String())
			continue
		}
		data, err := o.data()
		if err != nil {
			return nil, err
		}
		v.setAt = slices.Insert(v.setAt, 1, o.at)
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
	text, guessed, err := v.expand(string(written.rendered))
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
	o.guesses = guessed
	return o
}

// variableUse matches the start of ${NAME}, and the operator of a default.
var variableUse = regexp.MustCompile(`\$\{#?(\w+)(:?[-=+?])?`)

func (v *variables) expand(text string) (string, guesses, error) {
	lacksDefault := map[string]bool{}
	for _, use := range variableUse.FindAllStringSubmatch(text, -1) {
		lacksDefault[use[1]] = lacksDefault[use[1]] || use[2] == ""
	}
	var guessed guesses
	size := 0
	result, err := envsubst.Eval(text, func(name string) (string, bool) {
		entry, isSet := v.values[name]
		if !isSet {
			entry = v.unset(name, !lacksDefault[name])
		}
		if size += len(entry.value); size > maxSubstituted {
			return "", true
		}
		guessed = append(guessed, entry.guesses...)
		return entry.value, true
	})
	switch {
	case err != nil:
		return "", nil, fmt.Errorf("a variable in it cannot be read: %w; write $${ for a literal ${", err)
	case size > maxSubstituted:
		return "", nil, fmt.Errorf("its variables add more than %d MiB; make them smaller", maxSubstituted>>20)
	}
	return result, guessed, nil
}

// unset stands in for a variable that no file sets. An empty value selects the default.
func (v *variables) unset(name string, hasDefault bool) variable {
	elsewhere := "may be set in " + strings.Join(v.absent, " or ") + ", which is not in the repository"
	switch {
	case v.absent == nil && hasDefault:
		return variable{}
	case v.absent == nil:
		return variable{"", guesses{{name, "not set, so an empty string was used; Flux 2.9 and later fail the build instead, by default"}}}
	case hasDefault:
		return variable{"", guesses{{name, elsewhere + ", so the default was used"}}}
	}
	return variable{placeholder(name), guesses{{name, elsewhere + ", so a placeholder was used"}}}
}
