package workload

import (
	"os"
	"slices"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/manifest"
)

// Layout says where the objects of a custom kind keep their pods and roles.
// docs/kinds.md explains each field.
type Layout struct {
	Pods  []PodLayout  `yaml:"pods"`
	Roles []RoleLayout `yaml:"roles,omitempty"`
	// OtherAccounts run pods of the object that are not read.
	OtherAccounts []Template `yaml:"otherAccounts,omitempty"`
	// Placeholder is the start and the end of text that the operator replaces.
	Placeholder []string `yaml:"placeholder,omitempty"`
}

// PodLayout locates maps that are read as pod specs. Its other paths start there.
type PodLayout struct {
	At       []Path      `yaml:"at"`
	When     []FieldTest `yaml:"when,omitempty"`
	UnreadIf []FieldTest `yaml:"unreadIf,omitempty"`
	Inherits []Path      `yaml:"inherits,omitempty"`
	// DefaultAccount is empty if the manifests do not show the account of a pod that names none.
	DefaultAccount     Template          `yaml:"defaultAccount,omitempty"`
	DefaultAutomount   *bool             `yaml:"defaultAutomount,omitempty"`
	Main               *MainLayout       `yaml:"main,omitempty"`
	Containers         []ContainerLayout `yaml:"containers,omitempty"`
	OperatorContainers []string          `yaml:"operatorContainers,omitempty"`
	OperatorRoles      bool              `yaml:"operatorRoles,omitempty"`
}

// MainLayout is a container that the operator builds from the object's fields.
type MainLayout struct {
	Name    string       `yaml:"name"`
	Image   []Template   `yaml:"image"`
	Args    []string     `yaml:"args,omitempty"`
	ArgList Path         `yaml:"argList,omitempty"`
	FlagMap Path         `yaml:"flagMap,omitempty"`
	AllArgs bool         `yaml:"allArgs,omitempty"`
	Files   []FileLayout `yaml:"files,omitempty"`
}

// FileLayout is a file that the operator writes from a field.
type FileLayout struct {
	Path      string      `yaml:"path"`
	From      Path        `yaml:"from"`
	UnknownIf []FieldTest `yaml:"unknownIf,omitempty"`
}

// ContainerLayout locates containers that are written as in a pod.
type ContainerLayout struct {
	At Path `yaml:"at"`
	// Script starts at the container. Its path becomes the last argument.
	Script *FileLayout `yaml:"script,omitempty"`
}

// RoleLayout locates a list whose entries give rules to a serviceAccountName.
type RoleLayout struct {
	At          Path `yaml:"at"`
	ClusterWide bool `yaml:"clusterWide,omitempty"`
	// WidenedBy names what may make the rules apply in other namespaces too.
	WidenedBy string `yaml:"widenedBy,omitempty"`
}

// FieldTest holds if a field has one of the values, or without Is, any value.
type FieldTest struct {
	Field Path     `yaml:"field"`
	Is    []string `yaml:"is,omitempty"`
}

// Path is keys with dots between them. * and ? match within a key, and * also
// steps into a list. With a leading slash it starts at the top of the object.
type Path string

// Template is text in which ${PATH} represents a field's value.
type Template string

// Cursor is a place in an object.
type Cursor struct{ Object, Here manifest.Value }

// Find returns the values at a path that are not null.
func (c Cursor) Find(p Path) []manifest.Value {
	if p == "" {
		return nil
	}
	found := []manifest.Value{c.Here}
	rest, fromTop := strings.CutPrefix(string(p), "/")
	if fromTop {
		found[0] = c.Object
	}
	for key := range strings.SplitSeq(rest, ".") {
		var next []manifest.Value
		for _, v := range found {
			next = append(next, children(v, key)...)
		}
		found = slices.DeleteFunc(next, manifest.Value.IsNull)
	}
	return found
}

func children(v manifest.Value, pattern string) []manifest.Value {
	if v.IsList() && pattern == "*" {
		return v.Items()
	} else if !v.IsMap() {
		return nil
	}
	var found []manifest.Value
	at := map[string]int{}
	for key, value := range v.Entries() {
		if i, repeated := at[key]; repeated {
			found[i] = value
		} else if Glob(pattern, key) {
			at[key], found = len(found), append(found, value)
		}
	}
	return found
}

func (c Cursor) holds(t FieldTest) bool {
	return slices.ContainsFunc(c.Find(t.Field), func(v manifest.Value) bool {
		return t.Is == nil || slices.ContainsFunc(t.Is, func(want string) bool { return want == v.String() || want == "true" && isTrue(v) })
	})
}

// Expand returns "" if a field of the template has no single value.
func (c Cursor) Expand(t Template) string {
	complete := true
	text := os.Expand(string(t), func(path string) string {
		found := c.Find(Path(path))
		if len(found) != 1 || found[0].String() == "" {
			complete = false
			return ""
		}
		return found[0].String()
	})
	if !complete {
		return ""
	}
	return text
}
