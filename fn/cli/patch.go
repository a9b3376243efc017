package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/rolefit/rolefit/fn/internal/fit"
	"github.com/rolefit/rolefit/fn/internal/manifest"
	"github.com/rolefit/rolefit/fn/internal/report"
)

func newPatchCommand() *cobra.Command {
	var o options
	cmd := &cobra.Command{
		Use:   "rolefit",
		Short: "Add the RBAC that rendered manifests lack",
		Long: `rolefit reads rendered manifests on standard input, adds the RBAC that their
workloads lack on the target cluster, and prints them. Every other byte comes
out as it went in. Where a wider role is the wrong cure, it says what is.

Exit codes: 0 done, 1 bad input or failure, 2 usage, 3 findings.`,
		Example: `  helm template dns ./chart | rolefit --kube-version 1.29 | kubectl apply -f -
  rolefit --kube-version 1.33 --evidence app.log < rendered.yaml`,
		Args: noArguments,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return o.patch(cmd, func(r *fit.Request) error {
				stream, err := readStdin(cmd)
				r.Streams = []*manifest.Stream{stream}
				return err
			})
		},
	}
	o.register(cmd)
	o.registerStrict(cmd)
	return cmd
}

func (o *options) registerStrict(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&o.flags.Strict, "strict", false, "exit with 3, and print nothing, if an error finding remains")
}

// patch prints the one stream that prepare reads, patched, with a summary on
// standard error.
func (o *options) patch(cmd *cobra.Command, prepare func(*fit.Request) error) error {
	request, result, err := o.run(cmd, prepare)
	if err != nil {
		return err
	}
	// A closed standard error is no reason to stop a deploy.
	_ = report.WriteSummary(cmd.ErrOrStderr(), result.Report)
	if request.Config.Strict && result.Report.HasErrors() {
		fmt.Fprintln(cmd.ErrOrStderr(), "rolefit: nothing was printed, because an error remains and strict is set") //nolint:errcheck // as above
		return exitCode(exitFindings)
	}
	if err := emit(cmd.OutOrStdout(), result.Outputs[0]); err != nil {
		return fail(request.Config, err)
	}
	return nil
}
