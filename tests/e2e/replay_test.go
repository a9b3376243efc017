//go:build e2e

package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rolefit/rolefit/tests/internal/tool"
)

// chartHistory is a repository with a chart of the example's widget controller,
// which needs Leases from 1.3.0 and EndpointSlices from 2.0.0.
type chartHistory struct {
	t   *testing.T
	dir string
}

const chartTemplate = `apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: widgets}
rules:
{{- range .Values.resources }}
- {apiGroups: [{{ splitList "." . | rest | join "." | quote }}], resources: [{{ splitList "." . | first }}], verbs: [get, list, watch, create, update]}
{{- end }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: widgets}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: widgets}
subjects: [{kind: ServiceAccount, name: widgets, namespace: {{ .Release.Namespace }}}]
---
apiVersion: v1
kind: Pod
metadata: {name: widgets}
spec:
  serviceAccountName: widgets
  containers:
  - {name: manager, image: "acme/widget-controller:{{ required "no image" .Chart.AppVersion }}", args: [{{ .Values.flag }}]}
`

const (
	withLeases = "services, leases.coordination.k8s.io"
	withSlices = withLeases + ", endpointslices.discovery.k8s.io"
)

func newChartHistory(t *testing.T) chartHistory {
	h := chartHistory{t, filepath.Join(t.TempDir(), "acme", "charts")}
	h.write("widgets/templates/all.yaml", chartTemplate)
	h.git("init", "--initial-branch=main")
	return h
}

func (h chartHistory) write(name, text string) {
	name = filepath.Join(h.dir, name)
	if err := os.MkdirAll(filepath.Dir(name), 0o750); err != nil {
		h.t.Fatal(err)
	}
	if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
		h.t.Fatal(err)
	}
}

func (h chartHistory) git(args ...string) {
	args = append([]string{"-c", "user.name=test", "-c", "user.email=test@example.com"}, args...)
	tool.Exec(h.t, "git", args...).Dir(h.dir).Env("GIT_COMMITTER_DATE=2024-06-01T12:00:00Z").Output(h.t)
}

// commit sets the chart's versions, its role's resources, and more values.
func (h chartHistory) commit(version, app, resources string, values ...string) {
	h.write("widgets/Chart.yaml", fmt.Sprintf("apiVersion: v2\nname: widgets\nversion: %s\nappVersion: %q\ndependencies: [{name: absent, version: 1.0.0}]\n", version, app))
	h.write("widgets/values.yaml", "resources: ["+resources+"]\n"+strings.Join(values, "\n"))
	h.git("add", ".")
	h.git("commit", "--allow-empty", "-m", version)
}

