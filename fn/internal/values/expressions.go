package values

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"text/template/parse"
)

// anyKey stands in a path for every entry of a map or a list.
const anyKey = "*"

// maxPaths bounds what one expression can represent.
const maxPaths = 64

// An origin is what the result of a template's expression can be made of.
type origin struct {
	// paths start at the template's root, as in Values.rbac.rules.
	paths []path
	// fields are set for a dict or a list that the template built.
	fields map[string]origin
	// text is set for a string constant.
	text string
	// endsIn is set for an included template: the section in which its text ends.
	endsIn section
}

func (o origin) or(other origin) origin {
	both := origin{slices.Clone(o.paths), maps.Clone(o.fields), cmp.Or(o.text, other.text), o.endsIn | other.endsIn}
	for _, p := range other.paths {
		if len(both.paths) < maxPaths && !slices.ContainsFunc(both.paths, func(q path) bool { return slices.Equal(p, q) }) {
			both.paths = append(both.paths, p)
		}
	}
	for key, field := range other.fields {
		if both.fields == nil {
			both.fields = map[string]origin{}
		}
		both.fields[key] = both.fields[key].or(field)
	}
	return both
}

func (o origin) field(keys ...string) origin {
	for _, key := range keys {
		var next origin
		for _, p := range o.paths {
			next.paths = append(next.paths, p.with(key))
		}
		for _, name := range slices.Sorted(maps.Keys(o.fields)) {
			if name == key || name == anyKey || key == anyKey {
				next = next.or(o.fields[name])
			}
		}
		o = next
	}
	return o
}

// at is field, for keys that may be known only when the template runs.
func (o origin) at(keys ...origin) origin {
	for _, key := range keys {
		o = o.field(cmp.Or(key.text, anyKey))
	}
	return o
}

func (f *frame) pipe(pipe *parse.PipeNode, s scope) origin {
	if pipe == nil {
		return origin{}
	}
	var piped []origin
	for _, command := range pipe.Cmds {
		var args []origin
		for _, arg := range command.Args {
			args = append(args, f.operand(arg, s))
		}
		result := args[0]
		if function, ok := command.Args[0].(*parse.IdentifierNode); ok {
			result = f.function(function.Ident, append(args[1:], piped...))
		}
		piped = []origin{result}
	}
	for _, variable := range pipe.Decl {
		if old := s.variables[variable.Ident[0]]; pipe.IsAssign && old != nil {
			*old = old.or(piped[0])
		} else {
			s.variables[variable.Ident[0]] = new(piped[0])
		}
	}
	return piped[0]
}

func (f *frame) operand(node parse.Node, s scope) origin {
	switch n := node.(type) {
	case *parse.DotNode:
		return s.dot
	case *parse.FieldNode:
		return s.dot.field(n.Ident...)
	case *parse.VariableNode:
		if variable := s.variables[n.Ident[0]]; variable != nil {
			return variable.field(n.Ident[1:]...)
		}
	case *parse.ChainNode:
		return f.operand(n.Node, s).field(n.Field...)
	case *parse.PipeNode:
		return f.pipe(n, s)
	case *parse.StringNode:
		f.sawRole = f.sawRole || strings.Contains(n.Text, "Role")
		return origin{text: n.Text}
	}
	return origin{}
}

// function takes any function that it does not know to return one of its arguments, as
// toYaml, nindent, default and concat do for this purpose.
func (f *frame) function(name string, args []origin) origin {
	var all origin
	for _, arg := range args {
		all = all.or(arg)
	}
	all.text = ""
	switch last := len(args) - 1; {
	case last < 0:
	case name == "include" && last == 1:
		return f.include(args[0].text, args[1])
	case name == "tpl":
		return args[0]
	case name == "index" || name == "get":
		return args[0].at(args[1:]...)
	case name == "dig" && last > 1:
		return args[last].at(args[:last-1]...).or(args[last-1])
	case name == "first" || name == "last":
		return all.field(anyKey)
	case name == "list":
		return origin{fields: map[string]origin{anyKey: all}}
	case name == "dict":
		dict := origin{fields: map[string]origin{}}
		for i := 0; i < last; i += 2 {
			dict.fields[cmp.Or(args[i].text, anyKey)] = args[i+1]
		}
		return dict
	}
	return all
}
