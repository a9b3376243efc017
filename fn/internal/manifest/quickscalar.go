package manifest

import (
	"strconv"
	"strings"

	yaml "go.yaml.in/yaml/v3"
)

// maxKey is within the 1024 characters in which the library looks for a colon.
const maxKey = 1000

// keyEnd is the index of the colon after the key that starts line: -1 if there
// is none, and 0 if the key is one to leave to the library.
func keyEnd(line string) int {
	if line == "" || line[0] == '[' || line[0] == '{' {
		return -1
	}
	for i := quotedLength(line); i < len(line); i++ {
		switch {
		case line[i] == '#' && i > 0 && line[i-1] == ' ':
			return -1
		case line[i] != ':' || i+1 < len(line) && line[i+1] != ' ':
		case i == 0 || i > maxKey || line[i-1] == ' ' || line[0] == '-' || strings.HasPrefix(line, "..."):
			return 0
		default:
			return i
		}
	}
	return -1
}

// quotedLength is the length of the quoted scalar that starts text, or 0.
func quotedLength[T string | []byte](text T) int {
	if len(text) == 0 || text[0] != '"' && text[0] != '\'' {
		return 0
	}
	if end := closingQuote(text[1:], text[0]); end >= 0 {
		return end + len(`""`)
	}
	return 0
}

// scalar reads text, all of which must be one quoted or plain scalar.
func (p *quickParser) scalar(text string) *yaml.Node {
	n := p.node(yaml.ScalarNode)
	n.Value = text
	switch text {
	case "", "-", "<<":
		p.decline()
		return n
	case "~", "null", "Null", "NULL":
		n.Tag = nullTag
	}
	ok := true
	switch text[0] {
	case '"', '\'':
		if ok = quotedLength(text) == len(text); ok {
			n.Style = yaml.DoubleQuotedStyle
			n.Value, ok = unquote(text)
		}
	case '-':
		ok = text[1] != ' '
	case '?', ':', ',', '[', ']', '{', '}', '#', '&', '*', '!', '|', '>', '%', '@', '`':
		ok = false
	}
	if !ok {
		p.decline()
	}
	return n
}

// unquote knows only the escapes that mean the same in YAML and in Go.
func unquote(text string) (string, bool) {
	inner := text[1 : len(text)-1]
	if text[0] == '\'' {
		return strings.ReplaceAll(inner, "''", "'"), true
	}
	for i := 0; i < len(inner); i++ {
		if inner[i] == '\\' {
			if i++; strings.IndexByte(`"\nt`, inner[i]) < 0 {
				return "", false
			}
		}
	}
	value, err := strconv.Unquote(text)
	return value, err == nil
}

// literal reads the block under a | or a |-, in a collection at column.
func (p *quickParser) literal(column int) *yaml.Node {
	n := p.node(yaml.ScalarNode)
	margin := len(p.rest) - len(trimSpaces(p.rest))
	if margin <= column || strings.HasPrefix(p.rest[margin:], "\n") {
		p.decline()
		return n
	}
	var text strings.Builder
	for line := range strings.Lines(p.rest) {
		indent := len(line) - len(trimSpaces(line))
		if indent < margin && line[indent:] != "\n" {
			break
		}
		text.WriteString(line[min(indent, margin):])
		p.rest = p.rest[len(line):]
		p.number++
	}
	n.Style, n.Value = yaml.LiteralStyle, strings.TrimRight(text.String(), "\n")
	if p.line == "|" {
		n.Value += "\n"
	}
	return n
}

// flow takes one scalar or collection off the front of the line.
func (p *quickParser) flow() *yaml.Node {
	kind, closing := yaml.SequenceNode, "]"
	if p.skip("{") {
		kind, closing = yaml.MappingNode, "}"
	} else if !p.skip("[") {
		return p.flowScalar()
	}
	n, first := p.begin(kind)
	for !p.declined && !p.skip(closing) {
		if len(p.open) > first && !p.skip(",") {
			p.decline()
		}
		if kind == yaml.MappingNode {
			before := len(p.line)
			if p.add(p.flowScalar()); before-len(p.line) > maxKey || !p.skip(": ") {
				p.decline()
			}
		}
		p.add(p.flow())
	}
	return p.end(n, first)
}

func (p *quickParser) flowScalar() *yaml.Node {
	line := trimSpaces(p.line)
	end := quotedLength(line)
	if end == 0 {
		end = flowPlainLength(line)
	}
	p.line = line[end:]
	return p.scalar(strings.TrimRight(line[:end], " "))
}

// flowPlainLength stops at every mark that may end a scalar, but for a URL's colon.
func flowPlainLength(text string) int {
	for i := range len(text) {
		switch text[i] {
		case ',', '[', ']', '{', '}', '#', '?', ':':
			if !strings.HasPrefix(text[i:], ":/") {
				return i
			}
		}
	}
	return 0
}

// skip takes token off the line, if it comes next.
func (p *quickParser) skip(token string) bool {
	rest, ok := strings.CutPrefix(trimSpaces(p.line), token)
	if ok {
		p.line = rest
	}
	return ok
}
