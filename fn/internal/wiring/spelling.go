package wiring

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/catalog"
	"github.com/rolefit/rolefit/fn/internal/install"
	"github.com/rolefit/rolefit/fn/internal/kube"
	"github.com/rolefit/rolefit/fn/internal/rbac"
	"github.com/rolefit/rolefit/fn/internal/schema"
)

var apiVersionLike = regexp.MustCompile(`/|^(core|v\d\w*)$|[A-Z ]`)

// isCustomGroup reports whether a CRD could have that API group, which takes a dot.
func isCustomGroup(group string) bool {
	return strings.Contains(group, ".") && !catalog.IsBuiltInGroup(group) && !apiVersionLike.MatchString(group)
}

// misspelt finds a resource or a group that is written wrongly.
func (s Search) misspelt(h rbac.Hold, rule rbac.Rule, name string) (DeadRule, bool) {
	written := kube.Resource{Name: name}
	parent, ok := s.parentMeant(rule, written)
	if !ok {
		return DeadRule{}, false
	}
	meant := withSubresource(parent, written.Subresource())
	if s.Holds.Has(meant) {
		return DeadRule{}, false
	}
	d := DeadRule{Meant: meaning(rule, meant, h.Scope)}
	isBuiltIn := catalog.IsBuiltInGroup(meant.Group)
	isRespelt := isBuiltIn && meant.Subresource() == written.Subresource() && slices.Contains(Plurals(strings.ToLower(written.Parent().Name)), parent.Name)
	d.Inferred = !isRespelt || slices.ContainsFunc(rule.APIGroups, func(group string) bool { return !catalog.IsBuiltInGroup(group) && !apiVersionLike.MatchString(group) })
	if meant.Name == name {
		d.Problem, d.Fix = fmt.Sprintf("%s are not in the API groups %q", name, rule.APIGroups), fmt.Sprintf("write the API group %q", meant.Group)
		d.mistake = mistake{strings.Join(rule.APIGroups, " "), rbac.Permission{Resource: kube.Resource{Group: meant.Group}}}
		d.Plain = isBuiltIn && slices.ContainsFunc(rule.APIGroups, func(group string) bool {
			prefix, _, _ := strings.Cut(group, "/")
			return apiVersionLike.MatchString(group) && prefix != "" && strings.HasPrefix(meant.Group, prefix)
		})
		return d, len(d.Meant) > 0
	}
	d.Problem, d.Fix = fmt.Sprintf("there is no resource %q", name), "write "+meant.Name
	if !isBuiltIn && !s.Install.HasCRD(meant) && meant.Parent() != s.Denied.Parent() {
		d.Fix = "write the plural that the CRD has, in lower case, which is probably " + meant.Name
	}
	if parent.Name != written.Parent().Name {
		d.mistake = mistake{written.Parent().Name, rbac.Permission{Resource: parent}}
	}
	// A list that is right but for one entry has been seen to work without it.
	d.Plain = isRespelt && len(rule.Resources) == 1
	return d, len(d.Meant) > 0
}

// parentMeant returns the one resource that an entry of a rule represents, whether it is
// written rightly or not. Its subresource is left out.
func (s Search) parentMeant(rule rbac.Rule, written kube.Resource) (kube.Resource, bool) {
	word := written.Parent().Name
	// Impersonation asks about nodes and accounts in a group of its own.
	impersonates := slices.Contains(rule.APIGroups, "authentication.k8s.io") && (word == "nodes" || word == "serviceaccounts")
	if strings.Contains(written.Name, rbac.All) || len(rule.APIGroups) == 0 || impersonates {
		return kube.Resource{}, false
	}
	inGroups := func(r kube.Resource) bool { return rule.Concerns(kube.Resource{Group: r.Group, Name: written.Name}) }
	sameName := catalog.BuiltInNamed(word)
	// Resources left the extensions group long ago, and rules for them linger.
	if sameName != nil && written.Name != s.Denied.Name && slices.Contains(rule.APIGroups, "extensions") {
		return kube.Resource{}, false
	}
	if at := slices.IndexFunc(sameName, inGroups); at >= 0 {
		return sameName[at], true
	}
	if denied := s.Denied.Parent(); denied.Name != "" && resembles(rule, written, denied) {
		return denied, true
	}
	var candidates []kube.Resource
	if !slices.ContainsFunc(rule.APIGroups, isCustomGroup) {
		candidates = slices.Clone(sameName)
	}
	lower := strings.ToLower(word)
	for _, plural := range Plurals(lower) {
		candidates = append(candidates, slices.DeleteFunc(slices.Clone(catalog.BuiltInNamed(plural)), func(r kube.Resource) bool { return !inGroups(r) })...)
	}
	if candidates == nil {
		candidates = slices.DeleteFunc(slices.Clone(catalog.BuiltInNamed(catalog.PluralOfShortName(lower))), func(r kube.Resource) bool { return !inGroups(r) })
	}
	if candidates == nil && len(rule.APIGroups) == 1 {
		candidates = s.inCustomGroup(rule.APIGroups[0], word)
	}
	candidates = slices.DeleteFunc(slices.Clone(candidates), func(r kube.Resource) bool { return r.Group == "extensions" })
	if len(candidates) != 1 {
		return kube.Resource{}, false
	}
	return candidates[0], true
}

