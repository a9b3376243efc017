package manifest

import (
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	yaml "go.yaml.in/yaml/v3"
)

// parseQuick reads the everyday part of YAML several times faster than the
// library: block collections, literal blocks, and scalars and flow collections
// that stay on one line. It declines all else, invalid YAML included. The tree
// has no columns, so it serves reading only. text must end in a line feed.
// The first nodes are taken from spare, which must be zero.
func parseQuick(text string, spare []yaml.Node) (*yaml.Node, bool) {
	if !isPrintable(text) {
		return nil, false
	}
	p := quickParser{rest: text, nodes: spare, open: make([]*yaml.Node, 0, 32)}
	p.advance()
	root := p.block()
	return root, !p.declined && p.indent < 0
}

// spareNodes saves start-up the memory for dozens of small trees.
var spareNodes = sync.Pool{New: func() any { return new([128]yaml.Node) }}

// Unmarshal decodes YAML that is known to be valid, such as what rolefit ships,
// as the library does but sooner. It ignores unknown keys, and target must keep
// no yaml.Node.
func Unmarshal(data []byte, target any) error {
	spare := spareNodes.Get().(*[128]yaml.Node)
	defer spareNodes.Put(spare)
	clear(spare[:])
	if root, ok := parseQuick(string(terminated(data)), spare[:]); ok {
		return root.Decode(target)
	}
	return yaml.Unmarshal(data, target)
}

func isPrintable(text string) bool {
	for i := 0; i < len(text); i++ {
		if b := text[i]; b-' ' < 0x7f-' ' || b == '\n' {
			continue
		}
		r, size := utf8.DecodeRuneInString(text[i:])
		if r == utf8.RuneError || !unicode.IsPrint(r) {
			return false
		}
		i += size - 1
	}
	return true
}

// quickDepth is deeper than any schema of a CRD.
const quickDepth = 100

type quickParser struct {
	// line is what is left of the current line, and starts at column indent.
	// That is -1 at the end of the text, or once the parser has declined.
	line           string
	indent, number int
	// rest is the text after the current line.
	rest     string
	depth    int
	declined bool

	// nodes are allocated in batches. open holds the children of the
	// collections that are being read.
	nodes []yaml.Node
	open  []*yaml.Node
}

func (p *quickParser) decline() {
	p.declined, p.line, p.rest, p.indent = true, "", "", -1
}

// advance moves to the next line that is not blank or a comment.
func (p *quickParser) advance() {
	for p.rest != "" {
		var line string
		line, p.rest, _ = strings.Cut(p.rest, "\n")
		p.number++
		if p.line = trimSpaces(line); p.line != "" && p.line[0] != '#' {
			p.indent = len(line) - len(p.line)
			return
		}
	}
	p.line, p.indent = "", -1
}

func (p *quickParser) node(kind yaml.Kind) *yaml.Node {
	if len(p.nodes) == 0 {
		p.nodes = make([]yaml.Node, 16)
	}
	n := &p.nodes[0]
	n.Kind, n.Line, p.nodes = kind, p.number, p.nodes[1:]
	return n
}

// begin starts a collection, whose children will be p.open[first:].
func (p *quickParser) begin(kind yaml.Kind) (n *yaml.Node, first int) {
	if p.depth++; p.depth > quickDepth {
		p.decline()
	}
	return p.node(kind), len(p.open)
}

func (p *quickParser) add(child *yaml.Node) { p.open = append(p.open, child) }

func (p *quickParser) end(n *yaml.Node, first int) *yaml.Node {
	n.Content, p.open = append(n.Content, p.open[first:]...), p.open[:first]
	p.depth--
	return n
}

func (p *quickParser) block() *yaml.Node {
	switch {
	case p.indent < 0:
		p.decline()
		return nil
	case p.atEntry():
		return p.sequence(p.indent)
	}
	return p.mapping(p.indent)
}

func (p *quickParser) atEntry() bool { return strings.HasPrefix(p.line, "- ") }

func (p *quickParser) sequence(column int) *yaml.Node {
	n, first := p.begin(yaml.SequenceNode)
	for p.indent == column && p.atEntry() {
		entry := trimSpaces(p.line[1:])
		p.line, p.indent = entry, column+len(p.line)-len(entry)
		if p.atEntry() || keyEnd(entry) > 0 {
			p.add(p.block())
		} else {
			p.add(p.value(column))
		}
	}
	if p.indent > column {
		p.decline()
	}
	return p.end(n, first)
}

func (p *quickParser) mapping(column int) *yaml.Node {
	n, first := p.begin(yaml.MappingNode)
	for p.indent == column {
		end := keyEnd(p.line)
		if end <= 0 {
			p.decline()
			break
		}
		value := trimSpaces(p.line[end+1:])
		p.add(p.scalar(p.line[:end]))
		if p.declined {
			break
		}
		if p.line = value; value != "" && value[0] != '#' {
			p.add(p.value(column))
			continue
		}
		keyLine := p.number
		if p.advance(); p.indent > column || p.indent == column && p.atEntry() {
			p.add(p.block())
			continue
		}
		null := p.node(yaml.ScalarNode)
		null.Tag, null.Line = nullTag, keyLine
		p.add(null)
	}
	if p.indent > column {
		p.decline()
	}
	return p.end(n, first)
}

// value reads what is left of the line, in a collection at column.
func (p *quickParser) value(column int) (n *yaml.Node) {
	switch {
	case p.line == "":
		p.decline()
	case p.line == "|" || p.line == "|-":
		n, p.line = p.literal(column), ""
	case strings.IndexByte(`[{"'`, p.line[0]) >= 0:
		n = p.flow()
	default:
		text, _, _ := strings.Cut(p.line, " #")
		if text = strings.TrimRight(text, " "); keyEnd(text) >= 0 {
			p.decline()
		}
		n, p.line = p.scalar(text), ""
	}
	if p.line != "" && !strings.HasPrefix(p.line, " #") {
		p.decline()
	}
	p.advance()
	return n
}

func trimSpaces(text string) string {
	for text != "" && text[0] == ' ' {
		text = text[1:]
	}
	return text
}
