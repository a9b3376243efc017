// Package config is the operator's word: the settings of a run, as flags or as
// a file, and the limits on what may be granted. docs/config.md explains each key.
package config

import (
	"slices"

	"github.com/rolefit/rolefit/fn/internal/rbac"
	"github.com/rolefit/rolefit/fn/internal/schema"
)

// Kind is the kind of a config file.
const Kind = "Config"

// Config is one run's settings.
type Config struct {
	schema.Header `yaml:",inline"`
	// Metadata is for kustomize, which wants it on a function's config.
	Metadata Metadata `yaml:"metadata,omitempty"`

	KubeVersion    Versions  `yaml:"kubeVersion,omitempty"`
	KubeContext    string    `yaml:"kubeContext,omitempty"`
	Namespace      string    `yaml:"namespace,omitempty"`
	OpenShift      bool      `yaml:"openShift,omitempty"`
	Evidence       []string  `yaml:"evidence,omitempty"`
	With           []string  `yaml:"with,omitempty"`
	Knowledge      []string  `yaml:"knowledge,omitempty"`
	Needs          RoleFiles `yaml:"needs,omitempty"`
	AllowSensitive bool      `yaml:"allowSensitive,omitempty"`
	ApprovedOnly   bool      `yaml:"approvedOnly,omitempty"`
	GrantFromScans bool      `yaml:"grantFromScans,omitempty"`
	Strict         bool      `yaml:"strict,omitempty"`
	Report         string    `yaml:"report,omitempty"`

	// Check makes a KRM function a validator.
	Check bool `yaml:"check,omitempty"`

	Placement Placement `yaml:"placement,omitempty"`
	Grants    []Grant   `yaml:"grants,omitempty"`
	Consent   []Match   `yaml:"consent,omitempty"`
	Disable   []Match   `yaml:"disable,omitempty"`
	Never     []Never   `yaml:"never,omitempty"`
	Ignore    []Ignore  `yaml:"ignore,omitempty"`

	// AllCalls lists each scanned call that lacks a rule. It is only a flag.
	AllCalls bool `yaml:"-"`
	// Unused lists the rules that a release no longer needs. It is only a flag.
	Unused bool `yaml:"-"`

	// File is where the settings came from, if from a file.
	File string `yaml:"-"`
	// lines holds the line of each entry of the file's lists, by their keys.
	lines map[string][]int
	// written and indexes are set by For: the file's own lists, and where in them each entry is.
	written *Config
	indexes map[string][]int
	// app is the argument of For.
	app Limit
	// saved is set if File is a path. savedInputs are the inputs that it names itself.
	saved       bool
	savedInputs []string
}

// LineOf returns the line of an entry of a list, or 0 if that is not known.
func (c Config) LineOf(key string, index int) int {
	if index = c.IndexOf(key, index); index >= len(c.lines[key]) {
		return 0
	}
	return c.lines[key][index]
}

// Written returns what a parsed file says, with the entries for every app, and without
// their positions.
func (c Config) Written() Config {
	if c.written != nil {
		c = *c.written
	}
	c.lines = nil
	return c
}

// WithListsOf returns c with the grants, consent and other lists of a parsed file.
func (c Config) WithListsOf(file Config) Config {
	c.Grants, c.Consent, c.Disable, c.Never, c.Ignore = file.Grants, file.Consent, file.Disable, file.Never, file.Ignore
	c.File, c.lines, c.written, c.indexes, c.app = file.File, file.lines, file.written, file.indexes, file.app
	return c
}

// Metadata is an object's metadata, which rolefit does not read.
type Metadata struct {
	Name        string            `yaml:"name,omitempty"`
	Namespace   string            `yaml:"namespace,omitempty"`
	Labels      map[string]string `yaml:"labels,omitempty"`
	Annotations map[string]string `yaml:"annotations,omitempty"`
}

// Placement says where grants go.
type Placement string

// The placements. The default is InPlace.
const (
	// InPlace edits a role that only this account is bound to, if there is one.
	InPlace Placement = "in-place"
	// Companion leaves every existing role as it is.
	Companion Placement = "companion"
)

// Grant is a permission that the operator gives.
type Grant struct {
	// Account is NAMESPACE/NAME, or NAME in the install's namespace.
	Account string `yaml:"account"`
	// Hook limits the entry to the account's hooks that have exactly these events.
	Hook string `yaml:"hook,omitempty"`
	// The rules apply in the account's namespace, unless one of these says otherwise.
	Namespace   string      `yaml:"namespace,omitempty"`
	ClusterWide bool        `yaml:"clusterWide,omitempty"`
	Reason      string      `yaml:"reason"`
	Rules       []rbac.Rule `yaml:"rules"`
	Limit       `yaml:",inline"`
}

// Match picks grants by their ID, their account, or both. In each, * stands
// for any text.
type Match struct {
	ID      string `yaml:"id,omitempty"`
	Account string `yaml:"account,omitempty"`
	Reason  string `yaml:"reason"`
	Limit   `yaml:",inline"`
}

// Never is a permission that is not to be granted. What it leaves out is any.
type Never struct {
	APIGroups []string `yaml:"apiGroups,omitempty"`
	Resources []string `yaml:"resources,omitempty"`
	Verbs     []string `yaml:"verbs,omitempty"`
	Reason    string   `yaml:"reason,omitempty"`
}

// Ignore silences findings.
type Ignore struct {
	ID string `yaml:"id"`
	// Object is KIND/NAME or KIND/NAMESPACE/NAME, where * matches any text.
	Object string `yaml:"object,omitempty"`
	Reason string `yaml:"reason"`
}

// Inputs returns the files and folders that the settings name. They are only read:
// never written, and never deployed.
func (c Config) Inputs() []string {
	return slices.Concat(c.Evidence, c.With, c.Knowledge, c.Needs.Paths())
}

// Under returns c with the settings of flags over it. Lists of files add up.
func (c Config) Under(flags Config) Config {
	if len(flags.KubeVersion) > 0 || flags.KubeContext != "" {
		c.KubeVersion, c.KubeContext = flags.KubeVersion, flags.KubeContext
	}
	if flags.Namespace != "" {
		c.Namespace = flags.Namespace
	}
	if flags.Report != "" {
		c.Report = flags.Report
	}
	c.OpenShift = c.OpenShift || flags.OpenShift
	c.AllowSensitive = c.AllowSensitive || flags.AllowSensitive
	c.ApprovedOnly = c.ApprovedOnly || flags.ApprovedOnly
	c.AllCalls = c.AllCalls || flags.AllCalls
	c.Unused = c.Unused || flags.Unused
	c.Strict = c.Strict || flags.Strict
	c.Evidence = slices.Concat(c.Evidence, flags.Evidence)
	c.With = slices.Concat(c.With, flags.With)
	c.Knowledge = slices.Concat(c.Knowledge, flags.Knowledge)
	c.Needs = slices.Concat(c.Needs, flags.Needs)
	return c
}
