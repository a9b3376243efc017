package scan

import (
	"strings"
	"testing"
)

func TestReplaces(t *testing.T) {
	for _, c := range []struct{ before, now, want string }{
		{"a:1 b:1", "a:2 b:2", "a:1"},
		{"a:1", "a:2 a:1", "a:1"},
		{"old/a:1 b:1", "a:2 b:1", "old/a:1"},
		{"b:1 c:1", "a:2", ""},
		{"a:2", "a:2", ""},
	} {
		targets := func(images string) (all []Target) {
			for image := range strings.FieldsSeq(images) {
				all = append(all, Target{Image: image})
			}
			return all
		}
		if got, found := (Target{Image: "a:2"}).Replaces(targets(c.before), targets(c.now)); got.Image != c.want || found != (c.want != "") {
			t.Errorf("%+v: got %q", c, got.Image)
		}
	}
}
