package image

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	v1 "github.com/google/go-containerregistry/pkg/v1"
)

// A source is an image of which only the digest is known so far, which is enough for the cache.
type source struct {
	// name is empty if nothing names the image.
	name   string
	digest v1.Hash
	read   func() (*image, error)
}

// An image is the linux/amd64 member of a source.
type image struct {
	// digests are those of the indexes that lead to the image, and its own.
	digests []string
	config  v1.Config
	// layers start with the lowest.
	layers []blob
}

// A blob is a layer as it is stored, which may be compressed.
type blob struct {
	// diffID is the digest of the layer once it is decompressed.
	diffID v1.Hash
	// size is 0 if it is unknown.
	size int64
	open func() (io.ReadCloser, error)
}

// A store is a registry or an OCI layout. Its caller verifies the digests.
type store interface {
	manifest(v1.Hash) (io.ReadCloser, error)
	blob(v1.Hash) (io.ReadCloser, error)
}

// maxIndexes is how deep indexes may nest.
const maxIndexes = 4

// readImage follows a digest through any indexes to the linux/amd64 image.
func readImage(from store, digest v1.Hash) (*image, error) {
	var digests []string
	for range maxIndexes + 1 {
		digests = append(digests, digest.String())
		var manifest struct {
			Manifests, Layers []v1.Descriptor
			Config            *v1.Descriptor
		}
		if err := readVerified(from.manifest, digest, &manifest); err != nil {
			return nil, err
		}
		if manifest.Config == nil {
			members, err := forAMD64(manifest.Manifests)
			if err != nil {
				return nil, err
			}
			digest = members[0].Digest
			continue
		}
		if manifest.Config.MediaType != "" && !manifest.Config.MediaType.IsConfig() {
			return nil, fmt.Errorf("it is an artifact of type %.100q; name a container image", manifest.Config.MediaType)
		}
		var config imageConfig
		if err := readVerified(from.blob, manifest.Config.Digest, &config); err != nil {
			return nil, err
		}
		var layers []blob
		for _, layer := range manifest.Layers {
			layers = append(layers, blob{size: layer.Size, open: func() (io.ReadCloser, error) { return from.blob(layer.Digest) }})
		}
		return config.image(layers, digests)
	}
	return nil, fmt.Errorf("its indexes nest deeper than the limit of %d; name the image by its own digest", maxIndexes)
}

// forAMD64 returns the members of an index that are for linux/amd64, and then those that name no platform.
func forAMD64(members []v1.Descriptor) ([]v1.Descriptor, error) {
	var matching, unnamed []v1.Descriptor
	var others []string
	for _, member := range members {
		switch p := member.Platform; {
		case p == nil:
			unnamed = append(unnamed, member)
		case p.OS == "linux" && p.Architecture == "amd64":
			matching = append(matching, member)
		case p.OS != "unknown": // an attestation
			others = append(others, p.String())
		}
	}
	switch {
	case matching != nil || unnamed != nil:
		return append(matching, unnamed...), nil
	case others != nil:
		return nil, otherPlatforms(others...)
	}
	return nil, errors.New("its manifest lists no image, or has the obsolete schema 1; build or push the image again")
}

func otherPlatforms(platforms ...string) error {
	return fmt.Errorf("the image is for %s, and only linux/amd64 can be scanned; use a build for that, or pass its author's role with --needs", list(platforms))
}

// list quotes the first few of some names from an image.
func list(names []string) string {
	const most = 10
	var quoted []string
	for _, name := range slices.Compact(slices.Sorted(slices.Values(names))) {
		if len(quoted) == most {
			return strings.Join(quoted, ", ") + " and more"
		}
		quoted = append(quoted, fmt.Sprintf("%.200q", name))
	}
	return strings.Join(quoted, ", ")
}

// imageConfig is the part of an image's config that matters here.
type imageConfig struct {
	OS, Architecture string
	Config           v1.Config
	RootFS           v1.RootFS
}

func (c imageConfig) image(layers []blob, digests []string) (*image, error) {
	if c.OS != "" && c.OS != "linux" || c.Architecture != "" && c.Architecture != "amd64" {
		return nil, otherPlatforms(c.OS + "/" + c.Architecture)
	}
	if len(layers) != len(c.RootFS.DiffIDs) {
		return nil, damaged(fmt.Errorf("it has %d layers, and its config lists %d", len(layers), len(c.RootFS.DiffIDs)))
	}
	for i := range layers {
		layers[i].diffID = c.RootFS.DiffIDs[i]
	}
	return &image{digests, c.Config, layers}, nil
}

func readVerified[T any](open func(v1.Hash) (io.ReadCloser, error), digest v1.Hash, into *T) error {
	text, err := readSmall(open(digest))
	if err != nil {
		return err
	}
	hash, err := v1.Hasher(digest.Algorithm)
	if err != nil {
		return damaged(err)
	}
	if hash.Write(text); fmt.Sprintf("%x", hash.Sum(nil)) != digest.Hex {
		return damaged(fmt.Errorf("the content of %s does not match that digest", digest))
	}
	return decode(text, into)
}

// readSmall reads and closes a manifest or a config that was just opened.
func readSmall(file io.ReadCloser, err error) ([]byte, error) {
	if err != nil {
		return nil, err
	}
	defer file.Close()
	text, err := io.ReadAll(io.LimitReader(file, limits.manifest+1))
	if int64(len(text)) > limits.manifest {
		return nil, stop{fmt.Errorf("its manifest or config is larger than the limit of %d MiB; %s", limits.manifest>>20, scanTheExecutable)}
	}
	return text, damaged(err)
}

func decode[T any](text []byte, into *T) error { return damaged(json.Unmarshal(text, into)) }

// stop is an error that names its own cause and next step, on its way through a
// decompressor or a tar reader.
type stop struct{ error }

// damaged takes an error from reading an image for a fault in its bytes, unless it is a stop.
func damaged(err error) error {
	if err == nil {
		return nil
	}
	if known, ok := errors.AsType[stop](err); ok {
		return known
	}
	return stop{fmt.Errorf("the image is incomplete or damaged: %w; save or push it again", err)}
}
