//go:build e2e

package authorizer

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// Few words, so that rules and questions often meet, and some that look like wildcards and are none.
var (
	namespaces = []string{"red", "blue", "kube-system"}
	accounts   = []string{"one", "two", "three", "default"}
	users      = []string{"ann", "bob", "one", "devs", "system:kube-scheduler"}
	groups     = []string{"devs", "ops", "ann"}
	verbs      = []string{"get", "list", "watch", "create", "update", "delete", "approve", "GET", "*"}
	apiGroups  = []string{"", "", "apps", "example.com", "*.com", "*"}
	resources  = []string{
		"pods", "pods/log", "pods/status", "Pods", "secrets", "deployments", "deployments/scale", "widgets", "widgets/status", "widgets/a/status",
		"pods/*", "*/status", "*/scale", "*/*", "*",
	}
	names   = []string{"a", "b", "a*", "*", "", "example.com/*", "example.com/a"}
	signers = []string{"example.com/*", "example.com/a", "example.com/b", "example.com", "example.org/a", "*", "*/*"}
	urls    = []string{"/metrics", "/metrics/", "/metrics/slis", "/metrics*", "/metrics/*", "/debug/**", "/debug/a", "/*/a", "/", "/healthz", "*"}
	teams   = []string{"x", "y", ""}
)

// A world is roles and bindings on top of the built-in ones, and the source of questions about them.
type world struct {
	dice
	objects, builtIn []object
	roles, bindings  []object // of both
}

func newWorld(d dice, builtIn []object) *world {
	w := &world{dice: d, builtIn: builtIn}
	for i := range 12 {
		w.addRole("", fmt.Sprint("part-", i))
	}
	for _, namespace := range namespaces {
		// Their names are those of ClusterRoles too, and not all are in each namespace.
		for _, i := range d.Perm(4)[:3] {
			w.addRole(namespace, fmt.Sprint("part-", i))
		}
	}
	for rank := 1; rank <= 6; rank++ {
		w.addAggregate(rank)
	}
	w.addRing()
	own := slices.Clone(w.objects)
	for i := range 40 {
		w.addBinding(fmt.Sprint("binding-", i), own)
	}
	for _, o := range slices.Concat(builtIn, w.objects) {
		if o.RoleRef.Name == "" {
			w.roles = append(w.roles, o)
		} else if len(o.Subjects) > 0 {
			w.bindings = append(w.bindings, o)
		}
	}
	d.Shuffle(len(w.objects), func(i, j int) { w.objects[i], w.objects[j] = w.objects[j], w.objects[i] })
	return w
}

func (w *world) rules(ofCluster bool) []rbacv1.PolicyRule {
	rules := make([]rbacv1.PolicyRule, w.IntN(4))
	for i := range rules {
		r := &rules[i]
		r.Verbs = some(w.dice, 3, verbs...)
		switch {
		case ofCluster && w.oneIn(5):
			r.NonResourceURLs = some(w.dice, 2, urls...)
		case w.oneIn(8):
			r.APIGroups, r.Resources, r.ResourceNames = []string{"certificates.k8s.io"}, []string{"signers"}, some(w.dice, 2, signers...)
		default:
			r.APIGroups, r.Resources = some(w.dice, 2, apiGroups...), some(w.dice, 3, resources...)
			if w.oneIn(3) {
				r.ResourceNames = some(w.dice, 2, names...)
			}
		}
	}
	return rules
}

func (w *world) labels(rank int) map[string]string {
	labels := map[string]string{"rank": strconv.Itoa(rank)}
	for _, key := range []string{"team", "tier"} {
		if !w.oneIn(3) {
			labels[key] = pick(w.dice, teams...)
		}
	}
	if w.oneIn(5) {
		labels["rbac.authorization.k8s.io/aggregate-to-"+pick(w.dice, "view", "edit", "admin")] = pick(w.dice, "true", "true", "false")
	}
	return labels
}

// addRole labels a Role too, which no aggregate may take in.
func (w *world) addRole(namespace, name string) {
	role := newObject("Role", namespace, name)
	role.Labels, role.Rules = w.labels(0), w.rules(namespace == "")
	w.objects = append(w.objects, role)
}

