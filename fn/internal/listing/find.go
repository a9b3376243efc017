package listing

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/schema"
)

// Only narrows the listing to a profile's name, or to an ID from the listing.
func (l *Listing) Only(name string) (*Listing, error) {
	if one, found := l.narrow(name); found {
		return one, nil
	}
	return nil, fmt.Errorf("there is no profile, need or platform rule %q; %s", name, l.hint(name, nil))
}

// Show is Only for any ID that a report prints, with or without its brackets. If a
// profile has the name of a finding, it returns both.
func (l *Listing) Show(id string) (*Listing, error) {
	id = strings.Trim(id, "[]() ")
	one, found := l.narrow(id)
	if topic, ok := topicOf(id); ok {
		one.Topics, found = []Topic{topic}, true
	}
	if !found {
		return nil, fmt.Errorf("there is no finding, need or profile %q; %s", id, l.hint(id, topicIDsLike(id)))
	}
	return one, nil
}

func (l *Listing) narrow(name string) (one *Listing, found bool) {
	one = empty()
	one.single = true
	for _, c := range l.Components {
		if at := slices.IndexFunc(c.Needs, func(n Need) bool { return n.ID == name }); at >= 0 {
			c.Needs = c.Needs[at : at+1]
		} else if c.Name != name {
			continue
		}
		one.Components = []Component{c}
		return one, true
	}
	if at := slices.IndexFunc(l.PlatformRules, func(r PlatformRule) bool { return r.ID == name || r.ID == "platform/"+name }); at >= 0 {
		one.PlatformRules = l.PlatformRules[at : at+1]
		return one, true
	}
	if at := slices.IndexFunc(l.WorkloadKinds, func(k WorkloadKind) bool { return k.ID == name }); at >= 0 {
		one.WorkloadKinds = l.WorkloadKinds[at : at+1]
		return one, true
	}
	if at := slices.IndexFunc(l.Wordings, func(w Wordings) bool { return w.ID == name }); at >= 0 {
		one.Wordings = l.Wordings[at : at+1]
		return one, true
	}
	return one, false
}

// hint suggests what an unknown name was meant to be: an entry of the listing, or one of names.
func (l *Listing) hint(name string, names []string) string {
	var needs []string
	for _, c := range l.Components {
		names = append(names, c.Name)
		for _, n := range c.Needs {
			needs = append(needs, n.ID)
		}
	}
	for _, r := range l.PlatformRules {
		names = append(names, r.ID)
	}
	for _, k := range l.WorkloadKinds {
		names = append(names, k.ID)
	}
	for _, w := range l.Wordings {
		names = append(names, w.ID)
	}
	if nearest, ok := schema.Nearest(name, slices.Concat(names, needs), 2); ok {
		return fmt.Sprintf("did you mean %q?", nearest)
	}
	profile, _, _ := strings.Cut(name, "/")
	if slices.ContainsFunc(l.Components, func(c Component) bool { return c.Name == profile }) {
		return "rolefit knowledge show " + profile + " lists that profile's needs"
	}
	if like := slices.DeleteFunc(names, func(n string) bool { return name == "" || !strings.Contains(n, name) }); len(like) > 0 {
		return "similar names are " + strings.Join(like[:min(len(like), 10)], ", ")
	}
	return "rolefit knowledge list shows all profiles; for your own, add --config or --knowledge"
}
