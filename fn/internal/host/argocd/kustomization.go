package argocd

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/load/render"
)

func (a *App) renderKustomization(ctx context.Context) ([]byte, error) {
	if err := a.checkKustomization(a.dir, map[string]bool{}); err != nil {
		return nil, err
	}
	options := slices.Clone(a.KustomizeOptions)
	if strings.Contains(strings.Join(options, " "), "--enable-helm") {
		options = append(options, "--helm-kube-version="+a.KubeVersion)
		for _, version := range a.APIVersions {
			options = append(options, "--helm-api-versions="+version)
		}
	}
	return render.Kustomize(ctx, a.dir, options)
}

// checkKustomization keeps bases inside the repository, and read-only files out of
// the resources. kustomize confines only files, and takes a base from any folder.
func (a *App) checkKustomization(dir string, seen map[string]bool) error {
	dir, err := filepath.EvalSymlinks(dir)
	if err != nil || seen[dir] {
		return nil //nolint:nilerr // a remote base, or a fault that kustomize will name
	}
	seen[dir] = true
	file := render.KustomizationFile(dir)
	if file == "" {
		return a.checkDeployable(dir)
	}
	var k struct {
		Resources, Bases, Components, Generators, Transformers, Validators []string
		HelmGlobals                                                        struct{ ChartHome, ConfigHome string }
		HelmCharts                                                         []struct{ Name string }
	}
	if _, err := render.ReadYAML(file, &k); err != nil {
		return fmt.Errorf("%s: %w", a.display(file), err)
	}
	homes := []string{k.HelmGlobals.ChartHome, k.HelmGlobals.ConfigHome}
	for _, chart := range k.HelmCharts {
		homes = append(homes, cmp.Or(k.HelmGlobals.ChartHome, "charts")+"/"+chart.Name)
	}
	for _, entry := range slices.Concat(k.Resources, k.Bases, k.Components, k.Generators, k.Transformers, k.Validators, homes) {
		place, err := a.follow(dir, entry)
		if render.IsLocalURL(entry) {
			err = errors.New(entry + " is a local file URL in the sidecar; name a path in the repository")
		}
		if err != nil {
			return fmt.Errorf("%s: %w", a.display(file), err)
		}
		if err := a.checkKustomization(place, seen); err != nil {
			return err
		}
	}
	return nil
}
