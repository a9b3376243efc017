package manifest

import (
	"bytes"
	"fmt"
	"regexp"
	"sort"
	"strconv"
	"strings"
)

// Error is a fault in the input. It never quotes a value, which could be a
// Secret's.
type Error struct {
	Stream string
	// Line is counted in the whole stream. It is 0 if no line is at fault.
	Line            int
	Problem, Remedy string
	// NotManifest marks a stream that starts with well-formed text which is no
	// Kubernetes object.
	NotManifest bool
	// Template marks a stream that is an unrendered template from its first document on.
	Template bool
}

func (e *Error) Error() string {
	if e.Line == 0 {
		return fmt.Sprintf("%s: %s; %s", e.Stream, e.Problem, e.Remedy)
	}
	return fmt.Sprintf("%s, line %d: %s; %s", e.Stream, e.Line, e.Problem, e.Remedy)
}

func (s *Stream) errorAt(line int, problem, remedy string) *Error {
	return &Error{Stream: s.Name, Line: line, Problem: problem, Remedy: remedy}
}

// The patterns are compiled on a failure, not at each start.
const (
	yamlErrorLine = `^yaml: (?:line (\d+): )?`
	templateLine  = `(?m)^[^#"'\n]*\{[{%]`
	tabIndent     = `(?m)^ *\t+[^\s#]`
)

// SyntaxError explains err, which the YAML library gave for text. The result
// names no stream.
func SyntaxError(text []byte, err error) *Error {
	return (&chunk{stream: &Stream{text: text}, end: len(text), line: 1}).syntaxError(err)
}

// syntaxError restates the YAML library's error for the whole stream, and
// names the usual causes.
func (c *chunk) syntaxError(err error) *Error {
	problem, row := err.Error(), 1
	if m := regexp.MustCompile(yamlErrorLine).FindStringSubmatch(problem); m != nil {
		row, _ = strconv.Atoi(m[1]) // 0 if there is none
		problem = problem[len(m[0]):]
	}
	row = c.locate(err, row)
	line, text := c.lineOfRow(row), c.text()
	near := text[c.row(row-1).offset:endOfLine(text, c.row(row).offset)]
	switch {
	case strings.HasPrefix(problem, "unknown anchor"):
		return c.stream.errorAt(line, "an alias has no anchor in its own document", "repeat the value, or quote it if it is text that starts with *")
	case strings.HasPrefix(problem, "exceeded max depth"):
		return c.stream.tooDeep(line)
	case strings.HasPrefix(problem, "control characters"):
		return c.stream.errorAt(line, "this line contains a control character", "remove it; if it is a colour code, turn colours off in the renderer")
	case bytes.Contains(near, []byte("\u00a0")):
		return c.stream.errorAt(line, "this line or the one before has a no-break space, as in text from a web page", "replace it with a plain space")
	case bytes.Contains(near, []byte("```")):
		return c.stream.errorAt(line, "this is a Markdown fence", "remove the lines of backticks")
	case regexp.MustCompile(templateLine).Match(near) || startsAsTemplate(text):
		e := c.stream.errorAt(line, "this is a template, not a rendered manifest", "render it first, as with helm template")
		e.Template = len(c.stream.Objects) == 0
		return e
	case regexp.MustCompile(tabIndent).Match(near):
		return c.stream.errorAt(line, "a tab indents this line, which YAML forbids", "indent with spaces")
	}
	return c.stream.errorAt(line, "invalid YAML: "+problem, "check the quotes, brackets and indentation from this line on")
}

// startsAsTemplate reports whether text starts with an action of Helm or Jinja.
func startsAsTemplate(text []byte) bool {
	text = bytes.TrimSpace(text)
	return bytes.HasPrefix(text, []byte("{{")) || bytes.HasPrefix(text, []byte("{%"))
}

// maxLocate is the size up to which a document is parsed again and again to
// locate an error.
const maxLocate = 1 << 20

// locate returns the first row with which the chunk gives err. The row that the
// library names is often where the enclosing block starts.
func (c *chunk) locate(err error, named int) int {
	text := parseable(c.text())
	if len(text) > maxLocate {
		return named
	}
	rows := rowsOf(text)[1:]
	return 1 + sort.Search(len(rows)-1, func(i int) bool {
		_, _, got := parseYAML(text[:rows[i].offset])
		return got != nil && got.Error() == err.Error()
	})
}
