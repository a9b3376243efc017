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
			p.field("loses", describeAccess(a))
		}
		p.out.WriteString("\n")
	}
	p.paragraph("", 0, "Compared with "+base.Revision+" "+baseTotals(base))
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
				all = append(all, c.Account.String()+" gains "+a.String())
			}
		}
	}
	return all
}
