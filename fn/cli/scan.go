package cli

import (
	"cmp"
	"fmt"
	"io"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/rolefit/rolefit/fn/internal/fit"
	"github.com/rolefit/rolefit/fn/internal/load"
	"github.com/rolefit/rolefit/fn/internal/load/image"
	"github.com/rolefit/rolefit/fn/internal/report"
	"github.com/rolefit/rolefit/fn/internal/scan"
	"github.com/rolefit/rolefit/fn/internal/scanner"
)

type scanOptions struct {
	as, since, command string
	output             format
}

func newScanCommand() *cobra.Command {
	var o scanOptions
	cmd := &cobra.Command{
		Use:   "scan TARGET",
		Short: "List the Kubernetes calls that a Go program can make",
		Long: `scan reads a Go program for linux/amd64, and never runs it. TARGET is an
executable, an OCI layout, an archive from docker save, or else an image in a
registry, which is downloaded with Docker's credentials.

With -o yaml it prints a scan file, which other commands read with --knowledge.`,
		Example: `  rolefit scan example.com/widget-operator:v2.1.0 \
    --since example.com/widget-operator:v2.0.0
  rolefit scan bin/manager --as example.com/widgets:dev -o yaml > scan.yaml`,
		RunE: o.run,
	}
	f := cmd.Flags()
	f.SortFlags = false
	f.StringVar(&o.as, "as", "", "the name of the `image` that TARGET is deployed as")
	f.StringVar(&o.since, "since", "", "mark the calls that this earlier `target` does not make")
	f.StringVar(&o.command, "command", "", "scan the program that this `word` starts, not the entry point")
	o.output.register(cmd, "text", "yaml")
	return cmd
}

func (o *scanOptions) run(cmd *cobra.Command, args []string) error {
	if len(args) != 1 || args[0] == "" {
		return usagef("name one image or file to scan; see %s --help", cmd.CommandPath())
	}
	if cmd.Flags().Changed("since") && o.since == "" {
		return usagef("--since is empty; name the earlier release, or leave the flag out")
	}
	if err := image.CheckReference(o.as); cmd.Flags().Changed("as") && err != nil {
		return usagef("--as %q: %w", o.as, err)
	}
	result, err := scanTarget(cmd, image.Target{Name: args[0], As: o.as, Command: o.command})
	if err != nil {
		return fmt.Errorf("%s: %w", args[0], err)
	}
	if o.output.name == "yaml" && result.Image == "" {
		return usagef("a scan file applies to an image, and %s has no image name; add --as IMAGE", args[0])
	}
	if o.since != "" {
		earlier, err := scanTarget(cmd, image.Target{Name: o.since, Command: o.command})
		if err != nil {
			return fmt.Errorf("--since %s: %w", o.since, err)
		}
		result.Since, result.Program = cmp.Or(earlier.Image, filepath.Base(o.since)), result.Program.Since(earlier.Program)
	}
	if o.output.name == "yaml" {
		return emit(cmd.OutOrStdout(), scan.Marshal(result))
	}
	return emit(cmd.OutOrStdout(), []byte(report.Scan(cmp.Or(result.Image, args[0]), result, styleOf(cmd.OutOrStdout()))))
}

// scanTarget fails for a program that could not be read at all: no calls would look like no needs.
func scanTarget(cmd *cobra.Command, target image.Target) (scan.Scan, error) {
	s, done := newScanner(cmd.ErrOrStderr(), target.Name)
	defer done()
	result, err := s.Scan(cmd.Context(), target)
	if err == nil && !result.WasRead() {
		err = report.NotRead(result)
	}
	return result, err
}

// scanImages adds a scan, or the reason why there is none, for each program that is worth one.
func scanImages(cmd *cobra.Command, in *fit.Input) error {
	targets, err := fit.ToScan(*in)
	for _, target := range targets {
		s, done := newScanner(cmd.ErrOrStderr(), target.Image)
		if result, err := s.Pull(cmd.Context(), target.Image, target.Command); err == nil {
			in.Scans = append(in.Scans, result)
		} else {
			in.ScanFailures = append(in.ScanFailures, scan.Failure{Target: target, Err: err})
		}
		done()
	}
	return err
}

// newScanner shows progress on one line if stderr is a terminal, and done clears that line.
func newScanner(stderr io.Writer, name string) (s *image.Scanner, done func()) {
	s = &image.Scanner{Read: scanner.Read, Version: scanner.Version, CacheDir: load.CacheDir("scan")}
	show, done := progressLine(stderr)
	if show != nil {
		s.Progress = func(step string) { show("Scanning (" + step + ") " + report.Printable(name)) }
		s.Progress("finding the program")
	}
	return s, done
}
