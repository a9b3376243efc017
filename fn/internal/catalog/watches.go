package catalog

import (
	"slices"

	"github.com/rolefit/rolefit/fn/internal/kube"
	"github.com/rolefit/rolefit/fn/internal/rbac"
	"github.com/rolefit/rolefit/fn/internal/workload"
)

// Watches says where a program's informers look.
type Watches struct {
	// Setting is short for one entry of In.
	Setting string       `yaml:"setting,omitempty"`
	In      []WatchEntry `yaml:"in,omitempty"`
	// All is a setting that makes it watch every namespace.
	All  string `yaml:"all,omitempty"`
	Like string `yaml:"like,omitempty"`
}

// WatchEntry adds namespaces to the watched ones, in those releases and
// if its conditions hold.
type WatchEntry struct {
	Setting string      `yaml:"setting,omitempty"`
	Own     bool        `yaml:"own,omitempty"`
	Image   Range       `yaml:"image,omitempty"`
	When    []Condition `yaml:"when,omitempty"`
}

func (w *Watches) entries() []WatchEntry {
	if w.Setting != "" {
		return []WatchEntry{{Setting: w.Setting}}
	}
	return w.In
}

// WatchesOf returns the need's own watches, or else the profile's.
func (c *Component) WatchesOf(n *Need) *Watches {
	if n.Watches != nil {
		return n.Watches
	}
	return &c.Watches
}

// TakesScopeFrom reports whether the right to list a resource can decide where
// one of the profile's needs applies.
func (c *Component) TakesScopeFrom(r kube.Resource) bool {
	return slices.ContainsFunc(c.Needs, func(n Need) bool { return kube.ParseResource(c.WatchesOf(&n).Like) == r })
}

// widened reports whether the program is told to watch every namespace.
func (r *Run) widened(w *Watches) Answer {
	if w.All == "" {
		return No
	}
	return r.testSetting(Condition{Setting: w.All, Enabled: new(true)})
}

// narrowed returns the namespaces that the settings name, and whether those are
// all that the program watches.
func (r *Run) narrowed(w *Watches) (namespaces []kube.Scope, complete Answer) {
	all := r.widened(w)
	everywhere, unread := all == Yes, all == Unknown
	for _, entry := range w.entries() {
		applies := min(answer(entry.Image.HasTag(r.Tag)), r.test(Condition{All: entry.When}))
		switch {
		case applies != Yes:
			unread = unread || applies == Unknown
		case entry.Own:
			namespaces = append(namespaces, r.Process.Container.Workload.Scope)
		default:
			switch v := r.setting(entry.Setting); {
			case v.presence == workload.Unknown:
				unread = true
			case len(v.values) == 0 || slices.Contains(v.values, ""):
				everywhere = true
			default:
				for _, name := range v.values {
					if scope, ok := workload.ScopeOf(name); ok {
						namespaces = append(namespaces, scope)
					} else {
						unread, r.unseen = true, "the namespaces in its setting "+entry.Setting
					}
				}
			}
		}
	}
	if unread && !everywhere {
		return namespaces, Unknown
	}
	return namespaces, answer(!everywhere && namespaces != nil)
}

// watched returns the namespaces of a watched scope, or none for the cluster.
// Where the settings do not tell, the account's roles may.
func (r *Run) watched(w *Watches) (namespaces []kube.Scope, known bool) {
	if r.widened(w) == Yes {
		return nil, true
	}
	namespaces, complete := r.narrowed(w)
	if complete != Yes {
		var listed []kube.Scope
		if w.Like != "" {
			listed = r.Holds.Scopes(rbac.Permission{Verb: "list", Resource: kube.ParseResource(w.Like)})
		}
		switch {
		case slices.Contains(listed, kube.ClusterScope):
			return nil, true
		case listed != nil:
			namespaces = append(namespaces, listed...)
		case complete == Unknown:
			return nil, false
		case w.Like == "" || r.BoundClusterWide:
			return nil, true
		default:
			namespaces = append(namespaces, r.Process.Container.Workload.Scope)
		}
	}
	slices.SortFunc(namespaces, kube.Scope.Compare)
	return slices.Compact(namespaces), true
}
