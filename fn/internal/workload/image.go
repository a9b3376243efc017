package workload

import (
	"strings"

	"github.com/distribution/reference"
)

// Image is an image reference without its registry and digest.
type Image struct {
	// Path is the repository's path: "coredns/coredns".
	Path string
	// Tag is empty if there is none.
	Tag string
}

// ParseImage returns false for what is no image reference.
func ParseImage(text string) (Image, bool) {
	text, _, _ = strings.Cut(strings.TrimSpace(text), "@")
	named, err := reference.ParseNormalizedNamed(text)
	if err != nil {
		return Image{}, false
	}
	image := Image{Path: reference.Path(named)}
	if tagged, ok := named.(reference.Tagged); ok {
		image.Tag = tagged.Tag()
	}
	return image, true
}
