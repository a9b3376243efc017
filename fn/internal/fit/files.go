package fit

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

	"github.com/rolefit/rolefit/fn/internal/evidence"
	"github.com/rolefit/rolefit/fn/internal/manifest"
)

// Stdin is what messages call standard input.
const Stdin = "stdin"

// ReadStream reads and splits one stream.
func ReadStream(name string, r io.Reader) (*manifest.Stream, error) {
	data, err := readAll(r, manifest.MaxSize+1)
	if err != nil {
		return nil, fmt.Errorf("reading %s: %w", name, err)
	}
	return manifest.Parse(name, data)
}

// pipeBuffer holds nearly any install. Memory that is not written to costs nothing.
const pipeBuffer = 8 << 20

// readAll reads up to limit bytes, and from a file or a pipe as a rule without
// copying them.
func readAll(r io.Reader, limit int64) ([]byte, error) {
	var size int64
	if file, ok := r.(*os.File); ok {
		size = pipeBuffer
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
			size = min(info.Size()+1, limit)
		}
	}
	head := make([]byte, size)
	for n := 0; n < len(head); {
		more, err := r.Read(head[n:])
		if n += more; errors.Is(err, io.EOF) {
			return head[:n:n], nil
		} else if err != nil {
			return nil, err
		}
	}
	if size == limit {
		return head, nil
	}
	return io.ReadAll(io.LimitReader(io.MultiReader(bytes.NewReader(head), r), limit))
}

// Files is what some paths held.
type Files struct {
	Streams []*manifest.Stream
	// Skipped are files of a folder that hold no manifests, such as values.yaml.
	Skipped []string
}

// ReadPaths reads files, and the YAML and JSON files under folders. Hidden
// folders are left out, and a file is read once however often it is named.
func ReadPaths(paths []string) (Files, error) {
	var files Files
	seen := map[string]bool{}
	for _, root := range paths {
		names, isFolder, err := listFiles(root)
		if err != nil {
			return files, err
		}
		for _, name := range names {
			identity := identityOf(name)
			if seen[identity] {
				continue
			}
			seen[identity] = true
			stream, err := readFile(name)
			if fault, ok := errors.AsType[*manifest.Error](err); ok && isFolder && fault.NotManifest {
				files.Skipped = append(files.Skipped, name)
			} else if err != nil {
				return files, err
			} else {
				files.Streams = append(files.Streams, stream)
			}
		}
	}
	return files, nil
}

func identityOf(name string) string {
	if target, err := filepath.EvalSymlinks(name); err == nil {
		name = target
	}
	if absolute, err := filepath.Abs(name); err == nil {
		return absolute
	}
	return name
}

func listFiles(root string) (names []string, isFolder bool, err error) {
	info, err := os.Stat(root)
	if err != nil {
		return nil, false, fmt.Errorf("reading manifests: %w", err)
	}
	if !info.IsDir() {
		return []string{root}, false, nil
	}
	err = fs.WalkDir(os.DirFS(root), ".", func(name string, d fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case d.IsDir() && name != "." && strings.HasPrefix(d.Name(), "."):
			return fs.SkipDir
		case !d.IsDir() && slices.Contains([]string{".yaml", ".yml", ".json"}, strings.ToLower(filepath.Ext(name))):
			names = append(names, filepath.Join(root, name))
		}
		return nil
	})
	if err != nil {
		return nil, true, fmt.Errorf("reading the folder %s: %w", root, err)
	}
	if names == nil {
		return nil, true, fmt.Errorf("%s holds no .yaml, .yml or .json file; name a folder of rendered manifests", root)
	}
	return names, true, nil
}

func readFile(name string) (*manifest.Stream, error) {
	file, err := os.Open(name) //nolint:gosec // the operator names the file
	if err != nil {
		return nil, fmt.Errorf("reading manifests: %w", err)
	}
	defer file.Close()
	return ReadStream(name, file)
}

// ReadLogs finds the denials in files.
func ReadLogs(names []string) ([]evidence.Log, error) {
	var logs []evidence.Log
	for _, name := range names {
		file, err := os.Open(name) //nolint:gosec // the operator names the file
		if err != nil {
			return nil, fmt.Errorf("reading evidence: %w", err)
		}
		log, err := evidence.Read(name, file)
		if err := errors.Join(err, file.Close()); err != nil {
			return nil, err
		}
		logs = append(logs, log)
	}
	return logs, nil
}
