//go:build bench

// Package bench compares rolefit's cost with that of other programs that make
// the same patch. It fails if their outputs differ, never on a figure.
package bench

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/rolefit/rolefit/tests/internal/tool"
)

const (
	rule = `{"apiGroups": ["discovery.k8s.io"], "resources": ["endpointslices"], "verbs": ["list", "watch"]}`
	mb   = 1_000_000

	kustomization = `resources: [all.yaml]
patches:
- target: {kind: ClusterRole, name: coredns}
  patch: '[{"op": "add", "path": "/rules/-", "value": ` + rule + `}]'
`
)

type bench struct {
	measure string
	rolefit []string
}

// peer is another way to make the patch, and how many times rolefit's CPU time
// it should take.
type peer struct {
	name    string
	command []string
	goal    float64
}

func TestBench(t *testing.T) {
	dir := t.TempDir()
	b := bench{build(t, dir, "tests/bench/measure"), []string{build(t, dir, "cmd/rolefit"), "--kube-version=1.29"}}
	yq := []string{tool.Yq.Path(t), `(select(.kind == "ClusterRole" and .metadata.name == "coredns") | .rules) += [` + rule + `]`}

	binary, err := os.Stat(b.rolefit[0])
	check(t, err)
	fmt.Printf("The binary is %.1f MB (goal: 25%s).\n\n", float64(binary.Size())/mb, verdict(binary.Size() <= 25*mb))
	fmt.Println("| input | size | CPU | peak memory | ratio of CPU time |\n|---|---|---|---|---|")

	t.Run("smallest", func(t *testing.T) { b.compare(t, small(), 101, 20*mb, peer{"yq", yq, 0.9}) })
	t.Run("small", func(t *testing.T) { b.compare(t, threeApps(), 101, 20*mb, peer{"yq", yq, 0.9}) })
	t.Run("chart", func(t *testing.T) {
		input := chart(1)
		check(t, os.WriteFile(filepath.Join(dir, "all.yaml"), []byte(input), 0o600))
		check(t, os.WriteFile(filepath.Join(dir, "kustomization.yaml"), []byte(kustomization), 0o600))
		b.compare(t, input, 5, 20*mb+3*len(input), peer{"yq", yq, 10}, peer{"kustomize", []string{tool.Kustomize.Path(t), "build", dir}, 50})
	})
	t.Run("resource-list", func(t *testing.T) {
		input := resourceList(t, chart(1))
		b.compare(t, input, 5, 20*mb+3*len(input), peer{"kyaml", []string{build(t, dir, "tests/bench/framework"), rule}, 10})
	})
	t.Run("fleet", func(t *testing.T) { b.compare(t, fleet(1, healthy), 3, 100*mb, peer{"yq", yq, 3}) })

	t.Run("scan", b.scan)
	t.Run("repository", b.repository)
	t.Run("live", b.live)

	t.Run("chart-x10", func(t *testing.T) { b.scale(t, chart(1), chart(10), 1) })
	t.Run("fleet-x10", func(t *testing.T) { b.scale(t, fleet(1, healthy), fleet(10, healthy), 1) })
	t.Run("needy-x10", func(t *testing.T) { b.scale(t, fleet(1, needy), fleet(10, needy), 10*fleetSize) })
	t.Run("shared-role-x10", func(t *testing.T) { b.scale(t, fleet(1, sharing), fleet(10, sharing), 10*fleetSize) })
	t.Run("shared-binding-x10", func(t *testing.T) { b.scale(t, oneBinding(1), oneBinding(10), 10*fleetSize+1) })
	for _, s := range shapes {
		t.Run(s.name+"-x10", func(t *testing.T) { b.scaleShape(t, s) })
	}
	t.Run("dump", func(t *testing.T) {
		smallYAML, smallJSON := dumps(t, fleet(1, healthy))
		largeYAML, largeJSON := dumps(t, fleet(10, healthy))
		t.Run("yaml-x10", func(t *testing.T) { b.scale(t, smallYAML, largeYAML, 1) })
		t.Run("json-x10", func(t *testing.T) { b.scale(t, smallJSON, largeJSON, 1) })
	})
}

// compare races rolefit against its peers on one input.
func (b bench) compare(t *testing.T, input string, rounds, memoryGoal int, peers ...peer) {
	jobs := []job{{b.rolefit, input}}
	for _, p := range peers {
		jobs = append(jobs, job{p.command, input})
	}
	costs := race(t, b.measure, rounds, jobs...)
	own, patched := costs[0], meaningOf(t, costs[0].output)
	var ratios []string
	for i, p := range peers {
		other := costs[i+1]
		if !reflect.DeepEqual(patched, meaningOf(t, other.output)) || own.output == input {
			t.Fatalf("rolefit and %s did not make the same patch", p.name)
		}
		ratio := float64(other.cpu) / float64(own.cpu)
		ratios = append(ratios, fmt.Sprintf("%.1f times less than %s (goal: %g%s)", ratio, p.name, p.goal, verdict(ratio >= p.goal)))
	}
	printRow(t, input, own, fmt.Sprintf("goal: %d%s", memoryGoal/mb, verdict(own.peak <= memoryGoal)), strings.Join(ratios, "; "))
}

// scale races rolefit against itself on ten times the input, in which it must patch so many roles.
func (b bench) scale(t *testing.T, once, tenTimes string, roles int) {
	if got := patchedRoles(b.compareSizes(t, job{b.rolefit, once}, job{b.rolefit, tenTimes})); got != roles {
		t.Fatalf("%d roles were patched, not %d", got, roles)
	}
}

func patchedRoles(output string) int {
	return strings.Count(output, "endpointslices\"]") + strings.Count(output, "endpointslices]")
}

// compareSizes prints the row of the larger job, and returns its output.
func (b bench) compareSizes(t *testing.T, once, tenTimes job) string {
	costs := race(t, b.measure, 3, once, tenTimes)
	cpu, memory := float64(costs[1].cpu)/float64(costs[0].cpu), float64(costs[1].peak)/float64(costs[0].peak)
	printRow(t, tenTimes.input, costs[1], fmt.Sprintf("%.1f times%s", memory, verdict(memory <= 12)),
		fmt.Sprintf("%.1f times that of a tenth (goal: 12%s)", cpu, verdict(cpu <= 12)))
	return costs[1].output
}

func printRow(t *testing.T, input string, c cost, memoryNote, ratios string) {
	size := fmt.Sprintf("%.1f MB", float64(len(input))/mb)
	if len(input) < mb {
		size = fmt.Sprintf("%.1f KB", float64(len(input))/1000)
	}
	fmt.Printf("| %s | %s | %.1f ms | %.0f MB (%s) | %s |\n", strings.TrimPrefix(t.Name(), "TestBench/"), size,
		float64(c.cpu)/float64(time.Millisecond), float64(c.peak)/mb, memoryNote, ratios)
}

func verdict(met bool) string {
	if met {
		return ""
	}
	return ", MISSED"
}
