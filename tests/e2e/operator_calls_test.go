//go:build e2e

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rolefit/rolefit/tests/internal/tool"
)

// What release 2 of examples/scan/operator calls, by its source.
var operatorCalls = []string{
	"watch, sure: list widgets.example.com, watch widgets.example.com",
	"watch, sure: list configmaps, watch configmaps",
	"watch, sure: list services, watch services",
	"watch, sure: list endpointslices.discovery.k8s.io, watch endpointslices.discovery.k8s.io",
	"watch: list nodes, watch nodes",
	"cached-read: list widgets.example.com, watch widgets.example.com",
	"cached-read: list configmaps, watch configmaps",
	"cached-read: list services, watch services",
	"cached-read: list endpointslices.discovery.k8s.io, watch endpointslices.discovery.k8s.io",
	"cached-read: list pods, watch pods",
	"request: patch widgets.example.com",
	"request: update widgets.example.com/status",
	"request: create configmaps",
	"request: update configmaps",
	"request: create services",
	"request: update services",
	"request: delete services",
	"request: get secrets",
	"request: get namespaces",
	"events: create events, patch events",
	"owner: update widgets.example.com/finalizers",
}

// The scan is the same whichever Go built the program. ALL_GO_RELEASES=1 adds each release since the oldest, and a
// position-independent build. Each takes minutes to compile.
func TestOperatorCalls(t *testing.T) {
	t.Parallel()
	run := func(name string, compiler tool.Tool, flags ...string) {
		t.Run(name, func(t *testing.T) {
			var got []string
			executable := compiler.Build(t, tool.InRepo(t, "examples/scan/operator"), append(flags, "-tags=release2")...)
			scan := scanOf(t, executable, "--as", "registry.example.com/widget-operator:2.0.0")
			for _, call := range scan.Calls {
				got = append(got, call.String())
			}
			wantSet(t, "calls", got, operatorCalls)
			if scan.Gaps != nil {
				t.Errorf("every call has a plain object, but there are gaps: %+v", scan.Gaps)
			}
		})
	}
	run("installed", tool.Go)
	if os.Getenv("ALL_GO_RELEASES") != "" {
		run("pie", tool.Go, "-buildmode=pie")
		for _, version := range tool.GoVersions {
			run(version, tool.GoRelease(version))
		}
	}
}

// The scanner's own test of what reaches a call builds a small program with the go on PATH.
func TestTheScannerFollowsCodeOfTheOldestGo(t *testing.T) {
	t.Parallel()
	dir := putFiles(t, t.TempDir(), map[string]string{"go.mod": "module github.com/rolefit/rolefit\ngo 1.20\n"})
	onlyOldGo := fmt.Sprintf("env 'PATH=%s' GOROOT= 'GOFLAGS=-modfile=%s/go.mod'", filepath.Dir(tool.GoRelease(tool.GoVersions[0]).Path(t)), dir)
	test := tool.Go.Command(t, "test", "-count=1", "-v", "-run=TestWhatReachesACall", "-exec="+onlyOldGo, "./fn/internal/scanner/flow")
	wantText(t, test.Dir(tool.InRepo(t, ".")).Env(goCaches(t)...).Output(t), "--- PASS: TestWhatReachesACall")
}

// The program is built in the operator's module, for its controller-runtime.
func TestOtherUsesOfControllerRuntime(t *testing.T) {
	t.Parallel()
	scan := scanOf(t, tool.Go.Build(t, tool.InRepo(t, "examples/scan/operator"), tool.InRepo(t, "tests/e2e/testdata/uses/main.go")), "--as", "registry.example.com/uses:1")
	var got []string
	for _, call := range scan.Calls {
		got = append(got, call.String())
	}
	wantSet(t, "calls", got, []string{
		"watch, sure: list jobs.batch, watch jobs.batch",
		"watch, sure: list pods, watch pods",
		"request, sure: get namespaces",
		"request: get secrets",
		"cached-read: list nodes, watch nodes",
		"cached-read: list services, watch services",
		"request: create services",
		"request: patch services",
		"request: patch jobs.batch/status",
		"request: create pods/eviction",
		"request: deletecollection configmaps",
	})
	if len(scan.Gaps) != 1 || scan.Gaps[0].Cause != "dynamic-client" {
		t.Errorf("want a gap for the unstructured object: %+v", scan.Gaps)
	}
}

func (c scanCall) String() string {
	use := c.Use
	if c.Sure {
		use += ", sure"
	}
	return use + ": " + strings.Join(c.permissions(), ", ")
}
