package fit

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/catalog"
	"github.com/rolefit/rolefit/fn/internal/config"
	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/schema"
	"github.com/rolefit/rolefit/fn/internal/workload"
)

// checkIDs refuses a consent or disable entry whose ID the knowledge does not
// have, and a misspelt never. Either would silently leave a rule switched on.
func checkIDs(c config.Config, known *catalog.Catalog) error {
	return errors.Join(checkMatches(c, "consent", c.Consent, known), checkMatches(c, "disable", c.Disable, known), checkIgnores(c), checkNever(c))
}

func checkIgnores(c config.Config) error {
	var problems []error
	ids := FindingIDs()
	for i, ignore := range c.Ignore {
		if ignore.ID == model.MissingPermission || strings.Contains(ignore.ID, "/") {
			problems = append(problems, entryError(c, "ignore", i, "%q is a grant, not a finding; to turn off a grant, list its id under disable", ignore.ID))
		} else if !slices.Contains(ids, ignore.ID) {
			problems = append(problems, entryError(c, "ignore", i, "unknown finding %q; %s", ignore.ID, schema.Suggest(ignore.ID, ids)))
		}
	}
	return errors.Join(problems...)
}

func checkMatches(c config.Config, key string, entries []config.Match, known *catalog.Catalog) error {
	var problems []error
	for i, m := range entries {
		origin, _, _ := strings.Cut(m.ID, "/")
		if m.ID == "" || strings.ContainsAny(origin, "*?") {
			continue
		}
		ids := idsLike(origin, m.ID, known)
		if slices.ContainsFunc(ids, func(id string) bool { return workload.Glob(m.ID, id) }) {
			continue
		}
		hint := "rolefit check shows each rule's id in brackets, and rolefit knowledge list has them all"
		if ids != nil {
			hint = schema.Suggest(m.ID, ids)
		}
		problems = append(problems, entryError(c, key, i, "unknown id %q; %s", m.ID, hint))
	}
	return errors.Join(problems...)
}

func entryError(c config.Config, key string, i int, format string, args ...any) error {
	return fmt.Errorf("%s: line %d: %s[%d]: %s", c.File, c.LineOf(key, i), key, c.IndexOf(key, i), fmt.Sprintf(format, args...))
}

// idsLike returns the IDs of the origin, or of the one that it was meant to be.
func idsLike(origin, id string, known *catalog.Catalog) []string {
	open := []string{"evidence", "dead-rule", "implied", "scan", "needs", "command"}
	origins := slices.Concat(open, []string{"platform"}, known.ComponentNames())
	nearest, found := schema.Nearest(origin, origins, max(2, len(origin)/3))
	_, rest, _ := strings.Cut(id, "/")
	var ids []string
	switch {
	case !found:
		return nil
	case rest == "" || rest == "*" && nearest != origin:
		return []string{nearest + "/*"}
	case slices.Contains(open, nearest):
		return []string{nearest + "/" + rest}
	case nearest == "platform":
		for _, name := range known.RuleNames() {
			ids = append(ids, "platform/"+name)
		}
		return ids
	}
	if component := known.Component(nearest); component != nil {
		for i := range component.Needs {
			ids = append(ids, component.NeedID(&component.Needs[i]))
		}
	}
	return ids
}
