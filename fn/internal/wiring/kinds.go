package wiring

import "github.com/rolefit/rolefit/fn/internal/model"

// The findings of this package.
const (
	WrongSubject    model.ID = "wrong-subject"
	DanglingRoleRef model.ID = "dangling-roleref"
	UnboundRole     model.ID = "unbound-role"
	WrongNamespace  model.ID = "wrong-namespace"
	UnusedAccount   model.ID = "unused-account"
	HookOrder       model.ID = "hook-order"
	NoToken         model.ID = "no-token"
	InvalidRole     model.ID = "invalid-role"
	DeadRuleID      model.ID = "dead-rule"
)

// Kinds documents them.
var Kinds = []model.Kind{
	{
		ID:      WrongSubject,
		Meaning: "a binding's subject is not the pod's account: it has another namespace, a misspelt name or the kind `User`, or it is not in the input while no pod has a role",
		Fix:     "Correct the subject's kind, name and namespace in the binding",
	},
	{
		ID:      DanglingRoleRef,
		Meaning: "a binding's `roleRef` has the wrong name or kind, or refers to a Role in another namespace",
		Fix:     "Correct `roleRef`. It cannot be changed in a cluster, so delete or rename the binding",
	},
	{
		ID:      UnboundRole,
		Meaning: "a role has the rule that an account needs, and nothing binds or aggregates that role",
		Fix:     "Bind the role to the account, or give it the labels that the `aggregationRule` selects",
	},
	{
		ID:      WrongNamespace,
		Meaning: "the rule is given in one namespace, and the program works in another, or in all",
		Fix:     "Tell the program to use that namespace, or give the rule where the program works",
	},
	{
		ID:      UnusedAccount,
		Meaning: "the pod does not run as the account that has the roles",
		Fix:     "Set `serviceAccountName` in the pod's spec",
	},
	{
		ID:      HookOrder,
		Meaning: "a Helm hook runs while its account, role or binding does not exist",
		Fix:     "Make the account, its role and its binding hooks too, with a lower `helm.sh/hook-weight`",
	},
	{
		ID:      NoToken,
		Meaning: "the pod gets no ServiceAccount token, so it cannot use its roles",
		Fix:     "Set `automountServiceAccountToken: true`. If the pod does not call the API, remove the roles",
	},
	{
		ID:      InvalidRole,
		Meaning: "the API server refuses the whole role, for example because a rule has no `apiGroups`. It is always an error",
		Fix:     "Correct or remove the rule that the message names",
	},
	{
		ID:      DeadRuleID,
		Meaning: "a rule [can never match](grants.md#dead-rules) a request, for example because it has the wrong API group. It is only `info` if the profiles show that the rule is not needed, or for `create` with `resourceNames` next to other verbs, unless a log shows that such a `create` was refused",
		Fix:     "Correct the rule as the finding says, or remove it if it is not needed",
	},
}
