package build

import (
	"fmt"
	"path"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/gitops/repo"
	"github.com/rolefit/rolefit/fn/internal/load/render"
)

// isURL reports whether kustomize would download a file of that name.
func isURL(name string) bool {
	name = strings.ToLower(name)
	return strings.HasPrefix(name, "http:") || strings.HasPrefix(name, "https:")
}

// isRemote reports whether kustomize could take a name for a URL or a git repository.
func isRemote(name string) bool {
	name = strings.ToLower(name)
	start, _, _ := strings.Cut(name, "/")
	return start == "github.com" || strings.ContainsAny(start, ":@") && !strings.ContainsAny(start, " \n\"{")
}

// checkRemote returns an error if kustomize must not fetch a base or a file.
func checkRemote(c *repo.Checkout, url string) error {
	switch {
	case render.IsLocalURL(url):
		return fmt.Errorf("%s is a local file URL; name a path in the repository", url)
	case c.Offline:
		return fmt.Errorf("%s is remote, and --offline fetches nothing; commit a copy, or run without --offline", render.Redact(url))
	}
	return nil
}

// ownPath returns the path in the checkout of a remote base that names the checkout's own repository,
// unless it selects another revision.
func ownPath(c *repo.Checkout, url string) (string, bool) {
	url, query, _ := strings.Cut(strings.TrimPrefix(url, "git::"), "?")
	for part := range strings.SplitSeq(query, "&") {
		if key, revision, _ := strings.Cut(part, "="); (key == "ref" || key == "version") && !repo.IsDefaultBranch(revision) {
			return "", false
		}
	}
	for i := range len(url) + 1 {
		if (i == len(url) || url[i] == '/') && c.IsOwn(url[:i]) {
			return path.Join(".", url[i:]), true
		}
	}
	return "", false
}
