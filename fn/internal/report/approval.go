package report

import (
	"fmt"
	"io"

	"github.com/rolefit/rolefit/fn/internal/approve"
	"github.com/rolefit/rolefit/fn/internal/model"
)

// WriteApproval prints the rules that approve wrote into a file, and what it left out.
func WriteApproval(w io.Writer, style Style, plan approve.Plan, closing []string) error {
	p := &page{Style: style}
	describe := func(g model.Grant) string {
		holder := "whoever is bound to the role"
		if g.Account != nil {
			holder = g.Account.String()
		}
		if g.Hook != "" {
			holder = "the " + g.Hook + " hook of " + holder
		}
		if g.Install != "" {
			holder += ", as needed in " + g.Install
		}
		return fmt.Sprintf("%s %s, for %s. [%s]", g.Rule, g.Where(), holder, g.ID)
	}
	if plan.Approved != nil {
		p.heading("Approved")
		for _, g := range plan.Approved {
			if p.field("rule", describe(g)); g.Sensitive != "" {
				p.field(p.paint(yellow, "risk"), capital(g.Sensitive)+".")
			}
		}
		p.out.WriteString("\n")
	}
	if plan.LeftOut != nil {
		p.heading("Not approved")
		for _, g := range plan.LeftOut {
			p.field("rule", describe(g))
			p.field(p.paint(red, "why"), capital(g.HeldBack)+".")
		}
		p.out.WriteString("\n")
	}
	if plan.NotRendered != nil {
		p.heading("Not rendered, so nothing was approved for them")
		for _, f := range plan.NotRendered {
			p.field("install", f.Install)
			p.field(p.paint(red, "why"), f.Message+".")
			p.field("fix", f.Remedy)
		}
		p.out.WriteString("\n")
	}
	for _, line := range closing {
		p.paragraph("", 0, line)
	}
	_, err := io.WriteString(w, p.String())
	return err
}
