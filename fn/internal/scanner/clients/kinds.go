package clients

import (
	"reflect"
	"slices"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/scanner/exe"
	"github.com/rolefit/rolefit/fn/internal/scanner/flow"
)

// kindOf returns an object's own type, and for a list that of its items. It returns nil
// for any other type.
func (m *Model) kindOf(t *exe.Type) *exe.Type {
	if !t.Is(reflect.Struct) || t.Package == "" || strings.HasPrefix(t.Name, "shape.") { // the compiler's stand-in for a type parameter
		return nil
	}
	kind, ok := m.objects[t]
	if ok {
		return kind
	}
	has := func(name string) bool {
		return slices.ContainsFunc(t.Fields(), func(f exe.Field) bool { return f.Type.IsNamed(metaV1, name) })
	}
	switch {
	case isDynamic(t), has("TypeMeta") && has("ObjectMeta"):
		kind = t
	case has("TypeMeta") && has("ListMeta"):
		for _, f := range t.Fields() {
			if f.Name == "Items" {
				kind = f.Type.Elem().Base()
			}
		}
	}
	m.objects[t] = kind
	return kind
}

// isDynamic reports whether a type can represent any kind.
func isDynamic(t *exe.Type) bool {
	return t.Package == metaV1+"/unstructured" && strings.HasPrefix(t.Name, "Unstructured") ||
		t.IsNamed(metaV1, "PartialObjectMetadata") || t.IsNamed("k8s.io/api/autoscaling/v1", "Scale")
}

func isObjectInterface(t *exe.Type) bool {
	return t.IsNamed(ctrlClient, "Object") || t.IsNamed(ctrlClient, "ObjectList") || t.IsNamed(apiRuntime, "Object") || t.IsNamed(metaV1, "Object")
}

// kindsIn returns the kinds of the objects that some values can hold.
func (m *Model) kindsIn(values ...flow.Value) []*exe.Type {
	var kinds []*exe.Type
	for _, value := range values {
		for _, w := range value.Words() {
			if kind := m.kindOf(w.Concrete.Base()); kind != nil && !slices.Contains(kinds, kind) {
				kinds = append(kinds, kind)
			}
		}
	}
	return kinds
}

// firstResult returns nil if a function has none.
func firstResult(signature *exe.Type) *exe.Type {
	if _, results := signature.Signature(); len(results) > 0 {
		return results[0]
	}
	return nil
}

// takesOptions reports whether a method takes GetOptions or the like, as those of a generated client do.
func takesOptions(signature *exe.Type) bool {
	params, _ := signature.Signature()
	return slices.ContainsFunc(params, func(t *exe.Type) bool {
		return t.Base() != nil && t.Base().Package == metaV1 && strings.HasSuffix(t.Base().Name, "Options")
	})
}

// kindOfClient returns the kind that a generated client, or an interface like one, is
// for. It goes by what the methods return, since anyone can name such a type.
func (m *Model) kindOfClient(t *exe.Type) *exe.Type {
	for _, name := range []string{"Get", "List", "Create", "Update", "Patch", "Apply"} {
		if method, _ := t.Method(name); takesOptions(method.Signature) {
			return m.kindOf(firstResult(method.Signature).Base())
		}
	}
	return nil
}

// kindOfClientStruct does the same for the struct behind such an interface, whose
// methods the linker may have dropped.
func (m *Model) kindOfClientStruct(t *exe.Type) *exe.Type {
	if _, done := m.clients[t]; !done {
		m.clients[t] = nil // it may hold itself
		m.clients[t] = m.searchClientStruct(t)
	}
	return m.clients[t]
}

func (m *Model) searchClientStruct(t *exe.Type) *exe.Type {
	for _, itab := range t.Itabs() {
		if kind := m.kindOfClient(itab.Interface); kind != nil {
			return kind
		}
	}
	// A generic client has a function that makes an empty object or list.
	for _, f := range t.Base().Fields() {
		kind := m.kindOf(firstResult(f.Type).Base())
		if kind == nil && m.isClientLibrary(packageOf(f.Type)) {
			kind = m.kindOfClientStruct(f.Type)
		}
		if kind != nil {
			return kind
		}
	}
	return nil
}

func packageOf(t *exe.Type) string {
	if t = t.Base(); t != nil {
		return t.Package
	}
	return ""
}

// kindOfInformer returns the kind whose objects an informer's Lister lists. It is false
// for an interface that is no informer.
func (m *Model) kindOfInformer(t *exe.Type) (*exe.Type, bool) {
	informer, _ := t.Method("Informer")
	lister, ok := t.Method("Lister")
	if !ok || packageOf(firstResult(informer.Signature)) != clientGo+"/tools/cache" {
		return nil, false
	}
	list, _ := firstResult(lister.Signature).Method("List")
	return m.kindOf(firstResult(list.Signature).Elem().Base()), true
}
