package approve

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/rolefit/rolefit/fn/internal/config"
	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/rbac"
)

// Run fits the same manifests again, with only the grants of a config.
type Run func(config.Config) (*model.Report, error)

// Outcome is a plan that was tried out.
type Outcome struct {
	Plan
	// File is the edited config file, and Config what it says.
	File   []byte
	Config config.Config
	// Report is that of patching with only the file's grants.
	Report *model.Report
}

// Try edits a config file and runs with the result, so that no entry is written that a later
// run refuses. A rule is left out if its entry would give any install more than it got in before.
func Try(name string, file []byte, plan Plan, before *model.Report, run Run) (Outcome, error) {
	for {
		o := Outcome{Plan: plan}
		var err error
		if o.File, err = Edit(name, file, plan.Approved); err != nil {
			return o, err
		}
		if o.Config, err = config.Parse(name, o.File); err != nil {
			return o, err
		}
		if o.Report, err = run(o.Config); err == nil {
			err = newFailures(before, o.Report)
		}
		if err != nil {
			return o, fmt.Errorf("%w\n%s was not changed; if a new rule is the cause, leave it out with --id or --account", err, name)
		}
		// Without a wide rule a narrower one may take effect, so the rest is tried again.
		if plan = plan.without(gains(before, o.Report)); len(plan.Approved) == len(o.Approved) {
			return o, nil
		}
	}
}

// newFailures returns why installs are no longer checked. An entry that one install of a
// repository refuses does not fail the run.
func newFailures(before, after *model.Report) error {
	var failures []error
	known := notChecked(before)
	for _, install := range after.Installs {
		if install.Status != model.StatusChecked && !known[install.Name] {
			failures = append(failures, fmt.Errorf("%s could not be checked with the new entries: %s", install.Name, install.Reason))
		}
	}
	return errors.Join(failures...)
}

// accountPermission is a permission of one account.
type accountPermission struct {
	account rbac.Key
	rbac.Permission
}

// gains returns the grants of after, by each permission that before does not give in that
// install for as long.
func gains(before, after *model.Report) map[accountPermission][]model.Grant {
	holderOf := func(g model.Grant) model.Holder {
		return model.Holder{Account: accountOf(g), Lifetime: model.ParseLifetime(g.Hook)}
	}
	given := map[string]*model.Verdicts{}
	givenIn := func(install string) *model.Verdicts {
		given[install] = cmp.Or(given[install], &model.Verdicts{})
		return given[install]
	}
	for _, g := range before.Grants {
		if g.Applied {
			givenIn(g.Install).Add(model.Verdict{Need: model.Need{Holder: holderOf(g), Permissions: g.Rule.Permissions(g.Scope())}, Outcome: model.Granted})
		}
	}
	gained := map[accountPermission][]model.Grant{}
	for _, g := range after.Grants {
		for _, p := range g.Rule.Permissions(g.Scope()) {
			if key := (accountPermission{accountOf(g), p}); g.Applied && givenIn(g.Install).Covering(holderOf(g), p, model.Granted) == nil {
				gained[key] = append(gained[key], g)
			}
		}
	}
	return gained
}

// without leaves out the approved grants whose entries give something that was gained.
func (p Plan) without(gained map[accountPermission][]model.Grant) Plan {
	approved := p.Approved
	p.Approved, p.LeftOut = nil, slices.Clip(p.LeftOut)
	for _, g := range approved {
		if other, found := gainedThrough(g, gained); found {
			g.HeldBack = tooWide(g, other)
			p.LeftOut = append(p.LeftOut, g)
		} else {
			p.Approved = append(p.Approved, g)
		}
	}
	return p
}

func gainedThrough(approved model.Grant, gained map[accountPermission][]model.Grant) (model.Grant, bool) {
	t := targetOf(approved)
	for _, p := range approved.Rule.Permissions(t.scope) {
		for _, other := range gained[accountPermission{accountOf(approved), p}] {
			if t.limit.Admits(appOf(other)) && (t.hook == "" || t.hook == other.Hook) {
				return other, true
			}
		}
	}
	return model.Grant{}, false
}

func tooWide(g, other model.Grant) string {
	if other.Install == g.Install {
		return "an entry would give it to more pods than patching does; if you want that, write it under grants by hand"
	}
	problem := "an entry would also give it to " + other.Install + ", which binds the same account and does not get it from patching; "
	if g.App != "" && g.App != other.App {
		return problem + "limit the entry with --app " + g.App
	}
	return problem + "give each of the two a config file of its own, or write the entry by hand if both should get it"
}
