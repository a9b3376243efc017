package fn_test

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"
	"sigs.k8s.io/yaml"

	"github.com/rolefit/rolefit/fn"
	"github.com/rolefit/rolefit/fn/cli"
	"github.com/rolefit/rolefit/fn/internal/fit"
)

var (
	someAccounts = []string{"a/one", "a/two", "b/one"}
	someSubjects = slices.Concat(someAccounts, someAccounts, []string{"group:devs", "group:system:serviceaccounts:a"})
	someRules    = []string{
		services, slicesAPI, "list,watch endpoints", "list pods", "* deployment.apps", "create events.events.k8s.io", "get ingresses.extensions",
		"get,create " + leases + " lock", "update certificatesigningrequests/approval.certificates.k8s.io", "get,list endpoint",
	}
	someImages   = []string{"acme/widget:1.2.0", "acme/widget:1.1.0", "coredns/coredns:1.8.4", "other:1"}
	someArgs     = []string{"--lock=lock", "--feature=secrets", "--feature=nodes", "--watch=b"}
	someRequests = []string{"list pods", "create events", "get secrets tls", "get " + leases + " lock", "list deployments.apps"}
	someLabels   = []string{"{}", "{}", "{}", "{team: x}", "{rbac.authorization.k8s.io/aggregate-to-view: 'true'}"}
)

func pick(t *rapid.T, from ...string) string { return rapid.SampledFrom(from).Draw(t, "pick") }

func some(t *rapid.T, from []string, least, most int) []string {
	return rapid.SliceOfN(rapid.SampledFrom(from), least, most).Draw(t, "some")
}

// generate draws an install in which roles are often shared or aggregated.
func generate(t *rapid.T) (documents []string, log string) {
	for i := range rapid.IntRange(1, 4).Draw(t, "roles") {
		name, specs := fmt.Sprint("r", i), some(t, someRules, 0, 3)
		kind, namespace := "ClusterRole", pick(t, "a", "b")
		switch pick(t, "cluster", "cluster", "role", "aggregator") {
		case "cluster":
			documents = append(documents, meta(clusterRole(name, specs...), "labels: "+pick(t, someLabels...)))
		case "role":
			kind, documents = "Role", append(documents, role(namespace+"/"+name, specs...))
		default:
			documents = append(documents, aggregator(name, "{matchLabels: {team: x}}"))
		}
		for j := range rapid.IntRange(0, 2).Draw(t, "bindings") {
			b := roleBinding(fmt.Sprintf("%s/%s-%d", namespace, name, j), kind+"/"+name, some(t, someSubjects, 1, 2)...)
			if kind == "ClusterRole" && rapid.Bool().Draw(t, "cluster-wide") {
				b = clusterBinding(fmt.Sprintf("%s-%d", name, j), name, some(t, someSubjects, 1, 2)...)
			}
			documents = append(documents, meta(b, "labels: "+pick(t, someLabels...)))
		}
	}
	for i, name := range some(t, someAccounts, 0, 3) {
		namespace, account, _ := strings.Cut(name, "/")
		documents = append(documents, deployment(fmt.Sprint(namespace, "/w", i), account, pick(t, someImages...), some(t, someArgs, 0, 2)...)+"# a comment\n")
	}
	for _, request := range some(t, someRequests, 0, 2) {
		log += denied(pick(t, someAccounts...), request, pick(t, "", "a", "b"))
	}
	return rapid.Permutation(documents).Draw(t, "order"), log
}

// spell writes the documents in one of the forms that hosts send.
func spell(t *rapid.T, documents []string) string {
	var items, objects []string
	for _, document := range documents {
		body := strings.TrimPrefix(document, "---\n")
		object, err := yaml.YAMLToJSON([]byte(body))
		if err != nil {
			t.Fatal(err)
		}
		objects, items = append(objects, string(object)), append(items, "- "+strings.ReplaceAll(strings.TrimSuffix(body, "\n"), "\n", "\n  ")+"\n")
	}
	plain := strings.Join(documents, "")
	return pick(t, plain, strings.ReplaceAll(plain, "\n", "\r\n"), strings.TrimSuffix(plain[len("---\n"):], "\n"),
		strings.Join(objects, "\n"), "---\n"+strings.Join(objects, "\n---\n"),
		`{"apiVersion":"v1","kind":"List","items":[`+strings.Join(objects, ",")+"]}",
		"apiVersion: config.kubernetes.io/v1\nkind: ResourceList\nitems:\n"+strings.Join(items, ""))
}

// forInstalls checks a property of generated installs. The property returns its first run.
func forInstalls(t *testing.T, property func(r *rapid.T, documents []string, options fn.Options) *fn.Result) {
	t.Helper()
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "300", "rapid.nofailfile": "true"} {
		if f := flag.Lookup(name); f.Value.String() == f.DefValue {
			_ = f.Value.Set(value)
		}
	}
	patched := 0
	rapid.Check(t, func(r *rapid.T) {
		documents, log := generate(r)
		options := scenario{log: log, versions: some(r, []string{"1.19", "1.22", "1.34"}, 1, 2), consent: rapid.Bool().Draw(r, "consent")}.options(t)
		if property(r, documents, options).Changed {
			patched++
		}
	})
	if patched < 50 && !t.Failed() {
		t.Errorf("only %d installs were patched, which proves little", patched)
	}
}

