package report

import (
	"fmt"
	"io"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/model"
)

// marker starts a comment, so that a workflow can find the one to replace.
const marker = "<!-- rolefit -->\n"

// The limits of a comment's parts. Together they stay under GitHub's 65,536 characters.
const (
	listedItems  = 5
	maxSpanRunes = 300
	maxFoldBytes = 22_000
)

// WriteMarkdown prints a comment for a pull request: the result, the first few problems and
// sensitive gains, and then the rest, folded. All that comes from the input is inside code,
// where nothing is HTML, a link or a mention.
func WriteMarkdown(w io.Writer, r *model.Report, style Style, closing string) error {
	var out strings.Builder
	noun, problems := "problem", problemsOf(r, style.Written)
	if r.Base != nil {
		noun = "new problem"
	}
	fmt.Fprintf(&out, "%s### rolefit: %s\n\n", marker, Count(len(problems), noun))
	writeList(&out, problems)
	if r.Base != nil {
		fmt.Fprintf(&out, "Compared with %s %s\n\n", codeSpan(r.Base.Revision), baseTotals(r.Base))
		writeList(&out, sensitiveGains(r.Base))
	}
	for line := range strings.SplitSeq(closing, "\n") {
		out.WriteString(codeSpan(line) + "\n\n")
	}
	var details strings.Builder
	alone := *r
	alone.Base = nil
	if err := WriteText(&details, &alone, Style{Width: 100, Written: style.Written}, closing); err != nil {
		return err
	}
	writeFolded(&out, "Report, with fixes", "text", details.String())
	if r.Base != nil && len(r.Base.Accounts) > 0 {
		writeFolded(&out, "Permissions gained and lost", "diff", permissionsDiff(r.Base))
	}
	_, err := io.WriteString(w, out.String())
	return err
}

// problemsOf returns a line for each missing rule, error and warning.
func problemsOf(r *model.Report, written bool) []string {
	var all []string
	for _, a := range additionsOf(r) {
		if !written {
			all = append(all, "missing: "+inInstall(a.Install, nil)+a.problem())
		}
	}
	for _, severity := range []model.Severity{model.Error, model.Warning} {
		for _, f := range r.Findings {
			if f.Severity == severity {
				all = append(all, string(severity)+": "+messageOf(f, nil))
			}
		}
	}
	return all
}

func permissionsDiff(base *model.Base) string {
	var out strings.Builder
	for _, c := range base.Accounts {
		out.WriteString("# " + Printable(c.Account.String()+", in "+c.Install) + "\n")
		for _, a := range c.Gains {
			out.WriteString("+ " + Printable(describeAccess(a)) + "\n")
		}
		for _, a := range c.Losses {
			out.WriteString("- " + Printable(a.String()+".") + "\n")
		}
	}
	return out.String()
}

func writeList(out *strings.Builder, items []string) {
	for _, item := range items[:min(len(items), listedItems)] {
		out.WriteString("- " + codeSpan(item) + "\n")
	}
	if len(items) > listedItems {
		fmt.Fprintf(out, "- and %d more\n", len(items)-listedItems)
	}
	if items != nil {
		out.WriteString("\n")
	}
}

// writeFolded takes lines that are printable, and keeps as many as fit.
func writeFolded(out *strings.Builder, title, language, lines string) {
	lines, cut := withoutBackticks(lines), ""
	if len(lines) > maxFoldBytes {
		end := strings.LastIndexByte(lines[:maxFoldBytes], '\n') + 1
		lines, cut = lines[:end], Count(strings.Count(lines[end:], "\n"), "more line")+" did not fit. `--output text` prints them all.\n\n"
	}
	fmt.Fprintf(out, "<details><summary>%s</summary>\n\n```%s\n%s```\n\n%s</details>\n", title, language, lines, cut)
}

func codeSpan(text string) string {
	runes := []rune(withoutBackticks(Printable(text)))
	if len(runes) > maxSpanRunes {
		return "`" + string(runes[:maxSpanRunes]) + "...`"
	}
	return "`" + string(runes) + "`"
}

// withoutBackticks spells out the one character that can end code.
func withoutBackticks(text string) string { return strings.ReplaceAll(text, "`", `\x60`) }
