//go:build e2e

package authorizer

import (
	"encoding/json"
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	authv1 "k8s.io/api/authorization/v1"
	rbacv1 "k8s.io/api/rbac/v1"

	"github.com/rolefit/rolefit/tests/internal/cluster"
	"github.com/rolefit/rolefit/tests/internal/tool"
)

const installs = 40

type grant struct {
	Origin                          string
	Applied, Companion, ClusterWide bool
	Account                         struct{ Namespace, Name string }
	Namespace                       string
	Rule                            rbacv1.PolicyRule
}

// A seat is a user in a namespace. An empty namespace sees only what is given cluster-wide.
type seat struct{ user, namespace string }

func (s server) givesOnlyTheReportedGrants(t *testing.T) {
	var (
		input, changed []object
		grants         []grant
		seats          []seat
	)
	for seed := range installs {
		in := newInstall(newDice(seed), seed)
		s.createNamespaces(t, in.namespaces...)
		output, reported := s.patch(t, in)
		before := decode(t, encode(t, in.objects))
		input, grants, seats = append(input, before...), append(grants, reported...), append(seats, in.seats()...)
		changed = append(changed, slices.DeleteFunc(output, func(o object) bool {
			return slices.ContainsFunc(before, func(old object) bool { return reflect.DeepEqual(old, o) })
		})...)
	}
	s.apply(t, input)
	clients := map[string]*cluster.User{}
	want := map[seat]map[atom]bool{}
	for _, at := range seats {
		if clients[at.user] == nil {
			clients[at.user] = s.User(t, at.user, groupsOf(at.user)...)
		}
		want[at] = rulesOf(t, clients[at.user], at.namespace)
	}
	counts := map[string]int{}
	var gained []question
	for _, g := range grants {
		counts[g.kind()]++
		if !g.Applied {
			continue
		}
		counts[g.Origin]++
		user := userOf(g.Account.Namespace, g.Account.Name)
		for at := range want {
			if at.user == user && (g.ClusterWide || at.namespace == g.Namespace) {
				maps.Copy(want[at], atoms(g.Rule))
			}
		}
		for a := range atoms(g.Rule) {
			gained = append(gained, a.askedBy(user, g.Namespace))
		}
	}
	for _, q := range gained {
		if s.allows(t, q) {
			t.Errorf("granted, and allowed before the patch: %s", asJSON(t, q))
		}
	}

	s.apply(t, changed)
	for _, q := range gained {
		if !s.allows(t, q) {
			t.Errorf("granted, and refused after the patch: %s", asJSON(t, q))
		}
	}
	for _, at := range seats {
		got := rulesOf(t, clients[at.user], at.namespace)
		if extra, missing := without(got, want[at]), without(want[at], got); extra != nil || missing != nil {
			t.Errorf("%+v: beside the old rules and the reported grants, has %+v and lacks %+v", at, extra, missing)
		}
	}
	t.Logf("%d installs, %d rules reviews, %d permissions gained; grants: %v", installs, 2*len(seats), len(gained), counts)
	for _, kind := range []string{"in place", "companion", "held back", "profile", "evidence", "config"} {
		if counts[kind] < 5 {
			t.Errorf("only %d grants are of the kind %q, which proves little", counts[kind], kind)
		}
	}
}

func (g grant) kind() string {
	switch {
	case !g.Applied:
		return "held back"
	case g.Companion:
		return "companion"
	}
	return "in place"
}

func (s server) patch(t *testing.T, in *install) ([]object, []grant) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "report.json")
	output := tool.Rolefit.Command(t, "--kube-version", s.Version, "--report", path,
		"--evidence", writeFile(t, "app.log", in.log), "--config", writeFile(t, "rolefit.yaml", in.config),
	).Input(encode(t, in.objects) + in.workloads).Output(t)
	var report struct{ Grants []grant }
	text, err := os.ReadFile(path)
	if err == nil {
		err = json.Unmarshal(text, &report)
	}
	if err != nil {
		t.Fatal(err)
	}
	return decode(t, output), report.Grants
}

// rulesOf has the authorizer list all that it would allow, which leaves no question unasked.
func rulesOf(t *testing.T, u *cluster.User, namespace string) map[atom]bool {
	t.Helper()
	if namespace == "" {
		namespace = "without-bindings" // a review must name one
	}
	var review authv1.SelfSubjectRulesReview
	u.Must(t, http.MethodPost, authzAPI+"/selfsubjectrulesreviews", "spec: {namespace: "+namespace+"}").Decode(t, &review)
	var rules []rbacv1.PolicyRule
	for _, r := range review.Status.ResourceRules {
		rules = append(rules, rbacv1.PolicyRule{Verbs: r.Verbs, APIGroups: r.APIGroups, Resources: r.Resources, ResourceNames: r.ResourceNames})
	}
	for _, r := range review.Status.NonResourceRules {
		rules = append(rules, rbacv1.PolicyRule{Verbs: r.Verbs, NonResourceURLs: r.NonResourceURLs})
	}
	if review.Status.Incomplete || len(rules) == 0 {
		t.Fatalf("the review of %s is incomplete: %s", u.Name, review.Status.EvaluationError)
	}
	return atoms(rules...)
}

func without(all, others map[atom]bool) []atom {
	var rest []atom
	for a := range all {
		if !others[a] {
			rest = append(rest, a)
		}
	}
	return rest
}
