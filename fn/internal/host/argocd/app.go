// Package argocd renders an Application as Argo CD's own renderers would, for a config
// management plugin and for the check of a checkout. The repository and the parameters are an app
// author's, who is not trusted with the sidecar's files or with its flags.
package argocd

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/config"
	"github.com/rolefit/rolefit/fn/internal/load/render"
)

// App is the Application that Argo CD asks for.
type App struct {
	// Identity is what the config's entries can be limited to.
	Identity  config.Limit
	Namespace string
	// KubeVersion is the destination's, and may be empty.
	KubeVersion string
	APIVersions []string
	Parameters  Parameters
	// KustomizeOptions are flags of kustomize build. They are the operator's to set.
	KustomizeOptions []string
	// Skipped are the files of a plain folder in which Render found no manifests.
	Skipped []string

	repository
	// refs are the sources that a path can start at, by $NAME. A plugin has none.
	refs   map[string]repository
	getenv func(string) string
}

// Load reads the app in dir from the variables that Argo CD sets. Those that an
// author names start with ARGOCD_ENV_ or PARAM_, and are never read.
func Load(dir string, getenv func(string) string) (*App, error) {
	app := &App{Namespace: getenv("ARGOCD_APP_NAMESPACE"), KubeVersion: getenv("KUBE_VERSION"), getenv: getenv}
	// An Application outside Argo CD's own namespace is called NAMESPACE_NAME.
	app.Identity = config.Limit{App: strings.Replace(getenv("ARGOCD_APP_NAME"), "_", "/", 1), Project: getenv("ARGOCD_APP_PROJECT_NAME")}
	app.APIVersions = strings.FieldsFunc(getenv("KUBE_API_VERSIONS"), func(r rune) bool { return r == ',' })
	var err error
	if app.Parameters, err = ParseParameters(getenv("ARGOCD_APP_PARAMETERS")); err != nil {
		return nil, err
	}
	app.repository, err = openRepository(dir, getenv("ARGOCD_APP_SOURCE_PATH"))
	return app, err
}

// Renderer is a way to get manifests from a folder.
type Renderer int

// The renderers of Argo CD itself.
const (
	Folder Renderer = iota
	Helm
	Kustomize
)

// Renderer chooses as Argo CD does: parameters of one kind decide, and otherwise
// a kustomization comes before a chart.
func (a *App) Renderer() (Renderer, error) {
	_, err := os.Stat(filepath.Join(a.dir, "Chart.yaml"))
	switch isChart, p := err == nil, a.Parameters; {
	case p.Chart.areGiven() && p.Folder.areGiven():
		return 0, errors.New("the parameters are for both a chart and a plain folder; remove those of one kind")
	case p.Chart.areGiven() && !isChart:
		return 0, errors.New("the parameters are for a chart, and the app's folder has no Chart.yaml; check the Application's path")
	case p.Folder.areGiven():
		return Folder, nil
	case isChart && (p.Chart.areGiven() || p.Chart.IgnoreMissingValueFiles || render.KustomizationFile(a.dir) == ""):
		return Helm, nil
	case render.KustomizationFile(a.dir) != "":
		return Kustomize, nil
	}
	return Folder, nil
}

// Render returns the app's manifests.
//
// No file at or under the paths in readOnly is deployed: a plain folder leaves
// it out, and a chart or a kustomization that includes it is refused.
func (a *App) Render(ctx context.Context, readOnly []string) ([]byte, error) {
	a.readOnly = filesUnder(readOnly...)
	switch renderer, err := a.Renderer(); {
	case err != nil:
		return nil, err
	case renderer == Helm:
		return a.renderChart(ctx)
	case renderer == Kustomize:
		return a.renderKustomization(ctx)
	}
	folder, err := a.renderFolder()
	a.Skipped = folder.Skipped
	return folder.Manifests, err
}
