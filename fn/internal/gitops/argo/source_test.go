package argo

import (
	"cmp"
	"fmt"
	"strings"
	"testing"

	"github.com/rolefit/rolefit/fn/internal/gitops/build"
	"github.com/rolefit/rolefit/fn/internal/gitops/repo"
	"github.com/rolefit/rolefit/fn/internal/host/argocd"
	"github.com/rolefit/rolefit/fn/internal/manifest"
	"github.com/rolefit/rolefit/fn/internal/model"
)

func TestASourceChoosesItsRenderer(t *testing.T) {
	plugin := func(name, spec string) string {
		return "kind: ConfigManagementPlugin\nmetadata: {name: " + name + "}\nspec: {" + spec + "}\n"
	}
	const plain = "generate: {command: [sh, -c], args: [kustomize build --enable-helm]}"
	f := newFinder(files{
		"both/Chart.yaml": "", "both/kustomization.yaml": "", "chart/Chart.yaml": "", "plain/a.txt": "",
		"moved/.argocd-source.yaml": "{path: chart, directory: {recurse: true}}", "moved/.argocd-source-team_app.yaml": "{directory: null, kustomize: {namePrefix: a}}",
		"values.yaml": "configs: {cmp: {plugins: {in-values: {" + plain + "}, twice: {" + plain + "}}}}",
		"map.yaml":    fmt.Sprintf("data: {plugin.yaml: %q}", plugin("in-map", "version: v1, generate: {command: [kustomize, build, .]}")),
		"plugins.yaml": plugin("piped", "generate: {command: [sh, -c, kustomize build | envsubst]}") + "---\n" +
			plugin("prepared", "init: {command: [./prepare]}, "+plain) + "---\n" + plugin("twice", "generate: {command: [cat]}"),
	}.checkout(t))
	for fields, want := range map[string]string{
		"path: both":  "kustomize",
		"path: chart": "helm",
		"path: plain": "folder",
		"path: moved": "kustomize",

		"path: both, helm: {releaseName: a}":                      "helm",
		"path: both, helm: {valuesObject: {a: false}}":            "helm",
		"path: both, directory: {recurse: true}":                  "folder",
		"path: both, directory: {recurse: false, jsonnet: {}}":    "kustomize",
		"path: chart, kustomize: {}, helm: {valueFiles: []}":      "helm",
		"path: both, helm: {values: a}, kustomize: {images: [a]}": "error: more than one of",

		"path: chart, plugin: {name: rolefit}":  "helm",
		"path: both, plugin: {name: in-values}": "kustomize",
		"path: both, plugin: {name: in-map-v1}": "kustomize",
		"path: both, plugin: {name: piped}":     "error: the plugin piped renders it",
		"path: both, plugin: {name: prepared}":  "error: the plugin prepared renders it",
		"path: both, plugin: {name: twice}":     "error: the plugin twice renders it",
		"path: both, plugin: {name: unknown}":   "error: the plugin unknown renders it",
		"path: both, plugin: {}":                "error: a config management plugin",

		"path: ../other":                                  "error: outside the repository",
		"path: none":                                      "error: does not exist",
		"path: chart, targetRevision: 1.2":                "error: cannot be of type number",
		"path: a, repoURL: 'oci://example.com/a'":         "error: fetches only charts",
		"path: a, repoURL: 'https://git.example.com/b/c'": "error: another repository",
	} {
		t.Run(fields, func(t *testing.T) {
			written, err := fromYAML[tree]("{" + fields + "}")
			s, fault := f.readSource(mergePatch(tree{"repoURL": ownURL}, written), "team_app")
			check(t, map[argocd.Renderer]string{argocd.Folder: "folder", argocd.Helm: "helm", argocd.Kustomize: "kustomize"}[s.renderer], cmp.Or(err, fault), want)
		})
	}
}

func TestChartReferences(t *testing.T) {
	for given, want := range map[[3]string]repo.ChartRef{
		{"https://charts.example.com/", "dns", "1.x"}:        {Repository: "https://charts.example.com", Name: "dns", Version: "1.x"},
		{"example.com:5000/charts", "dns", "1.2.3"}:          {Repository: "oci://example.com:5000/charts", Name: "dns", Version: "1.2.3"},
		{"example.com", "team/charts/dns", "1.2.3"}:          {Repository: "oci://example.com/team/charts", Name: "dns", Version: "1.2.3"},
		{"oci://example.com/charts/dns", "ignored", "1.2.3"}: {Repository: "oci://example.com/charts", Name: "dns", Version: "1.2.3"},
		{"oci://example.com/dns", "", "sha256:ab"}:           {Repository: "oci://example.com", Name: "dns", Digest: "sha256:ab"},
	} {
		if got := (source{RepoURL: given[0], Chart: given[1], TargetRevision: given[2]}).chartRef(); got != want {
			t.Errorf("%q: got %+v, want %+v", given, got, want)
		}
	}
}

