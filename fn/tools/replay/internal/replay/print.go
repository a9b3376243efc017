package replay

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"
)

// Print writes what one chart's replay found.
func (r *Result) Print(w io.Writer) {
	fmt.Fprintf(w, "%s: %d of %d releases rendered", r.Job, len(r.Rendered), r.Found)
	if n := len(r.Rendered); n > 0 {
		fmt.Fprintf(w, ", %s to %s", r.Rendered[0], r.Rendered[n-1])
	}
	fmt.Fprintln(w)
	printNotes(w, "not rendered", r.Refused)
	for verdict, label := range []string{Fixed: "later fixed upstream", Open: "not fixed yet", FalseAlarm: "false alarm"} {
		var notes []Note
		for _, f := range r.Flags {
			if text := f.Need + ": " + f.Rule; f.Verdict == Verdict(verdict) {
				if f.FixedIn != "" {
					text += ", upstream since " + f.FixedIn
				}
				notes = append(notes, Note{f.Release, text})
			}
		}
		printNotes(w, label, notes)
	}
	printNotes(w, "error finding", r.Errors)
	printNotes(w, "granted with the next image, never added upstream", r.Pairing.Beyond)
	for _, lead := range r.Leads {
		fmt.Fprintf(w, "  lead: %s: %s %s [%s]\n", lead.Profile, strings.Join(lead.Verbs, ", "), lead.Resource, lead.Release)
	}
	fmt.Fprintln(w)
}

// printNotes prints each text once, with its releases.
func printNotes(w io.Writer, label string, notes []Note) {
	var texts []string
	releases := map[string][]string{}
	for _, n := range notes {
		if releases[n.Text] == nil {
			texts = append(texts, n.Text)
		}
		releases[n.Text] = append(releases[n.Text], n.Release)
	}
	for _, text := range texts {
		fmt.Fprintf(w, "  %s: %s [%s]\n", label, strings.TrimSpace(text), strings.Join(slices.Compact(releases[text]), " "))
	}
}

// PrintTotals writes a table with a row for each chart, and their sum.
func PrintTotals(w io.Writer, results []*Result) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "rendered\trecognized\tflagged\tlater fixed\tnot fixed yet\tfalse alarms\tpairs\trole grew\trepaired\tleads\tchart")
	var sum [10]int
	row := func(figures [10]int, name string) {
		for _, n := range figures {
			fmt.Fprintf(table, "%d\t", n)
		}
		fmt.Fprintln(table, name)
	}
	for _, r := range results {
		fixed, open, wrong := r.Count(Fixed), r.Count(Open), r.Count(FalseAlarm)
		figures := [10]int{len(r.Rendered), r.Recognized, fixed + open + wrong, fixed, open, wrong, r.Pairing.Pairs, r.Pairing.Grew, r.Pairing.Repaired, len(r.Leads)}
		for i, n := range figures {
			sum[i] += n
		}
		row(figures, r.String())
	}
	row(sum, "total")
	return table.Flush()
}
