package argo

import (
	"errors"
	"fmt"
	"strings"
	"testing"
)

func clusterSecret(name, labels string) string {
	return "apiVersion: v1\nkind: Secret\nmetadata: {name: " + name + ", labels: {argocd.argoproj.io/secret-type: cluster, " + labels + "}}\n" +
		"stringData: {name: " + name + ", server: 'https://" + name + ".example.com'}\n"
}

func TestGenerators(t *testing.T) {
	const (
		folders = "{git: {repoURL: '$OWN', directories: [{path: apps/old, exclude: true}, {path: 'apps/*'}]}}"
		stages  = "{list: {elements: [{stage: dev}, {stage: prod}]}}"
	)
	for name, c := range map[string]struct{ generators, name, want string }{
		"list":                      {"{list: {elements: [{a: one, values: {b: two}}]}}", "{{a}}-{{values.b}}", "one-two"},
		"list with a number":        {"{list: {elements: [{a: 1}]}}", "{{a}}", "error: a of element 1 is not a string"},
		"list in Go":                {"{list: {elements: [{a: {b: 1}}], elementsYaml: '[{a: {b: 2}}]'}}", "{{.a.b}}", "1 2"},
		"selector":                  {"{list: {elements: [{a: one}, {a: two}, {b: c}]}, selector: {matchExpressions: [{key: a, operator: NotIn, values: [one]}, {key: a, operator: Exists}]}}", "{{a}}", "two"},
		"folders":                   {folders, "{{path[0]}}:{{path}}:{{path.basenameNormalized}}", "apps:apps/My_DNS:my-dns apps:apps/web:web"},
		"folders in Go":             {"{git: {repoURL: '$OWN', pathParamPrefix: p, directories: [{path: 'apps/w*'}], values: {v: '{{.p.path.basename}}'}}}", `{{index .p.path.segments 0}}-{{.values.v}}{{index .values "none"}}`, "apps-web"},
		"files at any depth":        {"{git: {repoURL: '$OWN', files: [{path: 'apps/*.json'}, {path: apps/old, exclude: true}]}}", "{{team.name}}:{{path.filename}}", "a:config.json b:config.json c:more.json"},
		"** needs a folder":         {"{git: {repoURL: '$OWN', files: [{path: 'apps/web/**/*.json'}]}}", "{{.team.name}}", "c"},
		"another repository":        {"{git: {repoURL: 'https://me:token@git.example.com/other', directories: [{path: '*'}]}}", "{{path}}", "error: another repository, https://git.example.com/other;"},
		"no match":                  {"{git: {repoURL: '$OWN', directories: [{path: 'none/*'}]}}", "{{path}}", "error: produce no Application"},
		"clusters":                  {"{clusters: {}}", "{{name}}", "eu us in-cluster"},
		"selected clusters":         {"{clusters: {selector: {matchLabels: {stage: prod}}}}", "{{.name}}-{{.metadata.labels.stage}}", "eu-prod"},
		"labels need a Secret":      {"{clusters: {}}", "{{metadata.labels.stage}}", "prod dev"},
		"unknown clusters":          {"{clusters: {selector: {matchLabels: {stage: qa}}}}", "{{name}}", "error: no cluster Secret"},
		"flat list":                 {"{clusters: {flatList: true}}", "{{len .clusters}}", "3"},
		"matrix":                    {"{matrix: {generators: [" + stages + ", " + folders + "]}}", "{{stage}}-{{path.basename}}", "dev-My_DNS dev-web prod-My_DNS prod-web"},
		"matrix fills the second":   {"{matrix: {generators: [" + stages + ", {clusters: {selector: {matchLabels: {stage: '{{.stage}}'}}, values: {a: '{{.stage}}', b: '{{.name}}'}}}]}}", "{{.values.a}}-{{.values.b}}", "dev-us prod-eu"},
		"matrix in Go, first wins":  {"{matrix: {generators: [{list: {elements: [{m: {a: 1}, none: null}]}}, {list: {elements: [{m: {a: 2, b: 3}}]}}]}}", `{{.m.a}}{{.m.b}}{{hasKey . "none"}}`, "13true"},
		"matrix with a conflict":    {"{matrix: {generators: [" + stages + ", " + stages + "]}}", "{{stage}}", "error: both generators of a matrix set stage"},
		"matrix that is too large":  {"{matrix: {generators: [{list: {elements: [" + strings.Repeat("{},", 101) + "]}}, {list: {elements: [" + strings.Repeat("{},", 100) + "]}}]}}", "a", "error: more than 10000"},
		"merge":                     {"{merge: {mergeKeys: [name], generators: [{clusters: {values: {a: p, b: q}}}, {list: {elements: [{name: us, values: {b: r}}, {name: none}]}}]}}", "{{.values.a}}{{.values.b}}", "pq pr pq"},
		"merge with equal keys":     {"{merge: {mergeKeys: [name], generators: [" + stages + ", " + stages + "]}}", "{{stage}}", "error: two sets of parameters"},
		"a generator's template":    {"{list: {elements: [{a: one}], template: {metadata: {name: 'own-{{a}}'}, spec: {project: '', destination: {}}}}}, {list: {elements: [{a: two}]}}", "{{a}}", "own-one two"},
		"a generator with a server": {"{pullRequest: {}}", "a", "error: pullRequest asks a Git host's API"},
	} {
		t.Run(name, func(t *testing.T) {
			useGo := strings.Contains(c.name, "{{.") || strings.Contains(c.name, " .")
			var names []string
			var err error
			for _, a := range (files{
				"apps/My_DNS/a.txt": "", "apps/.hidden/a.txt": "", "apps/old/config.json": "{",
				"apps/web/config.json": `[{"team": {"name": "a"}}, {"team": {"name": "b"}}]`, "apps/web/deep/more.json": `{"team": {"name": "c"}}`,
				"clusters.yaml": clusterSecret("eu", "stage: prod") + "---\n" + clusterSecret("us", "stage: dev"),
				"set.yaml": object(applicationSet, "name: set", fmt.Sprintf(
					"goTemplate: %t, generators: [%s], template: {metadata: {name: '%s'}, spec: {source: {repoURL: 'https://charts.example.com', chart: a}}}", useGo, c.generators, c.name)),
			}).roots(t) {
				names, err = append(names, a.object.Name), errors.Join(err, a.err)
			}
			check(t, strings.Join(names, " "), err, c.want)
		})
	}
}

