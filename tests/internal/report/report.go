// Package report reads rolefit's JSON report as a user's script would, without the product's types.
package report

import (
	"encoding/json"
	"slices"
	"testing"
)

// A Report holds the parts of `--report` and `check --output json` that tests compare.
type Report struct {
	APIVersion string
	Grants     []Grant
	Findings   []Finding
	Installs   []Install
	Base       struct {
		OldProblems int
		Accounts    []AccountChange
	}
}

// An Install is one of a repository.
type Install struct {
	Name, Status, Reason string
	Fixes                []struct {
		Where, YAML string
		Position    Position
	}
}

// An AccountChange is what a subject gains and loses.
type AccountChange struct {
	Install       string
	Account       struct{ Namespace, Name string }
	Gains, Losses []struct {
		Rule      Rule
		Sensitive string
	}
}

// A Position is a line of a file.
type Position struct {
	File, Template string
	Line           int
}

// A Rule is one of a role.
type Rule struct{ APIGroups, Resources, ResourceNames, Verbs []string }

// A Grant is a rule that was added or withheld.
type Grant struct {
	ID       string
	Applied  bool
	Account  struct{ Namespace, Name string }
	Rule     Rule
	Install  string
	Position Position
}

// A Finding is something that rolefit saw and did not fix.
type Finding struct {
	ID, Severity, Message, Remedy string
	Rules                         json.RawMessage
	Install                       string
	Position                      Position
}

// Parse fails the test if the text is not a report.
func Parse(t testing.TB, text string) Report {
	t.Helper()
	var r Report
	if err := json.Unmarshal([]byte(text), &r); err != nil || r.APIVersion == "" {
		t.Fatalf("not a report (%v):\n%s", err, text)
	}
	return r
}

// Problems returns the IDs of the errors and warnings, sorted, with repeats.
func (r Report) Problems() []string {
	var ids []string
	for _, f := range r.Findings {
		if f.Severity != "info" {
			ids = append(ids, f.ID)
		}
	}
	slices.Sort(ids)
	return ids
}
