package report

import (
	"crypto/sha256"
	"fmt"
	"strings"
)

// ReadableDiff prepares a diff for a terminal, where the manifests' own control
// characters must not act.
func ReadableDiff(diff string, style Style) string {
	p := &page{Style: style}
	for line := range strings.Lines(diff) {
		line = Printable(strings.ReplaceAll(strings.TrimRight(line, "\r\n"), "\t", " "))
		switch {
		case strings.HasPrefix(line, "--- "), strings.HasPrefix(line, "+++ "):
			line = p.paint(bold, line)
		case strings.HasPrefix(line, "+"):
			line = p.paint(green, line)
		case strings.HasPrefix(line, "-"):
			line = p.paint(red, line)
		}
		p.out.WriteString(line + "\n")
	}
	return p.String()
}

// ExactDiff prepares a diff for a pipe, where no byte of it may change. If it
// quotes a workflow command, two lines that git apply skips tell GitHub's runner
// not to obey it. The diff cannot hold its own hash, so it cannot end that early.
func ExactDiff(diff string) string {
	if !holdsCommand(diff) {
		return diff
	}
	return fmt.Sprintf("::stop-commands::%[1]x\n%[2]s::%[1]x::\n", sha256.Sum256([]byte(diff)), diff)
}
