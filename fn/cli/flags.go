package cli

import (
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/rolefit/rolefit/fn/internal/config"
)

// versionVariable names the target when neither a flag nor the config does.
const versionVariable = "ROLEFIT_KUBE_VERSION"

// options are the flags that every command which fits manifests shares.
type options struct {
	flags      config.Config
	configFile string
}

func (o *options) register(cmd *cobra.Command) {
	f := cmd.Flags()
	f.SortFlags = false
	f.StringArrayVar((*[]string)(&o.flags.KubeVersion), "kube-version", nil, "the target cluster's `version`; repeat it to fit several")
	f.StringVar(&o.flags.KubeContext, "kube-context", "", "ask the cluster of this kubeconfig `context` for its version")
	f.StringVarP(&o.flags.Namespace, "namespace", "n", "", "the `namespace` of objects that name none")
	f.BoolVar(&o.flags.OpenShift, "openshift", false, "the target is OpenShift, which its version does not show")
	f.StringArrayVar(&o.flags.Evidence, "evidence", nil, "a `file` of logs, events or audit events; may repeat")
	f.StringArrayVar(&o.flags.With, "with", nil, "a `path` of objects that exist elsewhere; may repeat")
	f.BoolVar(&o.flags.AllowSensitive, "allow-sensitive", false, "consent to sensitive grants")
	f.StringVar(&o.configFile, "config", "", "the config `file`")
	f.StringVar(&o.flags.Report, "report", "", "write a JSON report to this `file`")
}

// settings are the config file's under the flags.
func (o *options) settings() (config.Config, error) {
	var file config.Config
	if o.configFile != "" {
		var err error
		if file, err = config.ReadFile(o.configFile); err != nil {
			return o.flags, err
		}
	}
	return withEnvironment(file.Under(o.flags)), nil
}

func withEnvironment(c config.Config) config.Config {
	if c.KubeVersion == nil && c.KubeContext == "" {
		for version := range strings.FieldsSeq(strings.ReplaceAll(os.Getenv(versionVariable), ",", " ")) {
			c.KubeVersion = append(c.KubeVersion, version)
		}
	}
	return c
}

// isTerminal reports whether a person is at the other end of standard input.
func isTerminal(stdin io.Reader) bool {
	file, ok := stdin.(*os.File)
	return ok && term.IsTerminal(int(file.Fd())) //nolint:gosec // a descriptor fits
}
