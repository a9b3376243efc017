//go:build e2e

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rolefit/rolefit/tests/internal/tool"
)

func TestArgoCDOnlyTheSidecarConsents(t *testing.T) {
	t.Parallel()
	consent := decodeFile[struct{ APIVersion string }](t, "packaging/argocd/config.yaml").APIVersion
	consent = "{apiVersion: " + consent + ", kind: Config, allowSensitive: true}"
	repository := putFiles(t, t.TempDir(), map[string]string{
		"app/app.yaml": inNamespace(accountWith("Role", `[{apiGroups: [""], resources: [pods], verbs: [get]}]`)+unknownApp, "shop"),
		"app/app.log":  `secrets is forbidden: User "system:serviceaccount:shop:app" cannot list resource "secrets" in API group "" in the namespace "shop"`,
		"app/own.conf": consent,
	})
	operators := filepath.Join(putFiles(t, t.TempDir(), map[string]string{"config.yaml": consent}), "config.yaml")
	const evidence = "{name: evidence, array: [app.log]}"

	got := argoGenerate(t, repository, "app", "["+evidence+"]").Env("ARGOCD_ENV_ROLEFIT_CONFIG="+operators, "PARAM_ALLOWSENSITIVE=true").Run(t)
	wantExit(t, got, 0, "held-back")
	if strings.Contains(got.Stdout, "secrets") {
		t.Errorf("the author got Secrets:\n%s", got.Stdout)
	}
	wantRefusal(t, argoGenerate(t, repository, "app", "["+evidence+`, {name: strict, string: "true"}]`), 3, "held-back")
	wantRefusal(t, argoGenerate(t, repository, "app", "[{name: config, string: own.conf}]"), 1, "cannot be set by an Application")
	wantRefusal(t, argoGenerate(t, repository, "app", "["+evidence+"]", "--config=own.conf"), 2, "absolute path")
	wantText(t, argoGenerate(t, repository, "app", "["+evidence+"]").Env("ROLEFIT_CONFIG="+operators).Output(t), "secrets")
	wantText(t, argoGenerate(t, repository, "app", "["+evidence+"]", "--allow-sensitive").Output(t), "secrets")
}

