package cli

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/rolefit/rolefit/fn/internal/config"
	"github.com/rolefit/rolefit/fn/internal/host/argocd"
	"github.com/rolefit/rolefit/fn/internal/load"
	"github.com/rolefit/rolefit/fn/internal/model"
)

// sidecar is the operator's side of a run under Argo CD.
type sidecar struct {
	options
	timeout          time.Duration
	enableHelm       bool
	kustomizeOptions string
}

func newArgoCDCommand() *cobra.Command {
	var s sidecar
	generate := &cobra.Command{
		Use:   "generate",
		Short: "Render the Application in this folder, and patch it",
		Long: `Renders the chart, kustomization or plain folder that it is run in, as Argo CD
would, and patches it for KUBE_VERSION. Argo CD runs it in a plugin's sidecar.

Argo CD's admin sets the flags. ROLEFIT_CONFIG can replace --config. Paths must
be absolute, because the working folder is the app author's.`,
		Args: noArguments,
		RunE: func(cmd *cobra.Command, _ []string) error { return s.generate(cmd) },
	}
	s.register(generate)
	s.registerStrict(generate)
	generate.Flag("kube-version").Usage = "a `version` to patch for, in addition to KUBE_VERSION; repeatable"
	generate.Flag("namespace").Usage = "the `namespace` to use if the Application's destination has none"
	generate.Flags().DurationVar(&s.timeout, "timeout", 50*time.Second, "stop a renderer after this long")
	generate.Flags().BoolVar(&s.enableHelm, "enable-helm", false, "let kustomizations have helmCharts")
	generate.Flags().StringVar(&s.kustomizeOptions, "kustomize-build-options", "", "`flags` for kustomize build, as Argo CD's kustomize.buildOptions")

	cmd := &cobra.Command{
		Use:   "argocd",
		Short: "Run as an Argo CD config management plugin",
		Args:  noArguments,
		RunE: func(*cobra.Command, []string) error {
			return usagef("the subcommand is missing: generate; see rolefit argocd --help")
		},
	}
	cmd.AddCommand(generate)
	return cmd
}

func (s *sidecar) generate(cmd *cobra.Command) error {
	s.configFile = cmp.Or(s.configFile, os.Getenv("ROLEFIT_CONFIG"))
	for _, path := range slices.Concat([]string{s.configFile, s.flags.Report}, s.flags.Inputs()) {
		if path != "" && !filepath.IsAbs(path) {
			return usagef("%q is a relative path, so it would be read from the app's repository; give the sidecar an absolute path", path)
		}
	}
	return s.patch(cmd, func(r *load.Request) error {
		app, err := argocd.Load(".", os.Getenv)
		if err != nil {
			return err
		}
		if err := s.mergeSettings(cmd.Context(), &r.Config, app); err != nil {
			return err
		}
		rendered, err := s.render(cmd.Context(), app, r.Config.Inputs())
		if errors.Is(err, exec.ErrNotFound) {
			return fmt.Errorf("%w; add the program to the sidecar's image", err)
		} else if err != nil {
			return err
		}
		for _, name := range app.Skipped {
			r.Unread = append(r.Unread, model.Unread{Cause: model.NoManifest, At: model.Position{File: name}})
		}
		if err := readRendered(r, "the app's manifests", bytes.NewReader(rendered)); err != nil {
			return err
		}
		if len(r.Streams[0].Objects) == 0 {
			return errors.New("the app renders no objects, and Argo CD might delete all of its objects; check its path and parameters, and that the parameter with does not name the app's folder or a parent of it")
		}
		return nil
	})
}

// mergeSettings gives the settings what the app may add, and the app what it lacks.
func (s *sidecar) mergeSettings(ctx context.Context, c *config.Config, app *argocd.App) error {
	*c = c.For(app.Identity)
	if app.KubeVersion != "" {
		c.KubeVersion = slices.Concat(config.Versions{app.KubeVersion}, c.KubeVersion)
	}
	targets, err := load.Targets(ctx, *c)
	if errors.Is(err, load.ErrNoTarget) {
		return errors.New("KUBE_VERSION is empty; check Argo CD's connection to the destination, or set kubeVersion in the sidecar's config")
	}
	if err != nil {
		return err
	}
	app.KubeVersion = forHelm(cmp.Or(app.KubeVersion, targets[0].String()))
	c.Namespace = cmp.Or(app.Namespace, c.Namespace)
	app.Namespace, app.KustomizeOptions = c.Namespace, strings.Fields(s.kustomizeOptions)
	if s.enableHelm {
		app.KustomizeOptions = append(app.KustomizeOptions, "--enable-helm")
	}
	c.Strict = c.Strict || app.Parameters.Strict

	for _, text := range app.Parameters.Needs {
		var file config.RoleFile
		if err := file.UnmarshalText([]byte(text)); err != nil {
			return err
		}
		if file.Path, err = app.Resolve(file.Path); err != nil {
			return err
		}
		c.Needs = append(c.Needs, file)
	}
	add := func(paths *[]string, names []string) error {
		for _, name := range names {
			path, err := app.Resolve(name)
			if err != nil {
				return err
			}
			*paths = append(*paths, path)
		}
		return nil
	}
	return errors.Join(config.CheckNamespace(c.Namespace), add(&c.Evidence, app.Parameters.Evidence), add(&c.With, app.Parameters.With))
}

func (s *sidecar) render(ctx context.Context, app *argocd.App, readOnly []string) ([]byte, error) {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()
	ctx, cancel := context.WithTimeoutCause(ctx, s.timeout, fmt.Errorf("rendering took more than %s; raise --timeout, and Argo CD's own limits", s.timeout))
	defer cancel()
	return app.Render(ctx, readOnly)
}
