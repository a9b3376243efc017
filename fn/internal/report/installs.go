package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/model"
)

// byInstall splits a repository's grants and findings. Those of no install are under "".
func byInstall(r *model.Report) map[string]*model.Report {
	parts := map[string]*model.Report{"": {}}
	for _, install := range r.Installs {
		parts[install.Name] = &model.Report{}
	}
	for _, g := range r.Grants {
		if part := parts[g.Install]; part != nil {
			part.Grants = append(part.Grants, g)
		}
	}
	for _, f := range r.Findings {
		if part := parts[f.Install]; part != nil {
			part.Findings = append(part.Findings, f)
		}
	}
	return parts
}

func isFailure(f model.Finding) bool {
	return f.ID == model.NotRendered && f.Severity == model.Error && f.Install != ""
}

// installs prints the problems of each install and its fix, and then those of none.
func (p *page) installs(r *model.Report) {
	parts := byInstall(r)
	for _, install := range r.Installs {
		part := parts[install.Name]
		part.Findings = slices.DeleteFunc(part.Findings, isFailure)
		for _, g := range groupsOf(part) {
			g.title = strings.TrimSuffix(install.Name+": "+g.title, ": "+install.Name)
			p.group(g)
		}
		p.fixes(install)
	}
	p.failures(r)
	for _, g := range groupsOf(parts[""]) {
		p.group(g)
	}
}

func (p *page) fixes(install model.Install) {
	for _, fix := range install.Fixes {
		p.heading(install.Name + ": the fix")
		p.field("fix", fix.Where+onlyOn(fix.KubeVersions))
		p.references(fix.Position, nil, nil)
		if fix.YAML != "" { // at the margin, so that it can be pasted as it is
			p.out.WriteString(printableLines(fix.YAML, "") + "\n")
		}
	}
}

// failures prints each reason once, since a missing program is that of many installs.
func (p *page) failures(r *model.Report) {
	var reasons []string
	failed := map[string][]model.Finding{}
	for _, f := range r.Findings {
		if !isFailure(f) {
			continue
		}
		// An install may fail in another way on each target.
		reason := f.Subject + onlyOn(f.KubeVersions)
		if failed[reason] == nil {
			reasons = append(reasons, reason)
		}
		failed[reason] = append(failed[reason], f)
	}
	for i, reason := range reasons {
		same := failed[reason]
		first := same[0]
		if i > 0 {
			first.Remedy = "As above."
		}
		for _, f := range same {
			p.heading(f.Install)
		}
		if first.Message = "not checked: " + sentence(first.Subject); len(same) > 1 {
			first.Position = nil
		}
		p.finding(first)
	}
}

// installRows prints a row for each install.
func (p *page) installRows(r *model.Report) {
	if len(r.Installs) == 0 {
		return
	}
	p.heading("Installs")
	parts := byInstall(r)
	for _, install := range r.Installs {
		status, detail := p.paint(green, "checked    "), countProblems(parts[install.Name])
		switch {
		case install.Status != model.StatusChecked && slices.ContainsFunc(parts[install.Name].Findings, isFailure):
			status, detail = p.paint(red, "NOT checked"), ""
		case install.Status != model.StatusChecked:
			status, detail = p.paint(yellow, "NOT checked"), "unchanged since the base: "+install.Reason
			if slices.ContainsFunc(r.Ignored, func(f model.Finding) bool { return f.Install == install.Name && isFailure(f) }) {
				detail = "accepted: " + install.Reason
			}
		case detail != "":
			status = p.paint(yellow, "checked    ")
		}
		// Not wrapped, so that grep shows all of a row.
		p.out.WriteString("  " + status + "  " + Printable(strings.TrimSuffix(install.Name+": "+detail, ": ")) + "\n")
	}
	p.out.WriteString("\n")
}

func countProblems(r *model.Report) string {
	counts := map[string]int{}
	for _, g := range r.Grants {
		if g.Applied {
			counts["missing rule"]++
		}
	}
	for _, f := range r.Findings {
		counts[string(f.Severity)]++
	}
	var parts []string
	for _, noun := range []string{"missing rule", string(model.Error), string(model.Warning)} {
		if counts[noun] > 0 {
			parts = append(parts, Count(counts[noun], noun))
		}
	}
	return strings.Join(parts, ", ")
}

// InstallTotals counts a repository's installs.
func InstallTotals(r *model.Report) string {
	return fmt.Sprintf("%d checked, %d NOT checked", len(r.Installs)-r.NotChecked(), r.NotChecked())
}

// inInstall starts a message that is shown apart from its install.
func inInstall(name string, at *model.Position) string {
	switch {
	case name == "":
		return ""
	case at != nil && at.Template != "":
		return name + ", template " + at.Template + ": "
	}
	return name + ": "
}

// messageOf names a finding's install, unless the message starts with it.
func messageOf(f model.Finding, at *model.Position) string {
	if strings.HasPrefix(f.Message, f.Install+" ") {
		return f.Message
	}
	return inInstall(f.Install, at) + capital(f.Message)
}
