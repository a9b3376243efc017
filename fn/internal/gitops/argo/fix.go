package argo

import (
	"context"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/gitops/build"
	"github.com/rolefit/rolefit/fn/internal/gitops/fix"
	"github.com/rolefit/rolefit/fn/internal/gitops/repo"
	"github.com/rolefit/rolefit/fn/internal/host/argocd"
	"github.com/rolefit/rolefit/fn/internal/host/export"
	"github.com/rolefit/rolefit/fn/internal/manifest"
	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/place"
)

// rbacFolder is where a fix suggests to keep the objects for apps that have no folder of their own.
const rbacFolder = "extra-rbac"

// onlyFolder is empty unless the app's one source is a folder of the checkout.
func (a *app) onlyFolder() string {
	if len(a.sources) != 1 {
		return ""
	}
	return a.sources[0].folder
}

// canEditFolder is false if a change there would reach the other apps of an ApplicationSet.
func (a *app) canEditFolder() bool {
	return a.onlyFolder() != "" && (a.generated == nil || a.generated.ownsFolder)
}

// canPatch is true of an app with one kustomization. Argo CD can patch no other source.
func (a *app) canPatch() bool {
	return a.canEditFolder() && a.sources[0].renderer == argocd.Kustomize && !a.usesOwnPlugin()
}

func (a *app) usesOwnPlugin() bool { return len(a.sources) == 1 && a.sources[0].usesOwnPlugin() }

func (a *app) fix(ctx context.Context, changes []*place.Change) (repo.Fix, error) {
	s, f := a.sources[0], repo.Fix{At: a.at}
	if a.usesOwnPlugin() {
		f.Where = "rolefit's plugin adds these rules when Argo CD renders the app, if the sidecar's config allows them."
		return f, nil
	}
	if a.canPatch() {
		patches, err := fix.Build{Checkout: a.target(s), Folder: s.folder, Overlay: a.overlay(s, new(output))}.Patches(ctx, changes)
		switch {
		case err != nil:
			return f, err
		case patches == nil:
		case a.generated == nil && s.Plugin == nil && s.overrides == nil:
			f.Where, f.YAML = "Add this to the end of kustomize.patches in the Application's source.", manifest.YAML(patches)
		default: // the source is shared, cannot have a kustomize block, or may have its patches replaced
			f.At = model.Position{File: build.KustomizationIn(a.Checkout, s.folder), Line: 1}
			f.Where, f.YAML = "Add this to the end of patches in "+f.At.File+".", manifest.YAML(patches)
		}
	} else if i := slices.IndexFunc(changes, func(c *place.Change) bool { return c.Companion == nil }); i >= 0 {
		return f, fmt.Errorf("Argo CD cannot patch this source, and %s has no account to bind a new role to", changes[i].Role) //nolint:staticcheck // a name
	}
	objects := export.Objects(changes)
	return fix.WithCompanions(f, objects, a.placeFor(objects)), nil
}

// placeFor completes "Add these objects". They must be part of this app, since each app is checked alone.
func (a *app) placeFor(objects string) string {
	s := a.sources[0]
	switch {
	case !a.canEditFolder():
	case s.renderer == argocd.Folder && (s.Directory == nil || s.Directory.Include == ""):
		return "to a new YAML file in " + s.folder
	case s.renderer == argocd.Helm && a.generated != nil && !strings.Contains(objects, "{{"):
		return "to a new YAML file in " + path.Join(s.folder, "templates")
	}
	owner, include := "the Application", a.object.Name
	if a.generated != nil {
		owner, include = "the ApplicationSet's template", a.generated.name
	}
	where := fmt.Sprintf("to the file %s/%s.yaml. In %s, add this repository to sources, with path: %s and directory: {include: %q}",
		rbacFolder, a.object.Name, owner, rbacFolder, include+".yaml")
	if len(a.sources) == 1 {
		where += ", and move source into that list"
	}
	return where
}
