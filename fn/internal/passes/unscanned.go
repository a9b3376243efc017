package passes

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/catalog"
	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/scan"
	"github.com/rolefit/rolefit/fn/internal/view"
)

const (
	scanFailed model.ID = "scan-failed"
	scanGap    model.ID = "scan-gap"
	staleScan  model.ID = "stale-scan"
)

// unscanned says what the scans of a run leave unchecked.
var unscanned = Pass{
	Title: "What a scan does not show",
	Kinds: []model.Kind{
		{
			ID:      scanFailed,
			Meaning: "`check --scan` could not download or read the image. It is a warning",
			Fix:     "Run `rolefit scan` where the image can be read, and pass the file with `--knowledge`",
		},
		{
			ID:      scanGap,
			Meaning: "some calls could not be read, or are for kinds whose CRD is not in the input. It is a warning if nothing was read",
			Fix:     "Pass the CRDs with `--with`, or the author's own role with `--needs`. If the program is refused, pass its log with `--log`",
		},
		{
			ID:      staleScan,
			Meaning: "a scan file is for another tag, digest or command than the containers that use its image repository. It is a warning if that leaves a container unchecked",
			Fix:     "Scan the image that the container runs, and replace the file",
		},
	},
	Check: func(v *view.View, _ []*model.Verdict) []model.Finding {
		programs := slices.Concat(v.Programs...)
		found := slices.Concat(failedScans(v, programs), staleScans(v, programs))
		for _, p := range programs {
			if p.Scan != nil {
				found = append(append(found, gapsInScan(p)...), unknownKinds(v, p)...)
			}
		}
		return found
	},
}

func failedScans(v *view.View, programs []view.Program) []model.Finding {
	if v.ScanFailures == nil {
		return nil
	}
	failed := map[scan.Target]error{}
	for _, f := range v.ScanFailures {
		failed[f.Target] = f.Err
	}
	var found []model.Finding
	for _, p := range programs {
		if target, ok := v.WorthScanning(p); ok && failed[target] != nil {
			found = append(found, model.Finding{
				ID: scanFailed, Severity: model.Warning, Subject: target.Command, Variant: target.Image,
				Message: fmt.Sprintf("%s runs %s, which could not be scanned: %v", p.Container.Workload, target.Image, failed[target]),
				Remedy:  "Run rolefit scan where the image can be read, and pass the file with --knowledge.",
			}.AboutWorkload(p.Container.Workload))
		}
	}
	return found
}

// staleScans reports each scan that is near a container's image, and applies to none.
func staleScans(v *view.View, programs []view.Program) []model.Finding {
	applies := map[*scan.Scan]bool{}
	for _, p := range programs {
		for _, s := range v.Scans.Near(p.Container.Image) {
			applies[s] = applies[s] || v.Starts(p.Container, s)
		}
	}
	var found []model.Finding
	for _, p := range programs {
		for _, s := range v.Scans.Near(p.Container.Image) {
			if applies[s] {
				continue
			}
			w := p.Container.Workload
			f := model.Finding{
				ID: staleScan, Severity: model.Info, Variant: s.File + " " + s.Image,
				Message: fmt.Sprintf("%s is for %s, and applies to no container: %s runs %s", cmp.Or(s.File, "a scan"), s.Image, w, p.Container.Image),
				Remedy:  "Scan the image and the command that the container runs, and replace the file.",
			}
			if s.AppliesTo(scan.Target{Image: p.Container.Image, Command: s.Command}) {
				f.Message += ", with a command that does not start " + cmp.Or(s.Path, s.Command, "the scanned program")
			}
			if !p.HasNeeds() && p.Scan == nil && !v.RunsOnlyUtilities(p) {
				f.Severity = model.Warning
			}
			found = append(found, f.AboutWorkload(w))
		}
	}
	return found
}

var gapPhrases = map[scan.Cause]string{
	scan.NotGo:             "it is not a Go program",
	scan.OtherArchitecture: "it is not built for linux/amd64",
	scan.UnknownGoVersion:  "its Go version is not supported",
	scan.DynamicClient:     "calls whose kind is chosen at run time",
	scan.UnresolvedCall:    "calls whose object could not be followed",
	scan.Limit:             "functions that are too large or too deep",
}

func gapsInScan(p view.Program) []model.Finding {
	var gaps []string
	for _, gap := range p.Scan.Gaps {
		var details []string
		if gap.Detail != "" {
			details = append(details, gap.Detail)
		}
		if gap.Count > 0 {
			details = append(details, fmt.Sprintf("%d in total", gap.Count))
		}
		if len(gap.Functions) > 0 {
			details = append(details, "as in "+gap.Functions[0])
		}
		if gaps = append(gaps, gapPhrases[gap.Cause]); details != nil {
			gaps[len(gaps)-1] += " (" + strings.Join(details, ", ") + ")"
		}
	}
	if gaps == nil {
		return nil
	}
	w := p.Container.Workload
	f := model.Finding{
		ID: scanGap, Severity: model.Info, Subject: p.Scan.Path, Variant: p.Container.Image,
		Message: fmt.Sprintf("%s runs %s, and its scan leaves out %s", w, p.Container.Image, strings.Join(gaps, "; ")),
		Remedy:  "If it is refused, pass its log with --log. If its author publishes a role, pass that with --needs.",
	}
	if !p.IsScanned() {
		f.Severity, f.Message = model.Warning, fmt.Sprintf("%s runs %s, of which the scan read nothing: %s", w, p.Container.Image, strings.Join(gaps, "; "))
	}
	return []model.Finding{f.AboutWorkload(w)}
}

// unknownKinds names the custom kinds whose calls were dropped for want of a CRD.
func unknownKinds(v *view.View, p view.Program) []model.Finding {
	const shown = 5
	var kinds []string
	for _, c := range p.Scan.Calls {
		if _, api := v.ResourceOf(c); api == view.UnknownAPI && (c.APIVersion == "" || !catalog.IsBuiltInGroup(c.Group())) {
			kinds = append(kinds, strings.TrimSuffix(c.Kind+"."+c.Group(), "."))
		}
	}
	slices.Sort(kinds)
	if kinds = slices.Compact(kinds); kinds == nil {
		return nil
	}
	names := strings.Join(kinds[:min(len(kinds), shown)], ", ")
	if len(kinds) > shown {
		names += fmt.Sprintf(" and %d more", len(kinds)-shown)
	}
	w := p.Container.Workload
	return []model.Finding{model.Finding{
		ID: scanGap, Severity: model.Info, Subject: "kinds " + p.Scan.Path, Variant: p.Container.Image,
		Message: fmt.Sprintf("%s runs %s, whose calls on these kinds were not checked, because no single CRD in the input defines them: %s", w, p.Container.Image, names),
		Remedy:  "If the cluster has them, pass their CRDs with --with, or render with helm template --include-crds.",
	}.AboutWorkload(w)}
}
