package fn_test

import "testing"

func TestConsent(t *testing.T) {
	held := []string{"held-back"}
	secrets := narrow() + widget("1.1.0", "--feature=secrets")
	roles := narrow() + widget("1.1.0", "--feature=roles")
	scenarios := []scenario{
		{name: "none", manifests: secrets, grants: []string{"get secrets @ops > held"}, findings: held},
		{name: "for all", manifests: secrets, consent: true, grants: []string{"get secrets @ops > app"}},
		{name: "by need", manifests: secrets, config: "consent: [{id: widget/secrets, reason: r}]", grants: []string{"get secrets @ops > app"}},
		{name: "by account", manifests: secrets, config: "consent: [{account: ops/app, reason: r}]", grants: []string{"get secrets @ops > app"}},
		{name: "for another account", manifests: secrets, config: "consent: [{id: 'widget/*', account: dev/app, reason: r}]", grants: []string{"get secrets @ops > held"}, findings: []string{"held-back", "unused-config"}},
		{name: "a manifest cannot give it", manifests: secrets + "---\napiVersion: rolefit/v1\nkind: Config\nallowSensitive: true\n", grants: []string{"get secrets @ops > held"}, findings: held},
		{name: "cluster scope is new to the stream", manifests: narrow() + widget("1.1.0", "--feature=nodes"), grants: []string{"list nodes @cluster > held"}, findings: held},
		{name: "the namespace is new to the stream", manifests: narrow() + widget("1.2.0", "--watch=shop"), grants: []string{slicesAPI + " @shop > held"}, findings: held},
		{name: "RBAC is beyond it", manifests: roles, consent: true, grants: []string{"create roles.rbac.authorization.k8s.io @ops > held"}, findings: held},
		{
			name: "but not beyond the operator's grants", manifests: roles, grants: []string{"create roles.rbac.authorization.k8s.io @ops > app"},
			config: "grants: [{account: ops/app, reason: r, rules: [{apiGroups: [rbac.authorization.k8s.io], resources: [roles], verbs: [create]}]}]",
		},
		{
			name: "a log cannot widen a profile's scope", manifests: wide("list pods") + narrow(services) + widget("1.2.0"), log: denied("ops/app", "list services", ""),
			grants: []string{slicesAPI + " @ops > app", "list,watch services @cluster > held"}, findings: held,
		},
		{name: "a log earns reads of a group that is held", manifests: narrow("get gadgets.example.com") + unknownApp, log: denied("ops/app", "get widgets.example.com", "ops"), grants: []string{"get widgets.example.com @ops > app"}},
		{
			name: "but not the control plane's lock", manifests: role("kube-system/app", "get,create "+leases) + roleBinding("kube-system/app", "Role/app", "kube-system/app"),
			log: denied("kube-system/app", "update "+leases+" kube-scheduler", "kube-system"), grants: []string{"update " + leases + " kube-scheduler @kube-system > held"}, findings: held,
		},
		{name: "never beats it", manifests: secrets, consent: true, config: "never: [{resources: [secrets]}]", grants: []string{"get secrets @ops > held"}, findings: []string{"never-granted"}},
		{name: "a disabled need", manifests: secrets, consent: true, config: "disable: [{id: widget/secrets, reason: r}]"},
	}
	// What a log earns unasked, with consent, and never.
	for request, place := range map[string][2]string{
		"get pods":                                {"app", "app"},
		"patch events":                            {"app", "app"},
		"create leases.coordination.k8s.io":       {"app", "app"},
		"get widgets.example.com":                 {"held", "app"},
		"delete " + leases:                        {"held", "app"},
		"create roles.authorization.openshift.io": {"held", "held"},
		"get secrets":                             {"held", "app"},
		"get pods/log":                            {"held", "app"},
		"get pods/exec":                           {"held", "app"},
		"get vaulttokens.example.com":             {"held", "app"},
		"create configmaps":                       {"held", "app"},
		"delete events":                           {"held", "app"},
		"impersonate serviceaccounts":             {"held", "held"},
		"bind roles." + rbacGroup:                 {"held", "held"},
		"update rolebindings." + rbacGroup:        {"held", "held"},
		"impersonate-on:user-info:list pods":      {"held", "held"},
		"escalate roles." + rbacGroup + " me":     {"held", "held"},
	} {
		for i, consent := range []bool{false, true} {
			s := scenario{name: request + " " + place[i], manifests: narrow() + unknownApp, log: denied("ops/app", request, "ops"), consent: consent, grants: []string{request + " @ops > " + place[i]}}
			if place[i] == "held" {
				s.findings = held
			}
			scenarios = append(scenarios, s)
		}
	}
	run(t, scenarios)
}

const rbacGroup = "rbac.authorization.k8s.io"

func TestSigners(t *testing.T) {
	approver := wide("update certificatesigningrequests/approval.certificates.k8s.io") + unknownApp
	refusal := func(signer string) string {
		return `certificatesigningrequests.certificates.k8s.io "x" is forbidden: user not permitted to approve requests with signerName "` + signer + `"`
	}
	const approve = "approve signers.certificates.k8s.io "
	old := []string{"1.19"}
	run(t, []scenario{
		{name: "the legacy one needs no consent", manifests: approver, versions: old, grants: []string{approve + "kubernetes.io/legacy-unknown @cluster > app"}},
		{name: "a denial beats the guess", manifests: approver, versions: old, consent: true, log: refusal("example.com/ca"), grants: []string{approve + "example.com/ca @cluster > app"}},
		{name: "client certificates are beyond consent", manifests: approver, consent: true, log: refusal("kubernetes.io/kube-apiserver-client"), grants: []string{approve + "kubernetes.io/kube-apiserver-client @cluster > held"}, findings: []string{"held-back", "platform-change"}},
		{name: "a domain covers its signers", manifests: wide("update certificatesigningrequests/approval.certificates.k8s.io", approve+"example.com/*") + unknownApp, log: refusal("example.com/ca"), findings: []string{"already-allowed"}},
		{name: "a Role shows no intent", manifests: narrow("update certificatesigningrequests/approval.certificates.k8s.io") + unknownApp, versions: old, consent: true, findings: []string{"dead-rule"}},
	})
}
