// Package load reads all that a run needs from files and pipes. What comes after
// it is pure.
package load

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/load/render"
	"github.com/rolefit/rolefit/fn/internal/manifest"
	"github.com/rolefit/rolefit/fn/internal/model"
)

// Stdin is what messages call standard input.
const Stdin = "stdin"

// ReadStream reads and splits one stream.
func ReadStream(name string, r io.Reader) (*manifest.Stream, error) {
	data, err := readAll(name, r)
	if err != nil {
		return nil, err
	}
	return manifest.Parse(name, data)
}

// readAll stops one byte past the limit, for manifest.Parse to refuse. It reads
// in pieces that nearly any input fits, since io.ReadAll would hold each twice.
func readAll(name string, r io.Reader) ([]byte, error) {
	size := int64(8 << 20) // memory that is not written to costs nothing
	if file, ok := r.(*os.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
			size = min(info.Size(), manifest.MaxSize) + 1
		}
	}
	var pieces [][]byte
	for r = io.LimitReader(r, manifest.MaxSize+1); ; {
		piece := bytes.NewBuffer(make([]byte, 0, size+bytes.MinRead))
		n, err := piece.ReadFrom(io.LimitReader(r, size))
		switch pieces = append(pieces, piece.Bytes()); {
		case err != nil:
			return nil, fmt.Errorf("reading %s: %w", name, err)
		case n < size && len(pieces) == 1:
			return piece.Bytes(), nil
		case n < size:
			return slices.Concat(pieces...), nil
		}
	}
}

func readFile(name string) ([]byte, error) {
	opened, err := os.Open(name)
	if err != nil {
		return nil, fmt.Errorf("reading manifests: %w", err)
	}
	defer opened.Close()
	return readAll(name, opened)
}

// Files is what some paths held.
type Files struct {
	Streams []*manifest.Stream
	// Unread are the files that were left out, and why.
	Unread         []model.Unread
	kustomizations []*kustomization
}

// file is one that was named, or found in a folder.
type file struct {
	name, identity string
	named          bool
	data           []byte
	// A file ends up with a stream, or with the reason why it was left out. One
	// that another's reason covers has neither.
	stream  *manifest.Stream
	unread  *model.Unread
	leftOut bool
}

func (f *file) leaveOut(cause model.UnreadCause, detail string) {
	f.leftOut, f.unread = true, &model.Unread{Cause: cause, At: model.Position{File: f.name}, Detail: detail}
}

// ReadPaths reads files, and the YAML and JSON files under folders. Hidden
// folders are left out, and a file is read once however often it is named.
// Kustomizations, their patches and the templates of charts are no manifests.
func ReadPaths(paths []string) (Files, error) {
	found, err := findFiles(paths)
	if err != nil {
		return Files{}, err
	}
	leaveOutCharts(found)
	files := Files{kustomizations: leaveOutKustomizations(found)}
	for _, f := range found {
		if err := f.parse(); err != nil {
			return Files{}, err
		}
		if f.unread != nil {
			files.Unread = append(files.Unread, *f.unread)
		} else if f.stream != nil {
			files.Streams = append(files.Streams, f.stream)
		}
	}
	files.Unread = append(files.Unread, unrendered(files.kustomizations, found)...)
	return files, nil
}

func (f *file) parse() (err error) {
	if f.leftOut {
		return nil
	}
	f.stream, err = manifest.Parse(f.name, f.data)
	if fault, ok := errors.AsType[*manifest.Error](err); ok && !f.named {
		if cause, detail, skip := whySkip(f.data, fault); skip {
			f.leaveOut(cause, detail)
			return nil
		}
	}
	return err
}

func findFiles(paths []string) ([]*file, error) {
	var found []*file
	seen := map[string]bool{}
	for _, root := range paths {
		names, links, isFolder, err := listFiles(root)
		if err != nil {
			return nil, err
		}
		found = append(found, linkedFolders(links, paths)...)
		for _, name := range names {
			f := &file{name: name, identity: identityOf(name), named: !isFolder}
			if seen[f.identity] {
				continue
			}
			seen[f.identity], found = true, append(found, f)
			if isFolder && leaveOutSpecial(f) {
				continue
			}
			if f.data, err = readFile(name); err != nil {
				return nil, err
			}
		}
	}
	return found, nil
}

// identityOf is the same for all names that lead to one file.
func identityOf(name string) string {
	name = absolute(name)
	if target, err := filepath.EvalSymlinks(name); err == nil {
		return target
	}
	return name
}

func absolute(name string) string {
	if filepath.IsAbs(name) {
		return name
	}
	// Not cleaned, since .. after a link leads to the parent of the link's target.
	dir, _ := os.Getwd()
	return dir + string(filepath.Separator) + name
}

// listFiles also returns the links that it did not follow, other than hidden ones.
func listFiles(root string) (names, links []string, isFolder bool, err error) {
	info, err := os.Stat(root)
	if err != nil {
		return nil, nil, false, fmt.Errorf("reading manifests: %w", err)
	}
	if !info.IsDir() {
		return []string{root}, nil, false, nil
	}
	err = fs.WalkDir(os.DirFS(root), ".", func(name string, d fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case d.IsDir() && name != "." && strings.HasPrefix(d.Name(), "."):
			return fs.SkipDir
		case d.IsDir():
		case slices.Contains([]string{".yaml", ".yml", ".json"}, strings.ToLower(filepath.Ext(name))), render.IsKustomization(d.Name()):
			names = append(names, filepath.Join(root, name))
		case d.Type() == fs.ModeSymlink && !strings.HasPrefix(d.Name(), "."):
			links = append(links, filepath.Join(root, name))
		}
		return nil
	})
	if err != nil {
		return nil, nil, true, fmt.Errorf("reading the folder %s: %w", root, err)
	}
	if names == nil {
		return nil, nil, true, fmt.Errorf("%s contains no .yaml, .yml or .json file; name a folder of rendered manifests", root)
	}
	return names, links, true, nil
}
