package report

import (
	"cmp"
	"fmt"
	"reflect"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/rbac"
)

// Checkout tells a CI system where the files of a run are.
type Checkout struct {
	// Path returns a file's path in the repository, or "" for what is no file.
	Path func(name string) string
	// First is the first manifest, for what concerns the install as a whole.
	First string
}

// annotation is a grant or a finding as a CI system shows it: one message at
// one line.
type annotation struct {
	id       string
	severity model.Severity
	message  string
	at       *model.Position
}

func annotationsOf(r *model.Report) []annotation {
	var all []annotation
	for _, a := range additionsOf(r) {
		message := inInstall(a.Install, a.Position) + fmt.Sprintf("%s: %s.%s %s.", a.problem(), sentence(a.Reason), onlyOn(a.KubeVersions), a.fix())
		all = append(all, annotation{model.MissingPermission, model.Error, message + " [" + a.ID + "]", a.Position})
	}
	for _, f := range r.Findings {
		message := messageOf(f, f.Position) + "." + onlyOn(f.KubeVersions) + " " + f.Remedy
		if f.Rules != nil {
			message += " The rule: " + phrase(f.Rules) + "."
		}
		all = append(all, annotation{string(f.ID), f.Severity, message, cmp.Or(f.Position, f.Evidence)})
	}
	return all
}

// addition is the applied grants that differ only in their rules.
type addition struct {
	model.Grant
	rules []rbac.Rule
}

func additionsOf(r *model.Report) []addition {
	var all []addition
	for _, g := range r.Grants {
		if !g.Applied {
			continue
		}
		rule := g.Rule
		g.Rule = rbac.Rule{}
		if len(all) == 0 || !reflect.DeepEqual(all[len(all)-1].Grant, g) {
			all = append(all, addition{Grant: g})
		}
		last := &all[len(all)-1]
		last.rules = append(last.rules, rule)
	}
	return all
}

func (a addition) holder() string {
	if a.Account == nil {
		return "Whoever is bound to the role"
	}
	return a.Account.String()
}

func (a addition) problem() string {
	return fmt.Sprintf("%s cannot %s %s", a.holder(), phrase(a.rules), a.Where())
}

func (a addition) fix() string {
	if a.Companion {
		return "Add " + a.Object.String() + ", and a binding of that name"
	}
	if len(a.rules) > 1 {
		return "Add rules to " + a.Object.String()
	}
	return "Add a rule to " + a.Object.String()
}

func phrase(rules []rbac.Rule) string {
	parts := make([]string, len(rules))
	for i, rule := range rules {
		parts[i] = rule.String()
	}
	return strings.Join(parts, " and ")
}

func onlyOn(versions []string) string {
	if versions == nil {
		return ""
	}
	return " Only on Kubernetes " + strings.Join(versions, ", ") + "."
}

// sentence puts an operator's reason on one line, without its full stop.
func sentence(text string) string {
	return strings.TrimSuffix(strings.Join(strings.Fields(text), " "), ".")
}

// capital starts a sentence, unless its first word is a name or a path.
func capital(text string) string {
	word, _, _ := strings.Cut(text, " ")
	if word == "" || strings.Trim(word, "abcdefghijklmnopqrstuvwxyz") != "" || word == "stdin" {
		return text
	}
	return strings.ToUpper(text[:1]) + text[1:]
}
