package manifest

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"strings"
)

// split cuts the stream into documents by kubectl's rules.
func (s *Stream) split() ([]*chunk, error) {
	if !bytes.HasPrefix(bytes.TrimLeft(s.text, " \t\r\n"), []byte("{")) || startsAsTemplate(s.text) {
		return s.splitYAML()
	}
	documents, jsonErr := s.splitJSON()
	if jsonErr == nil {
		return documents, nil
	}
	// Flow-style YAML starts with a brace too.
	documents, err := s.splitYAML()
	if err == nil {
		_, err = documents[0].parse()
	}
	if err != nil && len(documents) == 1 {
		return nil, jsonErr
	}
	return documents, err
}

func (s *Stream) splitYAML() ([]*chunk, error) {
	if bytes.Contains(s.text, []byte("\r---\r")) {
		return nil, s.errorAt(0, "lines end in a bare CR, so kubectl would see only the first document", "save it with LF or CRLF line ends")
	}
	var documents []*chunk
	current := &chunk{stream: s, line: 1}
	offset, number, headed := 0, 0, false
	for line := range bytes.Lines(s.text) {
		number++
		if rest, ok := bytes.CutPrefix(line, []byte("---")); ok {
			if !isBlankOrComment(rest) {
				return nil, s.errorAt(number, "text follows the document separator", "put --- on a line of its own")
			}
			// kubectl leaves a separator that ends no text at the head of the next document.
			headed = offset == current.start && !headed
			if headed && bytes.HasPrefix(s.text[offset+len(line):], []byte(byteOrderMark)) {
				return nil, s.errorAt(number+1, "a byte order mark starts this line, and kubectl would read it as text", "save the file without one")
			}
			current.end = offset
			if documents = append(documents, current); len(documents) > maxObjects {
				return nil, s.tooManyObjects(number)
			}
			current = &chunk{stream: s, start: offset + len(line), line: number + 1}
		}
		offset += len(line)
	}
	current.end = offset
	documents = append(documents, current)
	for _, d := range documents {
		// Files that were joined bring their byte order marks.
		if bytes.HasPrefix(d.text(), []byte(byteOrderMark)) {
			d.start += len(byteOrderMark)
		}
	}
	return documents, nil
}

func (s *Stream) splitJSON() ([]*chunk, error) {
	var documents []*chunk
	for reader := newJSONReader(s.text, 1); ; {
		document, err := reader.cut(s, 0)
		switch {
		case errors.Is(err, io.EOF):
			return documents, nil
		case err != nil:
			return nil, s.jsonError(err)
		case len(documents) == maxObjects:
			return nil, s.tooManyObjects(document.line)
		}
		documents = append(documents, document)
	}
}

func (s *Stream) jsonError(err error) error {
	whole := &chunk{stream: s, end: len(s.text), line: 1}
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		line := whole.lineAt(min(int(syntax.Offset), whole.end))
		if strings.HasSuffix(syntax.Error(), "exceeded max depth") {
			return s.tooDeep(line)
		}
		return s.errorAt(line, "invalid JSON", "check the quotes, commas and brackets on this line")
	}
	return s.errorAt(whole.lineAt(whole.end), "the JSON ends in the middle of an object", "check that the renderer finished")
}

var newline = []byte("\n")

func isBlankOrComment(line []byte) bool {
	line = bytes.TrimLeft(line, " \t\r\n")
	return len(line) == 0 || line[0] == '#'
}

func indentOf(line []byte) int {
	n := 0
	for n < len(line) && line[n] == ' ' {
		n++
	}
	return n
}

// isEntry reports whether text starts an entry of a block sequence.
func isEntry(text []byte) bool {
	return startsWithIndicator(text) && text[0] == '-'
}

func isSpace(b byte) bool { return b == ' ' || b == '\t' || b == '\r' || b == '\n' }
