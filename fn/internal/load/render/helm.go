package render

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// Chart is a chart, and the settings to render it with.
type Chart struct {
	// Helm is the program. The default is helm on the PATH.
	Helm string
	// Path is the absolute path of a folder or an archive.
	Path                            string
	Release, Namespace, KubeVersion string
	APIVersions                     []string
	// Values are the contents of values files, weakest first.
	Values [][]byte
	// Set and SetString hold KEY=VALUE, in the syntax of Helm's flags.
	Set, SetString                                       []string
	SkipCRDs, SkipTests, SkipHooks, SkipSchemaValidation bool
	// SetFile maps a key to the content of a file, as --set-file does.
	SetFile map[string][]byte
}

var releaseName = regexp.MustCompile(`^[a-z0-9][-a-z0-9.]*$`)

// Template returns what helm template prints, hooks included. It reads no
// kubeconfig, and downloads no dependency: see LacksDependencies.
func (c Chart) Template(ctx context.Context) ([]byte, error) {
	if !releaseName.MatchString(c.Release) {
		return nil, fmt.Errorf("%q is not a valid release name; set releaseName to lower-case letters, digits and dashes", c.Release)
	}
	scratch, err := os.MkdirTemp("", "rolefit-")
	if err != nil {
		return nil, fmt.Errorf("%w; set TMPDIR to a folder that can be written", err)
	}
	defer os.RemoveAll(scratch)
	args := []string{"template", c.Release, c.Path, fmt.Sprint("--include-crds=", !c.SkipCRDs), fmt.Sprint("--skip-tests=", c.SkipTests)}
	if c.SkipHooks {
		args = append(args, "--no-hooks")
	}
	if c.SkipSchemaValidation { // Helm before 3.16 lacks the flag
		args = append(args, "--skip-schema-validation")
	}
	// Each value is joined to its flag, so that none can pass for another flag.
	add := func(flag string, values ...string) {
		for _, value := range values {
			if value != "" {
				args = append(args, "--"+flag+"="+value)
			}
		}
	}
	add("namespace", c.Namespace)
	add("kube-version", c.KubeVersion)
	add("api-versions", strings.Join(c.APIVersions, ","))
	add("set", c.Set...)
	add("set-string", c.SetString...)
	// Helm gets copies: it would split a name at a comma, or fetch it as a URL.
	for i, text := range c.Values {
		file := filepath.Join(scratch, fmt.Sprintf("values-%d.yaml", i+1))
		if err := os.WriteFile(file, text, 0o600); err != nil {
			return nil, err
		}
		add("values", file)
	}
	for i, key := range slices.Sorted(maps.Keys(c.SetFile)) {
		// Helm would read the rest of such a key as a file's name.
		if strings.ContainsAny(key, "=,") {
			return nil, fmt.Errorf("%q is not a valid key for a file's content; remove its = and ,", key)
		}
		file := filepath.Join(scratch, fmt.Sprintf("file-%d", i+1))
		if err := os.WriteFile(file, c.SetFile[key], 0o600); err != nil {
			return nil, err
		}
		add("set-file", key+"="+file)
	}
	return c.helm(ctx, scratch, args...)
}

// Helm runs the helm on the PATH, with no cluster and no plugin. scratch is a folder of the caller's.
func Helm(ctx context.Context, scratch string, args ...string) ([]byte, error) {
	cmd := Chart{}.command(ctx, scratch, args...)
	cmd.Env = append(cmd.Env, "HELM_PLUGINS="+filepath.Join(scratch, "no-plugins"))
	return run(ctx, cmd)
}

func (c Chart) helm(ctx context.Context, scratch string, args ...string) ([]byte, error) {
	return run(ctx, c.command(ctx, scratch, args...))
}

func (c Chart) command(ctx context.Context, scratch string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, cmp.Or(c.Helm, "helm"), args...)
	cmd.Env = append(cmd.Environ(), "KUBECONFIG="+filepath.Join(scratch, "no-cluster"))
	return cmd
}
