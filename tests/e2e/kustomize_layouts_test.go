//go:build e2e

package e2e

import (
	"maps"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// A layout maps folders to their kustomizations, of which top is built. $BASE represents the manifests, $FUNCTION
// for rolefit, and $RENAME(x) for a renaming by x. The folder fit holds rolefit as a Component.
type layout map[string]string

var layouts = map[string]layout{
	"alone":                     {"top": "$BASE $RENAME(a) $FUNCTION"},
	"in a plain base":           {"base": "$BASE $FUNCTION", "top": "resources: [../base] $RENAME(a)"},
	"in a renaming base":        {"base": "$BASE $RENAME(base) $FUNCTION", "top": "resources: [../base] $RENAME(a)"},
	"in the overlay":            {"base": "$BASE $RENAME(base)", "top": "resources: [../base] $RENAME(a) $FUNCTION"},
	"in a component":            {"base": "$BASE", "top": "resources: [../base] $RENAME(a) $COMPONENT"},
	"in a base used twice":      twoCopies("$RENAME(base) $FUNCTION", "", ""),
	"in each of two copies":     twoCopies("", "$FUNCTION", "$RENAME(top)"),
	"in a component used twice": twoCopies("$RENAME(base)", "$COMPONENT", ""),
	"over two copies":           twoCopies("", "", "$FUNCTION"),
	"in a base and over it":     twoCopies("$FUNCTION", "", "$RENAME(top) $FUNCTION"),
}

func twoCopies(base, each, top string) layout {
	return layout{"base": "$BASE " + base, "a": "resources: [../base] $RENAME(a) " + each, "b": "resources: [../base] $RENAME(b) " + each, "top": "resources: [../a, ../b] " + top}
}

// A tree is a layout with everything filled in.
type tree struct {
	layout
	manifests, settings string
	// rename is what $RENAME(x) represents, with $1 for x.
	rename string
	// corefilesIn are the namespaces in which to generate the ConfigMap.
	corefilesIn []string
}

// write returns the folder to build. Without a kustomizer, it leaves rolefit out.
func (r tree) write(t *testing.T, k *kustomizer) string {
	t.Helper()
	base := "resources: [manifests.yaml]\nconfigMapGenerator:"
	for _, namespace := range r.corefilesIn {
		base += "\n- {name: corefile, files: [Corefile]" + namespaceField(namespace) + "}"
	}
	function, component, config := "", "", ""
	if k != nil {
		function, component, config = "transformers: [rolefit.yaml]", "components: [../fit]", k.config("kubeVersion: '1.29'\n"+r.settings)
	}
	folders := maps.Clone(r.layout)
	folders["fit"] = "kind: Component $FUNCTION"
	files := map[string]string{}
	for folder, text := range folders {
		text = regexp.MustCompile(`\$RENAME\((\w+)\)`).ReplaceAllString(strings.ReplaceAll(text, " $", "\n$"), r.rename)
		files[folder+"/kustomization.yaml"] = strings.NewReplacer("$BASE", base, "$FUNCTION", function, "$COMPONENT", component).Replace(text)
		files[folder+"/manifests.yaml"], files[folder+"/Corefile"], files[folder+"/rolefit.yaml"] = r.manifests, verifiedCorefile, config
	}
	return filepath.Join(putFiles(t, t.TempDir(), files), "top")
}

func (r tree) wantFitted(t *testing.T, hosts ...kustomizer) {
	t.Helper()
	plain := asFunction.build(t, r.write(t, nil)).Output(t)
	for _, k := range hosts {
		wantFitted(t, plain, k.build(t, r.write(t, &k)).Output(t))
	}
}

func TestKustomizeLayouts(t *testing.T) {
	t.Parallel()
	placed := dnsInstalls("placed", "dns", "dns")
	for name, l := range layouts {
		for renaming, r := range map[string]tree{
			"prefix":               {l, placed, "", "namePrefix: ${1}-", []string{"dns"}},
			"suffix and namespace": {l, placed, "", "nameSuffix: -${1}\nnamespace: in-${1}", []string{"dns"}},
			"no namespace written": {l, dnsInstalls("unplaced", "", ""), "", "namePrefix: ${1}-\nnameSuffix: -${1}\nnamespace: in-${1}", []string{""}},
		} {
			t.Run(name+", "+renaming, func(t *testing.T) {
				t.Parallel()
				hosts := []kustomizer{asFunction}
				if renaming == "suffix and namespace" {
					hosts = append(hosts, underKubectl)
				}
				r.wantFitted(t, hosts...)
			})
		}
	}
}

// Subjects often name the namespace that the kustomization will set, or default, where the objects name none.
func TestKustomizeSubjectsAheadOfTheirAccounts(t *testing.T) {
	t.Parallel()
	for _, subjectsIn := range []string{"shop", "default"} {
		for _, name := range []string{"alone", "in a plain base", "in a component", "in the overlay"} {
			t.Run(subjectsIn+" "+name, func(t *testing.T) {
				t.Parallel()
				manifests := dnsInstall{"wide", "ClusterRole", "", subjectsIn, true}.String() + dnsInstall{"narrow", "Role", "", subjectsIn, true}.String()
				tree{layouts[name], manifests, "", "namePrefix: ${1}-\nnamespace: shop", []string{""}}.wantFitted(t, asFunction)
			})
		}
	}
}

// kustomize lets a RoleBinding see only the namespaces that it names, so an account's first name would not be followed.
func TestKustomizeCompanionInAnotherNamespace(t *testing.T) {
	t.Parallel()
	grant := "grants: [{account: in-a/a-dns, namespace: shop, reason: r, rules: [{apiGroups: [''], resources: [configmaps], verbs: [list]}]}]"
	inner := layout{"a": "$BASE $RENAME(a) $FUNCTION", "top": "resources: [../a]\nnamePrefix: top-"}
	r := tree{inner, dnsInstall{"dns", "ClusterRole", "dns", "dns", false}.String(), grant, "namePrefix: ${1}-\nnamespace: in-${1}", []string{"dns"}}
	got := parseBuild(t, asFunction.build(t, r.write(t, &asFunction)).Output(t)).listers("configmaps")
	if want := "in-a/top-a-dns in shop"; strings.Join(got, ", ") != want {
		t.Errorf("configmaps may be listed by %q, want %q", got, want)
	}
}

// A subject that kustomize will leave stale is a wiring fault, which a grant would hide.
func TestKustomizeStaleSubjectIsReported(t *testing.T) {
	t.Parallel()
	r := tree{layouts["alone"], dnsInstall{"dns", "ClusterRole", "dns", "old", false}.String(), "", "namespace: shop", []string{"dns"}}
	got := asFunction.build(t, r.write(t, &asFunction)).Run(t)
	wantExit(t, got, 0, "[wrong-subject]", "rolefit: 0 grants")
	if listers := parseBuild(t, got.Stdout).listers("services"); strings.Join(listers, ", ") != "old/dns in the cluster" {
		t.Errorf("the subject was to stay stale, but is %q", listers)
	}
}

// kustomize takes dns/dns, in a ClusterRoleBinding, for the copy that began there and was moved.
func TestKustomizeCompanionThatWouldBindAnotherAccount(t *testing.T) {
	t.Parallel()
	grant := "grants: [{account: dns/dns, clusterWide: true, reason: r, rules: [{apiGroups: [''], resources: [nodes], verbs: [list]}]}]"
	beside := layout{"base": "$BASE", "a": "resources: [../base] $RENAME(a)", "top": "resources: [../base, ../a] $FUNCTION"}
	r := tree{beside, dnsInstall{"dns", "Role", "dns", "dns", false}.String(), grant, "namespace: in-${1}", []string{"dns"}}
	got := asFunction.build(t, r.write(t, &asFunction)).Run(t)
	wantExit(t, got, 0, "another account that once had this name")
	if listers := parseBuild(t, got.Stdout).listers("nodes"); listers != nil {
		t.Errorf("nodes may be listed by %q", listers)
	}
}
