package passes

import (
	"slices"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/kube"
	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/rbac"
	"github.com/rolefit/rolefit/fn/internal/view"
	"github.com/rolefit/rolefit/fn/internal/workload"
)

var (
	tokenReview  = rbac.Permission{Verb: "create", Resource: kube.Resource{Group: "authentication.k8s.io", Name: "tokenreviews"}}
	accessReview = rbac.Permission{Verb: "create", Resource: kube.Resource{Group: "authorization.k8s.io", Name: "subjectaccessreviews"}}
	clientCAs    = rbac.Permission{Verb: "get", Resource: kube.Resource{Name: "configmaps"}, Name: "extension-apiserver-authentication", Scope: kube.Namespace("kube-system")}
)

const bindDelegator = "Bind the account to the ClusterRole system:auth-delegator, with a ClusterRoleBinding."

// delegation finds servers that ask the cluster who their callers are, and cannot:
// aggregated API servers, and controllers with protected metrics.
var delegation = Pass{Needs: func(v *view.View) []model.Need {
	var needs []model.Need
	servers := v.Install.APIServers()
	for _, r := range v.Running() {
		if at := slices.IndexFunc(r.Processes, func(p *workload.Process) bool { return servers[p.Container.Workload] != "" }); at >= 0 {
			r.Workload = r.Processes[at].Container.Workload
			needs = append(needs, apiServerNeeds(r, servers[r.Workload])...)
		}
		if at := slices.IndexFunc(r.Processes, protectsMetrics); at >= 0 {
			r.Workload = r.Processes[at].Container.Workload
			needs = append(needs, likely(r, "it is run with --metrics-secure, and so checks the token and the permissions of whoever reads its metrics",
				bindDelegator, tokenReview, accessReview))
		}
	}
	return needs
}}

func apiServerNeeds(r view.Running, apiService string) []model.Need {
	serves := "it serves the APIService " + apiService
	needs := []model.Need{likely(r, serves+", and such a server asks the cluster what each caller can do", bindDelegator, accessReview)}
	// A RoleBinding without a namespace may be installed in kube-system.
	if !r.Holds.Allows(clientCAs.In(kube.UnknownScope)) {
		needs = append(needs, likely(r, serves+", and such a server reads that ConfigMap to authenticate the API server",
			"Bind the account to the Role extension-apiserver-authentication-reader, with a RoleBinding in kube-system.", clientCAs))
	}
	return needs
}

// protectsMetrics knows the flags of a project made with Kubebuilder, where the address 0
// switches metrics off.
func protectsMetrics(p *workload.Process) bool {
	if _, secure := p.IsOn(workload.Switch{Flags: []string{"metrics-secure"}}); !secure {
		return false
	}
	addresses, _ := p.Flag([]string{"metrics-bind-address"}, false)
	return addresses != nil && strings.Trim(addresses[len(addresses)-1], `0:"`) != ""
}
