package flux

import (
	"context"
	"encoding/json"

	"github.com/rolefit/rolefit/fn/internal/gitops/build"
)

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
