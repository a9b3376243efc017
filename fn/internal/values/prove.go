package values

import (
	"errors"
	"fmt"
	"slices"

	"github.com/rolefit/rolefit/fn/internal/fit"
	"github.com/rolefit/rolefit/fn/internal/manifest"
	"github.com/rolefit/rolefit/fn/internal/place"
	"github.com/rolefit/rolefit/fn/internal/rbac"
)

// A refusal says why a setting cannot be used. It follows the setting's name in a sentence.
type refusal string

func (r refusal) Error() string { return string(r) }

func refusef(format string, args ...any) error { return refusal(fmt.Sprintf(format, args...)) }

// A rendering is the chart's output, and what patching would do to it.
type rendering struct {
	*fit.Result
	stream *manifest.Stream
}

func (r *rendering) policy() *rbac.Policy { return r.Unpatched.Policy }

// maxRenders bounds the search.
const maxRenders = 200

// render leaves out Helm's message: it is about values that rolefit made up, and may quote the user's.
func (e *exporter) render(files [][]byte) (*rendering, error) {
	if e.renders++; e.renders > maxRenders {
		return nil, fmt.Errorf("the search for a setting stopped after rendering the chart %d times; use -o kustomize or -o flux", maxRenders)
	}
	text, err := e.Render(files)
	if errors.Is(err, ErrChartFailed) {
		return nil, refusal("makes helm template fail")
	} else if err != nil {
		return nil, err
	}
	in, r := e.Input, &rendering{}
	if r.stream, err = manifest.Parse(e.base.stream.Name, text); err == nil {
		in.Streams = []*manifest.Stream{r.stream}
		r.Result, err = fit.Run(in)
	}
	if err != nil {
		return nil, refusal("makes the chart's output invalid")
	}
	return r, nil
}

// renderWith renders with more values after the user's.
func (e *exporter) renderWith(values table) (*rendering, error) {
	return e.render(append(textsOf(e.Files), []byte(toYAML(values))))
}

// renderOutput renders with text in place of any earlier export.
func (e *exporter) renderOutput(text string) (*rendering, error) {
	return e.render(append(textsOf(slices.DeleteFunc(slices.Clone(e.Files), File.isExport)), []byte(text)))
}

func textsOf(files []File) [][]byte {
	var texts [][]byte
	for _, f := range files {
		texts = append(texts, f.Text)
	}
	return texts
}

// Exempt are the fields that the proof lets differ.
type Exempt struct {
	// Random differ each time that the chart is rendered. Checksums are annotations.
	Random, Checksums []string
}

// prove refuses a rendering unless it differs from the first one by exactly the changes.
func (e *exporter) prove(after *rendering, changes []*place.Change) (Exempt, error) {
	granted, missing := grantsOf(changes), grantsOf(e.base.Changes)
	before := e.base.policy()
	for _, role := range changedRoles(before, after.policy()) {
		if lost := rulesOnlyIn(before, after.policy(), role.Key); len(lost) > 0 {
			return Exempt{}, refusef("would remove %s from %s", lost[0], role)
		}
		added := rulesOnlyIn(after.policy(), before, role.Key)
		if slices.ContainsFunc(added, func(r rbac.Rule) bool { return r.Validate() != nil }) {
			return Exempt{}, refusef("would write other rules into %s than the missing ones", role)
		}
		if err := granted.checkRole(after.policy(), role, added); err != nil {
			return Exempt{}, err
		}
	}
	if err := granted.checkSubjects(e.base, after); err != nil {
		return Exempt{}, err
	}
	for _, c := range changes {
		for _, p := range permissionsOf(c) {
			if _, held := after.roleThatGives(ownerOf(c), p); !held {
				return Exempt{}, refusef("does not give %s to %s", p, ownerOf(c))
			}
		}
	}
	for _, c := range after.Changes {
		for _, p := range permissionsOf(c) {
			if slices.Contains(granted[ownerOf(c)], p) || !missing.cover(ownerOf(c), p) {
				return Exempt{}, refusef("leaves %s without %s", ownerOf(c), p)
			}
		}
	}
	return e.compareObjects(after)
}

func (r *rendering) roleThatGives(o owner, p rbac.Permission) (*rbac.Role, bool) {
	holds := r.policy().Holds(o.subject)
	if role := r.policy().Role(o.role); role != nil {
		holds = rbac.Holds{{Role: role, Rules: role.Rules, Scope: role.Scope}}
	}
	hold, ok := holds.Allowing(p)
	return hold.Role, ok
}

func (e *exporter) compareObjects(after *rendering) (exempt Exempt, err error) {
	namespace := e.Input.Config.Namespace
	if e.baseObjects == nil {
		if e.baseObjects, err = objectsOf(e.base.stream, namespace); err != nil {
			return exempt, err
		}
	}
	before := e.baseObjects
	now, err := objectsOf(after.stream, namespace)
	if err != nil {
		return exempt, refusal("makes the chart's output invalid")
	}
	differences, err := before.differences(now)
	if err != nil || differences == nil {
		return exempt, err
	}
	// This rendering is later than the other two, so it shows any field that holds the time.
	repeated, err := e.render(textsOf(e.Files))
	if err != nil {
		return exempt, err
	}
	again, err := objectsOf(repeated.stream, namespace)
	if err != nil {
		return exempt, err
	}
	for _, d := range differences {
		switch {
		case before.isRandom(again, now, d):
			exempt.Random = append(exempt.Random, before.describe(d))
		case before.isChecksum(now, d):
			exempt.Checksums = append(exempt.Checksums, before.describe(d))
		default:
			return exempt, refusef("would also change %s", before.describe(d))
		}
	}
	return Exempt{slices.Compact(exempt.Random), slices.Compact(exempt.Checksums)}, nil
}
