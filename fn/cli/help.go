package cli

import (
	"io"
	"strings"

	"github.com/spf13/cobra"
)

// printUsage is cobra's usage text, with the flags wrapped. SetUsageTemplate could do
// that too, but it keeps the linker from removing 3 MB of unused methods.
func printUsage(cmd *cobra.Command) error {
	out := cmd.OutOrStderr()
	var usage strings.Builder
	cmd.SetOut(&usage)
	defer cmd.SetOut(out)
	if err := new(cobra.Command).UsageFunc()(cmd); err != nil {
		return err
	}
	flags := cmd.LocalFlags()
	_, err := io.WriteString(out, strings.Replace(usage.String(), flags.FlagUsages(), flags.FlagUsagesWrapped(usualWidth), 1))
	return err
}
