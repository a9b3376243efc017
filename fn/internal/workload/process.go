package workload

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/shell"

	"github.com/rolefit/rolefit/fn/internal/kube"
)

// Presence is how much the manifests tell of a value.
type Presence int

// A value is Unknown if it comes from a Secret, a shell or a file elsewhere.
const (
	Absent Presence = iota
	Known
	Unknown
)

// opaque stands in a word for the part that manifests do not show.
const opaque = shell.Opaque

// unnamedNamespace stands in a value for the pod's namespace, if the input does
// not name it. No real namespace can be called so, and a shell reads it as text.
const unnamedNamespace = "%unknown%"

// ScopeOf reads a value of a process as a namespace.
func ScopeOf(value string) (scope kube.Scope, ok bool) {
	if value == unnamedNamespace {
		return kube.UnknownScope, true
	}
	return kube.Namespace(value), kube.IsNamespaceName(value)
}

// ConfigMaps finds the data of a ConfigMap that a workload refers to.
type ConfigMaps func(w *Workload, name string) (data map[string]string, found bool)

// Process is a container as its program sees it.
type Process struct {
	Container *Container
	// Unread says, in a lower-case phrase, why it is unknown what the container runs.
	Unread     string
	configMaps ConfigMaps
	// starts is never empty. What differs between its entries is unknown.
	starts []start
	// mounts are those of the container, with SubPath expanded.
	mounts []Mount
	// values are the entries of env that were expanded so far.
	values map[int]string
	// references counts the variables that were replaced so far, and grown their bytes.
	references, grown int
}

// Any returns the process of the container, whatever program that is.
func (c *Container) Any(configMaps ConfigMaps) *Process {
	p := &Process{Container: c, configMaps: configMaps, values: map[int]string{}}
	var words []string
	for _, word := range slices.Concat(c.Command, c.Args) {
		words = append(words, p.expand(word, len(c.Env)))
	}
	for _, m := range c.Mounts {
		m.SubPath += p.expand(m.SubPathExpr, len(c.Env))
		p.mounts = append(p.mounts, m)
	}
	p.starts = []start{{words: words, dir: c.WorkingDir}}
	return p
}

// agreed returns what read finds, if that is the same for every start.
func agreed[T any](p *Process, equal func(a, b T) bool, read func(start) (T, Presence)) (T, Presence) {
	value, presence := read(p.starts[0])
	for _, s := range p.starts[1:] {
		if other, otherPresence := read(s); otherPresence != presence || !equal(value, other) {
			var none T
			return none, Unknown
		}
	}
	return value, presence
}

func same[T comparable](a, b T) bool { return a == b }

var variable = regexp.MustCompile(`\$\$|\$\(([-._a-zA-Z0-9]+)\)`)

// expand replaces $(VAR) as the kubelet does, from the first n entries of env.
func (p *Process) expand(text string, n int) string {
	if !strings.Contains(text, "$") {
		return text
	}
	return variable.ReplaceAllStringFunc(text, func(match string) string {
		if match == "$$" {
			return "$"
		}
		if p.references++; p.references > maxReferences || p.grown > maxGrowth {
			return opaque
		}
		if value, presence := p.env(match[2:len(match)-1], n); presence == Known && len(value) <= maxExpansion {
			p.grown += len(value)
			return value
		}
		return opaque
	})
}

// These keep variables that repeat each other from growing without end. Past
// one, a reference counts as unknown.
const maxExpansion, maxReferences, maxGrowth = 4096, 2000, 128 << 10

// Env returns a variable's value.
func (p *Process) Env(name string) (string, Presence) {
	return agreed(p, same, func(s start) (string, Presence) {
		if value, changed := s.env.Changed[name]; changed {
			return known(value)
		}
		if s.env.Unknown {
			return "", Unknown
		}
		return p.env(name, len(p.Container.Env))
	})
}

