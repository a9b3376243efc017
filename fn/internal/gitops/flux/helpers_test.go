package flux

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/rolefit/rolefit/fn/internal/gitops/build"
	"github.com/rolefit/rolefit/fn/internal/gitops/repo"
	"github.com/rolefit/rolefit/fn/internal/manifest"
)

const (
	ownURL      = "https://git.example.com/team/fleet"
	ownArtifact = "oci://registry.example.com/fleet"
	fromOwn     = "sourceRef: {kind: GitRepository, name: flux-system}"
)

type files = map[string]string

// document is an object in the namespace ns. rest follows its metadata.
func document(apiVersion, kind, name, rest string) string {
	return fmt.Sprintf("---\napiVersion: %s\nkind: %s\nmetadata: {name: %s, namespace: ns}\n%s\n", apiVersion, kind, name, rest)
}

func kustomizationText(name, spec string) string {
	return document("kustomize.toolkit.fluxcd.io/v1", kindKustomization, name, "spec: {"+spec+"}")
}

// applying is a Kustomization of the cluster's own source.
func applying(name, path string, more ...string) string {
	return kustomizationText(name, strings.Join(append(more, "path: '"+path+"'", fromOwn), ", "))
}

func releaseText(name string, more ...string) string {
	return document("helm.toolkit.fluxcd.io/v2", kindRelease, name, "spec: {"+strings.Join(append(more, "chartRef: {kind: OCIRepository, name: chart}"), ", ")+"}")
}

func sourceText(kind, name, spec string) string {
	return document("source.toolkit.fluxcd.io/v1", kind, name, "spec: {"+spec+"}")
}

func configMap(name, data string) string {
	return document("v1", "ConfigMap", name, "data: {"+data+"}")
}

// walked finds the installs of a checkout. In place of kustomize it joins the files of each build,
// and fails for one that holds the word "broken".
func walked(t *testing.T, all files) *repository {
	t.Helper()
	root, err := filepath.EvalSymlinks(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	c := &repo.Checkout{Root: root, Remotes: []string{ownURL, ownArtifact}, Files: slices.Sorted(maps.Keys(all))}
	var objects []*manifest.Object
	for _, name := range c.Files {
		file := filepath.Join(root, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(file), 0o700), os.WriteFile(file, []byte(all[name]), 0o600)); err != nil {
			t.Fatal(err)
		}
		if strings.HasPrefix(all[name], "---") {
			stream, err := manifest.Parse(name, []byte(all[name]))
			if err != nil {
				t.Fatal(err)
			}
			objects = append(objects, stream.Objects...)
		}
	}
	r := readRepository(c, objects)
	r.kustomize = func(_ context.Context, _ *repo.Checkout, folder string, overlay build.Overlay) (text []byte, _ error) {
		for _, file := range r.contentsOf(folder, overlay).files {
			if text = append(text, all[file]...); strings.Contains(all[file], "broken") {
				return nil, errors.New("the build failed")
			}
		}
		return text, nil
	}
	r.findInstalls(t.Context())
	return r
}

func (r *repository) node(t *testing.T, name string) *node {
	t.Helper()
	for _, cl := range r.clusters {
		if i := slices.IndexFunc(cl.nodes, func(n *node) bool { return n.id.Name == name }); i >= 0 {
			return cl.nodes[i]
		}
	}
	t.Fatalf("no install is named %s", name)
	return nil
}

// outline has a line for each install, indented under its parent, with any error and gaps.
func (r *repository) outline() (lines []string) {
	var add func([]*node, string)
	add = func(nodes []*node, indent string) {
		for _, n := range nodes {
			line := indent + n.title
			if n.err != nil {
				line += " ERROR " + n.err.Error()
			} else if n.kustomization != nil && n.unread != nil {
				line += " GAP " + problems(n.unread)
			}
			lines = append(lines, line)
			add(n.children, indent+"  ")
		}
	}
	for _, cl := range r.clusters {
		add(cl.roots, "")
	}
	return lines
}

// wantLines lets a wanted line end in ... for any rest.
func wantLines(t *testing.T, got []string, want ...string) {
	t.Helper()
	for i := range min(len(got), len(want)) {
		if start, isCut := strings.CutSuffix(want[i], "..."); isCut && strings.HasPrefix(got[i], start) {
			got[i] = want[i]
		}
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

// orError returns a result, or the error in its place.
func orError(result string, err error) []string {
	if err != nil {
		return []string{"ERROR " + err.Error()}
	}
	return []string{result}
}
