package manifest

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	yaml "go.yaml.in/yaml/v3"
)

// AppendTo returns a file of one object, with entries added to the list under one of its
// keys, which may be absent. Comments and layout stay. The caller checks the result.
func AppendTo(name string, data []byte, key string, entries List) ([]byte, error) {
	s, err := Parse(name, data)
	if err != nil {
		return nil, err
	}
	if len(s.Objects) != 1 || s.Objects[0].list != "" {
		return nil, fmt.Errorf("%s: it must contain one object", name)
	}
	e := editor{s.Objects[0].chunk}
	root, err := e.parse()
	if err != nil {
		return nil, err
	}
	made, ok := e.replaceEmptyList(root.node, key, entries)
	if !ok {
		made, ok = e.addEntries(root.node, key, entries)
	}
	if !ok {
		return nil, fmt.Errorf("%s: %s cannot be edited, because it has an anchor, an alias or a tag; write it as a plain list, or leave it out", name, key)
	}
	return encodeLike(s.raw, splice(s.text, 0, []edit{made}, 0)), nil
}

// replaceEmptyList writes the entries in place of [] or a null that is spelled out. In a
// block mapping each gets its own lines.
func (e editor) replaceEmptyList(object *yaml.Node, key string, entries List) (edit, bool) {
	k, old := ownPair(object, key)
	if !unshared(old) {
		return edit{}, false
	}
	empty := "[]"
	if old.Tag == nullTag {
		empty = old.Value
	}
	if empty == "" || !bytes.HasPrefix(e.text()[e.offsetOf(old):], []byte(empty)) {
		return edit{}, false
	}
	start := e.offsetOf(old)
	if object.Style&yaml.FlowStyle != 0 || old.Line != k.Line {
		return edit{e.start + start, e.start + start + len(empty), entries.flow()}, true
	}
	end := endOfLine(e.text(), start)
	comment := e.text()[start+len(empty) : end]
	made := e.lines(end, k.Column-1, block(entries))
	start = len(bytes.TrimRight(e.text()[:start], " \t"))
	return edit{e.start + start, e.start + end, string(comment) + made.text}, true
}

// FillBlank returns a file that holds no value, only comments if anything, with an object
// added in the file's encoding and line ends. It reports false for any other file.
func FillBlank(data []byte, object Map) ([]byte, bool) {
	text, err := UTF8(data)
	if err != nil {
		return nil, false
	}
	decoder := yaml.NewDecoder(bytes.NewReader(text))
	for len(bytes.TrimSpace(text)) > 0 {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			break
		} else if err != nil || document.Content[0].Tag != nullTag || document.Content[0].Value != "" {
			return nil, false
		}
	}
	added := YAML(object)
	if len(bytes.TrimSpace(text)) == 0 {
		text = nil
	} else if !bytes.HasSuffix(text, newline) {
		added = "\n" + added
	}
	if bytes.Contains(text, []byte("\r\n")) {
		added = strings.ReplaceAll(added, "\n", "\r\n")
	}
	return encodeLike(data, slices.Concat(text, []byte(added))), true
}
