// Package cluster runs a real etcd and kube-apiserver on loopback. No kubelet runs, and by default no controller: pods
// are stored but never start, a namespace has no default ServiceAccount, and a deleted namespace never goes away.
//
//	c := cluster.Shared(t, tool.Newest)
//	ns := c.Namespace(t)
//	c.Apply(t, manifests, "--namespace", ns)
//	reply := c.ServiceAccount(t, ns, "app").Do(t, "GET", "/api/v1/pods", "")
package cluster

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/Masterminds/semver/v3"

	"github.com/rolefit/rolefit/tests/internal/tool"
)

// Context is the name of the one context in every kubeconfig of this package.
const Context = "test"

// A Cluster is a running API server, with the Node and RBAC authorizers.
type Cluster struct {
	Version string
	URL     string
	Admin   *User // a member of system:masters

	dir       string
	authority *authority
	apiserver *tool.Server
	servers   []*tool.Server
}

// Options are what a cluster of a test's own may differ in.
type Options struct {
	Flags     []string // more flags for kube-apiserver
	Aggregate bool     // run the controller that fills in aggregated ClusterRoles, such as view and edit
	Workloads bool     // run that one, and those that make ReplicaSets and Pods from Deployments
}

// Start gives the test a cluster of its own. That costs seconds of CPU, so prefer Shared.
func Start(t testing.TB, version string, options Options) *Cluster {
	t.Helper()
	c, err := start(version, options)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(c.stop)
	return c
}

var shared struct {
	sync.Mutex
	starters map[string]func() (*Cluster, error)
	running  []*Cluster
}

