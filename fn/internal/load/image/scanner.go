// Package image gets the program that an image starts, from a registry, an OCI
// layout or an archive, and has it scanned. It never runs or unpacks an image.
package image

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/distribution/reference"
	v1 "github.com/google/go-containerregistry/pkg/v1"

	"github.com/rolefit/rolefit/fn/internal/scan"
)

// limits apply to each scan. docs/limits.md states them. Tests lower them.
var limits = struct {
	// executable, manifest and script are the sizes of one such file.
	executable, manifest, script int64
	// layers is the sum of the layers that are read, once decompressed.
	layers int64
	// entries are those of all layers, and memory the bytes of their names and scripts.
	entries, memory int
	// silence is how long a registry may send nothing.
	total, silence time.Duration
}{
	executable: 1 << 30, manifest: 16 << 20, script: 256 << 10, layers: 8 << 30,
	entries: 1_000_000, memory: 256 << 20, total: 10 * time.Minute, silence: 30 * time.Second,
}

// scanTheExecutable is the next step when an image's program is out of reach.
const scanTheExecutable = "copy the program out of the image, and give that file to rolefit scan with --as"

// Scanner scans programs, one at a time.
type Scanner struct {
	// Read analyses an executable. The bytes are read-only, and gone once it returns.
	Read func(ctx context.Context, executable []byte) (scan.Program, error)
	// Version changes whenever the results of Read do.
	Version int
	// CacheDir keeps the results. If it is empty, none are kept.
	CacheDir string
	// Progress, if set, is told what is going on.
	Progress func(step string)
}

// Target is a program to scan.
type Target struct {
	// Name is a path, or else an image reference.
	Name string
	// As is the image that the result represents. It also picks one of an archive's images.
	As string
	// Command starts the program. If it is empty, the image's entry point does. For an
	// executable it only limits the result to the containers with that command.
	Command string
}

// Scan scans a file or folder if there is one of that name, and else an image in
// a registry. The result's Image is empty if nothing names one.
func (s *Scanner) Scan(ctx context.Context, t Target) (result scan.Scan, err error) {
	switch info, statErr := os.Stat(t.Name); {
	case statErr == nil:
		result, err = limited(ctx, func(ctx context.Context) (scan.Scan, error) { return s.scanPath(ctx, t, info) })
	case looksLikeReference(t.Name):
		result, err = s.Pull(ctx, t.Name, t.Command)
	case errors.Is(statErr, fs.ErrNotExist):
		err = errors.New("there is no such file or folder; check the path, or name an image with its tag")
	default:
		err = statErr
	}
	if t.As != "" {
		result.Image = withTag(t.As)
	}
	return result, err
}

// Pull scans an image in a registry. It never takes the name for a path, so the
// name can come from a manifest.
func (s *Scanner) Pull(ctx context.Context, name, command string) (scan.Scan, error) {
	return limited(ctx, func(ctx context.Context) (scan.Scan, error) {
		registry, err := newRegistry(ctx, name)
		if err != nil {
			return scan.Scan{}, err
		}
		defer registry.close()
		digest, err := registry.resolve()
		if err != nil {
			return scan.Scan{}, err
		}
		return s.scanImage(ctx, source{name, digest, func() (*image, error) { return readImage(registry, digest) }}, command)
	})
}

func limited(ctx context.Context, run func(context.Context) (scan.Scan, error)) (scan.Scan, error) {
	tooLong := fmt.Errorf("the scan took longer than the limit of %s; %s", limits.total, scanTheExecutable)
	ctx, cancel := context.WithTimeoutCause(ctx, limits.total, tooLong)
	defer cancel()
	result, err := run(ctx)
	if err != nil && ctx.Err() != nil {
		err = context.Cause(ctx)
	}
	return result, err
}

