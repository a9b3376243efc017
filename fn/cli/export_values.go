package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"
	"helm.sh/helm/v3/pkg/chart/loader"

	"github.com/rolefit/rolefit/fn/internal/interrupt"
	"github.com/rolefit/rolefit/fn/internal/load"
	"github.com/rolefit/rolefit/fn/internal/load/render"
	"github.com/rolefit/rolefit/fn/internal/manifest"
	"github.com/rolefit/rolefit/fn/internal/shell"
	"github.com/rolefit/rolefit/fn/internal/values"
)

// chartOptions are the flags of export -o values.
type chartOptions struct {
	path  string
	files []string
	helm  render.Chart
}

var chartFlags = []string{"chart", "release", "values", "set", "set-string", "api-versions"}

func (c *chartOptions) register(cmd *cobra.Command) {
	f := cmd.Flags()
	f.StringVar(&c.path, "chart", "", "with -o values, the chart's folder or .tgz `path`")
	f.StringVar(&c.helm.Release, "release", "", "the release's `name`; the default is the chart's")
	f.StringSliceVarP(&c.files, "values", "f", nil, "a values `file` of the release; repeatable")
	f.StringArrayVar(&c.helm.Set, "set", nil, "`KEY=VALUE`, as in Helm; repeatable")
	f.StringArrayVar(&c.helm.SetString, "set-string", nil, "`KEY=VALUE`, as in Helm; repeatable")
	f.StringSliceVar(&c.helm.APIVersions, "api-versions", nil, "more `APIs` for the chart to detect")
}

func (o *exportOptions) exportValues(cmd *cobra.Command, paths []string) error {
	c := &o.chart
	switch {
	case cmd.Flags().Changed("to"):
		return usagef("--to cannot be used with -o values, which prints one file; use > rbac-values.yaml")
	case len(paths) > 0:
		return usagef("-o values reads a chart, not %q; name it with --chart, and values files with --values", paths[0])
	case c.path == "":
		return usagef("name the chart's folder or .tgz file with --chart")
	}
	o.otherInputs = append([]string{c.path}, c.files...)
	var release values.Request
	var noNamespace bool
	request, fitted, err := o.run(cmd, func(r *load.Request) (err error) {
		noNamespace, r.Config.Namespace = r.Config.Namespace == "", cmp.Or(r.Config.Namespace, "default")
		release, err = c.read(cmd, r)
		return err
	})
	if err != nil {
		return err
	}
	release.Input, release.Fitted = o.input, fitted
	result, err := values.Export(release)
	if err == nil {
		err = checkExport(cmd, release, result, noNamespace)
	}
	if err != nil {
		return fail(request.Config, err)
	}
	if err := saveReport(request.Config, result.Report); err != nil {
		return err
	}
	err = deliver(cmd, request.Config, result.Report, []byte(result.Text))
	if err == nil {
		describeValues(cmd, release, result, noNamespace)
	}
	if result.Incomplete {
		o.offerOtherExports(cmd)
	}
	if err == nil && result.Report.HasErrors() {
		return exitCode(exitFindings)
	}
	return err
}

// read loads the chart and the values files, and puts the rendered chart into r.
func (c *chartOptions) read(cmd *cobra.Command, r *load.Request) (release values.Request, err error) {
	targets, err := load.Targets(cmd.Context(), r.Config)
	if err != nil {
		return release, err
	}
	if release.Chart, err = loader.Load(c.path); err != nil {
		return release, fmt.Errorf("reading the chart %s: %w; name a chart's folder or .tgz file, which helm pull can download", c.path, err)
	}
	if c.helm.Path, err = filepath.Abs(c.path); err != nil {
		return release, err
	}
	c.helm.Release = cmp.Or(c.helm.Release, release.Chart.Name())
	c.helm.Namespace, c.helm.KubeVersion = r.Config.Namespace, slices.Max(targets).String()
	release.Release, release.Set, release.SetString = c.helm.Release, c.helm.Set, c.helm.SetString
	var texts [][]byte
	for _, name := range c.files {
		file, err := readValuesFile(cmd, name)
		if err != nil {
			return release, err
		}
		release.Files, texts = append(release.Files, file), append(texts, file.Text)
	}
	release.Render = func(files [][]byte) ([]byte, error) {
		text, err := c.template(cmd.Context(), files)
		if exit, ok := errors.AsType[*exec.ExitError](err); ok && exit.ExitCode() == 1 {
			return nil, values.ErrChartFailed
		}
		return text, render.Explain(err, nil)
	}
	text, err := c.template(cmd.Context(), texts)
	if render.LacksDependencies(err) {
		return release, fmt.Errorf("the chart lacks its dependencies, and rolefit downloads nothing; run: %s", shell.Join("helm", "dependency", "build", c.path))
	} else if err != nil {
		return release, render.Explain(err, nil)
	}
	stream, err := manifest.Parse("the output of helm template", text)
	if err == nil && len(stream.Objects) == 0 {
		err = errors.New("the chart renders no objects, so nothing was exported; pass the release's values with --values")
	}
	r.Streams = []*manifest.Stream{stream}
	return release, err
}

// template stops Helm on a signal, so that the copies of the values are removed.
func (c *chartOptions) template(ctx context.Context, files [][]byte) ([]byte, error) {
	ctx, stop := signal.NotifyContext(ctx, interrupt.Signals()...)
	defer stop()
	chart := c.helm
	chart.Values = files
	return chart.Template(ctx)
}

func readValuesFile(cmd *cobra.Command, name string) (values.File, error) {
	text, err := os.ReadFile(name)
	if err == nil {
		text, err = manifest.UTF8(text)
	}
	switch {
	case err != nil:
		return values.File{}, fmt.Errorf("reading the values file %s: %w", name, err)
	case len(text) > 0 && isStdout(cmd, name):
		return values.File{}, usagef("the output would be appended to %s, which is read with --values; write it to another file", name)
	case len(text) == 0:
		noteOnValues(cmd, "warning: %s is empty. If the output goes to it, the shell emptied it before rolefit started: the output has the rules "+
			"that are missing now, and none from logs that you no longer pass. To keep those, restore the file and write to another one", name)
	}
	return values.ParseFile(name, text)
}

func isStdout(cmd *cobra.Command, name string) bool {
	stdout, ok := cmd.OutOrStdout().(*os.File)
	if !ok {
		return false
	}
	out, err := stdout.Stat()
	in, _ := os.Stat(name)
	return err == nil && in != nil && in.Mode().IsRegular() && os.SameFile(in, out)
}

// checkExport refuses output that is right only if something unknown is so.
func checkExport(cmd *cobra.Command, release values.Request, result *values.Result, noNamespace bool) error {
	if noNamespace && result.HasCompanions {
		return usagef("pass the release's --namespace: the fix is a new binding, which must name it")
	}
	for _, f := range release.Files {
		if result.Settings == nil && !result.Incomplete && isStdout(cmd, f.Name) {
			return fmt.Errorf("the shell emptied %s, and this run finds no rule to put back; restore it, and write the output to another file", f.Name)
		}
	}
	return nil
}
