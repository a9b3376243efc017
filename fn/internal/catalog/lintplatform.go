package catalog

import (
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/kube"
	"github.com/rolefit/rolefit/fn/internal/rbac"
)

func (l *linter) platformRule(r *PlatformRule) {
	l.require(r.Reason != "" && r.Remedy != "", "reason", "give a reason and a remedy")
	l.sources("sources", r.Sources)
	l.require(len(r.Verdicts) > 0, "verdicts", "give at least one")
	var verdicts []Verdict
	for i, ruling := range r.Verdicts {
		l.require(slices.Contains([]Verdict{Grant, Named, Report, None}, ruling.Verdict), "verdicts", "%q must be grant, named, report or none", ruling.Verdict)
		l.require(ruling.Verdict != Grant || r.Trigger.Holds != nil && r.Needs != nil, "verdicts", "grant needs trigger.holds, which shows the intent, and needs")
		l.want(someCluster(func(v kube.Version) bool { return r.rulingOn(v, ruling.OpenShift) == i }), fmt.Sprintf("verdicts[%d]", i), "no cluster version selects this entry; check its range, and put narrower entries first")
		verdicts = append(verdicts, ruling.Verdict)
	}
	if t := r.Trigger; !reflect.ValueOf(t).IsZero() {
		l.trigger(t)
		acts := slices.Contains(verdicts, Grant) || slices.Contains(verdicts, Report) || slices.Contains(verdicts, Named) && t.Holds != nil && r.Needs != nil
		l.want(acts, "verdicts", "no verdict acts on the trigger; give report, or else grant or named with trigger.holds and needs")
		l.want(!t.Lingers || slices.Contains(verdicts, Grant), "trigger.lingers", "it works only with the verdict grant")
	}
	if r.Needs != nil {
		l.target(r.Needs, r.Trigger.Holds)
	}
}

func (l *linter) trigger(t Trigger) {
	l.want(count(t.Holds != nil, len(t.BoundTo) > 0, t.HostAccess, t.ObjectKind != "") == 1, "trigger", "give exactly one of holds, boundTo, hostAccess and objectKind")
	l.want(!t.HostAccess || !t.NoWorkloads, "trigger", "hostAccess needs a workload, so it cannot be used with noWorkloads")
	l.want(!slices.ContainsFunc(t.BoundTo, func(name string) bool { return name == "" || strings.ContainsAny(name, "*/") }), "trigger.boundTo", "give each role's exact name")
	if t.ObjectKind != "" {
		l.want(reflect.DeepEqual(t, Trigger{ObjectKind: t.ObjectKind}), "trigger.objectKind", "it takes no other key")
		l.want(regexp.MustCompile(`^[A-Z][-A-Za-z0-9]*$`).MatchString(t.ObjectKind), "trigger.objectKind", "%q must be a kind, such as PodSecurityPolicy", t.ObjectKind)
	}
	l.want(t.Holds == nil || !t.Holds.AllVerbs, "trigger.holds.allVerbs", "holds matches verb by verb; put allVerbs under alsoHolds")
	l.access("trigger.holds", t.Holds, t.Lacks)
	l.access("trigger.alsoHolds", t.AlsoHolds, t.Lacks)
	l.access("trigger.lacks", t.Lacks, nil)
}

// access checks one key of a trigger, and that lacks does not rule it out.
func (l *linter) access(field string, a, lacks *Access) {
	if a == nil {
		return
	}
	l.want(len(a.Resources) > 0, field+".resources", "name at least one")
	l.want(len(a.Verbs) > 0 || a.Verbs == nil && !a.AllVerbs, field+".verbs", "name at least one")
	for _, name := range a.Resources {
		l.resource(field, kube.ParseResource(name), a.Verbs)
	}
	if lacks != nil && subset(a.Resources, lacks.Resources) {
		implied := lacks.Verbs == nil
		switch {
		case lacks.AllVerbs:
			implied = (a.AllVerbs || len(a.Verbs) == 1) && subset(lacks.Verbs, a.Verbs)
		case a.AllVerbs:
			implied = implied || slices.ContainsFunc(a.Verbs, func(verb string) bool { return slices.Contains(lacks.Verbs, verb) })
		case a.Verbs != nil:
			implied = implied || subset(a.Verbs, lacks.Verbs)
		}
		l.want(!implied, field, "trigger.lacks contradicts it, so the trigger never fires")
	}
}

func (l *linter) target(t *Target, holds *Access) {
	l.require(holds != nil || t.Group != nil && t.Resources != nil && t.Verbs != nil, "needs", "without trigger.holds, give group, resources and verbs")
	words := slices.Concat(t.Resources, t.Verbs, t.Names)
	if t.Group != nil {
		words = append(words, *t.Group)
	}
	l.require(!strings.Contains(strings.Join(words, ""), rbac.All), "needs", "rolefit never writes a *")
	l.want(!slices.ContainsFunc([][]string{t.Resources, t.Verbs, t.Names}, isEmptyList), "needs", "a list is empty; fill it, or leave its key out")
	l.want(t.Names == nil || !t.Unnamed, "needs", "give names or unnamed, not both")
	l.want(holds != nil || !t.Unnamed && !t.ClusterWide && !t.Guess, "needs", "unnamed, clusterWide and guess work only with trigger.holds")
	l.want(holds == nil || !t.Together, "needs.together", "it works only with a rule that has no trigger.holds")
	from := []string{""}
	if holds != nil {
		from = holds.Resources
	}
	changes := holds == nil || t.Names != nil || t.Verbs != nil && (len(holds.Verbs) != 1 || !subset(t.Verbs, holds.Verbs))
	for _, text := range from {
		held := kube.ParseResource(text)
		group, names := held.Group, []string{held.Name}
		if t.Group != nil {
			group = *t.Group
		}
		if t.Resources != nil {
			names = t.Resources
		}
		for _, name := range names {
			asked := kube.Resource{Group: group, Name: name}
			l.resource("needs", asked, t.Verbs)
			changes = changes || asked != held
		}
	}
	l.want(changes, "needs", "it asks for what trigger.holds already has; give another group, resource or verb")
}

func subset(part, whole []string) bool {
	return !slices.ContainsFunc(part, func(word string) bool { return !slices.Contains(whole, word) })
}