// looksLikeReference keeps a mistyped path, such as bin/manager, from being sent to a registry.
func looksLikeReference(name string) bool {
	if strings.HasPrefix(name, ".") || strings.HasPrefix(name, "/") || strings.HasPrefix(name, "~") || strings.Contains(name, `\`) ||
		filepath.IsAbs(name) || slices.Contains([]string{".tar", ".tgz", ".gz", ".zst"}, filepath.Ext(name)) {
		return false
	}
	host, _, hasHost := strings.Cut(name, "/")
	_, err := os.Stat(host)
	return strings.Contains(name, ":") || hasHost && strings.Contains(host, ".") && err != nil
}

// CheckReference returns an error for what is no image reference.
func CheckReference(name string) error {
	_, err := parseReference(name)
	return err
}

func parseReference(name string) (reference.Named, error) {
	named, err := reference.ParseNormalizedNamed(name)
	if err != nil {
		return nil, fmt.Errorf("%w; write the image as REPOSITORY:TAG or REPOSITORY@DIGEST", err)
	}
	return named, nil
}

func withTag(name string) string {
	if named, err := parseReference(name); err == nil && reference.IsNameOnly(named) {
		return name + ":latest"
	}
	return name
}

func (s *Scanner) scanPath(ctx context.Context, t Target, info fs.FileInfo) (scan.Scan, error) {
	saved := inFolder(t.Name)
	if !info.IsDir() {
		if !info.Mode().IsRegular() {
			return scan.Scan{}, errors.New("it is a pipe or a device, which can be read only once; save it to a file first")
		}
		file, err := os.Open(t.Name)
		if err != nil {
			return scan.Scan{}, err
		}
		defer file.Close()
		if saved = inArchive(ctx, file, info.Size()); saved == nil {
			result, err := s.scanExecutable(ctx, file, info.Size())
			result.Command = t.Command
			return result, err
		}
	}
	source, err := saved.find(t.As)
	if err != nil {
		return scan.Scan{}, err
	}
	return s.scanImage(ctx, source, t.Command)
}

func (s *Scanner) scanExecutable(ctx context.Context, file *os.File, size int64) (scan.Scan, error) {
	if err := checkSize(size); err != nil {
		return scan.Scan{}, err
	}
	digest, _, err := v1.SHA256(io.NewSectionReader(file, 0, size))
	if err != nil {
		return scan.Scan{}, err
	}
	return s.cached("executable "+digest.String(), func() (result scan.Scan, err error) {
		result.Program, err = s.read(ctx, file, size)
		return result, err
	})
}

func (s *Scanner) scanImage(ctx context.Context, from source, command string) (scan.Scan, error) {
	result, err := s.cached(fmt.Sprintf("image %s %q", from.digest, command), func() (scan.Scan, error) {
		image, err := from.read()
		if err != nil {
			return scan.Scan{}, err
		}
		temp, err := createTemp()
		if err != nil {
			return scan.Scan{}, fmt.Errorf("%w; set TMPDIR to a folder that can be written", err)
		}
		defer temp.Close()
		files := newFilesystem(ctx, image.layers, temp, s.progress)
		program, err := findProgram(files, image.config, command)
		if err != nil {
			return scan.Scan{}, err
		}
		result := scan.Scan{Digests: image.digests, Path: strings.ToValidUTF8(program.path, "\ufffd")}
		if err = files.extract(program.entry); err == nil {
			result.Program, err = s.read(ctx, temp, program.size)
		}
		if err != nil {
			return result, fmt.Errorf("%.200q: %w", program.path, err)
		}
		return result, nil
	})
	result.Image, result.Command = withTag(from.name), command
	return result, err
}

func (s *Scanner) read(ctx context.Context, file *os.File, size int64) (scan.Program, error) {
	if size == 0 {
		return scan.Program{}, errors.New("the file is empty; build or download it again")
	}
	executable, release, err := mapFile(file, size)
	if err != nil {
		return scan.Program{}, fmt.Errorf("mapping the program into memory: %w", err)
	}
	defer release()
	s.progress("reading the program")
	return s.Read(ctx, executable)
}

func checkSize(size int64) error {
	if size > limits.executable {
		return fmt.Errorf("the program is larger than the limit of %d MiB; pass its author's role with --needs instead", limits.executable>>20)
	}
	return nil
}

func (s *Scanner) progress(step string) {
	if s.Progress != nil {
		s.Progress(step)
	}
}
