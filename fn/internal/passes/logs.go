package passes

import (
	"fmt"
	"slices"

	"github.com/rolefit/rolefit/fn/internal/catalog"
	"github.com/rolefit/rolefit/fn/internal/diagnose"
	"github.com/rolefit/rolefit/fn/internal/evidence"
	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/rbac"
	"github.com/rolefit/rolefit/fn/internal/view"
	"github.com/rolefit/rolefit/fn/internal/workload"
)

const (
	floatingTag    model.ID = "floating-tag"
	noDenials      model.ID = "no-denials"
	tooManyDenials model.ID = "too-many-denials"
	unreadRefusal  model.ID = "unread-refusal"
	unreadLog      model.ID = "unread-log"
)

// logs is the source of what an API server refused.
var logs = Pass{
	Title: "What a log shows",
	Kinds: slices.Concat(diagnose.Kinds, []model.Kind{
		{
			ID:      model.EvidenceGrant,
			Meaning: "a rule is based on a log, so it is added only while you pass that log",
			Fix:     "Run `rolefit approve` with the same log, and commit the config file. Or add the rule to the role at its source",
		},
		{
			ID:      floatingTag,
			Meaning: "the refused workload runs a tag such as `latest`, so the image may be newer than its role",
			Fix:     "Pin the image to the release that the role was written for",
		},
		{
			ID:      noDenials,
			Meaning: "the log contains no denial",
			Fix:     "Look in `kubectl logs --previous`, the events or the audit log",
		},
		{
			ID:      tooManyDenials,
			Meaning: "the log contains more denials than [the limit](limits.md)",
			Fix:     "Filter the log by account or by resource, and pass each part",
		},
		{
			ID:      unreadRefusal,
			Meaning: "no denial was read, but a line contains `403` or `Forbidden`",
			Fix:     "Have the program log the body of the response, or pass the audit log",
		},
		{
			ID:      unreadLog,
			Meaning: "a part of the log is in a format or an encoding that [rolefit does not read](evidence.md#what-it-reads)",
			Fix:     "Save the log as UTF-8, and export audit events as JSON",
		},
	}),
	Needs: func(v *view.View) []model.Need { return diagnose.Logs(v).Needs },
	Check: func(v *view.View, granted []*model.Verdict) []model.Finding {
		result := diagnose.Logs(v)
		found := result.Findings
		for _, account := range result.Assumed {
			found = append(found, namespaceAssumed(account))
		}
		for _, log := range v.Logs {
			found = append(found, gapsInLog(log)...)
		}
		sensitive := slices.ContainsFunc(granted, func(g *model.Verdict) bool { return g.Origin == model.FromEvidence && g.Sensitive != "" })
		for _, g := range granted {
			if g.Origin == model.FromEvidence {
				found = append(found, afterLogGrant(v, g, sensitive)...)
			}
		}
		return found
	},
}

func gapsInLog(log evidence.Log) []model.Finding {
	var found []model.Finding
	at := &model.Position{File: log.Name}
	for _, part := range log.Unread {
		line := &model.Position{File: log.Name, Line: part.Line}
		found = append(found, model.Finding{
			ID: unreadLog, Severity: model.Warning, Evidence: line, Subject: log.Name + part.Problem,
			Message: fmt.Sprintf("%s may contain denials that were not read: %s", line, part.Problem), Remedy: part.Remedy,
		})
	}
	if len(log.Unread) == 0 {
		found = append(found, unreadRefusals(log)...)
	}
	if len(log.Denials) == 0 && len(log.Unread) == 0 && log.Refusals == 0 {
		found = append(found, model.Finding{
			ID: noDenials, Severity: model.Info, Evidence: at, Subject: log.Name, Message: log.Name + " contains no denial",
			Remedy: "Look in the log of the previous container (kubectl logs --previous), in the events, or in the audit log. Some programs only time out.",
		})
	}
	if log.Dropped > 0 {
		found = append(found, model.Finding{
			ID: tooManyDenials, Severity: model.Warning, Evidence: at, Subject: log.Name,
			Message: fmt.Sprintf("%s contains too many different denials, and %d or more were not read", log.Name, log.Dropped),
			Remedy:  "Filter the log by account or by resource, and pass each part.",
		})
	}
	return found
}

// unreadRefusals quotes the lines that mention a refusal, and from which no request was read.
func unreadRefusals(log evidence.Log) []model.Finding {
	var found []model.Finding
	for i, e := range log.Excerpts {
		line := &model.Position{File: log.Name, Line: e.Line}
		f := model.Finding{
			ID: unreadRefusal, Severity: model.Warning, Evidence: line, Subject: line.String(),
			Message: fmt.Sprintf("%s may be a denial, but no request to the API server could be read from it: `%s`", line, e.Text),
			Remedy:  "If the API server refused it, have the program log the body of the response, or pass the audit log. If a proxy or another server did, no rule will help.",
		}
		if i == len(log.Excerpts)-1 && log.Refusals > len(log.Excerpts) {
			f.Message += fmt.Sprintf("; %d lines in total contain 403 or Forbidden", log.Refusals)
		}
		found = append(found, f)
	}
	return found
}

// afterLogGrant says what follows from a grant that is based on a log.
func afterLogGrant(v *view.View, g *model.Verdict, anySensitive bool) []model.Finding {
	found := []model.Finding{{
		ID: model.EvidenceGrant, Severity: model.Warning,
		Message: "a rule that is based on a log is added only while you pass that log, and the next log will not show the denial",
		Remedy:  "To keep it, " + v.ApproveAdvice(g.Need, anySensitive) + ", and commit that file. Or add the rule to the role at its source.",
	}}
	if w := g.Workload; w != nil {
		if at := slices.IndexFunc(w.Containers, func(c *workload.Container) bool { return workload.IsFloating(c.Image) }); at >= 0 {
			found = append(found, model.Finding{
				ID: floatingTag, Severity: model.Warning, Evidence: g.Evidence,
				Message: fmt.Sprintf("%s runs %s, which is the latest build and not a release, so it may be newer than its role", w, w.Containers[at].Image),
				Remedy:  "Pin the image to the release that the role was written for. It may then need no grant.",
			}.AboutWorkload(w))
		}
	}
	return found
}

// wasRefusedInGroup reports whether a log has a denial of an account in one of a rule's
// custom API groups. A feature that needs the rule is then probably on.
func wasRefusedInGroup(v *view.View, account rbac.Key, rule rbac.Rule) bool {
	return slices.ContainsFunc(v.Logs, func(log evidence.Log) bool {
		return slices.ContainsFunc(log.Denials, func(d evidence.Denial) bool {
			return slices.Contains(rule.APIGroups, d.Group) && !catalog.IsBuiltInGroup(d.Group) && rbac.ParseUser(d.User).Key == account
		})
	})
}
