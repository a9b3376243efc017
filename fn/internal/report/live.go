package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/kube"
	"github.com/rolefit/rolefit/fn/internal/model"
)

// live prints the status of each refused request, and then what to do for each owner.
func (p *page) live(live *model.Live) {
	if live == nil {
		return
	}
	if live.Requests != nil {
		p.heading("Refused requests")
		for _, r := range live.Requests {
			status, text := p.paint(red, "still denied"), fmt.Sprintf("%s %s, by %s", r.Rule, kube.Namespace(r.Namespace).Where(), r.Account)
			if r.Status == model.Fixed {
				status = p.paint(green, "fixed       ")
			}
			if r.Status == model.StatusUnknown {
				status, text = p.paint(yellow, "unknown     "), text+". To find out, you need permission to read the cluster's RBAC or to create access reviews"
			} else if !r.Reviewed {
				text += ". This is based on the roles that you can read, without an access review"
			}
			p.paragraph("  "+status+"  ", len("  still denied  "), text+".")
		}
		p.out.WriteString("\n")
	}
	for _, o := range live.Owners {
		var names []string
		for _, object := range o.Objects {
			names = append(names, object.String())
		}
		if o.Name == "" {
			p.heading("No label or annotation shows an owner")
		} else {
			p.heading("Owner: " + o.Name)
		}
		p.field("objects", strings.Join(names, ", "))
		p.field("next", o.Next)
		if o.Command != "" { // on one line, so that it can be pasted
			p.out.WriteString("\n" + Printable(o.Command) + "\n")
		}
		p.out.WriteString("\n")
	}
}

// LiveTotals is the closing line of explain --live.
func LiveTotals(r *model.Report) string {
	counts, errors := map[model.RequestStatus]int{}, 0
	for _, request := range r.Live.Requests {
		counts[request.Status]++
	}
	for _, f := range r.Findings {
		if f.Severity == model.Error {
			errors++
		}
	}
	var parts []string
	if n := counts[model.StillDenied]; n > 0 {
		parts = append(parts, Count(n, "request")+" still denied")
	}
	if n := counts[model.Fixed]; n > 0 {
		parts = append(parts, Count(n, "request")+" fixed")
	}
	if n := counts[model.StatusUnknown]; n > 0 {
		parts = append(parts, Count(n, "request")+" unknown")
	}
	if errors > 0 {
		parts = append(parts, Count(errors, "error"))
	}
	switch {
	case parts != nil:
	case slices.ContainsFunc(r.Findings, func(f model.Finding) bool { return f.ID == model.UnreadCluster }):
		parts = []string{"No denial was found in what could be read"}
	case r.Live.Logs == 0:
		return "There is no log to read, because no pod exists or none has started.\n" +
			"The events show no denial. Find the cause with kubectl describe."
	default:
		parts = []string{"No denial was found"}
	}
	return strings.Join(parts, ", ") + "; read " + Count(r.Live.Logs, "log") + "."
}
