package catalog

import (
	"strings"
	"testing"
)

// checkStrict wants the complaint from the lint, and none from a run.
func checkStrict(t *testing.T, file, text, label, complaint string) {
	t.Helper()
	_, problems := Lint(file, []byte(text))
	if got := strings.Join(problems, "\n"); (got == "") != (complaint == "") || !strings.Contains(got, complaint) {
		t.Errorf("%s: the lint says %q, want %q", label, got, complaint)
	}
	if _, problems := Parse(file, []byte(text)); problems != nil {
		t.Errorf("%s: a run refuses it: %q", label, problems)
	}
}

func TestLintFindsRulesThatCannotFire(t *testing.T) {
	const (
		head = "apiVersion: rolefit/v1\nkind: PlatformRule\nname: mine\nreason: r\nremedy: m\nsources: [https://example.com/a]\n"
		pods = "holds: {resources: [pods], verbs: [get]}"
	)
	for _, tt := range []struct{ trigger, rest, complaint string }{
		{pods, "", ""},
		{"holds: {resources: [widgets.example.com], verbs: [reconcile]}", "", ""},
		{"holds: {resources: [resourcepoolstatusrequests.resource.k8s.io], verbs: [associated-node:update]}", "", ""},
		{pods + ", lacks: {resources: [pods], verbs: [get, list], allVerbs: true}", "", ""},
		{"holds: {resources: [pods]}, lacks: {resources: [pods], verbs: [list]}", "", ""},
		{pods, "verdicts: [{openShift: true, verdict: none}, {verdict: report}]", ""},
		{"lacks: {resources: [secrets]}", "", "exactly one of holds"},
		{"alsoHolds: {resources: [secrets]}", "", "exactly one of holds"},
		{"noWorkloads: true", "", "exactly one of holds"},
		{"boundTo: []", "", "exactly one of holds"},
		{pods + ", boundTo: [view]", "", "exactly one of holds"},
		{`boundTo: ["system:*"]`, "", "exact name"},
		{"hostAccess: true, noWorkloads: true", "", "cannot be used with noWorkloads"},
		{"objectKind: Widget, lacks: {resources: [pods]}", "", "takes no other key"},
		{"objectKind: widgets", "", "must be a kind"},
		{"holds: {resources: []}", "", "trigger.holds.resources: name at least one"},
		{"holds: {resources: [pods], verbs: []}", "", "trigger.holds.verbs: name at least one"},
		{"holds: {resources: [pods], verbs: [get, list], allVerbs: true}", "", "put allVerbs under alsoHolds"},
		{"holds: {resources: [secret]}", "", `did you mean "secrets"`},
		{"holds: {resources: [deployments]}", "", `did you mean "deployments.apps"`},
		{"holds: {resources: [deployments.app]}", "", `did you mean "deployments.apps"`},
		{"holds: {resources: [lease.coordination.k8s.io]}", "", `did you mean "leases"`},
		{"holds: {resources: [deployments.apps/scale]}", "", "is not a resource"},
		{"holds: {resources: [Pods]}", "", "is not a resource"},
		{`holds: {resources: ["*"]}`, "", "is not a resource"},
		{"holds: {resources: [pods], verbs: [read]}", "", `"read" is not a verb`},
		{"holds: {resources: [widgets.example.com], verbs: [lsit]}", "", `did you mean "list"`},
		{pods + ", lacks: {resources: [pods]}", "", "trigger.lacks contradicts it"},
		{pods + ", lacks: {resources: [pods, nodes], verbs: [get, list]}", "", "trigger.lacks contradicts it"},
		{pods + ", alsoHolds: {resources: [nodes], verbs: [get, list], allVerbs: true}, lacks: {resources: [nodes], verbs: [get]}", "", "trigger.alsoHolds: trigger.lacks contradicts it"},
		{pods + ", lingers: true", "", "works only with the verdict grant"},
		{pods, "verdicts: [{verdict: named}]", "no verdict acts on the trigger"},
		{"objectKind: Widget", "verdicts: [{verdict: none}]", "no verdict acts on the trigger"},
		{pods, `verdicts: [{verdict: none}, {cluster: ">=1.30", verdict: report}]`, "verdicts[1]: no cluster version selects this entry"},
		{pods, `verdicts: [{cluster: ">=1.30 <1.25", verdict: report}]`, "verdicts[0]: no cluster version selects this entry"},
		{pods, "needs: {verbs: [list]}", ""},
		{pods, "needs: {}", "already has"},
		{pods, `needs: {group: "", resources: [pods], verbs: [get]}`, "already has"},
		{pods, "needs: {verbs: []}", "a list is empty"},
		{pods, "needs: {group: apps}", `there is no resource "pods.apps"`},
		{pods, "needs: {resources: [nodes], names: [a], unnamed: true}", "names or unnamed"},
		{pods, "needs: {verbs: [list], together: true}", "no trigger.holds"},
		{"", `needs: {group: "", resources: [pods], verbs: [get], guess: true}`, "work only with trigger.holds"},
	} {
		text := head + "trigger: {" + tt.trigger + "}\n" + tt.rest + "\n"
		if !strings.HasPrefix(tt.rest, "verdicts") {
			text += "verdicts: [{verdict: report}]\n"
		}
		checkStrict(t, "mine.yaml", text, tt.trigger+" "+tt.rest, tt.complaint)
	}
}

