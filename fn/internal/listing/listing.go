// Package listing says what a catalog covers, through which versions and on
// what sources. The JSON form is a public interface: fields are added, never
// renamed or removed.
package listing

import (
	"slices"

	"github.com/rolefit/rolefit/fn/internal/catalog"
	"github.com/rolefit/rolefit/fn/internal/rbac"
	"github.com/rolefit/rolefit/fn/internal/schema"
)

// Listing is all of the knowledge, or one entry of it.
type Listing struct {
	schema.Header
	Kubernetes    Span           `json:"kubernetes"`
	Components    []Component    `json:"components"`
	PlatformRules []PlatformRule `json:"platformRules"`
	WorkloadKinds []WorkloadKind `json:"workloadKinds"`
	Wordings      []Wordings     `json:"wordings"`
	// Topics is set only by Show.
	Topics []Topic `json:"topics,omitempty"`
	// single makes the forms for people show one entry in full.
	single bool
}

// Span is a first and a last version.
type Span struct {
	From    string `json:"from"`
	Through string `json:"through"`
}

func (s Span) String() string { return s.From + " to " + s.Through }

// Component is a profile.
type Component struct {
	Name       string   `json:"name"`
	Title      string   `json:"title"`
	Repository string   `json:"repository"`
	Images     []string `json:"images"`
	Checked    Span     `json:"checked"`
	Needs      []Need   `json:"needs"`
}

// Need is one need of a profile.
type Need struct {
	ID     string `json:"id"`
	Reason string `json:"reason"`
	// Rules are empty for a need that no rule fixes, which has a Finding.
	Rules   []rbac.Rule   `json:"rules,omitempty"`
	Scope   catalog.Scope `json:"scope,omitempty"`
	Finding string        `json:"finding,omitempty"`
	// Namespace goes with the scope "namespace".
	Namespace  string `json:"namespace,omitempty"`
	ReportOnly bool   `json:"reportOnly,omitempty"`
	// Versions are alternatives. With none, the need applies to all.
	Versions []Window `json:"versions,omitempty"`
	// When is the need's conditions and the profile's, in words.
	When    []string `json:"when,omitempty"`
	Sources []string `json:"sources"`
}

// Window is a range of images on a range of clusters.
type Window struct {
	Image   string `json:"image,omitempty"`
	Cluster string `json:"cluster,omitempty"`
}

// PlatformRule is a way in which the cluster decides what a role needs.
type PlatformRule struct {
	ID       string   `json:"id"`
	Reason   string   `json:"reason"`
	Remedy   string   `json:"remedy"`
	Verdicts []Ruling `json:"verdicts"`
	Sources  []string `json:"sources"`
}

// Ruling is a verdict for a range of clusters.
type Ruling struct {
	Verdict   catalog.Verdict `json:"verdict"`
	Cluster   string          `json:"cluster,omitempty"`
	OpenShift bool            `json:"openShift,omitempty"`
}

// WorkloadKind names the custom kinds whose pods one file describes.
type WorkloadKind struct {
	ID      string   `json:"id"`
	Group   string   `json:"group"`
	Kinds   []string `json:"kinds"`
	Sources []string `json:"sources"`
}

// Wordings are the messages in which one program reports a refusal.
type Wordings struct {
	ID      string   `json:"id"`
	Title   string   `json:"title"`
	Texts   []string `json:"texts"`
	Sources []string `json:"sources"`
}

func empty() *Listing {
	first, last := catalog.Versions()
	return &Listing{
		Header:     schema.Header{APIVersion: schema.APIVersion, Kind: "Knowledge"},
		Kubernetes: Span{first.String(), last.String()},
		Components: []Component{}, PlatformRules: []PlatformRule{}, WorkloadKinds: []WorkloadKind{}, Wordings: []Wordings{},
	}
}

// All lists every file of knowledge.
func All(known *catalog.Catalog) *Listing {
	l := empty()
	for _, name := range known.ComponentNames() {
		l.Components = append(l.Components, componentOf(known.Component(name)))
	}
	for _, name := range known.RuleNames() {
		l.PlatformRules = append(l.PlatformRules, ruleOf(known.Rule(name)))
	}
	for _, k := range known.WorkloadKinds() {
		l.WorkloadKinds = append(l.WorkloadKinds, WorkloadKind{"kinds/" + k.Name, k.Group, k.Kinds, k.Sources})
	}
	for _, w := range known.Wordings() {
		l.Wordings = append(l.Wordings, wordingsOf(w))
	}
	return l
}

func componentOf(c *catalog.Component) Component {
	out := Component{Name: c.Name, Title: c.Title, Repository: c.Repository, Images: c.Images, Checked: Span{c.Checked.From.String(), c.Checked.Through.String()}}
	for _, n := range c.Needs {
		need := Need{ID: c.NeedID(&n), Reason: n.Reason, Rules: n.Rules, Scope: n.Scope, Namespace: n.Namespace, ReportOnly: n.ReportOnly, Sources: n.Sources}
		if n.Finding != nil {
			need.Finding = n.Finding.Message
		}
		for _, w := range n.Versions {
			need.Versions = append(need.Versions, Window{w.Image.String(), w.Cluster.String()})
		}
		need.When = phrases(c, slices.Concat(c.When, n.When))
		out.Needs = append(out.Needs, need)
	}
	return out
}

func wordingsOf(w *catalog.Wordings) Wordings {
	out := Wordings{ID: "wordings/" + w.Name, Title: w.Title}
	for _, wording := range w.Wordings {
		out.Texts = append(out.Texts, wording.Text)
		for _, source := range wording.Sources {
			if !slices.Contains(out.Sources, source) {
				out.Sources = append(out.Sources, source)
			}
		}
	}
	return out
}

func ruleOf(r *catalog.PlatformRule) PlatformRule {
	out := PlatformRule{ID: r.ID(), Reason: r.Reason, Remedy: r.Remedy, Sources: r.Sources}
	for _, v := range r.Verdicts {
		out.Verdicts = append(out.Verdicts, Ruling{v.Verdict, v.Cluster.String(), v.OpenShift})
	}
	return out
}
