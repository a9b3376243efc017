package cli

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/rolefit/rolefit/fn/internal/fit"
	"github.com/rolefit/rolefit/fn/internal/krm"
	"github.com/rolefit/rolefit/fn/internal/manifest"
)

// isLegacyPlugin reports whether kustomize is calling rolefit as an exec plugin,
// which gets its config file as the one argument, and plain YAML on stdin.
func isLegacyPlugin(args []string) bool {
	return len(args) == 1 && os.Getenv("KUSTOMIZE_PLUGIN_CONFIG_ROOT") != ""
}

func readLegacyConfig(name string, r *fit.Request) error {
	data, err := os.ReadFile(name) //nolint:gosec // kustomize names the file
	if err != nil {
		return fmt.Errorf("reading the plugin's config: %w", err)
	}
	c, err := krm.ParseConfig(data)
	if err != nil {
		return err
	}
	// The environment is all that r.Config holds, and it only fills a gap.
	r.Config = withEnvironment(c)
	return nil
}

// function runs rolefit on standard input, as a filter or, if that is a
// ResourceList, as a KRM function.
func (o *options) function(cmd *cobra.Command, args []string) error {
	request, result, err := o.run(cmd, func(r *fit.Request) error {
		if isLegacyPlugin(args) {
			if err := readLegacyConfig(args[0], r); err != nil {
				return err
			}
		}
		stream, err := readStdin(cmd)
		if err != nil {
			return err
		}
		r.Streams = []*manifest.Stream{stream}
		if list := stream.ResourceList; list != nil && list.FunctionConfig != nil {
			r.Config, err = krm.Settings(list.FunctionConfig, r.Config)
		}
		return err
	})
	if err != nil {
		return err
	}
	list, output := request.Streams[0].ResourceList, result.Outputs[0]
	if request.Config.Check && (list != nil || isLegacyPlugin(args)) {
		return validate(cmd, request, result)
	}
	if list != nil {
		output = list.WithResults(output, krm.Results(result.Report, false))
	}
	return deliver(cmd, request.Config, result.Report, output)
}

// validate answers as a validator: it changes nothing, and fails the build if
// patching would, or if an error remains.
func validate(cmd *cobra.Command, request fit.Request, result *fit.Result) error {
	text, err := (&format{name: "text"}).render(cmd.ErrOrStderr(), result.Report, result.Report.Totals())
	if err != nil {
		return err
	}
	_, _ = cmd.ErrOrStderr().Write(text) // the exit code carries the verdict
	if result.Report.Changed || result.Report.HasErrors() {
		return exitCode(exitFindings)
	}
	// A legacy validator must give its input back.
	if request.Streams[0].ResourceList == nil {
		return emit(cmd.OutOrStdout(), result.Outputs[0])
	}
	return emit(cmd.OutOrStdout(), krm.Verdict(result.Report))
}
