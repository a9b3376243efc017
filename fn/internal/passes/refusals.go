package passes

import (
	"fmt"

	"github.com/rolefit/rolefit/fn/internal/diagnose"
	"github.com/rolefit/rolefit/fn/internal/evidence"
	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/view"
)

// otherRefusals explains the denials that RBAC did not cause.
var otherRefusals = Pass{
	Title: "Denials that a rule for the workload cannot fix",
	Kinds: evidence.AdviceKinds(),
	Check: func(v *view.View, _ []*model.Verdict) []model.Finding {
		var found []model.Finding
		for _, log := range v.Logs {
			for _, d := range log.Denials {
				advice, ok := evidence.Advise(d)
				if !ok {
					continue
				}
				f := model.Finding{
					ID: advice.ID, Severity: model.Error, Message: advice.Message, Remedy: advice.Remedy, Evidence: diagnose.PositionOf(d),
					Subject: fmt.Sprintf("%q %v", []string{d.User, d.Verb, d.Group, d.Resource, d.Name, d.Namespace, d.URL}, d.Detail),
				}
				if d.Cause == evidence.ExecFallback {
					f.Severity = model.Info
				}
				found = append(found, f)
			}
		}
		return found
	},
}
