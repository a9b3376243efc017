package argo

import (
	"context"
	"fmt"
	"slices"

	"github.com/rolefit/rolefit/fn/internal/gitops/fix"
	"github.com/rolefit/rolefit/fn/internal/gitops/repo"
	"github.com/rolefit/rolefit/fn/internal/host/argocd"
	"github.com/rolefit/rolefit/fn/internal/host/export"
	"github.com/rolefit/rolefit/fn/internal/manifest"
	"github.com/rolefit/rolefit/fn/internal/place"
)

// canPatch is true of an app with one kustomization. Argo CD can patch no other source, and a
// patch in an ApplicationSet's template would reach all its apps.
func (a *app) canPatch() bool {
	s := a.sources[0]
	return len(a.sources) == 1 && s.folder != "" && s.renderer == argocd.Kustomize && s.Plugin == nil && !a.generated
}

func (a *app) usesPlugin() bool { return len(a.sources) == 1 && a.sources[0].Plugin != nil }

func (a *app) fix(ctx context.Context, changes []*place.Change) (repo.Fix, error) {
	s, f := a.sources[0], repo.Fix{At: a.at}
	if a.usesPlugin() {
		f.Where = "rolefit's plugin adds these rules when Argo CD renders the app, if the sidecar's config allows them."
		return f, nil
	}
	if a.canPatch() {
		patches, err := fix.Build{Checkout: a.Checkout, Folder: s.folder, Overlay: a.overlay(s, new(output))}.Patches(ctx, changes)
		if err != nil {
			return f, err
		} else if patches != nil {
			f.Where, f.YAML = "Add this to the end of kustomize.patches in the Application's source.", manifest.YAML(patches)
		}
	} else if i := slices.IndexFunc(changes, func(c *place.Change) bool { return c.Companion == nil }); i >= 0 {
		return f, fmt.Errorf("Argo CD cannot patch this source, and %s has no account to bind a new role to", changes[i].Role) //nolint:staticcheck // a name
	}
	where := "to a new folder, and that folder to the Application's sources"
	if a.generated {
		where = "to a folder that another Application deploys"
	} else if len(a.sources) == 1 && s.folder != "" && s.renderer == argocd.Folder {
		where = "to a file in " + s.folder + " that the Application includes"
	}
	return fix.WithCompanions(f, export.Objects(changes), where), nil
}
