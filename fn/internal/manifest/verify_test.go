package manifest

import (
	"strings"
	"testing"
)

// The editor makes none of these mistakes, so they are made up.
func TestVerifyRefusesAWrongEdit(t *testing.T) {
	const (
		before = "apiVersion: rbac.authorization.k8s.io/v1\nkind: Role\nmetadata:\n  name: app\nrules:\n- verbs: [get]\n"
		after  = "apiVersion: rbac.authorization.k8s.io/v1\nkind: Role\nmetadata:\n  name: app\n  annotations: {why: id}\nrules:\n- verbs: [get]\n- verbs: [list]\n"
	)
	stream, err := Parse("test", []byte(before))
	if err != nil {
		t.Fatal(err)
	}
	role := stream.Objects[0]
	change := &chunkChange{chunk: role.chunk, amendments: []Amendment{
		{Object: role, Rules: List{Map{{Key: "verbs", Value: Strings([]string{"list"})}}}, Annotation: Text("why", "id")},
	}}
	if !change.verify([]byte(after)) {
		t.Fatal("the right edit was refused")
	}
	for mistake, edited := range map[string]string{
		"nothing was added":        before,
		"a rule was lost":          strings.Replace(after, "- verbs: [get]\n", "", 1),
		"a rule was added twice":   after + "- verbs: [list]\n",
		"the new rule is wider":    strings.Replace(after, "[list]", "[list, delete]", 1),
		"it became part of a rule": strings.Replace(after, "- verbs: [list]", "  verbs: [list]", 1),
		"no annotation":            strings.Replace(after, "{why: id}", "{}", 1),
		"another field changed":    strings.Replace(after, "name: app", "name: other", 1),
		"it is no longer YAML":     strings.Replace(after, "[list]", "[list", 1),
	} {
		if change.verify([]byte(edited)) {
			t.Errorf("%s, and the edit passed", mistake)
		}
	}
}