func TestArgoCDRefusals(t *testing.T) {
	t.Parallel()
	type files = map[string]string
	chart := files{"Chart.yaml": argoChart, "templates/a.yaml": configMap("a")}
	dependsOn := func(repository string) files {
		return files{"Chart.yaml": "{apiVersion: v2, name: a, version: 1.0.0, dependencies: [{name: c, version: 1.0.0, repository: '" + repository + "'}]}"}
	}
	// The app is repo/app. Beside repo stands a folder that is a chart and a base, and holds a.yaml.
	for name, c := range map[string]struct {
		files                  files
		link, parameters, want string
	}{
		"values outside":         {files: chart, parameters: "[{name: valueFiles, array: [../../beside/a.yaml]}]", want: "outside the repository"},
		"values above the root":  {files: chart, parameters: "[{name: valueFiles, array: [/../beside/a.yaml]}]", want: "outside the repository"},
		"values by URL":          {files: chart, parameters: "[{name: valueFiles, array: ['file://$BESIDE/a.yaml']}]", want: "is a URL"},
		"values after a comma":   {files: chart, parameters: "[{name: valueFiles, array: ['Chart.yaml,$BESIDE/a.yaml']}]", want: "no such file"},
		"evidence outside":       {files: chart, parameters: "[{name: evidence, array: [../../beside/a.yaml]}]", want: "outside the repository"},
		"with outside":           {files: chart, parameters: "[{name: with, array: [../../beside]}]", want: "outside the repository"},
		"flag as a name":         {files: chart, parameters: "[{name: releaseName, string: --help}]", want: "not a valid release name"},
		"mistyped parameter":     {files: chart, parameters: "[{name: valuesFiles, array: [a]}]", want: "valueFiles"},
		"parameter's form":       {files: chart, parameters: "[{name: valueFiles, string: a}]", want: "give it as array"},
		"link outside":           {files: chart, link: "../../beside/a.yaml", want: "symbolic link app/link"},
		"absolute link":          {files: chart, link: "$BESIDE", want: "symbolic link app/link"},
		"dangling link":          {files: chart, link: "../../beside/new", want: "symbolic link app/link"},
		"dependency outside":     {files: dependsOn("file://../../beside"), want: "outside the repository"},
		"absolute dependency":    {files: dependsOn("file://$BESIDE"), want: "outside the repository"},
		"dependency past a link": {files: dependsOn("file://link/../../beside"), link: "../near", want: "outside the repository"},
		"with in a dependency":   {files: files{"Chart.yaml": dependsOn("file://c")["Chart.yaml"], "c/Chart.yaml": argoChart, "c/templates/a.yaml": configMap("a")}, parameters: "[{name: with, array: [c/templates/a.yaml]}]", want: "named in with"},
		"base outside":           {files: files{"kustomization.yaml": "resources: [b]", "b/Kustomization": "components: [../../../beside]"}, want: "outside the repository"},
		"base by URL":            {files: files{"kustomization.yaml": "resources: ['file://$BESIDE']"}, want: "local file URL in the sidecar"},

		"failing chart":          {files: files{"Chart.yaml": argoChart, "templates/a.yaml": `{{ fail "no good" }}`}, want: "no good"},
		"failing kustomization":  {files: files{"kustomization.yaml": "resources: [absent.yaml]"}, want: "absent.yaml"},
		"broken manifest":        {files: files{"a.yaml": configMap("a"), "b.yaml": configMap("b") + "---\nname: c"}, want: "b.yaml"},
		"jsonnet":                {files: files{"a.yaml": configMap("a"), "b.jsonnet": "{}"}, want: "Jsonnet"},
		"empty chart":            {files: files{"Chart.yaml": argoChart, "templates/a.yaml": "# nothing"}, want: "no objects"},
		"empty folder":           {files: files{"README.md": "text"}, want: "no objects"},
		"values without a chart": {files: files{"a.yaml": configMap("a")}, parameters: "[{name: values, string: 'a: b'}]", want: "no Chart.yaml"},
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			beside := putFiles(t, filepath.Join(dir, "beside"), files{"Chart.yaml": argoChart, "kustomization.yaml": "resources: [a.yaml]", "a.yaml": configMap("beside")})
			putFiles(t, dir, files{"repo/near/.keep": ""})
			placed := strings.NewReplacer("$BESIDE", beside).Replace
			for file, text := range c.files {
				putFiles(t, filepath.Join(dir, "repo/app"), files{file: placed(text)})
			}
			if c.link != "" {
				if err := os.Symlink(placed(c.link), filepath.Join(dir, "repo/app/link")); err != nil {
					t.Fatal(err)
				}
			}
			wantRefusal(t, argoGenerate(t, filepath.Join(dir, "repo"), "app", placed(c.parameters)), 1, c.want)
		})
	}
}

func TestArgoCDNeedsAVersionAndANamespaceName(t *testing.T) {
	t.Parallel()
	repository := putFiles(t, t.TempDir(), map[string]string{"dns.yaml": readExample(t, "coredns/manifests.yaml")})
	wantRefusal(t, argoGenerate(t, repository, ".", "").Env("KUBE_VERSION="), 1, "KUBE_VERSION is empty")
	wantRefusal(t, argoGenerate(t, repository, ".", "").Env("ARGOCD_APP_NAMESPACE=a --debug"), 1, "not a valid namespace name")
	for _, version := range []string{"", "1.18"} {
		wantText(t, argoGenerate(t, repository, ".", "", "--kube-version=1.21").Env("KUBE_VERSION="+version).Output(t), "endpointslices")
	}
}

func TestArgoCDRendererThatDoesNotFinish(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ script, timeout, want string }{
		{"exit 7", "1m", "exit status 7"},
		{"kill -KILL $$", "1m", "killed"},
		{"exec sleep 60", "200ms", "took more than 200ms"},
		{"kill -TERM $PPID; exec sleep 60", "1m", "was stopped"},
	} {
		dir := putFiles(t, t.TempDir(), map[string]string{"helm": "#!/bin/sh\necho '" + configMap("half") + "'\n" + c.script + "\n"})
		path := strings.Replace(tool.PathWith(t, tool.Rolefit), "PATH=", "PATH="+dir+":", 1)
		wantRefusal(t, argoGenerate(t, chartOf(t, ""), ".", "", "--timeout="+c.timeout).Env(path), 1, c.want)
	}
}
