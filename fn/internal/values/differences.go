package values

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"sort"
	"strconv"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/manifest"
	"github.com/rolefit/rolefit/fn/internal/rbac"
)

// An object is a rendered object without a role's rules, which are compared by what they allow.
type object struct {
	name   string
	isRBAC bool
	fields map[field]string
}

// A field is a scalar, or one line of a text.
type field struct {
	path string
	line int
}

// An objectID matches the objects of two renderings. Roles and bindings go by name. The
// rest go by their position within their kind, since a name can be random.
type objectID struct {
	kind, name string
	position   int
}

type objectSet map[objectID]object

func objectsOf(stream *manifest.Stream, namespace string) (objectSet, error) {
	set, count := objectSet{}, map[objectID]int{}
	for _, o := range stream.Objects {
		text, err := o.JSON()
		var t table
		if err == nil {
			err = json.Unmarshal(text, &t)
		}
		if err != nil {
			return nil, err
		}
		name, _ := path{"metadata", "name"}.get(t).(string)
		own := object{o.Kind + " " + name, o.Group() == rbac.Group, map[field]string{}}
		id := objectID{kind: o.Kind}
		if own.isRBAC {
			delete(t, "rules")
			id.name = name
			if in, _ := (path{"metadata", "namespace"}).get(t).(string); in != "" && in != namespace && !strings.HasPrefix(o.Kind, "Cluster") {
				id.name = in + "/" + name
			}
		}
		if data, _ := t["data"].(table); o.Kind == "Secret" && data != nil {
			t["data"] = mapText(data, decodeBase64)
		}
		own.add("", t)
		count[id]++
		id.position = count[id]
		set[id] = own
	}
	return set, nil
}

func decodeBase64(text string) string {
	if decoded, err := base64.StdEncoding.DecodeString(text); err == nil {
		return string(decoded)
	}
	return text
}

// textLine takes a PEM block for one line: a generated key varies in length.
var textLine = regexp.MustCompile(`(?s)-----BEGIN .*?-----END [^\n]*\n?|[^\n]*\n?`)

func (o object) add(at string, value any) {
	switch v := value.(type) {
	case table:
		o.fields[field{path: at}] = "{}"
		for key, inner := range v {
			o.add(strings.TrimPrefix(at+"."+path{key}.String(), "."), inner)
		}
	case []any:
		o.fields[field{path: at}] = "[]"
		for i, inner := range v {
			o.add(at+"["+strconv.Itoa(i)+"]", inner)
		}
	case string:
		for i, line := range textLine.FindAllString(v, -1) {
			o.fields[field{at, i + 1}] = line
		}
	default:
		o.fields[field{path: at}] = fmt.Sprint(v)
	}
}

// A difference is a field that two renderings do not share. It never holds the value, which
// may be a secret.
type difference struct {
	id    objectID
	field field
}

// differences refuses an object that is gone, and a new one that is no role or binding.
func (before objectSet) differences(after objectSet) ([]difference, error) {
	var all []difference
	for _, id := range sortedIDs(before) {
		if _, ok := after[id]; !ok {
			return nil, refusef("would also remove or rename %s", before[id].name)
		}
		fields := maps.Clone(before[id].fields)
		maps.Copy(fields, after[id].fields)
		for f := range fields {
			if before.differs(after, difference{id, f}) {
				all = append(all, difference{id, f})
			}
		}
	}
	for _, id := range sortedIDs(after) {
		if _, old := before[id]; !old && (!after[id].isRBAC || id.position > 1) {
			return nil, refusef("would also add a %s", id.kind)
		}
	}
	sort.Slice(all, func(i, j int) bool { return before.describe(all[i]) < before.describe(all[j]) })
	return all, nil
}

func sortedIDs(set objectSet) []objectID {
	ids := slices.Collect(maps.Keys(set))
	sort.Slice(ids, func(i, j int) bool { return fmt.Sprint(ids[i]) < fmt.Sprint(ids[j]) })
	return ids
}

func (before objectSet) differs(after objectSet, d difference) bool {
	a, inBefore := before[d.id].fields[d.field]
	b, inAfter := after[d.id].fields[d.field]
	return a != b || inBefore != inAfter
}

func (before objectSet) describe(d difference) string {
	return d.field.path + " of " + before[d.id].name
}

var (
	digest        = regexp.MustCompile(`^[0-9a-f]{8,}$`)
	checksumField = regexp.MustCompile(`(?i)metadata\.annotations\..*(sum|hash|sha|digest)`)
)

// isChecksum reports whether an annotation has one digest in place of another. That hides
// nothing: whatever else was rendered is compared itself.
func (before objectSet) isChecksum(after objectSet, d difference) bool {
	a, b := before[d.id].fields[d.field], after[d.id].fields[d.field]
	return checksumField.MatchString(d.field.path) && len(a) == len(b) && digest.MatchString(a) && digest.MatchString(b)
}

// isRandom reports whether the field also differs between two renderings with the same
// values. Of a role or a binding, only annotations may.
func (before objectSet) isRandom(again, after objectSet, d difference) bool {
	_, kept := after[d.id].fields[d.field]
	return kept && before.differs(again, d) && (!before[d.id].isRBAC || strings.HasPrefix(d.field.path, "metadata.annotations."))
}
