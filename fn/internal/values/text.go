package values

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/config"
	"github.com/rolefit/rolefit/fn/internal/host/export"
	"github.com/rolefit/rolefit/fn/internal/install"
	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/place"
	"github.com/rolefit/rolefit/fn/internal/report"
)

const usage = `# Pass it with --values to every helm install and upgrade, after your other files.
# Helm replaces lists, so a list here repeats the entries of the chart and of your values.
# It overrides later edits of that list: after one, export again without this file.
`

var (
	// addition matches what the comment says about one rule that was added.
	addition   = regexp.MustCompile(`(?m)^# Adds .*\n#   Why: .*\n`)
	secretKind = regexp.MustCompile(`\bkind\\?"?: *\\?["']?Secret\b`)
)

func (f File) isExport() bool { return bytes.HasPrefix(f.Text, []byte(export.Marker)) }

// comment says what the file adds and why, also for the earlier exports that it replaces.
func (e *exporter) comment(r *model.Report) string {
	line := func(format string, args ...any) string {
		return "# " + report.Printable(fmt.Sprintf(format, args...)) + "\n"
	}
	var added, left []string
	for _, f := range e.Files {
		if f.isExport() {
			added = append(added, addition.FindAllString(strings.ReplaceAll(string(f.Text), "\r\n", "\n"), -1)...)
		}
	}
	for _, g := range r.Grants {
		what := describe(g)
		if !g.Applied {
			left = append(left, line("NOT added: %s", what)+line("  Why not: %s", whyNotAdded(g)))
		} else if text := line("Adds %s", what) + line("  Why: %s (%s)", g.Reason, g.ID); !slices.Contains(added, text) {
			added = append(added, text)
		}
	}
	head := export.Marker + " " + report.Printable(fmt.Sprintf("For the release %s in namespace %s.", e.Release, e.Input.Config.Namespace)) + "\n"
	if len(e.output) == 0 {
		return head + "# It adds no rules.\n" + strings.Join(left, "")
	}
	return head + usage + "#\n" + strings.Join(slices.Concat(added, left), "")
}

func whyNotAdded(g model.Grant) string {
	if g.Finding == model.HeldBack {
		return "it needs your approval: " + g.HeldBack
	}
	return g.HeldBack
}

func describe(g model.Grant) string {
	if g.Account == nil {
		return fmt.Sprintf("%s %s", g.Rule, g.Where())
	}
	return fmt.Sprintf("%s %s for %s", g.Rule, g.Where(), g.Account)
}

// report is that of patching, corrected for where the values put each rule.
func (e *exporter) report() *model.Report {
	r := *e.base.Report
	r.Grants, r.Changed = slices.Clone(r.Grants), len(e.settingOf) > 0
	// The values keep a rule that is based on a log, also when they are exported again.
	r.Findings = slices.DeleteFunc(slices.Clone(r.Findings), func(f model.Finding) bool { return f.ID == model.EvidenceGrant })
	changes := map[model.Object]*place.Change{}
	for _, c := range e.base.Changes {
		changes[*model.ObjectOf(c.Role.RoleKind(), c.Role.Key)] = c
	}
	for i := range r.Grants {
		g := &r.Grants[i]
		if !g.Applied {
			continue
		}
		c := changes[*g.Object]
		if e.isAdded(c) {
			role, _ := e.latest.roleThatGives(ownerOf(c), g.Rule.Permissions(g.Scope())[0])
			g.Object, g.Companion, g.Position = model.ObjectOf(role.RoleKind(), role.Key), install.IsCompanion(role.Name), nil
			continue
		}
		g.Applied, g.HeldBack, g.Finding, g.Object, g.Companion, g.Position = false, e.whyNot(c), place.NoPlace, nil, false, nil
		r.Findings = append(r.Findings, model.Finding{
			ID: place.NoPlace, Severity: model.Error, Object: g.Account, Workload: g.Workload,
			Message: fmt.Sprintf("not added: %s, because %s", describe(*g), g.HeldBack),
			Remedy:  "Export the fix with -o kustomize or -o flux, or use rolefit as Helm's post-renderer.",
		})
	}
	return &r
}

func (e *exporter) whyNot(c *place.Change) string {
	switch reasons := e.reasons[c]; {
	case reasons != nil:
		return "no setting of the chart can add it: " + strings.Join(reasons, "; ")
	case e.Input.Config.Placement == config.Companion:
		return "the config file has placement: companion, and the chart has no setting for extra objects"
	}
	return "the chart has no setting that adds rules to this account's roles with your values, and none for extra objects"
}
