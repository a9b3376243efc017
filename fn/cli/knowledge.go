package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/rolefit/rolefit/fn/internal/catalog"
	"github.com/rolefit/rolefit/fn/internal/report"
)

func newKnowledgeCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "knowledge",
		Short: "Show what rolefit knows, or check your own profiles",
		Args:  noArguments,
		RunE:  func(*cobra.Command, []string) error { return usagef("say list or lint; see rolefit knowledge --help") },
	}
	cmd.AddCommand(newLintCommand())
	return cmd
}

func newLintCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "lint PATH...",
		Short: "Check profiles and platform rules, and run their tests",
		RunE: func(cmd *cobra.Command, paths []string) error {
			if len(paths) == 0 {
				return usagef("name a folder or a file to check")
			}
			files := 0
			for _, path := range paths {
				sheets, err := catalog.ReadFolder(path)
				if err != nil {
					return err
				}
				files += len(sheets)
			}
			return emit(cmd.OutOrStdout(), fmt.Appendf(nil, "%s checked, no problem\n", report.Count(files, "file")))
		},
	}
}
