//go:build bench

package bench

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/rolefit/rolefit/tests/internal/tool"
)

// teamSize is how many installs share a folder.
const teamSize = 20

// writeRepository writes Flux releases and Argo CD apps of one chart, half of each, in folders by team.
// One in ten lacks a rule. It returns a script that only renders them.
func writeRepository(t *testing.T, installs int) (dir, script string) {
	dir = t.TempDir()
	check(t, os.CopyFS(filepath.Join(dir, "chart"), os.DirFS(tool.InRepo(t, "examples/coredns/chart"))))
	const url = "https://git.example.com/fleet"
	files := map[string]string{"clusters/prod/source.yaml": "{apiVersion: source.toolkit.fluxcd.io/v1, kind: GitRepository, metadata: {name: fleet, namespace: flux}, spec: {url: '" + url + "'}}\n"}
	for i := range installs {
		team, tag := fmt.Sprint("team-", i/teamSize), "1.7.0"
		if i%10 == 0 {
			tag = "v1.8.4"
		}
		name := fmt.Sprint("dns-", i)
		fill := strings.NewReplacer("NAME", name, "TEAM", team, "TAG", tag, "URL", url).Replace
		script += fill("helm template NAME chart --namespace TEAM --kube-version 1.29.0 --set image.tag=TAG\n")
		if i/teamSize%2 == 0 {
			files[fill("argocd/TEAM/NAME.yaml")] = render("application", struct{ Name, Team, Tag, URL string }{name, team, tag, url})
			continue
		}
		files[fill("flux/TEAM/NAME.yaml")] = render("release", struct{ Name, Team, Tag string }{name, team, tag})
		if i%teamSize == 0 {
			files[fill("clusters/prod/TEAM.yaml")] = fill("{apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, metadata: {name: TEAM, namespace: flux}, spec: {path: flux/TEAM, sourceRef: {kind: GitRepository, name: fleet}}}\n")
			files[fill("flux/TEAM/kustomization.yaml")] = "resources:\n"
			script += fill("kustomize build flux/TEAM\n")
		}
		files[fill("flux/TEAM/kustomization.yaml")] += fill("- NAME.yaml\n")
	}
	for name, text := range files {
		check(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o700))
		check(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600))
	}
	tool.Exec(t, "sh", "-ec", "git init --quiet; git remote add origin "+url).Dir(dir).Output(t)
	return dir, script
}

// repository compares check --render with rendering alone. CPU time includes that of child
// processes, and peak memory is that of the largest process.
func (b bench) repository(t *testing.T) {
	path := tool.PathWith(t, tool.Helm3, tool.Kustomize)
	in := func(dir, script string) job {
		return job{[]string{"env", path, "sh", "-e"}, "cd " + dir + "\n" + script}
	}
	checking := b.rolefit[0] + " check --render --kube-version=1.29 . || test $? = 3\n"
	small, rendering := writeRepository(t, 200)
	large, _ := writeRepository(t, 2000)
	costs := append(race(t, b.measure, 3, in(small, rendering), in(small, checking)), race(t, b.measure, 1, in(large, checking))...)
	for i, row := range []struct {
		installs int
		against  string
		goal     float64
	}{{200, "rendering alone", 1.3}, {2000, "200", 12}} {
		c := costs[i+1]
		closing := c.output[strings.LastIndex(strings.TrimSpace(c.output), "\n")+1:]
		if !strings.HasPrefix(closing, fmt.Sprint(row.installs/10, " missing rules, 0 errors")) || !strings.Contains(closing, fmt.Sprintf("checked %d of %[1]d workloads", row.installs)) {
			t.Fatalf("%d installs: %s", row.installs, closing)
		}
		ratio := float64(c.cpu) / float64(costs[i].cpu)
		fmt.Printf("| repository | %d installs | %.1f s | %.0f MB (goal: 300%s) | %.2f times that of %s (goal: %g%s) |\n", row.installs,
			float64(c.cpu)/float64(time.Second), float64(c.peak)/mb, verdict(c.peak <= 300*mb), ratio, row.against, row.goal, verdict(ratio <= row.goal))
	}
}
