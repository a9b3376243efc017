package manifest

import (
	"fmt"
	"regexp"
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

var (
	yamlErrorLine = regexp.MustCompile(`^yaml: (?:line (\d+): )?`)
	unknownAnchor = regexp.MustCompile(`unknown anchor '(.*)' referenced`)
	templateLine  = regexp.MustCompile(`(?m)^[^#"'\n]*\{\{`)
	tabIndent     = regexp.MustCompile(`(?m)^ *\t+[^\s#]`)
)

// syntaxError restates the YAML library's error for the whole stream, and
// names the usual causes, for which its own line is often off.
func (c *chunk) syntaxError(err error) *Error {
	text := c.text()
	if m := unknownAnchor.FindStringSubmatch(err.Error()); m != nil {
		at := max(strings.Index(string(text), "*"+m[1]), 0)
		return c.stream.errorAt(c.lineAt(at), "an alias has no anchor in its own document",
			"repeat the value, or quote it if it is text that starts with *")
	}
	if at := templateLine.FindIndex(text); at != nil {
		return c.stream.errorAt(c.lineAt(at[0]), "this is a template, not a rendered manifest", "render it first, as with helm template")
	}
	if at := tabIndent.FindIndex(text); at != nil {
		return c.stream.errorAt(c.lineAt(at[0]), "a tab indents this line, which YAML forbids", "indent with spaces")
	}
	line, problem := c.line, err.Error()
	if m := yamlErrorLine.FindStringSubmatch(problem); m != nil {
		if n, err := strconv.Atoi(m[1]); err == nil {
			line += n - 1
		}
		problem = problem[len(m[0]):]
	}
	return c.stream.errorAt(line, "invalid YAML: "+problem, "check the quotes, brackets and indentation from this line on")
}
