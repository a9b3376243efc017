package place

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"github.com/rolefit/rolefit/fn/internal/install"
	"github.com/rolefit/rolefit/fn/internal/kube"
	"github.com/rolefit/rolefit/fn/internal/manifest"
	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/rbac"
	"github.com/rolefit/rolefit/fn/internal/view"
)

// Companion is a new role and its binding, for grants that no role can take.
type Companion struct {
	Binding *rbac.Binding
	// Beside is the object that they are written before, or after if After is set.
	Beside *manifest.Object
	After  bool

	id companionID
	// namespace and account are as they are to be written.
	namespace   string
	account     install.Reference
	annotations map[string]string
	// weight is the hook weight of what must find the grant in place.
	weight int
	// ownLifetime is set if it is not applied together with the binding that it follows.
	ownLifetime bool
}

// companionID is the same for changes that one companion can take.
type companionID struct {
	account  rbac.Key
	scope    kube.Scope
	binding  string
	lifetime model.Lifetime
}

// bindingToFollow returns the binding of the manifests that a companion is named after:
// one that is applied when the pods are, and of those the first by name, so that the
// order of the manifests makes no difference.
func (p placer) bindingToFollow(c *Change) *rbac.Binding {
	rank := func(b *rbac.Binding) int {
		switch own := model.LifetimeOf(b.Meta); {
		case install.IsCompanion(b.Name):
			return 3
		case own == c.Lifetime:
			return 0
		case !own.IsHook():
			return 1
		}
		return 2
	}
	// Of two definitions of that binding, the one beside the workload counts.
	apart := func(b *rbac.Binding) int {
		if w := c.Grants[0].Workload; w != nil && w.Meta.File != b.Meta.File {
			return 1
		}
		return 0
	}
	return slices.MinFunc(p.StreamBindings(c.Account), func(a, b *rbac.Binding) int {
		return cmp.Or(rank(a)-rank(b), cmp.Compare(a.Name, b.Name), a.Scope.Compare(b.Scope), apart(a)-apart(b))
	})
}

// accompany gives a change a new role and binding, which nameCompanions completes.
func (p placer) accompany(c *Change) {
	followed := p.bindingToFollow(c)
	c.Role = &rbac.Role{Key: rbac.Key{Scope: c.Scope}, Labels: p.safeLabels(followed)}
	if p.isAggregated(c.Role) {
		c.Problem, c.Remedy = "an aggregationRule would select any new ClusterRole, and give its rules to other subjects", "Narrow that role's clusterRoleSelectors."
		return
	}
	k := &Companion{namespace: c.Scope.Name()}
	own := followed.Meta
	if account := p.Install.Accounts[c.Account]; account != nil && account.Origin == rbac.Stream {
		own = account.Meta
	}
	// Where the manifests leave the namespace to the installer, so does the companion.
	if c.Scope == c.Account.Scope && c.Account.Scope == p.Install.Scope && own.Namespace == "" && own.Kind != "ClusterRoleBinding" {
		k.namespace = ""
	}
	var ok bool
	if k.account, ok = p.Install.Reference(c.Account, c.Scope, k.namespace); !ok {
		c.Problem, c.Remedy = "kustomize would point a new binding at another account that once had this name", "Rename one of the two accounts."
		if c.Account.Scope.Name() == "" {
			c.Problem, c.Remedy = "a new binding must name the account's namespace, which is not known", "Pass --namespace."
		}
		return
	}
	k.annotations, k.weight = p.timing(c, followed.Meta)
	k.Beside, k.After = p.position(c, followed.Meta)
	name, _ := install.CompanionOf(followed.Name)
	k.id = companionID{c.Account, c.Scope, name, model.LifetimeOf(&kube.Meta{Annotations: k.annotations})}
	k.ownLifetime, c.Companion = k.id.lifetime != model.LifetimeOf(followed.Meta), k
}

// position returns where a companion is written: ahead of the account's first
// workload in the binding's file, but not ahead of its own Namespace.
func (p placer) position(c *Change, binding *kube.Meta) (beside *manifest.Object, after bool) {
	file := p.Install.Object(binding).Stream
	for _, w := range p.Install.WorkloadsOf(c.Account) {
		if o := p.Install.Object(w.Meta); o.Stream == file && (beside == nil || p.Install.Precedes(o, beside)) {
			beside = o
		}
	}
	beside = cmp.Or(beside, p.Install.Object(binding))
	if namespace := p.Install.Object(p.Install.NamespaceObject(c.Scope)); namespace != nil && namespace.Stream == file && p.Install.Precedes(beside, namespace) {
		return namespace, true
	}
	return beside, false
}

// nameCompanions gives each companion its name, with a number after it in the rare
// case that something else has it. The one that is applied with its binding comes
// first, so that a new hook does not rename it.
func (p placer) nameCompanions(changes []*Change) {
	companions := slices.DeleteFunc(slices.Clone(changes), func(c *Change) bool { return c.Companion == nil })
	rank := map[bool]int{false: 0, true: 1}
	slices.SortFunc(companions, func(a, b *Change) int {
		return cmp.Or(a.Account.Compare(b.Account), rank[a.Companion.ownLifetime]-rank[b.Companion.ownLifetime], a.Companion.id.lifetime.Compare(b.Companion.id.lifetime))
	})
	taken := map[rbac.Key]bool{}
	for _, c := range companions {
		k := c.Companion
		name := install.CompanionName(k.id.binding, c.Account, c.Scope)
		key := rbac.Key{Scope: c.Scope, Name: name}
		for n := 2; taken[key] || p.Policy.Role(key) != nil || p.Policy.BindingsTo(key) != nil || p.Policy.Binding(key) != nil; n++ {
			key.Name = name + "-" + strconv.Itoa(n)
		}
		taken[key] = true
		c.Role.Key, c.Role.Rules, c.Role.Meta = key, c.Rules, c.meta(key.RoleKind(), key.Name, -2)
		k.Binding = &rbac.Binding{Key: key, Role: key, Subjects: []rbac.Subject{rbac.Account(c.Account)}, Meta: c.meta(key.RoleKind()+"Binding", key.Name, -1)}
	}
}

// meta is the metadata of a companion's role or binding. Helm runs hooks by weight,
// not by kind, so a hook's companions get earlier weights.
func (c *Change) meta(kind, name string, earlier int) *kube.Meta {
	k := c.Companion
	annotations := maps.Clone(k.annotations)
	maps.Copy(annotations, k.account.History(kind, k.namespace, name))
	annotations[model.Added] = c.Added
	if annotations[model.HelmHook] != "" {
		annotations[model.HelmHookWeight] = strconv.Itoa(k.weight + earlier)
	}
	return &kube.Meta{
		APIVersion: rbac.Group + "/v1", Kind: kind, Name: name, Namespace: k.namespace, Labels: c.Role.Labels, Annotations: annotations,
		File: k.Beside.Stream.Name, Line: k.Beside.Line,
	}
}

// safeLabels are a binding's labels, without those that would get a role
// aggregated or pass it off as the cluster's own.
func (p placer) safeLabels(b *rbac.Binding) map[string]string {
	labels := map[string]string{}
	for _, key := range slices.Sorted(maps.Keys(b.Meta.Labels)) {
		labels[key] = b.Meta.Labels[key]
		if key == rbac.BootstrapLabel || p.isAggregated(&rbac.Role{Labels: labels}) {
			delete(labels, key)
		}
	}
	return labels
}

func (p placer) isAggregated(role *rbac.Role) bool {
	return slices.ContainsFunc(p.targets, func(t *view.View) bool { return t.Policy.IsAggregated(role) })
}
