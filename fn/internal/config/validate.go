package config

import (
	"errors"
	"fmt"
	"regexp"
	"slices"

	yaml "go.yaml.in/yaml/v3"

	"github.com/rolefit/rolefit/fn/internal/kube"
	"github.com/rolefit/rolefit/fn/internal/schema"
)

// Versions is one Kubernetes version, or a list of them, as written.
type Versions []string

// UnmarshalYAML refuses a number: other tools turn 1.30 into 1.3 on the way.
func (v *Versions) UnmarshalYAML(node *yaml.Node) error {
	items := node.Content
	if node.Kind != yaml.SequenceNode {
		items = []*yaml.Node{node}
	}
	for _, item := range items {
		if item.Alias != nil {
			item = item.Alias
		}
		if item.Tag != "!!str" {
			return &yaml.TypeError{Errors: []string{fmt.Sprintf(
				`line %d: kubeVersion %q must be in quotes, like "1.30": YAML reads an unquoted 1.30 as the number 1.3`, item.Line, item.Value)}}
		}
		*v = append(*v, item.Value)
	}
	return nil
}

var (
	accountName    = regexp.MustCompile(`^([a-z0-9][-a-z0-9]*/)?[a-z0-9][-a-z0-9.]*$`)
	accountPattern = regexp.MustCompile(`^(([-a-z0-9*?]+/)?[-a-z0-9.*?]+)?$`)
	hookEvents     = regexp.MustCompile(`[^, ]`)
	objectPattern  = regexp.MustCompile(`^$|^\*|^[A-Z].*[/*]`)
)

// CheckNamespace reports what cannot be a namespace's name.
func CheckNamespace(name string) error {
	if name != "" && !kube.IsNamespaceName(name) {
		return fmt.Errorf("%q is not a valid namespace name; use lower-case letters, digits and dashes", name)
	}
	return nil
}

// Validate reports every entry that makes no sense.
func (c Config) Validate() error {
	var problems []error
	require := func(ok bool, field string, i int, format string, args ...any) {
		if ok {
			return
		}
		place := fmt.Sprintf("%s[%d]", field, i)
		if line := c.LineOf(field, i); line > 0 {
			place = fmt.Sprintf("line %d: %s", line, place)
		}
		problems = append(problems, fmt.Errorf("%s: %s", place, fmt.Sprintf(format, args...)))
	}
	for _, text := range c.KubeVersion {
		if _, err := kube.ParseVersion(text); err != nil {
			problems = append(problems, fmt.Errorf("kubeVersion: %w", err))
		}
	}
	if err := CheckNamespace(c.Namespace); err != nil {
		problems = append(problems, fmt.Errorf("namespace: %w", err))
	}
	if placements := []string{string(InPlace), string(Companion)}; c.Placement != "" && !slices.Contains(placements, string(c.Placement)) {
		problems = append(problems, fmt.Errorf("placement: unknown value %q; %s", c.Placement, schema.Suggest(string(c.Placement), placements)))
	}
	for i, g := range c.Grants {
		require(accountName.MatchString(g.Account), "grants", i, "account %q must be NAMESPACE/NAME, or NAME", g.Account)
		require(g.Hook == "" || hookEvents.MatchString(g.Hook), "grants", i, "hook %q must list a hook's events, such as pre-install,pre-upgrade or PreSync", g.Hook)
		require(g.Namespace == "" || !g.ClusterWide, "grants", i, "give namespace or clusterWide, not both")
		require(CheckNamespace(g.Namespace) == nil, "grants", i, "%v", CheckNamespace(g.Namespace))
		require(g.Check() == nil, "grants", i, "%v", g.Check())
		require(g.Reason != "", "grants", i, "give a reason")
		require(len(g.Rules) > 0, "grants", i, "give rules")
		for _, rule := range g.Rules {
			require(rule.Validate() == nil, "grants", i, "%v", rule.Validate())
			require(rule.NonResourceURLs == nil || g.ClusterWide, "grants", i, "nonResourceURLs need clusterWide: true")
		}
	}
	checkMatches := func(field string, entries []Match) {
		for i, m := range entries {
			require((m.ID != "" || m.Account != "") && m.Reason != "", field, i, "give an id, an account or both, and a reason")
			require(m.Check() == nil, field, i, "%v", m.Check())
			require(accountPattern.MatchString(m.Account), field, i, "account %q must be NAMESPACE/NAME, or NAME", m.Account)
		}
	}
	checkMatches("consent", c.Consent)
	checkMatches("disable", c.Disable)
	for i, n := range c.Never {
		require(len(n.APIGroups)+len(n.Resources)+len(n.Verbs) > 0, "never", i, "give apiGroups, resources or verbs")
	}
	for i, ignore := range c.Ignore {
		require(objectPattern.MatchString(ignore.Object), "ignore", i, "object %q must be Kind/NAME or Kind/NAMESPACE/NAME, such as Deployment/web", ignore.Object)
		require(ignore.Reason != "", "ignore", i, "give a reason")
	}
	return errors.Join(problems...)
}
