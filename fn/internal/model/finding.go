package model

import (
	"slices"

	"github.com/rolefit/rolefit/fn/internal/kube"
	"github.com/rolefit/rolefit/fn/internal/rbac"
	"github.com/rolefit/rolefit/fn/internal/workload"
)

// ID names a kind of finding. It never changes. Most are declared beside the code
// that reports them.
type ID string

// The IDs that a report's formats treat in a way of their own.
const (
	HeldBack       ID = "held-back"
	NotApproved    ID = "not-approved"
	EvidenceGrant  ID = "evidence-grant"
	UnusedConfig   ID = "unused-config"
	UnusedRule     ID = "unused-rule"
	NotRendered    ID = "not-rendered"
	PartlyRendered ID = "partly-rendered"
	NothingChecked ID = "nothing-checked"
	UnknownVersion ID = "unknown-version"
)

// The IDs of annotations in a CI system that are not findings.
const (
	MissingPermission  = "missing-permission"
	PermissionsChanged = "permissions-changed"
)

// AnnotationKinds documents them. The config file's ignore takes neither.
var AnnotationKinds = []Kind{
	{
		ID:      MissingPermission,
		Meaning: "a workload lacks a rule that patching would add. The message ends with the ID of the need",
		Fix:     "Review the rule with `rolefit check --diff`, and add it with `rolefit check --write`. To go without it, list the need under `disable` in the config file",
	},
	{
		ID:      PermissionsChanged,
		Meaning: "with [`--base`](repository.md), an account gains or loses permissions. It is a warning if a gain is sensitive",
		Fix:     "Check that the change is intended",
	},
}

// Kind documents a kind of finding, for docs/findings.md and rolefit knowledge show.
type Kind struct {
	ID ID
	// Meaning is a phrase, in Markdown.
	Meaning string
	// Fix says what to do, in Markdown sentences without the last full stop.
	Fix string
}

// Severity is how sure it is that a workload will be refused.
type Severity string

// The severities.
const (
	// Error: the workload will be refused, and rolefit did not fix it.
	Error Severity = "error"
	// Warning: probably so, or something that matters was not checked.
	Warning Severity = "warning"
	// Info: the rest.
	Info Severity = "info"
)

// Rank orders severities, errors first.
func (s Severity) Rank() int { return slices.Index([]Severity{Error, Warning, Info}, s) }

// Finding is something that a person should know or fix.
type Finding struct {
	// ID is stable. The wording is not.
	ID       ID       `json:"id"`
	Severity Severity `json:"severity"`
	Message  string   `json:"message"`
	Remedy   string   `json:"remedy"`
	// Rules are those that the fix refers to.
	Rules    []rbac.Rule `json:"rules,omitempty"`
	Object   *Object     `json:"object,omitempty"`
	Position *Position   `json:"position,omitempty"`
	Workload *Object     `json:"workload,omitempty"`
	// Need is the ID of the profile's need or platform rule behind it.
	Need         string    `json:"need,omitempty"`
	Sources      []string  `json:"sources,omitempty"`
	Evidence     *Position `json:"evidence,omitempty"`
	KubeVersions []string  `json:"kubeVersions,omitempty"`
	// Install is the name of an entry of the report's Installs.
	Install string `json:"install,omitempty"`

	// Subject tells apart findings with the same ID, object and position. Two that
	// agree in all four are merged, and their permissions added up.
	Subject string `json:"-"`
	// Variant is the part of the subject that can change while the problem stays the
	// same, such as an image's tag. Two revisions are compared without it.
	Variant string `json:"-"`
	// Missing is the part of the finding that is merged. In a report it has no Message.
	Missing *Missing `json:"-"`
}

// Missing are the permissions that a finding is about.
type Missing struct {
	Permissions []rbac.Permission
	// Message writes the finding's message from the permissions in words. If it is
	// nil, the message does not name them.
	Message func(permissions string) string
	// Written is set if a role already has the rules, so that the fix is not to add them.
	Written bool
}

// About returns the finding with the object that it concerns.
func (f Finding) About(kind string, key rbac.Key, meta *kube.Meta) Finding {
	f.Object, f.Position = ObjectOf(kind, key), PositionOf(meta)
	return f
}

// AboutRole returns the finding with a role as its object.
func (f Finding) AboutRole(role *rbac.Role) Finding {
	return f.About(role.RoleKind(), role.Key, role.Meta)
}

// AboutBinding returns the finding with a binding as its object.
func (f Finding) AboutBinding(b *rbac.Binding) Finding {
	return f.About(b.RoleKind()+"Binding", b.Key, b.Meta)
}

// AboutWorkload returns the finding with a workload as its object.
func (f Finding) AboutWorkload(w *workload.Workload) Finding {
	f = f.About(w.Meta.Kind, w.Key, w.Meta)
	f.Workload = f.Object
	return f
}

// WorkloadObject names a workload. It returns nil for nil.
func WorkloadObject(w *workload.Workload) *Object {
	if w == nil {
		return nil
	}
	return ObjectOf(w.Meta.Kind, w.Key)
}
