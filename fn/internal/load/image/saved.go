package image

import (
	"archive/tar"
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	v1 "github.com/google/go-containerregistry/pkg/v1"
)

// saved opens the files of an OCI layout, or of what docker save wrote.
type saved func(name string) (io.ReadCloser, error)

func inFolder(folder string) saved {
	return func(name string) (io.ReadCloser, error) {
		name = filepath.Join(folder, path.Join("/", name))
		// Opening a pipe would wait without end.
		if info, err := os.Stat(name); err == nil && !info.Mode().IsRegular() {
			return nil, fmt.Errorf("%.200q is not a file", name)
		}
		return os.Open(name)
	}
}

// inArchive returns nil for a file that is neither a tar nor compressed. A
// compressed archive is read from its start for each of its files.
func inArchive(ctx context.Context, archive io.ReaderAt, size int64) saved {
	head := make([]byte, 512)
	_, _ = archive.ReadAt(head, 0) // the rest of a short file stays zero
	compressed := bytes.HasPrefix(head, gzipMagic) || bytes.HasPrefix(head, zstdMagic)
	if !compressed && !bytes.HasPrefix(head[257:], []byte("ustar")) {
		return nil
	}
	open := func(name string) (*tar.Header, io.ReadCloser, error) {
		section := io.NewSectionReader(archive, 0, size)
		content, reader := io.NopCloser(section), tar.NewReader(section) // it seeks past other files
		if compressed {
			var err error
			if content, err = decompress(section); err != nil {
				return nil, nil, err
			}
			reader = tar.NewReader(untilDone(ctx, content))
		}
		header, err := seek(ctx, reader, name)
		return header, readCloser{reader, content}, err
	}
	return func(name string) (io.ReadCloser, error) {
		// docker save stores a repeated layer as a link to the first.
		for range maxLinks {
			header, file, err := open(name)
			if err == nil && header.Typeflag != tar.TypeSymlink && header.Typeflag != tar.TypeLink {
				return file, nil
			}
			if file != nil {
				file.Close()
			}
			if err != nil {
				return nil, err
			}
			if name = header.Linkname; header.Typeflag == tar.TypeSymlink {
				name = path.Join(path.Dir(header.Name), name)
			}
		}
		return nil, errors.New("its links form a loop")
	}
}

func seek(ctx context.Context, archive *tar.Reader, name string) (*tar.Header, error) {
	for ctx.Err() == nil {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			return nil, fmt.Errorf("%.200q: %w", name, fs.ErrNotExist)
		}
		if err != nil || path.Join("/", header.Name) == path.Join("/", name) {
			return header, err
		}
	}
	return nil, ctx.Err()
}

func (open saved) manifest(digest v1.Hash) (io.ReadCloser, error) { return open.blob(digest) }

func (open saved) blob(digest v1.Hash) (io.ReadCloser, error) {
	file, err := open(path.Join("blobs", digest.Algorithm, digest.Hex))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, stop{fmt.Errorf("it lacks the blob %s; save the image again, for linux/amd64", digest)}
	}
	return file, damaged(err)
}

// find returns the only image, or else the one with the wanted name.
func (open saved) find(wanted string) (source, error) {
	sources, err := open.inLayout()
	if errors.Is(err, fs.ErrNotExist) {
		sources, err = open.inDockerArchive()
	}
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return source{}, errors.New("it has no index.json and no manifest.json; name an OCI layout, an archive from docker save, or an executable")
	case err != nil:
		return source{}, damaged(err)
	case sources == nil:
		return source{}, errors.New("it contains no image; save the image again")
	}
	var names []string
	for _, s := range sources {
		if hasName(s.name, wanted) {
			return s, nil
		}
		names = append(names, s.name)
	}
	only := sources[0]
	if slices.ContainsFunc(sources, func(s source) bool { return s.digest != only.digest }) {
		return source{}, fmt.Errorf("it contains several images, named %s; pick one with --as, or save one alone", list(names))
	}
	if !strings.ContainsAny(only.name, ":/") || CheckReference(only.name) != nil {
		only.name = "" // a layout often has a tag alone
	}
	return only, nil
}

// hasName reports whether a saved image's name, which may be a tag alone, is the wanted reference.
func hasName(name, wanted string) bool {
	want, err := parseReference(withTag(wanted))
	if err != nil {
		return false
	}
	have, err := parseReference(withTag(name))
	return err == nil && have.String() == want.String() || want.String() == want.Name()+":"+name
}

func (open saved) inLayout() ([]source, error) {
	text, err := readSmall(open("index.json"))
	if err != nil {
		return nil, err
	}
	var index v1.IndexManifest
	if err := decode(text, &index); err != nil {
		return nil, err
	}
	members, err := forAMD64(index.Manifests)
	if err != nil {
		return nil, stop{err}
	}
	var sources []source
	for _, member := range members {
		name := cmp.Or(member.Annotations["io.containerd.image.name"], member.Annotations["org.opencontainers.image.ref.name"])
		sources = append(sources, source{name, member.Digest, func() (*image, error) { return readImage(open, member.Digest) }})
	}
	return sources, nil
}

// inDockerArchive knows an image by its config's digest: the format keeps no other.
func (open saved) inDockerArchive() ([]source, error) {
	text, err := readSmall(open("manifest.json"))
	if err != nil {
		return nil, err
	}
	var images []struct {
		Config           string
		RepoTags, Layers []string
	}
	if err := decode(text, &images); err != nil {
		return nil, err
	}
	var sources []source
	for _, entry := range images {
		text, err := readSmall(open(entry.Config))
		if err != nil {
			return nil, damaged(err)
		}
		var config imageConfig
		if err := decode(text, &config); err != nil {
			return nil, err
		}
		var layers []blob
		for _, name := range entry.Layers {
			layers = append(layers, blob{open: func() (io.ReadCloser, error) { return open(name) }})
		}
		if len(entry.RepoTags) == 0 {
			entry.RepoTags = []string{""}
		}
		digest := v1.Hash{Algorithm: "sha256", Hex: checksum(string(text))}
		for _, tag := range entry.RepoTags {
			sources = append(sources, source{tag, digest, func() (*image, error) { return config.image(layers, nil) }})
		}
	}
	return sources, nil
}
