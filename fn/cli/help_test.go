package cli

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var subcommandRow = regexp.MustCompile(`(?m)^  ([-a-z]+) +[A-Z]`)

func TestHelpFitsEightyColumns(t *testing.T) {
	var seen []string
	var check func(command ...string)
	check = func(command ...string) {
		seen = append(seen, strings.Join(command, " "))
		var out bytes.Buffer
		if code := Main(append(slices.Clone(command), "--help"), strings.NewReader(""), &out, &out); code != 0 {
			t.Fatalf("%q: exit code %d: %s", command, code, &out)
		}
		for line := range strings.SplitSeq(out.String(), "\n") {
			if len(line) > usualWidth {
				t.Errorf("%q: this line has %d columns: %s", command, len(line), line)
			}
		}
		_, rows, _ := strings.Cut(out.String(), "Available Commands:")
		for _, row := range subcommandRow.FindAllStringSubmatch(rows, -1) {
			if row[1] != "completion" && row[1] != "help" { // cobra's own
				check(append(slices.Clone(command), row[1])...)
			}
		}
	}
	check()
	if !slices.Contains(seen, "knowledge show") {
		t.Errorf("subcommands were not found: only %q", seen)
	}
}
