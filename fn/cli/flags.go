package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/rolefit/rolefit/fn/internal/config"
	"github.com/rolefit/rolefit/fn/internal/fit"
	"github.com/rolefit/rolefit/fn/internal/load"
)

// versionVariable names the target when neither a flag nor the config does.
const versionVariable = "ROLEFIT_KUBE_VERSION"

// options are the flags that every command which checks manifests shares.
type options struct {
	flags      config.Config
	configFile string
	// otherInputs are what a command reads besides its arguments and the settings' files.
	otherInputs []string
	// input is all that the last run was based on.
	input fit.Input
	// scan is --scan, which only check has: patching stays offline.
	scan bool
}

func (o *options) register(cmd *cobra.Command) {
	f := cmd.Flags()
	f.SortFlags = false
	f.StringArrayVar((*[]string)(&o.flags.KubeVersion), "kube-version", nil, "the target cluster's Kubernetes `version`; repeatable")
	f.StringVar(&o.flags.KubeContext, "kube-context", "", "get the version from the cluster of this kubeconfig `context`")
	f.StringVarP(&o.flags.Namespace, "namespace", "n", "", "the `namespace` for objects that have none")
	f.BoolVar(&o.flags.OpenShift, "openshift", false, "the target is OpenShift")
	addLog := func(name string) error { o.flags.Evidence = append(o.flags.Evidence, name); return nil }
	f.Func("log", "a `file` of logs, events or audit events; repeatable", addLog)
	f.Func("evidence", "another name for --log `file`", addLog)
	f.StringArrayVar(&o.flags.With, "with", nil, "`path` of objects that are already in the cluster, such as roles and CRDs; they are only read; repeatable")
	f.StringArrayVar(&o.flags.Knowledge, "knowledge", nil, "`path` of profiles or scan files; repeatable")
	f.Func("needs", "the role that the program's author publishes, as `[ACCOUNT=]FILE`; repeatable", o.flags.Needs.Set)
	f.BoolVar(&o.flags.AllowSensitive, "allow-sensitive", false, "also add sensitive rules, such as reading Secrets; to review each one, use rolefit approve instead")
	f.BoolVar(&o.flags.ApprovedOnly, "approved-only", false, "grant only what is under grants in the config file")
	f.Var((*oneFile)(&o.configFile), "config", "the config `file`")
	f.StringVar(&o.flags.Report, "report", "", "write a JSON report to this `file`")
}

// oneFile is the value of --config. The file holds limits, so neither an unset
// variable nor a second flag may drop it unnoticed.
type oneFile string

func (f *oneFile) String() string { return string(*f) }

func (f *oneFile) Type() string { return "string" }

func (f *oneFile) Set(name string) error {
	switch {
	case name == "":
		return errors.New("name a file, or leave the flag out")
	case *f != "" && string(*f) != name:
		return fmt.Errorf("only one config file is read, and %s was named before", *f)
	}
	*f = oneFile(name)
	return nil
}

// settings are the config file's under the flags.
func (o *options) settings(cmd *cobra.Command) (config.Config, error) {
	var file config.Config
	var err error
	if o.configFile != "" {
		file, err = load.Config(o.configFile)
	}
	c := file.Under(o.flags)
	if refused := o.checkReportFile(cmd, c); refused != nil {
		return o.flags, refused
	}
	// A faulty config file may name as an input whatever file is there.
	if info, _ := os.Stat(c.Report); err != nil && info != nil && info.Mode().IsRegular() && info.Size() > 0 && !holdsReport(c.Report) {
		c.Report = ""
	}
	return c, err
}

// withEnvironment takes the target from the environment, if c names none.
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
	return ok && term.IsTerminal(int(file.Fd()))
}

// flagWords repeats a flag for a command that is printed. It leaves out empty values.
func flagWords(name string, values ...string) (words []string) {
	for _, value := range values {
		if value != "" {
			words = append(words, "--"+name, value)
		}
	}
	return words
}
