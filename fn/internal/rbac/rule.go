// Package rbac answers who may do what, as the API server's RBAC authorizer
// would.
package rbac

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/kube"
)

// Group is the API group of roles and bindings.
const Group = "rbac.authorization.k8s.io"

// OpenShiftGroup is OpenShift's older API for the same objects.
const OpenShiftGroup = "authorization.openshift.io"

// BootstrapLabel is on every built-in role and binding.
const BootstrapLabel = "kubernetes.io/bootstrapping"

// All is the wildcard.
const All = "*"

// Verbs that read and that write an object.
var (
	ReadVerbs  = []string{"get", "list", "watch"}
	WriteVerbs = []string{"create", "update", "patch", "delete", "deletecollection"}
)

// Rule is a PolicyRule.
type Rule struct {
	APIGroups       []string `json:"apiGroups,omitempty" yaml:"apiGroups"`
	Resources       []string `json:"resources,omitempty" yaml:"resources"`
	ResourceNames   []string `json:"resourceNames,omitempty" yaml:"resourceNames"`
	NonResourceURLs []string `json:"nonResourceURLs,omitempty" yaml:"nonResourceURLs"`
	Verbs           []string `json:"verbs" yaml:"verbs"`
}

// Permission is one verb on one resource or URL. An empty Name represents
// every name.
type Permission struct {
	Verb     string
	Resource kube.Resource
	Name     string
	URL      string
	Scope    kube.Scope
}

// WithVerb returns p for another verb.
func (p Permission) WithVerb(verb string) Permission { p.Verb = verb; return p }

// WithName returns p for another name.
func (p Permission) WithName(name string) Permission { p.Name = name; return p }

// In returns p for another scope.
func (p Permission) In(scope kube.Scope) Permission { p.Scope = scope; return p }

// IsRead reports whether the verb is one of ReadVerbs.
func (p Permission) IsRead() bool { return slices.Contains(ReadVerbs, p.Verb) }

// IsWrite reports whether the verb is one of WriteVerbs.
func (p Permission) IsWrite() bool { return slices.Contains(WriteVerbs, p.Verb) }

// Covers reports whether holding p makes q needless.
func (p Permission) Covers(q Permission) bool {
	return p.Verb == q.Verb && p.Resource == q.Resource && p.URL == q.URL &&
		(p.Name == "" || p.Name == q.Name) && p.Scope.Contains(q.Scope)
}

// Allows reports whether the rule matches p, whatever its namespace.
func (r Rule) Allows(p Permission) bool {
	if !matches(r.Verbs, p.Verb) {
		return false
	}
	if p.URL != "" {
		return slices.ContainsFunc(r.NonResourceURLs, func(url string) bool {
			return url == p.URL || strings.HasSuffix(url, All) && strings.HasPrefix(p.URL, strings.TrimRight(url, All))
		})
	}
	return r.Concerns(p.Resource) && r.allowsName(p)
}

// Concerns reports whether the rule gives anything on the resource.
func (r Rule) Concerns(resource kube.Resource) bool {
	return matches(r.APIGroups, resource.Group) && matchesResource(r.Resources, resource)
}

func matchesResource(names []string, resource kube.Resource) bool {
	return slices.ContainsFunc(names, func(name string) bool {
		sub, anyParent := strings.CutPrefix(name, "*/")
		return name == resource.Name || name == All || anyParent && sub != "" && sub == resource.Subresource()
	})
}

// Names reports whether the rule spells the resource out, not by a wildcard.
func (r Rule) Names(resource kube.Resource) bool {
	return matches(r.APIGroups, resource.Group) && slices.Contains(r.Resources, resource.Name)
}

// HasVerb reports whether the rule gives the verb on anything.
func (r Rule) HasVerb(verb string) bool { return matches(r.Verbs, verb) }

// SpelledVerbs returns the rule's verbs, with a wildcard replaced by the
// everyday verbs of a resource.
func (r Rule) SpelledVerbs(resource kube.Resource) []string {
	switch {
	case !slices.Contains(r.Verbs, All):
		return r.Verbs
	case resource.Subresource() != "":
		return []string{"get", "create", "update", "patch"}
	}
	return []string{"get", "list", "watch", "create", "update", "patch", "delete"}
}

// Signers is the resource that the certificate admission plugins ask about.
var Signers = kube.Resource{Group: "certificates.k8s.io", Name: "signers"}

// Approval is what an approver of certificate requests writes.
var Approval = kube.Resource{Group: Signers.Group, Name: "certificatesigningrequests/approval"}

