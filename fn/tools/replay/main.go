// Replay runs rolefit over the release history of the charts that profiles
// name. docs/testing.md explains it.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"time"

	"github.com/rolefit/rolefit/fn/internal/catalog"
	"github.com/rolefit/rolefit/fn/internal/load"
	"github.com/rolefit/rolefit/fn/tools/replay/internal/replay"
)

var errFalseAlarm = errors.New("a flagged release was never fixed upstream; check the need in the source")

func main() {
	cache, _ := os.UserCacheDir() // else the working folder
	o := replay.Options{Since: time.Date(2020, time.January, 1, 0, 0, 0, 0, time.UTC)}
	flag.StringVar(&o.Clones, "clones", "", "`path` of the chart's clone, where {owner} and {name} are replaced with those of its repository")
	flag.StringVar(&o.Cache, "cache", filepath.Join(cache, "rolefit-replay"), "`folder` that keeps renders")
	flag.StringVar(&o.Helm, "helm", "helm", "the helm `program`, 3.16 or later")
	flag.IntVar(&o.Limit, "limit", 40, "most releases of one chart, or 0 for all")
	flag.Func("knowledge", "`folder` or file of profiles, over the shipped ones; repeatable", func(path string) error {
		o.Knowledge = append(o.Knowledge, path)
		return nil
	})
	flag.Func("since", "`date` of the first release (default 2020-01-01)", func(text string) (err error) {
		o.Since, err = time.Parse(time.DateOnly, text)
		return err
	})
	flag.Usage = func() {
		fmt.Fprintln(os.Stderr, "Usage: replay --clones PATH [flags] [PROFILE...]")
		flag.PrintDefaults()
	}
	if flag.Parse(); o.Clones == "" {
		flag.Usage()
		os.Exit(2)
	}
	if err := run(o, flag.Args()); err != nil {
		fmt.Fprintln(os.Stderr, "replay:", err)
		if errors.Is(err, errFalseAlarm) {
			os.Exit(3)
		}
		os.Exit(1)
	}
}

func run(o replay.Options, names []string) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	known, err := load.Catalog(o.Knowledge)
	if err != nil {
		return err
	}
	profiles, err := pick(known, names)
	if err != nil {
		return err
	}
	var results []*replay.Result
	var failures []error
	var verdict error
	for _, job := range replay.Jobs(profiles) {
		if _, err := os.Stat(o.Clone(job)); err != nil {
			fmt.Printf("%s: skipped, no clone at %s\n\n", job, o.Clone(job))
			continue
		}
		result, err := o.Run(ctx, known, job)
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if err != nil {
			failures = append(failures, fmt.Errorf("%s: %w", job, err))
			continue
		}
		result.Print(os.Stdout)
		if results = append(results, result); result.Count(replay.FalseAlarm) > 0 {
			verdict = errFalseAlarm
		}
	}
	if results == nil && failures == nil {
		return errors.New("nothing to replay; give the profile a charts entry, and clone its repository to where --clones says")
	}
	if err := errors.Join(append(failures, replay.PrintTotals(os.Stdout, results))...); err != nil {
		return err
	}
	return verdict
}

// pick returns the named profiles, or all of them.
func pick(known *catalog.Catalog, names []string) ([]*catalog.Component, error) {
	if len(names) == 0 {
		names = known.ComponentNames()
	}
	var profiles []*catalog.Component
	for _, name := range names {
		profile := known.Component(name)
		if profile == nil {
			return nil, fmt.Errorf("there is no profile %q; see rolefit knowledge list, or pass its folder with --knowledge", name)
		}
		profiles = append(profiles, profile)
	}
	return profiles, nil
}
