//go:build e2e

package e2e

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/rolefit/rolefit/examples/scan/registry"
	"github.com/rolefit/rolefit/tests/internal/report"
	"github.com/rolefit/rolefit/tests/internal/tool"
)

// ownURL is the remote of each checkout. Nothing dials it.
const ownURL = "https://git.example.com/team/fleet.git"

// servedCharts has the chart of examples/coredns in an HTTP repository and in an OCI registry,
// both on loopback. Its role is enough for the tag 1.7.0, and lacks EndpointSlices for v1.8.4.
type servedCharts struct{ http, oci, folder string }

func serveCharts(t *testing.T) servedCharts {
	t.Helper()
	folder := t.TempDir()
	files := httptest.NewServer(http.FileServerFS(os.DirFS(folder)))
	t.Cleanup(files.Close)
	images := registry.Start()
	t.Cleanup(images.Close)
	helm := func(args ...string) { tool.Helm3.Command(t, args...).Dir(folder).Output(t) }
	helm("package", tool.InRepo(t, "examples/coredns/chart"), "--version=1.2.3")
	helm("repo", "index", ".")
	helm("push", "coredns-1.2.3.tgz", "oci://"+images.Address+"/charts", "--plain-http")
	return servedCharts{files.URL, "oci://" + images.Address + "/charts", folder}
}

// in replaces $HTTP, $OCI and $OWN in files.
func (s servedCharts) in(files map[string]string) map[string]string {
	filled := map[string]string{}
	for name, text := range files {
		filled[name] = strings.NewReplacer("$HTTP", s.http, "$OCI", s.oci, "$OWN", ownURL).Replace(text)
	}
	return filled
}

// checkout is a git repository, with real Helm and kustomize on the PATH, and a cache of its own.
type checkout struct {
	dir string
	env []string
}

// newCheckout commits the files on the branch main.
func newCheckout(t *testing.T, files map[string]string) checkout {
	t.Helper()
	c := checkout{putFiles(t, t.TempDir(), files), []string{tool.PathWith(t, tool.Helm3, tool.Kustomize), "ROLEFIT_CACHE_DIR=" + t.TempDir()}}
	c.git(t, "init", "--initial-branch=main")
	c.git(t, "remote", "add", "origin", ownURL)
	c.commit(t)
	return c
}

func (c checkout) git(t *testing.T, args ...string) string {
	t.Helper()
	return tool.Exec(t, "git", append([]string{"-c", "user.name=test", "-c", "user.email=test@example.com"}, args...)...).Dir(c.dir).Output(t)
}

func (c checkout) commit(t *testing.T) {
	t.Helper()
	c.git(t, "add", "--all")
	c.git(t, "commit", "--message=change")
}

// edit replaces the first occurrence of a text in a file.
func (c checkout) edit(t *testing.T, file, old, replacement string) {
	t.Helper()
	text, err := os.ReadFile(c.dir + "/" + file)
	if err != nil || !strings.Contains(string(text), old) {
		t.Fatalf("%s does not hold %q: %v", file, old, err)
	}
	putFiles(t, c.dir, map[string]string{file: strings.Replace(string(text), old, replacement, 1)})
}

func (c checkout) rolefit(t *testing.T, args ...string) tool.Command {
	t.Helper()
	return tool.Rolefit.Command(t, args...).Dir(c.dir).Env(c.env...)
}

// check runs check --render on all of it, and fails the test if that changes a file.
func (c checkout) check(t *testing.T, code int, flags ...string) report.Report {
	t.Helper()
	before := c.git(t, "status", "--porcelain", "--ignored")
	got := c.rolefit(t, slices.Concat([]string{"check", "--render", "--kube-version=1.33", "--output=json"}, flags, []string{"."})...).Run(t)
	if got.Code != code {
		t.Fatalf("exit code %d, want %d\n%s%s", got.Code, code, got.Stdout, got.Stderr)
	}
	if after := c.git(t, "status", "--porcelain", "--ignored"); after != before {
		t.Errorf("the checkout changed:\n%s", after)
	}
	return report.Parse(t, got.Stdout)
}

// wantInstalls compares "STATUS NAME" for each install.
func wantInstalls(t *testing.T, r report.Report, want ...string) {
	t.Helper()
	var got []string
	for _, install := range r.Installs {
		got = append(got, install.Status+" "+install.Name)
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("installs: %s\n%+v", diff, r.Installs)
	}
}

// wantProblems compares "INSTALL: ID at FILE:LINE" for each missing rule, error and warning.
func wantProblems(t *testing.T, r report.Report, want ...string) {
	t.Helper()
	var got []string
	add := func(install, id string, at report.Position) {
		got = append(got, fmt.Sprintf("%s: %s at %s:%d", install, id, at.File, at.Line))
	}
	for _, g := range r.Grants {
		add(g.Install, g.ID, g.Position)
	}
	for _, f := range r.Findings {
		if f.Severity != "info" {
			add(f.Install, f.ID, f.Position)
		}
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("problems: %s\n%+v", diff, r.Findings)
	}
}

// pasteFix checks the sentence of an install's fix, and adds its text to the end of the file that
// it points to. So the place for the fix must come last in that file.
func pasteFix(t *testing.T, c checkout, r report.Report, name, sentence, indent string) {
	t.Helper()
	i := slices.IndexFunc(r.Installs, func(install report.Install) bool { return install.Name == name })
	if i < 0 || len(r.Installs[i].Fixes) != 1 || r.Installs[i].Fixes[0].Where != sentence {
		t.Fatalf("%s: want one fix that says %q, got %+v", name, sentence, r.Installs)
	}
	fix := r.Installs[i].Fixes[0]
	text, err := os.ReadFile(filepath.Join(c.dir, fix.Position.File))
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(fix.YAML) {
		text = append(text, indent+line...)
	}
	putFiles(t, c.dir, map[string]string{fix.Position.File: string(text)})
}