func (r Rule) allowsName(p Permission) bool {
	if len(r.ResourceNames) == 0 || slices.Contains(r.ResourceNames, p.Name) {
		return true
	}
	// Admission asks a second time, for the signer's domain.
	domain, _, qualified := strings.Cut(p.Name, "/")
	return p.Resource == Signers && qualified && slices.Contains(r.ResourceNames, domain+"/*")
}

func matches(values []string, want string) bool {
	for _, v := range values {
		if v == want || v == All {
			return true
		}
	}
	return false
}

// Permissions expands the rule, wildcards as they stand, for one scope.
func (r Rule) Permissions(scope kube.Scope) []Permission {
	names := r.ResourceNames
	if len(names) == 0 {
		names = []string{""}
	}
	var all []Permission
	for _, verb := range r.Verbs {
		for _, group := range r.APIGroups {
			for _, resource := range r.Resources {
				for _, name := range names {
					all = append(all, Permission{Verb: verb, Resource: kube.Resource{Group: group, Name: resource}, Name: name, Scope: scope})
				}
			}
		}
		for _, url := range r.NonResourceURLs {
			all = append(all, Permission{Verb: verb, URL: url})
		}
	}
	return all
}

// Compact returns rules that give exactly the permissions, ignoring their
// namespaces. The result does not depend on their order.
func Compact(permissions []Permission) []Rule {
	verbs := map[Permission][]string{}
	var targets []Permission
	for _, p := range permissions {
		target := p.WithVerb("").In(kube.ClusterScope)
		if verbs[target] == nil {
			targets = append(targets, target)
		}
		verbs[target] = append(verbs[target], p.Verb)
	}
	slices.SortFunc(targets, func(a, b Permission) int {
		return cmp.Or(cmp.Compare(a.URL, b.URL), cmp.Compare(a.Resource.Group, b.Resource.Group),
			cmp.Compare(a.Resource.Name, b.Resource.Name), cmp.Compare(a.Name, b.Name))
	})
	var rules []Rule
	for _, t := range targets {
		rule := Rule{Verbs: sortVerbs(verbs[t])}
		if t.URL != "" {
			rule.NonResourceURLs = []string{t.URL}
		} else {
			rule.APIGroups, rule.Resources = []string{t.Resource.Group}, []string{t.Resource.Name}
		}
		if t.Name != "" {
			rule.ResourceNames = []string{t.Name}
		}
		rules = merge(rules, rule)
	}
	return rules
}

// merge adds a rule for one resource and at most one name to rules, by
// extending one that differs in that alone.
func merge(rules []Rule, next Rule) []Rule {
	for i := range rules {
		r := &rules[i]
		if next.Resources == nil || !slices.Equal(r.Verbs, next.Verbs) || !slices.Equal(r.APIGroups, next.APIGroups) {
			continue
		}
		switch {
		case r.ResourceNames == nil && next.ResourceNames == nil:
			r.Resources = append(r.Resources, next.Resources...)
			return rules
		case r.ResourceNames != nil && next.ResourceNames != nil && slices.Equal(r.Resources, next.Resources):
			r.ResourceNames = append(r.ResourceNames, next.ResourceNames...)
			return rules
		}
	}
	return append(rules, next)
}

func sortVerbs(verbs []string) []string {
	order := slices.Concat(ReadVerbs, WriteVerbs)
	slices.SortFunc(verbs, func(a, b string) int {
		return cmp.Or(cmp.Compare(uint(slices.Index(order, a)), uint(slices.Index(order, b))), cmp.Compare(a, b))
	})
	return slices.Compact(verbs)
}

// Validate reports a rule that rolefit would not write.
func (r Rule) Validate() error {
	onResources := len(r.APIGroups) > 0 && len(r.Resources) > 0 && r.NonResourceURLs == nil
	onURLs := len(r.NonResourceURLs) > 0 && r.APIGroups == nil && r.Resources == nil && r.ResourceNames == nil
	words := slices.Concat(r.Resources, r.ResourceNames, r.NonResourceURLs, r.Verbs)
	switch {
	case len(r.Verbs) == 0 || !onResources && !onURLs:
		return errors.New("a rule needs verbs, and either apiGroups and resources, or nonResourceURLs")
	case strings.Contains(strings.Join(slices.Concat(words, r.APIGroups), ""), All):
		return errors.New("rolefit never writes a *; list what is needed")
	case slices.Contains(words, ""):
		return errors.New("only an API group may be empty")
	}
	return nil
}
