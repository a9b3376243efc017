package model

import "github.com/rolefit/rolefit/fn/internal/rbac"

// UnreadCluster is the finding about what --live could not read.
const UnreadCluster ID = "unread-cluster"

// Live is what a report adds when its input came from a cluster.
type Live struct {
	// Logs counts those that were read.
	Logs     int       `json:"logs,omitempty"`
	Requests []Request `json:"requests,omitempty"`
	Owners   []Owner   `json:"owners,omitempty"`
}

// RequestStatus says whether a refused request would be refused again.
type RequestStatus string

// The statuses.
const (
	StillDenied RequestStatus = "still-denied"
	Fixed       RequestStatus = "fixed"
	// StatusUnknown is for a user who can neither ask the API server nor read the roles.
	StatusUnknown RequestStatus = "unknown"
)

// Request is one that a log shows was refused.
type Request struct {
	Account Object    `json:"account"`
	Rule    rbac.Rule `json:"rule"`
	// Namespace is empty for a request to the whole cluster.
	Namespace string        `json:"namespace,omitempty"`
	Status    RequestStatus `json:"status"`
	// Reviewed is set if the API server gave the status. Otherwise it comes from the roles that could be read.
	Reviewed bool      `json:"reviewed"`
	Evidence *Position `json:"evidence,omitempty"`
}

// Owner is what applies some objects that need a change, and would undo an edit in the cluster.
type Owner struct {
	// Name is a phrase, such as "Helm release dns/external-dns". It is empty if nothing shows an owner.
	Name    string   `json:"name,omitempty"`
	Objects []Object `json:"objects"`
	// Next says how to make the change, and Command is for a POSIX shell.
	Next    string `json:"next"`
	Command string `json:"command,omitempty"`
}