func TestReplay(t *testing.T) {
	replay := filepath.Join(t.TempDir(), "replay")
	build := exec.Command("go", "build", "-o", replay, "./fn/tools/replay")
	build.Dir = tool.InRepo(t, ".")
	if out, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	profile, err := os.ReadFile(tool.InRepo(t, "examples/own-profile/knowledge/widget-controller.yaml"))
	if err != nil {
		t.Fatal(err)
	}
	for name, tt := range map[string]struct {
		history func(h chartHistory)
		path    string
		code    int
		// totals are rendered, recognized, flagged, later fixed, not fixed yet,
		// false alarms, pairs, role grew, repaired and leads.
		totals string
		lines  []string
	}{
		"fixed later, and not yet": {
			history: func(h chartHistory) {
				h.commit("0.1.0", "1.2.0", "services")
				h.commit("0.2.0", "1.3.0", "services")
				h.commit("0.2.1-rc.1", "1.3.0", "services")
				h.commit("0.2.1", "1.3.0", withLeases+", nodes, secrets")
				h.commit("0.3.0", "", withLeases)
				h.commit("0.4.0", "2.0.0", withLeases)
			},
			totals: "4 4 2 1 1 0 2 0 0 1",
			lines: []string{
				"4 of 5 releases rendered, 0.1.0 to 0.4.0", "no image [0.3.0]",
				"later fixed upstream: widget-controller/leader-lease: create leases.coordination.k8s.io in namespace replay, upstream since 0.2.1 [0.2.0]",
				"not fixed yet: widget-controller/endpointslices: list, watch endpointslices.discovery.k8s.io cluster-wide [0.4.0]",
				"lead: widget-controller: get, list, watch, create, update nodes [0.2.1]",
			},
		},
		"a false alarm": {
			history: func(h chartHistory) {
				h.commit("0.1.0", "1.3.0", "services")
				h.commit("0.2.0", "1.3.0", "services", "flag: --leader-elect=false")
			},
			code: 3, totals: "2 2 1 0 0 1 0 0 0 0",
			lines: []string{"false alarm: widget-controller/leader-lease"},
		},
		"versions from tags": {
			history: func(h chartHistory) {
				for _, release := range [][2]string{{"v1.2.0", "services"}, {"v1.3.0", withLeases}, {"v2.0.0", withSlices}} {
					h.commit("0.0.0", "latest", release[1])
					h.git("tag", "-a", "-m", "release", release[0])
				}
			},
			totals: "3 3 0 0 0 0 2 2 2 0",
			lines:  []string{"1.2.0 to 2.0.0"},
		},
		"a version that stands still": {
			history: func(h chartHistory) {
				h.write("widgets/templates/all.yaml", strings.Replace(chartTemplate, "widget-controller:", "widget-controller:v", 1))
				for _, app := range []string{"1.2.0", "1.3.0", "1.4.0"} {
					h.commit("0.2.1", app, withLeases)
					h.git("tag", "v"+app)
				}
			},
			totals: "3 3 0 0 0 0 2 0 0 0",
			lines:  []string{"1.2.0 to 1.4.0"},
		},
		"a release from a branch": {
			history: func(h chartHistory) {
				h.commit("1.3.0", "1.3.0", withLeases)
				h.git("switch", "-c", "maintenance")
				h.commit("1.3.0", "1.3.0", withLeases, "# fixed")
				h.git("tag", "v1.3.1")
				h.git("switch", "main")
				h.commit("1.3.1", "1.3.1", "services")
				h.commit("2.0.0", "2.0.0", withSlices)
			},
			totals: "2 2 0 0 0 0 1 1 1 0",
		},
		"kept packages": {
			history: func(h chartHistory) {
				for _, release := range [][3]string{{"0.9.0", "2.0.0", withLeases}, {"0.10.0", "2.0.0", withSlices}} {
					h.commit(release[0], release[1], release[2])
					h.write("widgets/Chart.yaml", fmt.Sprintf("apiVersion: v2\nname: widgets\nversion: %s\nappVersion: %s\n", release[0], release[1]))
					tool.Helm3.Command(h.t, "package", "widgets").Dir(h.dir).Output(h.t)
				}
				h.commit("0.11.0", "2.0.0", withSlices)
			},
			path: "widgets-*.tgz", totals: "2 2 1 1 0 0 0 0 0 0",
			lines: []string{"upstream since 0.10.0 [0.9.0]"},
		},
		"a wrong path": {
			history: func(h chartHistory) { h.commit("0.1.0", "1.2.0", "services") },
			path:    "gadgets", code: 1, totals: "0 0 0 0 0 0 0 0 0 0",
			lines: []string{"no release of a chart at gadgets"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			h := newChartHistory(t)
			tt.history(h)
			if tt.path == "" {
				tt.path = "widgets"
			}
			h.write("../widget-controller.yaml", fmt.Sprintf("%sdeclined: [{resources: [secrets], reason: unused}]\ncharts: [{repository: https://example.com/acme/charts, path: %q}]\n", profile, tt.path))
			args := []string{"--clones", filepath.Join(h.dir, "../../{owner}/{name}"), "--cache", t.TempDir(), "--knowledge", filepath.Join(h.dir, "../widget-controller.yaml")}
			got := tool.Exec(t, replay, append(args, "--helm", tool.Helm3.Path(t), "widget-controller")...).Run(t)
			said := strings.Join(strings.Fields(got.Stdout+got.Stderr), " ")
			if got.Code != tt.code {
				t.Errorf("exit %d, want %d", got.Code, tt.code)
			}
			for _, line := range append(tt.lines, " "+tt.totals+" total") {
				if !strings.Contains(said, line) {
					t.Errorf("no %q in:\n%s%s", line, got.Stdout, got.Stderr)
				}
			}
			// What was rendered is kept, so a second run needs no helm.
			if again := tool.Exec(t, replay, append(args, "--helm", "no-such-helm", "widget-controller")...).Run(t); again.Stdout != got.Stdout && !strings.Contains(said, "not rendered") {
				t.Errorf("from the cache:\n%s%s", again.Stdout, again.Stderr)
			}
		})
	}
}
