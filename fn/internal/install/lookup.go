package install

import (
	"slices"

	"github.com/rolefit/rolefit/fn/internal/kube"
	"github.com/rolefit/rolefit/fn/internal/manifest"
	"github.com/rolefit/rolefit/fn/internal/rbac"
	"github.com/rolefit/rolefit/fn/internal/workload"
)

// lazy is what is read only if someone asks. An object that does not parse
// counts as out of sight: the API server will refuse it anyway.
type lazy struct {
	metas      map[string][]*manifest.Meta
	configMaps map[string]aliases
	data       map[*manifest.Meta]map[string]string
	crds       map[kube.Resource]*manifest.Meta
	touched    map[string]bool
	referred   map[string]bool
}

// OfKind returns the objects of a kind that is not RBAC, an account or a workload.
func (in *Install) OfKind(kind string) []*manifest.Meta {
	metas, done := in.metas[kind]
	if done {
		return metas
	}
	for _, o := range in.others {
		if o.Kind != kind {
			continue
		}
		if meta, err := o.DecodeMeta(); err == nil {
			metas = append(metas, meta)
		}
	}
	if in.metas == nil {
		in.metas = map[string][]*manifest.Meta{}
	}
	in.metas[kind] = metas
	return metas
}

func (in *Install) namespaceOf(meta *manifest.Meta) string {
	if meta.Namespace == "" {
		return in.Namespace
	}
	return meta.Namespace
}

// ConfigMap is a workload.ConfigMaps.
func (in *Install) ConfigMap(w *workload.Workload, name string) (map[string]string, bool) {
	if in.configMaps == nil {
		in.configMaps, in.data = map[string]aliases{}, map[*manifest.Meta]map[string]string{}
		last := map[rbac.Key]*manifest.Meta{}
		for _, meta := range in.OfKind("ConfigMap") {
			last[rbac.Key{Namespace: in.namespaceOf(meta), Name: meta.Name}] = meta
		}
		for key, meta := range last {
			if in.configMaps[key.Namespace] == nil {
				in.configMaps[key.Namespace] = aliases{}
			}
			in.configMaps[key.Namespace].add(meta)
		}
	}
	meta := in.configMaps[in.namespaceOf(w.Meta)].find(w.Meta, name, func(*manifest.Meta) bool { return true })
	if meta == nil {
		return nil, false
	}
	data, done := in.data[meta]
	if !done {
		v, err := meta.Decode()
		if err != nil {
			return nil, false
		}
		data = v.Get("data").StringMap()
		in.data[meta] = data
	}
	return data, true
}

// CRD is what a CustomResourceDefinition says of its resource.
type CRD struct {
	Resource      kube.Resource
	Kind          string
	ClusterScoped bool
}

// HasCRD reports whether a resource's definition is in sight.
func (in *Install) HasCRD(r kube.Resource) bool {
	if in.crds == nil {
		in.crds = map[kube.Resource]*manifest.Meta{}
		for _, meta := range in.OfKind("CustomResourceDefinition") {
			in.crds[kube.ParseResource(meta.Name)] = meta
		}
	}
	return in.crds[r.Parent()] != nil
}

// CRD reads a resource's definition.
func (in *Install) CRD(r kube.Resource) (CRD, bool) {
	if !in.HasCRD(r) {
		return CRD{}, false
	}
	v, err := in.crds[r.Parent()].Decode()
	if err != nil {
		return CRD{}, false
	}
	return CRD{r.Parent(), v.Get("spec", "names", "kind").String(), v.Get("spec", "scope").String() == "Cluster"}, true
}

// Touches reports whether the stream writes in a namespace. For the cluster
// scope it reports whether the stream writes cluster-wide RBAC. Companions do not
// count, or one consent would stand for the next.
func (in *Install) Touches(namespace string) bool {
	if in.touched != nil {
		return in.touched[namespace]
	}
	in.touched = map[string]bool{}
	note := func(origin rbac.Origin, k rbac.Key) {
		in.touched[k.Namespace] = in.touched[k.Namespace] || origin == rbac.Stream && !IsCompanion(k.Name)
	}
	for _, r := range in.Roles {
		note(r.Origin, r.Key)
	}
	for _, b := range in.Bindings {
		note(b.Origin, b.Key)
	}
	for _, a := range in.accounts {
		note(a.Origin, a.Key)
	}
	for _, w := range in.Workloads {
		note(w.Origin, w.Key)
	}
	for _, o := range in.streamed {
		if o.Kind != "Namespace" {
			continue
		}
		if meta, err := o.DecodeMeta(); err == nil && meta.Name != "" {
			in.touched[meta.Name] = true
		}
	}
	return in.touched[namespace]
}

// Refers reports whether an object of another kind, such as an operator's
// custom resource, names an account as the one to run as.
func (in *Install) Refers(account string) bool {
	if in.referred == nil {
		in.referred = map[string]bool{}
		for _, o := range in.others {
			if slices.Contains(dataKinds, o.Kind) || !o.Contains("erviceAccount") {
				continue
			}
			if v, err := o.Decode(); err == nil {
				for _, name := range v.Find("serviceAccountName", "serviceAccount") {
					in.referred[name] = true
				}
			}
		}
	}
	return in.referred[account]
}

// Mentions reports whether the stream's text holds a name, outside Secrets.
func (in *Install) Mentions(name string) bool {
	return slices.ContainsFunc(in.streamed, func(o *manifest.Object) bool { return o.Kind != "Secret" && o.Contains(name) })
}
