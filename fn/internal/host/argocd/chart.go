package argocd

import (
	"cmp"
	"context"
	"fmt"
	"path"
	"path/filepath"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/load/render"
)

// Chart returns the chart at an absolute path, with the app's settings and values.
// It also returns the absolute paths of the values files, weakest first.
func (a *App) Chart(place string) (render.Chart, []string, error) {
	p := a.Parameters.Chart
	values, files, err := a.readValues()
	if err != nil {
		return render.Chart{}, nil, fmt.Errorf("valueFiles: %w", err)
	}
	return render.Chart{
		Path: place, Release: cmp.Or(p.ReleaseName, path.Base(a.Identity.App)), Namespace: a.Namespace,
		KubeVersion: a.KubeVersion, APIVersions: a.APIVersions, SkipCRDs: p.SkipCrds, SkipTests: p.SkipTests,
		Values: values, Set: a.assignments(p.Set), SetString: a.assignments(p.SetString),
	}, files, nil
}

// renderChart pipes helm template: as a post-renderer, rolefit would not see
// the hooks under Helm 3.
func (a *App) renderChart(ctx context.Context) ([]byte, error) {
	chart, _, err := a.Chart(a.dir)
	if err != nil {
		return nil, err
	}
	if err := a.checkTemplates(a.dir); err != nil {
		return nil, err
	}
	output, err := chart.Template(ctx)
	if !render.LacksDependencies(err) {
		return output, err
	}
	dependencies, err := chart.Dependencies()
	if err != nil {
		return nil, err
	}
	for _, d := range dependencies {
		if err := a.checkDependency(d); err != nil {
			return nil, fmt.Errorf("dependency %q: %w", d.Name, err)
		}
	}
	if err := chart.BuildDependencies(ctx, dependencies); err != nil {
		return nil, err
	}
	return chart.Template(ctx)
}

// checkDependency refuses one that would pack a folder from outside the
// repository, or a file that must not be deployed.
func (a *App) checkDependency(d render.Dependency) error {
	place, err := a.follow(a.dir, "charts/"+d.Name)
	if folder, isLocal := strings.CutPrefix(d.Repository, "file://"); isLocal && err == nil {
		place, err = a.follow(a.dir, folder)
	}
	if err != nil {
		return err
	}
	return a.checkTemplates(place)
}

func (a *App) checkTemplates(chart string) error {
	return a.checkDeployable(filepath.Join(chart, "templates"), filepath.Join(chart, "crds"), filepath.Join(chart, "charts"))
}
