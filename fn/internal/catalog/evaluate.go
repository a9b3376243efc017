package catalog

import (
	"cmp"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/kube"
	"github.com/rolefit/rolefit/fn/internal/rbac"
	"github.com/rolefit/rolefit/fn/internal/workload"
)

// Answer is yes, no, or that the manifests cannot tell. The order makes min a
// conjunction and max a disjunction.
type Answer int

// The answers.
const (
	No Answer = iota
	Unknown
	Yes
)

func answer(yes bool) Answer {
	if yes {
		return Yes
	}
	return No
}

// Run is a program as one container runs it, on one cluster.
type Run struct {
	Component *Component
	Process   *workload.Process
	Tag       Tag
	Cluster   *Cluster
	// HasCRD reports whether a resource's definition is in the input, and LeavesOutCRD
	// whether the install plainly goes without it.
	HasCRD, LeavesOutCRD func(kube.Resource) bool
	// CRDVersions returns, for each definition of a resource, the API versions that it serves.
	CRDVersions func(kube.Resource) [][]string
	// Holds is what the program's account holds. BoundClusterWide tells that a
	// ClusterRoleBinding, other than one that rolefit added, names the account.
	Holds            rbac.Holds
	BoundClusterWide bool

	values map[string]value
	// unseen is the last setting or resource that could not be told.
	unseen string
}

// Outcome is what a need comes to in a run.
type Outcome struct {
	Applies Answer
	// Unseen names what could not be told, if the answer is Unknown.
	Unseen string
	// Rules have their names filled in.
	Rules []rbac.Rule
	// Namespaces is empty if the need is cluster-wide.
	Namespaces []kube.Scope
	// NamespaceFlag is the flag that chooses the namespace, and Defaulted tells
	// that it was not given.
	NamespaceFlag string
	Defaulted     bool
	// WideningFlag is the flag that makes the need cluster-wide, if one does.
	WideningFlag string

	// scopeUnknown tells that only the watched namespaces make the answer Unknown.
	scopeUnknown bool
}

// Evaluate decides one need.
func (r *Run) Evaluate(n *Need) Outcome {
	if !r.inWindow(n) {
		return Outcome{}
	}
	o := Outcome{Applies: r.conditionsOf(n)}
	if o.Applies == Yes {
		r.fill(n, &o)
	}
	if o.Applies == Unknown {
		o.Unseen = r.unseen
	}
	return o
}

// DoesWithout reports whether the profile has needs on a resource, and all of them are for
// other releases or clusters.
func (r *Run) DoesWithout(resource kube.Resource) bool {
	known := false
	for i := range r.Component.Needs {
		if n := &r.Component.Needs[i]; slices.ContainsFunc(n.Rules, func(rule rbac.Rule) bool { return rule.Concerns(resource) }) {
			if known = true; r.inWindow(n) {
				return false
			}
		}
	}
	return known
}

func (r *Run) inWindow(n *Need) bool {
	if !r.Component.Checked.applies(r.Tag) {
		return false
	}
	return n.Versions == nil || slices.ContainsFunc(n.Versions, func(w Window) bool {
		return w.Image.HasTag(r.Tag) && w.Cluster.HasCluster(r.Cluster.Version)
	})
}

func (r *Run) conditionsOf(n *Need) Answer {
	return r.test(Condition{All: slices.Concat(r.Component.When, n.When)})
}

func (r *Run) test(c Condition) Answer {
	a, unseen := Yes, r.unseen
	switch {
	case c.Setting != "":
		a = r.testSetting(c)
	case c.Argument != nil:
		presence := r.Process.Argument(c.Argument)
		if a = answer(presence == workload.Known); presence == workload.Unknown {
			a, r.unseen = Unknown, "whether it is run with "+strings.Join(c.Argument, " or ")
		}
	case c.Served != "":
		a = r.served(kube.ParseResource(c.Served), c.Version)
	case c.Cluster != nil:
		a = answer(c.Cluster.HasCluster(r.Cluster.Version))
	case c.Allowed != nil:
		a = r.allowed(c.Allowed)
	case c.Not != nil:
		a = Yes - r.test(*c.Not)
	case c.Any != nil:
		a = No
		for _, part := range c.Any {
			a = max(a, r.test(part))
		}
	default:
		for _, part := range c.All {
			a = min(a, r.test(part))
		}
	}
	if a == Unknown && c.Unknown != nil {
		a = answer(*c.Unknown)
	}
	if a != Unknown {
		r.unseen = unseen // nothing in this condition is why an outer one is unknown
	}
	return a
}

func (r *Run) served(resource kube.Resource, version string) Answer {
	switch {
	case r.HasCRD(resource) && version != "":
		return r.servedAs(resource, version)
	case r.HasCRD(resource):
		return Yes
	case IsBuiltInGroup(resource.Group):
		return answer(r.Cluster.Serves(resource))
	case r.LeavesOutCRD(resource):
		return No
	}
	r.unseen = "whether " + resource.String() + " is installed"
	return Unknown
}

