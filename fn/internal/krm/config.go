// Package krm speaks the protocol of kustomize and kpt functions: the
// functionConfig that comes in, and the results that go out.
package krm

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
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
	Metadata      config.Metadata `yaml:"metadata"`
	Data          configData      `yaml:"data"`
}

type configData struct {
	KubeVersion    config.Versions `yaml:"kubeVersion"`
	KubeContext    string          `yaml:"kubeContext"`
	Namespace      string          `yaml:"namespace"`
	OpenShift      flag            `yaml:"openShift"`
	Evidence       string          `yaml:"evidence"`
	With           string          `yaml:"with"`
	Knowledge      string          `yaml:"knowledge"`
	AllowSensitive flag            `yaml:"allowSensitive"`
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
		OpenShift: bool(d.OpenShift), AllowSensitive: bool(d.AllowSensitive), Strict: bool(d.Strict), Check: bool(d.Check),
		Evidence: list(d.Evidence), With: list(d.With), Knowledge: list(d.Knowledge), Report: d.Report, Placement: config.Placement(d.Placement),
	}
	if err := c.Validate(); err != nil {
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
// It arrives with the manifests, and no manifest may consent. So it is the
// operator's word only if the caller has named no target: a pipe always does,
// since it could not run otherwise, and kustomize does not.
func Settings(functionConfig []byte, caller config.Config) (config.Config, error) {
	c, err := ParseConfig(functionConfig)
	if err != nil {
		return caller, err
	}
	if c.Report != "" && !filepath.IsLocal(c.Report) {
		return caller, errors.New(source + ": report must be inside the working folder; for another place, pass --report")
	}
	if caller.KubeVersion == nil && caller.KubeContext == "" && caller.File == "" {
		return c.Under(caller), nil
	}
	privileged := c.AllowSensitive || c.Check || c.KubeContext != "" || c.Report != "" ||
		len(c.Evidence)+len(c.With)+len(c.Knowledge)+len(c.Grants)+len(c.Consent)+len(c.Disable)+len(c.Ignore) > 0
	if privileged {
		return caller, errors.New(source + ": it consents, names files or changes what is reported, but the target comes from a flag, a config file or " +
			"ROLEFIT_KUBE_VERSION, so it may be part of the manifests; set kubeVersion in the functionConfig alone, or move these settings to --config")
	}
	settings := caller
	settings.Strict, settings.OpenShift = caller.Strict || c.Strict, caller.OpenShift || c.OpenShift
	settings.Never = slices.Concat(caller.Never, c.Never)
	settings.Namespace, settings.Placement = cmp.Or(caller.Namespace, c.Namespace), cmp.Or(caller.Placement, c.Placement)
	if caller.KubeVersion == nil && caller.KubeContext == "" {
		settings.KubeVersion = c.KubeVersion
	}
	return settings, nil
}
