//go:build e2e

package e2e

import (
	"crypto/sha256"
	"debug/elf"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/rolefit/rolefit/tests/internal/tool"
)

// goCaches lets a command with an empty HOME build from what is already here, and download nothing.
func goCaches(t *testing.T) []string {
	env := []string{"GOPROXY=off"}
	for _, name := range []string{"GOCACHE", "GOMODCACHE", "GOFLAGS", "CGO_ENABLED"} {
		value, err := exec.Command("go", "env", name).Output()
		if err != nil {
			t.Fatal(err)
		}
		env = append(env, name+"="+strings.TrimSpace(string(value)))
	}
	return env
}

func serveFolder(t *testing.T, dir string) string {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, ".tgz") {
			w.Header().Set("Content-Type", "application/gzip") // or Helm 3 takes it for a repository
		}
		http.FileServer(http.Dir(dir)).ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)
	return server.URL
}

// wantWorkingPlugin installs from a source into a new HOME, and patches CoreDNS with it.
func wantWorkingPlugin(t *testing.T, helm tool.Tool, source string, env ...string) {
	t.Helper()
	h := helmUser{tool: helm, env: append([]string{"HOME=" + t.TempDir(), tool.PathWith(t, helm)}, env...)}
	install := []string{"plugin", "install", source}
	if helm == tool.Helm4 {
		install = append(install, "--verify=false")
	}
	h.helm(t, install...).Dir(t.TempDir()).Output(t)
	chart := tool.InRepo(t, "examples/coredns/chart")
	wantText(t, h.helm(t, "rolefit", "template", "dns", chart, "--kube-version=1.29").Output(t), "endpointslices")
	h.plugin = strings.TrimSpace(h.helm(t, "rolefit", "path").Output(t))
	wantText(t, h.helm(t, append([]string{"template", "dns", chart}, h.plain(t, "--kube-version=1.29")...)...).Output(t), "endpointslices")
}

func TestDistArchive(t *testing.T) {
	t.Parallel()
	dist := t.TempDir()
	printed := tool.Exec(t, "make", "-s", "dist", "DIST="+dist, "PLATFORMS="+runtime.GOOS+"/"+runtime.GOARCH).Dir(tool.InRepo(t, ".")).Env(goCaches(t)...).Output(t)
	archive := strings.TrimSpace(printed)
	data, err := os.ReadFile(archive)
	if err != nil {
		t.Fatal(err)
	}
	sums, _ := os.ReadFile(filepath.Join(dist, "SHA256SUMS"))
	wantText(t, string(sums), fmt.Sprintf("%x  %s\n", sha256.Sum256(data), filepath.Base(archive)))

	unpacked := t.TempDir()
	tool.Exec(t, "tar", "-xzf", archive, "rolefit").Dir(unpacked).Output(t)
	program := filepath.Join(unpacked, "rolefit", "bin", "rolefit")
	name, _, _ := strings.Cut(tool.Exec(t, program, "--version").Output(t), "\n")
	wantText(t, archive, strings.ReplaceAll(name, " ", "-")+"-")
	wantText(t, tool.Exec(t, program, "--kube-version=1.21").Input(readExample(t, "coredns/manifests.yaml")).Output(t), "endpointslices")
	wantText(t, tool.Exec(t, filepath.Join(unpacked, "rolefit/bin/kubectl-rolefit"), "explain", "--help").Output(t), "kubectl rolefit explain")
	krew, _ := os.ReadFile(filepath.Join(dist, "rolefit.yaml"))
	wantText(t, string(krew), fmt.Sprintf("/%s\"\n      sha256: \"%x\"", filepath.Base(archive), sha256.Sum256(data)))
	if info, err := os.Stat(program); err != nil || info.Size() > 25e6 {
		t.Errorf("the program must stay under 25 MB: %v, %v", info, err)
	}
	if runtime.GOOS == "linux" {
		file, err := elf.Open(program)
		if err != nil {
			t.Fatal(err)
		}
		defer file.Close()
		if file.Section(".interp") != nil {
			t.Error("the program is not static")
		}
	}

	url := serveFolder(t, dist) + "/" + filepath.Base(archive)
	for _, helm := range []tool.Tool{tool.Helm3, tool.Helm4} {
		wantWorkingPlugin(t, helm, filepath.Join(unpacked, "rolefit"))
		wantWorkingPlugin(t, helm, url)
	}
	wantWorkingPlugin(t, tool.Helm4, archive)
}

// sourceCopy is what a fresh clone holds of the program: no binary.
func sourceCopy(t *testing.T) string {
	dir := filepath.Join(t.TempDir(), "rolefit")
	tool.Exec(t, "sh", "-ec", `mkdir "$0"; cp -R go.mod go.sum cmd fn knowledge packaging plugin.yaml "$0"`, dir).Dir(tool.InRepo(t, ".")).Output(t)
	return dir
}

func TestDistFromSource(t *testing.T) {
	t.Parallel()
	source, served := sourceCopy(t), t.TempDir()
	tool.Exec(t, "sh", "-ec", `git init -q; git add .; git -c user.name=test -c user.email=test@example.com commit -qm source
git gc -q; git clone -q --bare . "$0"; git -C "$0" update-server-info`, filepath.Join(served, "rolefit.git")).Dir(source).Output(t)
	url := serveFolder(t, served) + "/rolefit.git"
	for _, helm := range []tool.Tool{tool.Helm3, tool.Helm4} {
		wantWorkingPlugin(t, helm, url, goCaches(t)...)
		wantWorkingPlugin(t, helm, source, goCaches(t)...)
	}
}

func TestDistHookSaysWhenGoIsMissing(t *testing.T) {
	t.Parallel()
	path := t.TempDir()
	tool.Exec(t, "sh", "-ec", `ln -s "$(command -v sh)" "$(command -v dirname)" "$0"`, path).Output(t)
	wantExit(t, tool.Helm3.Command(t, "plugin", "install", sourceCopy(t)).Env("PATH="+path).Run(t), 1, "Go is not on PATH", "helm plugin uninstall")
}

func TestDistCompletionWorksInBash(t *testing.T) {
	t.Parallel()
	// The script leaves splitting the line to the package bash-completion, which may not be here.
	const complete = `eval "$(rolefit completion bash)"
_get_comp_words_by_ref() { words=("${COMP_WORDS[@]}"); cword=$COMP_CWORD; cur=${words[cword]}; prev=${words[cword-1]}; }
COMP_WORDS=("$0" "$@"); COMP_CWORD=$#
handler=$(complete -p rolefit | sed 's/.*-F //; s/ .*//'); "$handler"; echo "${COMPREPLY[@]}"`
	for line, want := range map[string]string{"rolefit che": "check", "rolefit --kube-v": "--kube-version", "rolefit helm up": "upgrade"} {
		wantText(t, tool.Exec(t, "bash", append([]string{"-c", complete}, strings.Fields(line)...)...).Env(tool.PathWith(t, tool.Rolefit)).Output(t), want)
	}
}
