package cli

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/rolefit/rolefit/fn/internal/fit"
	"github.com/rolefit/rolefit/fn/internal/load"
	"github.com/rolefit/rolefit/fn/internal/manifest"
)

// run fits what prepare reads, and writes the report file whatever happens,
// short of a usage error. prepare may change the request's settings too.
func (o *options) run(cmd *cobra.Command, prepare func(*load.Request) error) (load.Request, *fit.Result, error) {
	return o.runWith(cmd, prepare, func(in fit.Input) (*fit.Result, error) { return o.scanAndFit(cmd, in) })
}

func (o *options) scanAndFit(cmd *cobra.Command, in fit.Input) (*fit.Result, error) {
	if o.scan {
		if err := scanImages(cmd, &in); err != nil {
			return nil, err
		}
	}
	o.input = in
	return fit.Run(in)
}

// runRepository is run for --render. The result has only a report.
func (o *options) runRepository(cmd *cobra.Command, prepare func(*load.Request) error, render renderOptions, paths []string) (load.Request, *fit.Result, error) {
	return o.runWith(cmd, prepare, func(in fit.Input) (*fit.Result, error) {
		o.input = in
		r, err := render.check(cmd, paths, in)
		return &fit.Result{Report: r}, err
	})
}

func (o *options) runWith(cmd *cobra.Command, prepare func(*load.Request) error, decide func(fit.Input) (*fit.Result, error)) (load.Request, *fit.Result, error) {
	var request load.Request
	var result *fit.Result
	settings, err := o.settings(cmd)
	if request.Config = withEnvironment(settings); err == nil {
		err = prepare(&request)
		if refused := o.checkReportFile(cmd, request.Config); refused != nil {
			return request, nil, refused
		}
	}
	if err == nil {
		err = pipeLog(cmd, &request)
	}
	if err == nil {
		var in fit.Input
		if in, err = load.Input(cmd.Context(), request); err == nil {
			result, err = decide(in)
		}
	}
	switch {
	case err == nil:
		err = saveReport(request.Config, result.Report)
	case !isUsage(err):
		err = fail(request.Config, err)
	}
	return request, result, err
}

// pipeLog reads the log - from standard input.
func pipeLog(cmd *cobra.Command, r *load.Request) error {
	if !slices.Contains(r.Config.Evidence, "-") {
		return nil
	}
	if slices.ContainsFunc(r.Streams, func(s *manifest.Stream) bool { return s != nil && s.Name == load.Stdin }) {
		return usagef("standard input is used for the manifests, so --log cannot read it too; save the log in a file")
	}
	if !hasPipedInput(cmd) {
		return errors.New("--log - got nothing on standard input; check the command that prints the log")
	}
	r.Config.Evidence, r.PipedLog = slices.DeleteFunc(slices.Clone(r.Config.Evidence), func(name string) bool { return name == "-" }), cmd.InOrStdin()
	return nil
}

// hasPipedInput waits for the first byte of standard input, unless that is a terminal.
func hasPipedInput(cmd *cobra.Command) bool {
	if isTerminal(cmd.InOrStdin()) {
		return false
	}
	// Under ssh or in CI, standard input may be a pipe that is never closed.
	notice := time.AfterFunc(5*time.Second, func() { cmd.PrintErrln("rolefit: waiting for standard input; if you pipe nothing in, add </dev/null") })
	defer notice.Stop()
	input := bufio.NewReader(cmd.InOrStdin())
	_, err := input.Peek(1)
	cmd.SetIn(input)
	return err == nil
}

// readStdin reads the manifests that are piped in.
func readStdin(cmd *cobra.Command) (*manifest.Stream, error) {
	if isTerminal(cmd.InOrStdin()) {
		return nil, usagef("there are no manifests on standard input; pipe them in, or see %s --help", cmd.CommandPath())
	}
	return load.ReadStream(load.Stdin, cmd.InOrStdin())
}

// emit writes a command's whole result, so that an error leaves nothing half done.
func emit(stdout io.Writer, output []byte) error {
	if _, err := stdout.Write(output); err != nil {
		return fmt.Errorf("writing the output: %w; do not apply what was written", err)
	}
	return nil
}
