package passes

import (
	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/view"
	"github.com/rolefit/rolefit/fn/internal/wiring"
)

// wiringFaults checks for rules that are written and do not take effect.
var wiringFaults = Pass{
	Title: "Rules that do not take effect",
	Note:  "This is a warning if only the manifests show it, and an error if it blocks a need or causes a denial.",
	Kinds: wiring.Kinds,
	Check: func(v *view.View, _ []*model.Verdict) []model.Finding {
		var found []model.Finding
		for _, fault := range v.Wiring.Faults {
			found = append(found, fault.Finding)
		}
		return found
	},
}
