package catalog

import (
	"fmt"
	"slices"

	"github.com/rolefit/rolefit/fn/internal/kube"
)

// Unused says that some releases of a program make no call on some resources, with
// any settings but those that When rules out. The end of a need does not show that.
type Unused struct {
	ID        string      `yaml:"id"`
	Reason    string      `yaml:"reason"`
	Resources []string    `yaml:"resources"`
	Verbs     []string    `yaml:"verbs,omitempty"`
	Versions  []Window    `yaml:"versions"`
	When      []Condition `yaml:"when,omitempty"`
	Sources   []string    `yaml:"sources"`
}

// Covers reports whether the entry is about this verb on this resource.
func (u *Unused) Covers(resource kube.Resource, verb string) bool {
	return slices.Contains(u.Resources, resource.String()) && (u.Verbs == nil || slices.Contains(u.Verbs, verb))
}

// Unused returns the entries of the profile that surely hold in a run. A release
// newer than those that were read has none, since it may make the call again.
func (r *Run) Unused() []*Unused {
	var entries []*Unused
	for i := range r.Component.Unused {
		u := &r.Component.Unused[i]
		if n := (&Need{Versions: u.Versions, When: u.When}); r.Component.Checked.Of(r.Tag) == Covered && r.inWindow(n) && r.conditionsOf(n) == Yes {
			entries = append(entries, u)
		}
	}
	return entries
}

func (l *linter) unused(c *Component) {
	for i, u := range c.Unused {
		field := fmt.Sprintf("unused[%s]", u.ID)
		l.require(identifier.MatchString(u.ID), field+".id", "it must be lower case with dashes")
		l.require(slices.IndexFunc(c.Unused, func(other Unused) bool { return other.ID == u.ID }) == i, "unused", "%q appears twice", u.ID)
		l.require(u.Reason != "", field+".reason", "say what the program does instead")
		l.require(len(u.Resources) > 0 && len(u.Versions) > 0, field, "give resources and versions")
		l.require(!isEmptyList(u.Verbs), field+".verbs", "name a verb, or leave the key out for all of them")
		l.sources(field+".sources", u.Sources)
		l.conditions(c, field+".when", u.When)
		for _, resource := range u.Resources {
			l.resource(field+".resources", kube.ParseResource(resource), u.Verbs)
		}
	}
}

// unusedTests runs what a profile's tests say of its unused entries. It also holds each
// entry against the needs, in every test.
func (l *linter) unusedTests(c *Component) {
	for i, t := range c.Tests {
		run, err := t.run(c)
		if err != nil || c.Unused == nil && t.Unused == nil && t.Used == nil {
			continue // tests reports the error
		}
		field, entries := fmt.Sprintf("tests[%d] (%s)", i, t.Tag), run.Unused()
		for _, id := range slices.Concat(t.Unused, t.Used) {
			hasID := func(u *Unused) bool { return u.ID == id }
			holds := slices.ContainsFunc(entries, hasID)
			l.require(slices.ContainsFunc(c.Unused, func(u Unused) bool { return hasID(&u) }), field, "there is no unused entry %q", id)
			l.require(holds == slices.Contains(t.Unused, id) && holds != slices.Contains(t.Used, id), field, "%s: unused is %t", id, holds)
		}
		for _, u := range entries {
			for j := range c.Needs {
				for _, rule := range run.Evaluate(&c.Needs[j]).Rules {
					for _, p := range rule.Permissions(kube.ClusterScope) {
						l.require(!u.Covers(p.Resource, p.Verb), field, "%s is unused, but the need %s asks for %s", u.ID, c.Needs[j].ID, p.Resource)
					}
				}
			}
		}
	}
	for _, u := range c.Unused {
		l.require(slices.ContainsFunc(c.Tests, func(t Test) bool { return slices.Contains(t.Unused, u.ID) }), "tests", "no test has %s under unused", u.ID)
		l.require(slices.ContainsFunc(c.Tests, func(t Test) bool { return slices.Contains(t.Used, u.ID) }), "tests", "no test has %s under used", u.ID)
	}
}
