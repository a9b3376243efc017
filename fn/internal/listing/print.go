package listing

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"text/tabwriter"

	"github.com/rolefit/rolefit/fn/internal/report"
)

// JSON is the listing in its public form.
func (l *Listing) JSON() []byte {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	_ = encoder.Encode(l) // plain types, into memory
	return out.Bytes()
}

// entry is a file of knowledge, or a need, in full.
type entry struct {
	heading string
	facts   [][2]string
}

func (e *entry) add(label string, values ...string) {
	for _, value := range values {
		if value != "" {
			e.facts = append(e.facts, [2]string{label, value})
		}
	}
}

func (l *Listing) entries() []entry {
	var all []entry
	for _, c := range l.Components {
		e := entry{heading: c.Name + ": " + c.Title}
		e.add("source", c.Repository)
		e.add("checked", c.Checked.String())
		e.add("images", strings.Join(c.Images, ", "))
		all = append(all, e)
		for _, n := range c.Needs {
			e := entry{heading: n.ID + ": " + n.Reason}
			label := "grants"
			if n.ReportOnly {
				label = "reports"
			}
			for _, rule := range n.Rules {
				e.add(label, rule.String()+" "+n.where())
			}
			e.add("reports", n.Finding)
			e.add("versions", join(n.Versions, "; "))
			e.add("if", n.When...)
			e.add("source", n.Sources...)
			all = append(all, e)
		}
	}
	for _, rule := range l.PlatformRules {
		e := entry{heading: rule.ID + ": " + rule.Reason}
		e.add("action", join(rule.Verdicts, "; else "))
		e.add("fix", rule.Remedy)
		e.add("source", rule.Sources...)
		all = append(all, e)
	}
	for _, k := range l.WorkloadKinds {
		e := entry{heading: k.ID + ": the pods of " + strings.Join(k.Kinds, ", ")}
		e.add("group", k.Group)
		e.add("source", k.Sources...)
		all = append(all, e)
	}
	for _, w := range l.Wordings {
		e := entry{heading: w.ID + ": " + w.Title}
		e.add("text", w.Texts...)
		e.add("source", w.Sources...)
		all = append(all, e)
	}
	return all
}

func (l *Listing) totals() string {
	needs := 0
	for _, c := range l.Components {
		needs += len(c.Needs)
	}
	return fmt.Sprintf("%s with %s, and %s for Kubernetes %s", report.Count(len(l.Components), "profile"), report.Count(needs, "need"), report.Count(len(l.PlatformRules), "platform rule"), l.Kubernetes)
}

// Text is the listing for a terminal.
func (l *Listing) Text(style report.Style) []byte {
	var out bytes.Buffer
	for _, t := range l.Topics {
		e := t.entry()
		out.WriteString(report.Fields(style, e.heading, e.facts))
	}
	table := tabwriter.NewWriter(&out, 0, 0, 2, ' ', 0)
	row := func(cells ...string) {
		for i, cell := range cells {
			cells[i] = report.Printable(strings.Join(strings.Fields(cell), " "))
		}
		fmt.Fprintln(table, strings.Join(cells, "\t"))
	}
	if l.single {
		for i, e := range l.entries() {
			if i > 0 || l.Topics != nil {
				row()
			}
			row(e.heading)
			for _, fact := range e.facts {
				row("", fact[0], fact[1])
			}
		}
	} else {
		row("PROFILE", "CHECKED", "NEEDS", "SOURCE")
		for _, c := range l.Components {
			row(c.Name, c.Checked.String(), strconv.Itoa(len(c.Needs)), c.Repository)
		}
		row()
		row("PLATFORM RULE", "ACTION")
		for _, rule := range l.PlatformRules {
			row(rule.ID, join(rule.Verdicts, "; else "))
		}
		row()
		row("PODS IN CUSTOM RESOURCES", "KINDS")
		for _, k := range l.WorkloadKinds {
			row(k.ID, strings.Join(k.Kinds, ", "))
		}
		row()
		row("DENIAL MESSAGES", "PROGRAM")
		for _, w := range l.Wordings {
			row(w.ID, w.Title)
		}
		row()
		row(l.totals() + ".")
		row("To see one in full, run: rolefit knowledge show NAME")
	}
	_ = table.Flush() // into memory
	return out.Bytes()
}

var (
	markdownText = strings.NewReplacer(`\`, `\\`, "|", `\|`, "*", `\*`, "_", `\_`, "`", "\\`", "[", `\[`, "]", `\]`, "<", `\<`, "&", `\&`, "$", `\$`)
	markdownLink = strings.NewReplacer("(", "%28", ")", "%29", "|", "%7C", "<", "%3C", " ", "%20")
)

func escape(text string) string {
	return markdownText.Replace(report.Printable(strings.Join(strings.Fields(text), " ")))
}

// link leaves what is no https address as text.
func link(text, address string) string {
	if !strings.HasPrefix(address, "https://") {
		return escape(text)
	}
	return "[" + escape(text) + "](" + markdownLink.Replace(report.Printable(address)) + ")"
}

// Markdown is the listing as a page.
func (l *Listing) Markdown() []byte {
	var out bytes.Buffer
	if l.single {
		for _, e := range l.entries() {
			fmt.Fprintf(&out, "## %s\n\n", escape(e.heading))
			for _, fact := range e.facts {
				fmt.Fprintf(&out, "- %s: %s\n", fact[0], link(fact[1], fact[1]))
			}
			out.WriteString("\n")
		}
		return bytes.TrimSuffix(out.Bytes(), []byte("\n"))
	}
	fmt.Fprintf(&out, "# What rolefit knows\n\n%s.\n", l.totals())
	out.WriteString("This page is the output of `rolefit knowledge list --output markdown`.\n`rolefit knowledge show NAME` shows each need with its versions, conditions and sources.\n")
	out.WriteString("\n## Components\n\n| profile | program | releases checked | needs | images |\n|---|---|---|---|---|\n")
	for _, c := range l.Components {
		fmt.Fprintf(&out, "| `%s` | %s | %s | %d | `%s` |\n", c.Name, link(c.Title, c.Repository), c.Checked, len(c.Needs), strings.Join(c.Images, "`, `"))
	}
	out.WriteString("\n## Platform rules\n\n| rule | what rolefit does | what the cluster does | sources |\n|---|---|---|---|\n")
	for _, rule := range l.PlatformRules {
		var sources []string
		for i, source := range rule.Sources {
			sources = append(sources, link(strconv.Itoa(i+1), source))
		}
		fmt.Fprintf(&out, "| `%s` | %s | %s | %s |\n", rule.ID, escape(join(rule.Verdicts, "; else ")), escape(rule.Reason), strings.Join(sources, " "))
	}
	out.WriteString("\n## Pods in custom resources\n\n| name | API group | kinds |\n|---|---|---|\n")
	for _, k := range l.WorkloadKinds {
		fmt.Fprintf(&out, "| `%s` | %s | %s |\n", k.ID, escape(k.Group), escape(strings.Join(k.Kinds, ", ")))
	}
	out.WriteString("\n## Denial messages\n\n| name | program | messages |\n|---|---|---|\n")
	for _, w := range l.Wordings {
		fmt.Fprintf(&out, "| `%s` | %s | %d |\n", w.ID, escape(w.Title), len(w.Texts))
	}
	return out.Bytes()
}
