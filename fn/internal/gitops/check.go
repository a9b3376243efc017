// Package gitops checks a repository: it finds the installs, renders each as its tool would,
// and fits each alone.
package gitops

import (
	"context"
	"fmt"
	"os"
	"time"

	"github.com/rolefit/rolefit/fn/internal/fit"
	"github.com/rolefit/rolefit/fn/internal/gitops/charts"
	"github.com/rolefit/rolefit/fn/internal/gitops/repo"
	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/scan"
)

// Options say how to render.
type Options struct {
	// Offline fetches nothing. ChartsDir holds local copies of remote charts, and CacheDir keeps downloads.
	Offline             bool
	ChartsDir, CacheDir string
	// Helmfile lets helmfile run, which can run the repository's commands.
	Helmfile bool
	// APIVersions are what the cluster serves beyond Helm's own list.
	APIVersions []string
	// Timeout is for each install.
	Timeout time.Duration
	// Base, if set, is the git revision to compare with.
	Base string

	// Scan, if set, scans an image. Progress, if set, is called before each install is rendered.
	// Neither is called concurrently.
	Scan     func(context.Context, scan.Target) (scan.Scan, error)
	Progress func(checked int, name string)
}

// repository is a checkout, and what the checks of its revisions share.
type repository struct {
	Options
	checkout *repo.Checkout
	// paths are relative to the checkout's root, and limit which installs are checked.
	paths   []string
	scratch string
	scans   scans
}

// Check renders and fits the installs in paths, for each target. in holds all that they share,
// and no streams. The report's positions in the repository are relative to its root.
func Check(ctx context.Context, paths []string, in fit.Input, o Options) (*model.Report, error) {
	root, paths, err := findRoot(paths)
	if err != nil {
		return nil, err
	}
	c, err := readCheckout(ctx, root)
	if err != nil {
		return nil, err
	}
	scratch, err := os.MkdirTemp("", "rolefit-")
	if err != nil {
		return nil, fmt.Errorf("%w; set TMPDIR to a folder that can be written", err)
	}
	defer os.RemoveAll(scratch)
	r := &repository{Options: o, checkout: c, paths: paths}
	if r.scratch, err = resolve(scratch); err != nil {
		return nil, err
	}
	c.Offline, c.Timeout, c.APIVersions = o.Offline, o.Timeout, o.APIVersions
	c.Charts = &charts.Store{Copies: o.ChartsDir, Cache: o.CacheDir, Offline: o.Offline, Scratch: r.scratch}
	return r.check(ctx, in, r.tools(in.Config.Namespace))
}

func (r *repository) check(ctx context.Context, in fit.Input, t tools) (*model.Report, error) {
	if err := fit.Validate(in); err != nil {
		return nil, err
	}
	now := r.newRun(r.checkout, in)
	if r.Base != "" {
		return r.compare(ctx, now, t)
	}
	if err := now.checkAll(ctx, t); err != nil {
		return nil, err
	}
	return now.report(), nil
}
