package live

import (
	"bytes"
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/manifest"
	"github.com/rolefit/rolefit/fn/internal/model"
)

// object has the fields that rolefit reads, of any kind that it lists.
type object struct {
	APIVersion string   `json:"apiVersion"`
	Kind       string   `json:"kind"`
	Metadata   metadata `json:"metadata"`

	Spec      json.RawMessage `json:"spec,omitempty"`
	Data      json.RawMessage `json:"data,omitempty"`
	Automount *bool           `json:"automountServiceAccountToken,omitempty"`

	Rules           json.RawMessage `json:"rules,omitempty"`
	AggregationRule json.RawMessage `json:"aggregationRule,omitempty"`
	RoleRef         *reference      `json:"roleRef,omitempty"`
	Subjects        []reference     `json:"subjects,omitempty"`

	Status *status `json:"status,omitempty"`
}

type metadata struct {
	Name        string            `json:"name"`
	Namespace   string            `json:"namespace,omitempty"`
	UID         string            `json:"uid"`
	Labels      map[string]string `json:"labels,omitempty"`
	Annotations map[string]string `json:"annotations,omitempty"`
	Owners      []reference       `json:"ownerReferences,omitempty"`
}

// reference is a subject, a roleRef or an owner.
type reference struct {
	APIGroup   string `json:"apiGroup,omitempty"`
	Kind       string `json:"kind"`
	Namespace  string `json:"namespace,omitempty"`
	Name       string `json:"name"`
	Controller bool   `json:"controller,omitempty"`
}

// status is that of a pod or a Job.
type status struct {
	Phase                                    string
	Conditions                               []condition
	InitContainerStatuses, ContainerStatuses []containerStatus
}

type condition struct{ Type, Status string }

type containerStatus struct {
	Name             string
	Ready            bool
	RestartCount     int
	State, LastState struct{ Running, Terminated *struct{} }
}

type podSpec struct {
	ServiceAccountName string
	Containers         []struct{ Image string }
}

// spec returns that of a pod, or of the pods that a workload makes.
func (o *object) spec() podSpec {
	type template struct{ Template *struct{ Spec podSpec } }
	var spec struct {
		podSpec
		template
		JobTemplate struct{ Spec template }
	}
	_ = json.Unmarshal(o.Spec, &spec) // the server has validated it
	if t := cmp.Or(spec.Template, spec.JobTemplate.Spec.Template); t != nil {
		spec.podSpec = t.Spec
	}
	spec.ServiceAccountName = cmp.Or(spec.ServiceAccountName, "default")
	return spec.podSpec
}

func (o *object) id() model.Object {
	return model.Object{Kind: o.Kind, Namespace: o.Metadata.Namespace, Name: o.Metadata.Name}
}

// controller returns the object that made o, if any. For a pod of a Deployment, that is the
// Deployment, which the name of the ReplicaSet between them tells.
func (o *object) controller() (model.Object, bool) {
	i := slices.IndexFunc(o.Metadata.Owners, func(r reference) bool { return r.Controller })
	if i < 0 {
		return model.Object{}, false
	}
	owner := model.Object{Kind: o.Metadata.Owners[i].Kind, Namespace: o.Metadata.Namespace, Name: o.Metadata.Owners[i].Name}
	if name, ok := strings.CutSuffix(owner.Name, "-"+o.Metadata.Labels["pod-template-hash"]); ok && owner.Kind == "ReplicaSet" {
		owner.Kind, owner.Name = "Deployment", name
	}
	return owner, true
}

// hasEnded is true of a pod or a Job that will not run again.
func (o *object) hasEnded() bool {
	return o.Status != nil && (o.Status.Phase == "Succeeded" || o.Status.Phase == "Failed" || o.Kind == "Job" &&
		slices.ContainsFunc(o.Status.Conditions, func(c condition) bool { return (c.Type == "Complete" || c.Type == "Failed") && c.Status == "True" }))
}

// role returns the role of a binding.
func (o *object) role() model.Object {
	role := model.Object{Kind: o.RoleRef.Kind, Name: o.RoleRef.Name}
	if role.Kind == "Role" {
		role.Namespace = o.Metadata.Namespace
	}
	return role
}

// withoutSchemas returns the spec of a CRD without what makes it large.
func withoutSchemas(spec json.RawMessage) json.RawMessage {
	var kept struct {
		Group    string          `json:"group"`
		Scope    string          `json:"scope"`
		Names    json.RawMessage `json:"names"`
		Versions []struct {
			Name         string          `json:"name"`
			Served       bool            `json:"served"`
			Subresources json.RawMessage `json:"subresources,omitempty"`
		} `json:"versions"`
	}
	_ = json.Unmarshal(spec, &kept) // the server has validated it
	text, _ := json.Marshal(kept)
	return text
}

// streamName represents the file of each object. No position in it is reported.
const streamName = "the cluster"

func streamOf(objects []*object) (*manifest.Stream, error) {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	for _, o := range objects {
		written := *o
		written.Status = nil
		if err := encoder.Encode(written); err != nil {
			return nil, err
		}
	}
	return manifest.Parse(streamName, text.Bytes())
}
