package config

import (
	"cmp"
	"fmt"
	"regexp"
)

// Limit confines an entry to one Argo CD Application, to those of one project, or to both.
type Limit struct {
	// App is NAME in Argo CD's own namespace, or NAMESPACE/NAME in another.
	App     string `yaml:"app,omitempty"`
	Project string `yaml:"project,omitempty"`
}

// For returns c with the entries that apply in an Application. A config that was
// read from a file starts with those for no Application, so without limited ones.
func (c Config) For(app Limit) Config {
	written := c
	c.written, c.indexes, c.app = cmp.Or(c.written, &written), map[string][]int{}, app
	c.Grants, c.indexes["grants"] = applying(c.written.Grants, app)
	c.Consent, c.indexes["consent"] = applying(c.written.Consent, app)
	c.Disable, c.indexes["disable"] = applying(c.written.Disable, app)
	return c
}

// App returns the Application that For picked the entries for.
func (c Config) App() Limit { return c.app }

// HasLimits reports whether the file limits any entry to an app or a project.
func (c Config) HasLimits() bool {
	all, unlimited := c.Written(), c.For(Limit{})
	return len(all.Grants)+len(all.Consent)+len(all.Disable) > len(unlimited.Grants)+len(unlimited.Consent)+len(unlimited.Disable)
}

// IndexOf returns the index that an entry of a list has in the file. Messages use
// it, because For leaves entries out.
func (c Config) IndexOf(key string, index int) int {
	if index >= len(c.indexes[key]) {
		return index
	}
	return c.indexes[key][index]
}

func applying[E interface{ Admits(Limit) bool }](entries []E, app Limit) (kept []E, indexes []int) {
	for i, entry := range entries {
		if entry.Admits(app) {
			kept, indexes = append(kept, entry), append(indexes, i)
		}
	}
	return kept, indexes
}

// Admits reports whether an entry with this limit applies in an Application.
func (l Limit) Admits(app Limit) bool {
	return (l.App == "" || l.App == app.App) && (l.Project == "" || l.Project == app.Project)
}

var (
	appName     = regexp.MustCompile(`^([a-z0-9][-a-z0-9]*/)?[a-z0-9][-a-z0-9.]*$`)
	projectName = regexp.MustCompile(`^[a-z0-9][-a-z0-9.]*$`)
)

// Check refuses a name that Argo CD does not allow.
func (l Limit) Check() error {
	switch {
	case l.App != "" && !appName.MatchString(l.App):
		return fmt.Errorf("app %q must be NAME, or NAMESPACE/NAME for an Application outside Argo CD's own namespace", l.App)
	case l.Project != "" && !projectName.MatchString(l.Project):
		return fmt.Errorf("project %q must be the name of one AppProject", l.Project)
	}
	return nil
}
