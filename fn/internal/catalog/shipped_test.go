package catalog

import (
	"io/fs"
	"regexp"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"github.com/rolefit/rolefit/knowledge"
)

var readShippedOnce = sync.OnceValues(ReadShipped)

// shipped fails the test unless all the knowledge passes the lint.
func shipped(t *testing.T) (components []*Component, rules []*PlatformRule) {
	t.Helper()
	sheets, err := readShippedOnce()
	if err != nil {
		t.Fatal(err)
	}
	for _, s := range sheets {
		if s.Rule != nil {
			rules = append(rules, s.Rule)
		} else {
			components = append(components, s.Component)
		}
	}
	return components, rules
}

func TestShippedKnowledgePassesTheLintAndLoads(t *testing.T) {
	components, rules := shipped(t)
	c, err := Load(nil)
	if err != nil {
		t.Fatal(err)
	}
	if len(components) < 60 || len(components) != len(c.ComponentNames()) || len(rules) != len(c.Platform) {
		t.Errorf("linted %d profiles and %d rules, loaded %d and %d", len(components), len(rules), len(c.ComponentNames()), len(c.Platform))
	}
}

func TestScanOfImagesEqualsTheParse(t *testing.T) {
	components, _ := shipped(t)
	for _, c := range components {
		if diff := cmp.Diff(c.Images, scanImages("components/"+c.Name+".yaml", make([]byte, headSize))); diff != "" {
			t.Errorf("%s: write images as a block list of plain values, near the top (-parsed +scanned):\n%s", c.Name, diff)
		}
	}
}

func TestImageInTwoProfilesIsRefused(t *testing.T) {
	data, err := fs.ReadFile(knowledge.Files, "components/coredns.yaml")
	if err != nil {
		t.Fatal(err)
	}
	twin := strings.Replace(string(data), "\nname: coredns", "\nname: twin", 1)
	_, err = readAll(fstest.MapFS{"components/coredns.yaml": {Data: data}, "components/twin.yaml": {Data: []byte(twin)}})
	if want := "components/twin.yaml: images: coredns is in components/coredns.yaml too"; err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want %q", err, want)
	}
}

func TestSourcesNameNoMovingBranch(t *testing.T) {
	moving := regexp.MustCompile(`/(blob|tree)/(master|main|HEAD)/`)
	check := func(id string, sources []string) {
		for _, source := range sources {
			if moving.MatchString(source) {
				t.Errorf("%s cites %s; name the tag or commit that was read", id, source)
			}
		}
	}
	components, rules := shipped(t)
	for _, rule := range rules {
		check(rule.ID(), rule.Sources)
	}
	for _, c := range components {
		for _, n := range c.Needs {
			check(c.NeedID(&n), n.Sources)
		}
	}
}
