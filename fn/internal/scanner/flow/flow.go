// Package flow works out what each call of a program is given, without running it.
//
// It steps through a function as a processor would, but a register or a variable holds
// a Set: all that it could be, such as "an interface value that holds a *v1.Pod". It
// takes both sides of each branch, and enters a callee with its caller's sets. What is
// stored in memory is remembered for the whole program, so it goes over the program a
// few times. It knows nothing of Kubernetes: a Model says which calls matter.
package flow

import (
	"context"
	"slices"

	"github.com/rolefit/rolefit/fn/internal/scanner/exe"
	"github.com/rolefit/rolefit/fn/internal/scanner/x86"
)

// Model knows the libraries, so that their code need not be read.
type Model interface {
	// IsLibrary reports whether the model represents a package. All others are the program's own.
	IsLibrary(pkg string) bool
	// IsOfInterest reports whether using a package makes another one worth reading.
	IsOfInterest(pkg string) bool
	// Enters reports whether a library's function is read after all, when the program calls it.
	Enters(fn *exe.Func) bool
	// Skips reports whether one of the program's own functions is not worth reading.
	Skips(fn *exe.Func) bool
	// Follows reports whether values of a named type can lead to a call that matters.
	Follows(t *exe.Type) bool
	// IsObject reports whether a concrete type is one that calls are about.
	IsObject(t *exe.Type) bool

	// Restart begins a round. It sees again all that the last one saw, with more known.
	Restart()
	// Call is told of each call. It returns true if the callee need not be entered.
	Call(c *Call) bool
	// Store is told of each write to the first word of a library struct's field.
	Store(at Site, owner *exe.Type, field exe.Field, value Value)
}

// Result is what the model has not seen for itself.
type Result struct {
	// Sure are the marks that main.main reaches unless the program fails.
	Sure []Mark
	// Unfinished are the functions that were past a limit.
	Unfinished []*exe.Func
}

const (
	maxRounds = 3
	// maxSteps bounds the work of one round. It counts operations, so that the result
	// does not depend on the machine.
	maxSteps = 100_000_000
)

type analysis struct {
	file  *exe.File
	model Model
	sets
	memory
	// funcs has an entry for each of the file's functions that was met.
	funcs []*function
	// usesClients are the packages that use a modelled one, call into one that does, or are given a client.
	usesClients map[string]bool
	// summaries are those of this round.
	summaries map[summaryKey]*summary
	steps     int
	stack     []Set
}

// function is what is known of an exe.Func.
type function struct {
	*exe.Func
	// own is set if it can run, and is no library's. A relevant one is read even if
	// no call of it is found.
	own, relevant  bool
	calledDirectly bool
	unfinished     bool

	code *x86.Code
	// signature is that of a variable that holds it, if it is no method.
	signature *exe.Type
	// declared are its arguments and results by their types alone.
	declared *summary
	// captured is what the closure register can point to.
	captured Set
	// visits counts this round's sets of arguments, and merged joins those past the limit.
	visits int
	merged []Set
	// answers and ending cache answer and neverReturns.
	answers map[question]certainty
	ending  ending
}

// Analyze tells the model of every call that the program can reach.
func Analyze(ctx context.Context, file *exe.File, model Model) (Result, error) {
	a := &analysis{file: file, model: model, sets: newSets(model), memory: newMemory(), usesClients: map[string]bool{}, funcs: make([]*function, len(file.Funcs))}
	a.findOwnFunctions()
	var result Result
	for round, settled := 0, false; round < maxRounds && !settled; round++ {
		model.Restart()
		a.summaries, a.steps, a.changed = map[summaryKey]*summary{}, 0, false
		for fn := range a.functions {
			fn.visits, fn.answers = 0, nil
		}
		for _, fn := range a.roots() {
			if err := ctx.Err(); err != nil {
				return result, err
			}
			if fn.visits > 0 {
				continue
			}
			if s := a.enter(fn, nil, nil); isMain(fn.Func) {
				result.Sure = nil
				for _, m := range s.marks {
					result.Sure = append(result.Sure, m.Mark)
				}
			}
		}
		settled = !a.changed
	}
	for fn := range a.functions {
		if fn.unfinished {
			result.Unfinished = append(result.Unfinished, fn.Func)
		}
	}
	return result, nil
}

func (a *analysis) functionOf(code *exe.Func) *function {
	if a.funcs[code.Index] == nil {
		a.funcs[code.Index] = &function{Func: code}
	}
	return a.funcs[code.Index]
}

// functions yields those that were met, by address.
func (a *analysis) functions(yield func(*function) bool) {
	for _, fn := range a.funcs {
		if fn != nil && !yield(fn) {
			return
		}
	}
}

func isMain(fn *exe.Func) bool { return fn.Package == "main" && fn.Name == "main" }

// Site is a place in the program, as it was reached.
type Site struct {
	frame *frame
	// At is the address of the instruction.
	At exe.Addr
}

// Func is the function that the place is in.
func (s Site) Func() *exe.Func { return s.frame.fn.Func }

// OwnFunc is the innermost of the program's own functions on the way here.
func (s Site) OwnFunc() *exe.Func {
	f := s.frame
	for !f.fn.own {
		f = f.caller
	}
	return f.fn.Func
}

// Caller is the function that called Func. It is nil if that is read without a caller.
func (s Site) Caller() *exe.Func {
	if s.frame.caller == nil {
		return nil
	}
	return s.frame.caller.fn.Func
}

// Mark is a model's name for something that it saw.
type Mark int

// Mark asks whether main.main is sure to get here, with these values.
func (s Site) Mark(m Mark) { s.mark(marked{m, always}) }

func (s Site) mark(m marked) {
	if marks := &s.frame.marks[s.frame.block]; m.certainty != sometimes && !slices.Contains(*marks, m) {
		*marks = append(*marks, m)
	}
}
