package evidence

import (
	"cmp"
	"net/http"
	"slices"
	"strings"
)

// gkeEntry is an audit event as Cloud Logging recasts it.
type gkeEntry struct {
	InsertID     string
	Labels       column[map[string]string]
	Operation    column[struct{ ID string }]
	ProtoPayload *struct {
		ServiceName, MethodName, ResourceName string
		AuthenticationInfo                    struct{ PrincipalEmail string }
		AuthorizationInfo                     []struct{ Granted bool }
		RequestMetadata                       struct{ CallerSuppliedUserAgent string }
		Status                                status
	}
}

// The gRPC codes that represent a refusal.
const grpcInvalidArgument, grpcPermissionDenied, grpcUnauthenticated = 3, 7, 16

// event returns an empty event for an entry of another Google service.
func (g *gkeEntry) event() auditEvent {
	payload := g.ProtoPayload
	if payload.ServiceName != "k8s.io" && payload.ServiceName != "" {
		return auditEvent{}
	}
	method := strings.Split(payload.MethodName, ".")
	e := auditEvent{
		AuditID:    cmp.Or(g.Operation.value.ID, g.InsertID),
		Verb:       method[len(method)-1],
		RequestURI: "/" + strings.TrimPrefix(payload.ResourceName, "/"),
		UserAgent:  payload.RequestMetadata.CallerSuppliedUserAgent,
	}
	e.User.value.Username = payload.AuthenticationInfo.PrincipalEmail
	e.ObjectRef.value = gkeObject(method[:len(method)-1], strings.Split(payload.ResourceName, "/"))
	e.ResponseStatus.value = status{Message: payload.Status.Message, Code: map[code]code{
		grpcInvalidArgument:  http.StatusBadRequest,
		grpcPermissionDenied: http.StatusForbidden,
		grpcUnauthenticated:  http.StatusUnauthorized,
	}[payload.Status.Code]}

	labels := g.Labels.value
	decision := labels[decisionKey]
	said, worded := firstDenial(payload.Status.Message)
	switch {
	case decision != "" || len(payload.AuthorizationInfo) == 0:
	case payload.AuthorizationInfo[0].Granted:
		decision = "allow"
	case payload.Status.Code == grpcPermissionDenied && !worded:
		decision = "forbid" // old entries have no label
	}
	e.Annotations.value = map[string]string{decisionKey: decision, reasonKey: labels[reasonKey]}
	// The principal may have acted as another user, whom only the message names.
	if asked := e.request(); decision == "forbid" && said.Verb == asked.Verb && said.Resource == asked.Resource && said.Name == asked.Name {
		e.ImpersonatedUser.value.Username = said.User
	}
	return e
}

// gkeObject reads a method such as io.k8s.core.v1.pods.exec, which ends in the
// resource, and a path such as core/v1/namespaces/demo/pods/web/exec, which has
// the true group and the names.
func gkeObject(method, path []string) objectRef {
	if len(path) < 3 {
		return objectRef{}
	}
	version := slices.Index(method, path[1])
	if version < 0 || version == len(method)-1 {
		return objectRef{}
	}
	ref := objectRef{Resource: method[version+1], Subresource: strings.Join(method[version+2:], "/")}
	if path[0] != "core" {
		ref.APIGroup = path[0]
	}
	path = path[2:]
	if len(path) > 1 && path[0] == "namespaces" {
		if ref.Namespace = path[1]; ref.Resource != "namespaces" {
			path = path[2:]
		}
	}
	if len(path) > 1 {
		ref.Name = path[1]
	}
	if len(path) > 2 && ref.Subresource == "" && path[2] != "namespaces" {
		ref.Subresource = path[2]
	}
	return ref
}
