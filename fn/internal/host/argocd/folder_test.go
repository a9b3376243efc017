package argocd

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	kubeyaml "k8s.io/apimachinery/pkg/util/yaml"
	"sigs.k8s.io/yaml"
)

type object struct {
	Metadata struct{ Name string }
	Data     map[string]string
}

// receive reads a plugin's output as Argo CD does: the sidecar trims it and splits
// it into JSON, and the repo server reads each part as YAML.
func receive(t *testing.T, output []byte) []object {
	t.Helper()
	var objects []object
	for decoder := kubeyaml.NewYAMLOrJSONDecoder(bytes.NewReader(bytes.TrimSuffix(output, []byte("\n"))), 4096); ; {
		var part json.RawMessage
		var o *object
		err := decoder.Decode(&part)
		if errors.Is(err, io.EOF) {
			return objects
		}
		if err := errors.Join(err, yaml.Unmarshal(part, &o)); err != nil {
			t.Fatalf("Argo CD cannot read the output: %v", err)
		}
		if o != nil {
			objects = append(objects, *o)
		}
	}
}

func jsonMap(name, data string) string {
	return `{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "` + name + `"}, "data": {` + data + `}}`
}

func TestFolderDeploysWhatArgoCDDeploys(t *testing.T) {
	const recurse = `{name: recurse, string: "true"}, `
	tree := files{"b.yaml": configMap("b"), "c1.json": jsonMap("c", ""), "eu/d.yml": configMap("d"), "eu/deep/e.yaml": configMap("e")}
	wide := "\xff\xfe"
	for _, unit := range utf16.Encode([]rune(configMap("b"))) {
		wide += string([]byte{byte(unit), byte(unit >> 8)})
	}
	// Each folder also holds a.yaml.
	for name, c := range map[string]struct {
		files            files
		parameters, want string
		readOnly         []string
	}{
		"no subfolders":          {files: tree, want: "a b c"},
		"braces":                 {files: tree, parameters: recurse + `{name: exclude, array: ["{c1.json,eu/*}"]}`, want: "a b"},
		"star crosses folders":   {files: tree, parameters: recurse + `{name: include, array: ["*.{yml,yaml}"]}`, want: "a b d e"},
		"ranges":                 {files: tree, parameters: `{name: exclude, array: ["[!a-b]?.json"]}`, want: "a b"},
		"escape":                 {files: files{"[b].yaml": configMap("b")}, parameters: `{name: include, array: ['\[b\].yaml']}`, want: "b"},
		"empty pattern":          {files: tree, parameters: `{name: include, array: [""]}`, want: "a b c"},
		"broken pattern":         {files: tree, parameters: `{name: exclude, array: ["[b"]}`, want: `error: "[b" is not a valid pattern`},
		"empty braces":           {parameters: `{name: include, array: ["a.yaml{}"]}`, want: "error: braces are empty"},
		"misspelt apiVersion":    {files: files{"b.yaml": "apiversion: v1\nkind: ConfigMap\nmetadata: {name: b}"}, want: "error: b.yaml, line 1"},
		"only a kind":            {files: files{"b.yaml": "kind: ConfigMap"}, want: "error: b.yaml"},
		"second has no kind":     {files: files{"b.yaml": "apiVersion: v1\nkind: List\nitems: []\n---\nKind: ConfigMap"}, want: "error: b.yaml"},
		"first has no kind":      {files: files{"b.yaml": "a: b\n---\n" + configMap("b")}, want: "error: b.yaml"},
		"syntax error in data":   {files: files{"b.yaml": configMap("b") + "data:\n  a: b: c\n"}, want: "error: b.yaml"},
		"other YAML":             {files: files{"values.yaml": "kind: {a: b}", "list.yaml": "- a", "broken.yaml": "{{ a", "empty.yaml": "# a"}, want: "a (broken.yaml list.yaml values.yaml)"},
		"other JSON":             {files: files{"package.json": `{"name": "b"}`}, want: "error: package.json: a JSON file must contain exactly one Kubernetes object; correct it, or list it in exclude"},
		"broken JSON":            {files: files{"b.json": `{"kind": `}, want: "error: b.json"},
		"empty JSON":             {files: files{"b.json": ""}, want: "error: exactly one"},
		"two objects in JSON":    {files: files{"b.json": jsonMap("b", "") + jsonMap("c", "")}, want: "error: exactly one"},
		"YAML in JSON":           {files: files{"b.json": configMap("b")}, want: "error: exactly one"},
		"JSON in YAML":           {files: files{"b.yaml": jsonMap("b", "") + jsonMap("c", "")}, want: "a b c"},
		"upper case":             {files: files{"b.YAML": configMap("b")}, want: "a"},
		"encodings":              {files: files{"b.yaml": wide, "c.yaml": "# caf\xe9\n" + configMap("c")}, want: "a b c"},
		"links":                  {files: files{"b.yaml": "-> eu/b", "eu/b": configMap("b"), "c.yaml": "-> eu", "d.yaml": "-> absent"}, want: "a b (c.yaml d.yaml)"},
		"link to Jsonnet":        {files: files{"b.yaml": "-> eu/b.jsonnet", "eu/b.jsonnet": "{}"}, want: "error: Jsonnet"},
		"read-only file":         {files: tree, readOnly: []string{"b.yaml"}, want: "a c"},
		"read-only folder":       {files: tree, parameters: recurse, readOnly: []string{"eu"}, want: "a b c"},
		"read-only log":          {files: files{"log.json": "{}\n{}"}, readOnly: []string{"log.json"}, want: "a"},
		"link to read-only file": {files: files{"b.yaml": configMap("b"), "c.yaml": "-> b.yaml"}, readOnly: []string{"b.yaml"}, want: "a"},
		"read-only link":         {files: files{"b.yaml": configMap("b"), "eu/b.yaml": "-> ../b.yaml"}, readOnly: []string{"eu"}, want: "a"},
	} {
		t.Run(name, func(t *testing.T) {
			all := files{"a.yaml": configMap("a")}
			for name, text := range c.files {
				all[name] = text
			}
			dir := all.write(t)
			readOnly := slices.Clone(c.readOnly)
			for i := range readOnly {
				readOnly[i] = filepath.Join(dir, readOnly[i])
			}
			var output []byte
			app, err := loadApp(t, dir, ".", "["+c.parameters+"]")
			if err == nil {
				output, err = app.Render(t.Context(), readOnly)
			}
			var got []string
			for _, o := range receive(t, output) {
				got = append(got, o.Metadata.Name)
			}
			if err == nil && app.Skipped != nil {
				got = append(got, "("+strings.Join(app.Skipped, " ")+")")
			}
			check(t, strings.Join(got, " "), err, c.want)
		})
	}
}

