package flux

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/gitops/repo"
)

// unknownPrefix starts the text that represents a value which cannot be read. It is valid in a host's name.
const unknownPrefix = "rolefit-unknown-"

func placeholder(name string) string {
	return unknownPrefix + strings.ToLower(strings.ReplaceAll(name, "_", "-")) + "-value"
}

func isUnknown(text string) bool { return strings.Contains(strings.ToLower(text), unknownPrefix) }

// A guess is a variable whose value the checkout does not show. reason says why, and what was used.
type guess struct{ variable, reason string }

type guesses []guess

// gaps returns one for each reason.
func (all guesses) gaps() (gaps []repo.Gap) {
	var reasons []string
	variables := map[string][]string{}
	for _, g := range all {
		if variables[g.reason] == nil {
			reasons = append(reasons, g.reason)
		}
		variables[g.reason] = append(variables[g.reason], "${"+g.variable+"}")
	}
	for _, reason := range reasons {
		names := slices.Compact(slices.Sorted(slices.Values(variables[reason])))
		gaps = append(gaps, repo.Gap{
			Problem: strings.Join(names, ", ") + ": " + reason,
			Remedy:  "if a variable changes an image, an argument or RBAC, set it in postBuild, or in a ConfigMap of the repository",
		})
	}
	return gaps
}

// affectsRBAC is false for the kinds that commonly hold a private host name or address, and
// whose values decide no permission.
func affectsRBAC(kind string) bool {
	return !slices.Contains([]string{
		"Ingress", "Service", "Endpoints", "EndpointSlice", "NetworkPolicy", "PersistentVolume", "PersistentVolumeClaim",
		"Gateway", "HTTPRoute", "GRPCRoute", "TLSRoute", "Certificate", "CustomResourceDefinition",
	}, kind)
}

// affecting leaves out each variable that a chart puts only into objects that do not affect RBAC.
// One that is in no object stays, since it may have chosen what was rendered.
func (all guesses) affecting(manifests []byte) guesses {
	if len(all) == 0 {
		return nil
	}
	objects, _ := parseObjects(manifests) // without objects, all stay
	return slices.DeleteFunc(slices.Clone(all), func(g guess) (isHarmless bool) {
		for _, o := range objects {
			if bytes.Contains(o.rendered, []byte(placeholder(g.variable))) {
				if isHarmless = !affectsRBAC(o.id.Kind); !isHarmless {
					break
				}
			}
		}
		return isHarmless
	})
}

func unknownError(what string, all guesses) error {
	return fmt.Errorf("%s depends on a value that cannot be read (%s); set it in a ConfigMap of the repository", what, problems(all.gaps()))
}

func problems(gaps []repo.Gap) string {
	var all []string
	for _, g := range gaps {
		all = append(all, g.Problem)
	}
	return strings.Join(all, "; ")
}
