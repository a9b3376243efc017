package evidence

import (
	"cmp"
	"hash/fnv"
	"slices"
	"strconv"
	"strings"
)

const (
	// MaxDenials is how many distinct denials a Log holds.
	MaxDenials = 1000
	maxDropped = 200_000

	// A request refused for more names than this has NamesVary. A refusal that
	// no rule cures gives up its names sooner, since no grant can widen by it.
	maxNames, maxAdviceNames = 10, 3
)

// An occasion tells one refusal from the next. A record that quotes a message
// twice, or a request that is audited at two stages, counts once.
type occasion struct {
	line    int
	auditID string
}

type entry struct {
	Denial
	order int
	last  occasion
}

// A family holds the denials that differ only in name.
type family struct {
	entries []*entry
	varied  bool
}

// tally validates denials and counts repeats, in bounded memory.
type tally struct {
	families    map[string]*family
	size, added int
	dropped     map[uint64]struct{}
}

func newTally() *tally {
	return &tally{families: map[string]*family{}, dropped: map[uint64]struct{}{}}
}

func familyKey(d *Denial) string {
	parts := []string{
		string(d.Cause), d.User, d.Verb, d.Group, d.Resource, d.Namespace, d.URL, d.OwnerKind,
		d.Detail.Subject, d.Detail.Object, string(d.Detail.Variant), strings.Join(d.Detail.Items, "\n"),
		strconv.FormatBool(d.ScopeUnknown), strconv.FormatBool(d.Name == ""),
	}
	for _, role := range d.MissingRoles {
		parts = append(parts, role.Kind, role.Name)
	}
	// Here the name is the power itself: without it, the grant is for every signer or user.
	if d.Cause == Signer || slices.Contains([]string{"bind", "escalate", "use"}, d.Verb) || strings.HasPrefix(d.Verb, "impersonate") {
		parts = append(parts, d.Name)
	}
	return strings.Join(parts, "\x00")
}

// add records one occurrence, or d.Count of them.
func (t *tally) add(d Denial, when occasion) {
	d = validated(d)
	d.Count = max(d.Count, 1)
	key := familyKey(&d)
	f := t.families[key]
	if f == nil {
		f = &family{}
	}
	i := slices.IndexFunc(f.entries, func(e *entry) bool { return f.varied || e.Name == d.Name })
	limit := maxAdviceNames
	if d.Cause.curable() {
		limit = maxNames
	}
	switch {
	case i >= 0:
	case len(f.entries) == limit:
		t.size -= len(f.entries) - 1
		f.collapse()
		i = 0
	case t.size == MaxDenials:
		t.drop(key + d.Name)
		return
	default:
		t.size++
		t.added++
		f.entries = append(f.entries, &entry{detached(d), t.added, when})
		t.families[key] = f
		return
	}
	e := f.entries[i]
	if e.last == when && !f.varied {
		d.Count = 0
	}
	e.merge(&d)
	e.last = when
}

func (e *entry) merge(d *Denial) {
	e.Count += d.Count
	e.Line = min(e.Line, d.Line)
	e.Informer = e.Informer || d.Informer
	e.Lock = e.Lock || d.Lock
}

func (f *family) collapse() {
	first := f.entries[0]
	for _, e := range f.entries[1:] {
		first.merge(&e.Denial)
	}
	first.Name, first.NamesVary = "", true
	f.entries, f.varied = []*entry{first}, true
}

func (t *tally) drop(key string) {
	if len(t.dropped) < maxDropped {
		h := fnv.New64a()
		_, _ = h.Write([]byte(key)) // a hash never fails
		t.dropped[h.Sum64()] = struct{}{}
	}
}

// detached copies the strings of a denial, which are slices of a whole page.
func detached(d Denial) Denial {
	fields := []*string{&d.User, &d.Verb, &d.Group, &d.Resource, &d.Name, &d.Namespace, &d.URL, &d.OwnerKind, &d.Detail.Subject}
	for i := range d.MissingRoles {
		fields = append(fields, &d.MissingRoles[i].Name)
	}
	for i := range d.Detail.Items {
		fields = append(fields, &d.Detail.Items[i])
	}
	for _, field := range fields {
		*field = strings.Clone(*field)
	}
	return d
}

func (t *tally) log(name string) Log {
	var entries []*entry
	for _, f := range t.families {
		entries = append(entries, f.entries...)
	}
	slices.SortFunc(entries, func(a, b *entry) int { return cmp.Or(a.Line-b.Line, a.order-b.order) })
	log := Log{Name: name, Dropped: len(t.dropped)}
	for _, e := range entries {
		e.File = name
		log.Denials = append(log.Denials, e.Denial)
	}
	return log
}
