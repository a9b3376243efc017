package cli

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/rolefit/rolefit/fn/internal/export"
	"github.com/rolefit/rolefit/fn/internal/fit"
	"github.com/rolefit/rolefit/fn/internal/report"
)

type exportOptions struct {
	options
	output format
	folder string
}

func newExportCommand() *cobra.Command {
	var o exportOptions
	cmd := &cobra.Command{
		Use:   "export --to FOLDER [PATH...]",
		Short: "Write the fix as kustomize patches, for an overlay or a HelmRelease",
		Long: `export decides exactly as patching does, and writes the fix into a folder: a
kustomize Component, or the postRenderers of a Flux HelmRelease, and in both
cases the companion roles and bindings. Applying them needs no rolefit.`,
		Example: "  helm template dns ./chart -n kube-system | rolefit export --kube-version 1.29 -n kube-system -o flux --to rbac/",
		RunE:    o.export,
	}
	o.register(cmd)
	o.registerStrict(cmd)
	o.output.register(cmd, "kustomize", "flux")
	cmd.Flags().StringVar(&o.folder, "to", "", "the `folder` to write")
	return cmd
}

func (o *exportOptions) export(cmd *cobra.Command, paths []string) error {
	if o.folder == "" {
		return usagef("name the folder to write with --to")
	}
	request, result, err := o.run(cmd, func(r *fit.Request) error {
		if o.output.name == "flux" && r.Config.Namespace == "" {
			return usagef("pass the release's --namespace: companions are applied outside the release, so they must name it")
		}
		return readInstall(cmd, paths, r)
	})
	if err != nil {
		return err
	}
	if err := summarize(cmd, request.Config, result.Report); err != nil {
		return err
	}
	files := export.Kustomize(result.Changes)
	if o.output.name == "flux" {
		files = export.Flux(result.Changes, request.Config.Namespace)
	}
	if err := saveExport(o.folder, files); err != nil {
		return fail(request.Config, err)
	}
	return emit(cmd.OutOrStdout(), fmt.Appendf(nil, "wrote %s and %s in %s\n", files[0].Name, files[1].Name, report.Printable(o.folder)))
}

// saveExport replaces only files that an export wrote.
func saveExport(folder string, files []export.File) error {
	for _, f := range files {
		name := filepath.Join(folder, f.Name)
		old, err := os.ReadFile(name) //nolint:gosec // the operator names the folder
		if err == nil && !bytes.HasPrefix(old, []byte(export.Header[:len(export.Header)-1])) {
			return fmt.Errorf("%s was not written by rolefit export; name a folder of its own with --to", name)
		} else if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return fmt.Errorf("exporting: %w", err)
		}
	}
	err := os.MkdirAll(folder, 0o777) //nolint:gosec // the umask applies
	for _, f := range files {
		if err == nil {
			err = os.WriteFile(filepath.Join(folder, f.Name), []byte(f.Text), 0o666) //nolint:gosec // the umask applies
		}
	}
	if err != nil {
		return fmt.Errorf("exporting: %w; do not commit what was written", err)
	}
	return nil
}
