// Package model holds the values that the steps of a run hand to each other, and
// the report that comes of them. The report's JSON form is a public interface:
// fields are added, never renamed or removed.
package model

import (
	"slices"
	"strconv"

	"github.com/rolefit/rolefit/fn/internal/kube"
	"github.com/rolefit/rolefit/fn/internal/manifest"
	"github.com/rolefit/rolefit/fn/internal/rbac"
	"github.com/rolefit/rolefit/fn/internal/schema"
)

// ReportKind is the kind of a report.
const ReportKind = "Report"

// Version is rolefit's. It is also written in the files that Helm and Argo CD read, and a
// test compares them.
const Version = "0.1.0"

// Tool says what made a report.
type Tool struct {
	Version string `json:"version"`
	// Knowledge is the digest of the shipped knowledge.
	Knowledge string `json:"knowledge"`
}

// Report is the result of one run.
type Report struct {
	schema.Header
	// Tool is set once the report is written as JSON.
	Tool   *Tool  `json:"rolefit,omitempty"`
	Target Target `json:"target"`
	// Changed tells whether the output differs from the input.
	Changed   bool      `json:"changed"`
	Workloads Workloads `json:"workloads"`
	// Installs is set only for a repository.
	Installs []Install `json:"installs,omitzero"`
	// Live is set if the input came from a cluster.
	Live *Live `json:"live,omitempty"`
	// Base is set if the repository was compared with an earlier revision.
	Base     *Base     `json:"base,omitempty"`
	Grants   []Grant   `json:"grants"`
	Findings []Finding `json:"findings"`
	// Ignored are the findings that the config file ignores.
	Ignored []Finding `json:"ignored,omitempty"`
	// Error is set if the run failed, and then nothing was patched.
	Error string `json:"error,omitempty"`
}

// NewReport returns an empty report.
func NewReport(target Target) *Report {
	return &Report{Header: schema.Header{APIVersion: schema.APIVersion, Kind: ReportKind}, Target: target, Grants: []Grant{}, Findings: []Finding{}}
}

// Target is the cluster that the manifests were checked for.
type Target struct {
	KubeVersions []string `json:"kubeVersions,omitempty"`
	Namespace    string   `json:"namespace,omitempty"`
	OpenShift    bool     `json:"openShift,omitempty"`
}

// Workloads tells "nothing found" from "nothing known".
type Workloads struct {
	Total int `json:"total"`
	// Recognized have a profile that covers the image and tag of each container.
	Recognized int `json:"recognized"`
	// Scanned are those with RBAC that were not recognized, and have a scan or a
	// profile for each container.
	Scanned int `json:"scanned,omitempty"`
	// WithRBAC run as an account that a binding names.
	WithRBAC int `json:"withRBAC,omitempty"`
	// Unchecked are those with RBAC that were neither recognized nor scanned.
	Unchecked []Object `json:"unchecked,omitempty"`
}

// Object names a Kubernetes object.
type Object struct {
	Kind      string `json:"kind"`
	Namespace string `json:"namespace,omitempty"`
	Name      string `json:"name"`
}

// ObjectOf names an object, without a namespace if that is unknown.
func ObjectOf(kind string, key rbac.Key) *Object {
	return &Object{kind, key.Scope.Name(), key.Name}
}

// NameOf names an object as it is written. It has only the kind if the metadata is broken.
func NameOf(o *manifest.Object) Object {
	name := Object{Kind: o.Kind}
	if meta, err := o.DecodeMeta(); err == nil {
		name.Namespace, name.Name = meta.Namespace, meta.Name
	}
	return name
}

// StartOf returns the first line of an object.
func StartOf(o *manifest.Object) Position { return Position{File: o.Stream.Name, Line: o.Line} }

func (o Object) String() string {
	return o.Kind + " " + rbac.Key{Scope: kube.Namespace(o.Namespace), Name: o.Name}.String()
}

// Position is a line of a manifest or of a log.
type Position struct {
	File string `json:"file"`
	Line int    `json:"line,omitempty"`
	// Count is how often a log repeats the denial.
	Count int `json:"count,omitempty"`
	// Template is the chart's file that the object was rendered from.
	Template string `json:"template,omitempty"`
}

