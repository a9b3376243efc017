package values

import (
	"maps"
	"regexp"
	"slices"
	"sort"
	"strconv"
	"strings"

	"sigs.k8s.io/yaml"
)

// content is what a setting takes.
type content int

const (
	rules content = iota
	objects
)

// A form is how a setting holds its entries.
type form int

const (
	asList form = iota
	asListOfText
	asText
	asMap
	asMapOfText
)

// A setting is a value of the chart that may take extra rules or objects.
type setting struct {
	path    path
	content content
	// current is its value with the user's files and flags.
	current any
	// forms are those left to try. The first is in use.
	forms []form
	// switches must be turned on for it to take effect.
	switches []path
}

// candidatesOf returns the settings to try, in groups, the best group first.
func candidatesOf(parts []part, current table) [][]setting {
	var forRules, forObjects, inSubcharts, switched, otherRules, otherObjects []setting
	seen := map[string]bool{}
	add := func(group *[]setting, s setting) {
		key := strconv.Itoa(int(s.content)) + strconv.Itoa(len(s.switches)) + s.path.String()
		s.current = s.path.get(current)
		if s.forms = formsOf(s.current, s.content); s.forms != nil && !seen[key] {
			*group, seen[key] = append(*group, s), true
		}
	}
	followed := map[string]section{}
	for _, u := range usesOf(parts) {
		for _, p := range expand(u.path, current) {
			if u.section&inRules != 0 {
				add(&forRules, setting{path: p, content: rules})
				if switches := switchesOf(p, u.conditions, current); switches != nil {
					add(&switched, setting{path: p, content: rules, switches: switches})
				}
			}
			switch {
			case u.section&inDocuments == 0:
			case u.inSubchart: // it may be turned off later, and the objects may be for another part
				add(&inSubcharts, setting{path: p, content: objects})
			default:
				add(&forObjects, setting{path: p, content: objects})
			}
			if u.section&inDocuments == 0 {
				followed[p.String()] |= u.section
			}
		}
	}
	// A template may use a list in a way that usesOf cannot follow.
	for _, p := range listsOf(parts, current) {
		known := followed[p.String()] != 0
		for i := range p {
			known = known || followed[p[:i].String()] == elsewhere
		}
		if !known {
			add(&otherRules, setting{path: p, content: rules})
			add(&otherObjects, setting{path: p, content: objects})
		}
	}
	return [][]setting{forRules, forObjects, inSubcharts, switched, otherRules, otherObjects}
}

// listsOf returns the lists that the values have, or that a schema describes.
func listsOf(parts []part, current table) []path {
	var lists []path
	eachLeaf(current, nil, func(p path, value any) {
		if _, ok := value.([]any); ok {
			lists = append(lists, p)
		}
	})
	for _, p := range parts {
		lists = append(lists, p.schemaLists()...)
	}
	sort.Slice(lists, func(i, j int) bool { return lists[i].String() < lists[j].String() })
	return lists
}

// expand replaces anyKey: the collection itself is a candidate, and so is each entry of a map.
func expand(p path, current table) []path {
	i := slices.Index(p, anyKey)
	if i < 0 {
		return []path{p}
	}
	var paths []path
	if i > 0 {
		paths = append(paths, p[:i])
	}
	entries, _ := p[:i].get(current).(table)
	for _, key := range slices.Sorted(maps.Keys(entries)) {
		if key != anyKey {
			paths = append(paths, expand(p[:i].with(key).with(p[i+1:]...), current)...)
		}
	}
	return paths
}

// switchesOf returns the conditions that are false and beside the setting, as
// clusterRoleRules.enabled is beside clusterRoleRules.rules.
func switchesOf(p path, conditions []path, current table) []path {
	var switches []path
	for _, c := range conditions {
		if len(c) == len(p) && c.startsWith(p[:len(p)-1]) && c.get(current) == false {
			switches = append(switches, c)
		}
	}
	return switches
}

// formsOf returns nil if a value cannot be a collection of that content.
func formsOf(current any, c content) []form {
	key := map[content]string{rules: "verbs", objects: "kind"}[c]
	isOther := func(entry any) bool {
		text := toYAML(entry)
		return !strings.Contains(text, key) && !strings.Contains(text, "{{")
	}
	var forms []form
	switch v := current.(type) {
	case nil:
		forms = []form{asList, asText, asListOfText}
	case string:
		if isBlank(v) || !isOther(v) {
			forms = []form{asText}
		}
		if isBlank(v) {
			forms = append(forms, asList)
		}
	case []any:
		if len(v) == 0 {
			forms = []form{asList, asListOfText, asText}
		} else if !isOther(v) {
			forms = []form{asList, asListOfText}
		}
	case table:
		if len(v) == 0 {
			forms = []form{asMap, asMapOfText, asList}
		} else if !isOther(v) {
			forms = []form{asMap, asMapOfText}
		}
	}
	return forms
}

func isBlank(text string) bool { return slices.Contains([]string{"", "[]"}, strings.TrimSpace(text)) }

// keptSize orders settings by how much of them the output must repeat.
func (s setting) keptSize() int {
	switch v := s.current.(type) {
	case []any:
		return len(v)
	case string:
		return strings.Count(strings.TrimSpace(v), "\n")
	}
	return 0
}

var firstIndent = regexp.MustCompile(`(?m)^ *- `)

// with returns the values that add entries to the setting, and keep what it has.
func (s setting) with(entries []any) table {
	form := s.forms[0]
	if form == asListOfText || form == asMapOfText {
		entries = slices.Clone(entries)
		for i, entry := range entries {
			entries[i] = toYAML(entry)
		}
	}
	var value any
	switch form {
	case asList, asListOfText:
		kept, _ := s.current.([]any)
		value = slices.Concat(kept, entries)
	case asText:
		value = s.textWith(entries)
	case asMap, asMapOfText: // Helm merges maps, so nothing is repeated
		taken, _ := s.current.(table)
		added := table{}
		for n := 1; len(added) < len(entries); n++ {
			if key := "rolefit-" + strconv.Itoa(n); taken[key] == nil {
				added[key] = entries[len(added)]
			}
		}
		value = added
	}
	values := s.path.holding(value)
	for _, p := range s.switches {
		values = merge(values, p.holding(true))
	}
	return values
}

func (s setting) textWith(entries []any) string {
	var text strings.Builder
	kept, _ := s.current.(string)
	if !isBlank(kept) {
		text.WriteString(strings.TrimRight(kept, "\n") + "\n")
	}
	if s.content == rules {
		indent := strings.TrimSuffix(firstIndent.FindString(kept), "- ")
		for line := range strings.Lines(toYAML(entries)) {
			text.WriteString(indent + line)
		}
		return text.String()
	}
	for _, entry := range entries {
		text.WriteString("---\n" + toYAML(entry))
	}
	return text.String()
}

// toYAML writes a value so that Helm reads the same one back.
func toYAML(value any) string {
	text, _ := yaml.Marshal(value) // all values here were decoded from YAML or are built of strings
	return string(text)
}
