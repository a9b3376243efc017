package evidence

import (
	"cmp"
	"strings"
)

// This file advises on refusals that come after authorization has passed.

func items(d Denial) string { return strings.Join(d.Detail.Items, ", ") }

func advisePodSecurity(d Denial) (message, remedy string) {
	return "PodSecurity admission refused " + refused(d) + ": the pod does not meet the namespace's level" +
			optional(" ", d.Detail.Subject, "") + optional(" (failed checks: ", items(d), ")"),
		"Change the pod's spec and securityContext to meet the level. If the workload needs these privileges, run it in a " +
			"namespace of its own whose label pod-security.kubernetes.io/enforce allows them. No role can fix this."
}

func advisePodSecurityPolicy(d Denial) (message, remedy string) {
	return "PodSecurityPolicy admission refused " + refused(d) + ": no policy that the pod's account can use allows it",
		"Change the pod to match a policy that its ServiceAccount can use, or have an administrator choose one for it. " +
			"PodSecurityPolicy was removed in Kubernetes 1.25, where PodSecurity levels replace it."
}

func adviseSecurityContext(d Denial) (message, remedy string) {
	return "OpenShift refused " + refused(d) + ": no security context constraint (SCC) that the pod's account can use allows it" +
			optional(" (it asks for ", items(d), ")"),
		"Drop what the restricted constraint forbids, such as a fixed user ID. If the workload needs it, have an administrator " +
			"let its ServiceAccount use the narrowest constraint that fits; oc adm policy scc-subject-review shows which do."
}

func adviseQuota(d Denial) (message, remedy string) {
	if d.Detail.Variant == quotaNeedsScope {
		return "the cluster admits pods of this PriorityClass, or other scope, only in a namespace that has a ResourceQuota for it",
			"Add a ResourceQuota whose scopeSelector names the class, such as system-node-critical, or drop priorityClassName from the pod."
	}
	message = named("ResourceQuota", d.Detail.Subject) + " refused " + refused(d)
	if d.Detail.Variant == quotaNeedsValue {
		return message + ": the quota counts requests or limits that a container does not set",
			"Set them on every container, or give the namespace a LimitRange with defaults."
	}
	return message + ": it would exceed the namespace's quota" + optional(" (", items(d), ")"),
		"See what is used with kubectl describe resourcequota" + optional(" ", d.Detail.Subject, "") +
			", then ask for less, free some, or have the quota raised."
}

func adviseLimitRange(d Denial) (message, remedy string) {
	return "a LimitRange refused " + refused(d) + ": its " + cmp.Or(d.Detail.Subject, "resource") + " request or limit is outside the namespace's limits",
		"See the limits with kubectl describe limitrange, and set requests and limits within them."
}

func advisePriorityClass(d Denial) (message, remedy string) {
	return "admission refused " + refused(d) + ": it names " + named("PriorityClass", d.Detail.Subject) + ", which does not exist",
		"Create the PriorityClass first, or correct priorityClassName."
}

func adviseMissingAccount(d Denial) (message, remedy string) {
	return "admission refused " + refused(d) + ": it runs as " + named("ServiceAccount", d.Detail.Subject) + ", which does not exist",
		"Create the ServiceAccount in the pod's namespace, or correct serviceAccountName. " +
			"A Helm hook runs before the chart's other objects exist, so its account must be a hook too."
}

func adviseTerminating(d Denial) (message, remedy string) {
	return "admission refused " + refused(d) + ": " + named("namespace", d.Detail.Subject) + " is terminating, and accepts no new objects",
		"Wait until the namespace is gone and create it again. If it is stuck, its status.conditions say why."
}

func adviseProtected(d Denial) (message, remedy string) {
	return "admission refused to delete " + refused(d) + ": it is a system namespace, which cannot be deleted",
		"Delete the objects in it that are yours, and take the Namespace itself out of the manifests."
}

func adviseOwnerNoMapping(d Denial) (message, remedy string) {
	return "admission refused " + refused(d) + ": its ownerReference names " + named("kind", d.Detail.Subject) + ", which the API server does not know",
		"Correct the ownerReference's apiVersion and kind, or install the owner's CRD. A CRD that was just installed is found after a short wait."
}

func adviseAdmissionPolicy(d Denial) (message, remedy string) {
	return named("ValidatingAdmissionPolicy", d.Detail.Subject) + " refused " + refused(d),
		"Read its validations with kubectl get validatingadmissionpolicy" + optional(" ", d.Detail.Subject, "") +
			" -o yaml, then change the object, or ask the policy's owner for an exception."
}

func adviseWebhook(d Denial) (message, remedy string) {
	return "the admission webhook" + optional(` "`, d.Detail.Subject, `"`) + " refused " + refused(d) + " after authorization had passed",
		"Change the object as the webhook's message asks, or ask its owner for an exception. " +
			"kubectl get validatingwebhookconfigurations,mutatingwebhookconfigurations -o yaml shows which service runs it."
}

func adviseAdmission(d Denial) (message, remedy string) {
	return "an admission check refused " + refused(d) + ", with a message that rolefit does not know",
		"Follow the reason that the line gives. It names no missing permission, so a wider role is unlikely to help."
}

func adviseInvalid(d Denial) (message, remedy string) {
	if d.Detail.Variant == adminAccess {
		return "validation refused " + refused(d) + ": it asks for admin access to devices, which its namespace does not allow",
			"Drop adminAccess, or have an administrator set the label resource.kubernetes.io/admin-access to true on the namespace."
	}
	return "validation refused " + refused(d) + ": " + named("field", d.Detail.Subject) + " cannot be set or changed in that way, by any user",
		"Correct the field. If it cannot be changed once set, delete the object and create it again."
}
