package report

import (
	"cmp"
	"fmt"
	"io"

	"github.com/rolefit/rolefit/fn/internal/rbac"
)

// WriteText prints the report for a person: what will fail and why, grouped by
// workload, then what could not be seen, then the closing line.
func WriteText(w io.Writer, r *Report, style Style, closing string) error {
	p := &page{Style: style}
	for _, g := range groupsOf(r) {
		p.heading(g.title)
		for _, grant := range g.grants {
			p.grant(grant)
		}
		for _, finding := range g.findings {
			p.finding(finding)
		}
	}
	p.notes(r)
	if block := GrantsBlock(r); block != "" {
		p.heading("To keep what rests on a log, add this to the config file")
		p.out.WriteString(block + "\n")
	}
	p.paragraph("", 0, closing)
	_, err := io.WriteString(w, p.out.String())
	return err
}

type group struct {
	title    string
	grants   []Grant
	findings []Finding
}

func groupsOf(r *Report) []*group {
	var all []*group
	byTitle := map[string]*group{}
	groupOf := func(object *Object, at *Position) *group {
		title := "Other findings"
		if object != nil {
			title = object.String()
		} else if at != nil {
			title = at.File
		}
		if byTitle[title] == nil {
			byTitle[title] = &group{title: title}
			all = append(all, byTitle[title])
		}
		return byTitle[title]
	}
	for _, grant := range r.Grants {
		if grant.Applied {
			g := groupOf(cmp.Or(grant.Workload, grant.Account, grant.Object), nil)
			g.grants = append(g.grants, grant)
		}
	}
	for _, f := range r.Findings {
		// The grants block says what that finding does.
		if f.Severity != Info && f.ID != EvidenceGrant {
			g := groupOf(cmp.Or(f.Workload, f.Object), cmp.Or(f.Evidence, f.Position))
			g.findings = append(g.findings, f)
		}
	}
	return all
}

func (p *page) grant(g Grant) {
	p.field(p.paint(green, "missing"), fmt.Sprintf("%s %s [%s]", g.Rule, g.Where(), g.ID))
	p.field("why", capital(g.Reason)+"."+onlyOn(g.KubeVersions))
	p.field("fix", capital(g.fix())+":")
	p.rules([]rbac.Rule{g.Rule})
	p.references(g.Position, g.Evidence, g.Sources)
}

func (p *page) finding(f Finding) {
	colour := yellow
	if f.Severity == Error {
		colour = red
	}
	p.field(p.paint(colour, string(f.Severity)), fmt.Sprintf("%s.%s [%s]", capital(f.Message), onlyOn(f.KubeVersions), f.ID))
	p.field("fix", f.Remedy)
	p.rules(f.Rules)
	p.references(f.Position, f.Evidence, f.Sources)
}

func (p *page) references(at, evidence *Position, sources []string) {
	if at != nil {
		p.field("at", at.String())
	}
	if evidence != nil && evidence.Count > 1 {
		p.field("log", fmt.Sprintf("%s, %d times", evidence, evidence.Count))
	} else if evidence != nil {
		p.field("log", evidence.String())
	}
	if sources != nil {
		p.field("source", sources[0])
	}
	p.out.WriteString("\n")
}

// notesPerID keeps a whole cluster's unknown images from burying its faults.
const notesPerID = 5

func (p *page) notes(r *Report) {
	counts, hidden := map[ID]int{}, 0
	for _, f := range r.Findings {
		if f.Severity != Info {
			continue
		}
		if len(counts) == 0 {
			p.heading("Notes")
		}
		switch counts[f.ID]++; {
		case counts[f.ID] > notesPerID:
			hidden++
		case counts[f.ID] == 1:
			p.paragraph("  - ", 4, fmt.Sprintf("%s.%s %s [%s]", capital(f.Message), onlyOn(f.KubeVersions), f.Remedy, f.ID))
		default:
			p.paragraph("  - ", 4, fmt.Sprintf("%s.%s", capital(f.Message), onlyOn(f.KubeVersions)))
		}
	}
	if hidden > 0 {
		p.paragraph("  - ", 4, fmt.Sprintf("And %d more, which --output json lists.", hidden))
	}
	if len(counts) > 0 {
		p.out.WriteString("\n")
	}
	if r.Ignored != nil {
		p.paragraph("", 0, "The config file ignores "+Count(len(r.Ignored), "finding")+".")
	}
	if versions := r.Target.KubeVersions; len(versions) > 1 {
		p.paragraph("", 0, upgradeLine(r, versions[len(versions)-1]))
	}
}

// upgradeLine counts what the oldest target is spared.
func upgradeLine(r *Report, newest string) string {
	isNew := func(versions []string) bool { return versions != nil && versions[0] != r.Target.KubeVersions[0] }
	n := 0
	for _, g := range r.Grants {
		if g.Applied && isNew(g.KubeVersions) {
			n++
		}
	}
	for _, f := range r.Findings {
		if f.Severity != Info && isNew(f.KubeVersions) {
			n++
		}
	}
	return fmt.Sprintf("The upgrade from %s to %s brings %s.", r.Target.KubeVersions[0], newest, Count(n, "new problem"))
}
