package helm

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"sigs.k8s.io/yaml"
)

// Chained returns the call's own post-renderer, to be run as Helm would run it.
// Without one, the manifests pass as they are.
func (h *Helm) Chained(call Call, stderr io.Writer) (Renderer, error) {
	name := call.Value("post-renderer")
	if name == "" {
		if call.Values("post-renderer-args") != nil {
			return nil, errors.New("--post-renderer-args was given without --post-renderer; give rolefit's own flags directly")
		}
		return func(_ context.Context, manifests []byte) ([]byte, error) { return manifests, nil }, nil
	}
	if h.Major > 3 && len(call.Values("post-renderer")) > 1 {
		return nil, errors.New("--post-renderer is given more than once, which Helm 4 refuses; keep one")
	}
	command, env := []string{name}, []string(nil)
	if h.Major > 3 && filepath.Base(name) == name {
		var err error
		if command, env, err = h.pluginCommand(name); err != nil {
			return nil, err
		}
	}
	path, err := exec.LookPath(command[0])
	if err != nil {
		return nil, fmt.Errorf("the post-renderer %s cannot be run: %w", name, err)
	}
	args := slices.Concat(command[1:], call.Values("post-renderer-args"))
	return func(ctx context.Context, manifests []byte) ([]byte, error) {
		cmd := exec.CommandContext(ctx, path, args...)
		cmd.Stdin, cmd.Stderr, cmd.Env = bytes.NewReader(manifests), stderr, append(os.Environ(), env...)
		cmd.WaitDelay = time.Second
		output, err := cmd.Output()
		if err != nil {
			return nil, fmt.Errorf("the post-renderer %s failed: %w", name, err)
		}
		if hasContent(manifests) && !hasContent(output) {
			return nil, fmt.Errorf("the post-renderer %s printed no objects, so Helm would delete the release's objects; make it print its result", name)
		}
		return output, nil
	}, nil
}

// hasContent reports whether YAML holds more than comments and separators.
func hasContent(text []byte) bool {
	for line := range bytes.Lines(text) {
		if line = bytes.TrimLeft(line, "-. \t\r\n"); len(line) > 0 && line[0] != '#' {
			return true
		}
	}
	return false
}

// plugin is the plugin.yaml of Helm 4.
type plugin struct {
	Name, Type, Runtime string
	RuntimeConfig       struct{ PlatformCommand []platformCommand }
}

type platformCommand struct {
	OS, Arch, Command string
	Args              []string
}

// pluginCommand finds the command line of a post-renderer plugin.
func (h *Helm) pluginCommand(name string) (command, env []string, err error) {
	p, dir := h.findPlugin(name)
	if p == nil {
		return nil, nil, fmt.Errorf("no postrenderer/v1 plugin is named %q; see helm plugin list, or give an executable's path", name)
	}
	chosen, ok := forThisPlatform(p.RuntimeConfig.PlatformCommand)
	if p.Runtime != "subprocess" || !ok {
		return nil, nil, fmt.Errorf("the plugin %s (runtime %s) has no command that rolefit can run here; pipe helm template into rolefit instead", name, p.Runtime)
	}
	own := map[string]string{"HELM_PLUGIN_NAME": name, "HELM_PLUGIN_DIR": dir}
	for _, part := range slices.Concat(strings.Split(chosen.Command, " "), chosen.Args) {
		command = append(command, os.Expand(part, func(key string) string { return cmp.Or(own[key], os.Getenv(key)) }))
	}
	return command, []string{"HELM_PLUGIN_NAME=" + name, "HELM_PLUGIN_DIR=" + dir}, nil
}

func (h *Helm) findPlugin(name string) (*plugin, string) {
	for _, folder := range filepath.SplitList(h.settings["HELM_PLUGINS"]) {
		entries, _ := os.ReadDir(folder) // a missing folder holds no plugin
		for _, entry := range entries {
			dir := filepath.Join(folder, entry.Name())
			text, err := os.ReadFile(filepath.Join(dir, "plugin.yaml"))
			var p plugin
			if err == nil && yaml.Unmarshal(text, &p) == nil && p.Name == name && p.Type == "postrenderer/v1" {
				return &p, dir
			}
		}
	}
	return nil, ""
}

// forThisPlatform picks the command that names this platform most closely.
func forThisPlatform(commands []platformCommand) (platformCommand, bool) {
	for _, platform := range [][2]string{{runtime.GOOS, runtime.GOARCH}, {runtime.GOOS, ""}, {"", ""}} {
		for _, c := range commands {
			if strings.EqualFold(c.OS, platform[0]) && strings.EqualFold(c.Arch, platform[1]) {
				return c, true
			}
		}
	}
	return platformCommand{}, false
}
