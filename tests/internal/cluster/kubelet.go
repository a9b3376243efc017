package cluster

import (
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"testing"
)

// Kubelet adds a Node whose log endpoint is a stand-in on loopback, and returns its name.
// log gives the text of each container of a pod that has that nodeName.
func (c *Cluster) Kubelet(t testing.TB, log func(pod, container string, previous bool) string) string {
	t.Helper()
	mux := http.NewServeMux()
	mux.HandleFunc("GET /containerLogs/{namespace}/{pod}/{container}", func(w http.ResponseWriter, r *http.Request) {
		fmt.Fprint(w, log(r.PathValue("pod"), r.PathValue("container"), r.FormValue("previous") == "true"))
	})
	server := httptest.NewTLSServer(mux)
	t.Cleanup(server.Close)
	name := fmt.Sprintf("node-%d", serial.Add(1))
	c.Admin.Must(t, http.MethodPost, "/api/v1/nodes", fmt.Sprintf(
		`{metadata: {name: %s}, status: {addresses: [{type: InternalIP, address: 127.0.0.1}], daemonEndpoints: {kubeletEndpoint: {Port: %d}}}}`,
		name, server.Listener.Addr().(*net.TCPAddr).Port))
	return name
}
