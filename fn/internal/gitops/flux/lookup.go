package flux

import (
	"bytes"
	"path"
	"slices"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/model"
)

// nearest returns the object that shares the most folders with a file, or nil if several do, and differ.
func nearest(objects []*object, file string) *object {
	var best *object
	most, agree := -1, false
	for _, o := range objects {
		a, b, shared := strings.Split(path.Dir(o.at.File), "/"), strings.Split(path.Dir(file), "/"), 0
		for shared < min(len(a), len(b)) && a[shared] == b[shared] {
			shared++
		}
		if o.at.File == file {
			shared++
		}
		if shared > most {
			best, most, agree = o, shared, true
		} else if shared == most {
			one, _ := best.text()
			other, _ := o.text()
			agree = agree && bytes.Equal(one, other)
		}
	}
	if !agree {
		return nil
	}
	return best
}

// lookup returns the object that another refers to, or nil. One that the cluster's Kustomizations
// do not apply may have been applied by hand. But another cluster's settings are never taken.
func (cl *cluster) lookup(id model.Object, holder *object) *object {
	if own := cl.objects.named(id); own != nil {
		// Of several copies, the holder's own Kustomization made the right one.
		if i := slices.IndexFunc(own, func(o *object) bool { return cl.madeBy[o] != nil && cl.madeBy[o] == cl.madeBy[holder] }); i >= 0 {
			return own[i]
		}
		return own[len(own)-1]
	}
	r := cl.repository
	candidates := r.written.named(id)
	if (id.Kind == "ConfigMap" || id.Kind == "Secret") && (!r.oneCluster || len(candidates) > 1) {
		candidates = slices.DeleteFunc(candidates, func(o *object) bool {
			folder, isCluster := clusterFolder(path.Dir(o.at.File))
			return folder != cl.folder && (isCluster || r.applied[o.at.File])
		})
	}
	return nearest(candidates, holder.at.File)
}

// A reference names another object.
type reference struct{ Kind, Namespace, Name string }

// from gives a reference the namespace of the object that holds it, unless it has its own.
func (r reference) from(holder *object) model.Object {
	if r.Namespace == "" {
		r.Namespace = holder.id.Namespace
	}
	return model.Object(r)
}

// sameNamespace lets a namespace that is not written represent any.
func sameNamespace(a, b string) bool { return a == b || a == "" || b == "" }

// An index holds objects by kind and name.
type index map[[2]string][]*object

func (x index) add(o *object) {
	key := [2]string{o.id.Kind, o.id.Name}
	x[key] = append(x[key], o)
}

// named returns the objects of an ID's namespace, or else those that may be in it.
func (x index) named(id model.Object) []*object {
	var exact, possible []*object
	for _, o := range x[[2]string{id.Kind, id.Name}] {
		if o.id.Namespace == id.Namespace {
			exact = append(exact, o)
		} else if sameNamespace(o.id.Namespace, id.Namespace) {
			possible = append(possible, o)
		}
	}
	if exact != nil {
		return exact
	}
	return possible
}
