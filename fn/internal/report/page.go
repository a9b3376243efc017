package report

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/rolefit/rolefit/fn/internal/manifest"
	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/rbac"
)

// Style is how text is laid out and worded.
type Style struct {
	Width  int
	Colour bool
	// Written is set if the grants are in the files by now.
	Written bool
}

// The colours, as SGR parameters.
const (
	bold   = "1"
	red    = "1;31"
	green  = "1;32"
	yellow = "1;33"
)

// gutter is where the text of a labelled field starts.
const gutter = len("  warning  ")

// page lays out text. All that comes from outside goes through Printable.
type page struct {
	Style
	out strings.Builder
}

func (p *page) paint(colour, text string) string {
	if !p.Colour {
		return text
	}
	return "\x1b[" + colour + "m" + text + "\x1b[0m"
}

func (p *page) heading(text string) { p.out.WriteString(p.paint(bold, Printable(text)) + "\n") }

var paintCodes = regexp.MustCompile("\x1b[^m]*m")

func (p *page) field(label, text string) {
	padding := gutter - len("  ") - len(paintCodes.ReplaceAllString(label, ""))
	p.paragraph("  "+label+strings.Repeat(" ", padding), gutter, text)
}

// A digest fills a line, and its start tells it from any other.
var digest = regexp.MustCompile(`(@sha256:[0-9a-f]{12})[0-9a-f]{52}`)

// paragraph wraps text after a prefix that is indent wide.
func (p *page) paragraph(prefix string, indent int, text string) {
	p.wrap(prefix, indent, indent, digest.ReplaceAllString(text, "$1..."))
}

// wrap starts text at one column, and its later lines at another. A long word,
// such as an address, is never broken.
func (p *page) wrap(prefix string, column, indent int, text string) {
	p.out.WriteString(prefix)
	for i, word := range strings.Fields(Printable(text)) {
		length := utf8.RuneCountInString(word)
		switch {
		case i == 0:
		case column+1+length > p.Width:
			p.out.WriteString("\n" + strings.Repeat(" ", indent))
			column = indent
		default:
			p.out.WriteString(" ")
			column++
		}
		p.out.WriteString(word)
		column += length
	}
	p.out.WriteString("\n")
}

func (p *page) rules(rules []rbac.Rule) {
	if rules == nil {
		return
	}
	for line := range strings.Lines(manifest.YAML(model.RuleLiterals(rules))) {
		// A long list goes on below, further in than its key.
		const indent = gutter + len("    ")
		prefix := strings.Repeat(" ", indent-len("- ")) + line[:len("- ")]
		p.wrap(prefix, indent, indent+len("  "), strings.TrimSpace(line[len("- "):]))
	}
}

// Fields lays out a heading and labelled paragraphs, as a finding has them.
func Fields(style Style, heading string, fields [][2]string) string {
	p := &page{Style: style}
	p.heading(heading)
	for _, field := range fields {
		p.field(field[0], field[1])
	}
	return p.String()
}

// String returns the page. Wrapping can bring any word to the start of a line.
func (p *page) String() string { return lineCommand.ReplaceAllString(p.out.String(), `$1$2\x3a:`) }
