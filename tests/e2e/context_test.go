//go:build e2e

package e2e

import (
	"encoding/json"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/rolefit/rolefit/tests/internal/cluster"
	"github.com/rolefit/rolefit/tests/internal/tool"
)

func TestKubeContextReadsTheVersionAndNothingElse(t *testing.T) {
	t.Parallel()
	input := readExample(t, "coredns/manifests.yaml")
	// CoreDNS 1.8.3 uses EndpointSlices from 1.19 to 1.24.
	for version, patched := range map[string]bool{"1.18.8": false, "1.21.2": true, tool.Newest: false} {
		t.Run(version, func(t *testing.T) {
			t.Parallel()
			c := cluster.Shared(t, version)
			ns := c.Namespace(t)
			wantAllowed(t, c.Admin, ns, call{"POST", "/api/v1/namespaces/$NS/serviceaccounts", `metadata: {name: unbound}`})
			// One has a certificate and the other a token. Neither has a binding.
			for _, u := range []*cluster.User{c.User(t, ns), c.ServiceAccount(t, ns, "unbound")} {
				told := u.Command(t, tool.Rolefit, "--kube-version="+version).Input(input).Output(t)
				if paths := pathsAskedBy(t, c, u); len(paths) > 0 {
					t.Errorf("without --kube-context it asked for %q", paths)
				}
				asked := u.Command(t, tool.Rolefit, "--kube-context="+cluster.Context).Input(input).Output(t)
				if asked != told || (asked != input) != patched {
					t.Errorf("want the output of --kube-version, patched: %t. Got:\n%s", patched, asked)
				}
				if paths := pathsAskedBy(t, c, u); !slices.Equal(paths, []string{"/version"}) {
					t.Errorf("with --kube-context it asked for %q, want only /version", paths)
				}
			}
		})
	}
}

func TestAnUnknownContextIsNotTheCurrentOne(t *testing.T) {
	t.Parallel()
	c := cluster.Shared(t, tool.Newest)
	u := c.User(t, c.Namespace(t))
	got := u.Command(t, tool.Rolefit, "--kube-context=elsewhere").Input(readExample(t, "coredns/manifests.yaml")).Run(t)
	if got.Code == 0 || got.Stdout != "" {
		t.Errorf("exit code %d with the output %q, want a failure and none", got.Code, got.Stdout)
	}
	wantText(t, got.Stderr, "elsewhere")
	if paths := pathsAskedBy(t, c, u); len(paths) > 0 {
		t.Errorf("it asked the current context for %q", paths)
	}
}

func pathsAskedBy(t *testing.T, c *cluster.Cluster, u *cluster.User) []string {
	t.Helper()
	var paths []string
	for line := range strings.Lines(c.AuditLog(t)) {
		if !strings.Contains(line, `"username":"`+u.Name+`"`) {
			continue
		}
		var event struct{ Stage, RequestURI string }
		if err := json.Unmarshal([]byte(line), &event); err != nil {
			t.Fatal(err)
		}
		uri, err := url.Parse(event.RequestURI)
		if err != nil {
			t.Fatal(err)
		}
		if event.Stage == "RequestReceived" {
			paths = append(paths, uri.Path)
		}
	}
	return paths
}
