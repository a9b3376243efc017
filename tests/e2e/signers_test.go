//go:build e2e

package e2e

import (
	"cmp"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/base64"
	"encoding/pem"
	"fmt"
	"net/http"
	"testing"

	"github.com/rolefit/rolefit/tests/internal/cluster"
	"github.com/rolefit/rolefit/tests/internal/tool"
)

const betaRequests = "/apis/certificates.k8s.io/v1beta1/certificatesigningrequests"

// Kubeflow's cache-deployer creates a v1beta1 request that names no signer, and approves it with kubectl.
func TestApprovingACertificateRequest(t *testing.T) {
	t.Parallel()
	kubeflow := readExample(t, "kubeflow-signers/manifests.yaml")
	installs := map[string]func(ns string) (manifests, namespace, account string){
		"kubeflow": func(string) (string, string, string) { return kubeflow, "pipelines", "cache-deployer" },
		"any approver": func(ns string) (string, string, string) {
			return inNamespace(accountWith("ClusterRole", `
  - {apiGroups: [certificates.k8s.io], resources: [certificatesigningrequests], verbs: [get, create]}
  - {apiGroups: [certificates.k8s.io], resources: [certificatesigningrequests/approval], verbs: [update]}`), ns), ns, "app"
		},
	}
	for name, install := range installs {
		for version, needsSigner := range map[string]bool{"1.17.5": false, "1.18.8": true, "1.21.2": true} {
			t.Run(name+"/"+version, func(t *testing.T) {
				t.Parallel()
				c := cluster.Shared(t, version)
				request := c.Namespace(t)
				input, ns, account := install(request)
				c.Apply(t, input)
				approver := c.ServiceAccount(t, ns, account)
				approver.Must(t, http.MethodPost, betaRequests, certificateRequest(t, request, ""))

				before := approve(t, approver, request)
				if !needsSigner {
					wantApproved(t, c, request, before)
					if output := fitTo(t, c, input); output != input {
						t.Errorf("a working install was changed to:\n%s", output)
					}
					return
				}
				wantText(t, before.Stderr, `not permitted to approve requests with signerName "kubernetes.io/legacy-unknown"`)

				c.Apply(t, fitTo(t, c, input))
				wantApproved(t, c, request, approve(t, approver, request))

				// Whoever may approve these can become any user.
				const client = "kubernetes.io/kube-apiserver-client"
				approver.Must(t, http.MethodPost, betaRequests, certificateRequest(t, request+"-client", client))
				wantText(t, approve(t, approver, request+"-client").Stderr, `not permitted to approve requests with signerName "`+client)
			})
		}
	}
}

func TestTheLegacySignerIsGoneFrom122(t *testing.T) {
	t.Parallel()
	c := cluster.Shared(t, "1.22.4")
	if reply := c.Admin.Do(t, http.MethodPost, betaRequests, certificateRequest(t, "legacy", "")); reply.Code != http.StatusNotFound {
		t.Errorf("v1beta1 answers %d, want 404", reply.Code)
	}
	reply := c.Admin.Do(t, http.MethodPost, "/apis/certificates.k8s.io/v1/certificatesigningrequests", certificateRequest(t, "legacy", "kubernetes.io/legacy-unknown"))
	wantText(t, reply.Message, "the legacy signerName is not allowed")

	input := readExample(t, "kubeflow-signers/manifests.yaml")
	if output := fitTo(t, c, input); output != input {
		t.Errorf("no grant can help, yet the output is:\n%s", output)
	}
}

// approve uses a kubectl of the cache-deployer's day, which speaks v1beta1 to every server.
func approve(t *testing.T, u *cluster.User, request string) tool.Result {
	t.Helper()
	return u.Command(t, tool.Kubectl(tool.Oldest), "certificate", "approve", "certificatesigningrequests.v1beta1.certificates.k8s.io/"+request).Run(t)
}

func wantApproved(t *testing.T, c *cluster.Cluster, request string, approval tool.Result) {
	t.Helper()
	var stored struct {
		Status struct{ Conditions []struct{ Type string } }
	}
	c.Admin.Must(t, http.MethodGet, betaRequests+"/"+request, "").Decode(t, &stored)
	if conditions := stored.Status.Conditions; len(conditions) != 1 || conditions[0].Type != "Approved" {
		t.Errorf("the request's conditions are %v, want Approved. kubectl said: %s", conditions, approval.Stderr)
	}
}

func certificateRequest(t *testing.T, name, signer string) string {
	t.Helper()
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		t.Fatal(err)
	}
	der, err := x509.CreateCertificateRequest(rand.Reader, &x509.CertificateRequest{Subject: pkix.Name{CommonName: "webhook.example.svc"}}, key)
	if err != nil {
		t.Fatal(err)
	}
	request := base64.StdEncoding.EncodeToString(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE REQUEST", Bytes: der}))
	return fmt.Sprintf(`{metadata: {name: %s}, spec: {request: %s, signerName: %s, usages: [digital signature, server auth]}}`, name, request, cmp.Or(signer, "null"))
}
