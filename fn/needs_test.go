package fn_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/rolefit/rolefit/fn"
)

func TestTheAuthorsRoleAsNeeds(t *testing.T) {
	manager := func(specs ...string) string { return clusterRole("manager", specs...) }
	heldBack := []string{"held-back"}
	run(t, []scenario{
		{name: "reads and events are added", manifests: acrossNamespaces, needs: manager("list,watch services,pods", "create,patch events") + account("other") + unknownApp,
			grants: []string{"list,watch pods @cluster > app", "create,patch events @cluster > app"}, writes: []string{"needs/pods"}},
		{name: "the rest needs consent", manifests: acrossNamespaces, needs: manager("get,delete services", "get secrets"), findings: []string{"held-back", "held-back"},
			grants: []string{"get services @cluster > app", "delete services @cluster > held", "get secrets @cluster > held"}, says: "list needs/secrets under consent"},
		{name: "consent for one resource", manifests: acrossNamespaces, needs: manager("delete services", "get secrets"), config: "consent: [{id: needs/services, reason: r}]",
			grants: []string{"delete services @cluster > app", "get secrets @cluster > held"}, findings: heldBack},
		{name: "no consent covers writing RBAC", manifests: acrossNamespaces, needs: manager("create roles.rbac.authorization.k8s.io"), consent: true,
			grants: []string{"create roles.rbac.authorization.k8s.io @cluster > held"}, findings: heldBack},
		{name: "a wildcard is never written", manifests: acrossNamespaces, needs: manager("* pods", "get *.apps"), consent: true,
			grants: []string{"* pods @cluster > held", "get *.apps @cluster > held"}, findings: []string{"held-back", "held-back"}},
		{name: "a wildcard that the chart holds", manifests: wide("* pods", "get *.apps") + operator, needs: manager("* pods", "get *.apps")},

		{name: "a ClusterRole follows the install", manifests: inOneNamespace, needs: manager("list,watch services,pods", "get nodes"),
			grants: []string{"list,watch pods @ops > app", "get nodes @cluster > held"}, findings: heldBack},
		{name: "into each watched namespace", manifests: account("ops/app") + operator + leaderElection + roleIn("a/app", "list services") + roleIn("b/app", "list services"),
			needs: manager("get pods"), grants: []string{"get pods @a > app", "get pods @b > app"}},
		{name: "a chart whose ClusterRole lists nothing", manifests: wide("get pods") + operator, needs: manager("get,list pods"), grants: []string{"list pods @cluster > app"}},
		{name: "a chart whose Role lists nothing", manifests: wide("list nodes") + narrow("get pods") + operator, needs: manager("get,list pods"), grants: []string{"list pods @ops > app"}},
		{name: "a Role goes to the account's namespace", manifests: acrossNamespaces, needs: role("system/lock", "get configmaps", "get nodes") + "- {nonResourceURLs: [/metrics], verbs: [get]}\n",
			grants: []string{"get configmaps @ops > companion"}},
		{name: "what the chart limits is not widened", manifests: acrossNamespaces + narrow("list pods", "get configmaps state"), needs: manager("list pods", "get configmaps"), consent: true,
			findings: []string{"narrower-rule", "narrower-rule"}, says: "Role ops/app gives only a part"},
		{name: "a lock limits only Leases", manifests: acrossNamespaces + leaderElection, needs: manager("create events", "get leases.coordination.k8s.io"),
			grants: []string{"create events @cluster > app"}, findings: []string{"narrower-rule"}},
		{name: "nor by another read verb", manifests: acrossNamespaces + narrow("list,watch pods", "get configmaps state"), needs: manager("get pods", "list,watch configmaps"),
			findings: []string{"narrower-rule", "narrower-rule"}},
		{name: "nor by another write verb", manifests: acrossNamespaces + narrow("update pods"), needs: manager("create,delete pods"), consent: true, findings: []string{"narrower-rule"}},
		{name: "limited writes do not limit reads", manifests: acrossNamespaces + narrow("delete pods"), needs: manager("get pods"), grants: []string{"get pods @cluster > app"}},
		{name: "a verb that is held in full is no limit", manifests: acrossNamespaces + narrow("list services"), needs: manager("get services"), grants: []string{"get services @cluster > app"}},
		{name: "names do not limit create", manifests: wide("list services", "update configmaps state") + operator, needs: manager("create configmaps"), consent: true,
			grants: []string{"create configmaps @cluster > app"}},
		{name: "a Role for ConfigMaps alone may be no lock", manifests: acrossNamespaces + narrow("get,list,update configmaps"), needs: manager("get,list configmaps"),
			findings: []string{"narrower-rule"}},
		{name: "a built-in role in one namespace is a limit", manifests: acrossNamespaces + roleBinding("ops/view", "ClusterRole/view", "ops/app"), needs: manager("list configmaps"),
			findings: []string{"narrower-rule"}},
		{name: "not into namespaces whose Roles differ", manifests: inOneNamespace + roleIn("kube-system/app", "list endpoints"), needs: manager("list configmaps"), consent: true,
			findings: []string{"unclear-scope"}},
		{name: "names stay", manifests: wide("list services", "get configmaps a") + operator, needs: manager("get configmaps a,b"), grants: []string{"get configmaps b @cluster > app"}},
		{name: "an API that the target lacks", manifests: acrossNamespaces, needs: manager("use podsecuritypolicies.policy", "list pods.apps")},
		{name: "an unknown role may give it", manifests: acrossNamespaces + clusterBinding("more", "elsewhere", "ops/app"), needs: manager("get pods"), findings: []string{"missing-rule"}, onlyWarnings: true},
	})
}

func TestWhichAccountTheNeedsAreFor(t *testing.T) {
	second := account("ops/hook") + roleBinding("ops/hook", "ClusterRole/view", "ops/hook") + deployment("ops/hook", "hook", operatorImage)
	getNodes := clusterRole("manager", "get nodes")
	for _, c := range []struct{ manifests, account, role, want string }{
		{acrossNamespaces + clusterBinding("metrics", "view", "monitoring/prometheus"), "", getNodes, "granted to app"},
		{acrossNamespaces + second, "", getNodes, "with one of ops/app, ops/hook"},
		{acrossNamespaces + second, "ops/hook=", getNodes, "granted to hook"},
		{acrossNamespaces + second, "hook=", getNodes, "granted to hook"},
		{acrossNamespaces + second, "other/hook=", getNodes, "names the account other/hook"},
		{wide("list services"), "", getNodes, "no bound account runs a workload"},
		{wide("list services"), "app=", getNodes, "granted to app"},
		{operator, "", getNodes, "no binding in these manifests names a ServiceAccount"},
		{acrossNamespaces, "=", getNodes, "has an empty part"},
		{acrossNamespaces, "", operator, "contains no Role or ClusterRole"},
		{acrossNamespaces, "", clusterRole("big", strings.Repeat("get,", 200)+"get "+strings.Repeat("pods,", 200)+"pods"), "more than 20000 permissions"},
	} {
		result, err := fn.Fit([]byte(c.manifests), fn.Options{KubeVersions: []string{"1.33"}, Needs: []string{c.account + write(t, "role.yaml", c.role)}})
		got := fmt.Sprint(err)
		if err == nil && len(result.Grants) == 1 {
			got = "granted to " + result.Grants[0].Account.Name
		}
		if !strings.Contains(got, c.want) {
			t.Errorf("with %q: got %q, want %q", c.account, got, c.want)
		}
	}
}
