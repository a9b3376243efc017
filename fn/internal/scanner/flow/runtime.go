package flow

import (
	"reflect"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/scanner/exe"
)

// runtime represents the functions that the compiler calls for new, append, maps and
// type assertions. Each is given the type that it works on.
func (c *Call) runtime(name string) {
	f := c.frame
	arg := func(i int) Set { return *f.place(i, 0) }
	var result Set
	place := 0
	switch {
	case name == "newobject" || name == "makeslice":
		result = c.allocate(arg(0))
	case strings.HasPrefix(name, "mallocgc"):
		result = c.allocate(arg(1))
	case strings.HasPrefix(name, "growslice"):
		// The new slice has the old one's elements. Go 1.20 changed the order of the arguments.
		result = f.union(f.union(c.allocate(arg(4)), c.share(arg(0), 0)), f.union(c.allocate(arg(0)), c.share(arg(1), 0)))
		result = f.filter(result, func(w Word) bool { return w.Kind != Descriptor })
	case strings.HasPrefix(name, "mapaccess") || strings.HasPrefix(name, "mapassign"):
		// All maps of one type share their values.
		result = f.each(arg(0), func(w Word) Set {
			if w.Kind != Descriptor || !w.Concrete.Is(reflect.Map) || !f.follows(w.Concrete.Elem()) {
				return 0
			}
			return f.of(Word{Kind: Pointer, Type: w.Concrete.Elem(), at: w.Concrete.Addr()})
		})
	case name == "convI2I" || strings.HasPrefix(name, "assertE2I") || strings.HasPrefix(name, "assertI2I"):
		result = f.converted(arg(1), arg(0))
	case name == "typeAssert":
		// The interface follows a cache.
		result = f.converted(arg(1), f.each(arg(0), func(w Word) Set { return f.load(w, exe.WordSize) }))
	case name == "interfaceSwitch":
		// The cases follow a cache and their number. The result follows the case's index.
		cases := f.each(arg(0), func(w Word) Set {
			var all Set
			for i := range min(int64(uint16(f.file.Word(w.at+exe.WordSize))), maxPlainWords) {
				all = f.union(all, f.load(w, (2+i)*exe.WordSize))
			}
			return all
		})
		result, place = f.converted(arg(1), cases), 1
	}
	c.results = f.addAt(c.results, place, result)
}

func (c *Call) allocate(types Set) Set {
	f := c.frame
	return f.each(types, func(w Word) Set {
		if w.Kind != Descriptor || !f.follows(w.Concrete) {
			return 0
		}
		return f.of(Word{Kind: Pointer, Type: w.Concrete, at: c.At})
	})
}

// converted returns a value as one of some interfaces. It keeps its concrete type and its label.
func (a *analysis) converted(value, interfaces Set) Set {
	return a.each(interfaces, func(to Word) Set {
		if to.Kind != Descriptor || !to.Concrete.Is(reflect.Interface) {
			return 0
		}
		result := a.each(value, func(w Word) Set {
			if w.Kind != Descriptor && w.Kind != Interface {
				return 0
			}
			return a.of(Word{Kind: Interface, Type: to.Concrete, Concrete: w.Concrete, Label: w.Label})
		})
		if result == 0 {
			return a.of(Word{Kind: Interface, Type: to.Concrete})
		}
		return result
	})
}
