package report

import (
	"cmp"
	"fmt"
	"strings"
)

// missingPermission is the ID under which a CI system shows a grant.
const missingPermission = "missing-permission"

// annotation is a grant or a finding as a CI system shows it: one message at
// one line.
type annotation struct {
	id       string
	severity Severity
	message  string
	at       *Position
}

func annotationsOf(r *Report) []annotation {
	var all []annotation
	for _, g := range r.Grants {
		if g.Applied {
			message := fmt.Sprintf("%s: %s. %s: %s.", g.problem(), g.Reason, capital(g.fix()), g.Rule)
			all = append(all, annotation{missingPermission, Error, message + onlyOn(g.KubeVersions), g.Position})
		}
	}
	for _, f := range r.Findings {
		all = append(all, annotation{string(f.ID), f.Severity, capital(f.Message) + ". " + f.Remedy + onlyOn(f.KubeVersions), cmp.Or(f.Position, f.Evidence)})
	}
	return all
}

func (g Grant) problem() string {
	who := "The role's holder"
	if g.Account != nil {
		who = g.Account.String()
	}
	return fmt.Sprintf("%s may not %s %s", who, g.Rule, g.Where())
}

func (g Grant) fix() string {
	if g.Companion {
		return "add " + g.Object.String() + ", and a binding of that name"
	}
	return "add a rule to " + g.Object.String()
}

func onlyOn(versions []string) string {
	if versions == nil {
		return ""
	}
	return " Only on Kubernetes " + strings.Join(versions, ", ") + "."
}

// capital starts a sentence, unless its first word is a name or a path.
func capital(text string) string {
	word, _, _ := strings.Cut(text, " ")
	if word == "" || strings.Trim(word, "abcdefghijklmnopqrstuvwxyz") != "" || word == "stdin" {
		return text
	}
	return strings.ToUpper(text[:1]) + text[1:]
}
