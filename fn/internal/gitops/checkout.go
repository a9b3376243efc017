package gitops

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/gitops/git"
	"github.com/rolefit/rolefit/fn/internal/gitops/repo"
)

// findRoot returns the top folder of the git checkout that holds the paths, and the paths
// from there. Outside git, it is the nearest folder that holds them all.
func findRoot(paths []string) (root string, relative []string, err error) {
	var resolved []string
	var top string
	for i, name := range paths {
		full, err := resolve(name)
		if err != nil {
			return "", nil, fmt.Errorf("reading the repository: %w", err)
		}
		folder := full
		if info, err := os.Stat(full); err == nil && !info.IsDir() {
			folder = filepath.Dir(full)
		}
		if i == 0 {
			top, root = topLevel(folder), folder
		} else if topLevel(folder) != top {
			return "", nil, fmt.Errorf("%s and %s are not in the same repository; check each in a run of its own", paths[0], name)
		}
		for !isInside(folder, root) && root != filepath.Dir(root) {
			root = filepath.Dir(root)
		}
		resolved = append(resolved, full)
	}
	if top != "" {
		root = top
	}
	for _, full := range resolved {
		name, err := filepath.Rel(root, full)
		if err != nil {
			return "", nil, err
		}
		relative = append(relative, filepath.ToSlash(name))
	}
	return root, relative, nil
}

func resolve(name string) (string, error) {
	if _, err := os.Stat(name); err != nil {
		return "", err
	}
	full, err := filepath.Abs(name)
	if err != nil {
		return "", err
	}
	return filepath.EvalSymlinks(full)
}

func isInside(name, folder string) bool {
	inside, err := filepath.Rel(folder, name)
	return err == nil && filepath.IsLocal(inside)
}

// topLevel returns "" outside git.
func topLevel(folder string) string {
	for !isCheckout(folder) {
		if folder == filepath.Dir(folder) {
			return ""
		}
		folder = filepath.Dir(folder)
	}
	return folder
}

func isCheckout(folder string) bool {
	_, err := os.Lstat(filepath.Join(folder, ".git"))
	return err == nil
}

// readCheckout lists a repository's files and remotes. root is the top of a git checkout, or any
// other folder, which then has no remotes.
func readCheckout(ctx context.Context, root string) (_ *repo.Checkout, err error) {
	c := &repo.Checkout{Root: root}
	if isCheckout(root) {
		if c.Files, err = gitFiles(ctx, root); err == nil {
			c.Remotes, err = remotes(ctx, root)
		}
	} else {
		c.Files, err = allFiles(root)
	}
	if err != nil {
		return nil, fmt.Errorf("reading the repository %s: %w", root, err)
	}
	slices.Sort(c.Files)
	c.Files = slices.Compact(c.Files) // git repeats a file with a merge conflict
	return c, nil
}

// gitFiles includes the files of submodules that are checked out.
func gitFiles(ctx context.Context, root string) ([]string, error) {
	listed, err := git.Output(ctx, root, "ls-files", "-z", "--cached", "--others", "--exclude-standard")
	if err != nil {
		return nil, err
	}
	var files []string
	for name := range strings.FieldsFuncSeq(listed, func(r rune) bool { return r == 0 }) {
		full := filepath.Join(root, name)
		switch info, err := os.Lstat(full); {
		case err != nil: // deleted, and not yet committed
		case !info.IsDir():
			files = append(files, name)
		case isCheckout(full) && !strings.HasSuffix(name, "/"): // with a slash, it is an unrelated clone
			nested, err := gitFiles(ctx, full)
			if err != nil {
				return nil, err
			}
			for _, file := range nested {
				files = append(files, path.Join(name, file))
			}
		}
	}
	return files, nil
}

// remotes returns each URL as it is written, and as git's insteadOf settings rewrite it.
func remotes(ctx context.Context, root string) ([]string, error) {
	rewritten, err := git.Output(ctx, root, "remote", "--verbose")
	if err != nil || rewritten == "" {
		return nil, err
	}
	written, _ := git.Output(ctx, root, "config", "--get-regexp", `^remote\..*\.url$`) // it fails if there is none
	var urls []string
	for line := range strings.Lines(written + "\n" + rewritten) {
		if fields := strings.Fields(line); len(fields) > 1 && !slices.Contains(urls, fields[1]) {
			urls = append(urls, fields[1])
		}
	}
	return urls, nil
}

func allFiles(root string) (files []string, err error) {
	err = fs.WalkDir(os.DirFS(root), ".", func(name string, d fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case d.IsDir() && d.Name() == ".git":
			return fs.SkipDir
		case d.Type().IsRegular() || d.Type() == fs.ModeSymlink:
			files = append(files, name)
		}
		return nil
	})
	return files, err
}
