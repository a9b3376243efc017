package flux

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/rolefit/rolefit/fn/internal/gitops/build"
	"github.com/rolefit/rolefit/fn/internal/manifest"
)

// releaseAmong returns the release named app, which a Kustomization applies with other objects.
func releaseAmong(t *testing.T, objects string) (*node, releaseSpec) {
	t.Helper()
	n := walked(t, files{"root.yaml": applying("apps", "apps"), "apps/all.yaml": objects, "charts/app/Chart.yaml": ""}).node(t, "app")
	spec, err := specOf[releaseSpec](n.object)
	if err != nil {
		t.Fatal(err)
	}
	return n, spec
}

func TestReleaseNames(t *testing.T) {
	long := strings.Repeat("a", 53)
	wantLines(t, []string{
		releaseSpec{}.releaseName("app"), releaseSpec{TargetNamespace: "ns"}.releaseName("app"),
		releaseSpec{TargetNamespace: "ns", ReleaseName: "own"}.releaseName("app"),
		releaseSpec{}.releaseName(long), releaseSpec{}.releaseName(long + "a"),
	}, "app", "ns-app", "own", long, long[:40]+"-a3f01b693925")
}

func TestValues(t *testing.T) {
	entries := configMap("m", `values.yaml: "{a: {b: 1, c: [1]}}", more: "{a: {c: [2]}}", number: "5", quoted: "'5'", list: "{x,y}", secret: "ENC[AES256_GCM,x]", bad: "{"`)
	from := func(refs ...string) string {
		return "valuesFrom: [{kind: ConfigMap, name: m, " + strings.Join(refs, "}, {kind: ConfigMap, name: m, ") + "}]"
	}
	for name, c := range map[string]struct{ spec, want string }{
		"maps merge, and lists do not":     {from("", "valuesKey: more"), `{"a":{"b":1,"c":[2]}}`},
		"inline values come last":          {from("") + ", values: {a: {b: null}}", `{"a":{"b":null,"c":[1]}}`},
		"a targetPath is like --set":       {from("valuesKey: number, targetPath: a.b", "valuesKey: quoted, targetPath: c", "valuesKey: list, targetPath: d"), `{"a":{"b":5},"c":"5","d":["x","y"]}`},
		"unless it is literal":             {from("valuesKey: list, targetPath: d, literal: true"), `{"d":"{x,y}"}`},
		"it loses at the top level":        {from("valuesKey: number, targetPath: a") + ", values: {a: 1}", `{"a":1}`},
		"it wins in an inline map":         {from("valuesKey: number, targetPath: a.b") + ", values: {a: {b: 1}}", `{"a":{"b":5}}`},
		"but not if an entry has that map": {from("", "valuesKey: number, targetPath: a.b") + ", values: {a: {b: 2}}", `{"a":{"b":2,"c":[1]}}`},
		"an optional key":                  {from("valuesKey: none, optional: true"), `{}`},
		"a missing key":                    {from("valuesKey: none"), "ERROR ConfigMap ns/m has no key none..."},
		"bad values":                       {from("valuesKey: bad"), "ERROR the key bad of ConfigMap ns/m cannot be read as values..."},
		"encrypted values":                 {from("valuesKey: secret"), `{} the key secret of ConfigMap ns/m is encrypted, so its values were left out`},
		"a Secret of the cluster":          {"valuesFrom: [{kind: Secret, name: s, targetPath: a}]", `{"a":"rolefit-unknown-target-value"} Secret ns/s is not among...`},
	} {
		t.Run(name, func(t *testing.T) {
			n, spec := releaseAmong(t, entries+releaseText("app", c.spec))
			text, gaps, _, err := n.valuesOf(spec)
			wantLines(t, orError(strings.TrimSpace(string(text)+" "+problems(gaps)), err), c.want)
		})
	}
}

