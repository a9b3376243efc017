package flux

import (
	"bytes"
	"cmp"
	"slices"

	"github.com/rolefit/rolefit/fn/internal/gitops/repo"
	"github.com/rolefit/rolefit/fn/internal/install"
	"github.com/rolefit/rolefit/fn/internal/manifest"
	"github.com/rolefit/rolefit/fn/internal/model"
)

type binding struct {
	RoleRef  reference
	Subjects []reference
}

// accountsOf returns the ServiceAccounts that a binding binds, and nil for any other object.
func accountsOf(o *object) []model.Object {
	if o.id.Kind != "RoleBinding" && o.id.Kind != "ClusterRoleBinding" {
		return nil
	}
	b, _ := decode[binding](o) // the check of its own install reports any fault
	var accounts []model.Object
	for _, subject := range b.Subjects {
		if subject.Kind == "ServiceAccount" {
			accounts = append(accounts, subject.from(o))
		}
	}
	return accounts
}

// rbacBeside returns what the cluster's other installs give to the accounts of this one: bindings, their roles,
// and roles that may be aggregated. A post-renderer cannot add an object, so people put these next to a release.
func (n *node) rbacBeside(manifests []byte, namespace string, hasKubeConfig bool) (found []*object) {
	cl := n.cluster
	stream, err := manifest.Parse("", manifests)
	if err != nil {
		return nil
	}
	isRemote := hasKubeConfig || n.parent.isRemote()
	added := map[*object]bool{nil: true}
	add := func(o *object) bool {
		if added[o] || o.fault != nil || cl.madeBy[o] == n || cl.madeBy[o].isRemote() != isRemote {
			return false
		}
		added[o], found = true, append(found, o)
		return true
	}
	for _, account := range accountsIn(stream, namespace) {
		candidates := cl.bindings[account.Name]
		if n.parent == nil && n.kustomization == nil {
			candidates = slices.Concat(candidates, cl.repository.inFile[n.at.File])
		}
		for _, o := range candidates {
			if slices.Contains(accountsOf(o), account) && add(o) {
				add(cl.roleOf(o))
			}
		}
	}
	const aggregation = "aggregationRule"
	if bytes.Contains(manifests, []byte(aggregation)) || slices.ContainsFunc(found, func(o *object) bool { return o.from.Contains(aggregation) }) {
		for _, role := range cl.clusterRoles {
			add(role)
		}
	}
	return found
}

// withRBAC returns an install's manifests and what rbacBeside found. Companions join the manifests:
// in With they would be taken for those of an earlier run, which do not count as held.
func withRBAC(manifests []byte, beside []*object) repo.Rendered {
	r := repo.Rendered{Manifests: slices.Clip(manifests)}
	for _, o := range beside {
		part := &r.With
		if install.IsCompanion(o.id.Name) {
			part = &r.Manifests
		}
		if text, err := o.text(); err == nil {
			*part = append(append(*part, "\n"+separator...), text...)
		}
	}
	return r
}

// isRemote reports whether a Kustomization applies its objects to another cluster. n may be nil.
func (n *node) isRemote() bool {
	return n != nil && (n.spec.KubeConfig != nil || n.parent.isRemote())
}

// roleOf returns the role of a binding, or nil.
func (cl *cluster) roleOf(o *object) *object {
	b, _ := decode[binding](o) // accountsOf has read it
	id := b.RoleRef.from(o)
	if id.Kind == "ClusterRole" {
		id.Namespace = ""
	}
	if cl.madeBy[o] == nil {
		return cl.lookup(id, o)
	}
	return nearest(cl.objects.named(id), o.at.File)
}

// accountsIn returns the ServiceAccounts that manifests define or run as.
func accountsIn(stream *manifest.Stream, namespace string) []model.Object {
	var accounts []model.Object
	for _, o := range stream.Objects {
		if o.Kind == "CustomResourceDefinition" || o.Kind != "ServiceAccount" && !o.Contains("containers") {
			continue
		}
		value, err := o.Decode()
		if err != nil {
			continue
		}
		names := value.Find("serviceAccountName", "serviceAccount")
		if o.Kind == "ServiceAccount" {
			names = []string{value.Get("metadata", "name").String()}
		} else if names == nil {
			names = []string{"default"}
		}
		for _, name := range names {
			account := model.Object{Kind: "ServiceAccount", Namespace: cmp.Or(value.Get("metadata", "namespace").String(), namespace), Name: name}
			if !slices.Contains(accounts, account) {
				accounts = append(accounts, account)
			}
		}
	}
	return accounts
}
