package values

import (
	"errors"
	"slices"
	"sort"
	"strconv"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/kube"
	"github.com/rolefit/rolefit/fn/internal/rbac"
)

// markerGroup is the API group of the rules that show where a setting's entries go.
const markerGroup = "marker.rolefit.invalid"

func marker(n int) rbac.Rule {
	return rbac.Rule{APIGroups: []string{markerGroup}, Resources: []string{"marker" + strconv.Itoa(n)}, Verbs: []string{"get"}}
}

// withMarker returns the values that add a marker rule to the setting, alone or in a role.
func (s setting) withMarker(rule rbac.Rule) table {
	entries := ruleEntries([]rbac.Rule{rule})
	if s.content == objects {
		entries = []any{table{"apiVersion": rbac.Group + "/v1", "kind": "ClusterRole", "metadata": table{"name": "rolefit-" + rule.Resources[0]}, "rules": entries}}
	}
	return s.with(entries)
}

// A confirmed setting is one whose marker was rendered.
type confirmed struct {
	setting
	// roles have the marker in policy, also through aggregation.
	roles  []*rbac.Role
	policy *rbac.Policy
}

func rolesWith(policy *rbac.Policy, marker rbac.Rule) []*rbac.Role {
	resource := kube.Resource{Group: markerGroup, Name: marker.Resources[0]}
	return slices.DeleteFunc(slices.Clone(policy.Roles), func(role *rbac.Role) bool {
		return !slices.ContainsFunc(policy.Rules(role), func(r rbac.Rule) bool { return r.Names(resource) && slices.Contains(r.APIGroups, markerGroup) })
	})
}

// search tries each form of each candidate, and adds what it can to those that work. It
// stops once nothing is missing.
func (e *exporter) search(candidates []setting) error {
	for len(candidates) > 0 && len(e.pending()) > 0 {
		failed, err := e.probe(candidates)
		if err != nil {
			return err
		}
		candidates = nil
		for _, s := range failed {
			if e.isOverridden(s) {
				e.refuse(s, e.pending(), "is set with --set or --set-string, which overrides every values file; move it to a file")
			} else if s.forms = s.forms[1:]; len(s.forms) > 0 {
				candidates = append(candidates, s)
			}
		}
	}
	return nil
}

// probe renders a marker in each setting at once, and halves the group if the markers
// break the chart. It returns the settings whose marker is in no role.
func (e *exporter) probe(group []setting) (failed []setting, _ error) {
	if len(group) == 0 || len(e.pending()) == 0 {
		return nil, nil
	}
	var markers []table
	for i, s := range group {
		markers = append(markers, s.withMarker(marker(i)))
	}
	after, err := e.renderWith(merge(markers...))
	if _, broken := errors.AsType[refusal](err); err != nil && !broken {
		return nil, err
	}
	var found []confirmed
	// A marker in the wrong setting can remove the roles that the others go into.
	if err == nil && (len(group) == 1 && group[0].content == rules || after.keeps(e.base)) {
		policy := after.policy()
		for i, s := range group {
			if roles := rolesWith(policy, marker(i)); len(roles) > 0 {
				found = append(found, confirmed{s, roles, policy})
			} else {
				failed = append(failed, s)
			}
		}
		if found == nil && len(changedRoles(e.base.policy(), policy)) == 0 {
			return group, nil
		}
	}
	switch {
	case found != nil:
		sort.SliceStable(found, func(i, j int) bool { return found[i].keptSize() < found[j].keptSize() })
		for _, c := range found {
			if err := e.add(c); err != nil {
				return nil, err
			}
		}
		return e.probe(failed) // one setting may hide another, as in an else branch
	case len(group) == 1:
		return group, nil
	}
	first, err := e.probe(group[:len(group)/2])
	if err != nil {
		return nil, err
	}
	second, err := e.probe(group[len(group)/2:])
	return slices.Concat(first, second), err
}

// keeps reports whether r has the bindings of an earlier rendering, and no fewer objects of any kind.
func (r *rendering) keeps(before *rendering) bool {
	count := map[string]int{}
	for _, o := range r.stream.Objects {
		count[o.Kind]++
	}
	for _, o := range before.stream.Objects {
		if count[o.Kind]--; count[o.Kind] < 0 {
			return false
		}
	}
	return !slices.ContainsFunc(before.policy().Bindings, func(b *rbac.Binding) bool { return r.policy().Binding(b.Key) == nil })
}

// isOverridden reports whether a flag replaces whatever a file puts in the setting.
func (e *exporter) isOverridden(s setting) bool {
	values, err := e.withFlags(s.withMarker(marker(0)))
	return err == nil && !strings.Contains(toYAML(values), markerGroup)
}

// asPlainText returns entries that the setting renders as they are. Names from a log can
// hold a template, which must not run: only a harmless one is rendered to find out.
func (e *exporter) asPlainText(s setting, entries []any) ([]any, error) {
	if !strings.Contains(toYAML(entries), "{{") {
		return entries, nil
	}
	const template = "{{`text`}}"
	rule := marker(0)
	rule.ResourceNames = []string{escape(template)}
	after, err := e.renderWith(s.withMarker(rule))
	if err != nil {
		return nil, err
	}
	policy := after.policy()
	var names []string
	for _, role := range rolesWith(policy, rule) {
		for _, r := range policy.Rules(role) {
			if slices.Contains(r.APIGroups, markerGroup) {
				names = append(names, r.ResourceNames...)
			}
		}
	}
	switch names = slices.Compact(names); {
	case slices.Equal(names, rule.ResourceNames):
		return entries, nil
	case slices.Equal(names, []string{template}):
		return mapText(entries, escape).([]any), nil
	}
	return nil, refusal("would run a name that contains {{ as a template")
}
