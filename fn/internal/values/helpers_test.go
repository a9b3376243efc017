package values_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"helm.sh/helm/v3/pkg/chart"
	"helm.sh/helm/v3/pkg/chart/loader"
	"helm.sh/helm/v3/pkg/chartutil"
	"helm.sh/helm/v3/pkg/engine"
	"helm.sh/helm/v3/pkg/strvals"

	"github.com/rolefit/rolefit/fn/internal/catalog"
	"github.com/rolefit/rolefit/fn/internal/config"
	"github.com/rolefit/rolefit/fn/internal/evidence"
	"github.com/rolefit/rolefit/fn/internal/fit"
	"github.com/rolefit/rolefit/fn/internal/kube"
	"github.com/rolefit/rolefit/fn/internal/manifest"
	"github.com/rolefit/rolefit/fn/internal/values"
)

type files = map[string]string

// A release is a chart in namespace shop, and what its accounts need.
type release struct {
	chart files
	// config defaults to clusterNeed.
	config      string
	values, set []string
	log         string
}

const (
	clusterNeed = "grants:\n- {account: shop/app, clusterWide: true, reason: r, rules: [{apiGroups: [''], resources: [nodes], verbs: [list]}]}\n"
	localEntry  = "- {account: shop/app, reason: r, rules: [{apiGroups: [''], resources: [configmaps], verbs: [list]}]}\n"
	localNeed   = "grants:\n" + localEntry

	ownRule      = "- {apiGroups: [''], resources: [pods], verbs: [get]}\n"
	printMore    = "{{ with .Values.more }}{{ toYaml . }}{{ end }}"
	printObjects = "{{ range .Values.objects }}\n---\n{{ tpl (toYaml .) $ }}\n{{ end }}"
)

// role returns a Role or a ClusterRole that is bound to the accounts.
func role(kind, name, rules string, accounts ...string) string {
	text := fmt.Sprintf("---\napiVersion: rbac.authorization.k8s.io/v1\nkind: %s\nmetadata:\n  name: %s\nrules:\n%s\n", kind, name, rules)
	if accounts == nil {
		return text
	}
	text += fmt.Sprintf("---\napiVersion: rbac.authorization.k8s.io/v1\nkind: %sBinding\nmetadata: {name: %s}\n"+
		"roleRef: {apiGroup: rbac.authorization.k8s.io, kind: %[1]s, name: %[2]s}\nsubjects:\n", kind, name)
	for _, account := range accounts {
		text += "- {kind: ServiceAccount, name: " + account + ", namespace: shop}\n"
	}
	return text
}

// app returns a chart in which the account app has a ClusterRole, with more files.
func app(rules string, more ...string) files {
	all := files{"templates/rbac.yaml": role("ClusterRole", "app", rules, "app")}
	for pair := range slices.Chunk(more, 2) {
		all[pair[0]] = pair[1]
	}
	return all
}

func configMap(metadata, data string) string {
	return "apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: c\n" + metadata + "\ndata:\n" + data + "\n"
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func (r release) load() *chart.Chart {
	all := files{"Chart.yaml": "{apiVersion: v2, name: top, version: 1.0.0}"}
	maps.Copy(all, r.chart)
	var buffered []*loader.BufferedFile
	for _, name := range slices.Sorted(maps.Keys(all)) {
		buffered = append(buffered, &loader.BufferedFile{Name: name, Data: []byte(all[name])})
	}
	return must(loader.LoadFiles(buffered))
}

// render does what helm template does, with Helm's own engine.
func (r release) render(texts [][]byte) ([]byte, error) {
	c, own := r.load(), map[string]any{}
	for _, text := range texts {
		own = chartutil.MergeTables(must(chartutil.ReadValues(text)), own)
	}
	for _, s := range r.set {
		if err := strvals.ParseInto(s, own); err != nil {
			return nil, err
		}
	}
	if err := chartutil.ProcessDependenciesWithMerge(c, own); err != nil {
		return nil, err
	}
	top, err := chartutil.ToRenderValues(c, own, chartutil.ReleaseOptions{Name: "r", Namespace: "shop"}, nil)
	var rendered files
	if err == nil {
		rendered, err = engine.Render(c, top)
	}
	if err != nil {
		return nil, fmt.Errorf("%w: %w", values.ErrChartFailed, err)
	}
	var out strings.Builder
	for _, name := range slices.Sorted(maps.Keys(rendered)) {
		out.WriteString("---\n" + rendered[name] + "\n")
	}
	return []byte(out.String()), nil
}

func (r release) request() values.Request {
	request := values.Request{Chart: r.load(), Release: "r", Set: r.set, Render: r.render}
	var texts [][]byte
	for i, text := range r.values {
		request.Files, texts = append(request.Files, must(values.ParseFile(fmt.Sprint("file", i), []byte(text)))), append(texts, []byte(text))
	}
	if r.config == "" {
		r.config = clusterNeed
	}
	c := must(config.Parse("config", []byte("apiVersion: rolefit/v1\nkind: Config\nnamespace: shop\n"+r.config)))
	stream := must(manifest.Parse("chart", must(r.render(texts))))
	request.Input = fit.Input{Streams: []*manifest.Stream{stream}, Config: c, Catalog: catalog.Load(nil), Targets: []kube.Version{33}}
	if r.log != "" {
		request.Input.Logs = []evidence.Log{must(evidence.Read("log", strings.NewReader(r.log)))}
	}
	request.Fitted = must(fit.Run(request.Input))
	return request
}

func (r release) export(t *testing.T) *values.Result {
	t.Helper()
	result, err := values.Export(r.request())
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func (r release) with(text string) release {
	r.values = append(slices.Clone(r.values), text)
	return r
}

func wantText(t *testing.T, got string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(got, part) {
			t.Errorf("want %q in:\n%s", part, got)
		}
	}
}
