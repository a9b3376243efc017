package cli

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/rolefit/rolefit/fn/internal/config"
	"github.com/rolefit/rolefit/fn/internal/fit"
	"github.com/rolefit/rolefit/fn/internal/load"
	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/report"
	"github.com/rolefit/rolefit/fn/internal/rewrite"
)

// readOnly finds the files that the settings name, the one on standard input, and others.
func (o *options) readOnly(cmd *cobra.Command, c config.Config, others ...string) rewrite.Inputs {
	inputs := rewrite.FindInputs(slices.Concat([]string{o.configFile}, c.Inputs(), others)...)
	if stdin, ok := cmd.InOrStdin().(*os.File); ok {
		if info, err := stdin.Stat(); err == nil {
			inputs = append(inputs, info)
		}
	}
	return inputs
}

// saveAndEmit writes the files of --write or of an export, and then prints the
// output. If only printing fails, the report stays: it lists what was written.
// The targets are the paths that were named to be written.
func (o *options) saveAndEmit(cmd *cobra.Command, c config.Config, targets []string, updates []rewrite.Update, output []byte, r *model.Report) error {
	c.With = rewrite.WithoutParents(c.With, targets...) // as in --write app --with .
	inputs := o.readOnly(cmd, c)
	for _, u := range updates {
		if inputs.Include(u.Name) {
			return fail(c, fmt.Errorf("%s would change, but it is also read through --with, --log, --needs, --knowledge, --config or standard input, "+
				"which are never written; no file was changed, so leave it out there and run this again", u.Name))
		}
	}
	if err := rewrite.Save(cmd.Context(), updates); err != nil {
		return fail(c, err)
	}
	_, err := cmd.OutOrStdout().Write(output)
	if err == nil {
		return nil
	}
	lines := []error{fmt.Errorf("writing the output: %w; the changes below were saved before that", err)}
	for _, u := range updates {
		lines = append(lines, errors.New("wrote "+u.Name))
	}
	for _, g := range r.Grants {
		if g.Applied {
			lines = append(lines, fmt.Errorf("added %s to %s (%s)", g.Rule, g.Object, g.ID))
		}
	}
	return errors.Join(lines...)
}

// checkReportFile refuses a report that would replace an input, or any file of
// Kubernetes objects or denials: check --report app.yaml takes the flag for a switch.
// An earlier report may be replaced, also in a folder of manifests.
func (o *options) checkReportFile(cmd *cobra.Command, c config.Config) error {
	existing, err := os.Stat(c.Report)
	if err != nil || !existing.Mode().IsRegular() || holdsReport(c.Report) {
		return nil
	}
	if files, _ := load.ReadPaths([]string{c.Report}); len(files.Unread) > 0 || len(files.Streams) > 0 && len(files.Streams[0].Objects) > 0 {
		return usagef("the report would overwrite %s, which contains Kubernetes objects; name another file for it", c.Report)
	}
	if o.readOnly(cmd, c, slices.Concat(o.otherInputs, cmd.Flags().Args())...).Include(c.Report) {
		return usagef("the report would overwrite %s, which is an input of this run; name another file for it", c.Report)
	}
	if c.Report == "/dev/stdout" || c.Report == "/dev/stderr" { // a job's log behind these is only added to
		return nil
	}
	if logs, _ := load.ReadLogs([]string{c.Report}); len(logs) > 0 && len(logs[0].Denials) > 0 {
		return usagef("the report would overwrite %s, which is a log with denials; name another file for it", c.Report)
	}
	return nil
}

func holdsReport(name string) bool {
	files, _ := load.ReadPaths([]string{name}) // what cannot be read is no report
	return len(files.Streams) > 0 && len(files.Streams[0].Objects) == 1 && files.Streams[0].Objects[0].Kind == model.ReportKind
}

// fail records err in the report file, and returns it.
func fail(c config.Config, err error) error {
	return errors.Join(err, saveReport(c, fit.Failure(c, err)))
}

func saveReport(c config.Config, r *model.Report) error {
	if c.Report == "" {
		return nil
	}
	var text bytes.Buffer
	err := report.WriteJSON(&text, r)
	if err == nil {
		err = rewrite.Overwrite(context.Background(), c.Report, text.Bytes())
	}
	if err != nil {
		return fmt.Errorf("writing the report: %w; name a file that can be written", err)
	}
	return nil
}
