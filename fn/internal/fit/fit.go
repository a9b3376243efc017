// Package fit is the one call that every command and host drives: manifests and
// facts in, patched manifests and a report out. It is pure: it reads and writes
// nothing, and one catalog serves any number of calls.
package fit

import (
	"errors"
	"slices"

	"github.com/rolefit/rolefit/fn/internal/catalog"
	"github.com/rolefit/rolefit/fn/internal/config"
	"github.com/rolefit/rolefit/fn/internal/evidence"
	"github.com/rolefit/rolefit/fn/internal/install"
	"github.com/rolefit/rolefit/fn/internal/kube"
	"github.com/rolefit/rolefit/fn/internal/manifest"
	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/place"
	"github.com/rolefit/rolefit/fn/internal/scan"
	"github.com/rolefit/rolefit/fn/internal/view"
)

// Input is all that a run is based on.
type Input struct {
	// Streams are read as one install. With are objects that exist elsewhere.
	Streams, With []*manifest.Stream
	// Unread are files that were found beside them, and left out.
	Unread  []model.Unread
	Logs    []evidence.Log
	Config  config.Config
	Catalog *catalog.Catalog
	// Scans tell what programs without a profile can call. Of two that fit a container
	// equally well, the first applies.
	Scans []scan.Scan
	// ScanFailures each become a warning on the workloads that start the program.
	ScanFailures []scan.Failure
	// Needs are the files that Config.Needs names.
	Needs []view.AuthorRoles
	// Targets may be empty only to explain logs. Nothing that depends on the
	// version is then judged.
	Targets []kube.Version
	// Shared is set if the config, the logs and Needs serve other installs too. The run
	// takes only what is about its own accounts. Validate and Rest do the remainder.
	Shared bool

	// earlier is what those installs used, in the run of Rest.
	earlier *Usage
}

// Result is what a run made.
type Result struct {
	Changes []*place.Change
	Report  *model.Report
	// Outputs are the input's streams, patched.
	Outputs [][]byte
	Usage   *Usage
	// Unpatched is the input on the oldest target.
	Unpatched *view.View
}

// Run fits the streams' RBAC to their workloads and the targets.
func Run(in Input) (*Result, error) {
	targets, err := viewsOf(in)
	if err != nil {
		return nil, err
	}
	// Only an edit shows that a role's text cannot take one. Its grants are then placed anew.
	uneditable := map[*manifest.Object]bool{}
	for {
		d, err := decide(targets, uneditable)
		if err != nil {
			return nil, err
		}
		outputs, refused, err := edit(in.Streams, d.changes)
		if err != nil {
			return nil, err
		}
		if refused == nil {
			report, usage := d.report(in)
			return &Result{d.changes, report, outputs, usage, targets[0]}, nil
		}
		for _, object := range refused {
			uneditable[object] = true
		}
	}
}

func viewsOf(in Input) ([]*view.View, error) {
	if !in.Shared {
		if err := checkIDs(in.Config, in.Catalog); err != nil {
			return nil, err
		}
	}
	objects, err := install.ReadCustom(in.Streams, in.With, in.Config.Namespace, in.Catalog.Layout)
	if err != nil {
		return nil, err
	}
	if in.Shared {
		in.Logs = ownLogs(in.Logs, objects)
	}
	facts := view.Facts{
		Install: objects, Catalog: in.Catalog, Config: config.NewIndex(in.Config, objects.Scope), Logs: in.Logs,
		Scans: scan.NewIndex(in.Scans), ScanFailures: in.ScanFailures, AuthorRoles: in.Needs,
		Unread: slices.Concat(in.Unread, objects.Unread), AnyVersion: in.Targets == nil, InRepository: in.Shared,
	}
	versions := in.Targets
	if versions == nil {
		_, newest := catalog.Versions()
		versions = []kube.Version{newest}
	}
	views := view.New(facts, versions)
	if in.Shared {
		views[0].AuthorRoles = ownNeeds(views[0]) // all views have the same facts
	}
	return views, errors.Join(checkGrants(views[0], in.Shared), checkNeeds(views[0]))
}

// checkNeeds refuses a file of --needs that is for no account, unless there are no
// manifests at all, as when only a log is explained.
func checkNeeds(v *view.View) error {
	var problems []error
	for _, file := range v.AuthorRoles {
		if _, err := v.AccountFor(file.RoleFile); !v.Install.IsEmpty() {
			problems = append(problems, err)
		}
	}
	return errors.Join(problems...)
}

func edit(streams []*manifest.Stream, changes []*place.Change) (outputs [][]byte, uneditable []*manifest.Object, err error) {
	amendments, insertions := map[*manifest.Stream][]manifest.Amendment{}, map[*manifest.Stream][]manifest.Insertion{}
	for _, c := range changes {
		if c.Companion != nil {
			s := c.Companion.Beside.Stream
			insertions[s] = append(insertions[s], c.Insertion())
		} else {
			s := c.Object.Stream
			amendments[s] = append(amendments[s], c.Amendment())
		}
	}
	for _, s := range streams {
		output, err := s.Patch(amendments[s], insertions[s])
		if refused, ok := errors.AsType[*manifest.UneditableError](err); ok {
			uneditable = append(uneditable, refused.Objects...)
		} else if err != nil {
			return nil, nil, err
		}
		outputs = append(outputs, output)
	}
	return outputs, uneditable, nil
}

// Failure is the report of a run that ended in err.
func Failure(c config.Config, err error) *model.Report {
	r := model.NewReport(model.Target{KubeVersions: c.KubeVersion, Namespace: c.Namespace, OpenShift: c.OpenShift})
	r.Error = err.Error()
	return r
}
