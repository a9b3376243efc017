package flux

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"

	"github.com/rolefit/rolefit/fn/internal/gitops/build"
	"github.com/rolefit/rolefit/fn/internal/gitops/repo"
	"github.com/rolefit/rolefit/fn/internal/load/render"
)

type releaseSpec struct {
	Chart                        struct{ Spec chartSpec }
	ChartRef                     reference
	ReleaseName, TargetNamespace string
	Values                       values
	ValuesFrom                   []dataReference
	PostRenderers                []struct{ Kustomize edits }
	PostRenderStrategy           string
	CommonMetadata               commonMetadata
	KubeConfig                   *struct{}
	Test                         struct{ Enable bool }
	Install                      struct {
		CRDs                   string
		SkipCRDs, DisableHooks bool
	}
	Upgrade struct{ DisableHooks bool }
}

// releaseName shortens a name as helm-controller does.
func (s releaseSpec) releaseName(name string) string {
	if s.TargetNamespace != "" {
		name = s.TargetNamespace + "-" + name
	}
	if name = cmp.Or(s.ReleaseName, name); len(name) <= 53 {
		return name
	}
	sum := sha256.Sum256([]byte(name))
	return fmt.Sprintf("%s-%x", name[:40], sum[:6])
}

// releaseLayout returns a release's namespace, and its chart's folder if the checkout has it.
func (n *node) releaseLayout() (namespace string, uses []string) {
	spec, _ := specOf[releaseSpec](n.object) // renderRelease reports any fault
	if chart, err := n.chartOf(spec); err == nil && chart.folder != "" {
		uses = []string{chart.folder}
	}
	return cmp.Or(spec.TargetNamespace, n.id.Namespace), uses
}

func (n *node) renderRelease(ctx context.Context) (repo.Rendered, error) {
	spec, err := specOf[releaseSpec](n.object)
	if err != nil {
		return repo.Rendered{}, err
	}
	c := n.cluster.repository.checkout
	helm := render.Chart{
		Release: spec.releaseName(n.id.Name), Namespace: cmp.Or(spec.TargetNamespace, n.id.Namespace),
		SkipCRDs: spec.Install.SkipCRDs || spec.Install.CRDs == "Skip", SkipTests: !spec.Test.Enable,
		SkipHooks: spec.Install.DisableHooks && spec.Upgrade.DisableHooks && !spec.Test.Enable,
	}
	if spec.KubeConfig == nil {
		helm.APIVersions = slices.Sorted(maps.Keys(n.cluster.apis))
	}
	if isUnknown(helm.Release + helm.Namespace) {
		return repo.Rendered{}, unknownError("its name or namespace", n.guesses)
	}
	chart, err := n.chartOf(spec)
	if err != nil {
		return repo.Rendered{}, err
	}
	merged, gaps, guessed, err := n.valuesOf(spec)
	if err != nil {
		return repo.Rendered{}, err
	}
	unknown := slices.Concat(gaps, guessed.gaps())
	if helm.Path, helm.Values, err = chart.open(ctx, c); err != nil {
		return repo.Rendered{}, err
	}
	helm.Values = append(helm.Values, merged)
	fromHelm, err := build.Chart{Chart: helm, Name: chart.name()}.Render(ctx, c)
	if err != nil {
		if len(unknown) > 0 {
			err = fmt.Errorf("%w; the cause may be a value that is not known (%s)", err, problems(unknown))
		}
		return repo.Rendered{}, err
	}
	manifests, err := spec.postRender(ctx, fromHelm)
	if err != nil {
		return repo.Rendered{}, err
	}
	beside := n.rbacBeside(manifests, helm.Namespace, spec.KubeConfig != nil)
	r := withRBAC(manifests, beside)
	r.FromHelm, r.Unread = fromHelm, slices.Concat(gaps, guessed.affecting(manifests).gaps(), chart.unread())
	r.Locate, r.Fix = n.imageLocator(manifests, spec), n.releaseFixer(spec, helm.Namespace, beside)
	return r, nil
}

func (s releaseSpec) postRender(ctx context.Context, manifests []byte) ([]byte, error) {
	var hooks []byte
	var err error
	if s.PostRenderStrategy == "nohooks" {
		if manifests, hooks, err = splitHooks(manifests); err != nil {
			return nil, err
		}
	}
	for i, renderer := range s.PostRenderers {
		if manifests, err = build.Patch(ctx, manifests, renderer.Kustomize.allPatches(), renderer.Kustomize.Images); err != nil {
			return nil, fmt.Errorf("entry %d of postRenderers: %w", i+1, err)
		}
	}
	manifests, err = s.CommonMetadata.apply(ctx, manifests)
	return append(manifests, hooks...), err
}

func splitHooks(manifests []byte) (rest, hooks []byte, err error) {
	objects, err := parseObjects(manifests)
	for _, o := range objects {
		part := &rest
		if meta, err := o.from.DecodeMeta(); err == nil && meta.Annotations["helm.sh/hook"] != "" {
			part = &hooks
		}
		*part = append(append(*part, separator...), o.rendered...)
	}
	return rest, hooks, err
}
