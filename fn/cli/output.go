package cli

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/rolefit/rolefit/fn/internal/load"
	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/report"
	"github.com/rolefit/rolefit/fn/internal/rewrite"
	"github.com/rolefit/rolefit/fn/internal/schema"
)

// format is the value of --output.
type format struct {
	name    string
	choices []string
	// first is the first manifest, and written is set once the files are fixed.
	first   string
	written bool
}

func (f *format) register(cmd *cobra.Command, choices ...string) {
	f.name, f.choices = choices[0], choices
	cmd.Flags().VarP(f, "output", "o", "one of "+strings.Join(choices, ", "))
	_ = cmd.RegisterFlagCompletionFunc("output", cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp)) // the flag exists
}

func (f *format) String() string { return f.name }

func (f *format) Type() string { return "format" }

func (f *format) Set(name string) error {
	if !slices.Contains(f.choices, name) {
		return errors.New(schema.Suggest(name, f.choices))
	}
	f.name = name
	return nil
}

// render returns the report as it is to be written to stdout.
func (f *format) render(stdout io.Writer, r *model.Report, closing string) ([]byte, error) {
	var out bytes.Buffer
	var err error
	checkout := report.Checkout{Path: pathOf, First: cmp.Or(f.first, load.Stdin)}
	switch f.name {
	case "json":
		err = report.WriteJSON(&out, r)
	case "sarif":
		err = report.WriteSARIF(&out, r, checkout, version)
	case "github":
		err = report.WriteGitHub(&out, r, checkout, report.Totals(r, f.written))
	case "markdown":
		err = report.WriteMarkdown(&out, r, report.Style{Written: f.written}, closing)
	default:
		style := styleOf(stdout)
		style.Written = f.written
		err = report.WriteText(&out, r, style, closing)
	}
	return out.Bytes(), err
}

func pathOf(name string) string {
	if name == load.Stdin {
		return ""
	}
	return rewrite.Path(name)
}

// Text is laid out for this many columns, or for a terminal's up to the most.
const usualWidth, mostWidth = 80, 110

func styleOf(stdout io.Writer) report.Style {
	width, ok := terminalWidth(stdout)
	if !ok {
		return report.Style{Width: usualWidth}
	}
	return report.Style{Width: min(cmp.Or(width, usualWidth), mostWidth), Colour: os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"}
}

func terminalWidth(w io.Writer) (int, bool) {
	file, ok := w.(*os.File)
	if !ok {
		return 0, false
	}
	width, _, err := term.GetSize(int(file.Fd()))
	return width, err == nil
}
