package values

import (
	"errors"
	"slices"

	"github.com/rolefit/rolefit/fn/internal/config"
	"github.com/rolefit/rolefit/fn/internal/fit"
	"github.com/rolefit/rolefit/fn/internal/manifest"
	"github.com/rolefit/rolefit/fn/internal/place"
	"github.com/rolefit/rolefit/fn/internal/rbac"
)

// add gives a setting the missing rules that it can take, if the proof holds. Otherwise it
// records why not.
func (e *exporter) add(c confirmed) error {
	changes, add := e.pending(), e.addCompanions
	if c.content == rules {
		changes, add = e.changesFor(c), e.addRules
	}
	if len(changes) == 0 {
		return nil
	}
	err := add(c, changes)
	if reason, refused := errors.AsType[refusal](err); refused {
		e.refuse(c.setting, changes, string(reason))
		return nil
	}
	return err
}

// changesFor returns the pending changes that a setting for rules can take.
func (e *exporter) changesFor(c confirmed) []*place.Change {
	missing := grantsOf(e.base.Changes)
	return slices.DeleteFunc(e.pending(), func(change *place.Change) bool {
		reachesOwner, inPlace := c.reaches(change)
		if !reachesOwner {
			return true
		}
		var err error
		if !inPlace {
			err = refusef("goes into %s, which does not apply %s when the pods run", c.roles[0], change.Scope.Where())
		}
		for _, role := range c.roles {
			if err == nil {
				err = missing.checkRole(c.policy, role, change.Rules)
			}
		}
		if err != nil {
			e.refuse(c.setting, []*place.Change{change}, err.Error())
		}
		return err != nil
	})
}

func (e *exporter) addRules(c confirmed, changes []*place.Change) error {
	var added []rbac.Rule
	for _, change := range changes {
		added = append(added, change.Rules...)
	}
	values, after, err := e.try(c.setting, ruleEntries(added))
	if err != nil {
		return err
	}
	// A template may have rules that it prints only while the setting is empty.
	var replaced []rbac.Rule
	for _, role := range c.roles {
		replaced = append(replaced, rulesOnlyIn(e.latest.policy(), after.policy(), role.Key)...)
	}
	if replaced != nil {
		if values, after, err = e.try(c.setting, ruleEntries(slices.Concat(replaced, added))); err != nil {
			return err
		}
	}
	return e.accept(c.setting, changes, values, after, replaced != nil)
}

func (e *exporter) addCompanions(c confirmed, changes []*place.Change) error {
	in := e.Input
	in.Streams, in.Config.Placement = []*manifest.Stream{e.latest.stream}, config.Companion
	result, err := fit.Run(in)
	if err != nil {
		return err
	}
	var entries []any
	var carried []*place.Change
	for _, change := range result.Changes {
		if own := companionEntries(change, e.latest.policy()); own != nil {
			entries, carried = append(entries, own...), append(carried, change)
		}
	}
	given := grantsOf(carried)
	changes = slices.DeleteFunc(slices.Clone(changes), func(change *place.Change) bool { return !given.cover(ownerOf(change), permissionsOf(change)...) })
	if len(changes) == 0 {
		return refusal("takes objects, but no new binding can be written for this account")
	}
	values, after, err := e.try(c.setting, entries)
	if err != nil {
		return err
	}
	return e.accept(c.setting, changes, values, after, false)
}

// try renders the output so far, with entries added to one more setting.
func (e *exporter) try(s setting, entries []any) (table, *rendering, error) {
	entries, err := e.asPlainText(s, entries)
	if err != nil {
		return nil, nil, err
	}
	values := merge(e.output, s.with(entries))
	after, err := e.renderOutput(toYAML(values))
	return values, after, err
}

func (e *exporter) accept(s setting, changes []*place.Change, values table, after *rendering, copied bool) error {
	if _, err := e.prove(after, slices.Concat(e.added(), changes)); err != nil {
		return err
	}
	e.output, e.latest = values, after
	for _, change := range changes {
		e.settingOf[change] = s
	}
	if copied {
		e.copied = append(e.copied, s.path.String())
	}
	return nil
}

func (e *exporter) refuse(s setting, changes []*place.Change, reason string) {
	for _, change := range changes {
		if text := s.path.String() + " " + reason; !slices.Contains(e.reasons[change], text) {
			e.reasons[change] = append(e.reasons[change], text)
		}
	}
}