// addAggregate selects no higher rank. In a ring, what the controller makes of written rules depends on its timing.
func (w *world) addAggregate(rank int) {
	role := newObject("Role", "", fmt.Sprint("union-", rank))
	role.Labels, role.Rules, role.AggregationRule = w.labels(rank), w.rules(true), &rbacv1.AggregationRule{}
	ranks := metav1.LabelSelectorRequirement{Key: "rank", Operator: metav1.LabelSelectorOpIn}
	for lower := w.IntN(2); lower <= rank; lower++ {
		ranks.Values = append(ranks.Values, strconv.Itoa(lower))
	}
	for range 1 + w.IntN(2) {
		more := metav1.LabelSelectorRequirement{Key: "tier", Operator: pick[metav1.LabelSelectorOperator](w.dice, "In", "NotIn", "Exists", "DoesNotExist")}
		if strings.HasSuffix(string(more.Operator), "In") {
			more.Values = some(w.dice, 2, teams...)
		}
		selector := metav1.LabelSelector{MatchExpressions: []metav1.LabelSelectorRequirement{ranks, more}}
		if w.oneIn(2) {
			selector.MatchLabels = map[string]string{"team": pick(w.dice, teams...)}
		}
		role.AggregationRule.ClusterRoleSelectors = append(role.AggregationRule.ClusterRoleSelectors, selector)
	}
	w.objects = append(w.objects, role)
}

// addRing adds two aggregates that select each other and a role each, and one that selects built-in roles.
func (w *world) addRing() {
	aggregate := func(name string, labels, selects map[string]string) object {
		role := newObject("Role", "", name)
		role.Labels, role.AggregationRule = labels, &rbacv1.AggregationRule{ClusterRoleSelectors: []metav1.LabelSelector{{MatchLabels: selects}}}
		return role
	}
	for side, other := range []string{"1", "0"} {
		part := newObject("Role", "", fmt.Sprint("ring-part-", side))
		part.Labels, part.Rules = map[string]string{"ring": strconv.Itoa(side)}, w.rules(true)
		w.objects = append(w.objects, part, aggregate(fmt.Sprint("ring-union-", side), part.Labels, map[string]string{"ring": other}))
	}
	w.objects = append(w.objects, aggregate("like-edit", nil, map[string]string{"rbac.authorization.k8s.io/aggregate-to-edit": "true"}))
}

func (w *world) addBinding(name string, own []object) {
	namespace, role := pick(w.dice, "", pick(w.dice, namespaces...), pick(w.dice, namespaces...)), pick(w.dice, own...)
	switch {
	case w.oneIn(12):
		role.Name = "missing"
	case w.oneIn(8):
		role = newObject("Role", "", pick(w.dice, "view", "edit", "admin"))
	case w.oneIn(7):
		role = pick(w.dice, slices.DeleteFunc(slices.Clone(w.builtIn), func(o object) bool { return o.RoleRef.Name != "" })...)
	}
	if role.Kind == "Role" {
		namespace = cmp.Or(namespace, role.Namespace) // in another namespace, it may dangle
	}
	b := newBinding(namespace, name, role)
	for range 1 + w.IntN(2) {
		b.Subjects = append(b.Subjects, w.subject(namespace != ""))
	}
	w.objects = append(w.objects, b)
}

func (w *world) subject(mayOmitNamespace bool) rbacv1.Subject {
	namespace, account := pick(w.dice, namespaces...), pick(w.dice, accounts...)
	switch {
	case w.oneIn(15):
		return rbacv1.Subject{Kind: "Group", Name: pick(w.dice, groupsOf(userOf(namespace, account))...)}
	case w.oneIn(6):
		return rbacv1.Subject{Kind: "Group", Name: pick(w.dice, groups...)}
	case w.oneIn(3):
		return rbacv1.Subject{Kind: "User", Name: w.user()}
	case w.oneIn(4) && mayOmitNamespace:
		namespace = ""
	}
	return rbacv1.Subject{Kind: "ServiceAccount", Namespace: namespace, Name: account}
}

func (w *world) user() string {
	return pick(w.dice, pick(w.dice, users...), userOf(pick(w.dice, namespaces...), pick(w.dice, accounts...)))
}
