package values

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"text/template/parse"
)

// A section is where in a manifest a template prints. After a condition, it can be several.
type section int

const (
	// inCaller is the start of a template: the section is that of whoever includes it.
	inCaller section = 1 << iota
	inRules
	inDocuments
	elsewhere
)

// A use is a place where a template prints a value.
type use struct {
	// path may hold anyKey.
	path    path
	section section
	// conditions are the values that the enclosing ifs test.
	conditions []path
	inSubchart bool
}

// maxIncludes bounds the work for templates that include each other many times.
const maxIncludes = 100_000

// A reader follows values through templates without running them: it takes every
// branch. Its results are only candidates, which rendering confirms.
type reader struct {
	defined  map[string]*parse.Tree
	active   map[string]bool
	includes int
	uses     []use
	part     part
	// sawRole is set once the current file has named a role. Other kinds have rules too.
	sawRole    bool
	conditions []path
}

// A frame is one call of a template.
type frame struct {
	*reader
	section section
	// result is what was printed in the caller's section.
	result origin
}

// A scope is the dot and the variables of a block.
type scope struct {
	dot       origin
	variables map[string]*origin
}

func (s scope) inner() scope { return scope{s.dot, maps.Clone(s.variables)} }

// usesOf returns where the templates of a chart and its subcharts print values.
func usesOf(parts []part) []use {
	r := &reader{defined: map[string]*parse.Tree{}, active: map[string]bool{}}
	files := make([][]*parse.Tree, len(parts))
	for i, p := range parts {
		for _, file := range p.Templates {
			tree, defined := parse.New(file.Name), map[string]*parse.Tree{}
			tree.Mode = parse.SkipFuncCheck
			if _, err := tree.Parse(string(file.Data), "", "", defined); err != nil {
				continue // Helm has rendered the chart, so this is in a subchart that is turned off
			}
			maps.Copy(r.defined, defined)
			if !strings.Contains(file.Name, "/_") && !strings.HasSuffix(file.Name, "NOTES.txt") {
				files[i] = append(files[i], tree)
			}
		}
	}
	for i, p := range parts {
		for _, tree := range files[i] {
			r.part, r.sawRole = p, false
			r.call(tree, origin{paths: []path{{}}}, inDocuments)
		}
	}
	return r.uses
}

func (r *reader) call(tree *parse.Tree, dot origin, start section) *frame {
	f := &frame{reader: r, section: start}
	f.walk(tree.Root, scope{dot, map[string]*origin{"$": &dot}})
	return f
}

func (f *frame) include(name string, dot origin) origin {
	tree := f.defined[name]
	if f.includes++; tree == nil || f.active[name] || f.includes > maxIncludes {
		return origin{}
	}
	f.active[name] = true
	defer delete(f.active, name)
	called := f.call(tree, dot, inCaller)
	result := called.result
	result.endsIn = called.section
	return result
}

func (f *frame) walk(list *parse.ListNode, s scope) {
	if list == nil {
		return
	}
	for _, node := range list.Nodes {
		switch n := node.(type) {
		case *parse.TextNode:
			f.text(string(n.Text))
		case *parse.ActionNode:
			if value := f.pipe(n.Pipe, s); len(n.Pipe.Decl) == 0 {
				f.print(value)
			}
		case *parse.TemplateNode:
			f.print(f.include(n.Name, f.pipe(n.Pipe, s)))
		case *parse.IfNode:
			f.branch(&n.BranchNode, s)
		case *parse.WithNode:
			f.branch(&n.BranchNode, s)
		case *parse.RangeNode:
			f.branch(&n.BranchNode, s)
		}
	}
}

func (f *frame) branch(n *parse.BranchNode, outer scope) {
	body, conditions, start := outer.inner(), f.conditions, f.section
	value := f.pipe(n.Pipe, body)
	otherwise := body.inner()
	switch n.NodeType {
	case parse.NodeIf:
		f.conditions = slices.Concat(conditions, f.valuesIn(value))
	case parse.NodeWith:
		body.dot = value
	default:
		body.dot = value.field(anyKey)
		for _, variable := range n.Pipe.Decl { // the last one is the element
			body.variables[variable.Ident[0]] = &origin{}
		}
		if last := len(n.Pipe.Decl) - 1; last >= 0 {
			*body.variables[n.Pipe.Decl[last].Ident[0]] = body.dot
		}
	}
	f.walk(n.List, body)
	end := f.section
	f.conditions, f.section = conditions, start
	f.walk(n.ElseList, otherwise)
	f.section |= end
}

// sectionStart matches a key at the margin, and the keys that matter inside a List.
var sectionStart = regexp.MustCompile(`(?m)^(?:---|[A-Za-z]+:|[ -]+(?:rules|apiVersion|metadata):)`)

func (f *frame) text(text string) {
	f.sawRole = f.sawRole || strings.Contains(text, "Role") || strings.Contains(text, "rbac")
	for _, start := range sectionStart.FindAllString(text, -1) {
		switch {
		case start == "---" || start == "items:":
			f.section = inDocuments
		case strings.HasSuffix(start, "rules:") && f.sawRole:
			f.section = inRules
		default:
			f.section = elsewhere
		}
	}
}

func (f *frame) print(value origin) {
	if f.section&inCaller != 0 {
		f.result = f.result.or(value)
	}
	if own := f.section &^ inCaller; own != 0 {
		for _, p := range f.valuesIn(value) {
			f.uses = append(f.uses, use{p, own, f.conditions, len(f.part.prefix) > 0})
		}
	}
	switch {
	case value.endsIn&inCaller != 0:
		f.section |= value.endsIn &^ inCaller
	case value.endsIn != 0:
		f.section = value.endsIn
	}
}

// valuesIn returns the user's values that something is made of.
func (r *reader) valuesIn(o origin) []path {
	var paths []path
	for _, p := range o.paths {
		if len(p) > 1 && p[0] == "Values" {
			paths = append(paths, r.part.locate(p[1:]))
		}
	}
	for _, key := range slices.Sorted(maps.Keys(o.fields)) {
		paths = append(paths, r.valuesIn(o.fields[key])...)
	}
	return paths
}
