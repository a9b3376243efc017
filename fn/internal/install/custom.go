package install

import (
	"fmt"
	"slices"

	"github.com/rolefit/rolefit/fn/internal/kube"
	"github.com/rolefit/rolefit/fn/internal/manifest"
	"github.com/rolefit/rolefit/fn/internal/rbac"
	"github.com/rolefit/rolefit/fn/internal/workload"
)

// Layouts finds where a custom kind keeps its pods. It returns nil for an unknown kind.
type Layouts func(group, kind string) *workload.Layout

func noLayouts(_, _ string) *workload.Layout { return nil }

// InlineRole is a list of rules inside a custom resource, which its operator gives
// to an account. It counts like a role of --with, and so is never edited.
type InlineRole struct {
	*rbac.Role
	Layout workload.RoleLayout
}

// customObject is a custom resource that was read through a layout.
type customObject struct {
	layout *workload.Layout
	// roles are by name.
	roles map[string]InlineRole
}

// addCustom reads an object of a kind that the knowledge describes. What the layout
// does not cover is recorded as for any other kind.
func (in *Install) addCustom(o *manifest.Object, v manifest.Value, meta *kube.Meta, origin rbac.Origin, layout *workload.Layout) {
	workloads, complete := layout.Decode(meta, v, origin)
	roles, bindings := decodeInlineRoles(meta, v, layout)
	for _, account := range layout.OtherAccounts {
		in.referred[workload.Cursor{Object: v, Here: v}.Expand(account)] = true
	}
	failed := v.Err() != nil
	n := nestedIn(v)
	if failed || workloads == nil {
		n.containers = n.containers || !complete
		in.addOther(o, n, meta, origin)
		return
	}
	in.Workloads, in.Bindings = append(in.Workloads, workloads...), append(in.Bindings, bindings...)
	in.custom[meta] = customObject{layout, map[string]InlineRole{}}
	for _, role := range roles {
		in.Roles, in.custom[meta].roles[role.Name] = append(in.Roles, role.Role), role
	}
	if n.containers = !complete; complete {
		read := map[string]bool{"": true}
		for _, w := range workloads {
			read[w.Account.Name] = true
		}
		n.accounts = slices.DeleteFunc(n.accounts, func(name string) bool { return read[name] })
	}
	in.addOther(o, n, meta, origin)
}

func decodeInlineRoles(meta *kube.Meta, v manifest.Value, layout *workload.Layout) (roles []InlineRole, bindings []*rbac.Binding) {
	own := rbac.NamespacedKey(meta).Scope
	for _, l := range layout.Roles {
		for i, entry := range (workload.Cursor{Object: v, Here: v}).Find(l.At + ".*") {
			// No real role or binding has a slash in its name.
			key := rbac.Key{Scope: own, Name: fmt.Sprintf("%s/%s/%s[%d]", meta.Kind, meta.Name, l.At, i)}
			if l.ClusterWide {
				key = rbac.Key{Name: rbac.Key{Scope: own, Name: key.Name}.String()}
			}
			role := &rbac.Role{Key: key, Origin: rbac.With, Meta: meta}
			for _, rule := range entry.Get("rules").Items() {
				role.Rules = append(role.Rules, decodeRule(rule))
			}
			account := rbac.Account(rbac.Key{Scope: own, Name: entry.Get("serviceAccountName").String()})
			roles = append(roles, InlineRole{role, l})
			bindings = append(bindings, &rbac.Binding{Key: key, Role: key, Subjects: []rbac.Subject{account}, Origin: rbac.With, Meta: meta})
		}
	}
	return roles, bindings
}

// InlineRole returns the list in a custom resource that a role represents.
func (in *Install) InlineRole(role *rbac.Role) (InlineRole, bool) {
	if role == nil {
		return InlineRole{}, false
	}
	inline, ok := in.custom[role.Meta].roles[role.Name]
	return inline, ok
}

// RoleLists returns where the object of a workload keeps rules for its accounts.
func (in *Install) RoleLists(w *workload.Workload) []workload.RoleLayout {
	if object, ok := in.custom[w.Meta]; ok {
		return object.layout.Roles
	}
	return nil
}

// preferCreated drops the pods that were worked out from a custom resource, if the
// input has the workload that its operator created. That one shows more.
func (in *Install) preferCreated() {
	if len(in.custom) == 0 {
		return
	}
	type created struct {
		owner   objectID
		account string
	}
	exists := map[created]bool{}
	for _, w := range in.Workloads {
		exists[created{objectID{w.Owner.Kind, rbac.Key{Scope: w.Scope, Name: w.Owner.Name}}, w.Account.Name}] = true
	}
	in.Workloads = slices.DeleteFunc(in.Workloads, func(w *workload.Workload) bool {
		return w.Generated && exists[created{objectID{w.Meta.Kind, w.Key}, w.Account.Name}]
	})
}
