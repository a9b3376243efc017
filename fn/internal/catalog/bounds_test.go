package catalog

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/rolefit/rolefit/fn/internal/kube"
)

// point is a release, compared without the library that the product uses.
type point [3]int

func (p point) String() string { return fmt.Sprintf("%d.%d.%d", p[0], p[1], p[2]) }

// around returns p and the releases next to it.
func (p point) around() []point {
	points := []point{p, {p[0], p[1], p[2] + 1}}
	switch {
	case p[2] > 0:
		return append(points, point{p[0], p[1], p[2] - 1})
	case p[1] > 0:
		return append(points, point{p[0], p[1] - 1, 99})
	case p[0] > 0:
		return append(points, point{p[0] - 1, 999, 99})
	}
	return points
}

type bound struct {
	operator string
	at       point
	// prerelease puts the bound just below at.
	prerelease bool
}

var boundText = regexp.MustCompile(`^(>=|<=|>|<|=?)(\d+)\.(\d+)(?:\.(\d+))?(-[0-9a-z.]+)?$`)

func boundsOf(t *testing.T, r Range) []bound {
	t.Helper()
	var bounds []bound
	for _, word := range strings.Fields(r.String()) {
		m := boundText.FindStringSubmatch(word)
		if m == nil {
			t.Fatalf("write the range %q with >=, >, <, <= or =, and give alternatives an entry each", r)
		}
		b := bound{operator: m[1], prerelease: m[5] != ""}
		for i := range b.at {
			b.at[i], _ = strconv.Atoi(m[i+2]) // absent means 0
		}
		bounds = append(bounds, b)
	}
	return bounds
}

func within(p point, bounds []bound) bool {
	return !slices.ContainsFunc(bounds, func(b bound) bool {
		order := slices.Compare(p[:], b.at[:])
		if order == 0 && b.prerelease {
			order = 1
		}
		return !map[string]bool{">=": order >= 0, ">": order > 0, "<": order < 0, "<=": order <= 0, "=": order == 0, "": order == 0}[b.operator]
	})
}

// A profile's own tests need reach only one of its bounds. This probes them
// all, with the ends of what was checked, on every cluster next to a bound.
func TestNeedsApplyOnOneSideOfEveryBound(t *testing.T) {
	components, _ := shipped(t)
	for _, c := range components {
		for _, n := range c.Needs {
			t.Run(c.NeedID(&n), func(t *testing.T) { probe(t, c, &n) })
		}
	}
}

func probe(t *testing.T, c *Component, n *Need) {
	pointOf := func(r Release) point { return point{int(r.Major()), int(r.Minor()), int(r.Patch())} }
	from, through := pointOf(c.Checked.From), pointOf(c.Checked.Through)
	first, last := Versions()
	releases, clusters := slices.Concat(from.around(), through.around(), []point{{through[0] + 1}}), []kube.Version{first, last}
	var images, targets [][]bound
	for _, w := range n.Versions {
		images, targets = append(images, boundsOf(t, w.Image)), append(targets, boundsOf(t, w.Cluster))
	}
	for _, b := range slices.Concat(images...) {
		releases = append(releases, b.at.around()...)
	}
	for _, b := range slices.Concat(targets...) {
		clusters = append(clusters, kube.Version(b.at[1]-1), kube.Version(b.at[1]), kube.Version(b.at[1]+1))
	}
	reached := make([]bool, len(n.Versions))
	for _, release := range releases {
		tag, ok := ParseTag("v"+release.String(), nil)
		if !ok {
			t.Fatalf("no tag can name the release %s", release)
		}
		checked := slices.Compare(release[:], from[:]) >= 0 && release[0] <= through[0]
		for _, cluster := range clusters {
			want := checked && n.Versions == nil
			for i := range n.Versions {
				if checked && within(release, images[i]) && within(point{1, int(cluster)}, targets[i]) {
					want, reached[i] = true, true
				}
			}
			run := Run{Component: c, Tag: tag, Cluster: versionOnly(cluster)}
			if got := run.inWindow(n); got != want {
				t.Errorf("%s on %s: applies is %t, want %t", release, cluster, got, want)
			}
		}
	}
	for i, w := range n.Versions {
		onlyPrereleases := slices.ContainsFunc(images[i], func(b bound) bool { return b.prerelease })
		if !reached[i] && !onlyPrereleases {
			t.Errorf("no checked release is in image %q on cluster %q", w.Image, w.Cluster)
		}
	}
}
