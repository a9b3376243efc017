package passes

import (
	"fmt"
	"slices"

	"github.com/rolefit/rolefit/fn/internal/catalog"
	"github.com/rolefit/rolefit/fn/internal/kube"
	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/rbac"
	"github.com/rolefit/rolefit/fn/internal/view"
)

const platformChange model.ID = "platform-change"

// platform is the source of what the cluster's version makes a role need.
var platform = Pass{
	Title: "What a platform rule shows",
	Kinds: []model.Kind{{
		ID:      platformChange,
		Meaning: "this Kubernetes version changed what the role needs. rolefit adds nothing, because a rule would give more privileges or would not help",
		Fix:     "Follow the finding's fix. `rolefit knowledge list` shows all platform rules",
	}},
	Needs: func(v *view.View) []model.Need {
		var needs []model.Need
		for _, h := range v.Holders {
			for _, t := range v.Triggers(h, v.Holds(h)) {
				if (t.Verdict == catalog.Grant || t.Verdict == catalog.Report) && !isLeftOver(v, h, t.Rule) {
					needs = append(needs, triggeredNeed(v, h, t))
				}
			}
		}
		return append(needs, removedKinds(v)...)
	},
}

// isLeftOver reports whether profiles say that the account no longer uses the rules that
// trigger a platform rule. Those then show no intent.
func isLeftOver(v *view.View, h model.Holder, rule *catalog.PlatformRule) bool {
	unused := v.UnusedBy(h.Account)
	if unused == nil || rule.Trigger.Holds == nil {
		return false
	}
	holds, verbs := v.Holds(h), rule.Trigger.Holds.Verbs
	if verbs == nil {
		verbs = slices.Concat(rbac.ReadVerbs, rbac.WriteVerbs)
	}
	return !slices.ContainsFunc(rule.Trigger.Holds.Resources, func(name string) bool {
		resource := kube.ParseResource(name)
		return slices.ContainsFunc(verbs, func(verb string) bool { return holds.Has(resource, verb) && !unused.Covers(resource, verb) })
	})
}

// mayBeLeftOver reports whether the account runs a program of which some releases no longer
// use the rules that trigger a platform rule, and its tag does not tell if this is one.
func mayBeLeftOver(v *view.View, h model.Holder, rule *catalog.PlatformRule) bool {
	isTrigger := func(resource string) bool { return slices.Contains(rule.Trigger.Holds.Resources, resource) }
	return rule.Trigger.Holds != nil && slices.ContainsFunc(v.ProgramsOf(h.Account), func(p view.Program) bool {
		return slices.Contains([]view.Match{view.NoVersion, view.Latest, view.NewerVersion}, p.Match) &&
			slices.ContainsFunc(p.Component.Unused, func(u catalog.Unused) bool { return slices.ContainsFunc(u.Resources, isTrigger) })
	})
}

func ruleNeed(rule *catalog.PlatformRule) model.Need {
	n := model.Need{
		ID: rule.ID(), Origin: model.FromPlatform, Trust: trustOf(rule.Own), Certainty: model.Implied,
		Reason: rule.Reason, Sources: rule.Sources, FixedScope: true,
	}
	if rule.Needs != nil && rule.Needs.Guess {
		n.Certainty = model.Guessed
	}
	return n
}

func triggeredNeed(v *view.View, h model.Holder, t view.Trigger) model.Need {
	n := ruleNeed(t.Rule)
	n.Holder, n.Permissions, n.Workload = h, t.Missing, t.Workload
	// Healthy roles keep some rules long after they needed them, and a profile knows better.
	doubtful := t.Rule.Trigger.Lingers && v.ProfilesOf(h.Account) != nil || mayBeLeftOver(v, h, t.Rule)
	if t.Verdict == catalog.Report || t.Missing == nil || doubtful {
		n.Instead = &model.Finding{ID: platformChange, Severity: model.Warning, Message: fmt.Sprintf("%s %s: %s", h, t.Because, t.Rule.Reason), Remedy: t.Rule.Remedy}
	}
	return n
}

// removedKinds applies the rules that are about objects of the input.
func removedKinds(v *view.View) []model.Need {
	var needs []model.Need
	for _, rule := range v.Catalog.RulesForKinds(func(kind string) bool { return len(v.Install.OfKind(kind)) > 0 }) {
		if v.VerdictOf(rule) != catalog.Report {
			continue
		}
		for _, meta := range v.Install.OfKind(rule.Trigger.ObjectKind) {
			f := model.Finding{
				ID: platformChange, Severity: model.Warning, Subject: rule.ID(),
				Message: fmt.Sprintf("%s %s: %s", meta.Kind, meta.Name, rule.Reason), Remedy: rule.Remedy,
			}.About(meta.Kind, rbac.Key{Scope: kube.Namespace(meta.Namespace), Name: meta.Name}, meta)
			n := ruleNeed(rule)
			n.Instead = &f
			needs = append(needs, n)
		}
	}
	return needs
}