func TestImages(t *testing.T) {
	own := []build.Image{{Name: "dns", NewName: "mirror/dns", NewTag: "1"}}
	for text, want := range map[string]build.Image{
		"dns:2":                  {Name: "dns", NewTag: "2"},
		"host:5000/dns":          {Name: "host:5000/dns"},
		"dns=host:5000/dns:2":    {Name: "dns", NewName: "host:5000/dns", NewTag: "2"},
		"dns:2@sha256:ab":        {Name: "dns", NewTag: "2", Digest: "sha256:ab"},
		"dns=*:2":                {Name: "dns", NewName: "mirror/dns", NewTag: "2"},
		"dns=other.example/a:*":  {Name: "dns", NewName: "other.example/a", NewTag: "1"},
		"web=mirror/web@sha256:": {Name: "web", NewName: "mirror/web", Digest: "sha256:"},
	} {
		if got := parseImage(text, own); got != want {
			t.Errorf("%s: got %+v, want %+v", text, got, want)
		}
	}
}

func TestValuesFiles(t *testing.T) {
	a := files{
		"chart/Chart.yaml": "", "chart/own.yaml": "own", "env/shop/a.yaml": "a", "env/shop/b.yaml": "b", "env/team_dns.yaml": "named",
		"app.yaml": object(application, "name: dns, namespace: team", `destination: {namespace: shop}, sources: [{repoURL: '$OWN', path: chart},
  {repoURL: '$OWN', ref: values}, {repoURL: 'https://git.example.com/other', ref: other}, {repoURL: 'https://charts.example.com', chart: a, ref: chart}]`),
	}.roots(t)[0]
	for names, want := range map[string]string{
		"own.yaml $values/env/$ARGOCD_APP_NAME.yaml /env/shop/a.yaml":   "own named a",
		"$values/env/${ARGOCD_APP_NAMESPACE}/*.yaml ../env/shop/a.yaml": "b a",
		"secrets://own.yaml own.yaml":                                   "own",
		"$other/own.yaml":                                               "error: another repository",
		"$chart/own.yaml":                                               "error: put the ref on a Git source",
		"$value/own.yaml":                                               "error: neither a source's ref",
		"$values/../own.yaml":                                           "error: outside the repository",
		"https://example.com/own.yaml":                                  "error: is a URL",
	} {
		t.Run(names, func(t *testing.T) {
			var out output
			in := a.open(a.sources[0], a.tree(), "chart", &out)
			var err error
			in.Parameters.Chart.ValueFiles, err = a.readableValueFiles(strings.Fields(names), &out)
			chart, _, fault := in.Chart("")
			check(t, strings.TrimSpace(strings.Trim(fmt.Sprintf("%s", chart.Values), "[]")), cmp.Or(err, fault), want)
			if encrypted := strings.HasPrefix(names, "secrets:"); encrypted != (len(out.gaps) == 1) {
				t.Errorf("got the gaps %v", out.gaps)
			}
		})
	}
}

func TestTheSourcesOfAnAppAreJoined(t *testing.T) {
	sources := func(fields ...string) string {
		return "sources: [{repoURL: '$OWN', " + strings.Join(fields, "}, {repoURL: '$OWN', ") + "}]"
	}
	for spec, want := range map[string]string{
		sources("path: one", "ref: values", "path: two"):                                     "b:one a:two",
		sources("path: two", "path: one, ref: values"):                                       "a:one b:one",
		sources("path: one, directory: {recurse: true, exclude: '{a,b}.yaml'}"):              "c:deep",
		sources("path: one, directory: {disableExtensionFilter: true, include: '*.k'}"):      "d:one",
		sources("path: one") + ", source: {repoURL: '$OWN', path: two}":                      "a:one b:one",
		sources("path: one") + ", sourceHydrator: {drySource: {repoURL: '$OWN', path: two}}": "a:two",
		sources("path: one, targetRevision: v1"):                                             "a:one b:one revision v1",
		sources("ref: a", "ref: a"):                                                          "error: two sources have the ref a",
	} {
		t.Run(spec, func(t *testing.T) {
			result := files{
				"one/a.yaml": configMap("a", "one"), "one/b.yaml": configMap("b", "one"), "one/deep/c.yaml": configMap("c", "deep"), "one/d.k": configMap("d", "one"),
				"two/a.yaml": configMap("a, namespace: shop", "two"), "app.yaml": object(application, "name: a", "destination: {namespace: shop}, "+spec),
			}.roots(t)[0].render(t.Context())
			stream, err := manifest.Parse("", result.output.manifests)
			if err != nil {
				t.Fatal(err)
			}
			var got []string
			for _, o := range stream.Objects {
				value, _ := o.Decode()
				got = append(got, model.NameOf(o).Name+":"+value.Get("data", "from").String())
			}
			for _, gap := range result.output.gaps {
				got = append(got, strings.Fields(gap.Problem)[3:5]...)
			}
			check(t, strings.Join(got, " "), result.err, want)
		})
	}
}
