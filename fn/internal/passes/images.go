package passes

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/view"
	"github.com/rolefit/rolefit/fn/internal/workload"
)

const (
	unknownImage  model.ID = "unknown-image"
	unknownTag    model.ID = "unknown-tag"
	unreadCommand model.ID = "unread-command"
	wrongImage    model.ID = "wrong-image"
)

// images says which containers no profile was applied to.
var images = Pass{
	Title: "Containers that were not checked",
	Kinds: []model.Kind{
		{
			ID:      unknownImage,
			Meaning: "there is no profile for the image, or the container has no image",
			Fix:     "Try `check --scan` or `--needs`, or write a profile. If the program is refused, pass its log with `--log`",
		},
		{
			ID:      unknownTag,
			Meaning: "the tag has no version, or a version that the profile does not cover. It is a warning for a tag such as `latest`",
			Fix:     "Put the release's version in the tag. If the program is refused, pass its log with `--log`",
		},
		{
			ID:      unreadCommand,
			Meaning: "the image has a profile, but the container's command or script could not be read. It is a warning if the account has RBAC, unless the container seems to run another program",
			Fix:     "If the script is in a ConfigMap, pass that with `--with`. Otherwise start the program directly, or pass its log with `--log`",
		},
		{
			ID:      wrongImage,
			Meaning: "a container is named after one program of a project, and has the image of another",
			Fix:     "Correct the image. If the image is right, rename the container",
		},
	},
	Check: func(v *view.View, _ []*model.Verdict) []model.Finding {
		var found []model.Finding
		for _, programs := range v.Programs {
			w := programs[0].Container.Workload
			var unknown []string
			for _, p := range programs {
				if p.Scan != nil && p.Match != view.NoVersion {
					continue // a tag that moves is still worth a finding
				}
				if p.Match == view.NoProfile && p.Container.Image != "" {
					unknown = append(unknown, p.Container.Image)
				} else if f, ok := notChecked(v, p); ok {
					found = append(found, f.AboutWorkload(w))
				}
			}
			if slices.Sort(unknown); unknown != nil {
				found = append(found, model.Finding{
					ID: unknownImage, Severity: model.Info, Subject: w.Account.Name,
					Message: fmt.Sprintf("%s runs %s, for which there is no profile", w, strings.Join(slices.Compact(unknown), ", ")),
					Remedy:  "If it is refused, pass its log with --log, or write a profile.",
				}.AboutWorkload(w))
			}
		}
		return found
	},
}

func notChecked(v *view.View, p view.Program) (model.Finding, bool) {
	c := p.Container
	f := model.Finding{ID: unknownTag, Severity: model.Info, Variant: c.Image}
	var problem string
	switch p.Match {
	case view.Covered, view.OtherCommand:
		return f, false
	case view.NoProfile:
		f.ID, f.Subject = unknownImage, "container "+c.Name
		f.Message = fmt.Sprintf("the container %q of %s has no image, so this may be a patch file", c.Name, c.Workload)
		f.Remedy = "Render the manifests first, as with kustomize build."
		if c.Workload.Generated {
			f.Message = fmt.Sprintf("the container %q of %s has no image, so its operator chooses one", c.Name, c.Workload)
			f.Remedy = "Name the image in the object, or pass the workload that the operator creates with --with."
		}
		return f, true
	case view.UnreadCommand:
		f.ID, f.Subject = unreadCommand, c.Name
		f.Message = fmt.Sprintf("the container %q of %s has the image of %s, and was not checked: %s", c.Name, c.Workload, p.Component.Title, p.Process.Unread)
		f.Remedy = "If its script is in a ConfigMap, pass that with --with. Otherwise start the program directly, or pass its log with --log."
		if v.IsBound(c.Workload.Account) && !runsHelper(v, p) {
			f.Severity = model.Warning
		}
		return f, true
	case view.OtherImage:
		meant := v.NamedAfterSibling(p).Title
		f.ID, f.Subject, f.Severity = wrongImage, c.Name, model.Warning
		f.Message = fmt.Sprintf("the container %q of %s is named after the %s, but %s is the image of the %s, so it was not checked", c.Name, c.Workload, meant, c.Image, p.Component.Title)
		f.Remedy = "Give it the image of the " + meant + ". A wider role is not the fix. If the image is right, rename the container."
		return f, true
	case view.NoVersion, view.Latest:
		problem, f.Remedy = "whose tag has no version", "Name the release in the tag. A digest may follow it."
		if workload.IsFloating(c.Image) {
			f.Severity = model.Warning
			problem, f.Remedy = "whose tag can point to a newer release, which may need more than its role gives", "Pin the image to the release that the role was written for."
		}
	case view.OtherVersion, view.NewerVersion:
		problem = fmt.Sprintf("and its profile was checked from %s to %s", p.Component.Checked.From, p.Component.Checked.Through)
		f.Remedy = "It may need more than rolefit knows. If it is refused, pass its log with --log."
	}
	f.Message = fmt.Sprintf("%s runs %s as %s, %s", c.Workload, p.Component.Title, c.Image, problem)
	return f, true
}
