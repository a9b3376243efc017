// Package install gathers the objects of some streams into one picture, with
// namespaces filled in and references resolved.
package install

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/kube"
	"github.com/rolefit/rolefit/fn/internal/manifest"
	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/rbac"
	"github.com/rolefit/rolefit/fn/internal/workload"
)

// Install is all the objects of a run. It is not safe for concurrent use.
type Install struct {
	// Roles and Bindings list those of --with first, so that the stream's win.
	Roles    []*rbac.Role
	Bindings []*rbac.Binding
	Accounts map[rbac.Key]*Account
	// Workloads leave out the pods and sets that another workload made.
	Workloads []*workload.Workload
	// Scope is where objects that name no namespace are installed.
	Scope kube.Scope
	// Assumed are accounts whose namespace was taken from a binding's subject.
	Assumed []rbac.Key
	// Unread are the objects of the manifests that could not be checked.
	Unread []model.Unread

	// streamed are the objects of the manifests, and others all that were not read.
	streamed, others []*manifest.Object
	objects          map[*kube.Meta]*manifest.Object
	streams          map[*manifest.Stream]bool
	accounts         []*Account
	unreadBindings   []*rbac.Binding
	referred         map[string]bool
	byAccount        map[rbac.Key][]*workload.Workload
	layouts          Layouts
	custom           map[*kube.Meta]customObject
	// build is set if kustomize is calling.
	build *build
	lazy
}

// Account is a ServiceAccount object.
type Account struct {
	rbac.Key
	Meta      *kube.Meta
	Origin    rbac.Origin
	Automount *bool
}

// Read decodes what matters in the streams to patch and in those that exist
// elsewhere. The namespace may be empty.
func Read(streams, with []*manifest.Stream, namespace string) (*Install, error) {
	return ReadCustom(streams, with, namespace, noLayouts)
}

// ReadCustom is Read, and also reads the pods and roles inside custom resources.
func ReadCustom(streams, with []*manifest.Stream, namespace string, layouts Layouts) (*Install, error) {
	in := &Install{
		layouts: layouts, custom: map[*kube.Meta]customObject{},
		Accounts: map[rbac.Key]*Account{}, byAccount: map[rbac.Key][]*workload.Workload{},
		objects: map[*kube.Meta]*manifest.Object{}, streams: map[*manifest.Stream]bool{}, referred: map[string]bool{},
	}
	for i, stream := range slices.Concat(with, streams) {
		origin := rbac.With
		if i >= len(with) {
			origin, in.streams[stream], in.streamed = rbac.Stream, true, append(in.streamed, stream.Objects...)
		}
		for _, object := range stream.Objects {
			if err := in.add(object, origin); err != nil {
				return nil, err
			}
		}
	}
	if err := in.checkLimits(); err != nil {
		return nil, err
	}
	in.preferCreated()
	in.dropReplicas()
	in.followRenames()
	in.settleNamespaces(namespace)
	in.dropOwnCompanions()
	in.noteDuplicates()
	in.Bindings = slices.Concat(in.unreadBindings, in.Bindings)
	for _, a := range in.accounts {
		// Of two definitions in the manifests, one that gives a token counts.
		if old := in.Accounts[a.Key]; old == nil || old.Origin != rbac.Stream || old.Automount != nil && !*old.Automount {
			in.Accounts[a.Key] = a
		}
	}
	for _, w := range in.Workloads {
		in.byAccount[w.Account] = append(in.byAccount[w.Account], w)
	}
	for _, workloads := range in.byAccount {
		slices.SortStableFunc(workloads, func(a, b *workload.Workload) int {
			return cmp.Or(model.LifetimeOf(a.Meta).Compare(model.LifetimeOf(b.Meta)), a.Compare(b.Key), cmp.Compare(a.Meta.Kind, b.Meta.Kind))
		})
	}
	return in, nil
}

var (
	podKinds = []string{"Pod", "PodTemplate", "ReplicationController", "Deployment", "ReplicaSet", "StatefulSet", "DaemonSet", "Job", "CronJob"}
	// dataKinds can be large, and never carry a pod.
	dataKinds = []string{"CustomResourceDefinition", "ConfigMap", "Secret"}
)

func (in *Install) add(o *manifest.Object, origin rbac.Origin) error {
	isRBAC := o.Group() == rbac.Group
	isAccount := o.Group() == "" && o.Kind == rbac.ServiceAccountKind
	isPod := slices.Contains(podKinds, o.Kind) && slices.Contains([]string{"", "apps", "batch", "extensions"}, o.Group())
	custom := !isRBAC && !isAccount && !isPod
	layout := in.layouts(o.Group(), o.Kind)
	if custom && layout == nil && !mayHoldWorkloadOrRBAC(o) {
		in.others = append(in.others, o)
		return nil
	}
	v, err := o.Decode()
	if err != nil && custom && !o.Contains("containers") && !strings.HasSuffix(o.Kind, "RoleBinding") {
		in.others = append(in.others, o)
		return nil // the API server will refuse it
	} else if err != nil {
		return err
	}
	meta := manifest.ReadMeta(o, v)
	in.objects[meta] = o
	switch {
	case isAccount:
		in.accounts = append(in.accounts, &Account{rbac.NamespacedKey(meta), meta, origin, workload.Automount(v)})
	case isRBAC && (o.Kind == "Role" || o.Kind == "ClusterRole"):
		in.Roles = append(in.Roles, decodeRole(meta, v, origin))
	case isRBAC && (o.Kind == "RoleBinding" || o.Kind == "ClusterRoleBinding"):
		in.Bindings = append(in.Bindings, decodeBinding(meta, v, origin))
	case layout != nil:
		in.addCustom(o, v, meta, origin, layout)
		return nil
	default:
		w := workload.Decode(meta, v, origin)
		if w == nil || custom && v.Err() != nil {
			in.addOther(o, nestedIn(v), meta, origin)
			return nil // a custom kind may mean anything by its fields
		}
		in.Workloads = append(in.Workloads, w)
		if custom {
			in.addUnreadRBAC(meta, nestedIn(v))
		}
	}
	if err := v.Err(); err != nil {
		return fmt.Errorf("%w (in %s %q)", err, o.Kind, meta.Name)
	}
	return nil
}

// Object returns the text that some metadata of the install was read from.
func (in *Install) Object(meta *kube.Meta) *manifest.Object { return in.objects[meta] }

// WorkloadsOf returns the workloads that run as an account, sorted, with hooks last.
func (in *Install) WorkloadsOf(account rbac.Key) []*workload.Workload { return in.byAccount[account] }

// Exists reports whether an account is defined or used in the input.
func (in *Install) Exists(account rbac.Key) bool {
	return in.Accounts[account] != nil || in.byAccount[account] != nil
}

// AccountList returns the ServiceAccount objects in order.
func (in *Install) AccountList() []*Account { return in.accounts }

// IsEmpty reports whether there are no manifests at all.
func (in *Install) IsEmpty() bool { return len(in.streamed) == 0 }

// HasRBAC reports whether the stream has a role or a binding.
func (in *Install) HasRBAC() bool {
	return slices.ContainsFunc(in.streamed, func(o *manifest.Object) bool { return o.Group() == rbac.Group })
}

// HasToken reports whether a workload's pods can authenticate as its account.
func (in *Install) HasToken(w *workload.Workload) bool {
	automount := w.Automount
	if a := in.Accounts[w.Account]; automount == nil && a != nil {
		automount = a.Automount
	}
	return automount == nil || *automount || w.OwnToken
}
