// Package manifest reads a stream of Kubernetes objects as kubectl does, and
// edits it by inserting text. A parsed tree is never printed, so whatever is
// not edited keeps its bytes.
package manifest

import (
	"bytes"
	"strings"
)

// Stream is one file, or standard input.
type Stream struct {
	// Name is how messages refer to the stream.
	Name string
	// Objects are in order, with lists unwrapped.
	Objects []*Object
	// ResourceList is set if the stream is a KRM ResourceList and nothing else.
	ResourceList *ResourceList

	raw  []byte
	text []byte // raw as UTF-8, without a byte order mark
	// oneJSONValue is set if the whole stream is one JSON object or list.
	oneJSONValue bool
	// retained counts the entries of the trees that are kept.
	retained int
}

// Object is one object of a stream. Most are never parsed: Decode does that.
type Object struct {
	Stream           *Stream
	APIVersion, Kind string
	// Line is where the object starts, counted in the whole stream.
	Line int

	chunk *chunk
	// list is the kind of the list that holds the object at index, if any.
	list  string
	index int
}

// Parse finds the objects in data, which it keeps and does not change.
func Parse(name string, data []byte) (*Stream, error) {
	s := &Stream{Name: name, raw: data}
	if len(data) > MaxSize {
		return nil, s.tooLarge()
	}
	var err error
	if s.text, err = UTF8(data); err != nil {
		return nil, s.errorAt(0, err.Error(), "save it as UTF-8")
	}
	documents, err := s.split()
	if err != nil {
		return nil, err
	}
	s.oneJSONValue = len(documents) == 1 && documents[0].json
	for _, document := range documents {
		// Alone, they mean that Helm failed after the download.
		if len(documents) > 1 && isHelmPullNotice(document.text()) {
			continue
		}
		if err := s.read(document); err != nil {
			return nil, err
		}
		if len(s.Objects) > maxObjects {
			return nil, s.tooManyObjects(document.line)
		}
	}
	if len(documents) != 1 {
		s.ResourceList = nil
	}
	return s, nil
}

// isHelmPullNotice reports whether a document holds only the lines that some
// versions of Helm print on standard output ahead of a chart from an oci:// address.
func isHelmPullNotice(text []byte) bool {
	for line := range bytes.Lines(text) {
		key, value, _ := plainKey(line)
		if isNotice := (string(key) == "Pulled" || string(key) == "Digest") && len(bytes.Fields(value)) == 1; !isNotice && !isBlankOrComment(line) {
			return false
		}
	}
	return !hasOddBreak(text)
}

// IsUTF8 reports whether the stream is text to a diff.
func (s *Stream) IsUTF8() bool { return utf16Of(s.raw) == nil }

// Bytes returns the stream as it came.
func (s *Stream) Bytes() []byte { return s.raw }

// read adds the objects of one document, parsing it only if its kind cannot be
// told from its outline.
func (s *Stream) read(document *chunk) error {
	if document.json {
		if list, ok := splitJSONList(document); ok {
			return s.readItems(list)
		}
	}
	if o := document.outline(0); o.plain {
		document.metadata = o.metadata
		s.add(document, o.apiVersion, o.kind, document.line+o.firstLine)
		return nil
	}
	if !document.json {
		if list, ok := splitList(document); ok {
			return s.readItems(list)
		}
	}
	root, err := document.parse()
	if err != nil || root.IsNull() {
		return err
	}
	apiVersion, kind, err := typeOf(root, "", "")
	if err != nil {
		return err
	}
	if !isList(root, kind) {
		s.add(document, apiVersion, kind, root.Line())
		return nil
	}
	if root, err = document.retain(); err != nil {
		return err
	}
	s.noteResourceList(document, root, kind)
	for i, item := range root.Get("items").Items() {
		if err := s.readItem(document, item, i, apiVersion, kind); err != nil {
			return err
		}
	}
	return root.Err()
}

// readItems adds the items of a list that was split without parsing them.
func (s *Stream) readItems(list cutList) error {
	apiVersion, kind, err := typeOf(list.shell, "", "")
	if err != nil {
		return err
	}
	s.noteResourceList(list.document, list.shell, kind)
	for i, item := range list.items {
		if o := item.outline(list.indent + len("- ")); o.plain {
			item.metadata = o.metadata
			object := s.add(item, o.apiVersion, o.kind, item.line)
			object.list, object.index = kind, i
			continue
		}
		value, err := (&Object{chunk: item, list: kind, index: i}).Decode()
		if err != nil {
			return err
		}
		if err := s.readItem(item, value, i, apiVersion, kind); err != nil {
			return err
		}
	}
	return nil
}

func (s *Stream) readItem(c *chunk, item Value, index int, listVersion, listKind string) error {
	apiVersion, kind, err := typeOf(item, listVersion, strings.TrimSuffix(listKind, "List"))
	if err != nil {
		return err
	}
	if isList(item, kind) {
		return s.errorAt(item.Line(), "a list contains another list, which kubectl refuses", "move the inner items to the outer list")
	}
	object := s.add(c, apiVersion, kind, item.Line())
	object.list, object.index = listKind, index
	return nil
}

func (s *Stream) add(c *chunk, apiVersion, kind string, line int) *Object {
	object := &Object{Stream: s, APIVersion: apiVersion, Kind: kind, Line: line, chunk: c}
	s.Objects = append(s.Objects, object)
	return object
}

func isList(v Value, kind string) bool {
	items := v.Get("items")
	return items.IsList() || items.Exists() && (items.IsNull() || strings.HasSuffix(kind, "List"))
}

// typeOf reads apiVersion and kind. The items of a typed list may omit both.
func typeOf(v Value, impliedVersion, impliedKind string) (apiVersion, kind string, err error) {
	if v.IsMap() {
		apiVersion, kind = v.Get("apiVersion").String(), v.Get("kind").String()
		if apiVersion == "" && kind == "" {
			apiVersion, kind = impliedVersion, impliedKind
		}
	}
	if kind == "" || apiVersion == "" {
		e := v.tree.chunk.stream.errorAt(v.Line(), "this is not a Kubernetes object: it lacks apiVersion or kind",
			"check that the renderer succeeded, and that only manifests reach rolefit")
		e.NotManifest = len(v.tree.chunk.stream.Objects) == 0
		return "", "", e
	}
	return apiVersion, kind, v.Err()
}

// Group is the object's API group, empty for the core group.
func (o *Object) Group() string {
	if group, _, ok := strings.Cut(o.APIVersion, "/"); ok {
		return group
	}
	return ""
}

// Contains reports whether text may be in the object. It is a cheap way to
// avoid Decode.
func (o *Object) Contains(text string) bool {
	return bytes.Contains(o.chunk.text(), []byte(text))
}

// Decode parses the object. The result is not kept.
func (o *Object) Decode() (Value, error) {
	c := o.chunk
	root, err := c.parse()
	if err != nil && c.document != nil && o.Contains("*") {
		// An alias may lead to another item.
		c = c.document
		root, err = c.retain()
	}
	if err != nil {
		return Value{}, err
	}
	return o.within(c, root), nil
}

// within finds the object in the tree of c.
func (o *Object) within(c *chunk, root Value) Value {
	switch {
	case c.document != nil && c.json:
		return root
	case c.document != nil:
		return root.item(0)
	case o.list != "":
		return root.Get("items").item(o.index)
	}
	return root
}
