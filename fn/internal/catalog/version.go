package catalog

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/Masterminds/semver/v3"

	"github.com/rolefit/rolefit/fn/internal/kube"
)

// Release is one version of a program.
type Release struct{ *semver.Version }

// UnmarshalText reads a release, with or without a leading v.
func (r *Release) UnmarshalText(text []byte) (err error) {
	if r.Version, err = semver.NewVersion(string(text)); err != nil {
		return fmt.Errorf("%q is not a version; write it like 1.8.4", text)
	}
	return nil
}

// Range is a span of versions, such as ">=1.8.1 <1.8.4". The zero Range holds
// them all.
type Range struct {
	text        string
	constraints *semver.Constraints
	// since is N for ">=1.N". Nearly every platform rule has that form, and is
	// parsed on each run and asked about each account, so it does without semver.
	since kube.Version
}

// UnmarshalText reads a range.
func (r *Range) UnmarshalText(text []byte) (err error) {
	*r = Range{text: string(text)}
	if minor, ok := strings.CutPrefix(r.text, ">=1."); ok {
		if n, err := strconv.ParseUint(minor, 10, 8); err == nil && minor[0] != '0' {
			r.since = kube.Version(n)
			return nil
		}
	}
	if r.constraints, err = semver.NewConstraint(r.text); err != nil {
		return fmt.Errorf("%q is not a version range; write it like \">=1.8.1 <1.8.4\"", text)
	}
	r.constraints.IncludePrerelease = true
	return nil
}

func (r Range) String() string { return r.text }

// HasCluster reports whether a Kubernetes version is in the range.
func (r Range) HasCluster(v kube.Version) bool {
	return v >= r.since && (r.constraints == nil || r.constraints.Check(semver.New(1, uint64(v), 0, "", "")))
}

var namesPrerelease = regexp.MustCompile(`\d-[a-z0-9]`)

// HasTag reports whether everything that the tag may mean is in the range.
func (r Range) HasTag(t Tag) bool {
	if r.constraints == nil {
		return r.since == 0 || !t.earliest.LessThan(semver.New(1, uint64(r.since), 0, "", ""))
	}
	exact := t.earliest.Prerelease() != "" && namesPrerelease.MatchString(r.text)
	return r.constraints.Check(t.earliest) && (exact || r.constraints.Check(t.latest))
}

// Tag is the span of releases that an image's tag may represent: v3.1 floats
// over patches, and a release candidate lies between two releases.
type Tag struct{ earliest, latest *semver.Version }

var (
	tagVersion = regexp.MustCompile(`^v?(\d{1,4})\.(\d{1,6})(?:\.(\d{1,4}))?(?:-(alpha|beta|rc)[.-]?(\d{0,4}))?($|[^\d])`)
	// lastPatch is past every real patch number.
	lastPatch uint64 = 9999
)

// ParseTag reads the version in a tag, and ignores a vendor's suffix.
func ParseTag(tag string, prefixes []string) (Tag, bool) {
	for _, prefix := range prefixes {
		tag = strings.TrimPrefix(tag, prefix)
	}
	m := tagVersion.FindStringSubmatch(tag)
	if m == nil {
		return Tag{}, false
	}
	number := func(digits string) uint64 {
		n, _ := strconv.ParseUint(digits, 10, 32) // empty means 0
		return n
	}
	major, minor, patch, prerelease := number(m[1]), number(m[2]), number(m[3]), ""
	if m[4] != "" {
		prerelease = fmt.Sprintf("%s.%d", m[4], number(m[5]))
	}
	t := Tag{earliest: semver.New(major, minor, patch, prerelease, "")}
	if m[3] == "" {
		patch = lastPatch
	}
	t.latest = semver.New(major, minor, patch, "", "")
	return t, true
}

// Coverage is how a tag stands to the releases that a profile was checked for.
type Coverage int

// Needs apply to a tag that is Covered or Newer.
const (
	Covered Coverage = iota
	Older
	Newer
	// Foreign is a later major version, or another numbering altogether.
	Foreign
)

// Span is a tag that may be any of the checked releases.
func (c Checked) Span() Tag { return Tag{earliest: c.From.Version, latest: c.Through.Version} }

// Of places a tag.
func (c Checked) Of(t Tag) Coverage {
	switch {
	case t.latest.LessThan(c.From.Version):
		return Older
	case t.earliest.Major() > c.Through.Major():
		return Foreign
	case t.earliest.GreaterThan(c.Through.Version):
		return Newer
	}
	return Covered
}

func (c Checked) applies(t Tag) bool { return c.Of(t) == Covered || c.Of(t) == Newer }

// Pattern is a regular expression.
type Pattern struct{ *regexp.Regexp }

// UnmarshalText compiles the pattern.
func (p *Pattern) UnmarshalText(text []byte) (err error) {
	p.Regexp, err = regexp.Compile(string(text))
	return err
}