// Shared returns the test binary's one cluster of a version. Tests use it at the same time and clean nothing up, so
// each works in a Namespace of its own and puts that name into its cluster-scoped objects' names.
// The package's TestMain must call StopShared.
func Shared(t testing.TB, version string) *Cluster {
	t.Helper()
	c, err := starter(version)()
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func starter(version string) func() (*Cluster, error) {
	shared.Lock()
	defer shared.Unlock()
	if shared.starters == nil {
		shared.starters = map[string]func() (*Cluster, error){}
	}
	if shared.starters[version] == nil {
		shared.starters[version] = sync.OnceValues(func() (*Cluster, error) {
			c, err := start(version, Options{})
			if err == nil {
				shared.Lock()
				defer shared.Unlock()
				shared.running = append(shared.running, c)
			}
			return c, err
		})
	}
	return shared.starters[version]
}

// StopShared stops the shared clusters and removes their files.
func StopShared() {
	shared.Lock()
	defer shared.Unlock()
	for _, c := range shared.running {
		c.stop()
	}
	shared.starters, shared.running = nil, nil
}

func start(version string, options Options) (*Cluster, error) {
	dir, err := os.MkdirTemp("", "rolefit-cluster-")
	if err != nil {
		return nil, err
	}
	c := &Cluster{Version: version, dir: dir}
	err = c.startAPIServer(options.Flags)
	if err == nil && (options.Aggregate || options.Workloads) {
		err = c.startControllers(options.Workloads)
	}
	if err != nil {
		c.stop()
		return nil, fmt.Errorf("starting Kubernetes %s: %w", version, err)
	}
	return c, nil
}

func (c *Cluster) stop() {
	for _, server := range slices.Backward(c.servers) {
		server.Stop()
	}
	_ = os.RemoveAll(c.dir) // at worst a temporary folder stays
}

func (c *Cluster) run(p tool.Tool, args ...string) (*tool.Server, error) {
	server, err := p.Start(c.dir, args...)
	if err == nil {
		c.servers = append(c.servers, server)
	}
	return server, err
}

func (c *Cluster) startEtcd() (url string, err error) {
	var urls [2]string
	for i := range urls {
		port, err := tool.FreePort()
		if err != nil {
			return "", err
		}
		urls[i] = "http://127.0.0.1:" + port
	}
	client, peer := urls[0], urls[1]
	etcd, err := c.run(tool.Etcd, "--data-dir=etcd", "--unsafe-no-fsync",
		"--listen-client-urls="+client, "--advertise-client-urls="+client,
		"--listen-peer-urls="+peer, "--initial-advertise-peer-urls="+peer, "--initial-cluster=default="+peer)
	if err != nil {
		return "", err
	}
	return client, etcd.Await("etcd to serve", func() bool { return strings.Contains(etcd.Log(), "ready to serve client requests") })
}

const auditPolicy = `apiVersion: audit.k8s.io/v1
kind: Policy
rules:
  - {level: None, users: ["system:apiserver"]}
  - {level: Metadata}
`

func (c *Cluster) startAPIServer(more []string) error {
	etcd, err := c.startEtcd()
	if err != nil {
		return err
	}
	port, err := tool.FreePort()
	if err != nil {
		return err
	}
	c.URL = "https://127.0.0.1:" + port
	if c.authority, err = newAuthority(); err != nil {
		return err
	}
	for name, text := range map[string][]byte{"server.crt": c.authority.cert, "server.key": c.authority.key, "audit.yaml": []byte(auditPolicy)} {
		if err := os.WriteFile(filepath.Join(c.dir, name), text, 0o600); err != nil {
			return err
		}
	}
	if c.Admin, err = c.userWithCertificate("admin", "system:masters"); err != nil {
		return err
	}

	flags := []string{
		"--etcd-servers=" + etcd,
		"--bind-address=127.0.0.1", "--advertise-address=127.0.0.1", "--secure-port=" + port, "--endpoint-reconciler-type=none",
		"--tls-cert-file=server.crt", "--tls-private-key-file=server.key", "--client-ca-file=server.crt",
		"--authorization-mode=Node,RBAC", "--service-cluster-ip-range=10.0.0.0/16", "--allow-privileged",
		"--service-account-issuer=https://kubernetes.default.svc", "--api-audiences=https://kubernetes.default.svc",
		"--service-account-key-file=server.key", "--service-account-signing-key-file=server.key",
		"--audit-policy-file=audit.yaml", "--audit-log-path=audit.log",
	}
	if c.Minor() < 20 {
		flags = append(flags, "--insecure-port=0")
	} else {
		flags = append(flags, "--enable-priority-and-fairness=false")
	}
	if c.apiserver, err = c.run(tool.APIServer(c.Version), append(flags, more...)...); err != nil {
		return err
	}
	return c.apiserver.Await("readiness", func() bool {
		return c.has("/readyz", "") && c.has("/api/v1/namespaces/default", "") && c.has("/api/v1/namespaces/kube-system", "")
	})
}

func (c *Cluster) startControllers(workloads bool) error {
	controllers := "clusterrole-aggregation"
	if workloads {
		controllers += ",deployment,replicaset"
	}
	flags := []string{"--kubeconfig=" + c.Admin.Kubeconfig, "--controllers=" + controllers, "--leader-elect=false", "--secure-port=0"}
	if c.Minor() < 24 {
		flags = append(flags, "--port=0")
	}
	manager, err := c.run(tool.ControllerManager(c.Version), flags...)
	if err != nil {
		return err
	}
	// Only view has pods/log, and it reaches admin by way of edit: the last step of aggregation.
	return manager.Await("aggregation", func() bool { return c.has(rbacAPI+"/clusterroles/admin", `"pods/log"`) })
}

// has reports whether the server answers at a path, with a body that holds the text.
func (c *Cluster) has(path, text string) bool {
	reply, err := c.Admin.do(http.MethodGet, path, "")
	return err == nil && reply.OK() && strings.Contains(reply.Body, text)
}

// Minor is the 21 of 1.21.2.
func (c *Cluster) Minor() int { return int(semver.MustParse(c.Version).Minor()) }
