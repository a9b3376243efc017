package cli

import (
	"errors"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/rolefit/rolefit/fn/internal/host/helm"
)

var helmVerbs = []string{"install", "upgrade", "template"}

func newHelmCommand() *cobra.Command {
	var o options
	cmd := &cobra.Command{
		Use:   "helm install|upgrade|template [HELM'S ARGUMENTS]",
		Short: "Run Helm with rolefit as its post-renderer",
		Long: `Runs Helm 3 or 4 with rolefit as its post-renderer, shows the findings, and
exits with Helm's exit code. As a Helm plugin, it is called helm rolefit.

The flags below are rolefit's, and all others go to Helm. The namespace is the
release's. The version is that of the cluster that Helm uses, unless
--kube-version gives it; template uses a cluster only if you ask it to. Your
own --post-renderer runs before rolefit.`,
		Example: `  helm rolefit upgrade --install dns ./chart --namespace kube-system
  helm rolefit template dns ./chart --kube-version 1.29`,
		DisableFlagParsing: true,
		Args:               cobra.ArbitraryArgs,
		ValidArgsFunction: func(_ *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
			if len(args) == 0 {
				return helmVerbs, cobra.ShellCompDirectiveNoFileComp
			}
			return nil, cobra.ShellCompDirectiveDefault
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			if slices.Equal(args, []string{"--version"}) || slices.Equal(args, []string{"version"}) {
				return printVersion(cmd)
			}
			call, err := helm.Parse(helm.AsTyped(args), cmd.Flags())
			switch {
			case err != nil:
				return usagef("%w; see %s --help", err, cmd.CommandPath())
			case call.Has("help") || call.Verb == "help":
				return cmd.Help()
			case call.Verb == "":
				return usagef("the subcommand is missing: install, upgrade or template; see %s --help", cmd.CommandPath())
			case !slices.Contains(helmVerbs, call.Verb):
				return usagef("only install, upgrade and template are post-rendered; run %q directly with helm or rolefit", call.Verb)
			}
			return o.runHelm(cmd, call)
		},
	}
	o.register(cmd)
	o.registerStrict(cmd)
	cmd.Flag("kube-context").Usage = "the kubeconfig `context`, for Helm and for rolefit"
	cmd.Flag("namespace").Usage = "the release's `namespace`"
	cmd.AddCommand(newPostRenderCommand(), newRelayCommand(), newPluginPathCommand())
	return cmd
}

func newRelayCommand() *cobra.Command {
	return &cobra.Command{
		Use:    helm.RelayCommand + " SOCKET",
		Hidden: true,
		Args:   cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			output, err := helm.Relay(args[0], cmd.InOrStdin())
			if err != nil {
				return err
			}
			return emit(cmd.OutOrStdout(), output)
		},
	}
}

func newPluginPathCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "path",
		Short: "Print the folder that contains bin/rolefit and packaging/",
		Args:  noArguments,
		RunE: func(cmd *cobra.Command, _ []string) error {
			self, err := os.Executable()
			if err == nil {
				self, err = filepath.EvalSymlinks(self)
			}
			if err != nil {
				return err
			}
			root := filepath.Dir(filepath.Dir(self))
			if _, err := os.Stat(filepath.Join(root, "plugin.yaml")); err != nil {
				return errors.New(self + " is not part of a Helm plugin; install one from a checkout or an archive")
			}
			return emit(cmd.OutOrStdout(), []byte(root+"\n"))
		},
	}
}
