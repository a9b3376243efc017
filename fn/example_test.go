package fn_test

import (
	"errors"
	"fmt"
	"log"
	"strings"

	"helm.sh/helm/v3/pkg/action"
	"helm.sh/helm/v3/pkg/chart"
	"helm.sh/helm/v3/pkg/chartutil"
	"helm.sh/helm/v3/pkg/postrender"

	"github.com/rolefit/rolefit/fn"
)

// oldRole is CoreDNS 1.8.4 under a role that was written for 1.7.
const oldRole = `apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: coredns
rules:
- apiGroups: [""]
  resources: [endpoints, namespaces, services]
  verbs: [list, watch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: coredns
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: coredns}
subjects: [{kind: ServiceAccount, name: coredns, namespace: kube-system}]
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: coredns
spec:
  template:
    spec:
      serviceAccountName: coredns
      containers: [{name: coredns, image: "registry.k8s.io/coredns/coredns:v1.8.4"}]
`

func ExampleFit() {
	result, err := fn.Fit([]byte(oldRole), fn.Options{KubeVersions: []string{"1.29"}, Namespace: "kube-system"})
	if err != nil {
		log.Fatal(err)
	}
	role, _, _ := strings.Cut(string(result.Output), "---")
	fmt.Print(role)
	// Output:
	// apiVersion: rbac.authorization.k8s.io/v1
	// kind: ClusterRole
	// metadata:
	//   name: coredns
	//   annotations:
	//     rolefit/added: coredns/endpointslices
	// rules:
	// - apiGroups: [""]
	//   resources: [endpoints, namespaces, services]
	//   verbs: [list, watch]
	// - apiGroups: [discovery.k8s.io]
	//   resources: [endpointslices]
	//   verbs: [list, watch]
}

// Where no grant would help, a strict call fails, and the findings say why.
func ExampleFit_strict() {
	tooNew := strings.Replace(oldRole, "v1.8.4", "v1.11.1", 1)
	result, err := fn.Fit([]byte(tooNew), fn.Options{KubeVersions: []string{"1.20"}, Namespace: "kube-system", Strict: true})
	if errors.Is(err, fn.ErrFindings) {
		finding := result.Findings[0]
		fmt.Println(finding.Severity, finding.Object.Kind, finding.Object.Name)
		fmt.Println(finding.Remedy)
	}
	// Output:
	// error Deployment coredns
	// Run CoreDNS 1.10.1 or earlier until the cluster is upgraded. No RBAC rule can fix this.
}

var _ postrender.PostRenderer = fn.PostRenderer{}

func ExamplePostRenderer() {
	dns := &chart.Chart{
		Metadata:  &chart.Metadata{APIVersion: chart.APIVersionV2, Name: "dns", Version: "1.0.0"},
		Templates: []*chart.File{{Name: "templates/all.yaml", Data: []byte(oldRole)}},
	}

	install := action.NewInstall(&action.Configuration{Log: func(string, ...any) {}})
	install.ReleaseName, install.Namespace = "dns", "kube-system"
	install.ClientOnly, install.DryRun = true, true // as helm template does
	install.KubeVersion = &chartutil.KubeVersion{Version: "v1.29.0", Major: "1", Minor: "29"}
	install.PostRenderer = fn.PostRenderer{
		Options: fn.Options{KubeVersions: []string{install.KubeVersion.Version}, Namespace: install.Namespace},
		OnResult: func(result *fn.Result) {
			for _, grant := range result.Grants {
				fmt.Println(grant.Object.Kind, grant.Object.Name, "gains", grant.Rule.Verbs, grant.Rule.Resources)
			}
		},
	}
	release, err := install.Run(dns, nil)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("in the release:", strings.Contains(release.Manifest, "resources: [endpointslices]"))
	// Output:
	// ClusterRole coredns gains [list watch] [endpointslices]
	// in the release: true
}
