package tests

//go:generate sh -c "go run ../cmd/rolefit knowledge list --output markdown > ../docs/components.md"

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rolefit/rolefit/tests/internal/tool"
)

func knowledgeText(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func knowledgeFiles(t *testing.T, folder string) []string {
	t.Helper()
	names, _ := filepath.Glob(filepath.Join(tool.InRepo(t, "knowledge"), folder, "*.yaml"))
	if names == nil {
		t.Fatalf("knowledge/%s holds no file", folder)
	}
	return names
}

func TestKnowledgePageIsCurrent(t *testing.T) {
	want := tool.Rolefit.Command(t, "knowledge", "list", "--output=markdown").Output(t)
	if knowledgeText(t, tool.InRepo(t, "docs/components.md")) != want {
		t.Error("docs/components.md is stale; run: go generate ./tests")
	}
}

func TestKnowledgeListNamesEveryFile(t *testing.T) {
	var listed struct {
		APIVersion string
		Components []struct {
			Name, Repository string
			Checked          struct{ Through string }
			Needs            []struct{ Sources []string }
		}
		PlatformRules []struct{ ID string }
	}
	if err := json.Unmarshal([]byte(tool.Rolefit.Command(t, "knowledge", "list", "-o", "json").Output(t)), &listed); err != nil {
		t.Fatal(err)
	}
	text := tool.Rolefit.Command(t, "knowledge", "list").Output(t)
	if want := len(knowledgeFiles(t, "components")); len(listed.Components) != want || listed.APIVersion != "rolefit/v1" {
		t.Errorf("%s lists %d profiles, want %d", listed.APIVersion, len(listed.Components), want)
	}
	for _, c := range listed.Components {
		file := knowledgeText(t, tool.InRepo(t, "knowledge/components/"+c.Name+".yaml"))
		if !strings.Contains(file, c.Needs[0].Sources[0]) || !strings.Contains(file, c.Repository) {
			t.Errorf("%s is listed with sources that its file lacks", c.Name)
		}
		_, row, _ := strings.Cut(text, "\n"+c.Name+" ")
		if row, _, _ = strings.Cut(row, "\n"); !strings.Contains(row, " to "+c.Checked.Through+" ") || !strings.HasSuffix(row, c.Repository) {
			t.Errorf("the row of %s is %q", c.Name, row)
		}
	}
	for _, name := range knowledgeFiles(t, "platform") {
		id := "platform/" + strings.TrimSuffix(filepath.Base(name), ".yaml")
		if !slices.Contains(listed.PlatformRules, struct{ ID string }{id}) || !strings.Contains(text, "\n"+id+" ") {
			t.Errorf("%s is not listed", id)
		}
	}
}

// ownKnowledge writes the example's profile with some replacements, and a
// config file that names it.
func ownKnowledge(t *testing.T, name string, replacements ...string) (folder, config string) {
	t.Helper()
	text := knowledgeText(t, tool.InRepo(t, "examples/own-profile/knowledge/widget-controller.yaml"))
	text = strings.NewReplacer(append(replacements, "name: widget-controller", "name: "+name)...).Replace(text)
	folder, config = t.TempDir(), filepath.Join(t.TempDir(), "rolefit.yaml")
	for file, content := range map[string]string{
		filepath.Join(folder, name+".yaml"): text,
		config:                              fmt.Sprintf("apiVersion: rolefit/v1\nkind: Config\nknowledge: [%q]\n", folder),
	} {
		if err := os.WriteFile(file, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return folder, config
}

func TestKnowledgeCommands(t *testing.T) {
	_, override := ownKnowledge(t, "coredns")
	_, hostile := ownKnowledge(t, "odd", "title: Acme widget controller", `title: "a|b <i> \e[31m\n# c"`)
	failing, failingConfig := ownKnowledge(t, "late", ">=1.3.0", ">=1.4.0")
	shipped := len(knowledgeFiles(t, "*"))
	for name, tt := range map[string]struct {
		args       []string
		code       int
		has, lacks []string
	}{
		"a profile":       {[]string{"list", "coredns"}, 0, []string{"coredns/pods:", "image >=1.11.0 on Kubernetes >=1.21", "/blob/v1.8.1/", "does not match"}, []string{"descheduler"}},
		"a need":          {[]string{"list", "coredns/pods"}, 0, []string{"list, watch pods in the namespaces that it watches"}, []string{"coredns/endpoints"}},
		"a platform rule": {[]string{"list", "platform/moved-ingresses"}, 0, []string{"adds the rule on >=1.22; else adds it after a denial on >=1.14"}, []string{"coredns"}},
		"a workload kind": {[]string{"list", "kinds/scaled-job"}, 0, []string{"ScaledJob", "keda.sh", "https://"}, []string{"Rollout"}},
		"wordings":        {[]string{"list", "wordings/kopf"}, 0, []string{"text", "https://"}, []string{"hazelcast"}},
		"all":             {[]string{"list"}, 0, []string{"coredns", "kinds/rollout", "wordings/hazelcast"}, nil},
		"as markdown":     {[]string{"list", "csr-approve", "-o", "markdown"}, 0, []string{"## platform/csr-approve", "](https://"}, []string{"csr-approve-signer"}},
		"an override":     {[]string{"list", "coredns", "--config", override}, 0, []string{"coredns/leader-lease", "--leader-elect is on"}, []string{"coredns/pods"}},
		"text stays text": {[]string{"list", "odd", "--config", hostile}, 0, []string{"a|b <i>"}, []string{"\x1b", "\n# c"}},
		"and in a table":  {[]string{"list", "--config", hostile, "-o", "markdown"}, 0, []string{`[a\|b \<i>`}, []string{"\x1b", "\n# c"}},
		"a mistyped name": {[]string{"list", "cordns"}, 2, []string{`did you mean "coredns"`}, nil},
		"a mistyped need": {[]string{"list", "coredns/pod"}, 2, []string{`did you mean "coredns/pods"?`}, nil},
		"part of a name":  {[]string{"list", "cert-manager"}, 2, []string{"cert-manager-controller"}, nil},
		"two names":       {[]string{"list", "coredns", "descheduler"}, 2, []string{"one name"}, nil},
		"a wrong format":  {[]string{"list", "-o", "jsno"}, 2, []string{`"json"`}, nil},
		"a failing test":  {[]string{"list", "--config", failingConfig}, 1, []string{"late.yaml", "leader-lease: fires is false"}, nil},
		"lint of it":      {[]string{"lint", failing}, 1, []string{"late.yaml", "leader-lease: fires is false"}, nil},
		"lint of nothing": {[]string{"lint", t.TempDir()}, 1, []string{"contains no .yaml file"}, nil},
		"lint of its own": {[]string{"lint"}, 0, []string{fmt.Sprintf("%d files checked, no problem", shipped)}, nil},
	} {
		t.Run(name, func(t *testing.T) {
			got := tool.Rolefit.Command(t, append([]string{"knowledge"}, tt.args...)...).Run(t)
			said := got.Stdout + got.Stderr
			if got.Code != tt.code || tt.code != 0 && got.Stdout != "" {
				t.Fatalf("exit %d, want %d:\n%s", got.Code, tt.code, said)
			}
			for _, text := range slices.Concat(tt.has, tt.lacks) {
				if want := slices.Contains(tt.has, text); strings.Contains(said, text) != want {
					t.Errorf("holding %q should be %t:\n%s", text, want, said)
				}
			}
		})
	}
}
