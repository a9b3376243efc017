package catalog

import (
	"slices"

	"github.com/rolefit/rolefit/fn/internal/kube"
	"github.com/rolefit/rolefit/fn/internal/schema"
)

// PlatformRule is a way in which the cluster, not the program, decides what a
// role needs. docs/knowledge.md explains each field.
type PlatformRule struct {
	schema.Header `yaml:",inline"`

	Name     string   `yaml:"name"`
	Reason   string   `yaml:"reason"`
	Remedy   string   `yaml:"remedy"`
	Trigger  Trigger  `yaml:"trigger,omitempty"`
	Needs    *Target  `yaml:"needs,omitempty"`
	Verdicts []Ruling `yaml:"verdicts"`
	Sources  []string `yaml:"sources"`

	// Own is set for the user's own knowledge.
	Own bool `yaml:"-"`
}

// Trigger is what manifests must show. A rule with none only explains denials.
type Trigger struct {
	// Holds is matched rule by rule, and what matches shapes the Target.
	Holds *Access `yaml:"holds,omitempty"`
	// AlsoHolds must be held too, and nothing of Lacks.
	AlsoHolds *Access  `yaml:"alsoHolds,omitempty"`
	Lacks     *Access  `yaml:"lacks,omitempty"`
	BoundTo   []string `yaml:"boundTo,omitempty"`
	// ObjectKind matches objects of the manifests, not subjects.
	ObjectKind string `yaml:"objectKind,omitempty"`
	// HostAccess wants a pod that reaches into its node.
	HostAccess bool `yaml:"hostAccess,omitempty"`
	// Lingers marks a trigger that healthy roles keep long after they needed it.
	// A program that has a profile then gets a warning in place of a grant.
	Lingers bool `yaml:"lingers,omitempty"`
	// NoWorkloads wants a stream in which no program can be asked.
	NoWorkloads bool `yaml:"noWorkloads,omitempty"`
}

// Access is any of some verbs, or any verb at all, on any of some resources.
type Access struct {
	Resources []string `yaml:"resources"`
	Verbs     []string `yaml:"verbs,omitempty"`
	// AllVerbs wants each of the verbs.
	AllVerbs bool `yaml:"allVerbs,omitempty"`
}

// Target is what a rule asks for. What it leaves out is as in the rule that
// triggered it.
type Target struct {
	Group     *string  `yaml:"group,omitempty"`
	Resources []string `yaml:"resources,omitempty"`
	Verbs     []string `yaml:"verbs,omitempty"`
	Names     []string `yaml:"names,omitempty"`
	// Unnamed drops the trigger's resourceNames, which are of another resource.
	Unnamed bool `yaml:"unnamed,omitempty"`
	// ClusterWide is for checks that have no namespace.
	ClusterWide bool `yaml:"clusterWide,omitempty"`
	// Guess yields to a profile or a denial that names the same resource.
	Guess bool `yaml:"guess,omitempty"`
	// Together makes a denial of one verb represent all of them.
	Together bool `yaml:"together,omitempty"`
}

// Verdict is what a rule does once it is triggered.
type Verdict string

// The verdicts.
const (
	// Grant adds the permission.
	Grant Verdict = "grant"
	// Named adds it only when a denial asks for it.
	Named Verdict = "named"
	// Report is Named, with a warning until then.
	Report Verdict = "report"
	// None records that no rule is needed.
	None Verdict = "none"
)

// Ruling is a verdict for a range of clusters.
type Ruling struct {
	Cluster   Range   `yaml:"cluster,omitempty"`
	OpenShift bool    `yaml:"openShift,omitempty"`
	Verdict   Verdict `yaml:"verdict"`
}

// ID is the rule's ID in reports, annotations and the config file.
func (r *PlatformRule) ID() string { return "platform/" + r.Name }

// VerdictOn returns the first verdict that fits the cluster.
func (r *PlatformRule) VerdictOn(v kube.Version, openShift bool) Verdict {
	if at := r.rulingOn(v, openShift); at >= 0 {
		return r.Verdicts[at].Verdict
	}
	return None
}

func (r *PlatformRule) rulingOn(v kube.Version, openShift bool) int {
	return slices.IndexFunc(r.Verdicts, func(ruling Ruling) bool { return ruling.Cluster.HasCluster(v) && (openShift || !ruling.OpenShift) })
}
