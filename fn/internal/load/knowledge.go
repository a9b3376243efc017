package load

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	yaml "go.yaml.in/yaml/v3"

	"github.com/rolefit/rolefit/fn/internal/catalog"
	"github.com/rolefit/rolefit/fn/internal/scan"
	"github.com/rolefit/rolefit/fn/internal/schema"
)

// Catalog returns the shipped knowledge, with that of the user's folders or files
// over it.
func Catalog(paths []string) (*catalog.Catalog, error) {
	own, err := Knowledge(paths, catalog.Parse)
	if err != nil {
		return nil, err
	}
	return catalog.Load(own.Sheets), nil
}

// OwnKnowledge is what the user's files hold, one entry for each file.
type OwnKnowledge struct {
	Sheets []catalog.Sheet
	Scans  []scan.Scan
}

// Files counts the files.
func (k OwnKnowledge) Files() int { return len(k.Sheets) + len(k.Scans) }

// sheetReader is catalog.Parse or catalog.Lint.
type sheetReader func(file string, data []byte) (catalog.Sheet, []string)

// add reads one file, and returns what is wrong with it.
func (k *OwnKnowledge) add(name string, data []byte, read sheetReader) []string {
	var header struct {
		schema.Header `yaml:",inline"`
		// Calls tells a scan file whose kind is misspelt or missing from a profile.
		Calls []yaml.Node `yaml:"calls"`
	}
	_ = yaml.Unmarshal(data, &header) // the strict decoders report what is wrong
	if header.Kind != scan.Kind && header.Calls == nil {
		sheet, problems := read(name, data)
		k.Sheets = append(k.Sheets, sheet)
		return problems
	}
	s, err := scan.Parse(data)
	s.File = name
	if k.Scans = append(k.Scans, s); err != nil {
		return strings.Split(err.Error(), "\n")
	}
	return nil
}

// Knowledge reads the YAML files in folders, or single files. The error lists every problem.
func Knowledge(paths []string, read sheetReader) (OwnKnowledge, error) {
	var own OwnKnowledge
	var problems []error
	for _, root := range paths {
		before := own.Files()
		err := filepath.WalkDir(root+folderSuffix(root), func(name string, d fs.DirEntry, err error) error {
			if err == nil && d.IsDir() && strings.HasPrefix(d.Name(), "..") && filepath.Clean(name) != filepath.Clean(root) {
				return fs.SkipDir // a mounted ConfigMap holds each file twice
			}
			// A file that is named can have any name, as a pipe has.
			if err != nil || d.IsDir() || name != root && !slices.Contains([]string{".yaml", ".yml"}, strings.ToLower(filepath.Ext(name))) {
				return err
			}
			data, err := os.ReadFile(name)
			if err != nil {
				return err
			}
			for _, problem := range own.add(name, data, read) {
				problems = append(problems, fmt.Errorf("%s: %s", name, problem))
			}
			return nil
		})
		if err != nil {
			return own, fmt.Errorf("reading knowledge: %w", err)
		}
		if own.Files() == before {
			return own, fmt.Errorf("%s contains no .yaml file; name a folder of profiles or scan files", root)
		}
	}
	return own, errors.Join(problems...)
}

// folderSuffix makes a walk follow a root that is a link to a folder.
func folderSuffix(root string) string {
	if info, err := os.Stat(root); err == nil && info.IsDir() {
		return string(filepath.Separator)
	}
	return ""
}
