package cli

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/rolefit/rolefit/fn/internal/config"
	"github.com/rolefit/rolefit/fn/internal/fit"
	"github.com/rolefit/rolefit/fn/internal/live"
	"github.com/rolefit/rolefit/fn/internal/load"
	"github.com/rolefit/rolefit/fn/internal/manifest"
	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/report"
	"github.com/rolefit/rolefit/fn/internal/rewrite"
)

type checkOptions struct {
	options
	render      renderOptions
	live        liveOptions
	output      format
	diff, write bool
	failOn      format
}

func newCheckCommand() *cobra.Command {
	var o checkOptions
	cmd := &cobra.Command{
		Use:   "check [PATH...]",
		Short: "Report missing RBAC in manifests, a repository or a cluster",
		Long: `check reports the rules that patching would add, and the problems that it
cannot fix. It reads the files and folders as one install. With no path, or
with -, it reads standard input.

With --render, it finds and renders the installs of a repository, such as
HelmReleases and Applications, and checks each one separately. With --live, it
reads a cluster, with kubectl's flags and kubeconfig.

It exits with 3 if a rule is missing or there is an error. With --fail-on
warning it also does for a warning, such as input that could not be checked.`,
		Example: `  rolefit check --kube-version 1.35 --diff deploy/
  rolefit check --live -A --kube-version 1.36
  rolefit check --render --kube-version 1.35 --kube-version 1.36 .
  rolefit check --render --kube-version 1.35 --base origin/main -o github .`,
		RunE: o.check,
	}
	o.register(cmd)
	o.output.register(cmd, "text", "json", "sarif", "github", "markdown")
	cmd.Flags().BoolVar(&o.diff, "diff", false, "show the patch, for git apply")
	cmd.Flags().BoolVar(&o.write, "write", false, "fix the files in place")
	cmd.Flags().BoolVar(&o.flags.AllCalls, "all-calls", false, "list every scanned call that lacks a rule")
	cmd.Flags().BoolVar(&o.flags.Unused, "unused", false, "also list rules that a release no longer needs")
	cmd.Flags().BoolVar(&o.scan, "scan", false, "download and scan the images that have no profile")
	o.render.register(cmd)
	cmd.Flags().StringVar(&o.render.Base, "base", "", "with --render, report only what is new since this git `revision`")
	o.live.register(cmd, "check the workloads of a cluster")
	o.failOn = format{name: string(model.Error), choices: []string{string(model.Error), string(model.Warning)}}
	cmd.Flags().Var(&o.failOn, "fail-on", "the lowest `severity` that exits with 3: error or warning")
	return cmd
}

func (o *checkOptions) check(cmd *cobra.Command, paths []string) error {
	if err := o.live.decide(cmd, paths, len(paths) > 0 || o.render.on); err != nil {
		return err
	}
	switch {
	case o.live.on && (len(paths) > 0 || o.render.on || o.diff || o.write):
		return usagef("--live reads a cluster and never writes, so it takes no path, --render, --diff or --write; choose a namespace with -n, or all with -A")
	case o.diff && o.output.name != "text":
		return usagef("--diff works only with text output; to get JSON too, add --report FILE")
	case o.write && (len(paths) == 0 || slices.Contains(paths, "-")):
		return usagef("--write needs files; to patch standard input, run rolefit without check")
	}
	if err := o.render.checkFlags(cmd, paths); err != nil {
		return err
	}
	if o.render.on {
		return o.checkRepository(cmd, paths)
	}
	if o.live.on {
		return o.checkCluster(cmd)
	}
	var files load.Files
	request, result, err := o.run(cmd, func(r *load.Request) (err error) {
		files, err = readInstall(cmd, paths, r)
		return err
	})
	if err != nil {
		return err
	}
	if len(request.Streams) > 0 {
		o.output.first = request.Streams[0].Name
	}
	changed := rewrite.Changed(request.Streams, result.Outputs)
	if o.write {
		for _, f := range changed {
			if err := checkWritable(f.Stream, files); err != nil {
				return fail(request.Config, err)
			}
		}
	}
	output, err := o.conclude(cmd, changed, result.Report)
	if err != nil {
		return fail(request.Config, err)
	}
	if err := o.finish(cmd, request.Config, changed, output, result.Report); err != nil {
		return err
	}
	return o.verdict(result.Report)
}

