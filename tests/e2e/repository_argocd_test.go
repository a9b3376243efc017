//go:build e2e

package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/rolefit/rolefit/tests/internal/report"
)

// argoApp is an Application whose sources start on line 7. It deploys to a namespace of its own name.
func argoApp(name, sources string) string {
	return fmt.Sprintf("apiVersion: argoproj.io/v1alpha1\nkind: Application\nmetadata: {name: %[1]s, namespace: argocd}\nspec:\n  project: edge\n  destination: {namespace: %[1]s}\n%s", name, sources)
}

// argoDNS is CoreDNS with a role for 1.7. The role starts on line 1, and the Deployment on line 10.
func argoDNS(name, tag string) string {
	return fmt.Sprintf(`apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: %[1]s}
rules: [{apiGroups: [""], resources: [endpoints, namespaces, pods, services], verbs: [list, watch]}]
---
{apiVersion: v1, kind: ServiceAccount, metadata: {name: dns, namespace: %[1]s}}
---
{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRoleBinding, metadata: {name: %[1]s}, roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: %[1]s}, subjects: [{kind: ServiceAccount, name: dns, namespace: %[1]s}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: dns, namespace: %[1]s}
spec:
  template:
    spec:
      serviceAccountName: dns
      containers: [{name: dns, image: "registry.k8s.io/coredns/coredns:%s", args: [-conf, /etc/coredns/Corefile], volumeMounts: [{name: conf, mountPath: /etc/coredns}]}]
      volumes: [{name: conf, configMap: {name: dns}}]
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: dns, namespace: %[1]s}, data: {Corefile: ".:53 {\n  kubernetes cluster.local\n}\n"}}
`, name, tag)
}

func argoRepository() map[string]string {
	files := map[string]string{
		// The root has its path only once it is built.
		"boot/root.yaml":          argoApp("root", "  source: {repoURL: '$OWN', path: unset}\n"),
		"boot/path.yaml":          "{apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: root, namespace: argocd}, spec: {source: {path: apps}}}",
		"boot/kustomization.yaml": "{resources: [root.yaml], patches: [{path: path.yaml}]}",

		"apps/http.yaml": argoApp("http", `  sources:
  - {repoURL: '$HTTP', chart: coredns, targetRevision: 1.x, helm: {valueFiles: [$values/values/all.yaml, $values/values/$ARGOCD_APP_NAME/*.yaml]}}
  - {repoURL: '$OWN', ref: values}
`),
		"values/all.yaml":        "image:\n  tag: 1.7.0\n",
		"values/http/image.yaml": "image:\n  tag: v1.8.4\n",

		"apps/oci.yaml": argoApp("oci", `  source:
    repoURL: $OCI/coredns
    targetRevision: 1.2.3
    path: .
    helm:
      valuesObject: {image: {tag: 1.7.0}}
      parameters: [{name: image.tag, value: v1.9.0}]
`),

		"apps/overlay.yaml": argoApp("overlay", `  source:
    repoURL: $OWN
    path: base
    kustomize:
      namePrefix: prod-
      images: [registry.k8s.io/coredns/coredns:v1.8.4]
      patches:
`),
		"base/kustomization.yaml": "resources: [dns.yaml]\n",
		"base/dns.yaml":           argoDNS("overlay", "1.7.0"),

		"apps/plain.yaml": argoApp("plain", "  source: {repoURL: '$OWN', path: plain}\n"),
		"plain/dns.yaml":  argoDNS("plain", "v1.8.4"),

		"apps/list.yaml": `apiVersion: argoproj.io/v1alpha1
kind: ApplicationSet
metadata: {name: list, namespace: argocd}
spec:
  generators:
  - list:
      elements:
      - {stage: old, tag: 1.7.0}
      - {stage: new, tag: v1.8.4}
  template:
    metadata: {name: 'list-{{stage}}'}
    spec:
      project: edge
      destination: {namespace: '{{stage}}'}
      source: {repoURL: '$HTTP', chart: coredns, targetRevision: 1.2.3, helm: {values: 'image: {tag: {{tag}}}'}}
`,

		"apps/git.yaml": `apiVersion: argoproj.io/v1alpha1
kind: ApplicationSet
metadata: {name: git, namespace: argocd}
spec:
  goTemplate: true
  generators: [{git: {repoURL: '$OWN', directories: [{path: teams/*}]}}]
  template:
    metadata: {name: '{{ .path.path | slugify }}'}
    spec:
      project: edge
      destination: {namespace: '{{ .path.basename }}'}
      source: {repoURL: '$OWN', path: '{{ .path.path }}'}
`,
		"teams/built/kustomization.yaml": "resources: [dns.yaml]\nimages:\n- {name: registry.k8s.io/coredns/coredns, newTag: v1.8.4}\npatches:\n",
		"teams/built/dns.yaml":           argoDNS("built", "1.7.0"),
	}
	files["teams/chart/Chart.yaml"], files["teams/chart/values.yaml"] = umbrella("$HTTP", "v1.8.4")
	return files
}

// argoFix returns the YAML of an app's only fix, whose sentence must say what the test then does.
func argoFix(t *testing.T, r report.Report, app string, says ...string) string {
	t.Helper()
	for _, install := range r.Installs {
		if install.Name == "Application argocd/"+app && len(install.Fixes) == 1 {
			for _, text := range says {
				wantText(t, install.Fixes[0].Where, text)
			}
			return install.Fixes[0].YAML
		}
	}
	t.Fatalf("%s does not have one fix: %+v", app, r.Installs)
	return ""
}

