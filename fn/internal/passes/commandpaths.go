package passes

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/kubectl"
	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/rbac"
)

// needOfPath reports a URL on whose resource the account has no verb. It never asks for a grant.
func (s *script) needOfPath(path kubectl.Path) (model.Need, bool) {
	var elsewhere []string
	for h := range slices.Concat(s.holds, s.Policy.GroupHolds(rbac.Account(s.holder.Account), path.Scope)).On(path.Resource) {
		// A namespace that is not known may well be the right one.
		if h.Reaches(path.Scope) || path.AnyNamespace || h.Scope.IsUnknown() || path.Scope.IsUnknown() {
			return model.Need{}, false
		}
		if where := h.Scope.Where(); !slices.Contains(elsewhere, where) {
			elsewhere = append(elsewhere, where)
		}
	}
	where := path.Scope.Where()
	if path.AnyNamespace {
		where = "in any namespace"
	}
	n := s.need(path.Resource)
	n.Instead = &model.Finding{
		ID: apiPath, Severity: s.severity(), Subject: where,
		Message: fmt.Sprintf("%s has a URL for %s, and %s has no permission for them %s", s, path.Resource, s.holder, where),
		Remedy:  "Add a rule with the verb of the request: get or list for GET, create for POST, update for PUT, and patch or delete. Or pass the container's log with --log.",
	}
	if elsewhere != nil {
		n.Instead.Message += ", only " + strings.Join(elsewhere, " and ")
		n.Instead.Remedy = "Correct the namespace in the URL. If it is right, put the role and a RoleBinding in that namespace too."
	}
	return n, true
}
