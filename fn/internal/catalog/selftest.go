package catalog

import (
	"fmt"
	"maps"
	"path"
	"slices"

	"github.com/rolefit/rolefit/fn/internal/kube"
	"github.com/rolefit/rolefit/fn/internal/rbac"
	"github.com/rolefit/rolefit/fn/internal/workload"
)

// sides records how the tests of a profile have exercised one need.
type sides struct{ fires, quietByVersion, quietByCondition bool }

// tests runs a profile's own tests, and checks that they reach both sides of
// each need.
func (l *linter) tests(c *Component) {
	seen := make([]sides, len(c.Needs))
	for i, t := range c.Tests {
		field := fmt.Sprintf("tests[%d] (%s)", i, t.Tag)
		run, err := t.run(c)
		if err != nil {
			l.require(false, field, "%v", err)
			continue
		}
		firing := slices.Concat(t.Fires, t.ClusterWide, slices.Collect(maps.Keys(t.Namespaces)), slices.Collect(maps.Keys(t.Names)))
		ids := sorted(slices.Concat(firing, t.Quiet, t.Unknown))
		l.require(len(ids)+len(t.Unused)+len(t.Used) > 0, field, "it asserts nothing; list needs under fires or quiet")
		for _, id := range ids {
			at := slices.IndexFunc(c.Needs, func(n Need) bool { return n.ID == id })
			if at < 0 {
				l.require(false, field, "there is no need %q", id)
				continue
			}
			n, s := &c.Needs[at], &seen[at]
			outcome := run.Evaluate(n)
			fires := outcome.Applies == Yes
			// A test may have been written when a watched scope was never unknown.
			fires = fires || !l.strict && outcome.scopeUnknown && slices.Contains(t.Fires, id)
			l.want(!slices.Contains(t.Quiet, id) || !slices.Contains(firing, id), field, "%s cannot both fire and be quiet", id)
			inWindow, conditions := run.inWindow(n), run.conditionsOf(n) == Yes
			l.require(fires == slices.Contains(firing, id), field, "%s: fires is %t (versions match: %t, conditions match: %t)", id, fires, inWindow, conditions)
			l.outcome(field, t, id, outcome)
			s.fires = s.fires || fires
			s.quietByVersion = s.quietByVersion || !inWindow && conditions
			s.quietByCondition = s.quietByCondition || inWindow && !conditions
		}
	}
	for i, n := range c.Needs {
		l.require(seen[i].fires, "tests", "no test has %s under fires", n.ID)
		l.require(n.Versions == nil || seen[i].quietByVersion, "tests", "no test has %s quiet because of its versions alone", n.ID)
		l.require(n.When == nil || seen[i].quietByCondition, "tests", "no test has %s quiet because of its conditions alone", n.ID)
	}
}

// outcome checks what a test says of a need, beyond whether it fires.
func (l *linter) outcome(field string, t Test, id string, o Outcome) {
	l.require(o.Applies == Unknown || !slices.Contains(t.Unknown, id), field, "%s: the answer is not unknown", id)
	if o.Applies != Yes {
		return
	}
	var namespaces []string
	for _, scope := range o.Namespaces {
		namespaces = append(namespaces, scope.Name())
	}
	l.require(len(namespaces) == 0 || !slices.Contains(t.ClusterWide, id), field, "%s: it applies in %v, not cluster-wide", id, namespaces)
	if want, given := t.Namespaces[id]; given {
		l.require(len(namespaces) > 0, field, "%s: it applies cluster-wide, not in %v", id, want)
		l.require(len(namespaces) == 0 || slices.Equal(namespaces, sorted(want)), field, "%s: it applies in %v, not in %v", id, namespaces, want)
	}
	if want, given := t.Names[id]; given {
		var names []string
		for _, rule := range o.Rules {
			names = append(names, rule.ResourceNames...)
		}
		l.require(slices.Equal(sorted(names), sorted(want)), field, "%s: its names are %v, not %v", id, sorted(names), want)
	}
}

// sorted returns a sorted copy, without repeats.
func sorted(words []string) []string { return slices.Compact(slices.Sorted(slices.Values(words))) }

func (t Test) run(c *Component) (*Run, error) {
	tag, ok := ParseTag(t.Tag, c.TagPrefixes)
	if t.Tag == "latest" && c.Checked.Latest {
		tag = c.Checked.Span()
	} else if !ok {
		return nil, fmt.Errorf("the tag %q has no version", t.Tag)
	}
	_, version := Versions()
	if t.Cluster != "" {
		var err error
		if version, err = kube.ParseVersion(t.Cluster); err != nil {
			return nil, err
		}
	}
	container := &workload.Container{Workload: &workload.Workload{Key: rbac.Key{Scope: kube.Namespace("test")}}, Args: t.Args}
	for _, name := range slices.Sorted(maps.Keys(t.Env)) {
		container.Env = append(container.Env, workload.EnvVar{Name: name, Value: t.Env[name]})
	}
	configMaps := map[string]map[string]string{}
	maps.Copy(configMaps, t.ConfigMaps)
	for file, text := range t.Files {
		folder := path.Dir(path.Join("/", file))
		if configMaps[folder] == nil {
			configMaps[folder] = map[string]string{}
			container.Mounts = append(container.Mounts, workload.Mount{Path: folder, Sources: []workload.FileSource{{ConfigMap: folder}}})
		}
		configMaps[folder][path.Base(file)] = text
	}
	process, _ := container.Start(c.Programs, func(_ *workload.Workload, name string) (map[string]string, bool) {
		data, found := configMaps[name]
		return data, found
	})
	hasCRD := func(r kube.Resource) bool { return slices.Contains(t.CRDs, r.String()) }
	leavesOut := func(r kube.Resource) bool {
		return !hasCRD(r) && slices.ContainsFunc(t.CRDs, func(crd string) bool { return kube.ParseResource(crd).Group == r.Group })
	}
	run := &Run{Component: c, Process: process, Tag: tag, Cluster: versionOnly(version), HasCRD: hasCRD, LeavesOutCRD: leavesOut, BoundClusterWide: t.BoundIn == nil}
	run.CRDVersions = func(kube.Resource) [][]string { return [][]string{t.CRDVersions} }
	run.Holds = t.holds()
	return run, nil
}

// holds returns what the account of a test has.
func (t Test) holds() rbac.Holds {
	hold := rbac.Hold{Role: &rbac.Role{}, Rules: t.Holds, Scope: kube.ClusterScope, Direct: true}
	if t.BoundIn == nil {
		return rbac.Holds{hold}
	}
	if t.Holds == nil {
		hold.Rules = []rbac.Rule{{APIGroups: []string{rbac.All}, Resources: []string{rbac.All}, Verbs: []string{"list"}}}
	}
	var holds rbac.Holds
	for _, namespace := range t.BoundIn {
		hold.Scope = kube.Namespace(namespace)
		holds = append(holds, hold)
	}
	return holds
}
