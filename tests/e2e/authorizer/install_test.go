//go:build e2e

package authorizer

import (
	"fmt"
	"strings"

	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

const aggregateToView = "rbac.authorization.k8s.io/aggregate-to-view"

// What the roles of an install hold, and what its logs and config ask for.
var (
	heldRules = []rbacv1.PolicyRule{
		{APIGroups: []string{""}, Resources: []string{"services", "endpoints"}, Verbs: []string{"list", "watch"}},
		{APIGroups: []string{""}, Resources: []string{"pods"}, Verbs: []string{"list"}},
		{APIGroups: []string{"apps"}, Resources: []string{"deployment"}, Verbs: []string{"*"}},
		{APIGroups: []string{"events.k8s.io"}, Resources: []string{"events"}, Verbs: []string{"create"}},
		{APIGroups: []string{"extensions"}, Resources: []string{"ingresses"}, Verbs: []string{"get", "list"}},
		{APIGroups: []string{"coordination.k8s.io"}, Resources: []string{"leases"}, ResourceNames: []string{"lock"}, Verbs: []string{"get", "create"}},
	}
	refusals = []string{
		`pods is forbidden: User %q cannot list resource "pods" in API group ""`,
		`events is forbidden: User %q cannot create resource "events" in API group ""`,
		`secrets "tls" is forbidden: User %q cannot get resource "secrets" in API group ""`,
		`jobs.batch is forbidden: User %q cannot create resource "jobs" in API group "batch"`,
		`deployments.apps is forbidden: User %q cannot list resource "deployments" in API group "apps"`,
		`leases.coordination.k8s.io "lock" is forbidden: User %q cannot update resource "leases" in API group "coordination.k8s.io"`,
	}
	operatorGrants = []string{
		`rules: [{apiGroups: [""], resources: [configmaps], resourceNames: [state], verbs: [get, update]}]`,
		`clusterWide: true, rules: [{nonResourceURLs: [/metrics], verbs: [get]}, {apiGroups: [""], resources: [nodes/proxy], verbs: [get]}]`,
	}
	images = []string{"coredns/coredns:1.8.4", "coredns/coredns:1.11.1", "registry.example.com/shop/app:1.0.0"}
)

const deployment = `---
apiVersion: apps/v1
kind: Deployment
metadata: {namespace: %s, name: %[2]s}
spec: {template: {spec: {serviceAccountName: %[2]s, containers: [{name: main, image: %[3]q}]}}}
`

// An install is one run's input, whose roles are often shared or aggregated. Its names are its own, so that many can
// stand on one server.
type install struct {
	dice
	name                   string
	namespaces             []string
	accounts               []rbacv1.Subject
	objects                []object
	workloads, log, config string
}

func newInstall(d dice, number int) *install {
	in := &install{dice: d, name: fmt.Sprint("install-", number)}
	in.namespaces = []string{in.name + "-a", in.name + "-b"}
	for i, name := range []string{"one", "two", "one"} {
		in.accounts = append(in.accounts, rbacv1.Subject{Kind: "ServiceAccount", Namespace: in.namespaces[i/2], Name: name})
	}
	for i := range 3 + d.IntN(3) {
		in.addRole(fmt.Sprint(in.name, "-role-", i))
	}
	// Only a person holds view: it also takes in the roles of other installs, which this one's run cannot see.
	in.objects = append(in.objects, newBinding(in.namespaces[0], "viewer", newObject("Role", "", "view"), rbacv1.Subject{Kind: "User", Name: in.name}))

	in.config = fmt.Sprintf("apiVersion: rolefit/v1\nkind: Config\nallowSensitive: %t\n", d.oneIn(2))
	operators := pick(d, in.accounts...)
	in.config += fmt.Sprintf("grants: [{account: %s/%s, reason: test, %s}]\n", operators.Namespace, operators.Name, pick(d, operatorGrants...))
	for _, account := range in.accounts {
		in.workloads += fmt.Sprintf(deployment, account.Namespace, account.Name, pick(d, images...))
		for _, refusal := range some(d, 2, refusals...) {
			where := fmt.Sprintf(" in the namespace %q\n", pick(d, account.Namespace, pick(d, in.namespaces...)))
			if strings.Contains(refusal, "cannot list") && d.oneIn(2) {
				where = " at the cluster scope\n"
			}
			in.log += fmt.Sprintf(refusal, userOf(account.Namespace, account.Name)) + where
		}
	}
	return in
}

func (in *install) labels() map[string]string {
	return pick(in.dice, nil, nil, nil, map[string]string{"part-of": in.name}, map[string]string{aggregateToView: "true"})
}

// addRole binds each role, since a grant to a role without a binding has no account to ask about.
func (in *install) addRole(name string) {
	role := newObject("Role", pick(in.dice, "", "", pick(in.dice, in.namespaces...)), name)
	if role.Namespace == "" && in.oneIn(5) {
		role.AggregationRule = &rbacv1.AggregationRule{ClusterRoleSelectors: []metav1.LabelSelector{{MatchLabels: map[string]string{"part-of": in.name}}}}
	} else {
		role.Labels, role.Rules = in.labels(), some(in.dice, 3, heldRules...)
	}
	in.objects = append(in.objects, role)
	for i := range pick(in.dice, 1, 1, 2) {
		namespace := role.Namespace
		if namespace == "" {
			namespace = pick(in.dice, "", "", pick(in.dice, in.namespaces...))
		}
		b := newBinding(namespace, fmt.Sprint(name, "-", i), role, pick(in.dice, in.accounts...))
		if b.Labels = in.labels(); in.oneIn(3) {
			b.Subjects = append(b.Subjects, pick(in.dice, pick(in.dice, in.accounts...),
				rbacv1.Subject{Kind: "User", Name: in.name}, rbacv1.Subject{Kind: "Group", Name: "system:serviceaccounts:" + in.namespaces[0]}))
		}
		in.objects = append(in.objects, b)
	}
}

// seats are all who could gain, everywhere that they could: the accounts, a person, and a member of the group.
func (in *install) seats() []seat {
	users := []string{in.name, userOf(in.namespaces[0], "default")}
	for _, account := range in.accounts {
		users = append(users, userOf(account.Namespace, account.Name))
	}
	var seats []seat
	for _, user := range users {
		seats = append(seats, seat{user, ""}, seat{user, in.namespaces[0]}, seat{user, in.namespaces[1]})
	}
	return seats
}
