package diagnose

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/catalog"
	"github.com/rolefit/rolefit/fn/internal/evidence"
	"github.com/rolefit/rolefit/fn/internal/kube"
	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/rbac"
	"github.com/rolefit/rolefit/fn/internal/view"
	"github.com/rolefit/rolefit/fn/internal/wiring"
)

var (
	podExec = kube.Resource{Name: "pods/exec"}
	// signerActs maps each verb on signers to what the caller was writing.
	signerActs = map[string][]kube.Resource{
		"approve": {rbac.Approval},
		"sign":    {{Group: rbac.Signers.Group, Name: "certificatesigningrequests/status"}, {Group: rbac.Signers.Group, Name: "podcertificaterequests/status"}},
		"attest":  {{Group: rbac.Signers.Group, Name: "clustertrustbundles"}},
	}
)

// meanings returns what the denial can mean for an account. The account must
// hold whatever the request had already passed by the time it was refused.
func meanings(v *view.View, h model.Holder, holds rbac.Holds, d evidence.Denial) [][]rbac.Permission {
	request := requestOf(d)
	var requests []rbac.Permission
	switch {
	case d.Cause == evidence.OwnerFinalizers:
		return owners(v, holds, d)
	case d.Cause == evidence.Signer:
		if slices.ContainsFunc(signerActs[d.Verb], func(r kube.Resource) bool { return holds.Has(r, "create", "update", "patch") }) {
			requests = []rbac.Permission{request.In(kube.ClusterScope)}
		}
	case d.Cause == evidence.Kubelet:
		if slices.ContainsFunc([]string{"nodes", "nodes/metrics", "nodes/stats", "nodes/proxy"}, func(name string) bool {
			return holds.Has(kube.Resource{Name: name}, rbac.ReadVerbs...)
		}) {
			requests = []rbac.Permission{request}
		}
	case d.Cause == evidence.OwnerDelete:
		requests = whereHeld(holds, request, request, "update", "patch")
	case d.Cause == evidence.NoReason && request.Resource == podExec.Parent():
		// A WebSocket that passes with get, and is then refused create.
		for _, namespace := range holds.Scopes(rbac.Permission{Verb: "get", Resource: podExec}) {
			exec := rbac.Permission{Verb: "create", Resource: podExec, Scope: namespace}
			if rule, _ := confirmedRule(v, h, holds, exec); rule != nil {
				requests = append(requests, exec)
			}
		}
	case d.Cause == evidence.RBAC && d.Verb == "watch":
		requests = whereHeld(holds, request, request, "list")
	case d.Cause == evidence.RBAC && request.Resource.Subresource() != "":
		parent := request
		parent.Resource = request.Resource.Parent()
		requests = whereHeld(holds, request, parent, "create", "update", "patch")
	}
	if requests == nil {
		return nil
	}
	return [][]rbac.Permission{requests}
}

// whereHeld returns the request in each scope where one of the verbs is held on
// the premise.
func whereHeld(holds rbac.Holds, request, premise rbac.Permission, verbs ...string) []rbac.Permission {
	for _, verb := range verbs {
		var requests []rbac.Permission
		for _, namespace := range holds.Scopes(premise.WithVerb(verb)) {
			requests = append(requests, request.In(namespace))
		}
		if requests != nil {
			return requests
		}
	}
	return nil
}

// owners returns the finalizers of each resource that the account may be the
// controller of: the kind that the log names, or else a custom resource that it
// watches.
func owners(v *view.View, holds rbac.Holds, d evidence.Denial) [][]rbac.Permission {
	child := requestOf(d).Resource
	if !holds.Has(child, "create", "update", "patch") {
		return nil
	}
	var watched []kube.Resource
	for _, h := range holds {
		for _, rule := range h.Rules {
			if !h.Direct || !rule.HasVerb("watch") {
				continue
			}
			for _, p := range rule.Permissions(kube.ClusterScope) {
				if r := p.Resource; r != child && !strings.ContainsAny(r.Name+r.Group, "/*") && r.Name != "" && !slices.Contains(watched, r) {
					watched = append(watched, r)
				}
			}
		}
	}
	watched = slices.DeleteFunc(watched, func(r kube.Resource) bool {
		if d.OwnerKind != "" {
			return !slices.Contains(wiring.Plurals(strings.ToLower(d.OwnerKind)), r.Name)
		}
		return catalog.IsBuiltInGroup(r.Group)
	})
	// Of several, those that the install itself defines are the likelier.
	if defined := slices.DeleteFunc(slices.Clone(watched), func(r kube.Resource) bool { return !v.Install.HasCRD(r) }); len(defined) > 0 {
		watched = defined
	}
	var meanings [][]rbac.Permission
	for _, owner := range watched {
		finalizers := rbac.Permission{Verb: "update", Resource: kube.Resource{Group: owner.Group, Name: owner.Name + "/finalizers"}}
		if requests := whereHeld(holds, finalizers, rbac.Permission{Resource: owner}, "watch"); requests != nil {
			meanings = append(meanings, requests)
		}
	}
	return meanings
}

// explainVague says what can be said of a denial without knowing whose it is.
func explainVague(d evidence.Denial) (message, remedy string) {
	request := requestOf(d)
	switch d.Cause {
	case evidence.OwnerFinalizers:
		return fmt.Sprintf("a controller cannot set blockOwnerDeletion on %s: OwnerReferencesPermissionEnforcement, which is enabled on OpenShift, requires update on the owner's finalizers, and the message does not name the owner", request.Resource),
			"Give the controller's account update on RESOURCE/finalizers, for the resource that owns this object, not for this object's own resource."
	case evidence.OwnerDelete:
		return fmt.Sprintf("a controller cannot change the ownerReferences of %s: OwnerReferencesPermissionEnforcement requires delete on the object too", request.Resource),
			"Give the controller's account delete on that resource."
	case evidence.Signer:
		return fmt.Sprintf("an account cannot %s for the signer %s, which is checked separately from the certificate request", d.Verb, d.Name),
			fmt.Sprintf("Give it %s on signers.certificates.k8s.io with that one resourceName, in a ClusterRole with a ClusterRoleBinding.", d.Verb)
	case evidence.Kubelet:
		return fmt.Sprintf("a kubelet refused get on %s, and the message names no user", request.Resource),
			fmt.Sprintf("Give get on %s, cluster-wide, to the account of the pod that wrote this log. If it has that, the kubelet treats it as system:anonymous: send the token, and switch the kubelet's token webhook on.", request.Resource)
	case evidence.NoReason:
		if request.Resource.Name == "" {
			return "a request was refused, and the message names neither the user nor the request",
				"From an informer, or from kubectl wait, delete, rollout status or get --watch, this is a refused watch: add watch to the rule that has list. Otherwise run kubectl with -v=6, or look in the audit log."
		}
		return fmt.Sprintf("a request for %s was refused, and the message does not say which check refused it", request.Resource),
			"Up to Kubernetes 1.31 this is a server-side apply or a PUT of a new object, without create; from 1.35 it may be an exec without create on pods/exec. The audit log shows the request."
	}
	return fmt.Sprintf("a request to %s %s was refused, and the message names no user", d.Verb, request.Resource),
		fmt.Sprintf("Give %s on %s to the account of the pod that wrote this log, where it uses that resource.", d.Verb, request.Resource)
}
