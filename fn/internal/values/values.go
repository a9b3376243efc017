// Package values restates a fix as a Helm chart's own values. It reads the chart for
// settings that may take extra rules or objects, confirms them by rendering a marker, and
// proves the result by rendering again. The caller runs Helm.
package values

import (
	"errors"
	"fmt"
	"reflect"
	"slices"

	"helm.sh/helm/v3/pkg/chart"

	"github.com/rolefit/rolefit/fn/internal/config"
	"github.com/rolefit/rolefit/fn/internal/fit"
	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/place"
)

// ErrChartFailed marks an error of Request.Render that the values may have caused.
var ErrChartFailed = errors.New("the chart cannot be rendered")

// Request is a release of a chart, and its fix.
type Request struct {
	Chart   *chart.Chart
	Release string
	// Files are the user's, weakest first. Set and SetString are Helm's flags.
	Files          []File
	Set, SetString []string
	// Render runs helm template with these values files in place of Files.
	Render func(files [][]byte) ([]byte, error)
	// Input has one stream: the chart, rendered with Files. Fitted is its result.
	Input  fit.Input
	Fitted *fit.Result
}

// Result is an export that was proven.
type Result struct {
	// Text is the values file. It is empty if rules are missing and it would have none.
	Text string
	// Report has the role that each rule goes into, and an error for what no setting takes.
	Report *model.Report
	// Settings are those that take new rules. Copied are those of them that replace rules
	// in a template, which Text therefore repeats.
	Settings, Copied []string
	// Incomplete is set if no setting takes some rule that patching would add.
	Incomplete bool
	// Earlier are the files of earlier exports, whose values Text keeps.
	Earlier []string
	// HasCompanions is set if Text adds objects, which name the release's namespace.
	HasCompanions bool
	// HasSecret is set if Text repeats a Secret from a list of objects.
	HasSecret bool
	Exempt    Exempt
}

type exporter struct {
	Request
	// base is rendered with the user's values, and latest with output too.
	base, latest *rendering
	baseObjects  objectSet
	output       table
	settingOf    map[*place.Change]setting
	reasons      map[*place.Change][]string
	copied       []string
	renders      int
}

// Export returns the values that add what they can of the fix, and nothing else.
func Export(r Request) (*Result, error) {
	base := &rendering{r.Fitted, r.Input.Streams[0]}
	e := &exporter{Request: r, base: base, latest: base, settingOf: map[*place.Change]setting{}, reasons: map[*place.Change][]string{}}
	parts := partsOf(r.Chart, nil)
	current, err := e.readValues(parts)
	if err != nil {
		return nil, err
	}
	if len(base.Changes) > 0 {
		for _, group := range candidatesOf(parts, current) {
			if r.Input.Config.Placement == config.Companion {
				group = slices.DeleteFunc(group, func(s setting) bool { return s.content == rules })
			}
			if err := e.search(group); err != nil {
				return nil, err
			}
		}
	}
	return e.finish()
}

// readValues returns the values that the chart sees, and starts the output with what
// earlier exports set, so that it can replace them.
func (e *exporter) readValues(parts []part) (table, error) {
	var files, earlier table
	for _, f := range e.Files {
		if files = merge(files, f.values); f.isExport() {
			earlier = merge(earlier, f.values)
		}
	}
	var overridden error
	eachLeaf(earlier, nil, func(p path, value any) {
		if !reflect.DeepEqual(p.get(files), value) {
			overridden = fmt.Errorf("a later values file overrides %s of an earlier export; pass the export after your other files", p)
		}
	})
	if e.output = earlier; overridden != nil {
		return nil, overridden
	}
	own, err := e.withFlags(files)
	return merge(defaultsOf(parts), own), err
}

func (e *exporter) finish() (*Result, error) {
	result := &Result{Report: e.report(), Copied: e.copied, Incomplete: len(e.pending()) > 0}
	for _, c := range e.added() {
		s := e.settingOf[c]
		result.Settings, result.HasCompanions = append(result.Settings, s.path.String()), result.HasCompanions || s.content == objects
	}
	slices.Sort(result.Settings)
	result.Settings = slices.Compact(result.Settings)
	for _, f := range e.Files {
		if f.isExport() {
			result.Earlier = append(result.Earlier, f.Name)
		}
	}
	if len(e.output) == 0 {
		if !result.Report.HasErrors() {
			result.Text = e.comment(result.Report)
		}
		return result, nil
	}
	body := toYAML(e.output)
	result.Text, result.HasSecret = e.comment(result.Report)+body, secretKind.MatchString(body)
	after, err := e.renderOutput(result.Text)
	if err == nil {
		result.Exempt, err = e.prove(after, e.added())
	}
	if _, refused := errors.AsType[refusal](err); refused {
		return nil, fmt.Errorf("nothing was exported, because the values file failed its last check: it %w; use -o kustomize or -o flux", err)
	}
	return result, err
}

func (e *exporter) isAdded(c *place.Change) bool { _, ok := e.settingOf[c]; return ok }

func (e *exporter) pending() []*place.Change {
	return slices.DeleteFunc(slices.Clone(e.base.Changes), e.isAdded)
}

func (e *exporter) added() []*place.Change {
	return slices.DeleteFunc(slices.Clone(e.base.Changes), func(c *place.Change) bool { return !e.isAdded(c) })
}
