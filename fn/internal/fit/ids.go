package fit

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/catalog"
	"github.com/rolefit/rolefit/fn/internal/config"
	"github.com/rolefit/rolefit/fn/internal/schema"
	"github.com/rolefit/rolefit/fn/internal/workload"
)

// checkIDs refuses a consent or disable entry whose ID the knowledge does not
// have. A mistyped one would silently leave a rule switched on.
func checkIDs(c config.Config, known *catalog.Catalog) error {
	for _, m := range slices.Concat(c.Consent, c.Disable) {
		origin, _, _ := strings.Cut(m.ID, "/")
		if m.ID == "" || strings.Contains(origin, "*") {
			continue
		}
		ids, err := idsLike(origin, m.ID, known)
		if err != nil {
			return err
		}
		if !slices.ContainsFunc(ids, func(id string) bool { return workload.Glob(m.ID, id) }) {
			return fmt.Errorf("%s: unknown id %q; %s", c.File, m.ID, schema.Suggest(m.ID, ids))
		}
	}
	return nil
}

// idsLike returns the IDs of the origin, or of the one that it was meant to be.
func idsLike(origin, id string, known *catalog.Catalog) ([]string, error) {
	open := []string{"evidence", "dead-rule"}
	origins := slices.Concat(open, []string{"platform"}, known.ComponentNames())
	nearest, _ := schema.Nearest(origin, origins, len(origin))
	var ids []string
	switch {
	case slices.Contains(open, nearest):
		_, rest, _ := strings.Cut(id, "/")
		return []string{nearest + "/" + rest}, nil
	case nearest == "platform":
		for _, rule := range known.Platform {
			ids = append(ids, rule.ID())
		}
		return ids, nil
	}
	component, err := known.Component(nearest)
	if component != nil {
		for i := range component.Needs {
			ids = append(ids, component.NeedID(&component.Needs[i]))
		}
	}
	return ids, err
}
