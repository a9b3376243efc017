package compare

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/rolefit/rolefit/fn/internal/catalog"
	"github.com/rolefit/rolefit/fn/internal/fit"
	"github.com/rolefit/rolefit/fn/internal/kube"
	"github.com/rolefit/rolefit/fn/internal/manifest"
	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/rbac"
)

func summaryOf(t *testing.T, binding, role, rules string) *Summary {
	t.Helper()
	stream, err := manifest.Parse("", []byte("{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: own}, rules: ["+rules+"]}\n---\n"+
		"{apiVersion: rbac.authorization.k8s.io/v1, kind: "+binding+", metadata: {name: b, namespace: ns}, roleRef: {kind: ClusterRole, name: "+role+"}, "+
		"subjects: [{kind: ServiceAccount, name: app, namespace: ns}]}"))
	if err != nil {
		t.Fatal(err)
	}
	result, err := fit.Run(fit.Input{Streams: []*manifest.Stream{stream}, Catalog: catalog.Load(nil), Targets: []kube.Version{33}})
	if err != nil {
		t.Fatal(err)
	}
	return Summarize(result.Unpatched)
}

func TestPermissionsAreComparedByWhatTheyAllow(t *testing.T) {
	rule := func(resources, verbs string) string {
		return "{apiGroups: [''], resources: [" + resources + "], verbs: [" + verbs + "]},"
	}
	before := summaryOf(t, "RoleBinding", "own", rule("pods", "get, list"))
	for name, c := range map[string]struct {
		now  *Summary
		want []string
	}{
		"spelled apart": {summaryOf(t, "RoleBinding", "own", rule("pods", "list")+rule("pods", "get")), nil},
		"a Secret":      {summaryOf(t, "RoleBinding", "own", rule("pods, secrets", "get")), []string{"! get secrets in namespace ns", "- list pods in namespace ns"}},
		"a wildcard":    {summaryOf(t, "RoleBinding", "own", rule("pods", "'*'")), []string{"! * pods in namespace ns"}},
		"the cluster":   {summaryOf(t, "ClusterRoleBinding", "own", rule("pods", "get, list")), []string{"+ get, list pods cluster-wide"}},
		"another role":  {summaryOf(t, "RoleBinding", "unseen", ""), []string{"+ ClusterRole unseen in namespace ns, whose rules are not in the input", "- get, list pods in namespace ns"}},
		"removed":       {nil, []string{"- get, list pods in namespace ns"}},
	} {
		var got []string
		for _, change := range Permissions("", before, c.now) {
			for _, a := range change.Gains {
				got = append(got, map[bool]string{false: "+ ", true: "! "}[a.Sensitive != ""]+a.String())
			}
			for _, a := range change.Losses {
				got = append(got, "- "+a.String())
			}
		}
		if diff := cmp.Diff(c.want, got); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestOnlyWhatIsNewStays(t *testing.T) {
	grant := func(verbs ...string) model.Grant {
		return model.Grant{Applied: true, Account: &model.Object{Name: "app"}, ClusterWide: true, Rule: rbac.Rule{APIGroups: []string{""}, Resources: []string{"pods"}, Verbs: verbs}}
	}
	finding := func(id model.ID, severity model.Severity, variant string) model.Finding {
		return model.Finding{ID: id, Severity: severity, Variant: variant}
	}
	before := &model.Report{Grants: []model.Grant{grant("get")}, Findings: []model.Finding{finding("a", model.Warning, "v1"), finding("b", model.Warning, "")}}
	now := &model.Report{
		Grants:   []model.Grant{grant("get"), grant("get", "list")},
		Findings: []model.Finding{finding("a", model.Warning, "v2"), finding("a", model.Warning, "one more"), finding("b", model.Error, "")},
	}
	old := LeaveOutOld(Side{Report: before}, Side{Report: now})
	want := &model.Report{Changed: true, Grants: []model.Grant{grant("list")}, Findings: []model.Finding{finding("a", model.Warning, "one more"), finding("b", model.Error, "")}}
	if diff := cmp.Diff(want, now); diff != "" || old != 2 {
		t.Errorf("%d old: %s", old, diff)
	}
}
