package gitops

import (
	"context"
	"fmt"
	"slices"
	"sync"

	"github.com/rolefit/rolefit/fn/internal/config"
	"github.com/rolefit/rolefit/fn/internal/fit"
	"github.com/rolefit/rolefit/fn/internal/gitops/compare"
	"github.com/rolefit/rolefit/fn/internal/gitops/repo"
	"github.com/rolefit/rolefit/fn/internal/kube"
	"github.com/rolefit/rolefit/fn/internal/manifest"
	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/place"
	"github.com/rolefit/rolefit/fn/internal/scan"
)

// run is the check of one revision.
type run struct {
	*repository
	checkout *repo.Checkout
	// shared is the input of all installs.
	shared fit.Input
	isBase bool
	// earlier holds the base's outcomes, in the run that is compared with them.
	earlier map[outcomeKey][]*outcome

	// outcomes are sorted by target, and then by name. rest is what concerns no single install.
	outcomes []*outcome
	rest     *model.Report
	// known are the objects that became installs. partial is set if the paths left one out.
	known   map[model.Object]bool
	partial bool

	mutex   sync.Mutex
	usage   *fit.Usage
	checked int
}

// outcome is what came of one install on one target.
type outcome struct {
	outcomeKey
	// name is the install's, with a file added if another install has the same name.
	name string
	at   model.Position
	app  config.Limit
	// parent is the install that rendered this one's object, or nil.
	parent *outcome
	// reason is set if the install was not rendered.
	reason string
	// digest is then set, with --base, unless the cause is a missing program.
	digest string
	report *model.Report
	gaps   []repo.Gap
	fix    *model.Fix
	// summary and programs are kept only to compare two revisions.
	summary  *compare.Summary
	programs []scan.Target
}

type outcomeKey struct {
	object  model.Object
	version kube.Version
}

func (r *repository) newRun(c *repo.Checkout, shared fit.Input) *run {
	return &run{repository: r, checkout: c, shared: shared, usage: fit.NewUsage(), known: map[model.Object]bool{}}
}

func (r *run) checkAll(ctx context.Context, t tools) error {
	objects, unread := readObjects(r.checkout, t.finders)
	broken, unread := brokenInstalls(r.checkout, unread)
	for _, version := range r.shared.Targets {
		target := *r.checkout
		target.KubeVersion, target.Progress = version.String()+".0", r.announce
		found, err := r.walk(ctx, &target, version, t, objects, broken)
		if err != nil {
			return err
		}
		r.outcomes = append(r.outcomes, found...)
	}
	return r.conclude(slices.DeleteFunc(unread, func(u model.Unread) bool { return r.relevance(u.At.File, nil) == unrelated }))
}

func (r *run) announce(name string) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if r.Progress != nil {
		r.Progress(r.checked, name)
	}
}

// fit checks one rendered install, and keeps none of its text.
func (r *run) fit(ctx context.Context, o *outcome, install repo.Install, rendered repo.Rendered) error {
	in, err := r.inputOf(install, rendered)
	if err != nil {
		return err
	}
	if in.Targets = []kube.Version{o.version}; r.Scan != nil {
		if err := r.addScans(ctx, o, &in); err != nil {
			return err
		}
	}
	result, err := fit.Run(in)
	if err != nil {
		return err
	}
	if r.Base != "" {
		o.summary = compare.Summarize(result.Unpatched)
	}
	if rendered.Fix != nil && result.Report.Changed && !r.isBase {
		o.fix = r.fixOf(ctx, install, rendered, result.Changes)
	}
	o.report, o.gaps = result.Report, append(o.gaps, rendered.Unread...)
	relocate(o.report, in.Streams[0], install, rendered)
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.usage.Add(result.Usage)
	r.checked++
	return nil
}

// renderedText starts the name of each stream that is no file.
const renderedText = "the output of "

func (r *run) inputOf(install repo.Install, rendered repo.Rendered) (fit.Input, error) {
	stream, err := manifest.Parse(renderedText+install.Name, rendered.Manifests)
	if err != nil {
		return fit.Input{}, err
	}
	in := r.shared
	in.Shared, in.Streams = true, []*manifest.Stream{stream}
	in.Unread, in.With, in.Scans, in.ScanFailures = nil, nil, slices.Clip(in.Scans), slices.Clip(in.ScanFailures)
	if install.App != (config.Limit{}) {
		in.Config = in.Config.For(install.App)
	}
	if install.Namespace != "" {
		in.Config.Namespace = install.Namespace
	}
	if rendered.CannotPatch {
		in.Config.Placement = config.Companion
	}
	addWith := func(name string, text []byte) {
		var own *manifest.Stream
		if err == nil && text != nil {
			own, err = manifest.Parse(name, text)
			in.With = append(in.With, own)
		}
	}
	for _, shared := range r.shared.With { // a stream is not safe for concurrent use
		addWith(shared.Name, shared.Bytes())
	}
	addWith(renderedText+"another install", rendered.With)
	return in, err
}

func (r *run) fixOf(ctx context.Context, install repo.Install, rendered repo.Rendered, changes []*place.Change) *model.Fix {
	ctx, cancel := r.checkout.Start(ctx, install.Name)
	defer cancel()
	fix, err := rendered.Fix(ctx, changes)
	if err != nil {
		return &model.Fix{Where: fmt.Sprintf("Add the rules by hand, because no patch could be written: %s.", r.reasonOf(err))}
	}
	written := &model.Fix{Where: fix.Where, YAML: fix.YAML}
	if fix.At.File != "" {
		written.Position = &fix.At
	}
	return written
}
