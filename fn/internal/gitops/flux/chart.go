package flux

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/gitops/build"
	"github.com/rolefit/rolefit/fn/internal/gitops/repo"
)

// chartSpec is that of a HelmChart, or of the template for one in a HelmRelease.
type chartSpec struct {
	Chart, Version           string
	SourceRef                reference
	ValuesFiles              []string
	IgnoreMissingValuesFiles bool
}

// A chart is in a folder of the checkout, or else remote.
type chart struct {
	folder string
	remote repo.ChartRef
	spec   chartSpec
	// root is the folder that valuesFiles start from, for a chart of the checkout.
	root string
	gaps []repo.Gap
}

func (c chart) name() string { return cmp.Or(c.folder, c.remote.Name) }

func (n *node) chartOf(release releaseSpec) (chart, error) {
	cl, holder, spec := n.cluster, n.object, release.Chart.Spec
	if ref := release.ChartRef; ref.Kind == "HelmChart" {
		var err error
		if holder = cl.lookup(ref.from(n.object), n.object); holder == nil {
			return chart{}, undefinedError(ref.from(n.object))
		} else if spec, err = specOf[chartSpec](holder); err != nil {
			return chart{}, err
		}
	} else if ref.Name != "" {
		spec = chartSpec{SourceRef: ref}
	}
	if spec.SourceRef.Name == "" {
		return chart{}, errors.New("it names no chart; set spec.chartRef or spec.chart")
	}
	if kind := spec.SourceRef.Kind; kind != "HelmRepository" && kind != "OCIRepository" {
		found, err := cl.locateSource(spec.SourceRef, spec.Chart, holder)
		if kind == "ExternalArtifact" {
			artifact, _ := cl.locateSource(spec.SourceRef, ".", holder) // without it, open names the file
			found.root = artifact.path
		}
		return chart{folder: found.path, root: found.root, spec: spec, gaps: found.gapsAfter(n.parent)}, err
	}
	id := spec.SourceRef.from(holder)
	source := cl.lookup(id, holder)
	if source == nil {
		return chart{}, undefinedError(id)
	}
	from, err := specOf[sourceSpec](source)
	if err = cmp.Or(source.fault, err); err != nil {
		return chart{}, err
	}
	ref := repo.ChartRef{Repository: strings.TrimSuffix(from.URL, "/"), Name: spec.Chart, Version: spec.Version, PlainHTTP: from.Insecure}
	if id.Kind == "OCIRepository" {
		ref.Repository, ref.Name = path.Split(ref.Repository)
		ref.Repository, ref.Digest = strings.TrimSuffix(ref.Repository, "/"), from.Ref.Digest
		// A tag cannot hold the + of a version.
		tag, _, _ := strings.Cut(from.Ref.Tag, "@")
		ref.Version = cmp.Or(from.Ref.SemVer, strings.ReplaceAll(tag, "_", "+"))
	}
	if ref.Version == "*" || ref.Version == "latest" {
		ref.Version = ""
	}
	if text := fmt.Sprint(ref); isUnknown(text) {
		return chart{}, unknownError("its chart", slices.Concat(holder.guesses, source.guesses))
	} else if strings.Contains(text, "${") {
		return chart{}, fmt.Errorf("its chart or %s has a variable that no Kustomization replaces; set it in postBuild", id)
	}
	return chart{remote: ref, spec: spec}, nil
}

// unread says how the chart as it is rendered may differ from Flux's, whose valuesFiles replace values.yaml.
func (c chart) unread() []repo.Gap {
	isDefaults := func(name string) bool { return path.Join(c.root, inSource(name)) == path.Join(c.folder, "values.yaml") }
	if len(c.spec.ValuesFiles) == 0 || slices.ContainsFunc(c.spec.ValuesFiles, isDefaults) {
		return c.gaps
	}
	return append(c.gaps, repo.Gap{
		Problem: "valuesFiles leaves out the chart's values.yaml, but its defaults were used",
		Remedy:  "list values.yaml first in valuesFiles, if the release is meant to have those defaults",
	})
}

// open returns the chart's path, and the text of its valuesFiles.
func (c chart) open(ctx context.Context, checkout *repo.Checkout) (chartPath string, values [][]byte, err error) {
	read := func(name string) ([]byte, error) { return build.ReadFile(checkout, path.Join(c.root, inSource(name))) }
	if c.folder != "" {
		chartPath, err = checkout.Charts.Local(ctx, checkout, c.folder)
	} else {
		chartPath, err = checkout.Charts.Remote(ctx, c.remote)
		read = func(name string) ([]byte, error) { return os.ReadFile(filepath.Join(chartPath, inSource(name))) }
	}
	if err != nil {
		return "", nil, err
	}
	for _, name := range c.spec.ValuesFiles {
		text, err := read(name)
		if errors.Is(err, fs.ErrNotExist) && c.spec.IgnoreMissingValuesFiles {
			continue
		} else if err != nil {
			return "", nil, fmt.Errorf("valuesFiles: %w", err)
		}
		values = append(values, text)
	}
	return chartPath, values, nil
}
