package cli

import (
	"cmp"
	"fmt"
	"io"
	"os"
)

const clearLine = "\r\x1b[K"

// progressLine returns show, which replaces the text of one line, and done, which clears it.
// show is nil unless stderr is a terminal.
func progressLine(stderr io.Writer) (show func(text string), done func()) {
	width, isTerminal := terminalWidth(stderr)
	if !isTerminal || os.Getenv("TERM") == "dumb" {
		return nil, func() {}
	}
	show = func(text string) { fmt.Fprintf(stderr, "%s%.*s", clearLine, cmp.Or(width, usualWidth)-1, text) }
	return show, func() { fmt.Fprint(stderr, clearLine) }
}
