package report

import (
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/model"
)

// WriteSummary prints a line for each grant and each finding but those of
// severity info, and a closing line. It is for a pipeline's standard error. Unless
// the rules were added, it calls them missing.
func WriteSummary(w io.Writer, r *model.Report, added bool) error {
	var out strings.Builder
	line := func(format string, args ...any) {
		out.WriteString("rolefit: " + Printable(fmt.Sprintf(format, args...)) + "\n")
	}
	for _, g := range r.Grants {
		if g.Applied && added {
			line("added %s %s to %s (%s)", g.Rule, g.Where(), g.Object, g.ID)
		} else if g.Applied {
			line("would add %s %s to %s (%s)", g.Rule, g.Where(), g.Object, g.ID)
		}
	}
	for _, f := range r.Findings {
		if f.Severity != model.Info {
			line("%s: %s [%s]", f.Severity, f.Message, f.ID)
			line("  %s", f.Remedy)
		}
	}
	if block := blockOf(r, planForLogs(r)); block != "" {
		line("to keep the grants that are based on a log, add this to the config file:")
		out.WriteString(printableLines(block, ""))
	}
	line("%s", Totals(r, added))
	_, err := io.WriteString(w, out.String())
	return err
}

// Totals is the closing line. Unless the rules were added, it calls them missing.
func Totals(r *model.Report, added bool) string {
	noun := "missing rule"
	if added {
		noun = "grant"
	}
	applied, counts := 0, map[model.Severity]int{}
	var unrendered []string
	for _, g := range r.Grants {
		if g.Applied {
			applied++
		}
	}
	for _, f := range r.Findings {
		counts[f.Severity]++
		if f.ID == model.NotRendered && f.Object != nil {
			unrendered = append(unrendered, f.Object.String())
		} else if f.ID == model.NotRendered && f.Position != nil {
			unrendered = append(unrendered, f.Position.File)
		}
	}
	end := firstFew("not rendered", unrendered)
	if r.Installs != nil {
		end = "; installs: " + InstallTotals(r)
	}
	return fmt.Sprintf("%s, %s, %s, %s; %s%s", Count(applied, noun), Count(counts[model.Error], "error"),
		Count(counts[model.Warning], "warning"), Count(counts[model.Info], "note"), coverage(r.Workloads), end)
}

// coverage counts the workloads that have RBAC separately from those that have none,
// and so no rules that could be out of date.
func coverage(w model.Workloads) string {
	if w.Total == 0 {
		return "no workload was checked"
	}
	text := fmt.Sprintf("checked %d of %s with RBAC", w.WithRBAC-len(w.Unchecked), Count(w.WithRBAC, "workload"))
	if w.Scanned > 0 {
		text += fmt.Sprintf(" (%d scanned)", w.Scanned)
	}
	if w.WithRBAC == 0 {
		text = "no workload with RBAC"
	}
	if without := w.Total - w.WithRBAC; without > 0 {
		text += fmt.Sprintf(", %d without", without)
	}
	var names []string
	for _, o := range w.Unchecked {
		names = append(names, o.String())
	}
	return text + firstFew("not checked", names)
}

// firstFew is a part of the closing line, or empty without names. The JSON report has all.
func firstFew(label string, names []string) string {
	const shown = 3
	if names == nil {
		return ""
	}
	text := "; " + label + ": " + Printable(strings.Join(names[:min(len(names), shown)], ", "))
	if len(names) > shown {
		text += fmt.Sprintf(" and %d more", len(names)-shown)
	}
	return text
}

// Count writes "1 grant" or "2 grants".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}
