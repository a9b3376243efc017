package build

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/gitops/repo"
	"github.com/rolefit/rolefit/fn/internal/load/render"
)

// Chart is one that repo.Charts has provided.
type Chart struct {
	render.Chart
	// Name represents its path in messages.
	Name string
}

// Render runs helm template for the checkout's target.
func (chart Chart) Render(ctx context.Context, c *repo.Checkout) ([]byte, error) {
	chart.KubeVersion = cmp.Or(chart.KubeVersion, c.KubeVersion)
	chart.APIVersions = slices.Concat(chart.APIVersions, c.APIVersions)
	chart.SkipSchemaValidation = true // a schema can make Helm fetch any URL, or read any file
	manifests, err := chart.Template(ctx)
	return manifests, render.Explain(err, strings.NewReplacer(chart.Path, chart.Name))
}
