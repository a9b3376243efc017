package load

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	utilyaml "k8s.io/apimachinery/pkg/util/yaml"
	"sigs.k8s.io/yaml"

	"github.com/rolefit/rolefit/fn/internal/load/render"
	"github.com/rolefit/rolefit/fn/internal/manifest"
)

// kustomization is a Kustomization or a Component of kustomize.
type kustomization struct {
	// name is for messages, and dir is what its paths are relative to.
	name, dir string
	// inInput is false for one that was found in a folder above the input.
	inInput bool
	// changes are the fields with which it changes or adds objects.
	changes []string
	fields  kustomizationFields
	// invalid is the text of one that cannot be decoded, and so has no fields.
	invalid []byte
}

// kustomizationFields are those that name other files.
type kustomizationFields struct {
	Resources, Bases, Components                    []string
	Generators, Transformers, Validators            []string
	PatchesStrategicMerge, Configurations           []string
	Patches, PatchesJSON6902, Replacements          []inputFields
	ConfigMapGenerator, SecretGenerator, HelmCharts []inputFields
	OpenAPI                                         inputFields
}

// inputFields name the files that a patch, a generator or a plugin reads.
type inputFields struct {
	Path, Env, ValuesFile                     string
	Paths, Files, Envs, AdditionalValuesFiles []string
}

// UnmarshalJSON also takes a bare path, which older kustomize did under patches.
// A plugin can give these fields another type, and they then name no file.
func (i *inputFields) UnmarshalJSON(text []byte) error {
	type fields inputFields
	if json.Unmarshal(text, &i.Path) != nil {
		_ = json.Unmarshal(text, (*fields)(i))
	}
	return nil
}

func (i inputFields) paths() []string {
	paths := slices.Concat([]string{i.Path, i.Env, i.ValuesFile}, i.Paths, i.Envs, i.AdditionalValuesFiles)
	for _, entry := range i.Files {
		key, path, _ := strings.Cut(entry, "=")
		paths = append(paths, cmp.Or(path, key))
	}
	return paths
}

// harmlessFields, in lower case, leave the listed objects as they are.
var harmlessFields = []string{
	"apiversion", "kind", "metadata", "resources", "bases", "components", "validators",
	"sortoptions", "buildmetadata", "generatoroptions", "helmglobals", "configurations", "crds", "openapi",
}

var kustomizationKind = lazyPattern(`kind["']?\s*:\s*["']?(Kustomization|Component)\b`)

// maxKustomization keeps a large manifest from being parsed whole to learn its kind.
const maxKustomization = 4 << 20

// parseKustomization returns nil for a file that is none, such as Flux's object
// of the same kind. It decodes as kustomize does, so a field's case does not count.
func parseKustomization(name string, data []byte) *kustomization {
	byName := render.IsKustomization(name)
	text, err := manifest.UTF8(data)
	if !byName && (len(text) > maxKustomization || !kustomizationKind().Match(text)) {
		return nil
	}
	if stream, err := manifest.Parse(name, data); !byName && err == nil && len(stream.Objects) > 1 {
		return nil
	}
	var header struct{ APIVersion, Kind string }
	var all map[string]json.RawMessage
	if err == nil {
		err = errors.Join(yaml.Unmarshal(text, &all), yaml.Unmarshal(text, &header))
	}
	ownGroup := header.APIVersion == "" || strings.HasPrefix(header.APIVersion, "kustomize.config.k8s.io/")
	ownKind := header.Kind == "Kustomization" || header.Kind == "Component" || header.Kind == "" && byName
	if err == nil && (!ownGroup || !ownKind) || err != nil && !byName {
		return nil
	}
	k := &kustomization{name: name, dir: identityOf(filepath.Dir(name))}
	if err != nil || yaml.Unmarshal(text, &k.fields) != nil {
		k.invalid = bytes.ReplaceAll(data, []byte{0}, nil) // UTF-16 too can then be searched
		return k
	}
	for _, field := range slices.Sorted(maps.Keys(all)) {
		if !slices.Contains(harmlessFields, strings.ToLower(field)) && !slices.Contains([]string{"", "null", "[]", "{}", `""`}, string(all[field])) {
			k.changes = append(k.changes, field)
		}
	}
	return k
}

// kustomizationIn reads the kustomization of a folder. It returns nil if there is none.
func kustomizationIn(dir string) *kustomization {
	for _, base := range render.KustomizationNames() {
		name := filepath.Join(dir, base)
		if data := readRegular(name); data != nil {
			return parseKustomization(name, data)
		}
	}
	return nil
}

// readRegular returns nil for all but a regular file that can be read.
func readRegular(name string) []byte {
	if info, err := os.Stat(name); err != nil || !info.Mode().IsRegular() {
		return nil
	}
	data, _ := readFile(name)
	return data
}

// resolve returns the identity of a file or folder that k names.
func (k *kustomization) resolve(path string) string {
	if !filepath.IsAbs(path) {
		path = filepath.Join(k.dir, path)
	}
	return identityOf(path)
}

// listed returns the files, folders and addresses whose objects k includes.
func (k *kustomization) listed() []string {
	return slices.Concat(k.fields.Resources, k.fields.Bases, k.fields.Components)
}

// inputs returns the identities of the files that k reads and does not include
// as objects: patches, the configs of plugins, and what generators take.
func (k *kustomization) inputs() map[string]bool {
	f, inputs := k.fields, map[string]bool{}
	entries := slices.Concat(f.Patches, f.PatchesJSON6902, f.Replacements, f.ConfigMapGenerator, f.SecretGenerator, f.HelmCharts,
		[]inputFields{f.OpenAPI, {Paths: slices.Concat(f.PatchesStrategicMerge, f.Configurations)}},
		k.readPlugins(slices.Concat(f.Generators, f.Transformers, f.Validators), inputs))
	for _, entry := range entries {
		for _, path := range entry.paths() {
			if path != "" {
				inputs[k.resolve(path)] = true
			}
		}
	}
	return inputs
}

// readPlugins adds the files of plugins to inputs, and returns the fields with
// which they name more. A plugin is given inline, as a file, or as a kustomization.
func (k *kustomization) readPlugins(plugins []string, inputs map[string]bool) (entries []inputFields) {
	for _, plugin := range plugins {
		path := k.resolve(plugin)
		if inputs[path] {
			continue
		}
		inputs[path] = true
		if nested := kustomizationIn(path); nested != nil {
			entries = append(entries, nested.readPlugins(nested.listed(), inputs)...)
		}
		config := readRegular(path)
		if config == nil {
			config = []byte(plugin)
		}
		for decoder := utilyaml.NewYAMLToJSONDecoder(bytes.NewReader(config)); ; {
			var entry inputFields
			if decoder.Decode(&entry) != nil {
				break
			}
			entries = append(entries, entry)
		}
	}
	return entries
}