func TestCharts(t *testing.T) {
	const inRepository = "chart: app, version: 1.x, sourceRef: {kind: HelmRepository, name: s}"
	sources := sourceText("HelmRepository", "s", "url: https://charts.example.com/") + sourceText("HelmChart", "s", inRepository) +
		sourceText("OCIRepository", "tag", "url: oci://r.example.com/charts/app, ref: {tag: 1.0.0_b}") +
		sourceText("OCIRepository", "range", "url: oci://r.example.com/app, insecure: true, ref: {tag: 1.0.0, semver: 2.x}") +
		sourceText("OCIRepository", "variable", "url: oci://r.example.com/app, ref: {tag: '${TAG}'}")
	for spec, want := range map[string]string{
		"chart: {spec: {" + inRepository + "}}":                                                                     "{https://charts.example.com app 1.x  false}",
		"chartRef: {kind: HelmChart, name: s}":                                                                      "{https://charts.example.com app 1.x  false}",
		"chartRef: {kind: OCIRepository, name: tag}":                                                                "{oci://r.example.com/charts app 1.0.0+b  false}",
		"chartRef: {kind: OCIRepository, name: range}":                                                              "{oci://r.example.com app 2.x  true}",
		"chartRef: {kind: OCIRepository, name: variable}":                                                           "ERROR its chart or OCIRepository ns/variable has a variable...",
		"chartRef: {kind: OCIRepository, name: none}":                                                               "ERROR OCIRepository ns/none is not defined...",
		"chart: {spec: {chart: ./charts/app, valuesFiles: [./charts/app/values.yaml, prod.yaml], " + fromOwn + "}}": "charts/app",
		"chart: {spec: {chart: ./charts/app, valuesFiles: [values.yaml], " + fromOwn + "}}":                         "charts/app valuesFiles leaves out...",
	} {
		n, parsed := releaseAmong(t, sources+document("helm.toolkit.fluxcd.io/v2", kindRelease, "app", "spec: {"+spec+"}"))
		c, err := n.chartOf(parsed)
		got := strings.TrimSpace(c.folder + " " + problems(c.unread()))
		if c.folder == "" {
			got = fmt.Sprint(c.remote)
		}
		wantLines(t, orError(got, err), want)
	}
}

func TestAChartSeesTheAPIsThatItsClusterUses(t *testing.T) {
	n, _ := releaseAmong(t, releaseText("app")+configMap("a", "")+document("example.com/v1", "Monitor", "a", ""))
	wantLines(t, slices.Sorted(maps.Keys(n.cluster.apis)), "example.com/v1", "example.com/v1/Monitor", "helm.toolkit.fluxcd.io/v2", "helm.toolkit.fluxcd.io/v2/HelmRelease")
}

func TestImagesMergeByField(t *testing.T) {
	inFile := []build.Image{{Name: "a", NewName: "own/a", Digest: "sha256:1"}, {Name: "b", NewTag: "1"}}
	got := mergeImages(inFile, []build.Image{{Name: "a", NewTag: "2"}, {Name: "b", NewName: "mirror/b"}, {Name: "c", NewTag: "3"}})
	want := []build.Image{{Name: "a", NewName: "own/a", NewTag: "2"}, {Name: "b", NewName: "mirror/b", NewTag: "1"}, {Name: "c", NewTag: "3"}}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestHooksAreSetApart(t *testing.T) {
	rest, hooks, err := splitHooks([]byte(configMap("plain", "") + "---\n{apiVersion: v1, kind: Pod, metadata: {name: hook, annotations: {helm.sh/hook: test}}}\n"))
	if err != nil {
		t.Fatal(err)
	}
	wantLines(t, namesIn(t, rest), "plain")
	wantLines(t, namesIn(t, hooks), "hook")
}

func namesIn(t *testing.T, manifests []byte) (names []string) {
	t.Helper()
	stream, err := manifest.Parse("", manifests)
	if err != nil {
		t.Fatal(err)
	}
	for _, o := range stream.Objects {
		names = append(names, newObject(o).id.Name)
	}
	return names
}

func TestOtherInstallsRBACCounts(t *testing.T) {
	const rbac = "rbac.authorization.k8s.io/v1"
	bind := func(name, account string) string {
		return document(rbac, "Role", name+"-role", "") + document(rbac, "RoleBinding", name, "roleRef: {kind: Role, name: "+name+"-role}\nsubjects: [{kind: ServiceAccount, name: "+account+"}]")
	}
	account := document("v1", "ServiceAccount", "app", "")
	r := walked(t, files{
		"root.yaml":       applying("apps", "apps") + applying("rbac", "rbac") + applying("remote", "remote", "kubeConfig: {}"),
		"apps/all.yaml":   releaseText("app") + bind("beside", "app"),
		"rbac/all.yaml":   bind("apart", "app") + bind("unrelated", "other") + document(rbac, "ClusterRole", "part", ""),
		"remote/all.yaml": bind("remote", "app"),
	})
	beside := func(name, manifests string, isRemote bool) []string {
		return namesIn(t, withRBAC(nil, r.node(t, name).rbacBeside([]byte(manifests), "ns", isRemote)).With)
	}
	wantLines(t, beside("app", account, false), "beside", "beside-role", "apart", "apart-role")
	wantLines(t, beside("app", account, true), "remote", "remote-role")
	wantLines(t, beside("apps", account, false), "apart", "apart-role")
	wantLines(t, beside("app", document(rbac, "ClusterRole", "whole", "aggregationRule: {}"), false), "part")
}