func (p *Process) env(name string, n int) (string, Presence) {
	c := p.Container
	for i, e := range slices.Backward(c.Env[:n]) {
		switch {
		case e.Name != name:
		case e.Opaque:
			return "", Unknown
		case e.PodNamespace:
			return p.Namespace(), Known
		case e.ConfigMap != "":
			return p.ConfigMapKey(e.ConfigMap, e.Key)
		default:
			return p.expanded(i)
		}
	}
	for _, source := range slices.Backward(c.EnvFrom) {
		key, ok := strings.CutPrefix(name, source.Prefix)
		// Secrets are taken to hold credentials, not settings, and an optional
		// ConfigMap that is not in the input not to exist.
		if ok && source.ConfigMap != "" {
			if value, presence := p.ConfigMapKey(source.ConfigMap, key); presence == Known || presence == Unknown && !source.Optional {
				return value, presence
			}
		}
	}
	return "", Absent
}

// Namespace is the pod's, as a value for ScopeOf.
func (p *Process) Namespace() string {
	return cmp.Or(p.Container.Workload.Scope.Name(), unnamedNamespace)
}

// expanded returns entry i of env, with its own references replaced.
func (p *Process) expanded(i int) (string, Presence) {
	value, done := p.values[i]
	if !done {
		value = p.expand(p.Container.Env[i].Value, i)
		p.values[i] = value
	}
	return known(value)
}

func known(value string) (string, Presence) {
	if strings.Contains(value, opaque) {
		return "", Unknown
	}
	return value, Known
}

// ConfigMapKey returns one value of a ConfigMap in the pod's namespace.
func (p *Process) ConfigMapKey(name, key string) (string, Presence) {
	data, found := p.configMaps(p.Container.Workload, name)
	if !found {
		return "", Unknown
	}
	if value, ok := data[key]; ok {
		return known(value)
	}
	return "", Absent
}

// File returns the text at a path. It is Absent if no volume puts a file there.
// Without a workingDir, a relative path is taken to start at the root.
func (p *Process) File(file string) (string, Presence) {
	return agreed(p, same, func(s start) (string, Presence) {
		switch {
		case path.IsAbs(file):
			return p.mounted(file)
		case strings.Contains(s.dir, opaque):
			return "", Unknown
		}
		return p.mounted(path.Join("/", s.dir, file))
	})
}

// script is as mounted, but keeps a text with placeholders, whose other commands can still be read.
func (p *Process) script(file string) (string, bool) {
	for _, m := range p.mounts {
		if m.Text != nil && m.Path == file {
			return *m.Text, true
		}
	}
	text, presence := p.mounted(file)
	return text, presence == Known
}

func (p *Process) mounted(file string) (string, Presence) {
	file = path.Clean(file)
	var mount *Mount
	var inside string
	for i, m := range p.mounts {
		folder := strings.TrimSuffix(path.Join("/", m.Path), "/")
		rest, ok := strings.CutPrefix(file+"/", folder+"/")
		if ok && (mount == nil || len(rest) < len(inside)) {
			mount, inside = &p.mounts[i], rest
		}
	}
	if mount == nil {
		return "", Absent
	}
	if mount.Text != nil && inside == "" {
		return known(*mount.Text)
	}
	if strings.Contains(mount.SubPath, opaque) {
		return "", Unknown
	}
	inside = path.Join(mount.SubPath, inside)
	unknown := mount.Opaque
	// In a projected volume, a later source replaces the file of an earlier one.
	for _, source := range slices.Backward(mount.Sources) {
		key := inside
		if source.Items != nil {
			key = source.Items[inside]
		}
		text, presence := p.ConfigMapKey(source.ConfigMap, key)
		if key != "" && presence == Known {
			return text, presence
		}
		unknown = unknown || key != "" && presence == Unknown
	}
	if unknown {
		return "", Unknown
	}
	return "", Absent
}

// ParseBool reads the spellings that Go's flags and YAML 1.1 accept.
func ParseBool(text string) (value, ok bool) {
	switch strings.ToLower(strings.TrimSpace(text)) {
	case "true", "t", "1", "yes", "y", "on":
		return true, true
	case "false", "f", "0", "no", "n", "off":
		return false, true
	}
	return false, false
}
