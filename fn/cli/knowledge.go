package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/rolefit/rolefit/fn/internal/catalog"
	"github.com/rolefit/rolefit/fn/internal/listing"
	"github.com/rolefit/rolefit/fn/internal/load"
	"github.com/rolefit/rolefit/fn/internal/report"
)

func newKnowledgeCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "knowledge",
		Short: "Explain an ID, list what rolefit knows, or check your profiles",
		Args:  noArguments,
		RunE: func(*cobra.Command, []string) error {
			return usagef("the subcommand is missing: show, list or lint; see rolefit knowledge --help")
		},
	}
	cmd.AddCommand(newListCommand(), newShowCommand(), newLintCommand())
	return cmd
}

type listOptions struct {
	options
	output format
}

func newListCommand() *cobra.Command {
	var o listOptions
	cmd := &cobra.Command{
		Use:   "list [NAME]",
		Short: "List the programs and Kubernetes changes that rolefit knows",
		Long: `list shows what rolefit knows: the profile of each program, with the releases
that were checked; the changes between Kubernetes versions; the custom resources
whose pods it reads; and the programs whose denial messages it understands.

With a name, it shows that entry in full, as knowledge show does.`,
		Example: `  rolefit knowledge list
  rolefit knowledge list coredns`,
		RunE: func(cmd *cobra.Command, names []string) error {
			if len(names) > 1 {
				return usagef("give one name, or none for all")
			}
			return o.print(cmd, names, (*listing.Listing).Only)
		},
	}
	o.register(cmd, "text", "json", "markdown")
	return cmd
}

func newShowCommand() *cobra.Command {
	var o listOptions
	cmd := &cobra.Command{
		Use:   "show ID",
		Short: "Explain a finding, a need or a profile",
		Long: `show explains an ID from a report or from the annotation rolefit/added.

For a finding, it says what it means, what to do, and how to ignore it. For a
need or a profile, it shows the rules, versions, conditions and sources.`,
		Example: `  rolefit knowledge show wrong-namespace
  rolefit knowledge show coredns/endpointslices
  rolefit knowledge show coredns`,
		RunE: func(cmd *cobra.Command, ids []string) error {
			if len(ids) != 1 {
				return usagef("give one ID, as in rolefit knowledge show wrong-namespace")
			}
			return o.print(cmd, ids, (*listing.Listing).Show)
		},
	}
	o.register(cmd, "text", "json")
	return cmd
}

func (o *listOptions) register(cmd *cobra.Command, formats ...string) {
	cmd.Flags().StringVar(&o.configFile, "config", "", "the config `file`, whose knowledge is included")
	cmd.Flags().StringArrayVar(&o.flags.Knowledge, "knowledge", nil, "`path` of your own profiles, to include; repeatable")
	o.output.register(cmd, formats...)
}

// print prints all of the knowledge, or what find returns for the one name.
func (o *listOptions) print(cmd *cobra.Command, names []string, find func(*listing.Listing, string) (*listing.Listing, error)) error {
	settings, err := o.settings(cmd)
	if err != nil {
		return err
	}
	known, err := load.Catalog(settings.Knowledge)
	if err != nil {
		return err
	}
	l := listing.All(known)
	if len(names) == 1 {
		if l, err = find(l, names[0]); err != nil {
			return load.Usage(err)
		}
	}
	switch o.output.name {
	case "json":
		return emit(cmd.OutOrStdout(), l.JSON())
	case "markdown":
		return emit(cmd.OutOrStdout(), l.Markdown())
	}
	return emit(cmd.OutOrStdout(), l.Text(styleOf(cmd.OutOrStdout())))
}

func newLintCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "lint [PATH...]",
		Short: "Check profiles, platform rules and scan files",
		Long: `lint checks the YAML files in each folder or file, and runs each profile's own
tests. With no path it checks the knowledge that is built in.`,
		RunE: func(cmd *cobra.Command, paths []string) error {
			files, err := lint(paths)
			if err != nil {
				return err
			}
			return emit(cmd.OutOrStdout(), fmt.Appendf(nil, "%s checked, no problem\n", report.Count(files, "file")))
		},
	}
}

func lint(paths []string) (files int, err error) {
	if len(paths) == 0 {
		sheets, err := catalog.ReadShipped()
		return len(sheets), err
	}
	own, err := load.Knowledge(paths, catalog.Lint)
	return own.Files(), err
}
