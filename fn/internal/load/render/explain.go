package render

import (
	"errors"
	"fmt"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// Explain restates a renderer's failure for a report: without its warnings and without
// credentials. names, if set, replaces temporary paths with those that the user knows.
func Explain(err error, names *strings.Replacer) error {
	failure, ok := errors.AsType[*Error](err)
	if !ok {
		return err
	}
	if errors.Is(err, exec.ErrNotFound) {
		program, _, _ := strings.Cut(failure.Command, " ")
		return missingProgram(program)
	}
	lines := slices.DeleteFunc(strings.Split(failure.Stderr, "\n"), func(line string) bool {
		return strings.TrimSpace(line) == "" || strings.HasPrefix(line, "# Warning:")
	})
	text := strings.TrimPrefix(strings.Join(lines, "\n"), "Error: ")
	if text == "" {
		text = failure.err.Error()
	}
	if names != nil {
		text = names.Replace(text)
	}
	return fmt.Errorf("%s failed: %s", failure.Command, Redact(text))
}

type missingProgram string

func (m missingProgram) Error() string { return string(m) + " is not on the PATH; install it" }

func (missingProgram) Unwrap() error { return exec.ErrNotFound }

var (
	userInURL  = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(://)[^/\s]*@`) })
	queryInURL = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(://[^?\s"']*)\?[^\s"']*`) })
)

// Redact removes the user, the password and the query, which may hold a token, from each URL in a text.
func Redact(text string) string {
	return queryInURL().ReplaceAllString(userInURL().ReplaceAllString(text, "$1"), "$1")
}
