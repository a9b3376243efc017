package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/rolefit/rolefit/fn/internal/config"
	"github.com/rolefit/rolefit/fn/internal/load"
	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/report"
)

func newPatchCommand() *cobra.Command {
	var o options
	cmd := &cobra.Command{
		Use:   "rolefit",
		Short: "Add the RBAC that rendered manifests lack",
		Long: `rolefit finds the RBAC rules that your workloads lack, and adds only those.

What do you want to do?

  Check a repository before you merge or upgrade
    rolefit check --render --kube-version 1.35 .
  Patch manifests in a pipeline
    helm template dns ./chart | rolefit --kube-version 1.35 | kubectl apply -f -
  Fix a pod that fails with Forbidden
    rolefit explain --live deploy/external-dns -n dns
  Approve each rule before it is added
    rolefit approve --config rolefit.yaml --kube-version 1.35 deploy/
  See which API calls a Go program can make
    rolefit scan example.com/widget-operator:v2.1.0
  Look up an ID from a report
    rolefit knowledge show wrong-namespace

With no command, rolefit reads rendered manifests on standard input, adds the
missing rules, and prints the result. Everything else stays as it is. If adding
a rule is the wrong fix, it tells you the right one.

Exit codes: 0 done, 1 bad input or failure, 2 usage, 3 findings.`,
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 || isLegacyPlugin(args) {
				return nil
			}
			if cmd.SuggestionsMinimumDistance = 2; len(cmd.SuggestionsFor(args[0])) == 0 {
				return usagef("%q is not a command; pipe manifests to rolefit, or pass files to rolefit check", args[0])
			}
			return noArguments(cmd, args)
		},
		RunE: o.function,
	}
	o.register(cmd)
	o.registerStrict(cmd)
	return cmd
}

func (o *options) registerStrict(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&o.flags.Strict, "strict", false, "print nothing, and exit 3, if an error remains")
}

// patch prints the one stream that prepare reads, patched, with a summary on
// standard error.
func (o *options) patch(cmd *cobra.Command, prepare func(*load.Request) error) error {
	request, result, err := o.run(cmd, prepare)
	if err != nil {
		return err
	}
	return deliver(cmd, request.Config, result.Report, result.Outputs[0])
}

func deliver(cmd *cobra.Command, c config.Config, r *model.Report, output []byte) error {
	if err := summarize(cmd, c, r); err != nil {
		return err
	}
	if err := emit(cmd.OutOrStdout(), output); err != nil {
		return fail(c, err)
	}
	return nil
}

// summarize tells standard error what was done, and stops a strict run. That
// standard error is closed is no reason to stop a deploy.
func summarize(cmd *cobra.Command, c config.Config, r *model.Report) error {
	stop := c.Strict && r.HasErrors()
	_ = report.WriteSummary(cmd.ErrOrStderr(), r, !stop)
	if stop {
		_, _ = fmt.Fprintln(cmd.ErrOrStderr(), "rolefit: nothing was written, because an error remains and strict is set")
		return exitCode(exitFindings)
	}
	return nil
}