func TestArgoCDRepository(t *testing.T) {
	t.Parallel()
	charts := serveCharts(t)
	c := newCheckout(t, charts.in(argoRepository()))
	var installs []string
	for _, app := range []string{"http", "list-new", "list-old", "oci", "overlay", "plain", "root", "teams-built", "teams-chart"} {
		installs = append(installs, "checked Application argocd/"+app)
	}
	installs = append(installs, "checked Kustomization boot")
	gap := func(app, at string) string { return "Application argocd/" + app + ": coredns/endpointslices at " + at }

	r := c.check(t, 3)
	wantInstalls(t, r, installs...)
	wantProblems(t, r, gap("http", "values/http/image.yaml:2"), gap("list-new", "apps/list.yaml:9"), gap("oci", "apps/oci.yaml:13"),
		gap("overlay", "apps/overlay.yaml:12"), gap("plain", "plain/dns.yaml:10"),
		gap("teams-built", "teams/built/kustomization.yaml:3"), gap("teams-chart", "teams/chart/values.yaml:3"))

	extra := func(name string) string { return `path: extra-rbac, directory: {include: "` + name + `.yaml"}` }
	saysExtra := func(name string) string { return strings.Replace(extra(name), ", ", " and ", 1) }
	entry := func(name string) string { return "{repoURL: '" + ownURL + "', " + extra(name) + "}" }
	putFiles(t, c.dir, map[string]string{
		"extra-rbac/http.yaml":            argoFix(t, r, "http", "the file extra-rbac/http.yaml", saysExtra("http")),
		"extra-rbac/oci.yaml":             argoFix(t, r, "oci", "the file extra-rbac/oci.yaml", saysExtra("oci"), "move source"),
		"extra-rbac/list-new.yaml":        argoFix(t, r, "list-new", "the file extra-rbac/list-new.yaml", "ApplicationSet's template", saysExtra("list-{{stage}}"), "move source"),
		"plain/more.yaml":                 argoFix(t, r, "plain", "a new YAML file in plain"),
		"teams/chart/templates/more.yaml": argoFix(t, r, "teams-chart", "a new YAML file in teams/chart/templates"),
	})
	c.edit(t, "apps/http.yaml", "  sources:\n", "  sources:\n  - "+entry("http")+"\n")
	c.edit(t, "apps/oci.yaml", "  source:\n", "  sources:\n  - "+entry("oci")+"\n  -\n")
	c.edit(t, "apps/list.yaml", "      source: ", "      sources:\n      - "+entry("list-{{stage}}")+"\n      - ")
	patches := argoFix(t, r, "overlay", "the end of kustomize.patches in the Application")
	c.edit(t, "apps/overlay.yaml", "patches:\n", "patches:"+strings.ReplaceAll("\n"+patches, "\n", "\n      "))
	c.edit(t, "teams/built/kustomization.yaml", "patches:\n", "patches:\n"+argoFix(t, r, "teams-built", "the end of patches in teams/built/kustomization.yaml"))
	r = c.check(t, 0, "--offline")
	wantInstalls(t, r, installs...)
	wantProblems(t, r)
}

func TestArgoCDPullRequest(t *testing.T) {
	t.Parallel()
	all, files := argoRepository(), map[string]string{"root.yaml": argoApp("root", "  source: {repoURL: '$OWN', path: apps}\n")}
	for _, name := range []string{"apps/overlay.yaml", "base/kustomization.yaml", "base/dns.yaml", "apps/plain.yaml", "plain/dns.yaml"} {
		files[name] = strings.Replace(all[name], "[registry.k8s.io/coredns/coredns:v1.8.4]", "[registry.k8s.io/coredns/coredns:1.7.1]", 1)
	}
	c := newCheckout(t, servedCharts{}.in(files))
	c.git(t, "switch", "--create", "raise")
	c.edit(t, "apps/overlay.yaml", ":1.7.1", ":v1.9.0")
	c.commit(t)
	r := c.check(t, 3, "--base=main")
	wantProblems(t, r, "Application argocd/overlay: coredns/endpointslices at apps/overlay.yaml:12")
	if r.Base.OldProblems != 1 {
		t.Errorf("got %d old problems, want that of plain", r.Base.OldProblems)
	}
}

func TestArgoCDRepositoryWithLimitsInTheConfig(t *testing.T) {
	t.Parallel()
	app := argoApp("dns", "  source: {repoURL: '"+ownURL+"', path: dns}\n")
	c := newCheckout(t, map[string]string{
		"dns/dns.yaml": argoDNS("dns", "v1.8.4"),
		"own.yaml":     app,
		"team.yaml":    strings.Replace(app, "namespace: argocd", "namespace: team", 1),
		"core.yaml":    strings.NewReplacer("name: dns", "name: core", "edge", "core").Replace(app),
		"rolefit.yaml": `apiVersion: rolefit/v1
kind: Config
disable:
- {id: coredns/endpointslices, reason: a test, app: dns, project: edge}
- {id: coredns/endpointslices, reason: a test, project: core}
`,
	})
	wantProblems(t, c.check(t, 3, "--config=rolefit.yaml"), "Application team/dns: coredns/endpointslices at dns/dns.yaml:10")
}