func TestTheTemplatesOfASetAreMerged(t *testing.T) {
	apps := files{"set.yaml": object(applicationSet, "name: set, namespace: team", `goTemplate: true,
  generators: [{scmProvider: {}}, {list: {elements: [{v: '2.0'}], template: {spec: {source: {helm: {valuesObject: {b: false, c: null}}}}}}}],
  template: {metadata: {name: a, namespace: other}, spec: {project: p, source: {repoURL: 'https://charts.example.com', chart: a, helm: {valuesObject: {a: 1}}}}},
  templatePatch: '{spec: {project: admin, source: {targetRevision: "{{.v}}"}}}'`)}.roots(t)
	if len(apps) != 2 {
		t.Fatalf("got %d apps, want one, and one for the generator that fails", len(apps))
	}
	s := apps[0].sources[0]
	check(t, fmt.Sprint(apps[0].limit(), s.TargetRevision, " ", s.Helm.parameters().Values), apps[0].err, `{team/a p}2.0 {"b":false}`)
	check(t, "", apps[1].err, "error: generator 1: scmProvider")
}

func TestObjectsGoWhereOnlyTheirAppDeploysThem(t *testing.T) {
	for _, c := range []struct{ elements, path, objects, want string }{
		{"{a: plain}, {a: chart}", "{{a}}", "", "to a new YAML file in plain"},
		{"{a: chart}", "{{a}}", "", "to a new YAML file in chart/templates"},
		{"{a: chart}", "{{a}}", "name: '{{x}}'", "to the file extra-rbac/app-chart.yaml"},
		{"{a: one}", "plain", "", `include: "app-{{a}}.yaml"`},
		{"{a: one, b: plain}, {a: two, b: plain}", "{{b}}", "", "to the file extra-rbac/app-one.yaml"},
	} {
		a := files{"plain/a.txt": "", "chart/Chart.yaml": "", "set.yaml": object(applicationSet, "name: set",
			"generators: [{list: {elements: ["+c.elements+"]}}], template: {metadata: {name: 'app-{{a}}'}, spec: {source: {repoURL: '$OWN', path: '"+c.path+"'}}}")}.roots(t)[0]
		if got := a.placeFor(c.objects); !strings.Contains(got, c.want) {
			t.Errorf("%v: got %q", c, got)
		}
	}
}
