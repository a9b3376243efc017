package argo

import (
	"strings"
	"testing"

	"github.com/rolefit/rolefit/fn/internal/gitops/repo"
	"github.com/rolefit/rolefit/fn/internal/model"
)

func TestEachAppIsFoundOnce(t *testing.T) {
	leaf := appOf("leaf", "path: work")
	for name, c := range map[string]struct {
		files files
		want  string
	}{
		"a parent after its child":  {files{"apps/leaf.yaml": leaf, "root.yaml": appOf("root", "path: apps")}, "root at root.yaml:1, leaf at apps/leaf.yaml:1"},
		"a parent before its child": {files{"apps/leaf.yaml": leaf, "a.yaml": appOf("root", "path: apps")}, "root at a.yaml:1, leaf at apps/leaf.yaml:1"},
		"a parent of itself":        {files{"apps/all.yaml": leaf + "---\n" + appOf("root", "path: apps")}, "root at apps/all.yaml:6, leaf at apps/all.yaml:1"},
		"two parents of each other": {files{"a/b.yaml": appOf("b", "path: b"), "b/a.yaml": appOf("a", "path: a")}, "b at a/b.yaml:1, a at b/a.yaml:1"},
		"a parent that fails": {
			files{"apps/leaf.yaml": leaf, "apps/main.jsonnet": "{}", "root.yaml": appOf("root", "path: apps")}, "leaf at apps/leaf.yaml:1, root at root.yaml:1 failed",
		},
		"a file that the parent excludes": {
			files{"apps/leaf.yaml": leaf, "root.yaml": appOf("root", "path: apps, directory: {exclude: leaf.yaml}")}, "leaf at apps/leaf.yaml:1, root at root.yaml:1",
		},
		"a set of its own folder": {
			files{"sets/set.yaml": object(applicationSet, "name: set", "generators: [{git: {repoURL: '$OWN', directories: [{path: '*'}]}}], template: {metadata: {name: '{{path}}'}, spec: {source: {repoURL: '$OWN', path: '{{path}}'}}}")},
			"sets at sets/set.yaml:1, work at sets/set.yaml:1",
		},
		"a patch of a kustomization that cannot be built": {files{
			"apps/leaf.yaml": leaf, "apps/patch.yaml": object(application, "name: leaf", "source: {repoURL: '$OWN'}"),
			"apps/kustomization.yaml": "{resources: [leaf.yaml, missing.yaml], patches: [{path: patch.yaml}]}",
		}, "leaf at apps/leaf.yaml:1"},
		"no source": {files{"a.yaml": object(application, "name: a", "")}, "a at a.yaml:1 failed"},
	} {
		t.Run(name, func(t *testing.T) {
			c.files["work/a.yaml"] = configMap("a", "work")
			check(t, strings.Join(walk(t.Context(), installsOf(c.files.roots(t))), ", "), nil, c.want)
		})
	}
}

func TestAnAppFromAChartIsEditedInItsValues(t *testing.T) {
	c, objects := files{"one/a.txt": "", "two/a.txt": "", "boot/values.yaml": `# dns: a comment
namespace: dns
applications:
  dns:
    path: one
others:
- name: web
- {path: two}
`}.checkout(t)
	rendered := strings.Join([]string{appOf("dns", "path: one"), appOf("web", "path: one"), appOf("prod-2", "path: two"), appOf("fixed", "path: boot")}, "---\n")
	parent := repo.Install{At: model.Position{File: "boot/Chart.yaml", Line: 1}}
	got := walk(t.Context(), within(t.Context(), c, objects, parent, []byte(strings.ReplaceAll(rendered, "$OWN", ownURL))))
	check(t, strings.Join(got, ", "), nil, "dns at boot/values.yaml:4, web at boot/values.yaml:7, prod-2 at boot/values.yaml:8, fixed at boot/Chart.yaml:1")
}

func TestAnAppIsNamedAsThePluginNamesIt(t *testing.T) {
	in := func(namespace, project string) string {
		return object(application, "name: dns, namespace: '"+namespace+"'", "project: '"+project+"', source: {repoURL: 'https://charts.example.com', chart: a}")
	}
	keys := map[string]bool{}
	var got []string
	for _, a := range (files{
		"1.yaml": in("argocd", "edge"), "2.yaml": in("gitops", "core"), "3.yaml": in("team", "edge"), "4.yaml": in("", ""),
		"project.yaml": object(appProject, "name: core, namespace: gitops", ""),
	}).roots(t) {
		got, keys[a.key] = append(got, a.limit().App+" "+a.limit().Project), true
	}
	check(t, strings.Join(got, ", "), nil, "dns edge, dns core, team/dns edge, dns default")
	if len(keys) != len(got) {
		t.Error("apps to which other entries of the config apply are taken for one")
	}
}
