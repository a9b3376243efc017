// Package catalog loads the knowledge and applies it: which profile an image
// has, what a program needs as it is run, and what a cluster version serves.
package catalog

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/rolefit/rolefit/fn/internal/manifest"
	"github.com/rolefit/rolefit/knowledge"
)

// Catalog is the shipped knowledge, with the user's own over it. It is safe for
// concurrent use.
type Catalog struct {
	// Platform is sorted by name.
	Platform   []*PlatformRule
	components map[string]*entry
	byImage    map[string]*entry
}

// entry is a profile that is parsed only once an image asks for it, so that
// start-up does not grow with the knowledge.
type entry struct {
	images []string
	load   func() (*Component, error)
}

// Load reads the shipped knowledge, and then each of the user's folders or
// files, which must pass the lint.
func Load(own []string) (*Catalog, error) {
	c := &Catalog{components: map[string]*entry{}, byImage: map[string]*entry{}}
	platform, err := shippedPlatform()
	if err != nil {
		return nil, err
	}
	rules := maps.Clone(platform)
	maps.Copy(c.components, shippedComponents())
	var added []*entry
	for _, folder := range own {
		sheets, err := ReadFolder(folder)
		if err != nil {
			return nil, err
		}
		for _, s := range sheets {
			if s.Rule != nil {
				rules[s.Rule.Name] = s.Rule
				continue
			}
			e := &entry{s.Component.Images, func() (*Component, error) { return s.Component, nil }}
			c.components[s.Component.Name], added = e, append(added, e)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(rules)) {
		c.Platform = append(c.Platform, rules[name])
	}
	// The lint keeps shipped images distinct. The user's come last, and so win.
	for _, e := range append(slices.Collect(maps.Values(c.components)), added...) {
		for _, image := range e.images {
			c.byImage[image] = e
		}
	}
	return c, nil
}

var shippedPlatform = sync.OnceValues(func() (map[string]*PlatformRule, error) {
	rules := map[string]*PlatformRule{}
	files, _ := fs.ReadDir(knowledge.Files, "platform") // embedded
	for _, file := range files {
		rule, err := decodeShipped[PlatformRule](path.Join("platform", file.Name()))
		if err != nil {
			return nil, err
		}
		rules[rule.Name] = rule
	}
	return rules, nil
})

var shippedComponents = sync.OnceValue(func() map[string]*entry {
	entries := map[string]*entry{}
	files, _ := fs.ReadDir(knowledge.Files, "components") // embedded
	head := make([]byte, headSize)
	for _, file := range files {
		name := path.Join("components", file.Name())
		entries[strings.TrimSuffix(file.Name(), ".yaml")] = &entry{
			images: scanImages(name, head),
			load:   sync.OnceValues(func() (*Component, error) { return decodeShipped[Component](name) }),
		}
	}
	return entries
})

// headSize is how much of a shipped profile must hold its images. A test
// compares the scan with the full parse.
const headSize = 4096

// scanImages reads a profile's images without parsing it.
func scanImages(name string, head []byte) []string {
	file, err := knowledge.Files.Open(name)
	if err != nil {
		return nil
	}
	defer file.Close()
	n, _ := file.Read(head) // fills the buffer, or reads all
	_, list, _ := bytes.Cut(head[:n], []byte("\nimages:"))
	var images []string
	for line := range bytes.Lines(list) {
		switch fields := bytes.Fields(line); {
		case len(fields) == 0 || fields[0][0] == '#':
		case len(fields) > 1 && string(fields[0]) == "-":
			images = append(images, string(fields[1]))
		default:
			return images
		}
	}
	return images
}

func decodeShipped[T Component | PlatformRule](name string) (*T, error) {
	data, err := fs.ReadFile(knowledge.Files, name)
	var value T
	if err == nil {
		err = manifest.Unmarshal(data, &value) // the lint is strict, and a test runs it
	}
	if err != nil {
		return nil, fmt.Errorf("shipped knowledge %s: %w", name, err)
	}
	return &value, nil
}

// Components returns every profile, by name.
func (c *Catalog) Components() ([]*Component, error) {
	var all []*Component
	for _, name := range c.ComponentNames() {
		component, err := c.components[name].load()
		if err != nil {
			return nil, err
		}
		all = append(all, component)
	}
	return all, nil
}

// ComponentNames is sorted.
func (c *Catalog) ComponentNames() []string { return slices.Sorted(maps.Keys(c.components)) }

// Component returns nil if there is no such profile.
func (c *Catalog) Component(name string) (*Component, error) {
	if e := c.components[name]; e != nil {
		return e.load()
	}
	return nil, nil
}

// Sheet is one file of knowledge: a profile or a platform rule.
type Sheet struct {
	Component *Component
	Rule      *PlatformRule
}

// ReadFolder reads and lints the YAML files in a folder, or one file. The error
// lists every problem.
func ReadFolder(root string) ([]Sheet, error) {
	var sheets []Sheet
	var problems []error
	err := filepath.WalkDir(root+folderSuffix(root), func(name string, d fs.DirEntry, err error) error {
		if err == nil && d.IsDir() && strings.HasPrefix(d.Name(), "..") && filepath.Clean(name) != filepath.Clean(root) {
			return fs.SkipDir // a mounted ConfigMap holds each file twice
		}
		if extension := filepath.Ext(name); err != nil || d.IsDir() || extension != ".yaml" && extension != ".yml" {
			return err
		}
		data, err := os.ReadFile(name)
		if err != nil {
			return err
		}
		sheet, found := Lint(name, data)
		for _, problem := range found {
			problems = append(problems, fmt.Errorf("%s: %s", name, problem))
		}
		sheets = append(sheets, sheet)
		return nil
	})
	switch {
	case err != nil:
		return nil, fmt.Errorf("reading knowledge: %w", err)
	case sheets == nil:
		return nil, fmt.Errorf("%s holds no .yaml file; name a folder of profiles", root)
	case problems != nil:
		return nil, errors.Join(problems...)
	}
	return sheets, nil
}

// folderSuffix makes a walk follow a root that is a link to a folder.
func folderSuffix(root string) string {
	if info, err := os.Stat(root); err == nil && info.IsDir() {
		return string(filepath.Separator)
	}
	return ""
}
