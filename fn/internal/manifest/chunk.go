package manifest

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"unicode/utf8"

	yaml "go.yaml.in/yaml/v3"
	kubeyaml "sigs.k8s.io/yaml"
)

// chunk is a part of a stream that parses alone: a document, or one item of a
// block list, dash included.
type chunk struct {
	stream     *Stream
	start, end int
	line       int
	json       bool
	// document is the list that an item was cut from.
	document *chunk

	// kept is the tree of a chunk that had to be parsed to find its objects.
	kept *yaml.Node
	rows []row
}

// row is the start of a line as the YAML library counts them: it also breaks
// at CR, NEL, LS and PS, which editors do not.
type row struct{ offset, line int }

func (c *chunk) text() []byte { return c.stream.text[c.start:c.end] }

func (c *chunk) lineAt(offset int) int { return c.line + bytes.Count(c.text()[:offset], newline) }

// retain is parse for a chunk that several objects will ask for.
func (c *chunk) retain() (Value, error) {
	root, err := c.parse()
	c.kept = root.node
	return root, err
}

func (c *chunk) parse() (Value, error) {
	node := c.kept
	if node == nil {
		var err error
		if c.json {
			node, err = parseJSON(c.text())
		} else {
			node, err = c.parseYAML()
		}
		if err != nil {
			return Value{}, err
		}
	}
	return Value{node: node, tree: &tree{chunk: c}}, nil
}

func (c *chunk) parseYAML() (*yaml.Node, error) {
	text := parseable(c.text())
	decoder := yaml.NewDecoder(bytes.NewReader(text))
	var document, extra yaml.Node
	if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
		return &yaml.Node{Kind: yaml.ScalarNode, Tag: nullTag, Line: 1, Column: 1}, nil
	} else if err != nil {
		return nil, c.syntaxError(err)
	}
	if err := decoder.Decode(&extra); err == nil {
		return nil, c.stream.errorAt(c.line+extra.Line-1, "a second document starts here, which kubectl would drop", "put --- on a line of its own before it")
	} else if !errors.Is(err, io.EOF) {
		return nil, c.syntaxError(err)
	}
	if hasAlias(&document) {
		// kubectl's decoder refuses cycles and runaway expansion, after which
		// aliases are safe to follow.
		if _, err := kubeyaml.YAMLToJSON(text); err != nil {
			return nil, c.stream.errorAt(c.line, "the aliases of this document form a cycle, expand too far or merge what is no map", "write the values out")
		}
	}
	return document.Content[0], nil
}

func hasAlias(n *yaml.Node) bool {
	return n.Kind == yaml.AliasNode || slices.ContainsFunc(n.Content, hasAlias)
}

// position returns where a node starts: its offset in the chunk, and its line
// in the stream.
func (c *chunk) position(n *yaml.Node) (offset, line int) {
	if c.json {
		return n.Column, c.line + n.Line - 1
	}
	text := c.text()
	if c.rows == nil {
		c.rows = rowsOf(text)
	}
	r := c.rows[min(n.Line, len(c.rows))-1]
	offset = r.offset
	for range n.Column - 1 {
		_, size := utf8.DecodeRune(text[offset:])
		offset += size
	}
	return offset, c.line + r.line
}

func rowsOf(text []byte) []row {
	rows := []row{{}}
	line := 0
	for i, r := range string(text) {
		switch r {
		case '\n':
			line++
		case '\r':
			if bytes.HasPrefix(text[i+1:], newline) {
				continue
			}
		case '\u0085', '\u2028', '\u2029':
		default:
			continue
		}
		rows = append(rows, row{i + utf8.RuneLen(r), line})
	}
	return rows
}
