package tests

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rolefit/rolefit/tests/internal/tool"
)

// platformInstall is an account that is bound to a ClusterRole. Each rule is
// "VERBS RESOURCE[.GROUP]".
func platformInstall(role string, rules ...string) string {
	text := `apiVersion: v1
kind: ServiceAccount
metadata: {name: app, namespace: apps}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: app}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: "` + role + `"}
subjects: [{kind: ServiceAccount, name: app, namespace: apps}]
`
	if rules != nil {
		text += "---\napiVersion: rbac.authorization.k8s.io/v1\nkind: ClusterRole\nmetadata: {name: " + role + "}\nrules:\n"
	}
	for _, rule := range rules {
		verbs, resource, _ := strings.Cut(rule, " ")
		resource, group, _ := strings.Cut(resource, ".")
		text += fmt.Sprintf("- {apiGroups: [%q], resources: [%s], verbs: [%s]}\n", group, resource, verbs)
	}
	return text
}

func platformPod(hostNetwork bool) string {
	return fmt.Sprintf(`---
apiVersion: v1
kind: Pod
metadata: {name: app, namespace: apps}
spec: {serviceAccountName: app, hostNetwork: %t, containers: [{name: app, image: "example.com/app:1.0.0"}]}
`, hostNetwork)
}

// platformOutcome is what one rule does: its grants as "VERBS RESOURCE[.GROUP]
// [NAMES]", or "warning". A grant counts for the rule if it has the rule's ID
// or cites its source.
func platformOutcome(t *testing.T, rule, manifests, target string, flags ...string) string {
	t.Helper()
	args := slices.Concat([]string{"check", "-o", "json", "--allow-sensitive", "--kube-version"}, strings.Fields(target), flags)
	got := tool.Rolefit.Command(t, args...).Input(manifests).Run(t)
	var report struct {
		Grants []struct {
			ID      string
			Applied bool
			Sources []string
			Rule    struct{ APIGroups, Resources, ResourceNames, Verbs []string }
		}
		Findings []struct{ Need, Severity string }
	}
	if err := json.Unmarshal([]byte(got.Stdout), &report); err != nil || got.Code != 0 && got.Code != 3 {
		t.Fatalf("exit %d, %v: %s", got.Code, err, got.Stderr)
	}
	file := knowledgeText(t, tool.InRepo(t, "knowledge/platform/"+rule+".yaml"))
	var outcome []string
	for _, g := range report.Grants {
		cites := strings.HasPrefix(g.ID, "evidence/") && g.Sources != nil && strings.Contains(file, g.Sources[0])
		if r := g.Rule; g.Applied && (g.ID == "platform/"+rule || cites) {
			resource := strings.TrimSuffix(strings.Join(r.Resources, ",")+"."+r.APIGroups[0], ".")
			outcome = append(outcome, strings.Join(append([]string{strings.Join(r.Verbs, ","), resource}, r.ResourceNames...), " "))
		}
	}
	for _, f := range report.Findings {
		if f.Need == "platform/"+rule && f.Severity != "info" {
			outcome = append(outcome, f.Severity)
		}
	}
	return strings.Join(outcome, "; ")
}

type platformCase struct {
	// shows has the trigger, and healthy is as like it as can be without.
	shows, healthy string
	// on maps targets, on each side of each boundary, to the outcome.
	on map[string]string
}

