package build

import (
	"cmp"
	"context"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/rolefit/rolefit/fn/internal/gitops/repo"
	"github.com/rolefit/rolefit/fn/internal/load/render"
)

// Chart is one that repo.Charts has provided.
type Chart struct {
	render.Chart
	// Name stands for its path in messages.
	Name string
}

// Render runs helm template for the checkout's target.
func (chart Chart) Render(ctx context.Context, c *repo.Checkout) ([]byte, error) {
	chart.KubeVersion = cmp.Or(chart.KubeVersion, c.KubeVersion)
	chart.APIVersions = slices.Concat(chart.APIVersions, c.APIVersions)
	chart.SkipSchemaValidation = chart.SkipSchemaValidation || schemaRefersOutside(chart.Path)
	manifests, err := chart.Template(ctx)
	return manifests, render.Explain(err, strings.NewReplacer(chart.Path, chart.Name))
}

var outsideReference = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`"\$ref"\s*:\s*"[^#]`) })

// schemaRefersOutside reports whether Helm would fetch a URL, or read a file of this machine,
// to validate the values of a chart or a subchart.
func schemaRefersOutside(folder string) (found bool) {
	chart := os.DirFS(folder)
	_ = fs.WalkDir(chart, ".", func(name string, entry fs.DirEntry, err error) error { // Helm reports what cannot be read
		if err == nil && entry.Name() == "values.schema.json" {
			text, _ := fs.ReadFile(chart, name)
			found = found || outsideReference().Match(text)
		}
		return nil
	})
	return found
}