// servedAs is unknown if the input has several definitions, and only some serve the version.
func (r *Run) servedAs(resource kube.Resource, template string) Answer {
	version, known := r.expand(template)
	if !known {
		return Unknown
	}
	some, all := false, true
	for _, versions := range r.CRDVersions(resource) {
		serves := slices.Contains(versions, version)
		some, all = some || serves, all && serves
	}
	if some && !all {
		r.unseen = "which definition of " + resource.String() + " is installed"
		return Unknown
	}
	return answer(some)
}

// allowed answers as the server would, in each namespace that the settings name or else
// for the whole cluster.
func (r *Run) allowed(asked *Allowed) Answer {
	namespaces, complete := r.narrowed(cmp.Or(asked.Watches, &r.Component.Watches))
	a := Yes
	for _, name := range asked.Resources {
		resource, scopes := kube.ParseResource(name), namespaces
		if complete != Yes || IsClusterScoped(resource) {
			scopes = []kube.Scope{kube.ClusterScope}
		}
		for _, verb := range asked.Verbs {
			for _, scope := range scopes {
				a = min(a, answer(r.Holds.Allows(rbac.Permission{Verb: verb, Resource: resource, Scope: scope})))
			}
		}
	}
	// The account's roles may be elsewhere.
	if a == No && (complete == Unknown || r.Holds.Unknown() != nil || !slices.ContainsFunc(r.Holds, func(h rbac.Hold) bool { return h.Direct })) {
		r.unseen = "whether its account can use " + strings.Join(asked.Resources, " and ")
		return Unknown
	}
	return a
}

func (r *Run) testSetting(c Condition) Answer {
	v := r.setting(c.Setting)
	switch {
	case v.presence == workload.Unknown:
		return Unknown
	case c.Enabled != nil:
		// A section of a file switches a feature on by being there.
		enabled := v.exists
		if len(v.values) > 0 {
			if parsed, ok := workload.ParseBool(v.values[len(v.values)-1]); ok {
				enabled = parsed
			}
		}
		return answer(enabled == *c.Enabled)
	case c.Set != nil:
		return answer(v.isSet() == *c.Set)
	case c.Matches != nil:
		return answer(slices.ContainsFunc(v.values, c.Matches.MatchString))
	}
	return answer(slices.ContainsFunc(v.values, func(text string) bool {
		return slices.ContainsFunc(c.Has, func(pattern string) bool { return workload.Glob(pattern, text) })
	}))
}

func (r *Run) setting(name string) value {
	v, done := r.values[name]
	if !done {
		if r.values == nil {
			r.values = map[string]value{}
		}
		v = r.Component.Settings[name].read(r.Process, r.Tag, r.Component.Programs)
		r.values[name] = v
	}
	if v.presence == workload.Unknown {
		r.unseen = "its setting " + name
	}
	return v
}

// expand replaces each ${setting} with its value.
func (r *Run) expand(template string) (text string, known bool) {
	known = true
	text = os.Expand(template, func(name string) string {
		v := r.setting(name)
		known = known && v.presence != workload.Unknown
		return strings.Join(v.values, ",")
	})
	return text, known
}

// A setting is the workload's own text. What is no name of an object or of a
// namespace, a wildcard above all, never reaches a rule.
var objectName = regexp.MustCompile(`^[A-Za-z0-9][-A-Za-z0-9_.:/]*$`)

func isNamespace(name string) bool {
	_, ok := workload.ScopeOf(name)
	return ok
}

// fill works out names and namespaces, and gives up if one cannot be told.
func (r *Run) fill(n *Need, o *Outcome) {
	expand := func(template string, valid func(string) bool) string {
		text, known := r.expand(template)
		if !known {
			o.Applies = Unknown
		}
		if o.Applies == Yes && !valid(text) {
			o.Applies, r.unseen = Unknown, "the value of "+template
		}
		return text
	}
	for _, rule := range n.Rules {
		rule.ResourceNames = slices.Clone(rule.ResourceNames)
		for i, name := range rule.ResourceNames {
			rule.ResourceNames[i] = expand(name, objectName.MatchString)
		}
		o.Rules = append(o.Rules, rule)
	}
	own := r.Process.Container.Workload.Scope
	switch n.Scope {
	case ScopeOwn:
		o.Namespaces = []kube.Scope{own}
	case ScopeNamespace:
		namespace := expand(n.Namespace, func(text string) bool { return text == "" || isNamespace(text) })
		o.Namespaces = []kube.Scope{own}
		if scope, ok := workload.ScopeOf(namespace); ok {
			o.Namespaces[0] = scope
		}
		name := strings.Trim(n.Namespace, "${}")
		if s := r.Component.Settings[name]; len(s.Flags) > 0 && name != n.Namespace {
			o.NamespaceFlag, o.Defaulted = s.Flags[0], r.setting(name).presence == workload.Absent
		}
	case ScopeWatched:
		w := r.Component.WatchesOf(n)
		var known bool
		if o.Namespaces, known = r.watched(w); !known {
			o.Applies, o.scopeUnknown = Unknown, o.Applies == Yes
		}
		if r.widened(w) == Yes {
			o.WideningFlag, _ = r.Process.FlagName(r.Component.Settings[w.All].Flags)
			if flags := r.Component.Settings[w.Setting].Flags; flags != nil {
				o.NamespaceFlag = flags[0]
			}
		}
	case ScopeCluster:
	}
}
