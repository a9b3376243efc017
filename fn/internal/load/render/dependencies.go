package render

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"sigs.k8s.io/yaml"
)

// Dependency is a chart that another one needs.
type Dependency struct{ Name, Repository, Version string }

// LacksDependencies reports whether Template failed because BuildDependencies has not run.
func LacksDependencies(err error) bool {
	return err != nil && strings.Contains(err.Error(), "but missing in charts")
}

// Dependencies returns those that the chart's folder declares or locks.
func (c Chart) Dependencies() ([]Dependency, error) {
	var all []Dependency
	for _, file := range []string{"Chart.yaml", "Chart.lock", "requirements.yaml", "requirements.lock"} {
		var chart struct{ Dependencies []Dependency }
		if _, err := ReadYAML(filepath.Join(c.Path, file), &chart); err != nil {
			return nil, fmt.Errorf("%s: %w", file, err)
		}
		all = append(all, chart.Dependencies...)
	}
	return all, nil
}

// BuildDependencies downloads them into the chart's folder. It adds to a copy of
// HELM_REPOSITORY_CONFIG, so that no chart sees the repositories of another.
func (c Chart) BuildDependencies(ctx context.Context, dependencies []Dependency) error {
	scratch, err := os.MkdirTemp("", "rolefit-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	var list struct{ Repositories []struct{ URL string } }
	text, err := ReadYAML(os.Getenv("HELM_REPOSITORY_CONFIG"), &list)
	file := filepath.Join(scratch, "repositories.yaml")
	if err := errors.Join(err, os.WriteFile(file, text, 0o600)); err != nil {
		return fmt.Errorf("copying HELM_REPOSITORY_CONFIG: %w", err)
	}
	listed := map[string]bool{}
	for _, r := range list.Repositories {
		listed[strings.TrimSuffix(r.URL, "/")] = true
	}
	config, cache := "--repository-config="+file, "--repository-cache="+filepath.Join(scratch, "cache")
	for i, d := range dependencies {
		if url := strings.TrimSuffix(d.Repository, "/"); !listed[url] && (strings.HasPrefix(url, "https://") || strings.HasPrefix(url, "http://")) {
			listed[url] = true
			if _, err := c.helm(ctx, scratch, "repo", "add", "rolefit-"+strconv.Itoa(i), url, config, cache); err != nil {
				return err
			}
		}
	}
	_, err = c.helm(ctx, scratch, "dependency", "build", c.Path, config, cache)
	return err
}

// ReadYAML decodes a file as Helm and kustomize do, and returns its text. A
// missing file counts as empty.
func ReadYAML[T any](file string, into *T) ([]byte, error) {
	text, err := os.ReadFile(file)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	return text, yaml.Unmarshal(text, into)
}
