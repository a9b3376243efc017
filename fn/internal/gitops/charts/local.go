package charts

import (
	"context"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/gitops/build"
	"github.com/rolefit/rolefit/fn/internal/gitops/repo"
	"github.com/rolefit/rolefit/fn/internal/load/render"
)

// maxFiles stops links and dependencies that multiply a chart.
const maxFiles = 50_000

// A resolver returns an absolute path without links, or an error if it must not be read.
type resolver func(place string) (string, error)

func anywhere(place string) (string, error) {
	resolved, err := filepath.EvalSymlinks(place)
	if err != nil {
		return "", fmt.Errorf("%s leads to no file; correct or remove it", place)
	}
	return resolved, nil
}

// Local refuses a chart with a link that leaves the checkout, since a template could print the file.
func (s *Store) Local(ctx context.Context, c *repo.Checkout, folder string) (string, error) {
	inCheckout := func(place string) (string, error) {
		name, err := filepath.Rel(c.Root, place)
		if err == nil {
			name, _, err = build.Resolve(c, filepath.ToSlash(name))
		}
		return filepath.Join(c.Root, name), err
	}
	place := filepath.Join(c.Root, folder)
	return s.local.get(ctx, place, func() (string, error) { return s.complete(ctx, inCheckout, place, nil) })
}

// complete returns a chart's folder, or a copy with the dependencies that it lacks. parents are
// the charts that depend on it.
func (s *Store) complete(ctx context.Context, resolve resolver, folder string, parents []string) (string, error) {
	folder, err := resolve(folder)
	if err != nil {
		return "", err
	}
	files := chartFiles{}
	if err := files.add(resolve, folder, "."); err != nil {
		return "", err
	}
	switch {
	case files["Chart.yaml"] == "":
		return "", fmt.Errorf("%s has no Chart.yaml; correct the path", folder)
	case slices.Contains(parents, folder):
		return "", fmt.Errorf("the chart %s depends on itself; remove that dependency", folder)
	}
	missing, err := missingDependencies(folder)
	if err != nil || missing == nil && !files.hasGit() {
		return folder, err
	}
	for i, d := range missing {
		var place string
		if local, isLocal := strings.CutPrefix(d.Repository, "file://"); isLocal {
			place, err = s.complete(ctx, resolve, filepath.Join(folder, local), append(slices.Clip(parents), folder))
		} else {
			place, err = s.Remote(ctx, repo.ChartRef{Repository: s.urlOf(ctx, d.Repository), Name: d.Name, Version: d.Version})
		}
		if err == nil {
			err = files.add(anywhere, place, fmt.Sprintf("charts/dependency-%d", i))
		}
		if err != nil {
			return "", fmt.Errorf("the dependency %s: %w", d.Name, err)
		}
	}
	return files.copyInto(s.Scratch)
}

// urlOf replaces @NAME or alias:NAME by the URL in the user's list of repositories.
func (s *Store) urlOf(ctx context.Context, repository string) string {
	if name := strings.TrimPrefix(strings.TrimPrefix(repository, "@"), "alias:"); name != repository {
		for _, own := range s.ownRepositories(ctx) {
			if own.Name == name {
				repository = own.URL
			}
		}
	}
	return strings.TrimSuffix(repository, "/")
}

// missingDependencies returns those that charts/ lacks, each with its locked version if that
// is still in its range.
func missingDependencies(folder string) (missing []render.Dependency, _ error) {
	declared, err := readDependencies(folder, "Chart.yaml", "requirements.yaml")
	if err != nil {
		return nil, err
	}
	locked, err := readDependencies(folder, "Chart.lock", "requirements.lock")
	if err != nil {
		return nil, err
	}
	present := chartsAt(filepath.Join(folder, "charts"), 1)
	for _, d := range declared {
		if d.Repository == "" || slices.ContainsFunc(present, func(c stored) bool { return c.name == d.Name }) {
			continue
		}
		for _, lock := range locked {
			wanted, err := parseRange(d.Version)
			if version, ok := exactVersion(lock.Version); err == nil && ok && lock.Name == d.Name && wanted.Check(version) {
				d.Version = lock.Version
			}
		}
		if !slices.Contains(missing, d) { // aliases share a chart
			missing = append(missing, d)
		}
	}
	return missing, nil
}

func readDependencies(folder string, names ...string) (all []render.Dependency, _ error) {
	for _, name := range names {
		var chart struct{ Dependencies []render.Dependency }
		if _, err := render.ReadYAML(filepath.Join(folder, name), &chart); err != nil {
			return nil, fmt.Errorf("%s: %w", filepath.Join(folder, name), err)
		}
		all = append(all, chart.Dependencies...)
	}
	return all, nil
}

// chartFiles maps each path in a chart to a file on disk.
type chartFiles map[string]string

// add follows links, as Helm does.
func (files chartFiles) add(resolve resolver, place, name string) error {
	if len(files) > maxFiles || strings.Count(name, "/") > 64 {
		return fmt.Errorf("%s is too deep, or its chart has more than %d files; look for links that form a loop", place, maxFiles)
	}
	entries, err := os.ReadDir(place)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		inner, innerName, mode := filepath.Join(place, entry.Name()), filepath.ToSlash(filepath.Join(name, entry.Name())), entry.Type()
		if mode == os.ModeSymlink {
			if inner, err = resolve(inner); err != nil {
				return err
			}
			info, err := os.Stat(inner)
			if err != nil {
				return err
			}
			mode = info.Mode().Type()
		}
		switch {
		case entry.Name() == ".git":
			files[innerName] = "" // it may hold credentials, so the chart must be copied without it
		case mode.IsDir():
			if err := files.add(resolve, inner, innerName); err != nil {
				return err
			}
		case mode.IsRegular():
			files[innerName] = inner
		}
	}
	return nil
}

func (files chartFiles) hasGit() bool {
	return slices.Contains(slices.Collect(maps.Values(files)), "")
}

func (files chartFiles) copyInto(scratch string) (string, error) {
	folder, err := os.MkdirTemp(scratch, "chart-")
	for name, source := range files {
		var data []byte
		if err == nil && source != "" {
			if data, err = os.ReadFile(source); err == nil {
				err = writeFile(filepath.Join(folder, name), data)
			}
		}
	}
	return folder, err
}