// inCustomGroup returns what a word can represent in a rule for one custom API group.
func (s Search) inCustomGroup(written, word string) []kube.Resource {
	group, _, hasVersion := strings.Cut(written, "/")
	if !isCustomGroup(group) || !hasVersion && s.Install.HasCRD(kube.Resource{Group: group, Name: word}) {
		return nil
	}
	lower, crds := strings.ToLower(word), s.Install.CRDsOfGroup(group)
	if at := slices.IndexFunc(crds, func(crd install.CRD) bool { return crd.IsCalled(word) || lower == crd.Singular+"s" }); at >= 0 {
		return []kube.Resource{crds[at].Resource}
	}
	switch {
	case word != lower:
		return []kube.Resource{{Group: group, Name: likelyPlural(lower)}}
	case hasVersion:
		return []kube.Resource{{Group: group, Name: word}}
	case crds != nil:
		// The group is the install's own, and a built-in resource was put under it. Its
		// subresources count only if the resource itself is missing.
		return slices.DeleteFunc(slices.Clone(catalog.BuiltInNamed(word)), func(r kube.Resource) bool { return s.Holds.Has(r) })
	}
	var near []kube.Resource
	for _, crd := range s.Install.CRDsNamed(word) {
		if other := crd.Resource.Group; strings.HasSuffix(other, "."+group) || strings.HasSuffix(group, "."+other) || isTypo(group, other) {
			near = append(near, crd.Resource)
		}
	}
	return near
}

// withSubresource adds a subresource to its parent, and corrects one such as pods/logs.
func withSubresource(parent kube.Resource, sub string) kube.Resource {
	if sub == "" {
		return parent
	}
	plain := strings.ReplaceAll(strings.ToLower(sub), "-", "")
	for _, spelling := range []string{sub, plain, strings.TrimSuffix(plain, "s")} {
		if r := (kube.Resource{Group: parent.Group, Name: parent.Name + "/" + spelling}); slices.Contains(catalog.BuiltInNamed(r.Name), r) {
			return r
		}
	}
	return kube.Resource{Group: parent.Group, Name: parent.Name + "/" + sub}
}

// resembles reports whether a rule's entry is a mistake for a denied resource.
func resembles(rule rbac.Rule, written, denied kube.Resource) bool {
	word := written.Parent().Name
	if word == denied.Name {
		return slices.ContainsFunc(rule.APIGroups, func(group string) bool { return strings.HasPrefix(group, denied.Group+"/") })
	}
	// Two custom resources may differ by a letter, but built-in names are known.
	_, typo := schema.Nearest(word, []string{denied.Name}, 1)
	lower := strings.ToLower(word)
	return rule.Concerns(kube.Resource{Group: denied.Group, Name: written.Name}) &&
		(slices.Contains(Plurals(lower), denied.Name) || likelyPlural(lower) == denied.Name || typo && catalog.IsBuiltInGroup(denied.Group))
}

// Plurals returns the names of which word may be the singular, and itself.
func Plurals(word string) []string {
	return []string{word, word + "s", word + "es", strings.TrimSuffix(word, "y") + "ies"}
}

// likelyPlural returns the English plural of a word that may already end in a plural's s.
func likelyPlural(word string) string {
	if !strings.HasSuffix(word, "ss") {
		word = strings.TrimSuffix(word, "s")
	}
	endsIn := func(suffixes ...string) bool {
		return slices.ContainsFunc(suffixes, func(suffix string) bool { return strings.HasSuffix(word, suffix) })
	}
	switch {
	case endsIn("s", "x", "z", "ch", "sh"):
		return word + "es"
	case endsIn("y") && !endsIn("ay", "ey", "oy", "uy"):
		return strings.TrimSuffix(word, "y") + "ies"
	}
	return word + "s"
}
