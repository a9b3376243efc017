package view

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/config"
	"github.com/rolefit/rolefit/fn/internal/rbac"
)

// AuthorRoles are the roles of one file of --needs.
type AuthorRoles struct {
	config.RoleFile
	Roles []*rbac.Role
}

// AccountFor returns the account that a file of --needs is for. The error lists the
// candidates.
func (v *View) AccountFor(f config.RoleFile) (rbac.Key, error) {
	if key := (config.Grant{Account: f.Account}).AccountKey(v.Install.Scope); f.Account != "" && v.StreamBindings(key) != nil {
		return key, nil
	}
	var bound, fitting []rbac.Key
	for account := range v.streamBindings {
		bound = append(bound, account)
		if account.Name == f.Account || f.Account == "" && v.Install.WorkloadsOf(account) != nil {
			fitting = append(fitting, account)
		}
	}
	var problem string
	switch {
	case len(fitting) == 1:
		return fitting[0], nil
	case bound == nil:
		return rbac.Key{}, fmt.Errorf("needs: no binding in these manifests names a ServiceAccount, so %s is not used; render the chart with its RBAC", f.Path)
	case fitting != nil:
		problem, bound = "several accounts match "+f.Path, fitting
	case f.Account == "":
		problem = "no bound account runs a workload"
	default:
		problem = "no binding in these manifests names the account " + f.Account
	}
	var names []string
	for _, account := range bound {
		names = append(names, account.String())
	}
	slices.Sort(names)
	return rbac.Key{}, fmt.Errorf("needs: %s; write ACCOUNT=%s with one of %s", problem, f.Path, strings.Join(names, ", "))
}
