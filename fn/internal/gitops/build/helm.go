package build

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/gitops/repo"
)

type helmGlobals struct {
	ChartHome  string `json:"chartHome,omitempty"`
	ConfigHome string `json:"configHome,omitempty"`
}

// helmChart is an entry of helmCharts.
type helmChart struct {
	Name, Version, Repo                             string
	ReleaseName, NameTemplate, Namespace            string
	ValuesFile, ValuesMerge, KubeVersion            string
	AdditionalValuesFiles, APIVersions              []string
	ValuesInline                                    json.RawMessage
	IncludeCRDs, SkipHooks, SkipTests, Debug, Devel bool
}

// chartToRender becomes a file of resources. kustomize itself never runs Helm, since it would
// pass on any flag that an entry's fields spell.
type chartToRender struct {
	helmChart
	// file is the kustomization, and output the path in the copy.
	file, output string
	// folder is set if the checkout has the chart.
	folder      string
	valuesFiles []string
}

func (p *plan) addCharts(l layer) {
	charts, home := l.HelmCharts, cmp.Or(cmp.Or(l.HelmGlobals, &helmGlobals{}).ChartHome, "charts")
	l.HelmCharts, l.HelmGlobals = nil, nil
	switch {
	case l.HelmChartInflationGenerator != nil:
		p.fail(l.file, errors.New("helmChartInflationGenerator is not rendered; replace it with helmCharts"))
	case charts != nil && !p.enableHelm:
		p.fail(l.file, errors.New("it has helmCharts, which Flux does not render; use a HelmRelease"))
	}
	for _, entry := range charts {
		entry.Namespace = cmp.Or(entry.Namespace, l.Namespace)
		name := p.addText(l, nil)
		l.Resources = append(l.Resources, name)
		chart := chartToRender{helmChart: entry, file: l.file, output: path.Join(l.folder, name)}
		for _, name := range append([]string{entry.ValuesFile}, entry.AdditionalValuesFiles...) {
			if isURL(name) {
				p.fail(l.file, fmt.Errorf("the values of the chart %s are at a URL; commit that file", entry.Name))
			} else if name != "" {
				chart.valuesFiles = append(chart.valuesFiles, path.Join(l.folder, name))
			}
		}
		inHome := entry.Name
		if entry.Repo != "" && entry.Version != "" {
			inHome = path.Join(entry.Name+"-"+entry.Version, entry.Name)
		}
		if folder, _, err := p.resolve(l, path.Join(home, inHome)); err == nil {
			chart.folder, p.reached[folder] = folder, true
		} else if entry.Repo == "" {
			p.fail(l.file, err)
		}
		p.charts = append(p.charts, chart)
	}
}

func (p *plan) renderCharts(ctx context.Context) (err error) {
	for _, chart := range p.charts {
		if p.written[chart.output], err = chart.render(ctx, p.checkout); err != nil {
			return fmt.Errorf("%s: %w", chart.file, err)
		}
	}
	return nil
}

func (h chartToRender) render(ctx context.Context, c *repo.Checkout) (_ []byte, err error) {
	chart := Chart{Name: h.Name}
	chart.Release, chart.Namespace = cmp.Or(h.ReleaseName, h.NameTemplate, "release-name"), h.Namespace
	chart.KubeVersion, chart.APIVersions, chart.SkipCRDs, chart.SkipTests, chart.SkipHooks = h.KubeVersion, h.APIVersions, !h.IncludeCRDs, h.SkipTests, h.SkipHooks
	if h.folder != "" {
		chart.Path, err = c.Charts.Local(ctx, c, h.folder)
	} else {
		chart.Path, err = c.Charts.Remote(ctx, repo.ChartRef{Repository: strings.TrimSuffix(h.Repo, "/"), Name: h.Name, Version: h.Version})
	}
	if err != nil {
		return nil, err
	}
	for _, file := range h.valuesFiles {
		text, err := ReadFile(c, file)
		if err != nil {
			return nil, err
		}
		chart.Values = append(chart.Values, text)
	}
	// valuesInline is merged with valuesFile, and the additional files come after both.
	main := len(h.valuesFiles) - len(h.AdditionalValuesFiles)
	switch {
	case h.ValuesInline == nil:
	case h.ValuesMerge == "replace":
		chart.Values = slices.Replace(chart.Values, 0, main, []byte(h.ValuesInline))
	case h.ValuesMerge == "merge" && main > 0:
		chart.Values = slices.Insert(chart.Values, 0, []byte(h.ValuesInline))
	default:
		chart.Values = slices.Insert(chart.Values, main, []byte(h.ValuesInline))
	}
	return chart.Render(ctx, c)
}