func mustFit(r *rapid.T, manifests string, options fn.Options) *fn.Result {
	result, err := fn.Fit([]byte(manifests), options)
	if err != nil {
		r.Fatal(err)
	}
	return result
}

func TestPromisesHoldOverGeneratedInstalls(t *testing.T) {
	forInstalls(t, func(r *rapid.T, documents []string, options fn.Options) *fn.Result {
		input := []byte(spell(r, documents))
		result := mustFit(r, string(input), options)
		before, after := decode(r, input), decode(r, result.Output)
		onlyAdds(r, input, result.Output, before, after)
		onlyTheReportedGain(r, before, after, result.Grants)
		if twin, err := fn.Fit(input, options); err != nil || !reflect.DeepEqual(twin, result) {
			r.Fatalf("two runs differ: %v\n%+v\n%+v", err, result, twin)
		}
		if second, err := fn.Fit(result.Output, options); err != nil || !bytes.Equal(second.Output, result.Output) {
			r.Fatalf("a second run changes the output: %v\n%s", err, result.Output)
		}
		for _, f := range result.Findings {
			if !slices.Contains(fit.FindingIDs(), f.ID) {
				r.Fatalf("no pass declares %s", f.ID)
			}
		}
		return result
	})
}

// gains lists who gets which rule in which role.
func gains(grants []fn.Grant) []string {
	var all []string
	for _, g := range grants {
		all = append(all, fmt.Sprint(g.Account, " ", describe(g), " ", g.Object))
	}
	slices.Sort(all)
	return all
}

func TestOrderAndCommentsChangeNoGrant(t *testing.T) {
	forInstalls(t, func(r *rapid.T, documents []string, options fn.Options) *fn.Result {
		plain := mustFit(r, strings.Join(documents, ""), options)
		var other string
		for _, document := range rapid.Permutation(documents).Draw(r, "other order") {
			other += document + pick(r, "", "# tls lock web\n", "# kind: RoleBinding, serviceAccountName: one\n", "# containers: [{image: other}]\n")
		}
		if diff := cmp.Diff(gains(plain.Grants), gains(mustFit(r, other, options).Grants)); diff != "" {
			r.Fatalf("%s\n%s", diff, other)
		}
		return plain
	})
}

func TestSplittingOverFilesChangesNoGrant(t *testing.T) {
	forInstalls(t, func(r *rapid.T, documents []string, options fn.Options) *fn.Result {
		whole := mustFit(r, strings.Join(documents, ""), options)
		files := make([]string, 3)
		for _, document := range documents {
			files[rapid.IntRange(0, len(files)-1).Draw(r, "file")] += document
		}
		args := []string{"check", "-o", "json", "--config", options.ConfigFile, fmt.Sprint("--allow-sensitive=", options.AllowSensitive)}
		for _, version := range options.KubeVersions {
			args = append(args, "--kube-version", version)
		}
		for _, log := range options.Evidence {
			args = append(args, "--evidence", log)
		}
		for _, text := range files {
			args = append(args, write(t, "part.yaml", text))
		}
		var stdout, stderr bytes.Buffer
		cli.Main(args, nil, &stdout, &stderr)
		var split struct{ Grants []fn.Grant }
		if err := json.Unmarshal(stdout.Bytes(), &split); err != nil {
			r.Fatal(err, stderr.String())
		}
		if diff := cmp.Diff(gains(whole.Grants), gains(split.Grants)); diff != "" {
			r.Fatalf("%s\n%q", diff, files)
		}
		return whole
	})
}

func TestASecondRunFindsTheSameLessWhatWasFixed(t *testing.T) {
	// These mention the first run's grants, or of a log that is older than its output.
	aboutGrants := []string{"evidence-grant", "already-allowed"}
	remaining := func(result *fn.Result) (all []string) {
		for _, f := range result.Findings {
			// A dead rule counts as fixed once a part of it is granted.
			if !slices.Contains(aboutGrants, f.ID) && !strings.Contains(f.Remedy, "dead-rule/") {
				all = append(all, fmt.Sprint(f.ID, " ", f.Severity, " ", f.Object))
			}
		}
		slices.Sort(all)
		return all
	}
	forInstalls(t, func(r *rapid.T, documents []string, options fn.Options) *fn.Result {
		first := mustFit(r, strings.Join(documents, ""), options)
		if diff := cmp.Diff(remaining(first), remaining(mustFit(r, string(first.Output), options))); diff != "" {
			r.Fatalf("%s\n%s\n%+v\n%s", diff, strings.Join(documents, ""), first.Findings, gains(first.Grants))
		}
		return first
	})
}

func TestFitIsSafeToCallConcurrently(t *testing.T) {
	input := []byte(wide(services) + deployment("ops/app", "app", "coredns/coredns:1.11.1"))
	outputs := make([]string, 8)
	var group sync.WaitGroup
	for i := range outputs {
		group.Go(func() {
			if result, err := fn.Fit(input, fn.Options{KubeVersions: []string{"1.30"}}); err == nil {
				outputs[i] = string(result.Output)
			}
		})
	}
	group.Wait()
	if len(slices.Compact(outputs)) != 1 || !strings.Contains(outputs[0], "endpointslices") {
		t.Errorf("want one patched output, got %q", outputs)
	}
}
