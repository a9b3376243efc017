package cli

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/rolefit/rolefit/fn/internal/host/export"
	"github.com/rolefit/rolefit/fn/internal/load"
	"github.com/rolefit/rolefit/fn/internal/manifest"
	"github.com/rolefit/rolefit/fn/internal/place"
	"github.com/rolefit/rolefit/fn/internal/report"
	"github.com/rolefit/rolefit/fn/internal/rewrite"
)

type exportOptions struct {
	options
	output format
	folder string
	chart  chartOptions
}

func newExportCommand() *cobra.Command {
	var o exportOptions
	cmd := &cobra.Command{
		Use:   "export {--to FOLDER [PATH...] | -o values --chart PATH}",
		Short: "Write the fix as Helm values, or as kustomize or Flux patches",
		Long: `export writes the rules that patching would add as files that you can deploy
without rolefit. It writes a kustomize Component, or a post-renderer for a Flux
HelmRelease, into a folder, together with any new roles and bindings.

With -o values, it renders a chart with helm, finds the chart's own setting for
extra rules, and prints a values file. It renders again to check that the file
adds the missing rules and nothing else. It exits with 3 if an error remains,
such as a rule that no setting can add.`,
		Example: `  rolefit export -o values --chart ./chart --release dns -n dns \
    -f prod.yaml --kube-version 1.35 > rbac-values.yaml
  helm template dns ./chart -n kube-system |
    rolefit export --kube-version 1.29 -n kube-system -o flux --to rbac/`,
		RunE: o.export,
	}
	o.register(cmd)
	o.registerStrict(cmd)
	o.output.register(cmd, "kustomize", "flux", "values")
	cmd.Flags().StringVar(&o.folder, "to", "", "the `folder` to write")
	o.chart.register(cmd)
	return cmd
}

func (o *exportOptions) export(cmd *cobra.Command, paths []string) error {
	if o.output.name == "values" {
		return o.exportValues(cmd, paths)
	}
	if i := slices.IndexFunc(chartFlags, cmd.Flags().Changed); i >= 0 {
		return usagef("--%s works only with -o values; add that, or leave it out", chartFlags[i])
	}
	if o.folder == "" {
		return usagef("name the folder to write with --to")
	}
	isFlux := o.output.name == "flux"
	write := func(changes []*place.Change, namespace string) []export.File {
		if isFlux {
			return export.Flux(changes, namespace)
		}
		return export.Kustomize(changes)
	}
	for _, f := range write(nil, "") {
		o.otherInputs = append(o.otherInputs, filepath.Join(o.folder, f.Name))
	}
	request, result, err := o.run(cmd, func(r *load.Request) error {
		if isFlux && r.Config.Namespace == "" {
			return usagef("pass the release's --namespace: new roles and bindings are applied outside the release, so they must name its namespace")
		}
		_, err := readInstall(cmd, paths, r)
		if err == nil && !slices.ContainsFunc(r.Streams, func(s *manifest.Stream) bool { return len(s.Objects) > 0 }) {
			return errors.New("the input has no objects, so nothing was exported; check the command that renders it")
		}
		return err
	})
	if err != nil {
		return err
	}
	if err := summarize(cmd, request.Config, result.Report); err != nil {
		return err
	}
	if isFlux {
		warnAboutFlux(cmd, result.Changes)
	}
	files := write(result.Changes, request.Config.Namespace)
	updates, removed, err := o.updates(files, request)
	if err != nil {
		return fail(request.Config, err)
	}
	output := fmt.Appendf(nil, "wrote %s and %s in %s\n", files[0].Name, files[1].Name, report.Printable(o.folder))
	if err := o.saveAndEmit(cmd, request.Config, []string{o.folder}, updates, output, result.Report); err != nil {
		return err
	}
	for _, g := range removed {
		cmd.PrintErrln("rolefit:", report.Printable(fmt.Sprintf("removed %s from %s, which had it in the earlier export", g.ID, g.Role)))
	}
	return nil
}

func warnAboutFlux(cmd *cobra.Command, changes []*place.Change) {
	cmd.PrintErrln("rolefit: the patch appends to the HelmRelease's spec.postRenderers; if it has none, add postRenderers: [] to its spec")
	for _, role := range export.Hooks(changes) {
		cmd.PrintErrf("rolefit: warning: %s is a hook, which Flux patches only from helm-controller 1.6, and not with postRenderStrategy: nohooks; "+
			"otherwise set placement: companion in the config file\n", report.Printable(role))
	}
	for _, namespace := range export.CompanionNamespaces(changes) {
		cmd.PrintErrf("rolefit: warning: the namespace %s must exist first, or Flux applies neither the new roles nor the HelmRelease; "+
			"if the release creates it, add a Namespace object to the same kustomization\n", report.Printable(namespace))
	}
}

// updates makes the folder, and pairs the files with the earlier export in it.
// It refuses to replace any other file.
func (o *exportOptions) updates(files []export.File, r load.Request) (updates []rewrite.Update, removed []export.Grant, err error) {
	var earlier []export.File
	for _, f := range files {
		name := filepath.Join(o.folder, f.Name)
		old, err := os.ReadFile(name)
		text, _ := manifest.UTF8(old) // what is no text has no marker
		switch {
		case errors.Is(err, fs.ErrNotExist):
		case err != nil:
			return nil, nil, fmt.Errorf("exporting: %w", err)
		case !bytes.HasPrefix(text, []byte(export.Marker)):
			return nil, nil, fmt.Errorf("%s was not written by rolefit export; name a separate folder with --to", name)
		}
		earlier = append(earlier, export.File{Name: f.Name, Text: string(text)})
		updates = append(updates, rewrite.Update{Name: name, Before: old, After: []byte(f.Text)})
	}
	if removed, err = export.CheckReplacement(earlier, files, r.Streams, o.input.With, r.Config.Namespace); err != nil {
		return nil, nil, fmt.Errorf("%s: %w", o.folder, err)
	}
	if err := os.MkdirAll(o.folder, 0o777); err != nil {
		return nil, nil, fmt.Errorf("exporting: %w", err)
	}
	return updates, removed, nil
}
