package flux

import (
	"bytes"
	"cmp"
	"slices"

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

// rbacBeside returns the bindings that the cluster has for a release's accounts, with their roles.
// A post-renderer cannot add an object, so people put these, and companions, next to the release.
func (n *node) rbacBeside(manifests []byte, namespace string, spec releaseSpec) []byte {
	cl := n.cluster
	stream, err := manifest.Parse("", manifests)
	if err != nil {
		return nil
	}
	var found []*object
	for _, account := range accountsIn(stream, namespace) {
		candidates := cl.bindings[account.Name]
		if n.parent == nil {
			candidates = slices.Concat(candidates, cl.repository.inFile[n.at.File])
		}
		for _, o := range candidates {
			maker := cl.madeBy[o]
			if isRemote := maker != nil && maker.spec.KubeConfig != nil; isRemote != (spec.KubeConfig != nil || n.parent != nil && n.parent.spec.KubeConfig != nil) ||
				o.fault != nil || !slices.Contains(accountsOf(o), account) || slices.Contains(found, o) {
				continue
			}
			found = append(found, o)
			b, _ := decode[binding](o)
			id := b.RoleRef.from(o)
			if id.Kind == "ClusterRole" {
				id.Namespace = ""
			}
			role := nearest(cl.objects.named(id), o.at.File)
			if role == nil && maker == nil {
				role = cl.lookup(id, o)
			}
			if role != nil && !slices.Contains(found, role) {
				found = append(found, role)
			}
		}
	}
	var texts [][]byte
	for _, o := range found {
		if text, err := o.text(); err == nil {
			texts = append(texts, text)
		}
	}
	return bytes.Join(texts, []byte(separator))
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
