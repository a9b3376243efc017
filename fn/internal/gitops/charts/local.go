package charts

import (
	"context"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/gitops/repo"
	"github.com/rolefit/rolefit/fn/internal/load/render"
)

// Local refuses a chart with a link that leaves the checkout, since a template could print the file.
func (s *Store) Local(ctx context.Context, c *repo.Checkout, folder string) (string, error) {
	place := filepath.Join(c.Root, folder)
	return s.local.get(ctx, place, func() (string, error) { return s.complete(ctx, tree{c}, place, nil) })
}

// complete returns a chart's folder, or a copy with the dependencies that it lacks. parents are
// the charts that depend on it.
func (s *Store) complete(ctx context.Context, t tree, folder string, parents []string) (string, error) {
	folder, err := t.resolve(folder)
	if err != nil {
		return "", err
	}
	files := chartFiles{}
	if err := files.add(t, folder, "."); err != nil {
		return "", err
	}
	switch {
	case files["Chart.yaml"] == "":
		return "", fmt.Errorf("%s has no Chart.yaml; correct the path", folder)
	case slices.Contains(parents, folder):
		return "", fmt.Errorf("the chart %s depends on itself; remove that dependency", folder)
	}
	missing, stale, err := missingDependencies(t, folder)
	if err != nil || missing == nil && stale == nil && !files.leavesOut() {
		return folder, err
	}
	maps.DeleteFunc(files, func(name, _ string) bool {
		return slices.ContainsFunc(stale, func(c stored) bool { return strings.HasPrefix(name+"/", "charts/"+filepath.Base(c.path)+"/") })
	})
	for i, d := range missing {
		var place string
		if local, isLocal := strings.CutPrefix(d.Repository, "file://"); isLocal {
			place, err = s.complete(ctx, t, filepath.Join(folder, local), append(slices.Clip(parents), folder))
		} else {
			place, err = s.Remote(ctx, repo.ChartRef{Repository: s.urlOf(ctx, d.Repository), Name: d.Name, Version: d.Version})
		}
		if err == nil {
			err = files.add(tree{}, place, fmt.Sprintf("charts/dependency-%d", i))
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
// is still in its range. stale are the charts there that only have a dependency's name.
func missingDependencies(t tree, folder string) (missing []render.Dependency, stale []stored, _ error) {
	declared, err := readDependencies(folder, "Chart.yaml", "requirements.yaml")
	if err != nil {
		return nil, nil, err
	}
	locked, err := readDependencies(folder, "Chart.lock", "requirements.lock")
	if err != nil {
		return nil, nil, err
	}
	present := slices.DeleteFunc(chartsAt(filepath.Join(folder, "charts"), 1), func(c stored) bool { return !t.has(c.path) })
	var used []stored
	for _, d := range declared {
		wanted, err := parseRange(d.Version)
		if err != nil {
			return nil, nil, fmt.Errorf("the version of the dependency %s: %w", d.Name, err)
		}
		if i := slices.IndexFunc(present, func(c stored) bool { return c.name == d.Name && (d.Repository == "" || wanted.Check(c.version)) }); i >= 0 {
			used = append(used, present[i])
			continue
		}
		for _, lock := range locked {
			if version, ok := exactVersion(lock.Version); ok && lock.Name == d.Name && wanted.Check(version) {
				d.Version = lock.Version
			}
		}
		if d.Repository != "" && !slices.Contains(missing, d) { // aliases share a chart
			missing = append(missing, d)
		}
	}
	for _, c := range present {
		if !slices.Contains(used, c) && slices.ContainsFunc(declared, func(d render.Dependency) bool { return d.Name == c.name }) {
			stale = append(stale, c)
		}
	}
	return missing, stale, nil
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
