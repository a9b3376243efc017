//go:build e2e

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rolefit/rolefit/tests/internal/report"
	"github.com/rolefit/rolefit/tests/internal/tool"
)

// corednsWith returns a folder that renames the CoreDNS example, and lists plugins as the text says.
func corednsWith(t *testing.T, plugins string, files map[string]string) string {
	t.Helper()
	files["manifests.yaml"] = readExample(t, "coredns/manifests.yaml")
	files["kustomization.yaml"] = "resources: [manifests.yaml]\nnamePrefix: p-\nnamespace: dns\n" + plugins
	return putFiles(t, t.TempDir(), files)
}

func functionConfigMap(data string) string {
	return "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: rolefit, " + functionAnnotation + "}\ndata: {" + data + "}\n"
}

func wantSlicesFor(t *testing.T, build, want string) {
	t.Helper()
	if got := strings.Join(parseBuild(t, build).listers("endpointslices"), ", "); got != want {
		t.Errorf("EndpointSlices may be listed by %q, want %q", got, want)
	}
}

func wantFailedBuild(t *testing.T, got tool.Result, texts ...string) {
	t.Helper()
	wantExit(t, got, 1, texts...)
	if got.Stdout != "" {
		t.Errorf("a failed build printed:\n%s", got.Stdout)
	}
}

const renamedCoreDNS = "dns/p-coredns in the cluster"

func TestKustomizeTransformerAndValidator(t *testing.T) {
	t.Parallel()
	type form struct {
		kustomizer
		fit, check, unquoted string
	}
	forms := map[string]form{"ConfigMap": {
		asFunction, functionConfigMap("kubeVersion: '1.22'"), functionConfigMap("kubeVersion: '1.22', check: 'true'"), functionConfigMap("kubeVersion: 1.30"),
	}}
	for _, k := range kustomizers {
		forms[k.name] = form{k, k.config("kubeVersion: '1.22'"), k.config("kubeVersion: '1.22'\ncheck: true"), k.config("kubeVersion: 1.30")}
	}
	for name, f := range forms {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			build := func(plugins string) tool.Result {
				files := map[string]string{"fit.yaml": f.fit, "check.yaml": strings.Replace(f.check, "name: rolefit", "name: check", 1), "unquoted.yaml": f.unquoted}
				return f.build(t, corednsWith(t, plugins, files)).Run(t)
			}
			fitted := build("transformers: [fit.yaml]")
			wantExit(t, fitted, 0)
			wantSlicesFor(t, fitted.Stdout, renamedCoreDNS)
			if !f.legacy {
				wantText(t, fitted.Stderr, "rolefit: added list, watch endpointslices.discovery.k8s.io cluster-wide to ClusterRole p-coredns")
			}

			wantFailedBuild(t, build("validators: [check.yaml]"), "endpointslices", "exit status 3")
			validated := build("transformers: [fit.yaml]\nvalidators: [check.yaml]")
			if wantExit(t, validated, 0); validated.Stdout != fitted.Stdout {
				t.Errorf("the validator changed the build:\n%s", validated.Stdout)
			}

			// Each in the other's list.
			wantFailedBuild(t, build("transformers: [fit.yaml, check.yaml]"), "a config that sets check belongs under validators")
			wantFailedBuild(t, build("validators: [fit.yaml]"), "validator shouldn't modify")

			wantFailedBuild(t, build("transformers: [unquoted.yaml]"), "must be in quotes", "1.30 as the number 1.3")
		})
	}
}

// The config's paths start at its kustomization, and it may consent, since nothing else names a target.
func TestKustomizeConfigIsTheOperators(t *testing.T) {
	t.Parallel()
	const denial = `secrets "tls" is forbidden: User "system:serviceaccount:dns:p-coredns" cannot list resource "secrets" in API group "" in the namespace "dns"`
	for _, k := range kustomizers {
		t.Run(k.name, func(t *testing.T) {
			t.Parallel()
			folder := func(settings string) string {
				config := k.config("kubeVersion: '1.22'\nevidence: [dns.log]\nreport: report.json\n" + settings)
				return corednsWith(t, "transformers: [fit.yaml]", map[string]string{"fit.yaml": config, "dns.log": denial})
			}
			dir := folder("allowSensitive: true")
			if got := parseBuild(t, k.build(t, dir).Output(t)).listers("secrets"); strings.Join(got, ", ") != "dns/p-coredns in dns" {
				t.Errorf("with consent, Secrets may be listed by %q", got)
			}
			text, err := os.ReadFile(filepath.Join(dir, "report.json"))
			if err != nil || len(report.Parse(t, string(text)).Grants) != 2 {
				t.Errorf("want two grants in the report (%v):\n%s", err, text)
			}
			wantFailedBuild(t, k.build(t, folder("strict: true")).Run(t), "[held-back]")
		})
	}
}

func TestKustomizeTargetFromTheEnvironment(t *testing.T) {
	t.Parallel()
	for _, k := range []kustomizer{asFunction, underKubectl} {
		t.Run(k.name, func(t *testing.T) {
			t.Parallel()
			files := map[string]string{"fit.yaml": k.config(""), "check.yaml": k.config("check: true")}
			build := k.build(t, corednsWith(t, "transformers: [fit.yaml]\nvalidators: [check.yaml]", files))
			wantFailedBuild(t, build.Run(t), "set kubeVersion")
			wantSlicesFor(t, build.Env("ROLEFIT_KUBE_VERSION=1.22").Output(t), renamedCoreDNS)

			own := k.build(t, corednsWith(t, "transformers: [fit.yaml]", map[string]string{"fit.yaml": k.config("kubeVersion: '1.18'")}))
			wantSlicesFor(t, own.Env("ROLEFIT_KUBE_VERSION=1.22").Output(t), "")
		})
	}
}

// kustomize discards what a legacy plugin says, unless it fails.
func TestKustomizeLegacyPluginTellsTheTerminal(t *testing.T) {
	t.Parallel()
	dir := corednsWith(t, "transformers: [fit.yaml]", map[string]string{"fit.yaml": asLegacy.config("kubeVersion: '1.22'")})
	program, err := os.ReadFile(tool.Rolefit.Path(t))
	if err != nil {
		t.Fatal(err)
	}
	plugins := putFiles(t, t.TempDir(), map[string]string{"rolefit/v1/config/Config": string(program)})
	build := onTerminal(t, "kustomize build --enable-alpha-plugins").Dir(dir).Env("KUSTOMIZE_PLUGIN_HOME="+plugins, tool.PathWith(t, tool.Kustomize))
	wantText(t, build.Output(t), "rolefit: added list, watch endpointslices")
}
