package fn

import (
	"slices"

	"github.com/rolefit/rolefit/fn/internal/model"
)

// Result is what Fit did and found.
type Result struct {
	// Output is the patched stream. If Changed is false, it shares its memory
	// with the input.
	Output  []byte
	Changed bool
	Grants  []Grant
	// Findings are sorted by severity, the most severe first.
	Findings []Finding
}

// Grant is a rule that was added or withheld.
type Grant struct {
	// ID is what the annotation rolefit/added lists.
	ID string
	// Account is zero for a role that came without a binding.
	Account Object
	Rule    Rule
	// ClusterWide, or else Namespace, is where the rule applies.
	ClusterWide bool
	Namespace   string
	// Applied is false if the grant was not added. A finding then says why.
	Applied bool
	// Object is the role that took the rule.
	Object  Object
	Reason  string
	Sources []string
}

// Rule is an RBAC PolicyRule.
type Rule struct {
	APIGroups, Resources, ResourceNames, NonResourceURLs, Verbs []string
}

// Object names a Kubernetes object.
type Object struct {
	Kind, Namespace, Name string
}

// Severity is how sure it is that a workload will be refused.
type Severity string

// The severities.
const (
	// SeverityError: the workload will be refused, and that was not fixed.
	SeverityError Severity = "error"
	// SeverityWarning: probably so.
	SeverityWarning Severity = "warning"
	// SeverityInfo: what could not be seen.
	SeverityInfo Severity = "info"
)

// Finding is something that a person should know or fix.
type Finding struct {
	// ID is stable. The wording is not.
	ID              string
	Severity        Severity
	Message, Remedy string
	// Object is zero, and Line 0, if the finding is about no object of the input.
	Object Object
	Line   int
}

func resultOf(r *model.Report) *Result {
	result := &Result{Changed: r.Changed}
	for _, g := range r.Grants {
		result.Grants = append(result.Grants, Grant{
			ID: g.ID, Account: objectOf(g.Account), Rule: Rule(g.Rule), ClusterWide: g.ClusterWide, Namespace: g.Namespace,
			Applied: g.Applied, Object: objectOf(g.Object), Reason: g.Reason, Sources: slices.Clone(g.Sources),
		})
	}
	for _, f := range r.Findings {
		finding := Finding{ID: string(f.ID), Severity: Severity(f.Severity), Message: f.Message, Remedy: f.Remedy, Object: objectOf(f.Object)}
		if f.Position != nil && f.Position.File == inputName {
			finding.Line = f.Position.Line
		}
		result.Findings = append(result.Findings, finding)
	}
	return result
}

func objectOf(o *model.Object) Object {
	if o == nil {
		return Object{}
	}
	return Object(*o)
}
