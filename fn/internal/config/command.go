package config

import (
	"slices"

	"github.com/rolefit/rolefit/fn/internal/shell"
)

// Saved marks settings that were read from the path in File, before any flag is put over them.
func (c Config) Saved() Config {
	c.saved, c.savedInputs = true, c.Inputs()
	return c
}

// ApproveCommand is the approve command that reads the files of this run, quoted for a shell.
// It leaves out those that the config file names itself.
func (c Config) ApproveCommand() string {
	words := []string{"rolefit", "approve", "--config", "FILE"}
	if c.saved {
		words[len(words)-1] = c.File
	}
	add := func(flag string, paths ...string) {
		for _, path := range paths {
			if !slices.Contains(c.savedInputs, path) {
				words = append(words, flag, path)
			}
		}
	}
	add("--log", c.Evidence...)
	for _, file := range c.Needs {
		if !slices.Contains(c.savedInputs, file.Path) {
			words = append(words, "--needs", file.String())
		}
	}
	add("--with", c.With...)
	add("--knowledge", c.Knowledge...)
	return shell.Join(words...)
}
