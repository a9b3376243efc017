package gitops

import (
	"context"
	"fmt"
	"sync"

	"github.com/rolefit/rolefit/fn/internal/fit"
	"github.com/rolefit/rolefit/fn/internal/gitops/repo"
	"github.com/rolefit/rolefit/fn/internal/scan"
)

// scans holds the result for each image. One is scanned at a time, to limit memory.
type scans struct {
	mutex sync.Mutex
	done  map[scan.Target]scanResult
}

type scanResult struct {
	scan scan.Scan
	err  error
}

func (r *repository) scanOnce(ctx context.Context, target scan.Target) (scan.Scan, error) {
	r.scans.mutex.Lock()
	defer r.scans.mutex.Unlock()
	if r.scans.done == nil {
		r.scans.done = map[scan.Target]scanResult{}
	}
	result, ok := r.scans.done[target]
	if !ok {
		result.scan, result.err = r.Scan(ctx, target)
		r.scans.done[target] = result
	}
	return result.scan, result.err
}

// addScans scans an install's programs, each against the one that it replaces.
func (r *run) addScans(ctx context.Context, o *outcome, in *fit.Input) (err error) {
	if o.programs, err = fit.ToScan(*in); err != nil {
		return err
	}
	var before []scan.Target
	if earlier := nearest(o, r.earlier[o.outcomeKey]); earlier != nil {
		before = earlier.programs
	}
	for _, target := range o.programs {
		s, err := r.scanOnce(ctx, target)
		if err != nil {
			in.ScanFailures = append(in.ScanFailures, scan.Failure{Target: target, Err: err})
			continue
		}
		if old, found := target.Replaces(before, o.programs); found {
			if earlier, err := r.scanOnce(ctx, old); err == nil {
				s.Since, s.Program = old.Image, s.Program.Since(earlier.Program)
			} else {
				o.gaps = append(o.gaps, uncomparedImage(target, old, err))
			}
		}
		in.Scans = append(in.Scans, s)
	}
	return nil
}

func uncomparedImage(target, old scan.Target, err error) repo.Gap {
	return repo.Gap{
		Problem: fmt.Sprintf("%s was not compared with %s, which could not be scanned: %v", target.Image, old.Image, err),
		Remedy:  "Pass --all-calls to see each of its calls that lacks a rule.",
	}
}
