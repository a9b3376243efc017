// Package folders finds the charts and kustomizations of a checkout that nothing refers to.
package folders

import (
	"cmp"
	"context"
	"path"
	"slices"
	"strings"

	"sigs.k8s.io/yaml"

	"github.com/rolefit/rolefit/fn/internal/gitops/build"
	"github.com/rolefit/rolefit/fn/internal/gitops/fix"
	"github.com/rolefit/rolefit/fn/internal/gitops/locate"
	"github.com/rolefit/rolefit/fn/internal/gitops/repo"
	"github.com/rolefit/rolefit/fn/internal/host/export"
	"github.com/rolefit/rolefit/fn/internal/load/render"
	"github.com/rolefit/rolefit/fn/internal/manifest"
	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/place"
)

// overlay renders helmCharts, since a kustomization that has some cannot be built without.
var overlay = build.Overlay{EnableHelm: true}

// Find leaves out the folders in used, and bases, components, subcharts and libraries.
// namespace is that of a chart's release, or "".
func Find(c *repo.Checkout, used []string, namespace string) []repo.Install {
	isUsed, isChart := map[string]bool{}, map[string]bool{}
	for _, folder := range used {
		isUsed[folder] = true
	}
	var found []repo.Install
	for _, file := range c.Files {
		folder := path.Dir(file)
		isChart[folder] = isChart[folder] || path.Base(file) == "Chart.yaml"
		var d description
		switch {
		case path.Base(file) == "Chart.yaml" && d.read(c, file):
			found = append(found, chart(c, folder, cmp.Or(d.Name, path.Base(folder)), namespace))
		case render.IsKustomization(file) && d.read(c, file):
			found = append(found, kustomization(c, file))
		}
		for _, dependency := range d.Dependencies {
			if local, isLocal := strings.CutPrefix(dependency.Repository, "file://"); isLocal {
				isUsed[path.Join(folder, local)] = true
			}
		}
	}
	for _, install := range found {
		for _, folder := range install.Uses {
			isUsed[folder] = isUsed[folder] || folder != install.Object.Name
		}
	}
	return slices.DeleteFunc(found, func(install repo.Install) bool {
		for folder := install.Object.Name; folder != "."; folder = path.Dir(folder) {
			if name := path.Base(folder); isChart[path.Dir(folder)] && (name == "charts" || name == "templates" || name == "crds") {
				return true
			}
		}
		return isUsed[install.Object.Name]
	})
}

// description is what tells whether a Chart.yaml or a kustomization can be installed.
type description struct {
	APIVersion, Kind, Name, Type string
	Dependencies                 []render.Dependency
}

// read takes a broken file for an install, whose rendering then names the fault.
func (d *description) read(c *repo.Checkout, file string) (isInstall bool) {
	text, _ := build.ReadFile(c, file)
	_ = yaml.Unmarshal(text, d)
	// Flux's objects are often saved as kustomization.yaml too.
	return d.Type != "library" && d.Kind != "Component" && !strings.Contains(d.APIVersion, "fluxcd.io")
}

func chart(c *repo.Checkout, folder, name, namespace string) repo.Install {
	object, at := model.Object{Kind: "Chart", Name: folder}, model.Position{File: path.Join(folder, "Chart.yaml"), Line: 1}
	namespace = cmp.Or(namespace, "default")
	return repo.Install{Name: object.String(), Object: object, At: at, Namespace: namespace, Uses: []string{folder}, Render: func(ctx context.Context) (_ repo.Rendered, err error) {
		chart := build.Chart{Name: folder, Chart: render.Chart{Release: strings.ToLower(strings.ReplaceAll(name, "_", "-")), Namespace: namespace}}
		if chart.Path, err = c.Charts.Local(ctx, c, folder); err != nil {
			return repo.Rendered{}, err
		}
		manifests, err := chart.Render(ctx, c)
		return repo.Rendered{Manifests: manifests, Locate: locate.In(c, manifests, func() locate.Sources {
			return locate.Sources{Settings: []model.Position{{File: path.Join(folder, "values.yaml")}, {File: at.File}}}
		})}, err
	}}
}

func kustomization(c *repo.Checkout, file string) repo.Install {
	folder := path.Dir(file)
	object, at := model.Object{Kind: "Kustomization", Name: folder}, model.Position{File: file, Line: 1}
	return repo.Install{Name: object.String(), Object: object, At: at, Uses: build.Uses(c, folder, overlay), Render: func(ctx context.Context) (repo.Rendered, error) {
		manifests, err := build.Kustomization(ctx, c, folder, overlay)
		return repo.Rendered{
			Manifests: manifests,
			Locate:    locate.In(c, manifests, func() locate.Sources { return locate.OfKustomization(c, folder, overlay) }),
			Fix: func(ctx context.Context, changes []*place.Change) (repo.Fix, error) {
				patches, err := fix.Build{Checkout: c, Folder: folder, Overlay: overlay}.Patches(ctx, changes)
				f := repo.Fix{At: at}
				if patches != nil {
					f.Where, f.YAML = "Add this to the end of patches in the kustomization.", manifest.YAML(patches)
				}
				return fix.WithCompanions(f, export.Companions(changes, ""), "to what is applied with it, outside any kustomization that renames objects or sets their namespace"), err
			},
		}, err
	}}
}
