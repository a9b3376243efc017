package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/rolefit/rolefit/fn/internal/kube"
	"github.com/rolefit/rolefit/fn/internal/scan"
)

// Scan lays out a program's calls as a table, and then what could not be read.
func Scan(name string, s scan.Scan, style Style) string {
	p := page{Style: style}
	p.heading(name)
	for _, fact := range [][2]string{{"program", s.Path}, {"module", s.Module}, {"built", s.Go}, {"since", s.Since}} {
		if fact[1] != "" {
			p.field(fact[0], fact[1])
		}
	}
	if s.Calls != nil {
		p.out.WriteString("\n")
		p.calls(s)
	}
	if s.Gaps != nil {
		p.out.WriteString("\n")
		p.heading("Not read, so the program may need more:")
	}
	for _, gap := range s.Gaps {
		p.paragraph("  - ", len("  - "), describeGap(gap)+".")
	}
	p.out.WriteString("\n" + scanTotals(s) + "\n")
	return p.String()
}

func (p *page) calls(s scan.Scan) {
	table := tabwriter.NewWriter(&p.out, 0, 0, 2, ' ', 0)
	row := func(cells ...string) {
		if s.Since == "" {
			cells = slices.Delete(cells, 4, 5) // NEW
		}
		for i, cell := range cells {
			cells[i] = Printable(cell)
		}
		fmt.Fprintln(table, strings.Join(cells, "\t"))
	}
	mark := map[bool]string{true: "yes", false: "-"}
	row("RESOURCE", "VERBS", "USE", "SURE", "NEW", "FUNCTION")
	for _, c := range s.Calls {
		// The module's own path says little, and makes most lines too long.
		function := c.Function
		if s.Module != "" {
			function = strings.TrimPrefix(function, s.Module+"/")
		}
		row(resourceOf(c), strings.Join(c.Verbs, ","), string(c.Use), mark[c.Sure], mark[c.New], function)
	}
	_ = table.Flush() // into memory
}

func resourceOf(c scan.Call) string {
	resource := kube.Resource{Group: c.Group(), Name: c.Resource}
	if sub := c.Subresource(); resource.Subresource() != sub {
		resource.Name += "/" + sub
	}
	if c.APIVersion == "" {
		return resource.String() + " (group unknown)"
	}
	return resource.String()
}

func scanTotals(s scan.Scan) string {
	var sure, added int
	for _, c := range s.Calls {
		if c.Sure {
			sure++
		}
		if c.New {
			added++
		}
	}
	switch {
	case s.Calls == nil:
		return "No Kubernetes calls were found."
	case s.Since == "":
		return fmt.Sprintf("%s, %d sure", Count(len(s.Calls), "call"), sure)
	}
	return fmt.Sprintf("%s, %d sure, %d new", Count(len(s.Calls), "call"), sure, added)
}

func describeGap(gap scan.Gap) string {
	var text string
	switch places := max(gap.Count, 1); gap.Cause {
	case scan.NotGo:
		text = "is not a Go program"
	case scan.OtherArchitecture:
		text = "is not built for linux/amd64"
	case scan.UnknownGoVersion:
		text = "is built with a Go version that this rolefit cannot read"
	case scan.DynamicClient:
		text = Count(places, "call") + " whose resource is chosen when the program runs"
	case scan.UnresolvedCall:
		text = Count(places, "call") + " whose object could not be followed"
	case scan.Limit:
		text = Count(places, "function") + " too large or too deep to follow"
	}
	if gap.Detail != "" {
		text += " (" + gap.Detail + ")"
	}
	if gap.Functions != nil {
		text += ", as in " + strings.Join(gap.Functions, ", ")
	}
	return text
}

// NotRead says why nothing was read of a program, and what to do instead.
func NotRead(s scan.Scan) error {
	var causes []string
	for _, gap := range s.Gaps {
		causes = append(causes, describeGap(gap))
	}
	return fmt.Errorf("%s, so it was not scanned; give rolefit check its author's role with --needs, or its log with --log",
		Printable(cmp.Or(s.Path, "the file")+" "+strings.Join(causes, ", and ")))
}
