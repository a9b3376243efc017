//go:build e2e

package e2e

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rolefit/rolefit/tests/internal/cluster"
	"github.com/rolefit/rolefit/tests/internal/tool"
)

func TestCoreDNSBecomesReady(t *testing.T) {
	t.Parallel()
	c := cluster.Shared(t, "1.21.2")
	helm := func(t *testing.T, verb, ns string, flags ...string) {
		t.Helper()
		args := []string{verb, ns, tool.InRepo(t, "examples/coredns/chart"), "--namespace=" + ns, "--set=image.tag=v" + tool.CoreDNS.Version}
		c.Admin.Command(t, tool.Helm3, append(args, flags...)...).Output(t)
		c.Settle(t)
	}
	postRenderer := func(t *testing.T) []string {
		return []string{"--post-renderer", tool.Rolefit.Path(t), "--post-renderer-args", "--kube-version=" + c.Version}
	}

	t.Run("an upgrade ends the outage", func(t *testing.T) {
		t.Parallel()
		ns := c.Namespace(t)
		helm(t, "install", ns)
		dns := startCoreDNS(t, c, ns)
		dns.await(t, "the denial, and the end of the start-up", func() bool {
			return strings.Contains(dns.Log(), `cannot list resource "endpointslices"`) && strings.Contains(dns.Log(), "CoreDNS-"+tool.CoreDNS.Version)
		})
		if status := dns.readiness(); status != http.StatusServiceUnavailable {
			t.Fatalf("under the chart's own role /ready answers %d, want 503", status)
		}

		helm(t, "upgrade", ns, postRenderer(t)...)
		dns.wantService(t, c, ns)
	})

	t.Run("an install never has one", func(t *testing.T) {
		t.Parallel()
		ns := c.Namespace(t)
		helm(t, "install", ns, postRenderer(t)...)
		dns := startCoreDNS(t, c, ns)
		dns.wantService(t, c, ns)
		if strings.Contains(dns.Log(), "forbidden") {
			t.Errorf("CoreDNS was refused something:\n%s", dns.Log())
		}
		wantForbidden(t, c.ServiceAccount(t, ns, ns), ns,
			call{"GET", "/apis/discovery.k8s.io/v1/namespaces/$NS/endpointslices/db", ""},
			call{"DELETE", "/apis/discovery.k8s.io/v1/namespaces/$NS/endpointslices/db", ""})
	})
}

// Up to 1.18 the same CoreDNS reads Endpoints, so the old role is right and must stay as it is.
func TestCoreDNSNeedsNothingOnAnOlderCluster(t *testing.T) {
	t.Parallel()
	c := cluster.Shared(t, "1.18.8")
	ns := c.Namespace(t)
	input := tool.Helm3.Command(t, "template", ns, tool.InRepo(t, "examples/coredns/chart"), "--namespace="+ns).Output(t)
	c.Apply(t, input)
	dns := startCoreDNS(t, c, ns)
	dns.await(t, "readiness", func() bool { return dns.readiness() == http.StatusOK })
	if output := fitTo(t, c, input); output != input {
		t.Errorf("a working install was changed to:\n%s", output)
	}
}

type coreDNS struct {
	*tool.Server
	dnsAddress, readyAddress string
}

// startCoreDNS runs the real program as the account that a release named after its namespace creates.
// It listens on loopback and forwards nowhere.
func startCoreDNS(t *testing.T, c *cluster.Cluster, ns string) coreDNS {
	t.Helper()
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	dnsPort, err := tool.FreePort()
	must(err)
	readyPort, err := tool.FreePort()
	must(err)
	dns := coreDNS{dnsAddress: "127.0.0.1:" + dnsPort, readyAddress: "127.0.0.1:" + readyPort}

	dir := t.TempDir()
	corefile := fmt.Sprintf(".:%s {\n bind 127.0.0.1\n errors\n ready %s\n kubernetes cluster.local {\n  kubeconfig %s %s\n }\n}\n",
		dnsPort, dns.readyAddress, c.ServiceAccount(t, ns, ns).Kubeconfig, cluster.Context)
	must(os.WriteFile(filepath.Join(dir, "Corefile"), []byte(corefile), 0o600))
	dns.Server, err = tool.CoreDNS.Start(dir, "-conf", "Corefile")
	must(err)
	t.Cleanup(dns.Stop)
	return dns
}

func (d coreDNS) await(t *testing.T, what string, done func() bool) {
	t.Helper()
	if err := d.Await(what, done); err != nil {
		t.Fatal(err)
	}
}

// readiness is the status that the kubelet's probe would get, or 0.
func (d coreDNS) readiness() int {
	response, err := http.Get("http://" + d.readyAddress + "/ready")
	if err != nil {
		return 0
	}
	defer response.Body.Close()
	return response.StatusCode
}

// wantService waits for readiness, and then for an answer that only an EndpointSlice holds.
func (d coreDNS) wantService(t *testing.T, c *cluster.Cluster, ns string) {
	t.Helper()
	d.await(t, "readiness", func() bool { return d.readiness() == http.StatusOK })
	wantAllowed(t, c.Admin, ns,
		call{"POST", "/api/v1/namespaces/$NS/services", `{metadata: {name: db}, spec: {clusterIP: None, ports: [{port: 5432}]}}`},
		call{"POST", "/apis/discovery.k8s.io/v1/namespaces/$NS/endpointslices", `{
			metadata: {name: db, labels: {kubernetes.io/service-name: db}},
			addressType: IPv4, ports: [{port: 5432}], endpoints: [{addresses: [192.0.2.7], conditions: {ready: true}}]}`})

	resolver := net.Resolver{PreferGo: true, Dial: func(ctx context.Context, network, _ string) (net.Conn, error) {
		return new(net.Dialer).DialContext(ctx, network, d.dnsAddress)
	}}
	d.await(t, "the Service's address", func() bool {
		addresses, err := resolver.LookupHost(t.Context(), "db."+ns+".svc.cluster.local.")
		return err == nil && slices.Equal(addresses, []string{"192.0.2.7"})
	})
}
