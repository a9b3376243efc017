//go:build e2e

package e2e

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/rolefit/rolefit/tests/internal/cluster"
	"github.com/rolefit/rolefit/tests/internal/report"
	"github.com/rolefit/rolefit/tests/internal/tool"
)

const dumpedKinds = "deploy,ds,sts,cronjob,sa,cm,roles,rolebindings,clusterroles,clusterrolebindings"

func TestCheckFindsEachGapInADumpOnce(t *testing.T) {
	t.Parallel()
	const (
		coreDNSGap     = "kube-system/coredns [list watch] [discovery.k8s.io] [endpointslices] []"
		signerGap      = "pipelines/cache-deployer [approve] [certificates.k8s.io] [signers] [kubernetes.io/legacy-unknown]"
		coreEventsGap  = "kube-system/descheduler [create patch] [] [events] []"
		groupEventsGap = "kube-system/descheduler [create patch] [events.k8s.io] [events] []"
	)
	dns := readExample(t, "coredns/manifests.yaml")
	for _, tt := range []struct {
		version  string
		installs []string
		pods     int
		gaps     []string
	}{
		{
			"1.21.2", []string{dns, readExample(t, "descheduler-events/old-image.yaml"), readExample(t, "kubeflow-signers/manifests.yaml")},
			3, []string{coreDNSGap, coreEventsGap, signerGap},
		},
		{
			tool.Newest, []string{strings.Replace(dns, ":v1.8.3", ":v1.11.1", 1), readExample(t, "descheduler-events/new-image.yaml")},
			2, []string{coreDNSGap, groupEventsGap},
		},
	} {
		t.Run(tt.version, func(t *testing.T) {
			t.Parallel()
			c := cluster.Start(t, tt.version, cluster.Options{Workloads: true})
			dump := func(kinds string, flags ...string) string {
				return c.Admin.Kubectl(t, append([]string{"get", kinds, "-A", "-o", "yaml"}, flags...)...).Output(t)
			}
			empty := dump(dumpedKinds)
			wantGaps(t, "the empty cluster", empty, c.Version, nil)
			wantGaps(t, "the empty cluster before an upgrade", empty, fmt.Sprintf("1.%d", c.Minor()+1), nil)

			input := strings.Join(tt.installs, "---\n")
			c.Apply(t, input)
			c.Await(t, "the Deployments' pods", func() bool {
				var pods struct{ Items []struct{} }
				c.Admin.Must(t, http.MethodGet, "/api/v1/pods", "").Decode(t, &pods)
				return len(pods.Items) == tt.pods
			})
			wantGaps(t, "the dump", dump(dumpedKinds), c.Version, tt.gaps)
			wantGaps(t, "the dump with replicas and managedFields", dump(dumpedKinds+",rs,pods", "--show-managed-fields"), c.Version, tt.gaps)
			wantGaps(t, "the dump as JSON", dump(dumpedKinds, "-o", "json"), c.Version, tt.gaps)

			wantGapsFrom(t, "the live cluster", c.Admin.Command(t, tool.Rolefit, "check", "--live", "-A", "--output=json"), tt.gaps)
			inSystem := slices.DeleteFunc(slices.Clone(tt.gaps), func(gap string) bool { return !strings.HasPrefix(gap, "kube-system/") })
			wantGapsFrom(t, "one live namespace", c.Admin.Command(t, tool.Rolefit, "check", "--live", "-n", "kube-system", "--output=json"), inSystem)

			c.Apply(t, fitTo(t, c, input))
			wantGaps(t, "the fixed cluster", dump(dumpedKinds), c.Version, nil)
		})
	}
}

// Some default roles look as if a platform rule applied to them, but they are the cluster's own business.
func TestCheckLeavesDefaultRolesAlone(t *testing.T) {
	t.Parallel()
	for _, version := range tool.KubeVersions {
		t.Run(version, func(t *testing.T) {
			t.Parallel()
			dump := cluster.Shared(t, version).Admin.Kubectl(t, "get", dumpedKinds, "-A", "-o", "yaml", "--selector", onlyDefaults).Output(t)
			wantText(t, dump, "system:kube-scheduler")
			for _, target := range []string{version, "1.22", "1.36"} {
				wantGaps(t, "the default roles", dump, target, nil)
			}
		})
	}
}

// wantGaps wants exactly these grants from `rolefit check`, and no error or warning.
func wantGaps(t *testing.T, what, dump, target string, want []string) {
	t.Helper()
	wantGapsFrom(t, what+", for "+target, tool.Rolefit.Command(t, "check", "--kube-version", target, "--output", "json").Input(dump), want)
}

func wantGapsFrom(t *testing.T, what string, check tool.Command, want []string) {
	t.Helper()
	got := check.Run(t)
	if code := map[bool]int{false: 0, true: 3}[len(want) > 0]; got.Code != code {
		t.Errorf("%s: exit code %d, want %d\n%s", what, got.Code, code, got.Stderr)
	}
	r := report.Parse(t, got.Stdout)
	var gaps []string
	for _, g := range r.Grants {
		gaps = append(gaps, fmt.Sprint(g.Account.Namespace+"/"+g.Account.Name+" ", g.Rule.Verbs, g.Rule.APIGroups, g.Rule.Resources, g.Rule.ResourceNames))
	}
	slices.Sort(gaps)
	if diff := cmp.Diff(want, gaps); diff != "" {
		t.Errorf("%s: grants (-want +got):\n%s", what, diff)
	}
	for _, f := range r.Findings {
		if f.Severity != "info" {
			t.Errorf("%s: %s %s: %s", what, f.Severity, f.ID, f.Message)
		}
	}
}
