package load

import (
	"strings"
	"testing"

	"github.com/rolefit/rolefit/fn/internal/catalog"
	"github.com/rolefit/rolefit/fn/internal/evidence"
)

// No wording may be hidden by another, or name a profile that is gone.
func TestEveryShippedWordingIsRead(t *testing.T) {
	known := catalog.Load(nil)
	wordings := Wordings(known)
	if len(wordings) == 0 {
		t.Fatal("no wordings are shipped")
	}
	fill := strings.NewReplacer("{verb}", "list", "{resource}", "jobs", "{group}", "batch", "{name}", "a", "{namespace}", "demo")
	for _, w := range wordings {
		log, err := evidence.Read("app.log", strings.NewReader("WARN "+fill.Replace(w.Text)+"\n"), wordings...)
		if err != nil || len(log.Denials) != len(w.Requests) {
			t.Errorf("%s: got %+v, %v", w.Text, log.Denials, err)
		}
		for _, d := range log.Denials {
			if d.Cause != evidence.Incomplete || d.Wording.Text != w.Text {
				t.Errorf("%s: got %+v", w.Text, d)
			}
		}
		if w.Profile != "" && known.Component(w.Profile) == nil {
			t.Errorf("%s: there is no profile %s", w.Program, w.Profile)
		}
	}
}