func TestLintFindsPartsOfAProfileThatCannotFire(t *testing.T) {
	const need = "    reason: watches Pods\n"
	either := func(condition string) string {
		return "when: [{any: [{setting: lock, set: true}, " + condition + "]}]\nneeds:"
	}
	versions := func(window string) string {
		return need + `    versions: [{cluster: ">=1.20"}, ` + window + "]\n"
	}
	for _, tt := range []struct{ right, wrong, complaint string }{
		{"needs:", either("{setting: lock, set: false}"), ""},
		{"needs:", either("{setting: lock, has: []}"), "its list is empty"},
		{"needs:", either("{argument: []}"), "its list is empty"},
		{"needs:", either("{any: []}"), "its list is empty"},
		{"needs:", either("{served: endpointslices}"), `did you mean "endpointslices.discovery.k8s.io"`},
		{"needs:", either("{all: [{setting: all, enabled: true}, {setting: all, enabled: false}]}"), "contradicts"},
		{"needs:", either("{all: [{argument: [run]}, {not: {argument: [run]}}]}"), "contradicts"},
		{need, versions(`{image: ">1.4.0 <1.4.2"}`), ""},
		{need, versions(`{image: ">=1.5.0 <1.4.0"}`), "includes no release"},
		{need, versions(`{image: "<1.0.0"}`), "includes no release"},
		{need, versions(`{image: ">=2.0.0"}`), "includes no release"},
		{need, versions(`{cluster: ">=2.0"}`), "includes no Kubernetes version"},
		{need, need + "    triggers: []\n", "the need never fires"},
		{"resources: [pods]", "resources: [pod]", `did you mean "pods"`},
		{"verbs: [list]", "verbs: [lsit]", `did you mean "list"`},
		{"like: services", "like: service", `did you mean "services"`},
		{"like: services", "like: nodes", "has no namespace"},
		{"{flags: [jobs]}", "{flags: []}", "a list is empty"},
		{"{flags: [jobs]}", "{file: {}}", "say where it is"},
		{"{flags: [jobs]}", "{file: {flags: [--config]}}", "without their dashes"},
		{"{flags: [jobs]}", `{flags: [jobs], defaults: [{image: "<0.5.0", value: a}]}`, "includes no release"},
		{"fires: [pods, jobs]", "fires: [pods, jobs], quiet: [pods]", "both fire and be quiet"},
		{"fires: [pods, jobs]", `args: ["--jobs=*"], fires: [pods, jobs]`, "jobs: fires is false"},
	} {
		text := strings.Replace(watcher, tt.right, tt.wrong, 1)
		if strings.Contains(tt.wrong, "versions") {
			text += `  - {tag: 1.0.0, cluster: "1.19", quiet: [pods]}` + "\n"
		}
		checkStrict(t, "watcher.yaml", text, tt.wrong, tt.complaint)
	}
}

func TestRunRefusesAVersionThatCannotBeTested(t *testing.T) {
	for condition, complaint := range map[string]string{
		"{served: jobs.batch, version: v1}":                "it works only with served, for a custom resource",
		"{argument: [run], version: v1}":                   "it works only with served, for a custom resource",
		`{served: widgets.example.com, version: "${api}"}`: `there is no setting "api"`,
	} {
		text := strings.Replace(watcher, "needs:", "when: ["+condition+"]\nneeds:", 1)
		if _, problems := Parse("watcher.yaml", []byte(text)); !strings.Contains(strings.Join(problems, "\n"), complaint) {
			t.Errorf("%s: got %q, want %q", condition, problems, complaint)
		}
	}
}
