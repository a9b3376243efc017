package load

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/rolefit/rolefit/fn/internal/config"
)

// Config reads a config file. Its paths are relative to its own folder.
// With an error it returns what config.Parse does.
func Config(name string) (config.Config, error) {
	data, err := os.ReadFile(name)
	if err != nil {
		return config.Config{}, fmt.Errorf("reading the config file: %w", err)
	}
	c, err := config.Parse(name, data)
	resolve := func(path string) string {
		if path == "" || filepath.IsAbs(path) {
			return path
		}
		return filepath.Join(filepath.Dir(name), path)
	}
	for _, paths := range [][]string{c.Evidence, c.With, c.Knowledge} {
		for i := range paths {
			paths[i] = resolve(paths[i])
		}
	}
	for i := range c.Needs {
		c.Needs[i].Path = resolve(c.Needs[i].Path)
	}
	c.Report = resolve(c.Report)
	return c.Saved(), err
}
