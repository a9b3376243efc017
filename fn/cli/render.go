package cli

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"
	"slices"

	"github.com/spf13/cobra"

	"github.com/rolefit/rolefit/fn/internal/fit"
	"github.com/rolefit/rolefit/fn/internal/gitops"
	"github.com/rolefit/rolefit/fn/internal/gitops/repo"
	"github.com/rolefit/rolefit/fn/internal/interrupt"
	"github.com/rolefit/rolefit/fn/internal/load"
	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/report"
	"github.com/rolefit/rolefit/fn/internal/scan"
)

// renderOptions are --render and the flags that go with it.
type renderOptions struct {
	on bool
	gitops.Options
}

func (r *renderOptions) register(cmd *cobra.Command) {
	f := cmd.Flags()
	f.BoolVar(&r.on, "render", false, "find and render the installs of a repository")
	f.BoolVar(&r.Offline, "offline", false, "with --render, download nothing")
	f.StringVar(&r.ChartsDir, "charts", "", "with --render, a `folder` of copies of remote charts")
	f.StringSliceVar(&r.APIVersions, "api-versions", nil, "with --render, more `APIs` for charts to detect")
	f.BoolVar(&r.Helmfile, "helmfile", false, "with --render, run helmfile, which can run commands")
	f.DurationVar(&r.Timeout, "render-timeout", repo.DefaultTimeout, "the `time` limit for one install")
}

func (r *renderOptions) checkFlags(cmd *cobra.Command, paths []string) error {
	f := cmd.Flags()
	if !r.on {
		for _, name := range []string{"offline", "charts", "api-versions", "helmfile", "render-timeout", "base"} {
			if f.Changed(name) {
				return usagef("--%s works only with --render; add that, or leave it out", name)
			}
		}
		return nil
	}
	for _, name := range []string{"write", "diff"} {
		if on, _ := f.GetBool(name); on {
			return usagef("--%s cannot be used with --render, because rendered text is in no file; leave it out, and use the fix that is printed for each install", name)
		}
	}
	scans, _ := f.GetBool("scan")
	switch info, err := os.Stat(r.ChartsDir); {
	case len(paths) == 0 || slices.Contains(paths, "-"):
		return usagef("--render reads a repository, not standard input; name a folder, as in %s --render .", cmd.CommandPath())
	case r.Timeout <= 0:
		return usagef("--render-timeout must be more than 0, such as 5m")
	case f.Changed("base") && r.Base == "":
		return usagef("--base is empty; name a git revision, such as origin/main, or leave the flag out")
	case r.Offline && scans:
		return usagef("--scan downloads images, which --offline forbids; pass scan files with --knowledge instead")
	case r.Offline && r.Helmfile:
		return usagef("helmfile downloads charts, which --offline forbids; leave out one of the two")
	case f.Changed("charts") && (err != nil || !info.IsDir()):
		return usagef("--charts %q is not a folder; name one that contains charts or their archives", r.ChartsDir)
	}
	return nil
}

// check shows progress. On a signal it stops the renderers, so that their files are removed.
func (r renderOptions) check(cmd *cobra.Command, paths []string, in fit.Input) (*model.Report, error) {
	for _, file := range in.Config.Needs {
		if file.Account == "" {
			return nil, usagef("with --render, say whose role %s is: --needs ACCOUNT=%s", file.Path, file.Path)
		}
	}
	ctx, stop := signal.NotifyContext(cmd.Context(), interrupt.Signals()...)
	defer stop()
	show, done := progressLine(cmd.ErrOrStderr())
	defer done()
	if show != nil {
		r.Progress = func(checked int, name string) {
			show(fmt.Sprintf("%d checked. Rendering %s", checked, report.Printable(name)))
		}
	}
	r.CacheDir = load.CacheDir("charts")
	if scans, _ := cmd.Flags().GetBool("scan"); scans {
		scanner, _ := newScanner(io.Discard, "")
		r.Scan = func(ctx context.Context, t scan.Target) (scan.Scan, error) {
			return scanner.Pull(ctx, t.Image, t.Command)
		}
	}
	return gitops.Check(ctx, paths, in, r.Options)
}
