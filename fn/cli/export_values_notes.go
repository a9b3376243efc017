package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/report"
	"github.com/rolefit/rolefit/fn/internal/shell"
	"github.com/rolefit/rolefit/fn/internal/values"
)

func describeValues(cmd *cobra.Command, release values.Request, r *values.Result, noNamespace bool) {
	list := func(names []string) string {
		const shown = 3
		if len(names) > shown {
			return fmt.Sprintf("%s and %d more", strings.Join(names[:shown], ", "), len(names)-shown)
		}
		return strings.Join(names, ", ")
	}
	if noNamespace {
		noteOnValues(cmd, "warning: the chart was rendered for the namespace default; if the release is in another one, pass --namespace")
	}
	switch {
	case r.Settings != nil:
		noteOnValues(cmd, "the values set %s. Rendering %s again showed that they add these rules, and that nobody else gains", strings.Join(r.Settings, " and "), release.Chart.Name())
	case r.Text == "":
		noteOnValues(cmd, "no values were printed")
	case !slices.ContainsFunc(r.Report.Grants, func(g model.Grant) bool { return !g.Applied }) && !r.Report.HasErrors():
		noteOnValues(cmd, "nothing is missing")
	}
	if r.Earlier != nil && r.Text != "" {
		noteOnValues(cmd, "the output keeps the values of %s, and can replace it", list(r.Earlier))
	}
	if r.Copied != nil {
		noteOnValues(cmd, "warning: %s replaces the rules in the chart's template, so the output repeats them; export again for each new version of the chart", list(r.Copied))
	}
	if r.HasSecret {
		noteOnValues(cmd, "warning: the output repeats a Secret from the list of extra objects; store it as you store the file that has that Secret")
	}
	if r.Exempt.Checksums != nil {
		noteOnValues(cmd, "these checksums change too, which can restart pods: %s", list(r.Exempt.Checksums))
	}
	if r.Exempt.Random != nil {
		noteOnValues(cmd, "not compared, because they differ each time that the chart is rendered: %s", list(r.Exempt.Random))
	}
}

// offerOtherExports prints the commands that need no setting, with this run's flags.
func (o *exportOptions) offerOtherExports(cmd *cobra.Command) {
	c, helm := o.flags, o.chart.helm
	logs := slices.Clone(c.Evidence)
	if i := slices.Index(logs, "-"); i >= 0 { // standard input is taken in these commands
		logs[i] = "LOG-FILE"
	}
	release := slices.Concat([]string{helm.Release, o.chart.path}, flagWords("namespace", helm.Namespace),
		flagWords("values", o.chart.files...), flagWords("set", helm.Set...), flagWords("set-string", helm.SetString...))
	own := slices.Concat(flagWords("config", o.configFile), flagWords("log", logs...), flagWords("with", c.With...), flagWords("knowledge", c.Knowledge...))
	for _, file := range c.Needs {
		own = append(own, "--needs", file.String())
	}
	for _, name := range []string{"openshift", "allow-sensitive", "approved-only"} {
		if on, _ := cmd.Flags().GetBool(name); on {
			own = append(own, "--"+name)
		}
	}
	var versions []string
	for _, v := range o.input.Targets {
		versions = append(versions, "--kube-version", v.String())
	}
	template := shell.Join(slices.Concat([]string{"helm", "template"}, release, flagWords("kube-version", helm.KubeVersion), flagWords("api-versions", helm.APIVersions...), []string{"--include-crds"})...)
	export := func(format string) string {
		return template + " | " + shell.Join(slices.Concat([]string{"rolefit", "export", "-o", format, "--to", "rbac"}, flagWords("namespace", helm.Namespace), versions, own)...)
	}
	noteOnValues(cmd, "to add the rules that the values cannot add, use one of these:")
	noteOnValues(cmd, "  a kustomize Component: %s", export("kustomize"))
	noteOnValues(cmd, "  a Flux post-renderer:  %s", export("flux"))
	noteOnValues(cmd, "  Helm's post-renderer:  %s", shell.Join(slices.Concat([]string{"rolefit", "helm", "upgrade", "--install"}, release, own)...))
}

func noteOnValues(cmd *cobra.Command, format string, args ...any) {
	cmd.PrintErrln("rolefit:", report.Printable(fmt.Sprintf(format, args...)))
}
