package cluster

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
)

const rbacAPI = "/apis/rbac.authorization.k8s.io/v1"

var serial atomic.Int64

// Namespace creates a namespace whose name no other call returns.
func (c *Cluster) Namespace(t testing.TB) string {
	t.Helper()
	name := fmt.Sprintf("test-%d", serial.Add(1))
	c.Admin.Must(t, http.MethodPost, "/api/v1/namespaces", "metadata: {name: "+name+"}")
	return name
}

// Apply runs `kubectl apply` on a stream as the administrator, and then Settle.
func (c *Cluster) Apply(t testing.TB, manifests string, flags ...string) {
	t.Helper()
	c.Admin.Kubectl(t, append([]string{"apply", "--filename=-"}, flags...)...).Input(manifests).Output(t)
	c.Settle(t)
}

// Await polls until done is true, and fails the test if the server ends or that takes minutes.
func (c *Cluster) Await(t testing.TB, what string, done func() bool) {
	t.Helper()
	if err := c.apiserver.Await(what, done); err != nil {
		t.Fatal(err)
	}
}

// Settle waits until the authorizer has seen every role and binding written so far. Before that, a refusal proves
// nothing. The authorizer follows each of the four kinds in order, so it is up to date once it has seen a later
// object of each.
func (c *Cluster) Settle(t testing.TB) {
	t.Helper()
	name := fmt.Sprintf("settle-%d", serial.Add(1))
	for _, scope := range []struct{ kind, path, namespace string }{
		{"ClusterRole", rbacAPI + "/clusterrole", ""},
		{"Role", rbacAPI + "/namespaces/default/role", "default"},
	} {
		c.Admin.Must(t, http.MethodPost, scope.path+"s",
			fmt.Sprintf(`{metadata: {name: %s}, rules: [{apiGroups: [""], resources: [markers], verbs: [%s]}]}`, name, scope.kind))
		c.Admin.Must(t, http.MethodPost, scope.path+"bindings",
			fmt.Sprintf(`{metadata: {name: %[1]s}, roleRef: {kind: %[2]s, name: %[1]s}, subjects: [{kind: User, name: %[1]s}]}`, name, scope.kind))
		c.Await(t, "the authorizer", func() bool {
			var review struct{ Status struct{ Allowed bool } }
			c.Admin.Must(t, http.MethodPost, "/apis/authorization.k8s.io/v1/subjectaccessreviews",
				fmt.Sprintf(`spec: {user: %s, resourceAttributes: {resource: markers, verb: %s, namespace: %q}}`, name, scope.kind, scope.namespace)).Decode(t, &review)
			return review.Status.Allowed
		})
		c.Admin.Must(t, http.MethodDelete, scope.path+"bindings/"+name, "")
		c.Admin.Must(t, http.MethodDelete, scope.path+"s/"+name, "")
	}
}

// An Access is a request as the authorizer sees it. An empty Namespace means all of them.
type Access struct {
	Verb        string `json:"verb"`
	Group       string `json:"group"`
	Resource    string `json:"resource"`
	Subresource string `json:"subresource"`
	Namespace   string `json:"namespace"`
	Name        string `json:"name"`
}

// Can asks the server whether it would authorize the user.
func (u *User) Can(t testing.TB, access Access) bool {
	t.Helper()
	attributes, err := json.Marshal(access)
	if err != nil {
		t.Fatal(err)
	}
	var review struct{ Status struct{ Allowed bool } }
	u.Must(t, http.MethodPost, "/apis/authorization.k8s.io/v1/selfsubjectaccessreviews",
		fmt.Sprintf(`spec: {resourceAttributes: %s}`, attributes)).Decode(t, &review)
	return review.Status.Allowed
}

// AuditLog returns the server's audit log, at the level Metadata, with every request that has been answered so far.
func (c *Cluster) AuditLog(t testing.TB) string {
	t.Helper()
	// The server logs a request as it answers it, so a later request that shows in the log marks the end.
	marker := fmt.Sprintf("/version?audit-%d-end", serial.Add(1))
	c.Admin.Must(t, http.MethodGet, marker, "")
	var log string
	c.Await(t, "the audit log", func() bool {
		text, err := os.ReadFile(filepath.Join(c.dir, "audit.log"))
		log = string(text)
		return err == nil && strings.Count(log, marker) == 2 // received, and complete
	})
	return log[:strings.LastIndexByte(log, '\n')+1]
}
