package rbac

import (
	"cmp"
	"slices"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/kube"
)

// Origin is where an object was seen.
type Origin int

// Only objects of the Stream are ever edited.
const (
	Stream Origin = iota
	With
	BuiltIn
)

// Key names an object.
type Key struct {
	Scope kube.Scope
	Name  string
}

// NamespacedKey names a namespaced object, which is in kube.UnknownScope if it
// names no namespace.
func NamespacedKey(meta *kube.Meta) Key {
	return Key{kube.NamespaceOr(meta.Namespace, kube.UnknownScope), meta.Name}
}

// Compare orders keys by scope, and then by name.
func (k Key) Compare(other Key) int {
	return cmp.Or(k.Scope.Compare(other.Scope), cmp.Compare(k.Name, other.Name))
}

func (k Key) String() string {
	if k.Scope.Name() == "" {
		return k.Name
	}
	return k.Scope.Name() + "/" + k.Name
}

// RoleKind is the kind of the role that k names.
func (k Key) RoleKind() string {
	if k.Scope.IsCluster() {
		return "ClusterRole"
	}
	return "Role"
}

// Subject kinds.
const (
	ServiceAccountKind = "ServiceAccount"
	GroupKind          = "Group"
	UserKind           = "User"
)

// Subject is whom a binding names.
type Subject struct {
	Kind string
	Key
}

// Account is the subject for a ServiceAccount.
func Account(k Key) Subject { return Subject{ServiceAccountKind, k} }

// ParseUser turns a user name into a subject, which may be a ServiceAccount.
func ParseUser(name string) Subject {
	if parts := strings.Split(name, ":"); len(parts) == 4 && parts[0] == "system" && parts[1] == "serviceaccount" {
		return Account(Key{kube.Namespace(parts[2]), parts[3]})
	}
	return Subject{UserKind, Key{Name: name}}
}

func (s Subject) String() string { return s.Kind + " " + s.Key.String() }

// Role is a Role or a ClusterRole.
type Role struct {
	Key
	Rules  []Rule
	Labels map[string]string
	// Aggregation is not nil if the role has an aggregationRule.
	Aggregation []Selector
	Origin      Origin
	// NamespaceUnsure is set if the namespace is unknown, or only assumed.
	NamespaceUnsure bool
	// Definitions is set if the role represents several in the manifests.
	Definitions []*kube.Meta
	// Meta is nil for a role that only the cluster has.
	Meta *kube.Meta
}

func (r *Role) String() string { return r.RoleKind() + " " + r.Key.String() }

// Binding is a RoleBinding or a ClusterRoleBinding.
type Binding struct {
	Key
	Role     Key
	Subjects []Subject
	Origin   Origin
	// NamespaceUnsure is as in Role.
	NamespaceUnsure bool
	Meta            *kube.Meta
}

func (b *Binding) String() string { return b.RoleKind() + "Binding " + b.Key.String() }

// Selector is a label selector: all its requirements must hold.
type Selector []Requirement

// Requirement is one of matchExpressions, or of matchLabels as "In".
type Requirement struct {
	Key, Operator string
	Values        []string
}

// Matches reports whether the selector picks an object with these labels.
func (s Selector) Matches(labels map[string]string) bool {
	for _, r := range s {
		value, exists := labels[r.Key]
		in := exists && slices.Contains(r.Values, value)
		switch {
		case r.Operator == "In" && in, r.Operator == "NotIn" && !in:
		case r.Operator == "Exists" && exists, r.Operator == "DoesNotExist" && !exists:
		default:
			return false
		}
	}
	return true
}
