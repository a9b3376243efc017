package catalog

import (
	"fmt"
	"testing"

	"github.com/rolefit/rolefit/fn/internal/kube"
)

// A space after the operator sends the same range through semver.
func TestShortRangesAgreeWithSemver(t *testing.T) {
	for minor := range 40 {
		var short, long Range
		if short.UnmarshalText(fmt.Appendf(nil, ">=1.%d", minor)) != nil || long.UnmarshalText(fmt.Appendf(nil, ">= 1.%d", minor)) != nil {
			t.Fatalf("1.%d makes no range", minor)
		}
		for v := range kube.Version(42) {
			if short.HasCluster(v) != long.HasCluster(v) {
				t.Errorf("%s and %s differ on %s", short, long, v)
			}
			for _, form := range []string{"0.%d.1", "1.%d", "1.%d.0", "1.%d.0-rc.1", "1.%d.1-rc.1", "1.%d-beta", "2.%d.0"} {
				if tag, _ := ParseTag(fmt.Sprintf(form, int(v)), nil); short.HasTag(tag) != long.HasTag(tag) {
					t.Errorf("%s and %s differ on %s", short, long, tag.earliest)
				}
			}
		}
	}
}
