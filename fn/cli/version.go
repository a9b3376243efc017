package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/rolefit/rolefit/fn/internal/catalog"
	"github.com/rolefit/rolefit/fn/internal/model"
)

const version = model.Version

// addVersion gives root --version. Cobra's own would need a template, which
// keeps the linker from dropping unused methods, or the text on every run.
func addVersion(root *cobra.Command) {
	wanted := root.Flags().Bool("version", false, "print the version, and the Kubernetes versions that the knowledge covers")
	run := root.RunE
	root.RunE = func(cmd *cobra.Command, args []string) error {
		if *wanted {
			return printVersion(cmd)
		}
		return run(cmd, args)
	}
}

func newVersionCommand() *cobra.Command {
	return &cobra.Command{
		Use: "version", Short: "Print the version of rolefit and of its knowledge", Args: noArguments,
		RunE: func(cmd *cobra.Command, _ []string) error { return printVersion(cmd) },
	}
}

func printVersion(cmd *cobra.Command) error {
	first, last := catalog.Versions()
	return emit(cmd.OutOrStdout(), fmt.Appendf(nil, "rolefit %s\nknowledge: Kubernetes %s to %s, digest %s\n", version, first, last, catalog.Digest()))
}

// addHosts gives root --version and the hosts' commands, and returns the
// arguments to run it with.
func addHosts(root *cobra.Command, args []string) []string {
	addVersion(root)
	root.AddCommand(newHelmCommand(), newArgoCDCommand())
	return underHelm(root, args)
}
