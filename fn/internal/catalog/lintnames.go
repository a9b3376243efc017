package catalog

import (
	"regexp"
	"slices"
	"strings"

	"github.com/Masterminds/semver/v3"

	"github.com/rolefit/rolefit/fn/internal/kube"
	"github.com/rolefit/rolefit/fn/internal/rbac"
	"github.com/rolefit/rolefit/fn/internal/schema"
)

// resource finds a resource or a verb that no request can have. It lets pass what
// it cannot know: a custom resource, or a built-in one that is off by default.
func (l *linter) resource(field string, r kube.Resource, verbs []string) {
	if !l.strict {
		return
	}
	parent, others := r.Parent(), BuiltInNamed(r.Parent().Name)
	_, known := builtIn().resources[parent]
	// Roles do name resources in the group that they left, or in their subresource's group.
	known = known || slices.Contains(authorizerOnly, parent) || others != nil && (r.Group == "extensions" || r.Group == "policy" && r != parent)
	var inGroup []string
	for other := range builtIn().resources {
		if other.Group == r.Group {
			inGroup = append(inGroup, other.Name)
		}
	}
	slices.Sort(inGroup)
	_, misspelt := schema.Nearest(parent.Name, inGroup, 2)
	switch {
	case parent.Name == "" || parent.String() != strings.ToLower(parent.String()) || strings.ContainsAny(r.String(), "* ") || strings.Contains(r.Group, "/"):
		l.want(false, field, "%q is not a resource; write it like pods, pods/exec or deployments/scale.apps", r)
	case known || strings.Contains(r.Group, ".") && !IsBuiltInGroup(r.Group):
	case others != nil:
		l.want(false, field, "there is no resource %q; did you mean %q?", r, others[len(others)-1])
	default:
		l.want(!misspelt && strings.Contains(r.Group, "."), field, "there is no resource %q; %s", r, schema.Suggest(parent.Name, inGroup))
	}
	usual := slices.Concat(rbac.ReadVerbs, rbac.WriteVerbs, []string{"approve", "attest", "bind", "escalate", "impersonate", "proxy", "sign", "use"})
	for _, verb := range verbs {
		// Other verbs exist: a custom resource's own, and newer ones such as associated-node:update.
		_, misspelt := schema.Nearest(verb, usual, 2)
		l.want(slices.Contains(usual, verb) || !misspelt && verb != rbac.All && (!known || strings.ContainsAny(verb, ":-")), field, "%q is not a verb; %s", verb, schema.Suggest(verb, usual))
	}
}

// someCluster reports whether a Kubernetes version, past or to come, passes the test.
func someCluster(test func(kube.Version) bool) bool {
	for v := range kube.Version(100) {
		if test(v) {
			return true
		}
	}
	return false
}

// someRelease reports whether the range holds a release that the profile's needs
// apply to. If any does, then one next to an end of the range does.
func someRelease(r Range, checked Checked) bool {
	ends := append(regexp.MustCompile(`\d+(\.\d+){0,2}(-[\w.]+)?`).FindAllString(r.text, -1), checked.From.String())
	return slices.ContainsFunc(ends, func(text string) bool {
		end, err := semver.NewVersion(text)
		return err == nil && slices.ContainsFunc([]semver.Version{*end, end.IncPatch(), end.IncMinor(), end.IncMajor()}, func(v semver.Version) bool {
			tag := Tag{&v, &v}
			return r.HasTag(tag) && checked.applies(tag)
		})
	})
}
