package scan

import (
	"path"
	"slices"
	"strings"

	"github.com/distribution/reference"
)

// Target is the program that a container starts.
type Target struct {
	// Image is as the container spells it.
	Image string
	// Command is the word that starts the program, or empty for the image's entry point.
	Command string
}

// Failure is a target that could not be scanned.
type Failure struct {
	Target
	Err error
}

// AppliesTo reports whether s is a scan of the target's image and program.
func (s Scan) AppliesTo(t Target) bool { return s.isOfImage(t.Image) && s.isStartedBy(t.Command) }

// IsOfExecutable reports whether s was made from a plain executable, so that nothing
// tells where in the image that is.
func (s Scan) IsOfExecutable() bool { return s.Path == "" && s.Command == "" }

// isOfImage goes by digest if both sides have one, as the kubelet then ignores the tag.
func (s Scan) isOfImage(text string) bool {
	own, ok := parseImage(s.Image)
	other, _ := parseImage(text)
	if other.digest != "" && (own.digest != "" || len(s.Digests) > 0) {
		return other.digest == own.digest || slices.Contains(s.Digests, other.digest)
	}
	return ok && own.repository == other.repository && own.tag != "" && own.tag == other.tag
}

func (s Scan) isStartedBy(command string) bool {
	switch {
	case s.IsOfExecutable(), command == s.Command:
		return true
	case command == "" || s.Path == "":
		return false
	case path.IsAbs(command):
		return path.Clean(command) == s.Path
	}
	return path.Base(command) == path.Base(s.Path)
}

// image is a reference after normalizing. Its repository includes the registry.
type image struct{ repository, tag, digest string }

func parseImage(text string) (image, bool) {
	name, digest, pinned := strings.Cut(strings.TrimSpace(text), "@")
	named, err := reference.ParseNormalizedNamed(name)
	if err != nil || pinned && (digest == "" || reference.DigestRegexp.FindString(digest) != digest) {
		return image{}, false
	}
	parsed := image{repository: named.Name(), digest: digest}
	if tagged, ok := named.(reference.Tagged); ok {
		parsed.tag = tagged.Tag()
	} else if !pinned {
		parsed.tag = "latest"
	}
	return parsed, true
}

// Replaces returns the program that t takes the place of, given an install's
// programs before and now. It is another release from the same repository, or else the only
// program that went, if t is the only one that came.
func (t Target) Replaces(before, now []Target) (Target, bool) {
	without := func(all, others []Target) []Target {
		return slices.DeleteFunc(slices.Clone(all), func(one Target) bool { return slices.Contains(others, one) })
	}
	went, came := without(before, now), without(now, before)
	if !slices.Contains(came, t) {
		return Target{}, false
	}
	own, _ := parseImage(t.Image)
	for _, old := range slices.Concat(went, before) {
		if other, _ := parseImage(old.Image); other.repository == own.repository && old.Command == t.Command {
			return old, true
		}
	}
	if len(went) == 1 && len(came) == 1 {
		return went[0], true
	}
	return Target{}, false
}
