package argocd

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

// Tree is a checkout, or the folder of a chart that was fetched.
type Tree struct {
	// Root is absolute, and has no symbolic link.
	Root string
	// Files are those that may be read, sorted and relative to Root. Nil means all.
	Files []string
}

func (t Tree) at(folder string) repository {
	return repository{root: t.Root, dir: filepath.Join(t.Root, folder), rootPath: "/", files: t.Files}
}

// InTree returns the app in a folder, which the caller has found to be inside the tree.
// A values path can start with $NAME for each of refs. getenv gives the $ARGOCD_APP_ variables.
func InTree(t Tree, folder string, refs map[string]Tree, getenv func(string) string) *App {
	app := &App{repository: t.at(folder), refs: map[string]repository{}, getenv: getenv}
	for name, ref := range refs {
		app.refs["$"+name] = ref.at(".")
	}
	return app
}

// ReadFile reads a file that is named as a values file is.
func (a *App) ReadFile(name string) ([]byte, error) {
	place, r, err := a.resolveFile(name)
	if err != nil {
		return nil, err
	}
	return r.read(place)
}

// RenderFolder renders the app as a plain folder, whatever it holds, without the files at or under readOnly.
func (a *App) RenderFolder(readOnly []string) (PlainFolder, error) {
	a.readOnly = filesUnder(readOnly...)
	return a.renderFolder()
}

// has reports whether Argo CD would get a file. It never gets one that git ignores, or those of .git.
func (r repository) has(place string) bool {
	_, found := slices.BinarySearch(r.files, r.display(place))
	return found || r.files == nil
}

// checkTarget refuses a path whose links lead to a file that is not the repository's.
func (r repository) checkTarget(place string) error {
	target, err := filepath.EvalSymlinks(place)
	if err != nil {
		return nil //nolint:nilerr // there is nothing to read
	}
	if info, err := os.Stat(target); !r.holds(target) || err == nil && !info.IsDir() && !r.has(target) {
		return fmt.Errorf("%s leads to a file that is not in the repository; commit that file, or name another", r.display(place))
	}
	return nil
}

// read takes a file that git ignores for a missing one.
func (r repository) read(place string) ([]byte, error) {
	var text []byte
	err := fs.ErrNotExist
	if target := destination(place); !r.holds(place) || r.has(target) || target != place {
		if err := r.checkTarget(place); err != nil {
			return nil, err
		}
		text, err = os.ReadFile(place)
		err = errors.Unwrap(err)
	}
	if err != nil {
		return nil, fmt.Errorf("%q: %w; name a file of this repository", r.display(place), err)
	}
	return text, nil
}
