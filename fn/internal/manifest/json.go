package manifest

import (
	"bytes"
	"encoding/json"
	"fmt"

	yaml "go.yaml.in/yaml/v3"
)

// parseJSON builds the tree that the YAML library would, had it accepted all
// of JSON's escapes. A node's Column is its byte offset in text.
func parseJSON(text []byte) (*yaml.Node, error) {
	p := jsonParser{text: text, decoder: json.NewDecoder(bytes.NewReader(text)), line: 1}
	p.decoder.UseNumber()
	return p.value()
}

type jsonParser struct {
	text         []byte
	decoder      *json.Decoder
	offset, line int
}

func (p *jsonParser) value() (*yaml.Node, error) {
	start := len(p.text) - len(bytes.TrimLeft(p.text[p.decoder.InputOffset():], " \t\r\n,:"))
	p.line += bytes.Count(p.text[p.offset:start], newline)
	p.offset = start
	n := &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Line: p.line, Column: start}
	token, err := p.decoder.Token()
	if err != nil {
		return nil, fmt.Errorf("reading JSON: %w", err)
	}
	switch token := token.(type) {
	case json.Delim:
		n.Kind, n.Style, n.Tag = yaml.SequenceNode, yaml.FlowStyle, "!!seq"
		if token == '{' {
			n.Kind, n.Tag = yaml.MappingNode, "!!map"
		}
		for p.decoder.More() {
			child, err := p.value()
			if err != nil {
				return nil, err
			}
			n.Content = append(n.Content, child)
		}
		_, err = p.decoder.Token()
	case string:
		n.Value, n.Style = token, yaml.DoubleQuotedStyle
	case nil:
		n.Value, n.Tag = "null", nullTag
	default:
		n.Value = fmt.Sprint(token)
	}
	return n, err
}
