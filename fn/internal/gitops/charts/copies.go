package charts

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/Masterminds/semver/v3"
	"helm.sh/helm/v3/pkg/chart/loader"

	"github.com/rolefit/rolefit/fn/internal/load/render"
)

// stored is a chart on disk.
type stored struct {
	name      string
	version   *semver.Version
	path      string
	isArchive bool
}

// searchDepth is how far below a folder of copies a chart may be.
const searchDepth = 5

// chartsUnder lists the charts in a folder, without their subcharts. An archive is known
// by its name, NAME-VERSION.tgz.
func chartsUnder(folder string) []stored {
	if folder == "" {
		return nil
	}
	folder, _ = filepath.Abs(folder) // without a working folder, nothing is found
	return chartsAt(folder, searchDepth)
}

func chartsAt(place string, depth int) (found []stored) {
	if name, isArchive := strings.CutSuffix(filepath.Base(place), ".tgz"); isArchive {
		for i, letter := range name {
			if version, ok := exactVersion(name[i+1:]); letter == '-' && ok {
				return []stored{{name[:i], version, place, true}}
			}
		}
		return nil
	}
	var chart struct{ Name, Version string }
	if _, err := render.ReadYAML(filepath.Join(place, "Chart.yaml"), &chart); err == nil && chart.Name != "" {
		if version, err := semver.NewVersion(chart.Version); err == nil {
			return []stored{{chart.Name, version, place, false}}
		}
		return nil
	}
	entries, _ := os.ReadDir(place) // none for a file
	for _, entry := range entries {
		if depth > 0 && !strings.HasPrefix(entry.Name(), ".") {
			found = append(found, chartsAt(filepath.Join(place, entry.Name()), depth-1)...)
		}
	}
	return found
}

func exactVersion(text string) (*semver.Version, bool) {
	version, err := semver.StrictNewVersion(strings.TrimPrefix(text, "v"))
	return version, err == nil
}

// versionRange is a chart's version as Helm reads it. None means any release.
type versionRange struct {
	*semver.Constraints
	exact bool
}

func parseRange(text string) (versionRange, error) {
	if text == "" {
		text = "*"
	}
	constraints, err := semver.NewConstraint(text)
	if err != nil {
		return versionRange{}, errors.New("that is not a version or a version range; correct it")
	}
	_, exact := exactVersion(text)
	return versionRange{constraints, exact}, nil
}

// newest returns nil if no chart fits. A copy does not show its repository, so two with
// one name and version are an error, unless one is the other's archive.
func newest(charts []stored, name string, wanted versionRange) (*stored, error) {
	charts = slices.DeleteFunc(slices.Clone(charts), func(c stored) bool { return c.name != name || !wanted.Check(c.version) })
	if len(charts) == 0 {
		return nil, nil
	}
	best := slices.MaxFunc(charts, func(a, b stored) int { return a.version.Compare(b.version) })
	for _, other := range charts {
		if other.path != best.path && other.version.Equal(best.version) && other.isArchive == best.isArchive {
			return nil, fmt.Errorf("both %s and %s are version %s; remove one of them", best.path, other.path, best.version)
		}
	}
	return &best, nil
}

// unpack uses Helm's own reader, which limits the size and refuses a path that leaves the chart.
func (s *Store) unpack(archive string) (string, error) {
	file, err := os.Open(archive)
	if err != nil {
		return "", err
	}
	defer file.Close()
	files, err := loader.LoadArchiveFiles(file)
	if err != nil {
		return "", fmt.Errorf("%s cannot be read: %w; remove or replace it", archive, err)
	}
	folder, err := os.MkdirTemp(s.Scratch, "chart-")
	for _, f := range files {
		if err == nil {
			err = writeFile(filepath.Join(folder, f.Name), f.Data)
		}
	}
	return folder, err
}

func writeFile(name string, data []byte) error {
	return errors.Join(os.MkdirAll(filepath.Dir(name), 0o700), os.WriteFile(name, data, 0o600))
}
