// Package charts provides each chart as a folder with its dependencies: from the checkout,
// from a folder of copies, from the cache, or through helm pull.
package charts

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"github.com/rolefit/rolefit/fn/internal/gitops/repo"
	"github.com/rolefit/rolefit/fn/internal/load"
	"github.com/rolefit/rolefit/fn/internal/load/render"
)

// Store implements repo.Charts. It is safe for concurrent use, and downloads a chart once.
type Store struct {
	// Copies, if set, is a folder of charts and archives that stand in for remote ones.
	Copies string
	// Cache keeps what was downloaded for later runs. It may be empty.
	Cache   string
	Offline bool
	// Scratch is a folder that the caller removes when it is done with the charts.
	Scratch string

	listCopies   sync.Once
	copies       []stored
	remote       memo[repo.ChartRef, string]
	local        memo[string, string]
	indexes      memo[string, index]
	repositories memo[struct{}, []namedRepository]
}

// Remote prefers a copy, and then the cache. For a range, only the repository knows the
// newest version, so the cache is used only offline.
func (s *Store) Remote(ctx context.Context, ref repo.ChartRef) (string, error) {
	return s.remote.get(ctx, ref, func() (string, error) {
		folder, err := s.find(ctx, ref)
		if err != nil {
			return "", fmt.Errorf("the chart %s of %s: %w", strings.TrimSpace(ref.Name+" "+ref.Version), render.Redact(ref.Repository), err)
		}
		return folder, nil
	})
}

func (s *Store) find(ctx context.Context, ref repo.ChartRef) (string, error) {
	wanted, err := parseRange(ref.Version)
	if err != nil {
		return "", err
	}
	s.listCopies.Do(func() { s.copies = chartsUnder(s.Copies) })
	// A copy does not show its digest, so without a version there is nothing to match.
	if ref.Digest == "" || ref.Version != "" {
		if found, err := newest(s.copies, ref.Name, wanted); err != nil {
			return "", err
		} else if found != nil {
			return s.open(ctx, *found)
		}
	}
	cache := s.cacheOf(ref)
	if s.Offline || wanted.exact || ref.Digest != "" {
		if found, _ := newest(chartsUnder(cache), ref.Name, wanted); found != nil {
			return s.open(ctx, *found)
		}
	}
	if s.Offline {
		return "", errors.New("there is no copy, and --offline fetches nothing; put the chart in the folder of --charts, or run without --offline")
	}
	archive, err := s.pull(ctx, ref)
	if err != nil {
		return "", err
	}
	keep(archive, cache)
	return s.unpack(archive)
}

// cacheOf returns a folder for each repository, so that none can supply another's chart.
func (s *Store) cacheOf(ref repo.ChartRef) string {
	if s.Cache == "" {
		return ""
	}
	return filepath.Join(s.Cache, fmt.Sprintf("%x", sha256.Sum256(fmt.Appendf(nil, "%q %q %q", ref.Repository, ref.Name, ref.Digest))))
}

// keep gives up in silence, since a cache only saves time.
func keep(archive, cache string) {
	if data, err := os.ReadFile(archive); err == nil && cache != "" {
		_ = load.WriteCached(filepath.Join(cache, filepath.Base(archive)), data)
	}
}

func (s *Store) open(ctx context.Context, chart stored) (string, error) {
	if chart.isArchive {
		return s.unpack(chart.path)
	}
	return s.complete(ctx, tree{}, chart.path, nil)
}

// memo computes a value once for each key, unless the caller's time ran out first.
type memo[K comparable, V any] struct{ entries sync.Map }

type memoEntry[V any] struct {
	busy  chan struct{}
	done  bool
	value V
	err   error
}

func (m *memo[K, V]) get(ctx context.Context, key K, compute func() (V, error)) (none V, _ error) {
	found, _ := m.entries.LoadOrStore(key, &memoEntry[V]{busy: make(chan struct{}, 1)})
	e := found.(*memoEntry[V])
	select {
	case e.busy <- struct{}{}:
		defer func() { <-e.busy }()
	case <-ctx.Done():
		return none, context.Cause(ctx)
	}
	if !e.done {
		e.value, e.err = compute()
		e.done = ctx.Err() == nil
	}
	return e.value, e.err
}
