package diagnose

import (
	"regexp"
	"slices"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/kube"
	"github.com/rolefit/rolefit/fn/internal/rbac"
)

var (
	// generated matches what controllers append to a name: the five characters
	// of generateName, a hash, a UID, a timestamp, a revision or an address.
	generated = regexp.MustCompile(`-[bcdfghjklmnpqrstvwxz2456789]{5}$|-[bcdfghjkmnpqrstvwxz2456789]{8,10}(-|$)|[0-9a-f]{8}-[0-9a-f]{4}-|\d{6}|\.v\d+$|\d+-\d+-\d+-\d+`)
	// generatedNameResources are named after pods, nodes or volumes.
	generatedNameResources = []string{"pods", "nodes", "csinodes", "events", "jobs", "replicasets", "controllerrevisions", "endpointslices",
		"persistentvolumes", "persistentvolumeclaims", "volumeattachments", "certificatesigningrequests", "resourceclaims"}
	// fixedNameResources are ones that a program knows by a fixed name.
	fixedNameResources = []string{"configmaps", "secrets", "leases", "serviceaccounts", "mutatingwebhookconfigurations", "validatingwebhookconfigurations", "apiservices"}
	// plainlyGenerated matches what no person chooses: digits on both sides of a letter,
	// or a UID. It does not match jwt-rs256, ca-202401 or api.v2.
	plainlyGenerated = regexp.MustCompile(`\d[a-z]+\d|[0-9a-f]{8}-[0-9a-f]{4}-`)
)

// isGenerated reports whether a name looks made up by a controller. A word such as
// https can look so too, so the more that dropping the name opens, the plainer the
// sign must be.
func isGenerated(request rbac.Permission) bool {
	part := generated.FindString(request.Name)
	switch parent := request.Resource.Parent().Name; {
	case parent == "secrets":
		return plainlyGenerated.MatchString(part) || strings.HasPrefix(request.Name, "sh.helm.release.")
	case slices.Contains(fixedNameResources, parent):
		return strings.ContainsAny(part, "0123456789")
	}
	return part != ""
}

// whyAnyName says why a grant for the request's one name would not keep working. It
// returns "" if the name will be the same next time.
func (w widening) whyAnyName(request rbac.Permission) string {
	const anyName = "the rule is for any name, because "
	parent := request.Resource.Parent()
	switch {
	case parent.Name == "userextras" || parent.Name == "uids":
		return anyName + "the name differs for each request"
	case !request.IsRead() && !request.IsWrite():
		return "" // the name is the very thing: a signer, a driver, a role, a user
	case request.Verb == "create" && request.Resource == parent:
		return anyName + "most create requests have no name"
	case slices.Contains(generatedNameResources, parent.Name) || request.Scope == kube.NodeLeases:
		return anyName + "the names of " + parent.Name + " change"
	case isGenerated(request) && !w.Install.Mentions(request.Name):
		return anyName + "this one looks generated"
	case request.Verb == "list" || request.Verb == "watch":
		return ""
	case w.handlesAll(request):
		return anyName + "the account already handles all " + parent.Name
	case slices.Contains(fixedNameResources, parent.Name):
		return ""
	}
	usesNames := w.holds.Any(parent, func(_ rbac.Hold, r rbac.Rule) bool { return r.ResourceNames != nil })
	if usesNames || request.Name == w.holder.Account.Scope.Name() || strings.HasPrefix(request.Name, "kube-") || w.Install.Mentions(request.Name) {
		return ""
	}
	return anyName + "the manifests do not mention this one"
}

// handlesAll reports whether the account already does the like of the request to
// every object of the kind, and so will come to the others too. Reading them all is
// no reason to write them all, except for what a controller writes on each object
// that it watches.
func (w widening) handlesAll(request rbac.Permission) bool {
	parent := request.Resource.Parent()
	verbs := []string{"update", "patch", "delete"}
	switch fixedNames := slices.Contains(fixedNameResources, parent.Name); {
	case fixedNames && request.Verb == "get":
		verbs = append(verbs, "list")
	case !fixedNames && followsReads(request):
		verbs = append(verbs, "get", "list")
	}
	return w.holds.Any(parent, func(h rbac.Hold, r rbac.Rule) bool {
		return h.Reaches(request.Scope) && r.ResourceNames == nil && slices.ContainsFunc(verbs, r.HasVerb)
	})
}

// followsReads reports whether a program makes the request for whatever it reads.
func followsReads(request rbac.Permission) bool {
	sub := request.Resource.Subresource()
	return request.IsRead() && !request.Resource.RunsCode() || sub == "status" || sub == "finalizers"
}
