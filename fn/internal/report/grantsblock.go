package report

import (
	"fmt"
	"slices"

	"github.com/rolefit/rolefit/fn/internal/approve"
	"github.com/rolefit/rolefit/fn/internal/model"
)

func isEvidenceGrant(f model.Finding) bool { return f.ID == model.EvidenceGrant }

// planForLogs is what approve would make of the grants from logs that wait for consent, or
// that the report says will be lost with the log.
func planForLogs(r *model.Report) approve.Plan {
	fromLogs, temporary := *r, slices.ContainsFunc(r.Findings, isEvidenceGrant)
	fromLogs.Grants = slices.DeleteFunc(slices.Clone(r.Grants), func(g model.Grant) bool {
		return g.Origin != model.FromEvidence || g.Applied && !temporary || !g.Applied && g.Finding != model.HeldBack
	})
	return approve.Select(&fromLogs, approve.Filter{Sensitive: true})
}

// blockOf returns the entries that approve would write for the grants that are based on
// a log. It is empty if there are none, for a cluster, and for a repository: only a second run shows which
// other installs an entry would reach.
func blockOf(r *model.Report, plan approve.Plan) string {
	if plan.Approved == nil || r.Installs != nil || r.Live != nil {
		return ""
	}
	return approve.Block(plan.Approved)
}

// grantsBlock starts at the margin, so that it can be pasted as it is.
func (p *page) grantsBlock(r *model.Report) {
	plan := planForLogs(r)
	block := blockOf(r, plan)
	at := slices.IndexFunc(r.Findings, isEvidenceGrant)
	if block == "" && at < 0 {
		return
	}
	p.heading("Grants that are based on a log")
	if at >= 0 {
		f := r.Findings[at]
		p.field(p.paint(yellow, string(f.Severity)), fmt.Sprintf("%s. [%s]", capital(f.Message), f.ID))
		p.field("fix", f.Remedy)
	}
	for _, g := range plan.LeftOut {
		if g.Applied { // any other has a finding of its own
			p.field("note", fmt.Sprintf("No entry can be written for %s %s, because %s.", g.Rule, g.Where(), g.HeldBack))
		}
	}
	if block != "" {
		p.field("config", "rolefit approve writes these entries. You can also paste them into the config file:")
		p.out.WriteString("\n" + printableLines(block, ""))
	}
	p.out.WriteString("\n")
}
