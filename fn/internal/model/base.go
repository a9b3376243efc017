package model

import (
	"github.com/rolefit/rolefit/fn/internal/kube"
	"github.com/rolefit/rolefit/fn/internal/rbac"
)

// Base is the revision that a report was compared with. The report then has only what is new.
type Base struct {
	// Revision is as it was given, and Commit the last one that it has in common with HEAD.
	Revision string `json:"revision"`
	Commit   string `json:"commit"`
	// OldProblems counts the missing rules, errors and warnings that were left out.
	OldProblems int             `json:"oldProblems"`
	Accounts    []AccountChange `json:"accounts"`
	// NotCompared are the installs that were rendered in only one of the two revisions.
	NotCompared []string `json:"notCompared,omitempty"`
}

// AccountChange is what the bindings of one install give a subject now and did not before,
// and the reverse.
type AccountChange struct {
	Install string `json:"install"`
	// Account is a ServiceAccount, a User or a Group.
	Account Object   `json:"account"`
	Gains   []Access `json:"gains,omitempty"`
	Losses  []Access `json:"losses,omitempty"`
}

// Access is a rule, or else a role that is not in the input, and where it applies.
type Access struct {
	Rule *rbac.Rule `json:"rule,omitempty"`
	Role *Object    `json:"role,omitempty"`
	// ClusterWide and Namespace are as in Grant.
	ClusterWide bool   `json:"clusterWide"`
	Namespace   string `json:"namespace,omitempty"`
	// Sensitive says how the rule can lead to more permissions.
	Sensitive string `json:"sensitive,omitempty"`
}

// Scope is where the rule or the role applies.
func (a Access) Scope() kube.Scope {
	return Grant{ClusterWide: a.ClusterWide, Namespace: a.Namespace}.Scope()
}

func (a Access) String() string {
	where := a.Scope().Where()
	if a.Role != nil {
		return a.Role.String() + " " + where + ", whose rules are not in the input"
	}
	return a.Rule.String() + " " + where
}
