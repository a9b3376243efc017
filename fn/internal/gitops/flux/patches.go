package flux

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"

	"github.com/rolefit/rolefit/fn/internal/gitops/build"
)

// edits are the fields that a Kustomization and a post-renderer share.
type edits struct {
	Patches []build.InlinePatch
	Images  []build.Image
	// Only the beta APIs have these.
	PatchesStrategicMerge []json.RawMessage
	PatchesJSON6902       []struct {
		Target *build.Target
		Patch  json.RawMessage
	}
}

// allPatches returns the patches in the order that kustomize applies them.
func (e edits) allPatches() (all []build.InlinePatch) {
	for _, patch := range e.PatchesStrategicMerge {
		all = append(all, build.InlinePatch{Patch: string(patch)})
	}
	all = append(all, e.Patches...)
	for _, patch := range e.PatchesJSON6902 {
		all = append(all, build.InlinePatch{Patch: string(patch.Patch), Target: patch.Target})
	}
	return all
}

// mergeImages applies a Kustomization's images to those of its kustomization.yaml. A field that
// it does not set is kept, except that a tag and a digest are replaced together.
func mergeImages(inFile, overrides []build.Image) []build.Image {
	merged := slices.Clone(overrides)
	for i, image := range merged {
		if j := slices.IndexFunc(inFile, func(own build.Image) bool { return own.Name == image.Name }); j >= 0 {
			merged[i] = inFile[j]
			merged[i].NewName = cmp.Or(image.NewName, inFile[j].NewName)
			if image.NewTag != "" || image.Digest != "" {
				merged[i].NewTag, merged[i].Digest = image.NewTag, image.Digest
			}
		}
	}
	return merged
}

// commonMetadata goes on each object, and not into pod templates. A label can aggregate a ClusterRole.
type commonMetadata struct {
	Labels      map[string]string `json:"labels,omitempty"`
	Annotations map[string]string `json:"annotations,omitempty"`
}

func (m commonMetadata) apply(ctx context.Context, manifests []byte) ([]byte, error) {
	if len(m.Labels)+len(m.Annotations) == 0 || len(manifests) == 0 {
		return manifests, nil
	}
	type metadata struct {
		commonMetadata
		Name string `json:"name"`
	}
	// With a target, kustomize ignores the patch's own kind and name.
	patch, err := json.Marshal(struct {
		APIVersion string   `json:"apiVersion"`
		Kind       string   `json:"kind"`
		Metadata   metadata `json:"metadata"`
	}{"v1", "Any", metadata{m, "any"}})
	if err != nil {
		return nil, err
	}
	return build.Patch(ctx, manifests, []build.InlinePatch{{Patch: string(patch), Target: &build.Target{Name: ".*"}}}, nil)
}