func (o *checkOptions) checkRepository(cmd *cobra.Command, paths []string) error {
	request, result, err := o.runRepository(cmd, func(*load.Request) error { return nil }, o.render, paths)
	if err != nil {
		return err
	}
	if o.output.first = paths[0]; len(result.Report.Installs) > 0 {
		o.output.first = result.Report.Installs[0].Position.File
	}
	return o.print(cmd, request.Config, result.Report)
}

func (o *checkOptions) checkCluster(cmd *cobra.Command) error {
	request, result, err := o.runLive(cmd, &o.live, func(c live.Cluster, in fit.Input) (*model.Report, error) {
		return c.Check(cmd.Context(), in, func(in fit.Input) (*fit.Result, error) { return o.scanAndFit(cmd, in) })
	})
	if err != nil {
		return err
	}
	return o.print(cmd, request.Config, result.Report)
}

// print ends a check that has no file to change.
func (o *checkOptions) print(cmd *cobra.Command, c config.Config, r *model.Report) error {
	output, err := o.conclude(cmd, nil, r)
	if err == nil {
		err = emit(cmd.OutOrStdout(), output)
	}
	if err != nil {
		return fail(c, err)
	}
	return o.verdict(r)
}

func (o *checkOptions) verdict(r *model.Report) error {
	if r.Has(model.Severity(o.failOn.name)) || r.Changed && !o.write {
		return exitCode(exitFindings)
	}
	return nil
}

// checkWritable refuses a file in which an added rule would do harm.
func checkWritable(s *manifest.Stream, files load.Files) error {
	if k := files.MayBePatch(s.Name); k != "" {
		return fmt.Errorf("%s is not valid, so %s may be one of its patches, where a rule would replace others; "+
			"no file was changed, so fix what kustomize build reports and run this again", k, s.Name)
	}
	if slices.ContainsFunc(s.Objects, isEncrypted) {
		return fmt.Errorf("%s is encrypted with SOPS, and a change would break its checksum; "+
			"no file was changed, so decrypt it first, or add the rules with sops edit", s.Name)
	}
	return nil
}

func isEncrypted(o *manifest.Object) bool {
	if !o.Contains("ENC[") {
		return false
	}
	v, err := o.Decode()
	return err == nil && v.Get("sops", "mac").Exists()
}

// finish writes the files if it is asked to, and then prints the output.
func (o *checkOptions) finish(cmd *cobra.Command, c config.Config, changed []rewrite.File, output []byte, r *model.Report) error {
	if !o.write || changed == nil {
		if err := emit(cmd.OutOrStdout(), output); err != nil {
			return fail(c, err)
		}
		return nil
	}
	var updates []rewrite.Update
	for _, f := range changed {
		updates = append(updates, rewrite.Update{Name: f.Stream.Name, Before: f.Stream.Bytes(), After: f.Output})
	}
	return o.saveAndEmit(cmd, c, cmd.Flags().Args(), updates, output, r)
}

// conclude returns what to print.
func (o *checkOptions) conclude(cmd *cobra.Command, changed []rewrite.File, r *model.Report) ([]byte, error) {
	var diff string
	var err error
	if o.diff {
		if diff, err = rewrite.Diff(changed); err != nil {
			return nil, err
		}
	}
	closing := report.Totals(r, o.write)
	if o.write {
		o.output.written = true
		closing = "Fixed " + report.Count(len(changed), "file") + ".\n" + closing
	}
	output, err := o.output.render(cmd.OutOrStdout(), r, closing)
	if diff == "" {
		return output, err
	}
	if _, ok := terminalWidth(cmd.OutOrStdout()); ok {
		diff = report.ReadableDiff(diff, styleOf(cmd.OutOrStdout()))
	} else {
		diff = report.ExactDiff(diff)
	}
	return append(output, "\n"+diff...), err
}

// readInstall reads files and folders, and standard input for - or no path.
func readInstall(cmd *cobra.Command, paths []string, r *load.Request) (load.Files, error) {
	named := slices.DeleteFunc(slices.Clone(paths), func(path string) bool { return path == "-" })
	files, err := load.ReadPaths(named)
	r.Streams, r.Unread = files.Streams, files.Unread
	if err != nil || len(paths) > 0 && len(named) == len(paths) {
		return files, err
	}
	stream, err := readStdin(cmd)
	r.Streams = append(r.Streams, stream)
	return files, err
}
