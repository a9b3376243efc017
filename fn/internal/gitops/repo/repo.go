// Package repo holds what the tools that deploy a repository have in common: a checkout,
// and the installs that it describes. A checkout's content is untrusted. Rendering changes
// none of its files, reads nothing outside it, and runs none of its code.
package repo

import (
	"cmp"
	"context"
	"fmt"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/rolefit/rolefit/fn/internal/config"
	"github.com/rolefit/rolefit/fn/internal/manifest"
	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/place"
)

// DefaultTimeout limits the rendering of one install, downloads included.
const DefaultTimeout = 2 * time.Minute

// Checkout is a repository on disk, and the settings to render it with. It is safe for
// concurrent use.
type Checkout struct {
	// Root is absolute, and has no symbolic link. Other paths are relative to it, with slashes.
	Root string
	// Remotes are the URLs under which manifests may name this repository.
	Remotes []string
	// Files are all that git does not ignore, sorted.
	Files []string
	// KubeVersion is the target, as Helm takes it. APIVersions are what it serves beyond Helm's own list.
	KubeVersion string
	APIVersions []string
	// Offline forbids remote bases. Charts has its own setting.
	Offline bool
	Charts  Charts
	// Timeout limits the rendering of one install.
	Timeout time.Duration
	// Progress, if set, is told of each install before it is rendered.
	Progress func(name string)
}

// Start announces the rendering of an install, and returns a context with its time limit.
func (c *Checkout) Start(ctx context.Context, name string) (context.Context, context.CancelFunc) {
	if c.Progress != nil {
		c.Progress(name)
	}
	limit := cmp.Or(c.Timeout, DefaultTimeout)
	return context.WithTimeoutCause(ctx, limit, fmt.Errorf("rendering took longer than %s; raise --render-timeout", limit))
}

// Has reports whether a path is that of one of the files.
func (c *Checkout) Has(file string) bool {
	_, found := slices.BinarySearch(c.Files, file)
	return found
}

// Under returns the files in a folder, at any depth.
func (c *Checkout) Under(folder string) []string {
	if folder == "." {
		return c.Files
	}
	first, _ := slices.BinarySearch(c.Files, folder+"/")
	end, _ := slices.BinarySearch(c.Files, folder+"0") // the character after the slash
	return c.Files[first:end]
}

// IsUnder reports whether a clean path is that of a folder, or of something in it.
func IsUnder(name, folder string) bool {
	return folder == "." || name == folder || strings.HasPrefix(name, folder+"/")
}

// Charts provides charts that Helm can render as they are, with their dependencies.
// Each result is the absolute path of a folder that must not be written to.
type Charts interface {
	// Remote returns a chart of an HTTP repository or an OCI registry.
	Remote(ctx context.Context, ref ChartRef) (string, error)
	// Local returns the chart in a folder of a checkout, or a copy that has its dependencies.
	Local(ctx context.Context, c *Checkout, folder string) (string, error)
}

// ChartRef names a remote chart.
type ChartRef struct {
	// Repository starts with http://, https:// or oci://, and does not end in the chart's name.
	Repository, Name string
	// Version may be a range, or empty for the newest. Digest, if set, decides for an OCI chart.
	Version, Digest string
	// PlainHTTP is set for an OCI registry without TLS.
	PlainHTTP bool
}

// Finder finds the installs of one tool that nothing else in the checkout has to render first.
type Finder struct {
	// Kinds are the kinds of object that it wants to be given.
	Kinds []string
	// Find gets the checkout's objects of those kinds. Each stream's name is its file's path.
	Find func(ctx context.Context, c *Checkout, objects []*manifest.Object) []Install
	// Within, if set, finds the installs among what another tool has rendered. It gets the same objects.
	Within func(ctx context.Context, c *Checkout, objects []*manifest.Object, parent Install, manifests []byte) []Install
}

