package evidence

import (
	"cmp"
	"slices"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/model"
)

// Advice explains a denial that no rule for the workload fixes.
type Advice struct {
	ID model.ID
	// Message says what happened, and Remedy what to do.
	Message, Remedy string
}

// Advise returns false for a cause that a rule may fix.
func Advise(d Denial) (Advice, bool) {
	a, ok := advisers[d.Cause]
	if !ok {
		return Advice{}, false
	}
	message, remedy := a.advise(d)
	return Advice{ID: a.id, Message: message, Remedy: remedy}, true
}

// AdviceKinds documents every ID that Advise can give, sorted.
func AdviceKinds() []model.Kind {
	kinds := make([]model.Kind, 0, len(advisers))
	for _, a := range advisers {
		kinds = append(kinds, model.Kind{ID: a.id, Meaning: a.meaning, Fix: a.fix})
	}
	slices.SortFunc(kinds, func(a, b model.Kind) int { return cmp.Compare(a.ID, b.ID) })
	return kinds
}

var advisers = map[Cause]struct {
	id     model.ID
	advise func(Denial) (message, remedy string)
	// meaning and fix are those of model.Kind.
	meaning, fix string
}{
	Anonymous: {
		"anonymous", adviseAnonymous,
		"the request had no credentials, so it ran as `system:anonymous`",
		"Make the client send its token or certificate. Grant nothing to `system:anonymous`",
	},
	Unauthenticated: {
		"unauthenticated", adviseUnauthenticated,
		"the token or certificate was not accepted",
		"Check that it has not expired and is for this cluster. If the ServiceAccount was created again, restart its pods",
	},
	Node: {
		"node-authorizer", adviseNode,
		"the Node authorizer refused a request that was made with a kubelet's credentials",
		"It often stops by itself after start-up. If not, check the kubelet's node name. Bind no role to `system:nodes`",
	},
	NodeRestriction: {
		"node-restriction", adviseNodeRestriction,
		"NodeRestriction admission refused a request that was made with a kubelet's credentials",
		"Check the kubelet's node name and `--node-labels`. Give any other program a ServiceAccount",
	},
	NodeAudience: {
		"node-audience", adviseNodeAudience,
		"a kubelet asked for a token with an audience that the pod does not name",
		"Name the audience in a projected `serviceAccountToken` volume, or in the CSIDriver's `tokenRequests`",
	},
	ManagedNamespace: {
		"managed-namespace", adviseManagedNamespace,
		"the cloud provider manages the namespace, and refuses changes in it",
		"Use a namespace of your own, also for leader election",
	},
	OtherAuthorizer: {
		"other-authorizer", adviseOtherAuthorizer,
		"an authorizer other than RBAC refused the request",
		"Read the reason at the end of the denial, and change that authorizer's policy or the request",
	},
	Escalation: {
		"escalation", adviseEscalation,
		"the user who applies a role or a binding does not have the permissions that it gives",
		"Apply it as a user who has those permissions",
	},
	PolicyParams: {
		"policy-params", advisePolicyParams,
		"the user who applies an admission policy cannot read its parameters",
		"Apply it as a user who can get those objects",
	},
	UnsafeDelete: {
		"unsafe-delete", adviseUnsafeDelete,
		"a request to delete an unreadable object was refused",
		"Ask an administrator to remove the object",
	},
	ExecFallback: {
		"exec-fallback", adviseExecFallback,
		"the WebSocket request of kubectl was refused, and its second attempt was allowed",
		"Nothing: the command ran",
	},
	Unreadable: {
		"unreadable-denial", adviseUnreadable,
		"the line was cut short, or contains text that no API server writes",
		"Pass the whole, unedited line, or the audit log",
	},
	PodSecurity: {
		"pod-security", advisePodSecurity,
		"Pod Security admission refused the pod",
		"Change the pod's `securityContext` to meet the namespace's level, or run it in a namespace that allows more",
	},
	PodSecurityPolicy: {
		"pod-security-policy", advisePodSecurityPolicy,
		"no PodSecurityPolicy allows the pod",
		"Change the pod to match a policy that its account can use, or ask an administrator for one",
	},
	SecurityContext: {
		"security-context-constraint", adviseSecurityContext,
		"none of OpenShift's security context constraints allows the pod",
		"Remove what the constraint forbids, such as a fixed user ID, or ask an administrator for another constraint",
	},
	Quota: {
		"quota", adviseQuota,
		"a ResourceQuota refused the object",
		"Run `kubectl describe resourcequota`. Then set or lower the requests and limits, or have the quota raised",
	},
	LimitRange: {
		"limit-range", adviseLimitRange,
		"a LimitRange refused the object",
		"Run `kubectl describe limitrange`, and set requests and limits within its range",
	},
	PriorityClass: {
		"missing-priority-class", advisePriorityClass,
		"the pod's PriorityClass does not exist",
		"Create the PriorityClass first, or correct `priorityClassName`",
	},
	MissingServiceAccount: {
		"missing-service-account", adviseMissingAccount,
		"the pod's ServiceAccount does not exist",
		"Create the ServiceAccount in the pod's namespace, or correct `serviceAccountName`",
	},
	TerminatingNamespace: {
		"terminating-namespace", adviseTerminating,
		"the namespace is being deleted",
		"Wait until it is gone, and create it again",
	},
	ProtectedNamespace: {
		"protected-namespace", adviseProtected,
		"the namespace is a system namespace, which cannot be deleted",
		"Remove the Namespace object from the manifests, and delete only your objects in it",
	},
	OwnerNoMapping: {
		"owner-kind-unknown", adviseOwnerNoMapping,
		"the cluster does not know the kind of the object's owner",
		"Correct the `ownerReference`, or install the owner's CRD",
	},
	AdmissionPolicy: {
		"admission-policy", adviseAdmissionPolicy,
		"a ValidatingAdmissionPolicy refused the object",
		"Change the object as the policy asks, or ask the policy's owner for an exception",
	},
	AdmissionWebhook: {
		"admission-webhook", adviseWebhook,
		"an admission webhook refused the object",
		"Change the object as the webhook's message asks, or ask its owner for an exception",
	},
	Admission: {
		"admission", adviseAdmission,
		"another admission plugin refused the object",
		"Follow the reason in the log line. A wider role is unlikely to help",
	},
	Invalid: {
		"forbidden-field", adviseInvalid,
		"validation does not allow the value of a field, or a change to it",
		"Correct the field. If it cannot be changed, delete the object and create it again",
	},
}

// describeObject names what a denial is about, or returns "".
func describeObject(d Denial) string {
	if d.Resource == "" {
		return cmp.Or(d.URL, d.Detail.Object)
	}
	resource, subresource, _ := strings.Cut(d.Resource, "/")
	text := resource + optional(".", d.Group, "") + optional("/", subresource, "") + optional(` "`, d.Name, `"`)
	if d.Detail.SeveralNames {
		text += " of several names"
	}
	return text + optional(" in namespace ", d.Namespace, "")
}

// refused names the request or the object, and its user if that is known.
func refused(d Denial) string {
	return action(d) + optional(" for ", d.User, "")
}

func action(d Denial) string {
	object := describeObject(d)
	if object == "" {
		return "a request"
	}
	return optional("", d.Verb, " on ") + object
}

// optional returns value between before and after, or "" if there is no value.
func optional(before, value, after string) string {
	if value == "" {
		return ""
	}
	return before + value + after
}

// named returns `kind "name"`, or `a kind` if the name is not known.
func named(kind, name string) string {
	if name == "" {
		return "a " + kind
	}
	return kind + ` "` + name + `"`
}
