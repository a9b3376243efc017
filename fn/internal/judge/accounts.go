package judge

import (
	"fmt"
	"slices"

	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/workload"
)

// cannotGain reports an account that rolefit does not grant to: one that no binding
// of the manifests names, and default on the word of an untrusted source.
func (a *account) cannotGain(n model.Need) (model.Finding, bool) {
	isDefault, bound := n.Account.Name == workload.DefaultAccount, a.StreamBindings(n.Account) != nil
	// A script has a need for each resource, and all of them have this one cause.
	if n.Origin == model.FromCommand {
		n.Reason, n.Widened = n.Workload.String()+" runs kubectl", nil
	}
	var f model.Finding
	switch {
	case isDefault && (!bound || n.Trust == model.Untrusted):
		f = a.runsAsDefault(n)
	case bound || n.IsRole():
		return f, false
	case a.Install.Exists(n.Account) || a.IsBound(n.Account):
		f = model.Finding{
			ID: UnboundAccount, Missing: Lacks(n, NoBinding),
			Remedy: "Add the rule where the account's roles are kept, or add a role and a binding here. If the chart has a value such as rbac.create, switch it on.",
		}
	default:
		f = a.foreign(n)
	}
	// Without a denial, the account may well have its roles elsewhere.
	if f.Severity = model.Error; n.Denial == nil {
		f.Severity = model.Warning
	}
	if n.Origin == model.FromCommand {
		f = f.AboutWorkload(n.Workload)
	}
	return f, true
}

func (a *account) runsAsDefault(n model.Need) model.Finding {
	pods := "the pod"
	if n.Workload != nil && (n.Denial == nil || len(a.Install.WorkloadsOf(n.Account)) == 1) {
		pods = n.Workload.String()
	}
	return model.Finding{
		ID: defaultAccount, Missing: Lacks(n, "; every pod in the namespace without a serviceAccountName shares that account"),
		Remedy: "Create a ServiceAccount for " + pods + ", bind a role with this rule to it, and name it in serviceAccountName. A rule for default would go to all of those pods.",
	}
}

// foreign explains a need of an account that is not in the input.
func (a *account) foreign(n model.Need) model.Finding {
	role := "a Role there, with a RoleBinding to the account"
	if n.Permissions[0].Scope.IsCluster() {
		role = "a ClusterRole that is bound to the account by a ClusterRoleBinding"
	}
	// The fix differs by scope.
	subject := n.Permissions[0].Scope.Where()
	if a.Install.IsEmpty() {
		return model.Finding{
			ID: MissingRule, Subject: subject, Missing: Lacks(n, ""),
			Remedy: "Add this rule to " + role + ". If the rule is already written, pass the manifests with --with, to find out why it does not take effect.",
		}
	}
	problem := "; these manifests neither define nor bind that account"
	remedy := "Run rolefit on the manifests that define the account, or add this rule to " + role + "."
	if at := slices.IndexFunc(a.Holders, func(h model.Holder) bool { return h.Account.Name == n.Account.Name }); at >= 0 {
		other := a.Holders[at].Account
		problem += fmt.Sprintf(", but %s names %s", a.StreamBindings(other)[0], other)
		remedy = fmt.Sprintf("The workload runs %s and its subjects are %s. Set the subjects' namespace to where it is installed.", n.Account.Scope.Where(), other.Scope.Where())
	}
	return model.Finding{ID: foreignAccount, Subject: subject, Missing: Lacks(n, problem), Remedy: remedy}
}
