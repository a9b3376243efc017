package tool

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"

	"github.com/rogpeppe/go-internal/lockedfile"
)

// fromCondaForge keeps each version of a package in a prefix of its own under the user's cache folder.
func (p Tool) fromCondaForge() (string, error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		return "", fmt.Errorf("no folder to install %s in: %w", p.Program, err)
	}
	cache = filepath.Join(cache, "rolefit", "tools")
	prefix := filepath.Join(cache, p.Package+"-"+p.Version)
	path := filepath.Join(prefix, "bin", p.Program)
	done := filepath.Join(prefix, ".installed")
	if exists(done) {
		return path, nil
	}

	// One lock for all prefixes, since they share micromamba's package cache.
	unlock, err := lock(cache)
	if err != nil {
		return "", err
	}
	defer unlock()
	if exists(done) {
		return path, nil
	}

	spec := p.Package + "=" + p.Version
	micromamba, err := exec.LookPath("micromamba")
	if err != nil {
		return "", fmt.Errorf("%s %s is not installed, and micromamba, which would get %s from conda-forge, is not on PATH: install micromamba and run again",
			p.Program, p.Version, spec)
	}
	if err := os.RemoveAll(prefix); err != nil { // what an interrupted run left
		return "", err
	}
	out, err := exec.Command(micromamba, "create", "--quiet", "--yes", "--prefix", prefix, "--channel", "conda-forge", spec).CombinedOutput()
	if err != nil {
		return "", fmt.Errorf("micromamba could not install %s from conda-forge: %w\n%s", spec, err, out)
	}
	if !exists(path) {
		return "", fmt.Errorf("conda-forge's %s has no bin/%s for this platform", spec, p.Program)
	}
	return path, os.WriteFile(done, nil, 0o644)
}

// buildRolefit builds with the flags of the environment, as the test itself was, so that both share compiled packages.
var buildRolefit = sync.OnceValues(func() (string, error) {
	root, err := findRoot()
	if err != nil {
		return "", err
	}
	// `go test` reuses a result until a file that the test read has changed, and cannot see what a child process reads.
	for _, source := range []string{"go.mod", "cmd", "fn", "knowledge"} {
		if err := filepath.WalkDir(filepath.Join(root, source), func(_ string, _ fs.DirEntry, err error) error { return err }); err != nil {
			return "", err
		}
	}

	dir := filepath.Join(root, "bin", "test")
	unlock, err := lock(dir)
	if err != nil {
		return "", err
	}
	defer unlock()
	// go test reuses a result until a file that the test itself opened changes,
	// and it cannot see what go build opens.
	for _, source := range []string{"cmd", "fn", "knowledge", "go.mod"} {
		if err := filepath.WalkDir(filepath.Join(root, source), func(_ string, _ fs.DirEntry, err error) error { return err }); err != nil {
			return "", err
		}
	}
	path := filepath.Join(dir, "rolefit")
	build := exec.Command("go", "build", "-buildvcs=false", "-o", path, "./cmd/rolefit")
	build.Dir = root
	if out, err := build.CombinedOutput(); err != nil {
		return "", fmt.Errorf("building rolefit: %w\n%s", err, out)
	}
	return path, nil
})

// InRepo returns the absolute form of a path that is relative to the repository's root.
func InRepo(t testing.TB, path string) string {
	t.Helper()
	root, err := findRoot()
	if err != nil {
		t.Fatal(err)
	}
	return filepath.Join(root, path)
}

var findRoot = sync.OnceValues(func() (string, error) {
	dir, err := os.Getwd()
	if err != nil {
		return "", err
	}
	for !exists(filepath.Join(dir, "go.mod")) {
		if filepath.Dir(dir) == dir {
			return "", errors.New("the working folder is not inside the repository")
		}
		dir = filepath.Dir(dir)
	}
	return dir, nil
})

// lock creates a folder and holds it against other goroutines and processes.
func lock(dir string) (unlock func(), err error) {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return nil, err
	}
	return lockedfile.MutexAt(filepath.Join(dir, ".lock")).Lock()
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
