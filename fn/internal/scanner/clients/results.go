package clients

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/scan"
	"github.com/rolefit/rolefit/fn/internal/scanner/exe"
	"github.com/rolefit/rolefit/fn/internal/scanner/flow"
)

// Calls returns one call for each kind, subresource, use and verb, sorted.
func (m *Model) Calls(sure []flow.Mark) []scan.Call {
	type key struct {
		apiKind
		action
	}
	groups, reads, calls := newGroups(m.file), m.readsDecider(), map[key]scan.Call{}
	unstarted := m.unstarted(sure)
	for i, s := range m.sightings {
		if s.use == "" || s.use == scan.Events && !m.hasCache && !m.sendsEvents {
			continue
		}
		k := key{s.fixed, s.action}
		k.starter = atOnce
		if s.kind != nil {
			k.apiKind = apiKind{groups.apiVersion(s.kind.Package), strings.Clone(s.kind.Name)}
		}
		if !isKind(k.name) {
			continue // a generic or unexported type is no API's kind
		}
		if s.use == scan.CachedRead {
			switch reads(s) {
			case cached:
				k.verb = ""
			case uncached:
				k.use = scan.Request
			default:
				continue
			}
		}
		call := scan.Call{
			APIVersion: k.apiVersion, Kind: k.name, Resource: resourceOf(k.name, k.subresource), Verbs: k.use.Verbs(), Use: k.use,
			Sure: slices.Contains(sure, flow.Mark(i)) && !unstarted[startOf(s)], Function: s.in.String(),
		}
		if k.use == scan.Request {
			call.Verbs = []string{k.verb}
		}
		if old, seen := calls[k]; !seen || m.compareCallers(call, old) < 0 {
			calls[k] = call
		}
	}
	return slices.SortedFunc(maps.Values(calls), func(a, b scan.Call) int {
		return cmp.Or(cmp.Compare(a.Resource, b.Resource), cmp.Compare(a.APIVersion, b.APIVersion), cmp.Compare(a.Kind, b.Kind),
			cmp.Compare(b.Use, a.Use), slices.Compare(a.Verbs, b.Verbs))
	})
}

// start is a function, with its closures, and a kind of starter.
type start struct {
	function string
	starter
}

func startOf(s sighting) start {
	name := s.in.String()
	for _, closure := range []string{".func", ".gowrap"} {
		name, _, _ = strings.Cut(name, closure)
	}
	return start{name, s.starter}
}

// unstarted returns the functions that start their watches only sometimes.
func (m *Model) unstarted(sure []flow.Mark) map[start]bool {
	unstarted := map[start]bool{}
	for _, s := range m.sightings {
		if s.use == "" {
			unstarted[startOf(s)] = true
		}
	}
	for _, mark := range sure {
		if s := m.sightings[mark]; s.use == "" {
			delete(unstarted, startOf(s))
		}
	}
	return unstarted
}

// readsDecider tells where a Get or List goes. It says unknownReads of one that another
// sighting of the same call represents.
func (m *Model) readsDecider() func(sighting) reads {
	var bypassing []*exe.Type
	for list := range m.bypassing {
		bypassing = append(bypassing, m.kindsIn(list.Elements())...)
	}
	return func(s sighting) reads {
		if s.reads == unknownReads {
			for _, s.reads = range []reads{cached, uncached} {
				if _, known := m.marks[s]; known {
					return unknownReads
				}
			}
			s.reads = cached
		}
		if !m.hasCache || slices.Contains(bypassing, s.kind) {
			return uncached
		}
		return s.reads
	}
}

// compareCallers puts first the function that tells a reader most: a sure one, and then one of the main module.
func (m *Model) compareCallers(a, b scan.Call) int {
	rank := func(c scan.Call) int {
		switch {
		case c.Sure:
			return 0
		case strings.HasPrefix(c.Function, m.file.Module) || strings.HasPrefix(c.Function, "main."):
			return 1
		}
		return 2
	}
	return cmp.Or(rank(a)-rank(b), cmp.Compare(a.Function, b.Function))
}

var (
	isKind            = matcher(`^[A-Z][A-Za-z0-9]{0,59}$`)
	isPlural          = matcher(`[^aisuA-Z]s$`)
	takesEs, takesIes = matcher(`(s|x|ch|sh)$`), matcher(`[^aeiou]y$`)
)

func resourceOf(kind, subresource string) string {
	plural := strings.ToLower(kind)
	switch {
	case irregularPlurals[kind] != "":
		plural = irregularPlurals[kind]
	case isPlural(kind):
	case takesEs(plural):
		plural += "es"
	case takesIes(plural):
		plural = strings.TrimSuffix(plural, "y") + "ies"
	default:
		plural += "s"
	}
	return strings.TrimSuffix(plural+"/"+subresource, "/")
}

// Misses returns the function of each call that was not read, by cause.
func (m *Model) Misses() map[scan.Cause][]*exe.Func {
	misses := map[scan.Cause][]*exe.Func{}
	counted := map[place]scan.Cause{}
	for r, miss := range m.misses {
		switch p := (place{r.at, miss.in}); {
		case strings.Contains(miss.in.Name, "ListWatchFromClient"): // the informer that uses it names the kind
		case miss.cause == scan.DynamicClient, !m.resolved[r] && !forwards(miss.in) && counted[p] == "":
			counted[p] = miss.cause
		}
	}
	for p, cause := range counted {
		misses[cause] = append(misses[cause], p.in)
	}
	return misses
}

// forwards reports whether a function is a client's method, as the compiler writes for a
// struct that embeds one. The calls of that method are what counts.
func forwards(fn *exe.Func) bool {
	_, ok := objectMethods[methodName(fn)]
	return ok
}