func platformCases() map[string]platformCase {
	holding := func(rules ...string) string { return platformInstall("app", rules...) }
	lacking := func(missing string, on map[string]string, rules ...string) platformCase {
		return platformCase{holding(rules...), holding(append(rules, missing)...), on}
	}
	const (
		approval = "update certificatesigningrequests/approval.certificates.k8s.io"
		approve  = "approve signers.certificates.k8s.io"
		claims   = "update resourceclaims/status.resource.k8s.io"
		binding  = "update resourceclaims/binding.resource.k8s.io"
		legacy   = approve + " kubernetes.io/legacy-unknown"
		watched  = "list,watch endpointslices.discovery.k8s.io"
	)
	cases := map[string]platformCase{
		"csr-approve":           lacking(approve, map[string]string{"1.17": "", "1.18": legacy, "1.21": legacy, "1.22": ""}, approval),
		"csr-approve-signer":    lacking(approve, map[string]string{"1.21": "", "1.22": "warning"}, approval),
		"dra-binding":           lacking(binding, map[string]string{"1.35": "", "1.36": binding}, claims, "create pods/binding"),
		"dra-driver":            lacking("associated-node:update resourceclaims/driver.resource.k8s.io", map[string]string{"1.35": "", "1.36": "warning"}, claims),
		"eviction-group":        lacking("create pods/eviction", map[string]string{"1.16": "create pods/eviction", "1.37": "create pods/eviction"}, "create pods/eviction.policy"),
		"kubelet-fine-grained":  lacking("get nodes/proxy", map[string]string{"1.32": "warning", "1.33": ""}, "get nodes/pods"),
		"moved-ingresses":       lacking("get ingresses.networking.k8s.io", map[string]string{"1.21": "", "1.22": "list,update ingresses.networking.k8s.io"}, "list,update ingresses.extensions"),
		"openshift-custom-host": lacking("create routes/custom-host.route.openshift.io", map[string]string{"1.30": "", "1.30 --openshift": "warning"}, "create routes.route.openshift.io"),
		"edit-endpoints":        {platformInstall("edit"), platformInstall("view"), map[string]string{"1.21": "", "1.22": "warning"}},
		"removed-role": {
			platformInstall("system:csi-external-attacher"), platformInstall("system:csi-external-attacher", "get pods"),
			map[string]string{"1.16": "", "1.17": "warning"},
		},
		"endpointslices-twin": {
			holding("list,watch endpoints"), holding("list,watch endpoints") + platformPod(false),
			map[string]string{"1.18": "", "1.19": watched},
		},
		"events-twin": {
			holding("create,patch events.events.k8s.io"), holding("create,patch events.events.k8s.io") + platformPod(false),
			map[string]string{"1.16": "create,patch events", "1.37": "create,patch events"},
		},
		"openshift-constraints": {
			holding("get pods") + platformPod(true), holding("use securitycontextconstraints.security.openshift.io") + platformPod(true),
			map[string]string{"1.30": "", "1.30 --openshift": "warning"},
		},
		"psp": {
			"apiVersion: policy/v1beta1\nkind: PodSecurityPolicy\nmetadata: {name: app}\n", holding("use podsecuritypolicies.policy"),
			map[string]string{"1.24": "", "1.25": "warning"},
		},
	}
	for _, stream := range []string{"attach", "exec", "portforward"} {
		cases[stream+"-create"] = lacking("create pods/"+stream, map[string]string{"1.34": "", "1.35": "warning"}, "get pods/"+stream)
	}
	for resource, group := range map[string]string{"daemonsets": "apps", "deployments": "apps", "replicasets": "apps", "networkpolicies": "networking.k8s.io"} {
		old, moved := "list,update "+resource+".extensions", resource+"."+group
		cases["moved-"+resource] = lacking("get "+moved, map[string]string{"1.15": "", "1.16": "list " + moved}, old)
		cases["moved-"+resource+"-writes"] = lacking("update "+moved, map[string]string{"1.15": "", "1.16": "warning"}, old)
	}
	cases["moved-ingresses-writes"] = lacking("update ingresses.networking.k8s.io", map[string]string{"1.13": "", "1.16": "warning", "1.22": "warning"},
		"create,update ingresses.extensions", "create ingresses.networking.k8s.io")
	return cases
}

func TestKnowledgePlatformRulesOnEachSide(t *testing.T) {
	cases := platformCases()
	for _, file := range knowledgeFiles(t, "platform") {
		rule := strings.TrimSuffix(filepath.Base(file), ".yaml")
		if _, tested := cases[rule]; !tested && strings.Contains(knowledgeText(t, file), "\ntrigger:") {
			t.Errorf("%s has a trigger; add it to platformCases", rule)
		}
	}
	for rule, c := range cases {
		t.Run(rule, func(t *testing.T) {
			t.Parallel()
			for target, want := range c.on {
				if got := platformOutcome(t, rule, c.shows, target); got != want {
					t.Errorf("on %s: got %q, want %q", target, got, want)
				}
				if got := platformOutcome(t, rule, c.healthy, target); got != "" {
					t.Errorf("on %s, for the healthy install: got %q", target, got)
				}
			}
		})
	}
}

func TestKnowledgeDenialUnlocksAPlatformRule(t *testing.T) {
	denial := func(object, verb, resource, group, where string) string {
		return fmt.Sprintf("%s is forbidden: User \"system:serviceaccount:apps:app\" cannot %s resource %q in API group %q %s\n", object, verb, resource, group, where)
	}
	const own, results = `in the namespace "apps"`, "workflowtaskresults.argoproj.io"
	for name, tt := range map[string]struct{ rule, holds, log, want string }{
		"create brings patch": {"argo-task-results", "get pods", denial(results, "create", "workflowtaskresults", "argoproj.io", own), "create,patch " + results},
		"patch brings create": {"argo-task-results", "get pods", denial(results+` "steps-x7k2p-1453268871"`, "patch", "workflowtaskresults", "argoproj.io", own), "create,patch " + results},
		"of a plain name too": {"argo-task-results", "get pods", denial(results+` "hello"`, "patch", "workflowtaskresults", "argoproj.io", own), "create,patch " + results},
		"all verbs of a move": {"moved-ingresses", "list,update ingresses.extensions", denial("ingresses.networking.k8s.io", "list", "ingresses", "networking.k8s.io", "at the cluster scope"), "list,update ingresses.networking.k8s.io"},
	} {
		t.Run(name, func(t *testing.T) {
			log := filepath.Join(t.TempDir(), "app.log")
			if err := os.WriteFile(log, []byte(tt.log), 0o600); err != nil {
				t.Fatal(err)
			}
			manifests := platformInstall("app", tt.holds) + platformPod(false)
			if got := platformOutcome(t, tt.rule, manifests, "1.21"); got != "" {
				t.Errorf("without the log: got %q", got)
			}
			if got := platformOutcome(t, tt.rule, manifests, "1.21", "--evidence", log); got != tt.want {
				t.Errorf("got %q, want %q", got, tt.want)
			}
		})
	}
}
