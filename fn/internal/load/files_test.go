package load_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/rolefit/rolefit/fn/internal/load"
	"github.com/rolefit/rolefit/fn/internal/model"
)

const role = "apiVersion: rbac.authorization.k8s.io/v1\nkind: Role\nmetadata:\n  name: app\n"

// tree maps names to contents. A content of "-> TARGET" makes a link.
type tree map[string]string

// enter writes the files to a new working folder.
func (files tree) enter(t *testing.T) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, text := range files {
		err := os.MkdirAll(filepath.Dir(name), 0o700)
		if target, isLink := strings.CutPrefix(text, "-> "); err == nil && isLink {
			err = os.Symlink(target, name)
		} else if err == nil {
			err = os.WriteFile(name, []byte(text), 0o600)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
}

var causeNames = map[model.UnreadCause]string{
	model.NoManifest: "skipped", model.BrokenFile: "broken", model.Kustomization: "kustomization", model.PatchFile: "patch", model.Chart: "chart",
}

// expect compares what became of each file. A wanted line can leave out the detail.
func expect(t *testing.T, files tree, paths string, want ...string) {
	t.Helper()
	files.enter(t)
	read, err := load.ReadPaths(strings.Fields(paths))
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, stream := range read.Streams {
		got = append(got, "read "+filepath.ToSlash(stream.Name))
	}
	for _, u := range read.Unread {
		line := fmt.Sprintf("%s %s", causeNames[u.Cause], filepath.ToSlash(u.At.File))
		if u.Detail == "" {
			t.Errorf("%s has no detail", line)
		}
		if len(got) < len(want) && strings.Contains(want[len(got)], ": ") {
			line += ": " + u.Detail
		}
		got = append(got, line)
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("-want +got:\n%s", diff)
	}
}

func TestAStrayFileDoesNotStopAFolder(t *testing.T) {
	for name, c := range map[string]struct{ text, cause string }{
		"tsconfig.json":  {"{\n  // a comment\n  \"kind\": \"build\"\n}\n", "skipped"},
		"array.json":     {"[1, 2]", "skipped"},
		"._app.yaml":     {"\x00\x05\x16\x07\x00\x02\x00\x00Mac OS X", "skipped"},
		".#app.yaml":     {"-> user@host.1", "skipped"},
		"values.yaml":    {"extra:\n- apiVersion: v1\n  kind: Secret\n", "skipped"},
		"tabs.yml":       {"a:\n\tb: c\n", "skipped"},
		"tagged.yaml":    {"--- !ruby/object\na: b\n", "skipped"},
		"playbook.yml":   {"- name: {{ a }} b\n", "skipped"},
		"folder.yaml":    {"-> ..", "skipped"},
		"gone.yaml":      {"-> nowhere", "broken"},
		"loop.yaml":      {"-> loop.yaml", "broken"},
		"late.yaml":      {"title: roles\n---\n" + role, "broken"},
		"misspelt.yaml":  {"apiversion: apps/v1\nkind: Deployment\n", "broken"},
		"service.yaml":   {"{{- if .Values.on }}\nkind: Service\n{{- end }}\n", "chart"},
		"commented.yaml": {"{{/*\nA comment: of\nseveral lines\n*/}}\n" + role, "chart"},
		"jinja.yaml":     {"{% if on %}\n" + role + "{% endif %}\n", "chart"},
	} {
		t.Run(name, func(t *testing.T) {
			expect(t, tree{"d/app.YAML": role, "d/" + name: c.text}, "d", "read d/app.YAML", c.cause+" d/"+name)
		})
	}
}

func TestAFaultyManifestIsAnError(t *testing.T) {
	for name, c := range map[string]struct{ file, text, path, message string }{
		"tab":             {"a.yaml", role + "\tx: y\n", ".", "a tab"},
		"fence":           {"a.yaml", "```yaml\n" + role + "```\n", ".", "Markdown fence"},
		"cut JSON":        {"a.json", `{"apiVersion": "v1", "ki`, ".", "ends in the middle"},
		"UTF-16":          {"a.yaml", strings.Join(strings.Split(role, ""), "\x00"), ".", "UTF-16"},
		"second document": {"a.yaml", role + "---\na: b\n", ".", "not a Kubernetes object"},
		"late template":   {"a.yaml", role + "---\n{{- if .a }}\n" + role, ".", "a template"},
		"named stray":     {"a.yaml", "a: b\n", "a.yaml", "not a Kubernetes object"},
	} {
		t.Run(name, func(t *testing.T) {
			tree{c.file: c.text}.enter(t)
			if _, err := load.ReadPaths([]string{c.path}); err == nil || !strings.Contains(err.Error(), c.message) {
				t.Errorf("got %v, want %q", err, c.message)
			}
		})
	}
}

func TestAChartIsReportedOnce(t *testing.T) {
	chart := tree{"c/Chart.yaml": "apiVersion: v2\nname: c\n", "c/templates/a/plain.yaml": role, "c/values.yaml": "a: b\n", "app.yaml": role}
	expect(t, chart, "c", "read c/templates/a/plain.yaml", "chart c/Chart.yaml", "skipped c/values.yaml")
	chart["c/templates/role.yaml"] = role + "  namespace: \"{{ .Release.Namespace }}\"\n"
	expect(t, chart, ".", "read app.yaml", "chart c/Chart.yaml", "skipped c/values.yaml")
	expect(t, chart, "c/templates", "chart c/Chart.yaml")

	t.Chdir("c/templates")
	if read, err := load.ReadPaths([]string{"."}); err != nil || read.Streams != nil || len(read.Unread) != 1 || read.Unread[0].Cause != model.Chart {
		t.Errorf("from inside templates, got %+v, %v", read, err)
	}
}

func TestALinkedFolderIsReadOrReported(t *testing.T) {
	files := tree{
		"d/app.yaml": role, "other/role.yaml": role, "d/other": "-> ../other",
		"d/self": "-> .", "d/.hidden": "-> ../other", "d/notes": "-> ../other/role.yaml", "d/gone": "-> nowhere",
	}
	expect(t, files, "d", "read d/app.yaml", "broken d/other")
	expect(t, files, "d d/other", "read d/app.yaml", "read d/other/role.yaml")
	expect(t, files, ".", "read d/app.yaml", "read other/role.yaml")
}

func TestAPatchIsNoManifest(t *testing.T) {
	const transformer = "apiVersion: builtin\nkind: PatchTransformer\nmetadata: {name: a}\npath: p/role.yaml\n"
	for _, field := range []string{
		"patches: [{path: p/role.yaml}]",
		"Patches: [{Path: ./p/../p/role.yaml}]",
		"patches: [{path: link.txt}]",
		"patches: [p/role.yaml]",
		"patchesStrategicMerge: [p/role.yaml]",
		"patchesJson6902: [{path: p/role.yaml, target: {kind: Role}}]",
		"replacements: [{path: p/role.yaml}]",
		"configMapGenerator: [{name: a, files: [p/role.yaml]}]",
		"secretGenerator: [{name: a, files: [key=p/role.yaml]}]",
		"helmCharts: [{name: a, valuesFile: p/role.yaml}]",
		"generators: [p/role.yaml]",
		"transformers: [transformer.txt]",
		"transformers: [plugins]",
		fmt.Sprintf("transformers: [%q]", transformer),
	} {
		t.Run(field, func(t *testing.T) {
			files := tree{
				"k/Kustomization": field, "k/p/role.yaml": role, "k/link.txt": "-> p/role.yaml", "k/transformer.txt": "env: {a: b}\n---\n" + transformer,
				"k/plugins/Kustomization": "resources: [../transformer.txt, .]",
			}
			expect(t, files, "k/p/role.yaml", "patch k/p/role.yaml")
			expect(t, files, "k/p", "patch k/p/role.yaml")
			expect(t, files, "k/p k/Kustomization", "patch k/p/role.yaml", "kustomization k/Kustomization")
		})
	}
}

func TestAKustomizationSaysHowItsBuildDiffers(t *testing.T) {
	const lists, own = "resources: [role.yaml]\n", "apiVersion: kustomize.config.k8s.io/v1beta1\n"
	for text, want := range map[string]string{
		lists:                              "skipped kustomization.yaml",
		lists + "images: []\nnamespace:\n": "skipped kustomization.yaml",
		lists + "images: [{name: a}]\n":    "kustomization kustomization.yaml: it sets images",
		own + "kind: Component\n" + lists + "namespace: a\nnamePrefix: b\n":    "kustomization kustomization.yaml: it sets namePrefix and namespace",
		"resources: [role.yaml, ../base, 'https://u:token@example.com/a?t=1']": "kustomization kustomization.yaml: it lists ../base and https://example.com/a, which rolefit did not read",
		"resources: []":               "kustomization kustomization.yaml: it does not list role.yaml, which rolefit read",
		"{{ .a }}: [":                 "kustomization kustomization.yaml: it is not valid, so rolefit cannot tell which of its files are patches",
		lists + "crds: [role.yaml]\n": "skipped kustomization.yaml",
	} {
		expect(t, tree{"kustomization.yaml": text, "role.yaml": role}, ".", "read role.yaml", want)
	}
	overlay := tree{"base/kustomization.yml": lists, "base/role.yaml": role, "prod/any.yaml": own + "kind: Kustomization\nbases: [../base]\n"}
	expect(t, overlay, ".", "read base/role.yaml", "skipped base/kustomization.yml", "skipped prod/any.yaml")
	expect(t, overlay, "prod", "kustomization prod/any.yaml")

	above := tree{"kustomization.yaml": lists + "namespace: a\n", "role.yaml": role, "built.yaml": role}
	expect(t, above, "role.yaml", "read role.yaml", "kustomization kustomization.yaml: it sets namespace")
	expect(t, above, "built.yaml", "read built.yaml")

	expect(t, tree{"all.yaml": own + "kind: Kustomization\n---\n" + role}, ".", "read all.yaml")

	expect(t, tree{"kustomization.yaml": own + "kind: Kustomization\npatches: [p.yaml]\n---\n" + role, "p.yaml": role}, "p.yaml", "patch p.yaml")
	expect(t, tree{"kustomization.yaml": "patches: [\n", "a/role.yaml": role}, "a", "read a/role.yaml", "kustomization kustomization.yaml")

	flux := "apiVersion: kustomize.toolkit.fluxcd.io/v1\nkind: Kustomization\nspec: {path: a}\n"
	expect(t, tree{"kustomization.yaml": flux}, ".", "read kustomization.yaml")
}
