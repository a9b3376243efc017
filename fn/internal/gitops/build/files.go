package build

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/gitops/repo"
	"github.com/rolefit/rolefit/fn/internal/load/render"
)

// maxFile is the size past which a file of a checkout is refused.
const maxFile = 64 << 20

// Resolve returns a path of the checkout without its symbolic links, and what is there. It refuses
// one that leaves the checkout or enters .git, which may hold credentials. For a path that
// does not exist, or a file that git ignores, the error is fs.ErrNotExist.
func Resolve(c *repo.Checkout, name string) (string, fs.FileInfo, error) {
	name = path.Clean(name)
	if !filepath.IsLocal(name) {
		return "", nil, fmt.Errorf("%s is outside the repository; name a path in it", name)
	}
	place, err := filepath.EvalSymlinks(filepath.Join(c.Root, name))
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil, missingError(name)
	} else if err != nil {
		return "", nil, fmt.Errorf("reading %s: %w", name, err)
	}
	resolved, err := filepath.Rel(c.Root, place)
	if err != nil || !filepath.IsLocal(resolved) {
		return "", nil, fmt.Errorf("%s leads outside the repository through a symbolic link; point the link at a path in it", name)
	}
	resolved = filepath.ToSlash(resolved)
	if slices.Contains(strings.Split(strings.ToLower(resolved), "/"), ".git") {
		return "", nil, fmt.Errorf("%s is in .git, which is not read; name a committed file", name)
	}
	info, err := os.Stat(place)
	if err == nil && !info.IsDir() && !c.Has(resolved) {
		return "", nil, missingError(name)
	}
	return resolved, info, err
}

type missingError string

func (e missingError) Error() string {
	return string(e) + " does not exist, or git ignores it; correct the path, or commit the file"
}

func (missingError) Unwrap() error { return fs.ErrNotExist }

// ReadFile returns a regular file of the checkout, within the limits of Resolve.
func ReadFile(c *repo.Checkout, name string) ([]byte, error) {
	resolved, info, err := Resolve(c, name)
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, fmt.Errorf("%s is not a file; correct the path", name)
	case info.Size() > maxFile:
		return nil, fmt.Errorf("%s is larger than %d MiB; split it", name, maxFile>>20)
	}
	return os.ReadFile(filepath.Join(c.Root, resolved))
}

// KustomizationIn returns the path of the file that makes a folder a kustomization, or "".
func KustomizationIn(c *repo.Checkout, folder string) string {
	if !filepath.IsLocal(path.Clean(folder)) {
		return ""
	}
	if file := render.KustomizationFile(filepath.Join(c.Root, folder)); file != "" {
		return path.Join(folder, filepath.Base(file))
	}
	return ""
}
