package cli

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/rolefit/rolefit/fn/internal/config"
	"github.com/rolefit/rolefit/fn/internal/evidence"
	"github.com/rolefit/rolefit/fn/internal/fit"
	"github.com/rolefit/rolefit/fn/internal/live"
	"github.com/rolefit/rolefit/fn/internal/load"
	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/report"
)

type explainOptions struct {
	options
	output format
	live   liveOptions
}

func newExplainCommand() *cobra.Command {
	var o explainOptions
	cmd := &cobra.Command{
		Use:   "explain [LOG... | --live [TYPE/NAME]]",
		Short: "Explain why a pod gets Forbidden, and how to fix it",
		Long: `explain reads logs, events or audit logs, from files or standard input, and
names the cause and the fix of each denial. It needs nothing else. With the
manifests (--with), it also finds rules that exist but do not take effect. With
--kube-version, it also finds APIs that the cluster does not serve.

With --live, it reads a workload's logs, events and roles from the cluster, with
kubectl's flags and kubeconfig. It says whether each request is still denied or
fixed, who owns the role, and what to run next. With no name, it covers all pods
of the namespace. As kubectl rolefit, --live is the default.`,
		Example: `  rolefit explain --live deploy/external-dns -n dns
  kubectl logs deploy/app | rolefit explain --with app.yaml --kube-version 1.33`,
		RunE: o.explain,
	}
	o.register(cmd)
	cmd.Flags().Lookup("with").Usage = "a `path` of the workload's manifests; repeatable"
	o.output.register(cmd, "text", "json")
	o.live.register(cmd, "read the logs and roles from the cluster")
	cmd.Flags().Lookup("all-namespaces").Hidden = true
	return cmd
}

func (o *explainOptions) explain(cmd *cobra.Command, logs []string) error {
	if err := o.live.decide(cmd, logs, o.flags.With != nil || slices.ContainsFunc(logs, isLogFile)); err != nil {
		return err
	} else if o.live.on {
		return o.explainLive(cmd, logs)
	}
	for _, name := range logs {
		if _, err := live.ParseTarget(name); err == nil && !isLogFile(name) {
			return usagef("there is no log file %s; to read that workload's logs from the cluster, add --live", name)
		}
	}
	// The manifests are the subject here, not objects that exist elsewhere.
	manifests := o.flags.With
	o.flags.With, o.otherInputs = nil, manifests
	request, result, err := o.run(cmd, func(r *load.Request) error {
		r.AnyVersion = true
		files, err := load.ReadPaths(manifests)
		if r.Streams, r.Unread = files.Streams, files.Unread; err != nil {
			return err
		}
		o.nameLogs(cmd, logs, r)
		return nil
	})
	if err != nil {
		return err
	}
	return o.print(cmd, request.Config, *result.Report, func(r *model.Report) string { return explained(o.input.Logs, r) })
}

func isLogFile(name string) bool {
	info, err := os.Stat(name)
	return name == "-" || err == nil && !info.IsDir()
}

func (o *explainOptions) explainLive(cmd *cobra.Command, args []string) (err error) {
	var target live.Target
	if o.live.allNamespaces {
		return usagef("explain reads the logs of one namespace; name it with -n, or run check --live -A")
	} else if len(args) > 0 {
		if target, err = live.ParseTarget(strings.Join(args, "/")); err != nil {
			return load.Usage(err)
		}
	}
	request, result, err := o.runLive(cmd, &o.live, func(c live.Cluster, in fit.Input) (*model.Report, error) {
		return c.Explain(cmd.Context(), target, in)
	})
	if err != nil {
		return err
	}
	return o.print(cmd, request.Config, *result.Report, report.LiveTotals)
}

func (o *explainOptions) print(cmd *cobra.Command, c config.Config, r model.Report, closing func(*model.Report) string) error {
	r.Findings = slices.DeleteFunc(slices.Clone(r.Findings), isAside)
	output, err := o.output.render(cmd.OutOrStdout(), &r, closing(&r))
	if err == nil {
		err = emit(cmd.OutOrStdout(), output)
	}
	if err != nil {
		return fail(c, err)
	}
	return nil
}

// isAside reports whether a finding has no bearing on any denial. A config entry
// looks unused here whenever its manifests were not passed.
func isAside(f model.Finding) bool {
	return f.ID == model.UnusedConfig || f.Severity == model.Info && f.Evidence == nil
}

// nameLogs puts the files and standard input into the request.
func (o *explainOptions) nameLogs(cmd *cobra.Command, names []string, r *load.Request) {
	names = slices.Concat(names, r.Config.Evidence)
	piped := len(names) == len(r.Config.Evidence) && o.flags.Evidence == nil || slices.Contains(names, "-")
	r.Config.Evidence = slices.DeleteFunc(names, func(name string) bool { return name == "-" })
	if !piped {
		return
	}
	if r.PipedLog = cmd.InOrStdin(); isTerminal(r.PipedLog) {
		fmt.Fprintln(cmd.ErrOrStderr(), "Paste the log, then press Ctrl-D.")
	}
}

// explained is the closing line, with what would have told more.
func explained(logs []evidence.Log, r *model.Report) string {
	distinct, lines, refusals, unread := 0, 0, 0, false
	for _, log := range logs {
		distinct, refusals, unread = distinct+len(log.Denials), refusals+log.Refusals, unread || log.Unread != nil
		for _, d := range log.Denials {
			lines += d.Count
		}
	}
	switch {
	case distinct == 0 && unread:
		return "The log could not be read in full, so it may contain denials."
	case distinct == 0 && refusals > 0:
		return fmt.Sprintf("No request could be read from the %s with 403 or Forbidden.", report.Count(refusals, "line"))
	case distinct == 0:
		return "No denial was found."
	}
	closing := fmt.Sprintf("%s, %d distinct.", report.Count(lines, "denial"), distinct)
	if r.Target.KubeVersions == nil {
		closing += " With --kube-version, rolefit also checks that the cluster serves each API."
	}
	return closing
}
