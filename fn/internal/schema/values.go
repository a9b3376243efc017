package schema

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	yaml "go.yaml.in/yaml/v3"
)

const nullTag = "!!null"

var (
	// takeEmptyText are the lists in which "" is a value, such as the core API group.
	takeEmptyText = []string{"apiGroups", "args", "in", "tagPrefixes"}
	// narrowing are the keys that limit a list's entry. Without one it covers everything.
	narrowing = []string{"resourceNames", "id", "account", "object", "app", "project", "hook"}
)

// checkValues refuses what the decoder would drop or misread without an error,
// such as an entry that an unset variable left empty. key is the one that holds n.
func checkValues(key string, n *yaml.Node) error {
	for i, child := range n.Content {
		childKey := key
		if n.Kind == yaml.MappingNode && i%2 == 1 {
			childKey = n.Content[i-1].Value
		}
		if err := checkSpaces(childKey, child); err != nil {
			return err
		}
		if n.Kind == yaml.SequenceNode || childKey == "<<" && child.Kind == yaml.MappingNode {
			if err := checkEntry(key, i, child); err != nil {
				return err
			}
		}
		if err := checkValues(childKey, child); err != nil {
			return err
		}
	}
	return nil
}

func checkEntry(list string, index int, entry *yaml.Node) error {
	value := resolve(entry)
	if value.Tag == nullTag || value.Kind == yaml.ScalarNode && value.Value == "" && !slices.Contains(takeEmptyText, list) {
		return fmt.Errorf("line %d: %s[%d] is empty; fill it in, or remove it", entry.Line, list, index)
	}
	for i := 0; value.Kind == yaml.MappingNode && i < len(value.Content); i += 2 {
		key, field := value.Content[i], resolve(value.Content[i+1])
		if slices.Contains(narrowing, key.Value) && (field.Tag == nullTag || field.Value == "" && len(field.Content) == 0) {
			return fmt.Errorf("line %d: %s is empty; fill it in, or remove the key if the entry needs no such limit", key.Line, key.Value)
		}
	}
	return nil
}

// checkSpaces finds a no-break space that stands where YAML needs a space, and so
// became part of a key or a word. A reason is prose, and can hold any.
func checkSpaces(key string, n *yaml.Node) error {
	const misplaced = `^\x{a0}|^\S*[:-]\x{a0}|^\S*\x{a0}$`
	if key != "reason" && n.Style == 0 && strings.Contains(n.Value, "\u00a0") && regexp.MustCompile(misplaced).MatchString(n.Value) {
		return fmt.Errorf("line %d: this line has a no-break space, as in text from a web page; replace it with a plain space", n.Line)
	}
	return nil
}

func resolve(n *yaml.Node) *yaml.Node {
	if n.Kind == yaml.AliasNode {
		return n.Alias
	}
	return n
}
