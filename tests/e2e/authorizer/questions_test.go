//go:build e2e

package authorizer

import (
	"cmp"
	"strings"

	rbacv1 "k8s.io/api/rbac/v1"
)

// question starts from what a binding seems to give, and often changes one part. Questions drawn blindly would nearly
// all be refused, and for several reasons at once.
func (w *world) question() question {
	b := pick(w.dice, w.bindings...)
	for strings.HasPrefix(b.Name, "system:") && !w.oneIn(3) { // the built-in ones are the greater number
		b = pick(w.dice, w.bindings...)
	}
	a, user, namespace := w.requestNear(w.ruleNear(b)), w.user(), cmp.Or(b.Namespace, pick(w.dice, "", "red", "blue"))
	var memberOf []string
	switch subject := pick(w.dice, b.Subjects...); {
	case subject.Kind == "ServiceAccount":
		user = userOf(cmp.Or(subject.Namespace, b.Namespace), subject.Name)
	case subject.Kind == "User":
		user = subject.Name
	case !strings.HasPrefix(subject.Name, "system:serviceaccounts"):
		memberOf = []string{subject.Name}
	}
	switch w.IntN(10) {
	case 0:
		user, memberOf = w.user(), nil
	case 1:
		namespace = pick(w.dice, "", pick(w.dice, namespaces...))
	case 2:
		a.verb = pick(w.dice, verbs...)
	case 3:
		a.group = pick(w.dice, apiGroups...)
	case 4:
		a.resource = pick(w.dice, pick(w.dice, resources...), a.resource+"/status", strings.Split(a.resource, "/")[0])
	case 5:
		a.name = pick(w.dice, "", pick(w.dice, names...), pick(w.dice, signers...))
	case 6:
		if a.url != "" {
			a.url = pick(w.dice, pick(w.dice, urls...), a.url+"/", a.url+"x")
		}
	}
	q := a.askedBy(user, namespace)
	q.Groups = memberOf
	return q
}

// ruleNear returns a rule of a role that has the name in the binding, or that an aggregate of that name might select.
func (w *world) ruleNear(b object) rbacv1.PolicyRule {
	var named, labelled []rbacv1.PolicyRule
	aggregate := false
	for _, role := range w.roles {
		if role.Name == b.RoleRef.Name && (role.Kind == b.RoleRef.Kind || w.oneIn(4)) {
			named, aggregate = append(named, role.Rules...), aggregate || role.AggregationRule != nil
		}
		if role.Labels["rank"] != "" && !strings.HasPrefix(b.RoleRef.Name, "ring") || role.Labels["ring"] != "" {
			labelled = append(labelled, role.Rules...)
		}
	}
	if len(named) == 0 || aggregate && w.oneIn(2) {
		named = labelled
	}
	if len(named) == 0 {
		named = []rbacv1.PolicyRule{{Verbs: verbs, NonResourceURLs: urls}}
	}
	return pick(w.dice, named...)
}

// requestNear takes one value of each list, and mostly fills in a *, whether or not it is a wildcard there.
func (w *world) requestNear(r rbacv1.PolicyRule) atom {
	fill := func(values []string, with ...string) string {
		value := pick(w.dice, values...)
		if w.oneIn(8) {
			return value
		}
		return strings.Replace(strings.Replace(value, "**", "*", 1), "*", pick(w.dice, with...), 1)
	}
	a := atom{verb: fill(r.Verbs, verbs...)}
	if r.NonResourceURLs != nil {
		a.url = cmp.Or(fill(r.NonResourceURLs, "", "a", "/slis"), "/")
		return a
	}
	a.group, a.resource = fill(r.APIGroups, "", "apps", "example"), fill(r.Resources, "pods", "widgets", "log", "widgets/a")
	a.name = pick(w.dice, "", "a")
	if r.ResourceNames != nil {
		a.name = fill(r.ResourceNames, "a", "b", "a/b")
	}
	return a
}
