package charts

import (
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/gitops/build"
	"github.com/rolefit/rolefit/fn/internal/gitops/repo"
)

// maxFiles stops links and dependencies that multiply a chart.
const maxFiles = 50_000

// tree is what a chart can read: a checkout, or with none, any file, as for a copy that the user chose.
type tree struct{ *repo.Checkout }

// resolve returns an absolute path without links, or an error if it must not be read.
func (t tree) resolve(place string) (string, error) {
	if t.Checkout == nil {
		resolved, err := filepath.EvalSymlinks(place)
		if err != nil {
			return "", fmt.Errorf("%s is a broken link; correct or remove it", place)
		}
		return resolved, nil
	}
	name, _, err := build.Resolve(t.Checkout, t.nameOf(place))
	return filepath.Join(t.Root, name), err
}

func (t tree) nameOf(place string) string {
	name, _ := filepath.Rel(t.Root, place) // both are absolute
	return filepath.ToSlash(name)
}

// has is false for .git and for what git ignores, which may hold credentials. What helm
// dependency build has downloaded counts.
func (t tree) has(place string) bool {
	if t.Checkout == nil {
		return filepath.Base(place) != ".git"
	}
	name := t.nameOf(place)
	return path.Base(name) != ".git" && (t.Has(name) || len(t.Under(name)) > 0 ||
		path.Base(name) == "charts" || path.Base(path.Dir(name)) == "charts" && path.Ext(name) == ".tgz")
}

// chartFiles maps each path in a chart to a file on disk, or to "" if it must be left out.
type chartFiles map[string]string

// add follows links, as Helm does.
func (files chartFiles) add(t tree, place, name string) error {
	if len(files) > maxFiles || strings.Count(name, "/") > 64 {
		return fmt.Errorf("%s is too deep, or its chart has more than %d files; look for links that form a loop", place, maxFiles)
	}
	entries, err := os.ReadDir(place)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		inner, innerName, mode := filepath.Join(place, entry.Name()), filepath.ToSlash(filepath.Join(name, entry.Name())), entry.Type()
		if !t.has(inner) {
			files[innerName] = ""
			continue
		}
		if mode == os.ModeSymlink {
			if inner, err = t.resolve(inner); err != nil {
				return err
			}
			info, err := os.Stat(inner)
			if err != nil {
				return err
			}
			mode = info.Mode().Type()
		}
		switch {
		case mode.IsDir():
			if err := files.add(t, inner, innerName); err != nil {
				return err
			}
		case mode.IsRegular():
			files[innerName] = inner
		}
	}
	return nil
}

func (files chartFiles) leavesOut() bool {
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
