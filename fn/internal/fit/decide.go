package fit

import (
	"fmt"
	"slices"

	"github.com/rolefit/rolefit/fn/internal/judge"
	"github.com/rolefit/rolefit/fn/internal/kube"
	"github.com/rolefit/rolefit/fn/internal/manifest"
	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/passes"
	"github.com/rolefit/rolefit/fn/internal/place"
	"github.com/rolefit/rolefit/fn/internal/rbac"
	"github.com/rolefit/rolefit/fn/internal/view"
)

// decision is the state once nothing more is granted.
type decision struct {
	// views have the changes made, and verdicts are those on each of them.
	views             []*view.View
	verdicts          [][]*model.Verdict
	granted           model.Verdicts
	changes, unplaced []*place.Change
}

// maxRounds is far more than a chain of grants ever takes.
const maxRounds = 16

// decide gathers needs, judges them, places the grants and applies them to a copy of
// the policy, until nothing new is granted. One grant can be the reason for another,
// as a fixed rule is for a platform rule. The last round sees what a second run would.
func decide(targets []*view.View, uneditable map[*manifest.Object]bool) (*decision, error) {
	d := &decision{views: slices.Clone(targets), verdicts: make([][]*model.Verdict, len(targets))}
	for round := 0; ; round++ {
		before := len(d.granted.List)
		for i, v := range d.views {
			d.verdicts[i] = judge.Needs(v, gather(v))
			for _, verdict := range d.verdicts[i] {
				if verdict.Outcome == model.Granted {
					addOnce(&d.granted, *verdict, v.Cluster.Version)
				}
			}
		}
		if len(d.granted.List) == before {
			return d, d.verify()
		} else if round == maxRounds {
			return nil, fmt.Errorf("the added rules still needed more rules after %d rounds, the last for %s, so nothing was written; "+
				"if your own platform rules trigger each other, disable one, and otherwise please report it", maxRounds, d.granted.List[before].ID)
		}
		d.changes, d.unplaced = place.Grants(targets, mergeNames(widest(&d.granted)), uneditable)
		roles, bindings := place.Apply(targets[0].Install, d.changes)
		for i, v := range targets {
			d.views[i] = v.With(roles, bindings)
		}
	}
}

func gather(v *view.View) []model.Need {
	var needs []model.Need
	for _, pass := range passes.All {
		if pass.Needs != nil {
			needs = append(needs, pass.Needs(v)...)
		}
	}
	return needs
}

func (d *decision) verify() error {
	for _, v := range d.views {
		if v != v.Unpatched {
			if err := place.Verify(v.Unpatched.Policy, v.Policy, d.changes); err != nil {
				return err
			}
		}
	}
	return nil
}

// addOnce adds the part of a verdict that no earlier round or other target has
// covered, and notes the version on those that have.
func addOnce(all *model.Verdicts, v model.Verdict, version kube.Version) {
	v.Versions = []kube.Version{version}
	v.Permissions = slices.DeleteFunc(slices.Clone(v.Permissions), func(p rbac.Permission) bool {
		earlier := all.Covering(v.Holder, p, v.Outcome)
		if earlier != nil && !slices.Contains(earlier.Versions, version) {
			earlier.Versions = append(earlier.Versions, version)
		}
		return earlier != nil
	})
	if len(v.Permissions) > 0 {
		all.Add(v)
	}
}

// widest leaves out the permissions that a wider verdict of the same run covers.
func widest(all *model.Verdicts) []model.Verdict {
	var kept []model.Verdict
	for _, v := range all.List {
		part := *v
		part.Permissions = slices.DeleteFunc(slices.Clone(v.Permissions), func(p rbac.Permission) bool { return all.Covering(v.Holder, p, v.Outcome) != v })
		if len(part.Permissions) > 0 {
			kept = append(kept, part)
		}
	}
	return kept
}

// mergeNames joins the verdicts on denials that differ only in the object's name, so
// that they become one rule.
func mergeNames(verdicts []model.Verdict) []model.Verdict {
	type key struct {
		model.Holder
		request                              rbac.Permission
		id, reason, refusal, sensitive, when string
	}
	var merged []model.Verdict
	at := map[key]int{}
	for _, v := range verdicts {
		if v.Denial != nil && v.Denial.Request.Name != "" {
			k := key{v.Holder, v.Denial.Request.WithName(""), v.ID, v.Why(), v.Refusal, v.Sensitive, fmt.Sprint(v.Versions)}
			if i, ok := at[k]; ok {
				merged[i].Permissions = append(merged[i].Permissions, v.Permissions...)
				continue
			}
			at[k] = len(merged)
		}
		merged = append(merged, v)
	}
	return merged
}
