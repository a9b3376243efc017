package evidence

import (
	"cmp"
	"strings"
)

// This file advises on refusals that turn on who asked.

func adviseAnonymous(d Denial) (message, remedy string) {
	if d.Detail.Variant == atKubelet {
		return "the kubelet treated its caller as system:anonymous and refused " + action(d) +
				": its token webhook is off, or no token was sent",
			"Set authentication.webhook.enabled in the kubelet's configuration (--authentication-token-webhook), " +
				"and check that the client sends its ServiceAccount token. " +
				"Grant nothing to system:anonymous: that opens the kubelet to whoever can reach it."
	}
	return action(d) + " reached the API server with no credentials, so it ran as system:anonymous",
		"Make the client send a token or a certificate: check its kubeconfig, that automountServiceAccountToken is not false, " +
			"and that no proxy drops the Authorization header. Grant nothing to system:anonymous: that is everyone."
}

func adviseUnauthenticated(Denial) (message, remedy string) {
	return "a request was answered with 401 Unauthorized: its credentials were not accepted, so RBAC was not checked",
		"Check that the token or certificate has not expired and is for this cluster, and that the client rereads its token file. " +
			"If the ServiceAccount was deleted and made again, restart its pods."
}

const ownAccount = "If a program other than the kubelet made the request, give it a ServiceAccount in place of the kubelet's credentials. " +
	"Bind no role to system:nodes: every node would gain it."

func adviseNode(d Denial) (message, remedy string) {
	node := named("node", strings.TrimPrefix(d.User, nodePrefix))
	message = "the Node authorizer refused " + refused(d) + ": "
	switch d.Detail.Variant {
	case nodeUnrelated:
		return message + "it knows of no pod on " + node + " that uses the object",
			"This is usually a race at start-up, or just after a pod is deleted, and stops by itself. If it goes on, check that a pod " +
				"which refers to the object is scheduled on that node, and that the kubelet's node name is the one in its certificate. " + ownAccount
	case nodeUnnamed:
		return message + node + " can read these only one at a time, by namespace and name", ownAccount
	case nodeReadOnly:
		return message + node + " can read only the ones that its pods use", ownAccount
	case nodeOwnOnly:
		return message + node + " can access only the object that has its own name",
			"Check that the kubelet's node name (--hostname-override) is the one in its certificate. " + ownAccount
	case nodeOwnPods:
		return message + "from Kubernetes 1.32, " + node + " can list only its own pods",
			"Select the pods by the field spec.nodeName. " + ownAccount
	default:
		return message + node + " has only the fixed permissions of a kubelet",
			"If the kubelet made the request, check that the API server's authorization modes include Node, " +
				"and that the kubelet is not newer than the server. " + ownAccount
	}
}

func adviseNodeRestriction(d Denial) (message, remedy string) {
	message = "NodeRestriction admission refused " + refused(d) + ": "
	if d.Detail.Variant == nodeLabels {
		return message + "a kubelet cannot set labels that are reserved for administrators",
			"Take the label out of the kubelet's --node-labels, and set it with kubectl label node or from a controller."
	}
	return message + named("node", d.Detail.Subject) + " can change only parts of its own Node, and the pods bound to it",
		"Check that the kubelet's node name is the one in its certificate. " + ownAccount
}

func adviseNodeAudience(d Denial) (message, remedy string) {
	return "NodeRestriction admission refused " + refused(d) + ": the kubelet asked for a token for " +
			named("token audience", d.Detail.Subject) + ", which the pod does not name",
		"Name the audience in a projected serviceAccountToken volume of the pod, or in the CSIDriver's tokenRequests. " +
			"A rule for the workload does not help, since it is the node that asks."
}

func adviseManagedNamespace(d Denial) (message, remedy string) {
	namespace := cmp.Or(d.Namespace, "that namespace")
	remedy = "Put the object in a namespace of your own."
	if d.Lock || d.Resource == "leases" {
		remedy = "Point leader election at the workload's own namespace, and move its Role and RoleBinding there."
	}
	return "GKE Autopilot (Warden) refused " + refused(d) + ": " + namespace + " is a managed namespace, which only Google can change",
		remedy + " No role overrides this."
}

func adviseOtherAuthorizer(d Denial) (message, remedy string) {
	return "an authorizer other than RBAC refused " + refused(d),
		"Read the reason at the end of the denial, and change that authorizer's policy or the request. " +
			"A role cannot override an explicit denial by another authorizer."
}

func adviseEscalation(d Denial) (message, remedy string) {
	message = "RBAC escalation prevention refused " + refused(d) + ": "
	if d.Detail.Variant == aggregationRule {
		return message + "an aggregationRule can collect any permission, so the user who applies it must have all permissions",
			"Have an administrator apply this ClusterRole, or list its rules in place of the aggregationRule."
	}
	return message + "it grants permissions that the user who applies it does not have" + optional(" (", strings.Join(d.Detail.Items, "; "), ")"),
		"Apply it as someone who has those permissions, or have an administrator give exactly those to " +
			cmp.Or(d.User, "the installer") + " first. Widening the role that was refused does not help."
}

func advisePolicyParams(d Denial) (message, remedy string) {
	return cmp.Or(d.User, "the installer") + " cannot write an admission policy or binding whose parameters" +
			optional(" (kind ", d.Detail.Subject, ")") + " it cannot read",
		"Apply it as someone who can get those objects: all of that kind for a policy, the ones in paramRef for a binding."
}

func adviseUnsafeDelete(d Denial) (message, remedy string) {
	return "the API server refused an unsafe delete of " + refused(d) + ": ignoring read errors needs a separate verb",
		"Ask an administrator to remove the corrupt object: such a delete skips finalizers and preconditions. " +
			"A workload should not set ignoreStoreReadErrorWithClusterBreakingPotential."
}

func adviseExecFallback(d Denial) (message, remedy string) {
	return "the WebSocket attempt (" + refused(d) + ") was refused, and the client's fallback to create was allowed",
		"Nothing to do: the command ran."
}

func adviseUnreadable(d Denial) (message, remedy string) {
	return "the denial of " + refused(d) + " is cut short, or has a field that is not a plain name, so nothing is granted from it",
		"Pass the line whole and unedited, or the audit log. If the request is real, write its rule under grants in the config file."
}
