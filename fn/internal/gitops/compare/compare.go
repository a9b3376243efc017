// Package compare tells what is new in a revision of an install: its problems, and what its
// accounts gain and lose.
package compare

import (
	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/rbac"
	"github.com/rolefit/rolefit/fn/internal/view"
)

// Summary is what a comparison needs of an install. It holds none of the text.
type Summary struct {
	access map[rbac.Subject]access
	// accountOf has the account of each workload.
	accountOf map[model.Object]model.Object
}

// Summarize takes an install as it is written, without grants.
func Summarize(v *view.View) *Summary {
	s := &Summary{access: accessOf(v), accountOf: map[model.Object]model.Object{}}
	for _, w := range v.Install.Workloads {
		s.accountOf[*model.ObjectOf(w.Meta.Kind, w.Key)] = *model.ObjectOf(rbac.ServiceAccountKind, w.Account)
	}
	return s
}

// Side is one revision of an install, on one target. Summary is nil if it was not rendered.
type Side struct {
	Summary *Summary
	Report  *model.Report
}
