package revision

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/gitops/git"
)

// The modes of a tree's entries that are not plain files.
const (
	linkMode      = "120000"
	submoduleMode = "160000"
)

// maxLink is more than any system allows for the target of a link.
const maxLink = 1 << 16

type entry struct{ mode, id, path string }

// Extract writes what a commit has under root, a folder of a work tree, into the empty folder
// dir. It returns the files' paths, sorted. A submodule is included if it is checked out.
func Extract(ctx context.Context, root, commit, dir string) ([]string, error) {
	entries, err := list(ctx, root, commit)
	if err != nil {
		return nil, err
	}
	into, err := os.OpenRoot(dir)
	if err != nil {
		return nil, err
	}
	defer into.Close()
	var files []string
	var blobs, links []entry
	for _, e := range entries {
		switch e.mode {
		case submoduleMode:
			inner, err := extractSubmodule(ctx, root, e, into)
			if err != nil {
				return nil, err
			}
			files = append(files, inner...)
		case linkMode:
			files, links = append(files, e.path), append(links, e)
		default:
			files, blobs = append(files, e.path), append(blobs, e)
		}
	}
	slices.Sort(files)
	// Links come last, so that no file is written through one.
	return files, copyBlobs(ctx, root, append(blobs, links...), into)
}

func list(ctx context.Context, root, commit string) ([]entry, error) {
	text, err := git.Output(ctx, root, "ls-tree", "-r", "-z", commit)
	if err != nil {
		return nil, err
	}
	var entries []entry
	for line := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == 0 }) {
		head, name, _ := strings.Cut(line, "\t")
		fields := strings.Fields(head)
		if len(fields) != 3 || !filepath.IsLocal(name) || slices.Contains(strings.Split(strings.ToLower(name), "/"), ".git") {
			return nil, fmt.Errorf("commit %s contains the path %q, which git would not check out; compare with another commit", commit, name)
		}
		entries = append(entries, entry{fields[0], fields[2], name})
	}
	return entries, nil
}

func extractSubmodule(ctx context.Context, root string, e entry, into *os.Root) ([]string, error) {
	if err := into.MkdirAll(e.path, 0o700); err != nil {
		return nil, err
	}
	source := filepath.Join(root, e.path)
	if _, err := os.Lstat(filepath.Join(source, ".git")); err != nil {
		return nil, nil // it is empty in the work tree too
	}
	files, err := Extract(ctx, source, e.id, filepath.Join(into.Name(), e.path))
	if err != nil {
		return nil, fmt.Errorf("submodule %s: %w; run git fetch origin %s in it", e.path, err, e.id)
	}
	for i, name := range files {
		files[i] = path.Join(e.path, name)
	}
	return files, nil
}

func copyBlobs(ctx context.Context, root string, entries []entry, into *os.Root) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	var ids strings.Builder
	for _, e := range entries {
		ids.WriteString(e.id + "\n")
	}
	cmd := git.Command(ctx, root, "cat-file", "--batch")
	cmd.Stdin = strings.NewReader(ids.String())
	stdout, err := cmd.StdoutPipe()
	if err != nil {
		return err
	}
	if err := cmd.Start(); err != nil {
		return err
	}
	blobs := bufio.NewReader(stdout)
	for _, e := range entries {
		if err := copyBlob(blobs, e, into); err != nil {
			err = errors.Join(context.Cause(ctx), err)
			stop()
			_ = cmd.Wait() // it was stopped
			return err
		}
	}
	return cmd.Wait()
}

// copyBlob reads one answer of git cat-file --batch: a header, the content and a line break.
func copyBlob(blobs *bufio.Reader, e entry, into *os.Root) error {
	header, _ := blobs.ReadString('\n')
	var size int64
	if _, err := fmt.Sscanf(header, e.id+" blob %d\n", &size); err != nil {
		return fmt.Errorf("the clone lacks the content of %s in that commit; clone without --filter", e.path)
	}
	if err := into.MkdirAll(path.Dir(e.path), 0o700); err != nil {
		return err
	}
	if err := write(blobs, size, e, into); err != nil {
		return err
	}
	_, err := blobs.Discard(1)
	return err
}

func write(content io.Reader, size int64, e entry, into *os.Root) error {
	if e.mode == linkMode && size < maxLink {
		var target strings.Builder
		if _, err := io.CopyN(&target, content, size); err != nil {
			return err
		}
		return into.Symlink(target.String(), e.path)
	}
	file, err := into.OpenFile(e.path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	_, err = io.CopyN(file, content, size)
	return errors.Join(err, file.Close())
}
