// Package krm speaks the protocol of kustomize and kpt functions: the
// functionConfig that comes in, and the results that go out.
package krm

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	yaml "go.yaml.in/yaml/v3"

	"github.com/rolefit/rolefit/fn/internal/config"
	"github.com/rolefit/rolefit/fn/internal/schema"
	"github.com/rolefit/rolefit/fn/internal/workload"
)

const source = "functionConfig"

// configMap is the flat form of the config. Lists are separated by commas.
type configMap struct {
	schema.Header `yaml:",inline"`
	// Metadata and Immutable are allowed, and not read.
	Metadata  yaml.Node  `yaml:"metadata"`
	Immutable bool       `yaml:"immutable"`
	Data      configData `yaml:"data"`
}

type configData struct {
	KubeVersion    config.Versions `yaml:"kubeVersion"`
	KubeContext    string          `yaml:"kubeContext"`
	Namespace      string          `yaml:"namespace"`
	OpenShift      flag            `yaml:"openShift"`
	Evidence       string          `yaml:"evidence"`
	With           string          `yaml:"with"`
	Knowledge      string          `yaml:"knowledge"`
	Needs          string          `yaml:"needs"`
	AllowSensitive flag            `yaml:"allowSensitive"`
	ApprovedOnly   flag            `yaml:"approvedOnly"`
	GrantFromScans flag            `yaml:"grantFromScans"`
	Strict         flag            `yaml:"strict"`
	Check          flag            `yaml:"check"`
	Report         string          `yaml:"report"`
	Placement      string          `yaml:"placement"`
}

// flag is a boolean that a ConfigMap holds as a string.
type flag bool

func (f *flag) UnmarshalYAML(node *yaml.Node) error {
	value, ok := workload.ParseBool(node.Value)
	if !ok {
		return &yaml.TypeError{Errors: []string{fmt.Sprintf("line %d: this must be true or false", node.Line)}}
	}
	*f = flag(value)
	return nil
}

// ParseConfig reads a function's config: rolefit's own kind, or a ConfigMap.
// Its paths are relative to the working folder, which is the kustomization's.
func ParseConfig(data []byte) (config.Config, error) {
	c, err := parse(data)
	// It may come with a remote base or package, which must not overwrite other files.
	if err == nil && c.Report != "" && !filepath.IsLocal(c.Report) {
		return config.Config{}, errors.New(source + ": report must be inside the working folder; name a file there")
	}
	return c, err
}

func parse(data []byte) (config.Config, error) {
	var header schema.Header
	if err := yaml.Unmarshal(data, &header); err != nil || header.Kind != "ConfigMap" {
		return config.Parse(source, data)
	}
	var m configMap
	if err := schema.Decode(data, &m); err != nil {
		return config.Config{}, fmt.Errorf("%s: %w", source, err)
	}
	d := m.Data
	c := config.Config{
		File: source, KubeVersion: list(strings.Join(d.KubeVersion, ",")), KubeContext: d.KubeContext, Namespace: d.Namespace,
		OpenShift: bool(d.OpenShift), AllowSensitive: bool(d.AllowSensitive), GrantFromScans: bool(d.GrantFromScans), Strict: bool(d.Strict), Check: bool(d.Check),
		ApprovedOnly: bool(d.ApprovedOnly), Evidence: list(d.Evidence), With: list(d.With), Knowledge: list(d.Knowledge), Report: d.Report, Placement: config.Placement(d.Placement),
	}
	problems := []error{c.Validate()}
	for _, text := range list(d.Needs) {
		problems = append(problems, c.Needs.Set(text))
	}
	if err := errors.Join(problems...); err != nil {
		return config.Config{}, fmt.Errorf("%s: %w", source, err)
	}
	return c, nil
}

func list(text string) []string {
	var items []string
	for item := range strings.SplitSeq(text, ",") {
		if item = strings.TrimSpace(item); item != "" {
			items = append(items, item)
		}
	}
	return items
}

// Settings puts a functionConfig from standard input under the caller's own
// settings.
//
// It comes with the manifests, and no manifest may consent. So it is the
// operator's word only if the caller has named no target: a pipe always does,
// since it could not run otherwise, and kustomize and kpt do not.
//
// The caller's target wins, unless it is only the environment's default.
func Settings(functionConfig []byte, caller config.Config, targetIsDefault bool) (config.Config, error) {
	c, err := ParseConfig(functionConfig)
	if err != nil {
		return caller, err
	}
	hasTarget := caller.KubeVersion != nil || caller.KubeContext != ""
	if !hasTarget && caller.File == "" {
		return c.Under(caller), nil
	}
	if keys := privilegedKeys(c); keys != nil {
		return caller, fmt.Errorf("%s: it sets %s, but may have come with piped manifests, since a flag, a config file or ROLEFIT_KUBE_VERSION is in use; "+
			"set kubeVersion in the functionConfig alone, or move these settings to --config", source, strings.Join(keys, ", "))
	}
	settings := caller
	settings.Strict, settings.Check, settings.OpenShift = caller.Strict || c.Strict, caller.Check || c.Check, caller.OpenShift || c.OpenShift
	settings.ApprovedOnly = caller.ApprovedOnly || c.ApprovedOnly
	settings.Never = slices.Concat(caller.Never, c.Never)
	settings.Namespace, settings.Placement = cmp.Or(caller.Namespace, c.Namespace), cmp.Or(caller.Placement, c.Placement)
	if c.KubeVersion != nil && (!hasTarget || targetIsDefault) {
		settings.KubeVersion = c.KubeVersion
	}
	return settings, nil
}

// harmless are the keys that a manifest's author may set. Any other is the
// operator's, and so is one that is added later.
var harmless = []string{"metadata", "kubeVersion", "namespace", "openShift", "strict", "check", "placement", "never", "approvedOnly"}

func privilegedKeys(c config.Config) []string {
	var keys []string
	for field, value := range reflect.ValueOf(c).Fields() {
		key, _, _ := strings.Cut(field.Tag.Get("yaml"), ",")
		if key != "" && key != "-" && !slices.Contains(harmless, key) && !value.IsZero() {
			keys = append(keys, key)
		}
	}
	return keys
}
