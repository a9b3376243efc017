package cli

import (
	"bytes"
	"cmp"
	"errors"
	"os"
	"slices"

	"github.com/rolefit/rolefit/fn/internal/host/helm"
	"github.com/rolefit/rolefit/fn/internal/install"
	"github.com/rolefit/rolefit/fn/internal/load"
	"github.com/rolefit/rolefit/fn/internal/model"
)

const hookRemedy = "Helm 3 hides hooks from post-renderers; use Helm 4, or pipe helm template into rolefit"

// checkHooks says what Helm 3 kept from being patched. It comes after the
// fact, since only the stored release shows the hooks as they were rendered.
func (r *helmRun) checkHooks() {
	if r.call.Has("show-only") {
		r.say("with --show-only, Helm 3 leaves out the roles and bindings that rolefit creates")
	}
	if r.call.Has("no-hooks") {
		return
	}
	if err := r.reportHooks(); err != nil {
		r.say("hooks were neither patched nor checked: %s", hookRemedy)
	}
}

func (r *helmRun) reportHooks() error {
	if r.call.Verb == "template" || r.call.Has("dry-run") || len(r.call.Operands) != 2 {
		return errors.New("the release is not stored, or its name is not known")
	}
	hooks, err := r.helm.Hooks(r.cmd.Context(), r.call.Operands[0])
	if err != nil || len(bytes.TrimSpace(hooks)) == 0 {
		return err
	}
	request := load.Request{Config: r.settings}
	whole := slices.Concat(r.patched, []byte("\n"), hooks)
	if err := readRendered(&request, "the release", bytes.NewReader(whole)); err != nil {
		return err
	}
	firstLine := bytes.Count(r.patched, []byte("\n")) + 2
	if err := r.reportGains(request, firstLine); err != nil {
		return err
	}
	for _, path := range r.settings.Inputs() {
		if info, err := os.Stat(path); err != nil || !info.IsDir() && !info.Mode().IsRegular() {
			return errors.New("a pipe cannot be read again")
		}
	}
	result, err := load.Fit(r.cmd.Context(), request)
	if err != nil {
		return err
	}
	warnings := 0
	for _, g := range result.Report.Grants {
		if g.Applied {
			r.say("warning: for a hook, %s lacks %s %s (%s)", cmp.Or(g.Account, g.Object), g.Rule, g.Where(), g.ID)
			warnings++
		}
	}
	for _, f := range result.Report.Findings {
		if f.Severity != model.Info && f.Position != nil && f.Position.Line >= firstLine {
			r.say("%s: in a hook, %s [%s]", f.Severity, f.Message, f.ID)
			warnings++
		}
	}
	if warnings > 0 {
		r.say("  %s.", hookRemedy)
	}
	return nil
}

// reportGains warns of subjects that a hook binds to a role that was amended.
func (r *helmRun) reportGains(request load.Request, firstLine int) error {
	release, err := install.Read(request.Streams, nil, r.settings.Namespace)
	if err != nil {
		return err
	}
	gains := helm.HookGains(release, firstLine, r.grants)
	for _, gain := range gains {
		r.say("warning: %s", gain)
	}
	if gains != nil {
		r.say("  Helm 3 hides hooks from post-renderers. To undo that, set placement: companion in the config file, and upgrade.")
	}
	return nil
}
