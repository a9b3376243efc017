package fit

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/rolefit/rolefit/fn/internal/catalog"
	"github.com/rolefit/rolefit/fn/internal/kube"
	"github.com/rolefit/rolefit/fn/internal/rbac"
	"github.com/rolefit/rolefit/fn/internal/schema"
)

// words are those of the built-in API and its roles.
type words struct {
	groups, names, verbs []string
	resources            []kube.Resource
}

var builtInWords = sync.OnceValue(func() words {
	w := words{verbs: []string{"bind", "escalate", "attest", "use", "proxy", "post", "put", "head", "options"}, resources: catalog.BuiltInResources()}
	_, newest := catalog.Versions()
	for _, role := range catalog.ClusterOf(newest).Roles {
		for _, r := range role.Rules {
			w.verbs = append(w.verbs, r.Verbs...)
			for _, p := range r.Permissions(kube.ClusterScope) {
				if p.URL == "" && !strings.Contains(p.Resource.String(), rbac.All) && !slices.Contains(w.resources, p.Resource) {
					w.resources = append(w.resources, p.Resource)
				}
			}
		}
	}
	for _, r := range w.resources {
		w.groups, w.names = append(w.groups, r.Group), append(w.names, r.Name)
	}
	return w
})

var (
	oneWord = regexp.MustCompile(`^[-A-Za-z0-9*?./:_]*$`)
	// usualNames are what kubectl calls the resources.
	usualNames = map[string]string{
		"po": "pods", "cm": "configmaps", "sa": "serviceaccounts", "svc": "services", "ns": "namespaces", "deploy": "deployments",
		"ds": "daemonsets", "sts": "statefulsets", "pv": "persistentvolumes", "pvc": "persistentvolumeclaims", "csr": "certificatesigningrequests",
		"no": "nodes", "ep": "endpoints", "ev": "events", "ing": "ingresses", "rs": "replicasets", "rc": "replicationcontrollers", "cj": "cronjobs",
		"hpa": "horizontalpodautoscalers", "pdb": "poddisruptionbudgets", "netpol": "networkpolicies", "sc": "storageclasses", "pc": "priorityclasses",
		"quota": "resourcequotas", "limits": "limitranges", "psp": "podsecuritypolicies",
		"crd": "customresourcedefinitions", "crds": "customresourcedefinitions", "logs": "pods/log", "port-forward": "pods/portforward",
	}
	usualGroups = map[string]string{"core": "", "v1": "", "rbac": rbac.Group}
	notVerbs    = []string{"read", "write", "edit", "exec", "apply", "modify", "remove", "describe", "all"}
)

func isCustomGroup(group string) bool { return group != rbac.All && !catalog.IsBuiltInGroup(group) }

// mistakes finds the words of a rule that are meant as built-in ones, and can match no
// request. A rule for custom API groups alone may hold any resource and verb.
func (w words) mistakes(groups, resources, verbs []string) []string {
	for _, word := range slices.Concat(groups, resources, verbs) {
		if !oneWord.MatchString(word) {
			return []string{fmt.Sprintf("%q is not one name; write each as an entry of its own, as in [secrets, pods/exec]", word)}
		}
	}
	var problems []string
	check := func(what, word, meant string) {
		if meant != word {
			problems = append(problems, fmt.Sprintf("unknown %s %q; did you mean %q?", what, word, meant))
		}
	}
	for _, group := range groups {
		check("API group", group, w.respellGroup(group))
	}
	someCustom := slices.ContainsFunc(groups, isCustomGroup)
	onlyCustom := someCustom && !slices.ContainsFunc(groups, func(group string) bool { return !isCustomGroup(group) })
	for _, resource := range resources {
		plain := w.withoutGroup(resource)
		meant := w.respellResource(plain)
		inGroups, others := w.groupsOf(meant, groups)
		if someCustom && !inGroups {
			meant = plain
		}
		check("resource", resource, meant)
		if !someCustom && !inGroups && others != nil && meant == resource {
			problems = append(problems, fmt.Sprintf("%s are not in the API groups %q; add the group %q", resource, groups, others[0]))
		}
	}
	for _, verb := range verbs {
		if !onlyCustom && slices.Contains(notVerbs, verb) {
			problems = append(problems, unknownVerb(verb))
		} else if !onlyCustom {
			check("verb", verb, respell(verb, w.verbs))
		}
	}
	return problems
}

func unknownVerb(verb string) string {
	return fmt.Sprintf("unknown verb %q; the usual verbs are %s", verb, strings.Join(slices.Concat(rbac.ReadVerbs, rbac.WriteVerbs), ", "))
}

// groupsOf reports whether a built-in resource of that name is in one of the groups,
// and otherwise returns the groups that have one. No groups means all.
func (w words) groupsOf(name string, groups []string) (inGroups bool, others []string) {
	parent := kube.Resource{Name: name}.Parent().Name
	for _, r := range w.resources {
		if r.Name != parent {
			continue
		} else if groups == nil || slices.Contains(groups, rbac.All) || slices.Contains(groups, r.Group) {
			return true, nil
		}
		others = append(others, r.Group)
	}
	return false, others
}

func (w words) respellGroup(group string) string {
	group, _, _ = strings.Cut(group, "/") // apps/v1
	if usual, ok := usualGroups[group]; ok {
		return usual
	} else if long := group + ".k8s.io"; slices.Contains(w.groups, long) {
		return long
	}
	return respell(group, w.groups)
}

// withoutGroup undoes kubectl's deployments.apps, and the like of v1/secrets.
func (w words) withoutGroup(resource string) string {
	if first, rest, ok := strings.Cut(resource, "/"); ok && (first == "v1" || first == "core" || slices.Contains(w.groups, first)) {
		return w.withoutGroup(rest)
	}
	// An extra's key follows userextras, and is often a domain.
	if !strings.HasPrefix(resource, "userextras/") {
		resource, _, _ = strings.Cut(resource, ".")
	}
	return resource
}

func (w words) respellResource(name string) string {
	if usual, ok := usualNames[name]; ok {
		return usual
	} else if slices.Contains(w.names, name) {
		return name
	}
	// A subresource without its resource.
	owners := slices.DeleteFunc(slices.Clone(w.names), func(known string) bool { return !strings.HasSuffix(known, "/"+name) })
	if owners = slices.Compact(slices.Sorted(slices.Values(owners))); len(owners) == 1 {
		return owners[0]
	} else if len(owners) > 1 {
		return "*/" + name
	}
	if parent, sub, ok := strings.Cut(name, "/"); ok {
		name = w.respellResource(parent) + "/" + sub
	}
	return respell(name, w.names)
}

// respell returns the known word that differs from word by its case, its
// number, one letter or the order of its letters. Otherwise it returns word.
func respell(word string, known []string) string {
	lower := strings.ToLower(word)
	if slices.Contains(known, lower) || strings.ContainsAny(word, "*?") {
		return lower
	}
	letters := func(text string) string { return string(slices.Sorted(slices.Values([]byte(text)))) }
	for _, k := range known {
		if k == lower+"es" || k == strings.TrimSuffix(lower, "y")+"ies" || letters(k) == letters(lower) {
			return k
		}
	}
	if nearest, ok := schema.Nearest(word, known, 1); ok {
		return nearest
	}
	return word
}
