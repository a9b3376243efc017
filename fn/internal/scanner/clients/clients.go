// Package clients is a model of client-go and controller-runtime: which of their calls
// make which requests. table.go lists them. The other files tell a call's kind of
// object from its types.
package clients

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/rolefit/rolefit/fn/internal/scanner/exe"
	"github.com/rolefit/rolefit/fn/internal/scanner/flow"
)

// Model is a flow.Model that collects a program's requests.
type Model struct {
	file *exe.File
	// origins are what each flow.Label represents.
	origins []origin
	round
	// hasCache is set if the program has a controller-runtime manager. That sends its
	// recorders' events, and any other program does so only if sendsEvents is set.
	hasCache, sendsEvents bool
	// bypassing are lists of the objects that a cached client reads from the API server.
	bypassing map[flow.Value]bool

	packages map[string]packageClass
	funcs    map[*exe.Func]funcClass
	starters map[string]starter
	// objects and clients cache kindOf and kindOfClientStruct.
	objects, clients map[*exe.Type]*exe.Type
}

// origin is where a client or a writer came from.
type origin struct {
	reads       reads
	subresource string
}

// reads is where a client's Get and List go.
type reads int

const (
	unknownReads reads = iota
	cached
	uncached
)

// New returns a model for one executable.
func New(file *exe.File) *Model {
	return &Model{
		file: file, origins: []origin{{}}, bypassing: map[flow.Value]bool{},
		packages: map[string]packageClass{}, funcs: map[*exe.Func]funcClass{}, starters: map[string]starter{}, objects: map[*exe.Type]*exe.Type{}, clients: map[*exe.Type]*exe.Type{},
	}
}

// matcher compiles a regular expression on first use, so that a run without a scan does not pay for it.
func matcher(expression string) func(string) bool {
	compiled := sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
	return func(text string) bool { return compiled().MatchString(text) }
}

func (m *Model) labelOf(o origin) flow.Label {
	if !slices.Contains(m.origins, o) {
		m.origins = append(m.origins, o)
	}
	return flow.Label(slices.Index(m.origins, o))
}

type packageClass struct{ library, client bool }

func (m *Model) classOf(pkg string) packageClass {
	class, ok := m.packages[pkg]
	if !ok {
		host, _, _ := strings.Cut(pkg, "/")
		isStandard := !strings.Contains(host, ".") && !m.file.IsMainModule(pkg)
		class.library = isStandard || isLibrary(pkg)
		class.client = class.library && isClientPackage(pkg)
		m.packages[pkg] = class
	}
	return class
}

// IsLibrary is part of flow.Model.
func (m *Model) IsLibrary(pkg string) bool { return m.classOf(pkg).library }

// IsOfInterest is part of flow.Model.
func (m *Model) IsOfInterest(pkg string) bool {
	return m.isClientLibrary(pkg) || strings.HasPrefix(pkg, "k8s.io/api/") || strings.HasPrefix(pkg, "k8s.io/apimachinery/")
}

func (m *Model) isClientLibrary(pkg string) bool { return m.classOf(pkg).client }

// Follows is part of flow.Model. An object's fields hold no client, and only its type matters.
func (m *Model) Follows(t *exe.Type) bool {
	class := m.classOf(t.Package)
	return (!class.library || class.client || isObjectInterface(t)) && m.kindOf(t) == nil
}

// IsObject is part of flow.Model.
func (m *Model) IsObject(t *exe.Type) bool { return m.kindOf(t.Base()) != nil }

// Skips is part of flow.Model.
func (m *Model) Skips(fn *exe.Func) bool { return isSkipped(fn.Name) }

// Enters is part of flow.Model.
func (m *Model) Enters(fn *exe.Func) bool { return m.classOfFunc(fn).entered }

type funcClass struct {
	entered bool
	effect  effect
	starter starter
	// typed is set for a method of a generated client, or of one that is written like that.
	typed action
}

func methodName(fn *exe.Func) string { return fn.Name[strings.LastIndexByte(fn.Name, '.')+1:] }

func (m *Model) classOfFunc(fn *exe.Func) funcClass {
	class, ok := m.funcs[fn]
	if ok {
		return class
	}
	act, isVerb := typedMethods[methodName(fn)]
	if !isVerb && !m.isClientLibrary(fn.Package) && fn.Package != metaV1 {
		return class
	}
	name := fn.String()
	class.entered = isEntered(name)
	for _, row := range functions {
		if row.matches(name) {
			class.effect, class.starter = row.effect, row.starter
		}
	}
	if _, signature := m.file.Receiver(fn); isGeneratedClient(fn.Package) || !m.IsLibrary(fn.Package) && takesOptions(signature) {
		class.typed = act
	}
	m.funcs[fn] = class
	return class
}
