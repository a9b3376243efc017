package passes

import (
	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/view"
)

// configGrants is the source of the rules that the operator wrote out.
var configGrants = Pass{Needs: func(v *view.View) []model.Need {
	var needs []model.Need
	for _, g := range v.Config.Grants {
		for _, h := range v.Unpatched.HoldersOfEntry(g) {
			holds := v.Unpatched.Holds(h)
			for _, rule := range g.Rules {
				// The ID names the first permission that the input lacks.
				if missing := v.Unpatched.Missing(h, holds, rule.Permissions(g.Scope(v.Install.Scope))); missing != nil {
					needs = append(needs, model.Need{
						ID: model.NeedID(model.FromConfig, missing[0]), Origin: model.FromConfig, Holder: h, Permissions: missing,
						Trust: model.Operator, Certainty: model.Stated, Reason: g.Reason, Workload: v.WorkloadOf(h),
					})
				}
			}
		}
	}
	return needs
}}
