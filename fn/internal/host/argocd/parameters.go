package argocd

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"

	"github.com/gobwas/glob"

	"github.com/rolefit/rolefit/fn/internal/schema"
)

// Parameters are all that an Application's author can set. None gives consent.
type Parameters struct {
	Chart  ChartParameters
	Folder FolderParameters

	Evidence, With, Needs []string
	Strict                bool
}

// ChartParameters stand in for an Application's helm block.
type ChartParameters struct {
	ReleaseName                                  string
	ValueFiles                                   []string
	Values                                       string
	Set, SetString                               map[string]string
	IgnoreMissingValueFiles, SkipCrds, SkipTests bool
}

// FolderParameters stand in for an Application's directory block.
type FolderParameters struct {
	Recurse          bool
	Include, Exclude []glob.Glob
	// AnyExtension is the block's disableExtensionFilter. The plugin has no parameter for it.
	AnyExtension bool
}

// parameter is an entry of ARGOCD_APP_PARAMETERS.
type parameter struct {
	Name   string
	String *string
	Array  []string
	Map    map[string]string
}

// setter stores a parameter, or says what form it should have had.
type setter func(parameter) error

func (p *Parameters) setters() map[string]setter {
	c, f := &p.Chart, &p.Folder
	return map[string]setter{
		"releaseName": text(&c.ReleaseName), "valueFiles": list(&c.ValueFiles), "values": text(&c.Values),
		"set": pairs(&c.Set), "setString": pairs(&c.SetString),
		"ignoreMissingValueFiles": boolean(&c.IgnoreMissingValueFiles), "skipCrds": boolean(&c.SkipCrds), "skipTests": boolean(&c.SkipTests),
		"recurse": boolean(&f.Recurse), "include": patterns(&f.Include), "exclude": patterns(&f.Exclude),
		"evidence": list(&p.Evidence), "with": list(&p.With), "needs": list(&p.Needs), "strict": boolean(&p.Strict),
	}
}

// ParseParameters reads a plugin's parameters from JSON. It refuses what it does not
// know: a values file that is passed over in silence would change the app.
func ParseParameters(encoded string) (Parameters, error) {
	var p Parameters
	var given []parameter
	if err := json.Unmarshal([]byte(encoded), &given); encoded != "" && err != nil {
		return p, fmt.Errorf("ARGOCD_APP_PARAMETERS is not a list of parameters: %w", err)
	}
	setters, seen := p.setters(), map[string]bool{}
	for _, g := range given {
		set, known := setters[g.Name]
		switch {
		case slices.Contains([]string{"allowSensitive", "approvedOnly", "consent", "grants", "grantFromScans", "knowledge", "config", "kubeVersion"}, g.Name):
			return p, fmt.Errorf("parameter %q cannot be set by an Application; ask Argo CD's admin to put it in the sidecar's config", g.Name)
		case !known:
			return p, fmt.Errorf("unknown parameter %q; %s", g.Name, schema.Suggest(g.Name, slices.Sorted(maps.Keys(setters))))
		case seen[g.Name]:
			return p, fmt.Errorf("parameter %q is given twice; merge the two", g.Name)
		}
		seen[g.Name] = true
		if err := set(g); err != nil {
			return p, fmt.Errorf("parameter %q: %w", g.Name, err)
		}
	}
	return p, nil
}

func text(into *string) setter {
	return func(p parameter) error {
		if len(p.Array)+len(p.Map) > 0 {
			return errors.New("give it as string")
		}
		if p.String != nil {
			*into = *p.String
		}
		return nil
	}
}

func boolean(into *bool) setter {
	return func(p parameter) error {
		var value string
		err := text(&value)(p)
		if err == nil && value != "" {
			*into, err = strconv.ParseBool(value)
		}
		if err != nil {
			return errors.New(`give it as string, "true" or "false"`)
		}
		return nil
	}
}

func list(into *[]string) setter {
	return func(p parameter) error {
		if p.hasString() || len(p.Map) > 0 {
			return errors.New("give it as array")
		}
		*into = p.Array
		return nil
	}
}

// emptyBraces compile, and make the glob library panic when it matches.
var emptyBraces = regexp.MustCompile(`(^|[^\\])\{,*(\}|$)`)

// Patterns compiles as Argo CD does, without separators: * matches a slash too.
// Argo CD takes an empty pattern as none, and a broken one as matching nothing.
func Patterns(texts ...string) ([]glob.Glob, error) {
	var all []glob.Glob
	for _, text := range texts {
		pattern, err := glob.Compile(text)
		if emptyBraces.MatchString(text) {
			err = errors.New("its braces are empty")
		}
		if err != nil {
			return nil, fmt.Errorf(`%q is not a valid pattern: %w; correct it, or put \ before the bracket`, text, err)
		} else if text != "" {
			all = append(all, pattern)
		}
	}
	return all, nil
}

func patterns(into *[]glob.Glob) setter {
	return func(p parameter) (err error) {
		if *into, err = Patterns(p.Array...); err != nil {
			return err
		}
		return list(new([]string))(p)
	}
}

func pairs(into *map[string]string) setter {
	return func(p parameter) error {
		if p.hasString() || len(p.Array) > 0 {
			return errors.New("give it as map")
		}
		*into = p.Map
		return nil
	}
}

func (p parameter) hasString() bool { return p.String != nil && *p.String != "" }

func (c ChartParameters) areGiven() bool {
	return c.ReleaseName+c.Values != "" || len(c.ValueFiles)+len(c.Set)+len(c.SetString) > 0 || c.SkipCrds || c.SkipTests
}

func (f FolderParameters) areGiven() bool { return f.Recurse || len(f.Include)+len(f.Exclude) > 0 }
