package fit

import (
	"fmt"

	"github.com/rolefit/rolefit/fn/internal/config"
	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/rbac"
	"github.com/rolefit/rolefit/fn/internal/view"
)

// entry is a position in one of the config's lists, as the file has it.
type entry struct {
	list  string
	index int
}

// unusedConfig reports the entries that did nothing, so that none piles up. With
// allInstalls, usage covers every install that the config serves.
func unusedConfig(v *view.View, usage *Usage, allInstalls bool) []model.Finding {
	c := v.Config
	var found []model.Finding
	note := func(list string, i int, problem string) {
		if !usage.entries[entry{list, c.IndexOf(list, i)}] && (allInstalls || !c.ApprovedOnly || isForThisInstall(v, list, i)) {
			found = append(found, model.Finding{
				ID: model.UnusedConfig, Severity: model.Warning, Position: &model.Position{File: c.File, Line: c.LineOf(list, i)},
				Message: fmt.Sprintf("%s[%d] of %s %s", list, c.IndexOf(list, i), c.File, problem),
				Remedy:  "Remove the entry, or correct it.",
			})
		}
	}
	for i, g := range c.Grants {
		switch account := rbac.Account(g.AccountKey(v.Install.Scope)).String(); {
		case usage.bound[entry{"grants", c.IndexOf("grants", i)}]:
			note("grants", i, "gives "+account+" only what the manifests already give")
		case g.Hook != "":
			note("grants", i, fmt.Sprintf("is for a hook with the events %q, and these manifests have none that runs as a bound %s", g.Hook, account))
		default:
			note("grants", i, "is for "+account+", which no binding in these manifests names")
		}
	}
	for i := range c.Consent {
		note("consent", i, "matches no sensitive grant")
	}
	for i := range c.Disable {
		note("disable", i, "matches no need")
	}
	for i, ignore := range c.Ignore {
		if model.ID(ignore.ID) != model.UnusedConfig {
			note("ignore", i, "matches no finding")
		}
	}
	return found
}

// isForThisInstall reports whether an entry names an account that the stream binds. A file
// with approvedOnly serves many installs, so any other entry may be for one of those.
func isForThisInstall(v *view.View, list string, i int) bool {
	var account string
	switch list {
	case "grants":
		return v.Unpatched.HoldersOfEntry(v.Config.Grants[i]) != nil
	case "consent":
		account = v.Config.Consent[i].Account
	case "disable":
		account = v.Config.Disable[i].Account
	}
	return v.StreamBindings(config.Grant{Account: account}.AccountKey(v.Install.Scope)) != nil
}

func (u *Usage) mark(c config.Config, list string, indexes []int) {
	for _, i := range indexes {
		u.entries[entry{list, c.IndexOf(list, i)}] = true
	}
}

func (d *decision) usage(findings []model.Finding) *Usage {
	first, used := d.views[0], NewUsage()
	c := first.Config
	for i, g := range c.Grants {
		if first.Unpatched.HoldersOfEntry(g) != nil {
			used.bound[entry{"grants", c.IndexOf("grants", i)}] = true
			if d.lacksAny(g) {
				used.mark(c.Config, "grants", []int{i})
			}
		}
	}
	for _, log := range first.Logs {
		for _, denial := range log.Denials {
			used.users[denial.User] = true
		}
	}
	for _, file := range first.AuthorRoles {
		used.needs[file.RoleFile] = true
	}
	for _, g := range d.granted.List {
		if g.Sensitive != "" {
			used.mark(c.Config, "consent", c.Consenting(g.Need))
		}
	}
	for _, verdicts := range d.verdicts {
		for _, v := range verdicts {
			if v.Outcome == model.Disabled {
				used.mark(c.Config, "disable", c.Disabling(v.Need))
			}
		}
	}
	for _, f := range findings {
		used.Ignores(c, f)
	}
	return used
}

// lacksAny reports whether the input lacks some rule of an entry under grants, on any target.
func (d *decision) lacksAny(g config.Grant) bool {
	lacks := func(v *view.View, h model.Holder) bool {
		holds := v.Holds(h)
		for _, rule := range g.Rules {
			if v.Missing(h, holds, rule.Permissions(g.Scope(v.Install.Scope))) != nil {
				return true
			}
		}
		return false
	}
	for _, v := range d.views {
		for _, h := range v.Unpatched.HoldersOfEntry(g) {
			if lacks(v.Unpatched, h) {
				return true
			}
		}
	}
	return false
}
