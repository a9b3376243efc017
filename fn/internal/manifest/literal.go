package manifest

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"
)

// Literal is a value to write: a String, a Bool, an Int, a List or a Map. Whatever
// text it holds, it is written so that it reads back as the same text.
type Literal interface {
	// flow writes it on one line, as JSON that is also YAML.
	flow() string
}

type (
	// String is a scalar that stays text.
	String string
	// Bool is true or false.
	Bool bool
	// Int is a whole number.
	Int int
	// List is a sequence.
	List []Literal
	// Map is a mapping that keeps its order.
	Map []Field
)

// Embedded is YAML inside a string, as kustomize takes a patch.
type Embedded struct{ Literal }

func (e Embedded) flow() string { return String(YAML(e.Literal)).flow() }

// Text makes a Field of a string.
func Text(key, value string) Field { return Field{key, String(value)} }

// Field is one entry of a Map.
type Field struct {
	Key   string
	Value Literal
}

// Strings makes a List.
func Strings(values []string) List {
	list := make(List, len(values))
	for i, v := range values {
		list[i] = String(v)
	}
	return list
}

// YAML writes a collection in block style.
func YAML(l Literal) string { return strings.Join(block(l), "\n") + "\n" }

// JSON writes a literal on one line.
func JSON(l Literal) string { return l.flow() }

func (s String) flow() string {
	quoted, _ := json.Marshal(string(s)) // a string always marshals
	var out strings.Builder
	for _, r := range string(quoted) {
		// JSON leaves some characters raw that YAML refuses or takes for a break.
		if unicode.IsPrint(r) || utf16.RuneLen(r) > 1 {
			out.WriteRune(r)
		} else {
			hex := strconv.FormatInt(int64(r), 16)
			out.WriteString(`\u` + strings.Repeat("0", 4-len(hex)) + hex)
		}
	}
	return out.String()
}

func (b Bool) flow() string { return strconv.FormatBool(bool(b)) }

func (i Int) flow() string { return strconv.Itoa(int(i)) }

func (l List) flow() string { return "[" + l.flowEntries() + "]" }

func (l List) flowEntries() string {
	parts := make([]string, len(l))
	for i, item := range l {
		parts[i] = item.flow()
	}
	return strings.Join(parts, ", ")
}

func (m Map) flow() string { return "{" + m.flowEntries() + "}" }

func (m Map) flowEntries() string {
	parts := make([]string, len(m))
	for i, f := range m {
		parts[i] = String(f.Key).flow() + ": " + f.Value.flow()
	}
	return strings.Join(parts, ", ")
}

// keywords are what YAML 1.1 reads as a boolean or null.
var keywords = []string{"y", "n", "yes", "no", "on", "off", "true", "false", "null"}

func scalar(s string) string {
	if isSafePlain(s) && !slices.Contains(keywords, strings.ToLower(s)) {
		return s
	}
	return String(s).flow()
}

// isSafePlain wants a letter first, a letter or a digit last, and no marks
// between them but those of names.
func isSafePlain(s string) bool {
	for i, b := range []byte(s) {
		switch {
		case 'a' <= b && b <= 'z', 'A' <= b && b <= 'Z':
		case i > 0 && '0' <= b && b <= '9':
		case i == 0 || i == len(s)-1 || strings.IndexByte("-_./:", b) < 0:
			return false
		}
	}
	return s != ""
}

// inline writes what needs no lines of its own: strings, lists of them, and
// empty collections.
func inline(l Literal) (string, bool) {
	switch l := l.(type) {
	case String:
		return scalar(string(l)), true
	case Bool, Int:
		return l.flow(), true
	case List:
		parts := make([]string, len(l))
		for i, item := range l {
			s, ok := item.(String)
			if !ok {
				return "", false
			}
			if parts[i] = scalar(string(s)); strings.Contains(parts[i], ":") {
				parts[i] = s.flow()
			}
		}
		return "[" + strings.Join(parts, ", ") + "]", true
	case Map:
		return "{}", len(l) == 0
	}
	return "", false
}

// block writes a collection as lines that start at the margin.
func block(l Literal) []string {
	var lines []string
	switch l := l.(type) {
	case String:
		return []string{scalar(string(l))}
	case List:
		for _, item := range l {
			prefix := "- "
			for _, line := range block(item) {
				lines, prefix = append(lines, prefix+line), "  "
			}
		}
	case Map:
		for _, f := range l {
			if text, ok := inline(f.Value); ok {
				lines = append(lines, scalar(f.Key)+": "+text)
				continue
			}
			head, indent, value := scalar(f.Key)+":", "  ", f.Value
			switch v := value.(type) {
			case List:
				indent = ""
			case Embedded:
				head, value = head+" |", v.Literal
			}
			lines = append(lines, head)
			for _, line := range block(value) {
				lines = append(lines, indent+line)
			}
		}
	}
	return lines
}
