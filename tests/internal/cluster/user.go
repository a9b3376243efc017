package cluster

import (
	"crypto/tls"
	"crypto/x509"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"strings"
	"testing"
	"time"

	"sigs.k8s.io/yaml"

	"github.com/rolefit/rolefit/tests/internal/tool"
)

// A User holds real credentials for a cluster. Nothing is impersonated, so errors and audit events read as they
// would for a pod.
type User struct {
	Name       string
	Kubeconfig string // the path of a file whose one context is Context

	cluster *Cluster
	client  *http.Client
	token   string
}

// A Reply is the server's answer to a request.
type Reply struct {
	Code    int
	Body    string // empty for a watch that was accepted
	Message string // of a refusal, as a client would print it
}

// OK reports whether the request succeeded.
func (r Reply) OK() bool { return r.Code/100 == 2 }

// ServiceAccount returns a user with a token of an account that exists.
func (c *Cluster) ServiceAccount(t testing.TB, namespace, name string) *User {
	t.Helper()
	var issued struct{ Status struct{ Token string } }
	c.Admin.Must(t, http.MethodPost, "/api/v1/namespaces/"+namespace+"/serviceaccounts/"+name+"/token",
		`{apiVersion: authentication.k8s.io/v1, kind: TokenRequest, spec: {}}`).Decode(t, &issued)
	u, err := c.newUser("system:serviceaccount:"+namespace+":"+name, "token: "+issued.Status.Token)
	if err != nil {
		t.Fatal(err)
	}
	u.token = issued.Status.Token
	return u
}

// User returns any other user, such as system:node:NAME in the group system:nodes.
func (c *Cluster) User(t testing.TB, name string, groups ...string) *User {
	t.Helper()
	u, err := c.userWithCertificate(name, groups...)
	if err != nil {
		t.Fatal(err)
	}
	return u
}

func (c *Cluster) userWithCertificate(name string, groups ...string) (*User, error) {
	cert, err := c.authority.issue(name, groups)
	if err != nil {
		return nil, err
	}
	pair, err := tls.X509KeyPair(cert, c.authority.key)
	if err != nil {
		return nil, err
	}
	data := base64.StdEncoding.EncodeToString
	return c.newUser(name, fmt.Sprintf("client-certificate-data: %s, client-key-data: %s", data(cert), data(c.authority.key)), pair)
}

const kubeconfig = `apiVersion: v1
kind: Config
current-context: %[1]s
contexts: [{name: %[1]s, context: {cluster: %[1]s, user: %[1]s}}]
clusters: [{name: %[1]s, cluster: {server: %[2]q, certificate-authority-data: %[3]s}}]
users: [{name: %[1]s, user: {%[4]s}}]
`

func (c *Cluster) newUser(name, credentials string, certificates ...tls.Certificate) (*User, error) {
	file, err := os.CreateTemp(c.dir, "kubeconfig-")
	if err != nil {
		return nil, err
	}
	defer file.Close()
	if _, err := fmt.Fprintf(file, kubeconfig, Context, c.URL, base64.StdEncoding.EncodeToString(c.authority.cert), credentials); err != nil {
		return nil, err
	}
	roots := x509.NewCertPool()
	roots.AddCert(c.authority.parsed)
	transport := &http.Transport{TLSClientConfig: &tls.Config{RootCAs: roots, Certificates: certificates}}
	return &User{Name: name, Kubeconfig: file.Name(), cluster: c, client: &http.Client{Transport: transport, Timeout: time.Minute}}, nil
}

// Command prepares a run of a tool with this user's KUBECONFIG.
func (u *User) Command(t testing.TB, p tool.Tool, args ...string) tool.Command {
	t.Helper()
	return p.Command(t, args...).Env("KUBECONFIG=" + u.Kubeconfig)
}

// Kubectl prepares a run of the kubectl of the cluster's version.
func (u *User) Kubectl(t testing.TB, args ...string) tool.Command {
	t.Helper()
	// All runs share one HOME, which holds kubectl's cache of the server's discovery and schema.
	return u.Command(t, tool.Kubectl(u.cluster.Version), args...).Env("HOME=" + u.cluster.dir)
}

// Do sends a request. The body is YAML or JSON, and for PATCH a merge patch.
func (u *User) Do(t testing.TB, method, path, body string) Reply {
	t.Helper()
	reply, err := u.do(method, path, body)
	if err != nil {
		t.Fatalf("%s %s as %s: %v", method, path, u.Name, err)
	}
	return reply
}

// Must is Do for a request that has to succeed.
func (u *User) Must(t testing.TB, method, path, body string) Reply {
	t.Helper()
	reply := u.Do(t, method, path, body)
	if !reply.OK() {
		t.Fatalf("%s %s as %s: %d %s", method, path, u.Name, reply.Code, reply.Body)
	}
	return reply
}

func (u *User) do(method, path, body string) (Reply, error) {
	if body != "" {
		converted, err := yaml.YAMLToJSON([]byte(body))
		if err != nil {
			return Reply{}, err
		}
		body = string(converted)
	}
	request, err := http.NewRequest(method, u.cluster.URL+path, strings.NewReader(body))
	if err != nil {
		return Reply{}, err
	}
	request.Header.Set("Content-Type", "application/json")
	if method == http.MethodPatch {
		request.Header.Set("Content-Type", "application/merge-patch+json")
	}
	if u.token != "" {
		request.Header.Set("Authorization", "Bearer "+u.token)
	}
	response, err := u.client.Do(request)
	if err != nil {
		return Reply{}, err
	}
	defer response.Body.Close()

	reply := Reply{Code: response.StatusCode}
	if reply.OK() && request.URL.Query().Has("watch") {
		return reply, nil
	}
	text, err := io.ReadAll(response.Body)
	reply.Body = string(text)
	var status struct{ Message string }
	if !reply.OK() && json.Unmarshal(text, &status) == nil {
		reply.Message = status.Message
	}
	return reply, err
}

// Decode reads the body, which is JSON, into a value.
func (r Reply) Decode(t testing.TB, into any) {
	t.Helper()
	if err := json.Unmarshal([]byte(r.Body), into); err != nil {
		t.Fatalf("%v in the reply %s", err, r.Body)
	}
}
