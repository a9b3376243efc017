//go:build bench

package bench

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	utilyaml "k8s.io/apimachinery/pkg/util/yaml"

	"github.com/rolefit/rolefit/tests/internal/tool"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// build compiles a command of this repository as make build does.
func build(t *testing.T, dir, pkg string) string {
	t.Helper()
	path := filepath.Join(dir, filepath.Base(pkg))
	if out, err := exec.Command("go", "build", "-tags=bench", "-ldflags=-s -w", "-o", path, tool.InRepo(t, pkg)).CombinedOutput(); err != nil {
		t.Fatalf("building %s: %v\n%s", pkg, err, out)
	}
	return path
}

// job is a command, and what is piped into it.
type job struct {
	command []string
	input   string
}

// cost is the median CPU time and the median peak memory of a job.
type cost struct {
	cpu    time.Duration
	peak   int
	output string
}

// race runs the jobs in turn, so that a change in the machine's load meets them all.
func race(t *testing.T, measure string, rounds int, jobs ...job) []cost {
	t.Helper()
	figures := filepath.Join(t.TempDir(), "figures")
	costs, cpus, peaks := make([]cost, len(jobs)), make([][]time.Duration, len(jobs)), make([][]int, len(jobs))
	for range rounds {
		for i, j := range jobs {
			c := &costs[i]
			c.output = tool.Exec(t, measure, append([]string{figures}, j.command...)...).Input(j.input).Output(t)
			text, err := os.ReadFile(figures)
			check(t, err)
			_, err = fmt.Sscan(string(text), &c.cpu, &c.peak)
			check(t, err)
			cpus[i], peaks[i] = append(cpus[i], c.cpu), append(peaks[i], c.peak)
		}
	}
	for i := range costs {
		slices.Sort(cpus[i])
		slices.Sort(peaks[i])
		costs[i].cpu, costs[i].peak = cpus[i][rounds/2], peaks[i][rounds/2]
	}
	return costs
}

type object = map[string]any

// objectsOf decodes a stream as kubectl does.
func objectsOf(t *testing.T, stream string) []object {
	t.Helper()
	var objects []object
	for decoder := utilyaml.NewYAMLOrJSONDecoder(strings.NewReader(stream), 4096); ; {
		var o object
		err := decoder.Decode(&o)
		if errors.Is(err, io.EOF) {
			return objects
		}
		check(t, err)
		items, isList := o["items"].([]any)
		for _, item := range items {
			objects = append(objects, item.(object))
		}
		if !isList && o != nil {
			objects = append(objects, o)
		}
	}
}

// meaningOf maps a stream's objects by name. It leaves out their own annotations,
// where each program keeps its notes.
func meaningOf(t *testing.T, stream string) map[string]object {
	t.Helper()
	objects := map[string]object{}
	for _, o := range objectsOf(t, stream) {
		metadata := o["metadata"].(object)
		delete(metadata, "annotations")
		objects[fmt.Sprint(o["kind"], " ", metadata["namespace"], " ", metadata["name"])] = o
	}
	return objects
}