// Install is one set of objects that a tool renders and applies together.
type Install struct {
	// Name is for people, and the same in every revision: "HelmRelease dns/external-dns".
	Name string
	// Object describes the install. For a folder, its kind is Chart or Kustomization, and its name the path.
	Object model.Object
	// GeneratedBy is the object that makes Object, such as an ApplicationSet, if any does.
	GeneratedBy model.Object
	// At is the file and line that a user edits to change the install.
	At model.Position
	// Namespace is that of objects that name none, or "".
	Namespace string
	// App is set for an Argo CD Application, so that the config's entries for it apply.
	App config.Limit
	// Key is equal for two installs that render alike, so that one of them is enough.
	Key string
	// Uses are the charts, kustomizations and values files of the checkout that it is known to refer to before
	// it is rendered. They are no installs of their own, and neither are their bases.
	Uses []string
	// Inputs are other files that may change it. Naming one of them has the install checked.
	Inputs []string
	// Settings, if set, returns all that decides how it renders, apart from Key and the files in Uses.
	Settings func() []byte
	// Render returns an error that says why the install cannot be rendered, and what to do.
	Render func(ctx context.Context) (Rendered, error)
}

// Rendered is what comes of an install.
type Rendered struct {
	Manifests []byte
	// FromHelm is Helm's own output, if a post-renderer has removed its "# Source:" lines from Manifests.
	FromHelm []byte
	// With holds roles and bindings that another install applies for this one's accounts.
	With []byte
	// CannotPatch is set if the tool can only add objects, so that the fix must be companions.
	CannotPatch bool
	// Children are the installs that objects among the manifests describe. Those objects count as read.
	Children []Install
	// Uses adds to those of the install.
	Uses []string
	// Unread is what was left out or guessed, such as values from an encrypted Secret.
	Unread []Gap
	// Locate may be nil. Without an answer, the install's own position stands.
	Locate Locator
	// Fix, if set, writes the changes of a run in the form that the tool takes.
	Fix func(ctx context.Context, changes []*place.Change) (Fix, error)
}

// A Locator returns the line of the checkout that sets the image of one of some rendered
// objects, or else the definition of the first that has one.
type Locator func(objects ...model.Object) (model.Position, bool)

// Gap is a part of an install that was not read.
type Gap struct{ Problem, Remedy string }

// Gaps lists each gap once.
type Gaps []Gap

// Add appends those that are new.
func (all *Gaps) Add(gaps ...Gap) {
	for _, gap := range gaps {
		if !slices.Contains(*all, gap) {
			*all = append(slices.Clip(*all), gap)
		}
	}
}

// Fix is text for the user to add to a file.
type Fix struct {
	// Where is a sentence: "Add this to spec.postRenderers of the HelmRelease."
	Where string
	At    model.Position
	YAML  string
}

// IsDefaultBranch knows the usual names of the branch that the checkout represents.
func IsDefaultBranch(revision string) bool {
	return slices.Contains([]string{"", "HEAD", "main", "master", "trunk"}, strings.TrimPrefix(revision, "refs/heads/"))
}

// IsOwn reports whether a git URL is one of the checkout's remotes, in any spelling.
func (c *Checkout) IsOwn(url string) bool {
	return slices.ContainsFunc(c.Remotes, func(remote string) bool { return hostAndPath(remote) == hostAndPath(url) })
}

// hostAndPath drops what does not tell one repository from another: the scheme, the user,
// the port, the case and .git. It reads git's HOST:PATH too, which is no URL.
func hostAndPath(url string) string {
	_, rest, hasScheme := strings.Cut(strings.ToLower(url), "://")
	if !hasScheme {
		rest = strings.Replace(strings.ToLower(url), ":", "/", 1)
	}
	host, repository, _ := strings.Cut(rest, "/")
	host, _, _ = strings.Cut(host[strings.LastIndexByte(host, '@')+1:], ":")
	return host + strings.TrimSuffix(path.Clean("/"+repository), ".git")
}
