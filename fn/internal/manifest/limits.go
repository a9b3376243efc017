package manifest

import (
	"bytes"
	"fmt"

	yaml "go.yaml.in/yaml/v3"
	kubeyaml "sigs.k8s.io/yaml"
)

// The limits of docs/limits.md.
const (
	// MaxSize is the largest stream that is read, in bytes.
	MaxSize = 512 << 20
	// maxObjects bounds a stream's documents, and its objects.
	maxObjects = 1_000_000
	// maxChunk and maxEntries bound what is parsed at once, since a tree takes
	// some 200 bytes for each value.
	maxChunk, maxEntries = 64 << 20, 1_000_000
	// maxAliasGrowth is how many times its own size aliases may make a document.
	maxAliasGrowth = 100
)

func (s *Stream) tooLarge() *Error {
	return s.errorAt(0, fmt.Sprintf("the input is larger than %d MiB", MaxSize>>20), "pass each install on its own")
}

func (s *Stream) tooManyObjects(line int) *Error {
	return s.errorAt(line, fmt.Sprintf("the input has more than %d documents or objects", maxObjects), "pass each install on its own")
}

// tooDeep words the limit that the YAML and JSON libraries share.
func (s *Stream) tooDeep(line int) *Error {
	return s.errorAt(line, "values are nested more than 10000 deep", "check what made this document: the API server refuses it too")
}

// entriesIn bounds the number of entries that text can hold, without parsing it.
func entriesIn(text []byte) int {
	n := 0
	for _, mark := range []string{"\n", "\r", ",", "[", "{", "- ", "? ", "\u0085", "\u2028", "\u2029"} {
		n += bytes.Count(text, []byte(mark))
	}
	return n
}

func (c *chunk) checkSize() error {
	var excess string
	switch text := c.text(); {
	case len(text) > maxChunk:
		excess = fmt.Sprintf("is larger than %d MiB", maxChunk>>20)
	case len(text) > maxEntries && entriesIn(text) > maxEntries:
		excess = fmt.Sprintf("has more than %d lines and entries", maxEntries)
	default:
		return nil
	}
	if c.uncutAt > 0 {
		return c.stream.errorAt(c.uncutAt, "because of this line the list cannot be read item by item, and as a whole it "+excess,
			"write this value on one line and with no anchor, or pass the list as JSON")
	}
	return c.stream.errorAt(c.line, "this document "+excess, "write each object as a document of its own, and keep bulk data out of manifests")
}

// checkAliases makes the aliases of a document safe to follow.
func (c *chunk) checkAliases(document *yaml.Node, text []byte) error {
	if bytes.IndexByte(text, '*') < 0 {
		return nil
	}
	e := expansion{limit: min(maxAliasGrowth*len(text), maxChunk), anchors: map[*yaml.Node]int{}}
	size := e.size(document)
	if !e.hasAlias {
		return nil
	}
	if size <= e.limit {
		if _, err := kubeyaml.YAMLToJSON(text); err == nil {
			return nil
		}
	}
	return c.stream.errorAt(c.line, "the aliases of this document form a cycle, expand too far or merge a value that is not a map", "write the values out")
}

// expansion measures a tree as if its aliases were written out.
type expansion struct {
	limit    int
	anchors  map[*yaml.Node]int
	hasAlias bool
}

// size returns the bytes of n, or more than the limit for a cycle.
func (e *expansion) size(n *yaml.Node) int {
	if n.Kind == yaml.AliasNode {
		e.hasAlias = true
		if size, closed := e.anchors[n.Alias]; closed {
			return size
		}
		return e.limit + 1
	}
	size := 1 + len(n.Value)
	for _, child := range n.Content {
		size = min(size+e.size(child), e.limit+1)
	}
	if n.Anchor != "" {
		e.anchors[n] = size
	}
	return size
}
