package model

import (
	"slices"
	"strconv"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/kube"
)

// The annotations that decide when Helm or Argo CD applies and deletes an object.
const (
	HelmHook         = "helm.sh/hook"
	HelmHookWeight   = "helm.sh/hook-weight"
	HelmHookDeletion = "helm.sh/hook-delete-policy"
	ArgoHook         = "argocd.argoproj.io/hook"
	ArgoHookDeletion = "argocd.argoproj.io/hook-delete-policy"
	ArgoSyncWave     = "argocd.argoproj.io/sync-wave"
)

// Lifetime is when an object is applied: at some hook events, or, as the zero
// value, with the install, for as long as that lasts.
type Lifetime struct {
	// events are sorted, and joined by commas.
	events string
}

// LifetimeOf reads an object's hook annotations.
func LifetimeOf(meta *kube.Meta) Lifetime {
	if meta == nil || len(meta.Annotations) == 0 {
		return Lifetime{}
	}
	return ParseLifetime(meta.Annotations[HelmHook] + "," + meta.Annotations[ArgoHook])
}

// ParseLifetime reads hook events as an annotation lists them, in any order.
func ParseLifetime(text string) Lifetime {
	events := splitList(text)
	slices.Sort(events)
	return Lifetime{strings.Join(events, ",")}
}

// Events returns what ParseLifetime reads. It is empty for the install.
func (l Lifetime) Events() string { return l.events }

func listed(meta *kube.Meta, helm, argo string) []string {
	return splitList(meta.Annotations[helm] + "," + meta.Annotations[argo])
}

func splitList(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return r == ',' || r == ' ' })
}

// IsHook reports whether the object is applied apart from the install.
func (l Lifetime) IsHook() bool { return l.events != "" }

// RunsAt reports whether the object is a hook of one of the events.
func (l Lifetime) RunsAt(events ...string) bool {
	return l.IsHook() && slices.ContainsFunc(strings.Split(l.events, ","), func(event string) bool { return slices.Contains(events, event) })
}

// MissesInstall reports whether the object is a hook that runs before the install's
// other objects are applied, or after they are deleted.
func (l Lifetime) MissesInstall() bool {
	return l.RunsAt("pre-install", "pre-upgrade", "post-delete", "PreSync", "PostDelete")
}

// Compare puts the install before its hooks.
func (l Lifetime) Compare(other Lifetime) int { return strings.Compare(l.events, other.events) }

// Sees reports whether a pod of this lifetime can count on an object. It cannot on
// a hook of another event that is deleted once it has run, or that no install or
// upgrade applies, such as a test's Role.
func (l Lifetime) Sees(meta *kube.Meta) bool {
	other := LifetimeOf(meta)
	if !other.IsHook() || meta.Live || other.RunsAt(strings.Split(l.events, ",")...) {
		return true
	}
	deleted := slices.ContainsFunc(listed(meta, HelmHookDeletion, ArgoHookDeletion), func(policy string) bool {
		return policy == "hook-succeeded" || policy == "HookSucceeded"
	})
	return !deleted && other.RunsAt("crd-install", "pre-install", "post-install", "pre-upgrade", "post-upgrade", "PreSync", "Sync", "PostSync")
}

// CanCarry reports whether a rule that is added to an object is in place, on an
// install and on an upgrade, whenever a pod of this lifetime runs.
func (l Lifetime) CanCarry(meta *kube.Meta) bool {
	other := LifetimeOf(meta)
	if !other.IsHook() {
		return !l.MissesInstall()
	}
	if l.IsHook() {
		return !slices.ContainsFunc(strings.Split(l.events, ","), func(event string) bool { return !other.RunsAt(event) })
	}
	return l.Sees(meta) && (other.RunsAt("pre-install") && other.RunsAt("pre-upgrade") || other.RunsAt("PreSync", "Sync"))
}

// HookWeight returns a Helm hook's weight. As in Helm, what is no number is 0.
func HookWeight(meta *kube.Meta) int {
	weight, _ := strconv.Atoi(meta.Annotations[HelmHookWeight])
	return weight
}

// SyncWave returns the wave in which Argo CD applies an object. It goes by a Helm
// weight if no wave is given.
func SyncWave(meta *kube.Meta) int {
	if wave, err := strconv.Atoi(meta.Annotations[ArgoSyncWave]); err == nil {
		return wave
	}
	return HookWeight(meta)
}
