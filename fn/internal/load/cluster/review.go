package cluster

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/rbac"
)

// ErrCannotReview is returned if the user may create no kind of access review that would answer.
var ErrCannotReview = errors.New("you cannot create an access review for it")

// Reviewer asks the API server what accounts can do. It is not safe for concurrent use.
type Reviewer struct {
	Client *Client
	// refused holds the ways to ask that the user may not use.
	refused map[way]bool
}

type way struct{ kind, path, namespace, as string }

type review struct {
	APIVersion string `json:"apiVersion"`
	Kind       string `json:"kind"`
	Metadata   struct {
		Namespace string `json:"namespace,omitempty"`
	} `json:"metadata"`
	Spec struct {
		User        string            `json:"user,omitempty"`
		Groups      []string          `json:"groups,omitempty"`
		Resource    map[string]string `json:"resourceAttributes,omitempty"`
		NonResource map[string]string `json:"nonResourceAttributes,omitempty"`
	} `json:"spec"`
}

type verdict struct {
	Allowed bool
	Reason  string
}

const reviews = "/apis/authorization.k8s.io/v1"

// Allows uses the first way that the user may: a review for the cluster, one for a namespace,
// or one as the account itself, like kubectl auth can-i --as.
func (r *Reviewer) Allows(ctx context.Context, account rbac.Key, p rbac.Permission) (bool, error) {
	ways := []way{{kind: "SubjectAccessReview", path: reviews + "/subjectaccessreviews"}}
	if namespace := cmp.Or(p.Scope.Name(), account.Scope.Name()); p.URL == "" {
		ways = append(ways, way{kind: "LocalSubjectAccessReview", path: reviews + "/namespaces/" + namespace + "/localsubjectaccessreviews", namespace: namespace})
	}
	if !r.Client.impersonates {
		ways = append(ways, way{kind: "SelfSubjectAccessReview", path: reviews + "/selfsubjectaccessreviews", as: UserOf(account)})
	}
	if r.refused == nil {
		r.refused = map[way]bool{}
	}
	for _, w := range ways {
		if r.refused[w] {
			continue
		}
		var answer struct{ Status verdict }
		err := r.Client.do(ctx, request{path: w.path, as: w.as, body: w.body(account, p)}, func(body io.Reader) error { return json.NewDecoder(body).Decode(&answer) })
		// A local review in a namespace that is gone is not found.
		switch r.refused[w] = Is(err, http.StatusForbidden) || Is(err, http.StatusNotFound); {
		case r.refused[w]:
		case err != nil || !answer.Status.Allowed || w.namespace == "" || !p.Scope.IsCluster():
			return answer.Status.Allowed, err
		// The request is for the whole cluster, and the answer for one namespace. RBAC looks at
		// ClusterRoleBindings first, so the binding that it names tells the two apart.
		case strings.HasPrefix(answer.Status.Reason, "RBAC: allowed by "):
			return strings.HasPrefix(answer.Status.Reason, "RBAC: allowed by ClusterRoleBinding "), nil
		}
	}
	return false, ErrCannotReview
}

// UserOf returns the user name of a ServiceAccount.
func UserOf(account rbac.Key) string {
	return "system:serviceaccount:" + account.Scope.Name() + ":" + account.Name
}

func (w way) body(account rbac.Key, p rbac.Permission) []byte {
	r := review{APIVersion: "authorization.k8s.io/v1", Kind: w.kind}
	r.Metadata.Namespace = w.namespace
	if w.as == "" {
		r.Spec.User, r.Spec.Groups = UserOf(account), []string{"system:serviceaccounts", "system:serviceaccounts:" + account.Scope.Name(), "system:authenticated"}
	}
	if p.URL != "" {
		r.Spec.NonResource = map[string]string{"verb": p.Verb, "path": p.URL}
	} else {
		r.Spec.Resource = map[string]string{
			"verb": p.Verb, "group": p.Resource.Group, "resource": p.Resource.Parent().Name, "subresource": p.Resource.Subresource(), "name": p.Name, "namespace": cmp.Or(w.namespace, p.Scope.Name()),
		}
	}
	text, _ := json.Marshal(r) // it holds only text
	return text
}
