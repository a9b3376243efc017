package judge

import (
	"slices"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/rbac"
	"github.com/rolefit/rolefit/fn/internal/view"
)

// decision is the outcome for one permission. Without an ID it is granted.
type decision struct {
	id                         model.ID
	refusal, remedy, sensitive string
	// byHand is set if no consent covers it.
	byHand bool
}

// admit judges each permission last, as it would be written. Those with the same
// outcome stay together, and the reason names the risk of each.
func (a *account) admit(n model.Need) {
	type part struct {
		decision
		permissions []rbac.Permission
		risks       []string
	}
	var parts []*part
	for _, p := range n.Permissions {
		d := a.approved(n, a.decide(n, p))
		if a.verdicts.Covering(n.Holder, p, model.Granted) != nil || d.id != "" && a.verdicts.Covering(n.Holder, p, model.Withheld) != nil {
			continue
		}
		at := slices.IndexFunc(parts, func(other *part) bool { return other.remedy == d.remedy })
		if at < 0 {
			at, parts = len(parts), append(parts, &part{decision: d})
		}
		if d.sensitive != "" && !slices.Contains(parts[at].risks, d.sensitive) {
			parts[at].risks = append(parts[at].risks, d.sensitive)
		}
		parts[at].permissions = append(parts[at].permissions, p)
	}
	if parts == nil {
		a.verdicts.Add(model.Verdict{Need: n, Outcome: model.Superseded})
	}
	for _, part := range parts {
		n.Permissions = part.permissions
		if part.sensitive = strings.Join(part.risks, "; "); part.id == model.HeldBack {
			part.refusal = part.sensitive
		}
		verdict := model.Verdict{Need: n, Outcome: model.Granted, Sensitive: part.sensitive, ByHand: part.byHand}
		if part.id != "" {
			verdict = Withhold(a.View, verdict, part.id, part.refusal, part.remedy)
		}
		a.verdicts.Add(verdict)
	}
}

// Withhold turns a verdict into a refusal to add its rules, with the finding that
// says why.
func Withhold(v *view.View, verdict model.Verdict, id model.ID, refusal, remedy string) model.Verdict {
	because := refusal
	if id == model.HeldBack {
		because = "it needs your approval: " + refusal
	}
	f := About(v, verdict.Need, model.Finding{
		ID: id, Severity: model.Error, Subject: refusal + " " + verdict.Sensitive, Remedy: remedy, Missing: Lacks(verdict.Need, ". The rule was not added, because "+because),
	})
	verdict.Outcome, verdict.Finding, verdict.Refusal = model.Withheld, &f, refusal
	return verdict
}

func (a *account) decide(n model.Need, p rbac.Permission) decision {
	for _, never := range a.Config.Never {
		if never.Forbids(p) {
			return decision{id: neverGranted, refusal: "the config file says never to grant it", remedy: "Turn off the feature that needs it, or change the never list in the config file."}
		}
	}
	if isOperatorsGrant(n) {
		return decision{}
	}
	if hasWildcard(p) {
		why := Risk(p)
		return decision{model.HeldBack, why, "List the exact resources and verbs under grants in the config file.", why, true}
	}
	if why := reserved(p); why != "" {
		return decision{model.HeldBack, why, "If the rule is correct, write it by hand under grants in the config file. rolefit approve, consent and --allow-sensitive cannot allow it.", why, true}
	}
	why := a.sensitive(n, p)
	if why != "" && !a.consents(n) {
		remedy := "Review the rule. To approve it, " + a.ApproveAdvice(n, true) + ". Or list "
		if n.IsRole() { // an entry needs an account
			remedy = "Review the rule. Pass the role's binding too, so that rolefit approve can approve it for an account. Or list "
		}
		return decision{model.HeldBack, why, remedy + n.ID + " under consent in the config file, or pass --allow-sensitive.", why, false}
	}
	if why == "" && n.UnlessConsent {
		why = "it fixes a rule that never matched, so the account gets access that it never had"
	}
	return decision{sensitive: why}
}

// approved refuses, under approvedOnly, whatever the config file does not spell out.
func (a *account) approved(n model.Need, d decision) decision {
	if !a.Config.ApprovedOnly || isOperatorsGrant(n) || d.id == neverGranted {
		return d
	}
	remedy := "To approve it, " + a.ApproveAdvice(n, d.sensitive != "") + ". Then review the file's diff."
	switch {
	case n.IsRole():
		remedy = "Pass the role's binding too, so that the rule can be approved for an account. Or add it to the role at its source."
	case d.byHand:
		remedy = d.remedy
	}
	if d.sensitive != "" {
		remedy = "It is sensitive: " + d.sensitive + ". " + remedy
	}
	return decision{id: model.NotApproved, refusal: "only approved rules are granted, and it is not under grants in the config file", remedy: remedy, sensitive: d.sensitive, byHand: d.byHand}
}

// needsNoConsent reports whether all of a need would be granted without any consent.
func (a *account) needsNoConsent(n model.Need) bool {
	return !slices.ContainsFunc(n.Permissions, func(p rbac.Permission) bool { return a.decide(n, p) != decision{} })
}

func (a *account) consents(n model.Need) bool {
	return a.Config.AllowSensitive || a.Config.Consenting(n) != nil
}
