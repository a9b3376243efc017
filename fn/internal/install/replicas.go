package install

import (
	"cmp"
	"slices"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/rbac"
	"github.com/rolefit/rolefit/fn/internal/workload"
)

type objectID struct {
	kind string
	rbac.Key
}

// dropReplicas keeps one workload for each that was written: a cluster's dump
// also holds what controllers made of it, and --with may hold an older copy.
func (in *Install) dropReplicas() {
	last := map[objectID]*workload.Workload{}
	for _, w := range in.Workloads {
		last[objectID{w.Meta.Kind, w.Key}] = w
	}
	// Of pods whose owner is not in the input, one represents those that run the same.
	type podKind struct {
		owner           objectID
		account, images string
	}
	seen := map[podKind]bool{}
	in.Workloads = slices.DeleteFunc(in.Workloads, func(w *workload.Workload) bool {
		// The mirror of a static pod has no account.
		if w.Origin == rbac.With && last[objectID{w.Meta.Kind, w.Key}].Meta != w.Meta || w.Owner.Kind == "Node" {
			return true
		} else if w.Owner == (workload.Owner{}) {
			return false
		}
		owner := objectID{w.Owner.Kind, rbac.Key{Scope: w.Scope, Name: w.Owner.Name}}
		// A dump often leaves out the ReplicaSet or Job between a pod and its source.
		between := rbac.Key{Scope: w.Scope, Name: owner.Name[:max(strings.LastIndexByte(owner.Name, '-'), 0)]}
		source := cmp.Or(last[owner], last[objectID{madeBy[owner.kind], between}])
		if w.Meta.Kind != "Pod" {
			// A custom kind, such as a Rollout, makes its sets from its own template.
			return source != nil && (madeBy[w.Meta.Kind] == owner.kind || !slices.Contains(podKinds, owner.kind) && source.Account == w.Account)
		}
		kind := podKind{owner: owner, account: w.Account.Name}
		for _, c := range w.Containers {
			kind.images += c.Image + " "
		}
		repeated := seen[kind]
		seen[kind] = true
		return repeated || source != nil && owner.kind != "Pod" && source.Account == w.Account
	})
}

// madeBy maps a kind to the built-in one whose controller makes it.
var madeBy = map[string]string{"ReplicaSet": "Deployment", "Job": "CronJob"}