func (p Position) String() string {
	if p.Line == 0 {
		return p.File
	}
	return p.File + ":" + strconv.Itoa(p.Line)
}

// PositionOf returns nil for an object that is in no file.
func PositionOf(meta *kube.Meta) *Position {
	if meta == nil {
		return nil
	}
	return &Position{File: meta.File, Line: meta.Line}
}

// Origin is where the knowledge of a need came from.
type Origin string

// The origins.
const (
	FromPlatform Origin = "platform"
	FromProfile  Origin = "profile"
	FromEvidence Origin = "evidence"
	FromDeadRule Origin = "dead-rule"
	FromConfig   Origin = "config"
	FromScan     Origin = "scan"
	FromNeeds    Origin = "needs"
	FromCommand  Origin = "command"
	// FromManifests is what an account's other rules and its settings imply.
	FromManifests Origin = "implied"
)

// Source names the origin in a sentence.
func (o Origin) Source() string {
	switch o {
	case FromEvidence:
		return "a log"
	case FromManifests:
		return "the account's other rules"
	case FromNeeds:
		return "a role file"
	}
	return "a " + string(o)
}

// Grant is one rule that was added or withheld.
type Grant struct {
	// ID is what the annotation lists, and what the config file refers to.
	ID     string `json:"id"`
	Origin Origin `json:"origin"`
	// Account is nil for a role that came without a binding.
	Account *Object   `json:"account,omitempty"`
	Rule    rbac.Rule `json:"rule"`
	// ClusterWide, or else Namespace, is where the rule applies. Namespace is
	// empty if the manifests name none.
	ClusterWide bool   `json:"clusterWide"`
	Namespace   string `json:"namespace,omitempty"`
	// Applied is false if the rule was not added, and HeldBack says why.
	Applied  bool   `json:"applied"`
	HeldBack string `json:"heldBack,omitempty"`
	// Finding is the ID of the finding that says why the rule was not added.
	Finding ID `json:"finding,omitempty"`
	// Sensitive says why the rule needs the operator's consent, whether or not it was given.
	Sensitive string `json:"sensitive,omitempty"`
	// Object is the role that took the rule. Companion marks a new one.
	Object    *Object   `json:"object,omitempty"`
	Companion bool      `json:"companion,omitempty"`
	Position  *Position `json:"position,omitempty"`
	Workload  *Object   `json:"workload,omitempty"`
	Reason    string    `json:"reason"`
	Sources   []string  `json:"sources,omitempty"`
	// Evidence is a denial that the grant fixes.
	Evidence *Position `json:"evidence,omitempty"`
	// KubeVersions is set if only some of several targets need it.
	KubeVersions []string `json:"kubeVersions,omitempty"`
	// Hook lists the events of the hook that the rule is for. It is empty for ordinary workloads.
	Hook string `json:"hook,omitempty"`
	// ByHand is set if no consent covers the rule, so that only a hand-written entry gives it.
	ByHand bool `json:"-"`
	// App and Project name the run's Argo CD Application. NeedsLimit is set if the config
	// limits entries to such, so that a new one must be limited too.
	App, Project string `json:"-"`
	NeedsLimit   bool   `json:"-"`
	// Install is the name of an entry of the report's Installs.
	Install string `json:"install,omitempty"`
}

// Scope is where the rule applies.
func (g Grant) Scope() kube.Scope {
	if g.ClusterWide {
		return kube.ClusterScope
	}
	return kube.NamespaceOr(g.Namespace, kube.UnknownScope)
}

// Where puts the grant's scope in words.
func (g Grant) Where() string { return g.Scope().Where() }

// HasErrors reports whether an error finding remains.
func (r *Report) HasErrors() bool { return r.Has(Error) }

// Has reports whether a finding of that severity, or a higher one, remains.
func (r *Report) Has(severity Severity) bool {
	return slices.ContainsFunc(r.Findings, func(f Finding) bool { return f.Severity.Rank() <= severity.Rank() })
}
