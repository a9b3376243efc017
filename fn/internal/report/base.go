package report

import (
	"fmt"

	"github.com/rolefit/rolefit/fn/internal/model"
)

// permissionChanges prints what each account gains and loses.
func (p *page) permissionChanges(base *model.Base) {
	if base == nil {
		return
	}
	for _, c := range base.Accounts {
		p.heading(c.Account.String() + ", in " + c.Install)
		for _, a := range c.Gains {
			colour := green
			if a.Sensitive != "" {
				colour = yellow
			}
			p.field(p.paint(colour, "gains"), describeAccess(a))
		}
		for _, a := range c.Losses {
			p.field("loses", a.String()+".")
		}
		p.out.WriteString("\n")
	}
	p.paragraph("", 0, "Compared with "+base.Revision+" "+baseTotals(base))
	p.out.WriteString("\n")
}

// changeAnnotations has one for each account, at its install. A sensitive gain makes it a warning.
func changeAnnotations(r *model.Report) (all []annotation) {
	if r.Base == nil {
		return nil
	}
	at := map[string]*model.Position{}
	for _, install := range r.Installs {
		at[install.Name] = install.Position
	}
	for _, c := range r.Base.Accounts {
		a := annotation{model.PermissionsChanged, model.Info, c.Install + ": " + c.Account.String() + ":", at[c.Install]}
		for _, gain := range c.Gains {
			if a.message += " Gains " + describeAccess(gain); gain.Sensitive != "" {
				a.severity = model.Warning
			}
		}
		for _, loss := range c.Losses {
			a.message += " Loses " + loss.String() + "."
		}
		all = append(all, a)
	}
	return all
}

func describeAccess(a model.Access) string {
	if a.Sensitive != "" {
		return a.String() + ". SENSITIVE: " + a.Sensitive + "."
	}
	return a.String() + "."
}

// baseTotals follows the name of the revision, and holds no text of the user's.
func baseTotals(base *model.Base) string {
	changes := "No account gains or loses a permission."
	if len(base.Accounts) > 0 {
		changes = fmt.Sprintf("Permissions change for %s, with %s.", Count(len(base.Accounts), "account"), Count(len(sensitiveGains(base)), "sensitive gain"))
	}
	if n := len(base.NotCompared); n > 0 {
		changes += fmt.Sprintf(" The permissions of %s were not compared, because only one revision could be rendered.", Count(n, "install"))
	}
	return fmt.Sprintf("at %.12s: %s left out. %s", base.Commit, Count(base.OldProblems, "old problem"), changes)
}

func sensitiveGains(base *model.Base) []string {
	var all []string
	for _, c := range base.Accounts {
		for _, a := range c.Gains {
			if a.Sensitive != "" {
				all = append(all, c.Account.String()+" gains "+a.String()+": "+a.Sensitive)
			}
		}
	}
	return all
}
