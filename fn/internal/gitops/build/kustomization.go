package build

import (
	"bytes"
	"cmp"
	"encoding/json"
	"maps"
	"slices"

	"sigs.k8s.io/yaml"
)

// Overlay is what Flux and Argo CD set in a kustomization before they build it. Its types decode
// from the fields of both.
type Overlay struct {
	// Namespace, NamePrefix and NameSuffix replace the file's, unless they are empty.
	Namespace, NamePrefix, NameSuffix string
	// Images replace the file's entries of the same name. The others are appended.
	Images []Image
	// Patches and Components are appended. Paths are relative to the folder.
	Patches    []InlinePatch
	Components []string
	// IgnoreMissingComponents leaves out those of Components that do not exist.
	IgnoreMissingComponents bool
	// CommonLabels and CommonAnnotations are added to the file's.
	CommonLabels, CommonAnnotations map[string]string
	// Resources stand in for the kustomization of a folder that has none, if Generate is set.
	// They are relative to the folder.
	Resources []string
	Generate  bool
	// EnableHelm renders helmCharts, as kustomize's --enable-helm does. Flux never does that.
	EnableHelm bool
}

// Image is an entry of a kustomization's images.
type Image struct {
	Name      string `json:"name,omitempty"`
	NewName   string `json:"newName,omitempty"`
	NewTag    string `json:"newTag,omitempty"`
	TagSuffix string `json:"tagSuffix,omitempty"`
	Digest    string `json:"digest,omitempty"`
}

// InlinePatch is an entry of a kustomization's patches. Argo CD may give a Path in place of the text.
type InlinePatch struct {
	Patch   string          `json:"patch,omitempty"`
	Path    string          `json:"path,omitempty"`
	Target  *Target         `json:"target,omitempty"`
	Options map[string]bool `json:"options,omitempty"`
}

// Target selects the objects to patch.
type Target struct {
	Group              string `json:"group,omitempty"`
	Version            string `json:"version,omitempty"`
	Kind               string `json:"kind,omitempty"`
	Name               string `json:"name,omitempty"`
	Namespace          string `json:"namespace,omitempty"`
	LabelSelector      string `json:"labelSelector,omitempty"`
	AnnotationSelector string `json:"annotationSelector,omitempty"`
}

// kustomization has every field of kustomize's own type. Those that name no file stay as they
// are. kustomize is given this encoded again, so it cannot read a field in another way.
type kustomization struct {
	APIVersion string `json:"apiVersion,omitempty"`
	Kind       string `json:"kind,omitempty"`

	Namespace         string            `json:"namespace,omitempty"`
	NamePrefix        string            `json:"namePrefix,omitempty"`
	NameSuffix        string            `json:"nameSuffix,omitempty"`
	Images            []Image           `json:"images,omitempty"`
	CommonLabels      map[string]string `json:"commonLabels,omitempty"`
	CommonAnnotations map[string]string `json:"commonAnnotations,omitempty"`

	// Resources is written even if it is empty, since kustomize refuses a file with no field.
	Resources             []string          `json:"resources"`
	Bases                 []string          `json:"bases,omitempty"`
	Components            []string          `json:"components,omitempty"`
	Generators            []string          `json:"generators,omitempty"`
	Transformers          []string          `json:"transformers,omitempty"`
	Validators            []string          `json:"validators,omitempty"`
	CRDs                  []string          `json:"crds,omitempty"`
	Configurations        []string          `json:"configurations,omitempty"`
	OpenAPI               map[string]string `json:"openapi,omitempty"`
	PatchesStrategicMerge []string          `json:"patchesStrategicMerge,omitempty"`
	PatchesJSON6902       []InlinePatch     `json:"patchesJson6902,omitempty"`
	Patches               []InlinePatch     `json:"patches,omitempty"`
	Replacements          []replacement     `json:"replacements,omitempty"`
	ConfigMapGenerator    []generator       `json:"configMapGenerator,omitempty"`
	SecretGenerator       []generator       `json:"secretGenerator,omitempty"`

	HelmGlobals                 *helmGlobals      `json:"helmGlobals,omitempty"`
	HelmCharts                  []helmChart       `json:"helmCharts,omitempty"`
	HelmChartInflationGenerator []json.RawMessage `json:"helmChartInflationGenerator,omitempty"`

	Metadata         json.RawMessage `json:"metadata,omitempty"`
	Labels           json.RawMessage `json:"labels,omitempty"`
	ImageTags        json.RawMessage `json:"imageTags,omitempty"`
	Replicas         json.RawMessage `json:"replicas,omitempty"`
	Vars             json.RawMessage `json:"vars,omitempty"`
	SortOptions      json.RawMessage `json:"sortOptions,omitempty"`
	GeneratorOptions json.RawMessage `json:"generatorOptions,omitempty"`
	BuildMetadata    json.RawMessage `json:"buildMetadata,omitempty"`
}

type replacement struct {
	Path        string          `json:"path,omitempty"`
	Source      json.RawMessage `json:"source,omitempty"`
	SourceValue json.RawMessage `json:"sourceValue,omitempty"`
	Targets     json.RawMessage `json:"targets,omitempty"`
}

type generator struct {
	Files []string `json:"files,omitempty"`
	Envs  []string `json:"envs,omitempty"`
	Env   string   `json:"env,omitempty"`

	Name      json.RawMessage `json:"name,omitempty"`
	Namespace json.RawMessage `json:"namespace,omitempty"`
	Behavior  json.RawMessage `json:"behavior,omitempty"`
	Type      json.RawMessage `json:"type,omitempty"`
	Literals  json.RawMessage `json:"literals,omitempty"`
	Options   json.RawMessage `json:"options,omitempty"`
}

// decode reads a kustomization as kustomize does. With an error, it has what could be read.
func (k *kustomization) decode(text []byte) error {
	text, err := yaml.YAMLToJSON(text)
	if err != nil {
		return err
	}
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	return decoder.Decode(k)
}

func (k *kustomization) apply(o Overlay) {
	k.Namespace = cmp.Or(o.Namespace, k.Namespace)
	k.NamePrefix = cmp.Or(o.NamePrefix, k.NamePrefix)
	k.NameSuffix = cmp.Or(o.NameSuffix, k.NameSuffix)
	k.Patches = append(k.Patches, o.Patches...)
	k.Components = append(k.Components, o.Components...)
	k.CommonLabels = merged(k.CommonLabels, o.CommonLabels)
	k.CommonAnnotations = merged(k.CommonAnnotations, o.CommonAnnotations)
	for _, image := range o.Images {
		if i := slices.IndexFunc(k.Images, func(own Image) bool { return own.Name == image.Name }); i >= 0 {
			k.Images[i] = image
		} else {
			k.Images = append(k.Images, image)
		}
	}
}

func merged(weak, strong map[string]string) map[string]string {
	all := map[string]string{}
	maps.Copy(all, weak)
	maps.Copy(all, strong)
	return all
}
