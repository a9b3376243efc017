//go:build e2e

package authorizer

import (
	"net/http"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	rbacv1 "k8s.io/api/rbac/v1"

	"github.com/rolefit/rolefit/tests/internal/tool"
)

const (
	worlds            = 10
	questionsPerWorld = 1000
)

func (s server) agreesWithTheEvaluator(t *testing.T) {
	ask := filepath.Join(t.TempDir(), "ask")
	if out, err := exec.Command("go", "build", "-buildvcs=false", "-o", ask, tool.InRepo(t, "fn/tools/ask")).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	s.createNamespaces(t, "red", "blue")
	builtIn := s.builtIn(t)
	allowed := 0
	for seed := range worlds {
		w := newWorld(newDice(seed), builtIn)
		s.apply(t, w.objects)
		manifests, questions, input := encode(t, s.withoutEmptiedRules(t, w.objects)), make([]question, questionsPerWorld), &strings.Builder{}
		for i := range questions {
			questions[i] = w.question()
			input.WriteString(asJSON(t, questions[i]) + "\n")
		}
		answers := strings.Fields(tool.Exec(t, ask, s.Version, writeFile(t, "world.yaml", manifests)).Input(input.String()).Output(t))
		if len(answers) != len(questions) {
			t.Fatalf("%d answers to %d questions", len(answers), len(questions))
		}
		for i, q := range questions {
			want := s.allows(t, q)
			if want {
				allowed++
			}
			if answers[i] != strconv.FormatBool(want) {
				t.Errorf("seed %d: the server says %t and the evaluator %s to %s", seed, want, answers[i], asJSON(t, q))
			}
		}
		s.remove(t, w.objects)
		if t.Failed() {
			t.Fatalf("the roles and bindings of seed %d:\n%s", seed, manifests)
		}
	}
	const total = worlds * questionsPerWorld
	t.Logf("%d questions, %d allowed", total, allowed)
	if allowed < total/4 || allowed > total*3/4 {
		t.Errorf("%d of %d questions were allowed, which proves little about one of the answers", allowed, total)
	}
}

// builtIn returns the roles and bindings that the server came with.
func (s server) builtIn(t *testing.T) []object {
	t.Helper()
	var all []object
	for _, kind := range []string{"ClusterRole", "Role", "ClusterRoleBinding", "RoleBinding"} {
		var list struct{ Items []object }
		s.Admin.Must(t, http.MethodGet, rbacAPI+"/"+strings.ToLower(kind)+"s", "").Decode(t, &list)
		for _, o := range list.Items {
			// The aggregation controller may have put the rules in any order.
			slices.SortFunc(o.Rules, func(a, b rbacv1.PolicyRule) int { return strings.Compare(a.String(), b.String()) })
			o.Kind = kind
			all = append(all, o)
		}
	}
	return all
}

// withoutEmptiedRules leaves out the one known difference. The evaluator does not know the cluster's version, and lets
// an aggregate that selects no rule keep those that are written in it, as the controller does since 1.21.
func (s server) withoutEmptiedRules(t *testing.T, objects []object) []object {
	t.Helper()
	objects = slices.Clone(objects)
	for i, o := range objects {
		if o.AggregationRule != nil && s.emptiesAggregates() {
			var stored object
			if s.Admin.Must(t, http.MethodGet, o.path(), "").Decode(t, &stored); len(stored.Rules) == 0 {
				objects[i].Rules = nil
			}
		}
	}
	return objects
}
