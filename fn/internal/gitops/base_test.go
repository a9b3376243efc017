package gitops

import (
	"slices"
	"testing"

	"github.com/rolefit/rolefit/fn/internal/model"
)

func TestAnInstallHasOnePartnerInTheOtherRevision(t *testing.T) {
	under := func(cluster string) *outcome {
		return &outcome{at: model.Position{File: "dns.yaml"}, parent: &outcome{at: model.Position{File: cluster}}}
	}
	was, gone := under("staging"), &outcome{outcomeKey: outcomeKey{object: model.Object{Name: "gone"}}}
	production, staging := under("production"), under("staging")
	got := pair([]*outcome{was, gone}, []*outcome{production, staging})
	if want := []revisions{{nil, production}, {was, staging}, {gone, nil}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
