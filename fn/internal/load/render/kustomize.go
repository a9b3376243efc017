package render

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// Kustomize returns what kustomize build prints for a folder. env adds variables, as NAME=VALUE.
func Kustomize(ctx context.Context, dir string, options []string, env ...string) ([]byte, error) {
	cmd := exec.CommandContext(ctx, "kustomize", append([]string{"build", "."}, options...)...)
	cmd.Dir = dir
	cmd.Env = append(cmd.Environ(), env...)
	return run(ctx, cmd)
}

// KustomizationNames are those that kustomize looks for in a folder.
func KustomizationNames() []string {
	return []string{"kustomization.yaml", "kustomization.yml", "Kustomization"}
}

// IsKustomization reports whether a file has one of those names.
func IsKustomization(file string) bool {
	return slices.Contains(KustomizationNames(), filepath.Base(file))
}

// KustomizationFile returns the file that makes dir a kustomization, if any.
func KustomizationFile(dir string) string {
	for _, name := range KustomizationNames() {
		if info, err := os.Stat(filepath.Join(dir, name)); err == nil && !info.IsDir() {
			return filepath.Join(dir, name)
		}
	}
	return ""
}

// IsLocalURL reports whether a base names a git repository on this disk.
func IsLocalURL(entry string) bool {
	return strings.HasPrefix(strings.TrimPrefix(strings.ToLower(entry), "git::"), "file:")
}
