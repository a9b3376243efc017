package wiring

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/catalog"
	"github.com/rolefit/rolefit/fn/internal/kube"
	"github.com/rolefit/rolefit/fn/internal/rbac"
)

// verbMeant returns the verb that a word of HTTP or of kubectl represents. Any other word
// may be right, since an authorizer or an admission plugin can ask about any verb.
func verbMeant(word string) (string, bool) {
	lower := strings.ToLower(word)
	switch lower {
	case "post":
		return "create", true
	case "put", "write", "edit":
		return "update", true
	case "read", "describe":
		return "get", true
	case "remove":
		return "delete", true
	}
	return lower, word != lower && slices.Contains(slices.Concat(rbac.ReadVerbs, rbac.WriteVerbs), lower)
}

// podCommand returns the request of a kubectl command that people take for a verb on pods.
func podCommand(word string) (verb, subresource string, ok bool) {
	switch word {
	case "log", "logs":
		return "get", "log", true
	case "exec", "attach", "portforward", "port-forward":
		return "create", strings.ReplaceAll(word, "-", ""), true
	}
	return "", "", false
}

// mistakenVerbs finds the verbs of a rule that no request for a known resource has.
func (s Search) mistakenVerbs(h rbac.Hold, rule rbac.Rule, name string) []DeadRule {
	var dead []DeadRule
	for _, word := range rule.Verbs {
		verb, isMistake := verbMeant(word)
		meant := kube.Resource{Name: name}
		if podVerb, sub, isCommand := podCommand(word); isCommand && (name == "pods" || name == "pods/"+sub) {
			verb, meant.Name, isMistake = podVerb, "pods/"+sub, true
		}
		if !isMistake {
			continue
		}
		for _, meant.Group = range rule.APIGroups {
			known := slices.Contains(catalog.BuiltInNamed(meant.Name), meant) || s.Install.HasCRD(meant)
			if !known || s.Holds.Has(meant, verb) || verb == "update" && s.Holds.Has(meant, "patch") {
				continue
			}
			if permissions := meaning(rbac.Rule{ResourceNames: rule.ResourceNames, Verbs: []string{verb}}, meant, h.Scope); permissions != nil {
				dead = append(dead, DeadRule{
					Problem: fmt.Sprintf("there is no verb %q on %s", word, name), Fix: fmt.Sprintf("give %s on %s", verb, meant),
					Meant: permissions, Inferred: true, mistake: mistake{word, rbac.Permission{Verb: verb}},
				})
			}
		}
	}
	return dead
}
