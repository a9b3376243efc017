// Package cli is rolefit's command line.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/rolefit/rolefit/fn/internal/load"
	"github.com/rolefit/rolefit/fn/internal/report"
)

// The exit codes. They do not depend on the output format.
const (
	exitDone     = 0
	exitFailure  = 1
	exitUsage    = 2
	exitFindings = 3
)

// exitCode ends a command that has already said all there is to say.
type exitCode int

func (c exitCode) Error() string { return fmt.Sprintf("exit status %d", int(c)) }

// Main runs rolefit with the arguments after the program's name, and returns
// its exit code: 0 done, 1 bad input or failure, 2 usage, 3 findings.
func Main(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	return MainAs("rolefit", args, stdin, stdout, stderr)
}

func isKubectlPlugin(cmd *cobra.Command) bool { return cmd.Root().DisplayName() == kubectlPlugin }

// kubectlPlugin is how users call a program that is named kubectl-rolefit.
const kubectlPlugin = "kubectl rolefit"

// MainAs is Main for a program with that path. Named kubectl-rolefit, it reads the cluster by default.
func MainAs(program string, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	root := newPatchCommand()
	if strings.TrimSuffix(filepath.Base(program), ".exe") == "kubectl-rolefit" {
		root.Annotations = map[string]string{cobra.CommandDisplayNameAnnotation: kubectlPlugin}
	}
	root.AddCommand(newApproveCommand(), newCheckCommand(), newExplainCommand(), newExportCommand(), newKnowledgeCommand(), newScanCommand(), newVersionCommand())
	root.SetArgs(addHosts(root, append([]string{}, args...))) // nil would mean os.Args
	root.SetIn(stdin)
	root.SetOut(stdout)
	root.SetErr(stderr)
	root.SilenceErrors, root.SilenceUsage = true, true
	root.SetUsageFunc(printUsage)
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return usagef("%w; see %s --help", err, cmd.CommandPath())
	})

	err := root.ExecuteContext(context.Background())
	if err == nil {
		return exitDone
	}
	if code, ok := errors.AsType[exitCode](err); ok {
		return int(code)
	}
	for line := range strings.SplitSeq(err.Error(), "\n") {
		fmt.Fprintln(stderr, "rolefit:", report.Printable(line))
	}
	if isUsage(err) {
		return exitUsage
	}
	return exitFailure
}

func usagef(format string, args ...any) error { return load.Usage(fmt.Errorf(format, args...)) }

func isUsage(err error) bool {
	_, ok := errors.AsType[load.UsageError](err)
	return ok
}

// noArguments refuses what is neither a flag nor a subcommand.
func noArguments(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	cmd.SuggestionsMinimumDistance = 2
	if near := cmd.SuggestionsFor(args[0]); len(near) > 0 {
		return usagef("unknown command %q; did you mean %q?", args[0], near[0])
	}
	return usagef("%s takes no argument %q; see %s --help", cmd.CommandPath(), args[0], cmd.CommandPath())
}