func TestEveryCharacterReachesArgoCD(t *testing.T) {
	var all strings.Builder
	for r := range rune(0x10100) {
		all.WriteRune(r)
	}
	everything, _ := json.Marshal(all.String())
	for _, c := range []struct{ file, text, want string }{
		{"b.json", jsonMap("b", `"a": `+string(everything)), all.String()},
		{"b.json", jsonMap("b", `"a": "x\u0085y"`), "x\u0085y"},
		{"b.json", jsonMap("b", `"a": "\u007f"`), "\x7f"},
		{"b.json", jsonMap("b", `"a": "\ufeff"`), "\ufeff"},
		{"b.json", jsonMap("b", `"a": "\/ \ud83d\ude00 \u2028 \\u0085"`), "/ \U0001f600 \u2028 \\u0085"},
		{"b.yaml", configMap("b") + `data: {a: "x\Ny"}`, "x\u0085y"},
		{"b.yaml", configMap("b") + "data:\n  a: |+\n    x\n\n", "x\n\n"},
	} {
		app, err := loadApp(t, files{"a.yaml": configMap("a"), c.file: c.text}.write(t), ".", "")
		if err != nil {
			t.Fatal(err)
		}
		output, err := app.Render(t.Context(), nil)
		if got := receive(t, output); err != nil || len(got) != 2 || got[1].Data["a"] != c.want {
			t.Errorf("%.120q: got %.40q and the error %v, want %.40q", c.text, got, err, c.want)
		}
	}
}
