package passes

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/rolefit/rolefit/fn/internal/catalog"
	"github.com/rolefit/rolefit/fn/internal/install"
	"github.com/rolefit/rolefit/fn/internal/judge"
	"github.com/rolefit/rolefit/fn/internal/kube"
	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/rbac"
	"github.com/rolefit/rolefit/fn/internal/view"
)

const (
	incompatible   model.ID = "incompatible"
	unknownSetting model.ID = "unknown-setting"
)

// profiles is the source of what recognized programs need.
var profiles = Pass{
	Title: "What a profile shows",
	Kinds: []model.Kind{
		{
			ID:      incompatible,
			Meaning: "this release of the program cannot work on this Kubernetes version",
			Fix:     "Run a release that supports the cluster. No rule helps",
		},
		{
			ID:      unknownSetting,
			Meaning: "what the program needs depends on a setting or a CRD that is not in the input",
			Fix:     "Pass the ConfigMap or CRD with `--with`, or the program's log with `--log`",
		},
	},
	Needs: func(v *view.View) []model.Need {
		var needs []model.Need
		for _, programs := range v.Programs {
			for _, p := range programs {
				if !v.AnyVersion && p.HasNeeds() && v.Install.HasToken(p.Container.Workload) {
					needs = append(needs, needsOfProgram(v, p)...)
				}
			}
		}
		return needs
	},
}

func needsOfProgram(v *view.View, p view.Program) []model.Need {
	w := p.Container.Workload
	holds := v.Holds(view.HolderOf(w))
	run := v.RunOf(p, holds)
	run.BoundClusterWide = slices.ContainsFunc(holds, func(h rbac.Hold) bool {
		return h.Direct && h.Scope.IsCluster() && !install.IsCompanion(h.Binding.Name)
	})
	var needs []model.Need
	for i := range p.Component.Needs {
		known := &p.Component.Needs[i]
		outcome := run.Evaluate(known)
		if outcome.Applies == catalog.No {
			continue
		}
		n := model.Need{
			ID: p.Component.NeedID(known), Origin: model.FromProfile, Holder: view.HolderOf(w), Trust: trustOf(p.Component.Own), Certainty: model.Predicted,
			Reason: p.Name() + " " + known.Reason, Sources: known.Sources, Workload: w,
			ScopeFlag: model.Flag{Name: outcome.NamespaceFlag, Absent: outcome.Defaulted, Widening: outcome.WideningFlag},
		}
		switch {
		case outcome.Applies == catalog.Unknown:
			if slices.ContainsFunc(known.Rules, func(r rbac.Rule) bool { return lacksEverywhere(holds, r) }) {
				f := model.Finding{
					ID: unknownSetting, Severity: model.Info, Subject: outcome.Unseen, Variant: p.Name(),
					Message: fmt.Sprintf("%s runs %s, and what that needs depends on %s, which these manifests do not show", w, p.Name(), outcome.Unseen),
					Remedy:  "Pass the ConfigMap or CRD with --with, or the program's log with --log.",
				}.AboutWorkload(w)
				if w.Generated {
					f.Subject, f.Remedy = "", "If it is refused, pass its log with --log."
					f.Message = fmt.Sprintf("%s runs %s, and what that needs depends on settings or CRDs that these manifests do not show", w, p.Name())
				}
				if slices.ContainsFunc(known.Rules, func(r rbac.Rule) bool { return wasRefusedInGroup(v, w.Account, r) }) {
					f.Severity, f.Subject, f.Rules = model.Warning, known.ID, known.Rules
					f.Message = fmt.Sprintf("%s runs %s, which %s. These manifests do not show whether that applies, but it was refused other requests in that API group", w, p.Name(), known.Reason)
					f.Remedy = "Pass the ConfigMap or CRD with --with, or put the rule under grants in the config file."
				}
				n.Instead = &f
				needs = append(needs, n)
			}
		case known.Finding != nil:
			n.Instead = &model.Finding{
				ID: incompatible, Severity: model.Severity(known.Finding.Severity), Remedy: known.Finding.Remedy,
				Message: fmt.Sprintf("%s runs %s: %s", w, p.Name(), known.Finding.Message),
			}
			needs = append(needs, n)
		default:
			needs = append(needs, inEachScope(v, n, known, outcome, holds)...)
		}
	}
	return needs
}

func inEachScope(v *view.View, n model.Need, known *catalog.Need, outcome catalog.Outcome, holds rbac.Holds) []model.Need {
	scopes := outcome.Namespaces
	if len(scopes) == 0 {
		scopes = []kube.Scope{kube.ClusterScope}
	}
	var needs []model.Need
	for _, scope := range scopes {
		n.Permissions = nil
		for _, rule := range outcome.Rules {
			n.Permissions = append(n.Permissions, rule.Permissions(scope)...)
		}
		if known.Triggers != nil {
			// The other verbs are wanted only together with a missing trigger.
			missing := v.Missing(n.Holder, holds, n.Permissions)
			if !slices.ContainsFunc(missing, func(p rbac.Permission) bool { return slices.Contains(known.Triggers, p.Verb) }) {
				n.Permissions = slices.DeleteFunc(n.Permissions, func(p rbac.Permission) bool { return slices.Contains(missing, p) })
			}
		}
		if known.ReportOnly {
			n.Instead = &model.Finding{
				ID: judge.MissingRule, Severity: model.Error, Missing: judge.Lacks(n, ""),
				Remedy: cmp.Or(known.Remedy, "Check the program's settings and its role. With only this rule added, it would fail at a later step."),
			}
		}
		if len(n.Permissions) > 0 {
			needs = append(needs, n)
		}
	}
	return needs
}

func lacksEverywhere(holds rbac.Holds, rule rbac.Rule) bool {
	return slices.ContainsFunc(rule.Permissions(kube.ClusterScope), func(p rbac.Permission) bool { return p.URL == "" && !holds.Has(p.Resource, p.Verb) })
}

// trustOf tells the operator's own knowledge files from the shipped ones.
func trustOf(own bool) model.Trust {
	if own {
		return model.Operator
	}
	return model.Knowledge
}
