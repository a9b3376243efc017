package report

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/model"
)

// WriteText prints the report for a person: what will fail and why, grouped by
// workload, then what could not be seen, then the closing line.
func WriteText(w io.Writer, r *model.Report, style Style, closing string) error {
	p := &page{Style: style}
	p.installs(r)
	p.notes(r)
	p.grantsBlock(r)
	p.live(r.Live)
	p.permissionChanges(r.Base)
	p.installRows(r)
	if r.Ignored != nil {
		p.paragraph("", 0, "The config file ignores "+Count(len(r.Ignored), "finding")+".")
	}
	if len(r.Findings) > 0 || additionsOf(r) != nil {
		p.paragraph("", 0, "To explain an ID in brackets, run: rolefit knowledge show ID")
	}
	if len(r.Target.KubeVersions) > 1 {
		p.paragraph("", 0, upgradeLine(r))
	}
	for line := range strings.SplitSeq(closing, "\n") {
		p.out.WriteString(Printable(line) + "\n") // not wrapped, so that tail -1 shows all of it
	}
	_, err := io.WriteString(w, p.String())
	return err
}

type group struct {
	title     string
	additions []addition
	findings  []model.Finding
}

func groupsOf(r *model.Report) []*group {
	var all []*group
	byTitle := map[string]*group{}
	groupOf := func(object *model.Object, at *model.Position) *group {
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
	for _, a := range additionsOf(r) {
		g := groupOf(cmp.Or(a.Workload, a.Account, a.Object), nil)
		g.additions = append(g.additions, a)
	}
	for _, f := range r.Findings {
		// That finding goes with the grants block.
		if f.Severity != model.Info && f.ID != model.EvidenceGrant {
			g := groupOf(cmp.Or(f.Workload, f.Object), cmp.Or(f.Evidence, f.Position))
			g.findings = append(g.findings, f)
		}
	}
	return all
}

func (p *page) group(g *group) {
	p.heading(g.title)
	for _, a := range g.additions {
		p.addition(a)
	}
	for i, f := range g.findings {
		if i > 0 && f.Remedy == g.findings[i-1].Remedy {
			f.Remedy = "As above."
		}
		p.finding(f)
	}
}

func (p *page) addition(a addition) {
	if p.Written {
		p.field(p.paint(green, "added"), fmt.Sprintf("%s can now %s %s. [%s]", a.holder(), phrase(a.rules), a.Where(), a.ID))
	} else {
		p.field(p.paint(red, "missing"), fmt.Sprintf("%s. [%s]", a.problem(), a.ID))
	}
	p.field("why", capital(sentence(a.Reason))+"."+onlyOn(a.KubeVersions))
	if p.Written {
		p.field("in", a.Object.String()+":")
	} else {
		p.field("fix", a.fix()+":")
	}
	p.rules(a.rules)
	p.references(a.Position, a.Evidence, a.Sources)
}

func (p *page) finding(f model.Finding) {
	colour := yellow
	if f.Severity == model.Error {
		colour = red
	}
	p.field(p.paint(colour, string(f.Severity)), fmt.Sprintf("%s.%s [%s]", capital(f.Message), onlyOn(f.KubeVersions), f.ID))
	p.field("fix", f.Remedy)
	p.rules(f.Rules)
	p.references(f.Position, f.Evidence, f.Sources)
}

func (p *page) references(at, evidence *model.Position, sources []string) {
	if at != nil {
		p.field("at", at.String())
	}
	if at != nil && at.Template != "" {
		p.field("chart", at.Template)
	}
	if evidence != nil && evidence.Count > 1 {
		p.field("log", fmt.Sprintf("%s, %d times", evidence, evidence.Count))
	} else if evidence != nil {
		p.field("log", evidence.String())
	}
	if len(sources) > 0 {
		p.field("source", sources[0])
	}
	p.out.WriteString("\n")
}

// notesPerID keeps a whole cluster's unknown images from hiding its errors.
const notesPerID = 5

// notes prints the findings of severity info, those of one ID together.
func (p *page) notes(r *model.Report) {
	var order []model.ID
	byID := map[model.ID][]model.Finding{}
	for _, f := range r.Findings {
		if f.Severity == model.Info {
			if byID[f.ID] == nil {
				order = append(order, f.ID)
			}
			byID[f.ID] = append(byID[f.ID], f)
		}
	}
	if order != nil {
		p.heading("Notes")
	}
	for _, id := range order {
		notes := byID[id]
		shown := min(len(notes), notesPerID)
		if id == model.UnusedRule {
			shown = len(notes) // the list was asked for
		}
		for i, f := range notes[:shown] {
			text := inInstall(f.Install, nil) + capital(f.Message) + "." + onlyOn(f.KubeVersions)
			if i == 0 || f.Remedy != notes[i-1].Remedy {
				text += fmt.Sprintf(" %s [%s]", f.Remedy, id)
			}
			p.paragraph("  - ", 4, text)
		}
		if hidden := len(notes) - shown; hidden > 0 {
			p.paragraph("  - ", 4, fmt.Sprintf("And %d more of this kind, which --output json lists.", hidden))
		}
		p.out.WriteString("\n")
	}
}

// upgradeLine counts the problems that the oldest target does not have.
func upgradeLine(r *model.Report) string {
	oldest, newest := r.Target.KubeVersions[0], r.Target.KubeVersions[len(r.Target.KubeVersions)-1]
	isNew := func(versions []string) bool { return versions != nil && versions[0] != oldest }
	n := 0
	for _, g := range additionsOf(r) {
		if isNew(g.KubeVersions) {
			n++
		}
	}
	for _, f := range r.Findings {
		if f.Severity != model.Info && isNew(f.KubeVersions) {
			n++
		}
	}
	line := fmt.Sprintf("The upgrade from %s to %s causes %s", oldest, newest, Count(n, "new problem"))
	switch {
	case n == 0 && r.Workloads.Total == 0:
		return fmt.Sprintf("No workload was checked, so the effect of the upgrade from %s to %s is not known.", oldest, newest)
	case r.Workloads.Unchecked != nil || slices.ContainsFunc(r.Findings, func(f model.Finding) bool { return f.ID == model.NotRendered }):
		return line + " in what was checked."
	}
	return line + "."
}
