// Package evidence finds the API server's refusals in logs, events and audit
// logs. A workload writes its own log, so nothing here is trusted: every field
// is checked to be what it claims before it leaves the package.
package evidence

// Cause is the check that refused a request.
type Cause string

// Causes that a rule for the workload may fix.
const (
	RBAC            Cause = "rbac"
	Kubelet         Cause = "kubelet"
	Signer          Cause = "signer"
	MissingRole     Cause = "missing-role"
	OwnerFinalizers Cause = "ownerref-finalizers"
	OwnerDelete     Cause = "ownerref-delete"
	NoReason        Cause = "no-reason"
	// Incomplete is a refused request without its user, its verb, its group or its scope.
	Incomplete Cause = "incomplete"
)

// Causes that no rule for the workload fixes. Advise explains each.
const (
	Anonymous        Cause = "anonymous"
	Unauthenticated  Cause = "unauthenticated"
	Node             Cause = "node"
	NodeRestriction  Cause = "node-restriction"
	NodeAudience     Cause = "node-audience"
	ManagedNamespace Cause = "managed-namespace"
	OtherAuthorizer  Cause = "other-authorizer"
	Escalation       Cause = "escalation"
	PolicyParams     Cause = "policy-params"
	UnsafeDelete     Cause = "unsafe-delete"

	PodSecurity           Cause = "podsecurity"
	PodSecurityPolicy     Cause = "podsecuritypolicy"
	SecurityContext       Cause = "security-context-constraint"
	Quota                 Cause = "quota"
	LimitRange            Cause = "limitrange"
	PriorityClass         Cause = "priorityclass"
	MissingServiceAccount Cause = "missing-serviceaccount"
	TerminatingNamespace  Cause = "terminating-namespace"
	ProtectedNamespace    Cause = "protected-namespace"
	OwnerNoMapping        Cause = "ownerref-no-mapping"
	AdmissionPolicy       Cause = "admission-policy"
	AdmissionWebhook      Cause = "admission-webhook"
	// Admission is a refusal after authorization, in words that are not known.
	Admission Cause = "admission"
	// Invalid is a field that validation forbids.
	Invalid Cause = "invalid"

	// ExecFallback is a refused WebSocket whose fallback was allowed.
	ExecFallback Cause = "exec-fallback"
	// Unreadable is a denial that was cut before it named the request, or that held
	// a field which no API server would write. That field is cleared.
	Unreadable Cause = "unreadable"
)

// curable reports whether a denial of this cause can lead to a grant.
func (c Cause) curable() bool {
	switch c {
	case RBAC, Kubelet, Signer, MissingRole, OwnerFinalizers, OwnerDelete, NoReason, Incomplete:
		return true
	default:
		return false
	}
}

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
	// PodUser is that of the pod that wrote the log, if the caller knows it.
	PodUser string

	Verb, Group, Resource, Name, Namespace, URL string
	// ScopeUnknown marks wordings that leave the namespace out, such as
	// "unknown (get pods)".
	ScopeUnknown bool
	// Namespaced says that the request was in a namespace, though not in which.
	// NamespaceStart is what a line that was cut has left of its name.
	Namespaced     bool
	NamespaceStart string
	// GroupUnknown and NameUnknown say that an Incomplete denial has lost the part
	// of the message that would have told them.
	GroupUnknown, NameUnknown bool
	// Wording is set if a program reported the refusal in its own words.
	Wording *ProgramWording

	// Informer and Lock say that the line came from a reflector, or from
	// leader election.
	Informer, Lock bool
	// OneShot says that a list was a single call, which no watch follows. It is
	// never set together with Informer.
	OneShot bool
	// Command is the kubectl command that a refused get started, if the log shows it.
	Command Command
	// OwnerKind is the kind that the logging controller reconciles, if the
	// line says so.
	OwnerKind string
	// MissingRoles are the dangling roleRefs that the server listed.
	MissingRoles []RoleRef
	// Detail is what Advise needs beyond the request.
	Detail Detail

	// File and Line locate the first occurrence, of Count.
	File        string
	Line, Count int
}

// Detail holds the particulars of a cause that no rule fixes.
type Detail struct {
	// Subject names what refused or is missing: a quota, a webhook, a policy,
	// a PodSecurity level, an account, a kind, a field.
	Subject string
	// Variant tells apart the wordings of one cause.
	Variant Variant
	// Items are the failed checks, or the rules that an installer lacks.
	Items []string
	// Object describes the refused object of an audit event.
	Object string
	// SeveralNames is set, and Name cleared, if many objects were refused alike.
	SeveralNames bool
}

// Variant is one of several reasons that share a Cause.
type Variant string

const (
	atKubelet       Variant = "kubelet"
	aggregationRule Variant = "aggregation-rule"
	adminAccess     Variant = "admin-access"
	nodeLabels      Variant = "labels"
	quotaNeedsValue Variant = "needs-value"
	quotaNeedsScope Variant = "needs-scope"
	nodeUnrelated   Variant = "unrelated"
	nodeUnnamed     Variant = "unnamed"
	nodeReadOnly    Variant = "read-only"
	nodeOwnOnly     Variant = "own-only"
	nodeOwnPods     Variant = "own-pods"
)

// RoleRef names a Role or a ClusterRole.
type RoleRef struct{ Kind, Name string }

// Log is what one file held.
type Log struct {
	Name string
	// Denials are in order of first occurrence.
	Denials []Denial
	// Dropped counts the distinct denials that were left out for lack of room,
	// such as the names of a request past MaxDenials. It stops at 200,000.
	Dropped int
	// Unread is what may hold more denials.
	Unread []Unread
	// Refusals counts the lines that hold 403 or Forbidden, and Excerpts quotes some.
	// Both are set only if no denial was read.
	Refusals int
	Excerpts []Excerpt
}
