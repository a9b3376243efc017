// Package evidence finds the API server's refusals in logs, events and audit
// logs. A workload writes its own log, so nothing here is trusted: every field
// is checked to be what it claims before it leaves the package.
package evidence

// Cause is the check that refused a request.
type Cause string

// Causes that a rule for the workload may cure.
const (
	RBAC            Cause = "rbac"
	Kubelet         Cause = "kubelet"
	Signer          Cause = "signer"
	MissingRole     Cause = "missing-role"
	OwnerFinalizers Cause = "ownerref-finalizers"
	OwnerDelete     Cause = "ownerref-delete"
	NoReason        Cause = "no-reason"
)

// Denial is one distinct refusal, with only what the log itself tells.
//
// With a Verb, the request fields are the missing permission; without, they
// name the object that was refused. An empty Group beside a Resource is the
// core group, and an empty Namespace beside a Verb is the cluster scope,
// unless ScopeUnknown is set. No field holds a wildcard or a control character.
type Denial struct {
	Cause Cause
	// User is empty if the message names none.
	User string

	Verb, Group, Resource, Name, Namespace, URL string
	// ScopeUnknown marks wordings that leave the namespace out, such as
	// "unknown (get pods)".
	ScopeUnknown bool
	// NamesVary is set, and Name cleared, when the same request was refused
	// for many names.
	NamesVary bool

	// Informer and Lock say that the line came from a reflector, or from
	// leader election.
	Informer, Lock bool
	// OwnerKind is the kind that the logging controller reconciles, if the
	// line says so.
	OwnerKind string
	// MissingRoles are the dangling roleRefs that the server listed.
	MissingRoles []RoleRef

	// File and Line locate the first occurrence, of Count.
	File        string
	Line, Count int
}

// RoleRef names a Role or a ClusterRole.
type RoleRef struct{ Kind, Name string }

// Log is what one file held.
type Log struct {
	Name string
	// Denials are in order of first occurrence.
	Denials []Denial
	// Dropped counts distinct denials past MaxDenials.
	Dropped int
}
