package catalog

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/schema"
	"github.com/rolefit/rolefit/fn/internal/workload"
)

// WorkloadKind says where custom resources keep their pods. docs/kinds.md explains
// each field.
type WorkloadKind struct {
	schema.Header `yaml:",inline"`

	Name            string   `yaml:"name"`
	Group           string   `yaml:"group"`
	Kinds           []string `yaml:"kinds"`
	workload.Layout `yaml:",inline"`
	Sources         []string `yaml:"sources"`
}

// Layout is an install.Layouts.
func (c *Catalog) Layout(group, kind string) *workload.Layout {
	if e := c.byKind[kind+"."+group]; e != nil {
		return &e.get().Layout
	}
	return nil
}

// WorkloadKinds returns them all, by name.
func (c *Catalog) WorkloadKinds() []*WorkloadKind {
	var all []*WorkloadKind
	for _, name := range slices.Sorted(maps.Keys(c.kinds)) {
		all = append(all, c.kinds[name].get())
	}
	return all
}

// linkKinds fills in the look-up. The user's files come last, and so win.
func (c *Catalog) linkKinds(own []Sheet) {
	var added []*entry[WorkloadKind]
	for _, s := range own {
		if s.Kind != nil {
			e := &entry[WorkloadKind]{s.keys(), func() *WorkloadKind { return s.Kind }}
			c.kinds[s.Kind.Name], added = e, append(added, e)
		}
	}
	c.byKind = map[string]*entry[WorkloadKind]{}
	for _, e := range append(slices.Collect(maps.Values(c.kinds)), added...) {
		for _, k := range e.keys {
			c.byKind[k.name] = e
		}
	}
}

func (l *linter) workloadKind(k *WorkloadKind) {
	l.require(strings.Contains(k.Group, ".") && !strings.Contains(k.Group, "/") && !IsBuiltInGroup(k.Group), "group", "%q must be the API group of a custom resource, with no version", k.Group)
	l.require(len(k.Kinds) > 0, "kinds", "name at least one")
	l.require(k.Placeholder == nil || len(k.Placeholder) == 2 && !slices.Contains(k.Placeholder, ""), "placeholder", "give the text before it and the text after it")
	l.require(len(k.Pods) > 0, "pods", "say where at least one is")
	l.sources("sources", k.Sources)
	for i, pod := range k.Pods {
		l.podLayout(fmt.Sprintf("pods[%d]", i), pod)
	}
	for i, role := range k.Roles {
		field := fmt.Sprintf("roles[%d]", i)
		l.paths(field+".at", role.At)
		l.want(!role.ClusterWide || role.WidenedBy == "", field, "cluster-wide rules cannot be widened; leave out one of clusterWide and widenedBy")
	}
}

func (l *linter) podLayout(field string, pod workload.PodLayout) {
	l.require(len(pod.At) > 0, field+".at", "give the path of the pod's fields")
	l.paths(field+".at", pod.At...)
	l.paths(field+".inherits", pod.Inherits...)
	l.fieldTests(field+".when", pod.When)
	l.fieldTests(field+".unreadIf", pod.UnreadIf)
	for _, c := range pod.Containers {
		l.paths(field+".containers.at", c.At)
		if c.Script != nil {
			l.fileLayout(field+".containers.script", *c.Script)
		}
	}
	if m := pod.Main; m != nil {
		l.require(m.Name != "" && len(m.Image) > 0, field+".main", "give the container's name and image")
		l.require(!slices.Contains(pod.OperatorContainers, m.Name), field+".operatorContainers", "%q is the main container; leave it out", m.Name)
		for _, f := range m.Files {
			l.fileLayout(field+".main.files", f)
		}
	}
}

func (l *linter) fileLayout(field string, f workload.FileLayout) {
	l.require(path.IsAbs(f.Path), field+".path", "%q must be the file's absolute path in the container", f.Path)
	l.paths(field+".from", f.From)
	l.fieldTests(field+".unknownIf", f.UnknownIf)
}

func (l *linter) fieldTests(field string, tests []workload.FieldTest) {
	for _, t := range tests {
		l.paths(field+".field", t.Field)
		l.want(!isEmptyList(t.Is), field+".is", "its list is empty, so it is never true")
	}
}

func (l *linter) paths(field string, paths ...workload.Path) {
	for _, p := range paths {
		ok := !slices.Contains(strings.Split(strings.TrimPrefix(string(p), "/"), "."), "") && !strings.ContainsAny(string(p), "[]$ ")
		l.require(ok, field, "%q must be keys with dots between them, and * for the entries of a list: spec.workers.*.pod", p)
	}
}
