package wiring

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/rolefit/rolefit/fn/internal/kube"
	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/rbac"
)

// Elsewhere reports permissions that an account lacks where it asks for them,
// all of which one of its roles gives in another namespace.
func Elsewhere(account rbac.Key, holds rbac.Holds, missing []rbac.Permission, flag model.Flag) (model.Finding, bool) {
	wanted := missing[0].Scope
	// A namespace that is not known may well be the right one.
	if wanted.IsUnknown() {
		return model.Finding{}, false
	}
	at := slices.IndexFunc(holds, func(h rbac.Hold) bool {
		return h.Direct && !h.Reaches(wanted) && h.Role != nil && h.Role.Meta != nil && (!h.Scope.IsUnknown() || wanted.IsCluster()) &&
			!slices.ContainsFunc(missing, func(p rbac.Permission) bool { return !h.Says(p) })
	})
	if at < 0 {
		return model.Finding{}, false
	}
	h := holds[at]
	byDefault := ""
	f := model.Finding{ID: WrongNamespace, Severity: model.Error, Subject: misplaced(account, wanted), Missing: written(missing, func(permissions string) string {
		return fmt.Sprintf("ServiceAccount %s needs %s, but %s gives it that only %s, through %s%s", account, permissions, h.Role, h.Scope.Where(), h.Binding, byDefault)
	})}
	switch {
	case wanted.IsCluster() && flag.Widening != "":
		f.Remedy = fmt.Sprintf("Remove %s, and pass %s=%s. If the program is meant to see every namespace, give the rules in a ClusterRole with a ClusterRoleBinding.",
			dashed(flag.Widening), dashed(cmp.Or(flag.Name, "namespace")), cmp.Or(h.Scope.Name(), "NAMESPACE"))
	case wanted.IsCluster() && h.Role.Scope.IsCluster():
		f.Remedy = "A RoleBinding limits a ClusterRole to its own namespace. Make it a ClusterRoleBinding, or tell the program to watch only that namespace (often by --namespace or WATCH_NAMESPACE)."
	case wanted.IsCluster():
		f.Remedy = "Tell the program to watch only that namespace (often by --namespace or WATCH_NAMESPACE), or, if it is meant to see them all, give the rules in a ClusterRole with a ClusterRoleBinding."
	case flag.Absent:
		byDefault = fmt.Sprintf("; without --%s the program uses namespace %s", flag.Name, wanted.Name())
		f.Remedy = fmt.Sprintf("Pass --%s=%s to the program. A wider role is not the fix.", flag.Name, h.Scope.Name())
	case flag.Name != "":
		f.Remedy = fmt.Sprintf("Move the role and its binding to namespace %s, or pass --%s=%s. A kustomization's namespace moves every Role into it.", wanted.Name(), flag.Name, h.Scope.Name())
	default:
		f.Remedy = fmt.Sprintf("Point the program at namespace %s, or put the role and a RoleBinding in namespace %s too.", h.Scope.Name(), wanted.Name())
	}
	return f.AboutBinding(h.Binding), true
}

// dashed writes a flag as on a command line.
func dashed(flag string) string {
	if len(flag) == 1 {
		return "-" + flag
	}
	return "--" + flag
}

// misplaced is the subject of a WrongNamespace finding.
func misplaced(account rbac.Key, wanted kube.Scope) string {
	return account.String() + " " + wanted.Where()
}
