package model

// Unread is a part of the input that was skipped, or could not be checked. Each
// becomes a finding, so that no report is clean about what was never read.
type Unread struct {
	Cause UnreadCause
	At    Position
	// Object is nil for a whole file.
	Object *Object
	// Detail is a phrase that says more, such as "it sets images and patches".
	Detail string
	// Accounts are those that the object names.
	Accounts []string
}

// UnreadCause says why something was not read.
type UnreadCause int

// The causes.
const (
	// NoManifest is a file that holds no Kubernetes objects, such as values.yaml.
	NoManifest UnreadCause = iota
	// BrokenFile is a file that may be meant as manifests, and cannot be read.
	BrokenFile
	// Kustomization changes the objects that it lists, or lists some that were not read.
	Kustomization
	// PatchFile is one that a kustomization applies to other objects.
	PatchFile
	// Chart is a Helm chart, or a template of one, that was not rendered.
	Chart
	// Release is an object that a controller renders, such as a HelmRelease.
	Release
	// NestedPods is an object of an unknown kind that holds containers or names an account.
	NestedPods
	// NestedRBAC is an object of an unknown kind that holds a binding, or is one.
	NestedRBAC
	// Duplicate is an object that is defined again. Detail is the other place.
	Duplicate
	// ClusterPart is what --live could not read. Detail is a sentence, and there is no position.
	ClusterPart
)
