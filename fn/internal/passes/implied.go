package passes

import (
	"iter"
	"slices"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/judge"
	"github.com/rolefit/rolefit/fn/internal/kube"
	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/rbac"
	"github.com/rolefit/rolefit/fn/internal/view"
)

// This file holds what the passes share that need no profile, and go by an account's
// other rules, its flags and the objects beside it.

const impliedRule model.ID = "implied-rule"

// implied is a need that follows from the manifests, and is granted.
func implied(r view.Running, reason string, permissions ...rbac.Permission) model.Need {
	return model.Need{
		ID: model.NeedID(model.FromManifests, permissions[0]), Origin: model.FromManifests, Holder: r.Holder, Workload: r.Workload,
		Permissions: permissions, Trust: model.Knowledge, Certainty: model.Implied, Reason: reason, FixedScope: true,
	}
}

// likely is a need that the manifests only suggest. It is a warning, and yields to a
// profile that mentions the same resource.
func likely(r view.Running, reason, remedy string, permissions ...rbac.Permission) model.Need {
	n := implied(r, reason, permissions...)
	n.Certainty = model.Guessed
	n.Instead = &model.Finding{ID: impliedRule, Severity: model.Warning, Missing: judge.Lacks(n, ""), Remedy: remedy}
	return n
}

// forEachRunning is the Needs of a pass that looks at one account at a time.
func forEachRunning(needs func(*view.View, view.Running) []model.Need) func(*view.View) []model.Need {
	return func(v *view.View) []model.Need {
		var all []model.Need
		for _, r := range v.Running() {
			all = append(all, needs(v, r)...)
		}
		return all
	}
}

// spelledOut yields each resource that an account's own roles name with one of the verbs,
// once for each rule. The permission has the first such verb, and the hold's scope.
func spelledOut(holds rbac.Holds, verbs ...string) iter.Seq2[rbac.Permission, rbac.Rule] {
	return func(yield func(rbac.Permission, rbac.Rule) bool) {
		for _, h := range holds {
			if !h.Direct || h.Role.Origin == rbac.BuiltIn {
				continue
			}
			for _, rule := range h.Rules {
				at := slices.IndexFunc(verbs, rule.HasVerb)
				if at < 0 {
					continue
				}
				for _, group := range rule.APIGroups {
					for _, name := range rule.Resources {
						p := rbac.Permission{Verb: verbs[at], Resource: kube.Resource{Group: group, Name: name}, Scope: h.Scope}
						if !strings.Contains(group+name, rbac.All) && !yield(p, rule) {
							return
						}
					}
				}
			}
		}
	}
}

func withVerbs(p rbac.Permission, verbs ...string) []rbac.Permission {
	permissions := make([]rbac.Permission, len(verbs))
	for i, verb := range verbs {
		permissions[i] = p.WithVerb(verb)
	}
	return permissions
}
