package flux

import (
	"path"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
)

// ignoredByDefault are the YAML files that source-controller leaves out of an artifact.
const ignoredByDefault = ".github/\n.circleci/\n.travis.yml\n.gitlab-ci.yml\nappveyor.yml\n.drone.yml\ncloudbuild.yaml\n" +
	"codeship-services.yml\ncodeship-steps.yml\n.goreleaser.yml\n.sops.yaml\n.flux.yaml"

// ignoreRules are the lines of .sourceignore files and of a source's ignore, weakest first.
type ignoreRules []ignoreRule

type ignoreRule struct {
	folder, glob string
	keep         bool
}

// with adds the rules of a file in a folder.
func (rules ignoreRules) with(folder, text string) ignoreRules {
	rules = slices.Clip(rules)
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
			continue
		}
		glob, keep := strings.CutPrefix(line, "!")
		if !strings.Contains(strings.TrimSuffix(glob, "/"), "/") {
			glob = "**/" + glob
		}
		if strings.HasSuffix(glob, "/") {
			glob += "*"
		}
		// Unlike git, Flux lets a rule keep a file whose folder an earlier one ignores.
		rules = append(rules, ignoreRule{strings.TrimPrefix(folder+"/", "./"), path.Join(strings.TrimPrefix(glob, "/"), "**"), keep})
	}
	return rules
}

func (rules ignoreRules) matches(file string) bool {
	for _, rule := range slices.Backward(rules) {
		if name, inside := strings.CutPrefix(file, rule.folder); inside && doublestar.MatchUnvalidated(rule.glob, name) {
			return !rule.keep
		}
	}
	return false
}
