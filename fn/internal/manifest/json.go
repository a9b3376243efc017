package manifest

import (
	"bytes"
	"encoding/json"

	yaml "go.yaml.in/yaml/v3"
)

// jsonScanner walks JSON that encoding/json has found valid.
type jsonScanner struct {
	text         []byte
	offset, line int
}

// parseJSON builds the tree that the YAML library would, had it accepted all
// of JSON's escapes. A node's Column is its byte offset in text.
func parseJSON(text []byte) *yaml.Node { return (&jsonScanner{text: text, line: 1}).value() }

// more moves to the next value. At the end of a collection it moves past that,
// and returns false.
func (s *jsonScanner) more() bool {
	for ; ; s.offset++ {
		switch s.text[s.offset] {
		case '\n':
			s.line++
		case ' ', '\t', '\r', ',', ':':
		case ']', '}':
			s.offset++
			return false
		default:
			return true
		}
	}
}

// token takes a scalar, or an opening bracket.
func (s *jsonScanner) token() []byte {
	rest := s.text[s.offset:]
	length := 1
	switch rest[0] {
	case '[', '{':
	case '"':
		length = closingQuote(rest[1:], '"') + len(`""`)
	default:
		if length = bytes.IndexAny(rest, " \t\r\n,]}"); length < 0 {
			length = len(rest)
		}
	}
	s.offset += length
	return rest[:length]
}

func (s *jsonScanner) value() *yaml.Node {
	n := &yaml.Node{Kind: yaml.ScalarNode, Line: s.line, Column: s.offset}
	switch token := s.token(); token[0] {
	case '[', '{':
		n.Kind, n.Style = yaml.SequenceNode, yaml.FlowStyle
		if token[0] == '{' {
			n.Kind = yaml.MappingNode
		}
		for s.more() {
			n.Content = append(n.Content, s.value())
		}
	case '"':
		n.Tag, n.Style, n.Value = "!!str", yaml.DoubleQuotedStyle, jsonString(token)
	case 'n':
		n.Tag, n.Value = nullTag, "null"
	default:
		n.Value = string(token)
	}
	return n
}

func (s *jsonScanner) skipValue() {
	if token := s.token(); token[0] == '[' || token[0] == '{' {
		for s.more() {
			s.skipValue()
		}
	}
}

func jsonString(token []byte) (text string) {
	if bytes.IndexByte(token, '\\') < 0 {
		return string(token[1 : len(token)-1])
	}
	_ = json.Unmarshal(token, &text) // it is valid
	return text
}

// splitJSONList cuts a document at the entries of its items, if it has any.
func splitJSONList(document *chunk) (cutList, bool) {
	list := cutList{document: document}
	s := jsonScanner{text: document.text(), line: document.line}
	if s.token()[0] != '{' {
		return list, false
	}
	for s.more() {
		key := jsonString(s.token())
		s.more()
		if key != "items" {
			s.skipValue()
			continue
		}
		if list.items != nil || s.token()[0] != '[' {
			return list, false
		}
		for s.more() {
			if len(list.items) > maxObjects {
				return list, false
			}
			item := &chunk{stream: document.stream, document: document, json: true, start: document.start + s.offset, line: s.line}
			s.skipValue()
			item.end = document.start + s.offset
			list.items = append(list.items, item)
		}
	}
	if list.items == nil {
		return list, false
	}
	text := document.stream.text
	return list.withShell(bytes.Join([][]byte{text[document.start:list.items[0].start], text[list.items[len(list.items)-1].end:document.end]}, nil))
}
