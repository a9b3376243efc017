package cli

import (
	"cmp"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/rolefit/rolefit/fn/internal/fit"
	"github.com/rolefit/rolefit/fn/internal/live"
	"github.com/rolefit/rolefit/fn/internal/load"
	"github.com/rolefit/rolefit/fn/internal/load/cluster"
	"github.com/rolefit/rolefit/fn/internal/model"
)

// liveOptions are --live and kubectl's flags.
type liveOptions struct {
	on, allNamespaces bool
	kubectl           cluster.Flags
	// flags are those that need --live.
	flags *pflag.FlagSet
}

func (l *liveOptions) register(cmd *cobra.Command, usage string) {
	cmd.Flags().BoolVar(&l.on, "live", false, usage)
	l.flags = l.kubectl.FlagSet()
	l.flags.BoolVarP(&l.allNamespaces, "all-namespaces", "A", false, "with --live, read all namespaces")
	cmd.Flags().AddFlagSet(l.flags)
}

// decide makes --live the default of the kubectl plugin, unless the command has other input.
func (l *liveOptions) decide(cmd *cobra.Command, args []string, namesFiles bool) error {
	var given []string
	l.flags.VisitAll(func(flag *pflag.Flag) {
		if flag.Changed {
			given = append(given, flag.Name)
		}
	})
	if isKubectlPlugin(cmd) && !cmd.Flags().Changed("live") {
		l.on = !namesFiles && (len(args)+len(given) > 0 || !hasPipedInput(cmd))
	}
	if given != nil && !l.on {
		return usagef("--%s works only with --live; add that, or leave it out", given[0])
	}
	if l.allNamespaces && cmd.Flags().Changed("namespace") {
		return usagef("-A and -n cannot be used together; leave out one of them")
	}
	return nil
}

// runLive is run for --live. The result has only a report.
func (o *options) runLive(cmd *cobra.Command, l *liveOptions, decide func(live.Cluster, fit.Input) (*model.Report, error)) (load.Request, *fit.Result, error) {
	c := live.Cluster{Program: strings.Fields(cmd.Root().DisplayName()), Exists: func(file string) bool {
		_, err := os.Lstat(file)
		return err == nil
	}}
	return o.runWith(cmd, func(r *load.Request) (err error) {
		// The cluster is asked for its version in any case.
		l.kubectl.CurrentContext = cmp.Or(l.kubectl.CurrentContext, r.Config.KubeContext)
		r.Config.KubeContext, r.AnyVersion = "", true
		if c.Client, err = cluster.Connect(l.kubectl); err != nil {
			return err
		}
		if !l.allNamespaces {
			r.Config.Namespace = cmp.Or(r.Config.Namespace, c.Client.Namespace)
			c.Namespace = r.Config.Namespace
		}
		c.KubectlFlags = l.repeated()
		c.RolefitFlags = slices.Concat(flagWords("config", o.configFile), flagWords("knowledge", o.flags.Knowledge...))
		return nil
	}, func(in fit.Input) (*fit.Result, error) {
		r, err := decide(c, in)
		return &fit.Result{Report: r}, err
	})
}

// repeated returns the flags that choose the cluster and the user, without any credential.
func (l *liveOptions) repeated() (words []string) {
	for _, name := range []string{"kubeconfig", "context", "cluster", "user", "server", "certificate-authority", "client-certificate", "client-key", "as"} {
		words = append(words, flagWords(name, l.flags.Lookup(name).Value.String())...)
	}
	return append(words, flagWords("as-group", l.kubectl.AuthInfo.ImpersonateGroups...)...)
}
