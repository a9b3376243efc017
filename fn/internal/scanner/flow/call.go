package flow

import (
	"slices"

	"github.com/rolefit/rolefit/fn/internal/scanner/exe"
	"github.com/rolefit/rolefit/fn/internal/scanner/x86"
)

// Call is a call of a function, or of an interface's method. If nothing is known of
// what is called, both Callee and Interface are nil.
type Call struct {
	Site
	Callee *exe.Func

	Interface *exe.Type
	Method    exe.Method
	// Receivers are the values that the method may be called on.
	Receivers []Word

	// Label is for the model to set. The interface values that the call returns get it.
	Label   Label
	results []Set
}

func (f *frame) call(op *x86.Op) {
	c := &Call{Site: Site{f, op.At}}
	if op.From.Kind == x86.Constant {
		c.function(f.file.FuncAt(exe.Addr(op.From.Offset)), true)
	} else {
		c.indirect(f.read(op.From))
	}
	clear(f.state[:x86.RegisterCount])
	for i, set := range c.results {
		if i != closurePlace && set != 0 {
			*f.place(i, 0) = set
		}
	}
}

func (c *Call) indirect(targets Set) {
	f := c.frame
	var methods []Word
	known := false
	for w := range f.all(targets) {
		switch code := f.file.FuncAt(w.at); {
		case w.Kind == Static && code != nil:
			c.function(code, len(f.members[targets]) == 1)
		case w.Kind == Function:
			c.results = f.resultsByType(c.results, w.Type, 0, 0)
		case w.Kind == Method && methodOf(w).Name != "":
			methods = append(methods, w)
		default:
			continue
		}
		known = true
	}
	// One instruction calls one method. If the words disagree on its name, some are
	// wrong, and it is not known which.
	if slices.ContainsFunc(methods, func(w Word) bool { return methodOf(w).Name != methodOf(methods[0]).Name }) {
		methods, known = nil, false
	}
	if !known {
		c.Callee = nil
		f.model.Call(c)
	}
	for len(methods) > 0 {
		first := methods[0]
		isSame := func(w Word) bool { return w.Type == first.Type && w.offset == first.offset }
		c.method(slices.DeleteFunc(slices.Clone(methods), func(w Word) bool { return !isSame(w) }), len(f.members[targets]) == 1)
		methods = slices.DeleteFunc(methods, isSame)
	}
}

func methodOf(w Word) exe.Method {
	if methods, index := w.Type.Methods(), int(w.offset-exe.ItabMethodsAt)/exe.WordSize; index < len(methods) {
		return methods[index]
	}
	return exe.Method{}
}

// maxImplementations is the most that a call through an interface is taken to reach.
const maxImplementations = 40

func (c *Call) method(receivers []Word, isOnly bool) {
	f, iface, method := c.frame, receivers[0].Type, methodOf(receivers[0])
	c.Callee, c.Interface, c.Method, c.Receivers, c.Label = nil, iface, method, receivers, 0
	done := f.model.Call(c)
	c.results = f.resultsByType(c.results, method.Signature, 1, c.Label)
	if done {
		return
	}
	var concrete []*exe.Type
	for _, w := range receivers {
		if w.Concrete != nil {
			concrete = append(concrete, w.Concrete)
		}
	}
	if concrete == nil && !f.model.IsLibrary(iface.Package) && len(iface.Itabs()) <= maxImplementations {
		for _, itab := range iface.Itabs() {
			concrete, isOnly = append(concrete, itab.Concrete), false
		}
	}
	for _, t := range concrete {
		if m, _ := t.Method(method.Name); m.Func != nil {
			c.function(m.Func, isOnly)
		}
	}
}

// function takes whether the callee is the only one that the call can reach.
func (c *Call) function(callee *exe.Func, isOnly bool) {
	f := c.frame
	if callee == nil {
		return
	} else if callee.Package == "runtime" {
		c.runtime(callee.Name)
		return
	}
	fn := f.functionOf(callee)
	c.Callee, c.Interface, c.Method, c.Receivers, c.Label = callee, nil, exe.Method{}, nil, 0
	done := f.model.Call(c)
	label, args := c.Label, c.sharedArgs()
	c.addResults(f.declaredOf(fn).results, label)
	if !done && fn.own && !f.usesClients[fn.Package] && slices.ContainsFunc(args, f.holdsClient) {
		f.usesClients[fn.Package], f.changed, fn.relevant = true, true, true
	}
	if !done && (fn.relevant || f.model.Enters(callee)) {
		s := f.enter(fn, args, f)
		if isOnly {
			c.passOn(s.marks)
		}
		c.addResults(s.results, label)
	}
}

// passOn makes a callee's marks this call's. One that an error can skip is as certain as
// it is that the caller stops at that error.
func (c *Call) passOn(marks []marked) {
	f := c.frame
	for _, m := range marks {
		if m.certainty == unlessError {
			m.certainty = f.answer(f.fn, question{f.block, c.At})
		}
		c.mark(m)
	}
}

func (c *Call) addResults(places []Set, label Label) {
	for i, set := range places {
		c.results = c.frame.addAt(c.results, i, c.frame.labelled(set, label))
	}
}

func (a *analysis) holdsClient(set Set) bool {
	return a.has(set, func(w Word) bool { return a.isOfInterest(w.Type) })
}

// sharedArgs returns the arguments in their places. Even a callee that is not entered
// may call a closure among them, so that has to be shared.
func (c *Call) sharedArgs() []Set {
	f, fn := c.frame, c.Callee
	args := make([]Set, placesOf(fn))
	for i := range args {
		if isArgument(fn, i) {
			args[i] = c.share(*f.place(i, 0), 0)
		}
	}
	// A variable may hold one of several closures, and each has its own captured variables.
	args[closurePlace] = f.filter(args[closurePlace], func(closure Word) bool {
		return f.has(f.load(closure, 0), func(code Word) bool { return code.at == fn.Entry })
	})
	return args
}

// share makes a value usable in another function. What it points to in this frame is
// copied to memory, as if it had been allocated there.
func (c *Call) share(value Set, depth int) Set {
	const maxDepth, sharedWords = 2, 20
	f := c.frame
	shared := f.portable(value)
	if depth == maxDepth || shared == value {
		return shared
	}
	for w := range f.all(value) {
		if w.Kind != Local {
			continue
		}
		copied := Word{Kind: Pointer, at: c.siteOfLocal(w.offset)}
		for offset := int64(0); offset < sharedWords*exe.WordSize; offset += exe.WordSize {
			if word := c.share(*f.slot(w.offset + offset), depth+1); word != 0 {
				f.remember(cell{at: copied.at, offset: offset}, word)
				if shared = f.union(shared, f.of(copied)); offset == 0 {
					f.noteClosure(copied, word)
				}
			}
		}
	}
	return shared
}

// siteOfLocal makes up an address that represents the allocation of a local. It differs
// by call, since locals share their room, and no instruction has its top bit.
func (c *Call) siteOfLocal(offset int64) exe.Addr { return 1<<63 | c.At<<24 ^ exe.Addr(uint32(offset)) }

// isArgument reports whether a place may hold an argument. One that fits the registers is never on the stack.
func isArgument(fn *exe.Func, place int) bool {
	if place == closurePlace {
		return fn.IsClosure()
	}
	return place < closurePlace && place < int(fn.ArgWords) || place > closurePlace && int(fn.ArgWords) > closurePlace
}

func (a *analysis) labelled(set Set, label Label) Set {
	if label == 0 {
		return set
	}
	return a.each(set, func(w Word) Set {
		if w.Kind == Interface {
			w.Label = label
		}
		return a.of(w)
	})
}
