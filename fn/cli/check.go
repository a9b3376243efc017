package cli

import (
	"bytes"

	"github.com/spf13/cobra"

	"github.com/rolefit/rolefit/fn/internal/fit"
	"github.com/rolefit/rolefit/fn/internal/manifest"
	"github.com/rolefit/rolefit/fn/internal/report"
)

func newCheckCommand() *cobra.Command {
	var o options
	var output string
	cmd := &cobra.Command{
		Use: "check [PATH...]",
		RunE: func(cmd *cobra.Command, args []string) error {
			_, result, err := o.run(cmd, func(r *fit.Request) error {
				if len(args) > 0 {
					files, err := fit.ReadPaths(args)
					r.Streams = files.Streams
					return err
				}
				stream, err := readStdin(cmd)
				r.Streams = []*manifest.Stream{stream}
				return err
			})
			if err != nil {
				return err
			}
			var b bytes.Buffer
			if output == "json" {
				_ = report.WriteJSON(&b, result.Report)
			} else {
				_ = report.WriteSummary(&b, result.Report)
			}
			if err := emit(cmd.OutOrStdout(), b.Bytes()); err != nil {
				return err
			}
			if result.Report.Changed || result.Report.HasErrors() {
				return exitCode(exitFindings)
			}
			return nil
		},
	}
	o.register(cmd)
	cmd.Flags().StringVarP(&output, "output", "o", "text", "")
	return cmd
}

func newExplainCommand() *cobra.Command { return &cobra.Command{Use: "explain"} }
