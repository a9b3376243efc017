package argo

import (
	"fmt"
	"io"
	"math"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"sync"
	"text/template/parse"
)

// The limits are in bytes. A value in a list or a map, and a step of a template, count as some.
const (
	// maxWork is for one template: all that its functions read and return, its steps, and its text.
	maxWork = 16 << 20
	// maxKept is for the parameters and the Applications of one ApplicationSet.
	maxKept = 128 << 20

	valueSize, stepSize = 16, 256
	maxNesting          = 100
)

// budget keeps the templates of an untrusted ApplicationSet from taking all memory or time.
type budget struct {
	// check returns an error once the time is up.
	check      func() error
	work, kept int
	// containers are the lists and maps that the running template can reach.
	containers []any
}

// keep counts a value that outlives its template.
func (b *budget) keep(value any) error {
	if b.kept += sizeOf(value, maxKept-b.kept); b.kept > maxKept {
		return fmt.Errorf("its parameters and Applications take more than %d MiB; split it", maxKept>>20)
	}
	return b.check()
}

// start begins a template, and returns a writer that counts its text and its steps.
func (b *budget) start(out io.Writer, parameters tree) io.Writer {
	b.work, b.containers = 0, []any{parameters}
	return countingWriter{b, out}
}

func (b *budget) spend(work float64) error {
	if b.work += int(min(work, maxWork+1)); b.work > maxWork {
		return fmt.Errorf("it loops too long, or handles more than %d MiB", maxWork>>20)
	}
	return b.check()
}

type countingWriter struct {
	*budget
	out io.Writer
}

func (w countingWriter) Write(text []byte) (int, error) {
	if err := w.spend(float64(max(len(text), stepSize))); err != nil {
		return 0, err
	}
	return w.out.Write(text)
}

// countSteps makes each block write an empty text, so that a loop or a recursion that prints nothing counts too.
func countSteps(block *parse.ListNode) {
	if block == nil {
		return
	}
	for _, node := range block.Nodes {
		var branch parse.BranchNode
		switch node := node.(type) {
		case *parse.IfNode:
			branch = node.BranchNode
		case *parse.RangeNode:
			branch = node.BranchNode
		case *parse.WithNode:
			branch = node.BranchNode
		}
		countSteps(branch.List)
		countSteps(branch.ElseList)
	}
	block.Nodes = slices.Insert(block.Nodes, 0, parse.Node(&parse.TextNode{NodeType: parse.NodeText}))
}

// limited returns a function that spends from the budget before and after it runs. A template turns its panic into an error.
func (b *budget) limited(name string, function any) any {
	f := reflect.ValueOf(function)
	call := f.Call
	if f.Type().IsVariadic() {
		call = f.CallSlice
	}
	spend := func(work float64) {
		if err := b.spend(work); err != nil {
			panic(err)
		}
	}
	return reflect.MakeFunc(f.Type(), func(args []reflect.Value) []reflect.Value {
		spend(costOf(name, args))
		results := call(args)
		result := results[0].Interface()
		if kind := reflect.ValueOf(result).Kind(); kind == reflect.Map || kind == reflect.Slice {
			b.containers = append(b.containers, result)
		}
		// A change to a map also changes all that hold it, and may make it hold itself.
		if name == "set" || strings.Contains(strings.ToLower(name), "merge") {
			result = b.containers
		}
		spend(float64(sizeOf(result, maxWork)))
		return results
	}).Interface()
}

var wideFormat = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`%[^a-zA-Z]*(\*|\d{3})`) })

// costOf is the size of a call's arguments, or for a function that can multiply them, the most that it may return.
func costOf(name string, args []reflect.Value) float64 {
	size := func(i int) float64 { return float64(measure(args[i], maxWork, 0)) }
	total := 0.0
	for i := range args {
		total += size(i)
	}
	text := func(i int) string { return args[i].String() }
	number := func(v reflect.Value) float64 { return math.Abs(float64(v.Int())) }
	switch strings.TrimPrefix(strings.ToLower(name), "must") {
	case "repeat":
		return total + number(args[0])*float64(len(text(1)))
	case "indent", "nindent":
		return total + number(args[0])*float64(strings.Count(text(1), "\n")+1)
	case "until", "untilstep":
		for _, arg := range args {
			total += number(arg) * valueSize
		}
	case "seq":
		for _, arg := range args[0].Seq2() {
			total += number(arg) * valueSize
		}
	case "replace":
		return total + float64(strings.Count(text(2), text(0)))*float64(len(text(1)))
	case "regexreplaceall", "regexreplaceallliteral", "wrapwith":
		return total + float64(len(text(1))+1)*float64(len(text(2)))
	case "join":
		return total + float64(len(text(0)))*size(1)/valueSize
	case "printf":
		if verbs := float64(strings.Count(text(0), "%")); wideFormat().MatchString(text(0)) {
			return total + verbs*size(1)*(1<<20)/valueSize // fmt pads each value to a million characters at most
		} else if strings.Contains(text(0), "[") {
			return total + verbs*size(1)
		}
	}
	return total
}

// sizeOf counts a value as often as it is held, and stops soon after the limit.
func sizeOf(value any, limit int) int { return measure(reflect.ValueOf(value), limit, 0) }

func measure(v reflect.Value, limit, depth int) int {
	if v.Kind() == reflect.Interface {
		v = v.Elem()
	}
	size := valueSize
	switch kind := v.Kind(); {
	case depth > maxNesting:
		return max(limit, 0) + 1
	case kind == reflect.String:
		size += v.Len()
	case kind == reflect.Map || kind == reflect.Slice:
		for key, inner := range v.Seq2() {
			if size > limit {
				break
			}
			size += measure(key, limit, depth) - valueSize + measure(inner, limit-size, depth+1)
		}
	}
	return size
}
