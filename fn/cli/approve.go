package cli

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/rolefit/rolefit/fn/internal/approve"
	"github.com/rolefit/rolefit/fn/internal/config"
	"github.com/rolefit/rolefit/fn/internal/fit"
	"github.com/rolefit/rolefit/fn/internal/load"
	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/report"
	"github.com/rolefit/rolefit/fn/internal/rewrite"
)

type approveOptions struct {
	options
	filter approve.Filter
	render renderOptions
}

func newApproveCommand() *cobra.Command {
	var o approveOptions
	cmd := &cobra.Command{
		Use:   "approve --config FILE [PATH...]",
		Short: "Approve missing rules by writing them into the config file",
		Long: `approve writes each missing rule under grants in the config file, with its
reason. Review the diff of that file, and commit it. With approvedOnly: true in
the file, rolefit adds no other rule. A new file gets that setting.

It reads manifests as check does, also with --render, and changes only the
config file. A sensitive rule, such as reading Secrets, needs --allow-sensitive.
It exits with 3 if a rule was left out, or if an install was not rendered.`,
		Example: `  rolefit approve --config rolefit.yaml --kube-version 1.35 deploy/
  rolefit approve --config rolefit.yaml --kube-version 1.35 --log app.log .
  rolefit approve --config rolefit.yaml --kube-version 1.35 --render .`,
		RunE: o.approve,
	}
	o.register(cmd)
	cmd.Flags().Lookup("allow-sensitive").Usage = "approve sensitive rules too"
	cmd.Flags().Lookup("approved-only").Hidden = true
	cmd.Flags().Lookup("report").Hidden = true
	cmd.Flags().Func("id", "approve only the rules with this `ID`, where * matches any text; repeatable", addTo(&o.filter.IDs))
	cmd.Flags().Func("account", "approve only the rules for the ServiceAccount `[NAMESPACE/]NAME`; repeatable", addTo(&o.filter.Accounts))
	cmd.Flags().Func("app", "approve only for this Argo CD `application`", setOnce(&o.filter.App.App))
	cmd.Flags().Func("project", "approve only for this Argo CD `project`", setOnce(&o.filter.App.Project))
	o.render.register(cmd)
	return cmd
}

// errEmptyValue is for every filter, since an unset variable must not widen what is approved.
var errEmptyValue = errors.New("give a value, or leave the flag out")

func addTo(values *[]string) func(string) error {
	return func(value string) error {
		if value == "" {
			return errEmptyValue
		}
		*values = append(*values, value)
		return nil
	}
}

func setOnce(field *string) func(string) error {
	return func(value string) error {
		switch {
		case value == "":
			return errEmptyValue
		case *field != "" && *field != value:
			return fmt.Errorf("it takes one value, and %q was given before; run approve once for each", *field)
		}
		*field = value
		return nil
	}
}

func (o *approveOptions) approve(cmd *cobra.Command, paths []string) error {
	name := o.configFile
	if name == "" {
		return usagef("name the file to write with --config, as in --config rolefit.yaml")
	}
	if o.flags.Report != "" {
		return usagef("approve writes no report; run rolefit check with --report afterwards")
	}
	if err := o.filter.App.Check(); err != nil {
		return usagef("--%v", err)
	}
	if err := o.render.checkFlags(cmd, paths); err != nil {
		return err
	}
	file, err := os.ReadFile(name)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("reading the config file: %w", err)
	}
	if approve.IsNew(file) {
		o.configFile = ""
	}
	before, err := o.pending(cmd, paths)
	if err != nil {
		return err
	}
	o.filter.Sensitive = o.flags.AllowSensitive
	outcome, err := approve.Try(name, file, approve.Select(before, o.filter), before, func(edited config.Config) (*model.Report, error) {
		return o.runApproved(cmd, paths, edited)
	})
	if err == nil && !bytes.Equal(file, outcome.File) {
		err = rewrite.Save(cmd.Context(), []rewrite.Update{{Name: name, Before: file, After: outcome.File}})
	}
	if err != nil {
		return err
	}
	var out bytes.Buffer
	if err := errors.Join(report.WriteApproval(&out, styleOf(cmd.OutOrStdout()), outcome.Plan, closingOf(name, approve.IsNew(file), outcome)), emit(cmd.OutOrStdout(), out.Bytes())); err != nil {
		return err
	}
	if !outcome.Complete() {
		return exitCode(exitFindings)
	}
	return nil
}

// pending reports what patching would add without approvedOnly.
func (o *approveOptions) pending(cmd *cobra.Command, paths []string) (*model.Report, error) {
	prepare := func(r *load.Request) error {
		if r.Config.ApprovedOnly, r.Config.Report = false, ""; o.render.on {
			return nil // each install names its own app
		}
		if o.filter.App == (config.Limit{}) && r.Config.HasLimits() {
			return usagef("%s limits entries to Argo CD apps or projects; say whose manifests these are with --app and --project", o.configFile)
		}
		r.Config = r.Config.For(o.filter.App)
		_, err := readInstall(cmd, paths, r)
		return err
	}
	var result *fit.Result
	var err error
	if o.render.on {
		_, result, err = o.runRepository(cmd, prepare, o.render, paths)
	} else {
		_, result, err = o.run(cmd, prepare)
	}
	if err != nil {
		return nil, err
	}
	return result.Report, nil
}

// runApproved repeats the run of pending, and grants only what the edited file lists.
func (o *approveOptions) runApproved(cmd *cobra.Command, paths []string, edited config.Config) (*model.Report, error) {
	in := o.input
	in.Config, in.Config.ApprovedOnly = in.Config.WithListsOf(edited.For(in.Config.App())), true
	if o.render.on {
		return o.render.check(cmd, paths, in)
	}
	result, err := fit.Run(in)
	if err != nil {
		return nil, err
	}
	return result.Report, nil
}

// closingOf returns the lines that end the output.
func closingOf(name string, isNew bool, o approve.Outcome) []string {
	lines := []string{"No rule was added to " + name + "."}
	if o.Approved != nil {
		lines[0] = fmt.Sprintf("Added %s to %s. Review its diff, and commit it.", report.Count(len(o.Approved), "rule"), name)
		if !o.Config.ApprovedOnly {
			lines = append(lines, "To grant nothing else, set approvedOnly: true there.")
		}
		if o.Report.Installs != nil && !o.Approved[0].NeedsLimit {
			lines = append(lines, "An install that was not checked here gets these rules too, if it uses this file and binds the same account.")
		}
	}
	if isNew {
		lines = append(lines, "It is a new config file, with approvedOnly: true.")
	}
	if o.Skipped != nil {
		lines = append(lines, "The filters skipped missing rules of "+strings.Join(o.Skipped, ", ")+".")
	}
	lines = append(lines, "Patching with only the approved rules gives "+report.Totals(o.Report, true)+".")
	if ids := errorIDs(o.Report); ids != nil {
		lines = append(lines, "These errors remain: "+strings.Join(ids, ", ")+".")
	}
	return append(lines, "For details, run rolefit check.")
}

func errorIDs(r *model.Report) (ids []string) {
	for _, f := range r.Findings {
		if f.Severity == model.Error && !slices.Contains(ids, string(f.ID)) {
			ids = append(ids, string(f.ID))
		}
	}
	return ids
}
