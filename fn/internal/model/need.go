package model

import (
	"regexp"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/kube"
	"github.com/rolefit/rolefit/fn/internal/rbac"
	"github.com/rolefit/rolefit/fn/internal/workload"
)

// Added is the annotation that lists the IDs of the needs that were granted in a role.
// Nothing is ever decided by it.
const Added = "rolefit/added"

// Need is a set of permissions that a holder will use, and how that is known. A
// need may be held already. Only the judge decides what comes of it.
type Need struct {
	// ID is what the annotation lists, and what the config file refers to.
	ID     string
	Origin Origin
	Holder
	// Permissions are empty for a problem that no rule fixes. Instead then names it.
	Permissions []rbac.Permission
	// Scanned are those of the permissions that only a scan shows. They alone make no error.
	Scanned   []rbac.Permission
	Trust     Trust
	Certainty Certainty

	Reason string
	// Widened says why the permissions are wider than what was seen, a phrase for each way.
	Widened  []string
	Sources  []string
	Workload *workload.Workload
	Evidence *Position

	// Denial is set if Certainty is Observed.
	Denial *Denial
	// ScopeFlag is the program's flag that chooses the namespace, if one is known.
	ScopeFlag Flag
	// FixedScope is set if the scope comes from a rule of the holder or from the
	// platform. The same rule in another namespace is then no sign of a fault.
	FixedScope bool

	// Instead is reported in place of a grant, while a permission is missing. If
	// UnlessConsent is set, the operator's consent turns it into a grant.
	// If UnlessHarmless is set, it is a grant as long as no permission needs consent.
	Instead                       *Finding
	UnlessConsent, UnlessHarmless bool
}

// Why returns the reason, and the reasons for widening.
func (n Need) Why() string { return strings.Join(append([]string{n.Reason}, n.Widened...), "; ") }

// Holder is who can gain: a ServiceAccount, or whoever holds a role that came
// without a binding. Only one of Account and Role is set.
type Holder struct {
	Account, Role rbac.Key
	// Lifetime is when the account's pods run.
	Lifetime Lifetime
}

// IsRole reports whether the holder is an unbound role.
func (h Holder) IsRole() bool { return h.Role != rbac.Key{} }

func (h Holder) String() string {
	if h.IsRole() {
		return "any subject of " + h.Role.RoleKind() + " " + h.Role.String()
	}
	return rbac.Account(h.Account).String()
}

// Trust is who wrote what a need is based on.
type Trust int

// The levels of trust. The zero value is the lowest, so a new source starts there.
const (
	// Untrusted is text that a workload or its author controls, such as a log.
	Untrusted Trust = iota
	// Knowledge is what rolefit ships.
	Knowledge
	// Operator is the config file, and the operator's own knowledge files.
	Operator
)

// Certainty is how it is known that a holder will use the permissions.
type Certainty int

// The levels of certainty, from the lowest.
const (
	// Guessed is Implied, with a part that the input does not show, such as a name.
	Guessed Certainty = iota
	// Possible is a call that a scan found in the program.
	Possible
	// Declared is in the role that the program's author publishes.
	Declared
	// Implied follows from a rule that the holder has.
	Implied
	// Observed was refused by an API server.
	Observed
	// Predicted follows from the program, its version and its settings.
	Predicted
	// Stated is written out, as a rule to grant.
	Stated
)

// Denial is the one refused request that a need was widened from.
type Denial struct {
	Request rbac.Permission
	// Lock is set if the request was for a leader lock.
	Lock bool
	// MissingRoles are the roles that the server said are bound and do not exist.
	MissingRoles []Object
}

// Flag is a program's flag.
type Flag struct {
	Name string
	// Absent tells that the flag is not given, so that its default applies.
	Absent bool
	// Widening is a flag that is given, and makes the program use every namespace.
	Widening string
}

var notInID = regexp.MustCompile(`[^-A-Za-z0-9./_]`)

// NeedID is the ID of a need that is named after its resource or URL.
func NeedID(origin Origin, p rbac.Permission) string {
	return string(origin) + "/" + notInID.ReplaceAllString(strings.TrimPrefix(p.URL, "/")+p.Resource.String(), "_")
}

// Outcome is what the judge made of a need.
type Outcome int

// The outcomes.
const (
	// Held: the holder has all of it.
	Held Outcome = iota
	// Granted: it is to be added.
	Granted
	// Withheld: a rule is the fix, and rolefit is not allowed to add it.
	Withheld
	// Reported: a finding names the problem, and no rule is added.
	Reported
	// Disabled: the config file switches it off.
	Disabled
	// Superseded: the verdict on another need, or a finding, represents it.
	Superseded
)

// Verdict is the outcome for a need, or for a part of its permissions.
type Verdict struct {
	// Need has only the permissions that the verdict is about.
	Need
	Outcome Outcome
	// Finding is set if the outcome is Withheld or Reported.
	Finding *Finding
	// Sensitive says why the permissions need the operator's consent, given or not.
	Sensitive string
	// Refusal says why they are withheld.
	Refusal string
	// ByHand is set if no consent covers them.
	ByHand bool
	// Versions are the targets that it applies to, once those are taken together.
	Versions []kube.Version
}
