//go:build e2e

// Package authorizer compares rolefit with the API server's own authorizer, over generated roles and bindings.
package authorizer

import (
	"encoding/json"
	"maps"
	"net/http"
	"slices"
	"strings"
	"testing"

	authv1 "k8s.io/api/authorization/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/rolefit/rolefit/tests/internal/cluster"
	"github.com/rolefit/rolefit/tests/internal/tool"
)

const (
	rbacAPI  = "/apis/rbac.authorization.k8s.io/v1"
	authzAPI = "/apis/authorization.k8s.io/v1"
)

// The subtests share a server, one after the other, since each changes what everybody may do.
func TestAuthorizer(t *testing.T) {
	for _, version := range []string{tool.Oldest, tool.Newest} {
		t.Run(version, func(t *testing.T) {
			t.Parallel()
			s := server{cluster.Start(t, version, cluster.Options{Aggregate: true, Flags: []string{"--audit-log-path="}})}
			t.Run("agrees with the evaluator", s.agreesWithTheEvaluator)
			t.Run("gives only the reported grants", s.givesOnlyTheReportedGrants)
		})
	}
}

type server struct{ *cluster.Cluster }

// apply writes the roles and bindings, without kubectl, whose rate limit would take minutes.
func (s server) apply(t *testing.T, objects []object) {
	t.Helper()
	for _, o := range objects {
		if o.isRBAC() {
			s.Admin.Must(t, http.MethodPut, o.path(), asJSON(t, o))
		}
	}
	s.settle(t)
}

func (s server) remove(t *testing.T, objects []object) {
	t.Helper()
	for _, o := range objects {
		s.Admin.Must(t, http.MethodDelete, o.path(), "")
	}
	s.settle(t)
}

func (s server) createNamespaces(t *testing.T, names ...string) {
	t.Helper()
	for _, name := range names {
		s.Admin.Must(t, http.MethodPost, "/api/v1/namespaces", "metadata: {name: "+name+"}")
	}
}

// settle waits until the aggregation controller has nothing left to do, and the authorizer has seen the result.
func (s server) settle(t *testing.T) {
	t.Helper()
	s.Await(t, "aggregation", func() bool {
		var roles rbacv1.ClusterRoleList
		s.Admin.Must(t, http.MethodGet, rbacAPI+"/clusterroles", "").Decode(t, &roles)
		return !slices.ContainsFunc(roles.Items, func(role rbacv1.ClusterRole) bool { return s.isBehind(t, role, roles.Items) })
	})
	s.Settle(t)
}

func (s server) isBehind(t *testing.T, role rbacv1.ClusterRole, all []rbacv1.ClusterRole) bool {
	if role.AggregationRule == nil {
		return false
	}
	selected := map[atom]bool{}
	for _, spec := range role.AggregationRule.ClusterRoleSelectors {
		selector, err := metav1.LabelSelectorAsSelector(&spec)
		if err != nil {
			t.Fatal(err)
		}
		for _, part := range all {
			if part.Name != role.Name && selector.Matches(labels.Set(part.Labels)) {
				maps.Copy(selected, atoms(part.Rules...))
			}
		}
	}
	return !maps.Equal(selected, atoms(role.Rules...)) && (len(selected) > 0 || s.emptiesAggregates())
}

// emptiesAggregates reports whether the controller removes the rules of an aggregate for which it finds none. With
// server-side apply it no longer does.
func (s server) emptiesAggregates() bool { return s.Minor() < 21 }

// A question names only the groups that do not follow from the user's name.
type question = authv1.SubjectAccessReviewSpec

// allows asks as the server itself would for a request: with the groups that authentication adds, and for a signer
// once more by its domain, as certificate admission does.
func (s server) allows(t *testing.T, q question) bool {
	t.Helper()
	q.Groups = slices.Concat(q.Groups, groupsOf(q.User))
	review := func() bool {
		var reply authv1.SubjectAccessReview
		s.Admin.Must(t, http.MethodPost, authzAPI+"/subjectaccessreviews", asJSON(t, authv1.SubjectAccessReview{Spec: q})).Decode(t, &reply)
		return reply.Status.Allowed
	}
	if review() {
		return true
	}
	if a := q.ResourceAttributes.DeepCopy(); a != nil && a.Group == "certificates.k8s.io" && a.Resource == "signers" && a.Subresource == "" {
		if domain, _, qualified := strings.Cut(a.Name, "/"); qualified {
			a.Name, q.ResourceAttributes = domain+"/*", a
			return review()
		}
	}
	return false
}

func userOf(namespace, account string) string {
	return "system:serviceaccount:" + namespace + ":" + account
}

func groupsOf(user string) []string {
	if rest, ok := strings.CutPrefix(user, "system:serviceaccount:"); ok {
		namespace, _, _ := strings.Cut(rest, ":")
		return []string{"system:authenticated", "system:serviceaccounts", "system:serviceaccounts:" + namespace}
	}
	return []string{"system:authenticated"}
}

func asJSON[T object | authv1.SubjectAccessReview | question](t *testing.T, value T) string {
	t.Helper()
	text, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}
