// Package fn adds the RBAC that rendered Kubernetes manifests lack.
//
// [Fit] takes a YAML or JSON stream and the target cluster's version, and
// returns the stream with the missing rules inserted and every other byte as it
// was. [PostRenderer] does the same inside Helm's action package.
//
// Fit is deterministic, contacts no cluster, and is safe to call concurrently.
// A finding is not an error: it says what a grant would not fix, or what could
// not be seen.
package fn
