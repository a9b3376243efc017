package kubectl

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/kube"
	"github.com/rolefit/rolefit/fn/internal/shell"
	"github.com/rolefit/rolefit/fn/internal/workload"
)

// A target is an object that a command names, or those that it selects.
type target struct {
	resource kube.Resource
	// kind is set for an object of a file.
	kind string
	// name is "" if the command selects objects, or if unknownName is set.
	name        string
	unknownName bool
	scope       kube.Scope
	// anyNamespace and doubt are as in a Request.
	anyNamespace bool
	doubt        string
}

func (t target) isSelected() bool { return t.name == "" && !t.unknownName }

// others returns the objects of another resource, in the same namespace.
func (t target) others(r kube.Resource) target {
	return target{resource: r, scope: t.scope, anyNamespace: t.anyNamespace, doubt: t.doubt}
}

// isName reports whether a word can stand in resourceNames as it is.
func isName(word string) bool {
	return word != "" && len(word) <= 253 && strings.Trim(word, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-._:") == ""
}

// locate returns the target of a type and a name, which is "" for a selection.
// Namespace is the object's own, or "".
func (c *call) locate(of resourceType, name, namespace string) target {
	t := target{resource: of.resource, name: name, doubt: of.doubt, anyNamespace: of.doubt != ""}
	if name != "" && !isName(name) {
		t.name, t.unknownName = "", true
	}
	given := cmp.Or(namespace, c.flags.value("namespace"))
	if of.scope == clusterScoped {
		return t
	} else if c.flags.isOn("all-namespaces") {
		if t.anyNamespace = true; name != "" {
			t.doubt = cmp.Or(t.doubt, "kubectl does not look for a name in all namespaces")
		}
		return t
	}
	// What is taken for a name may start with --namespace.
	t.anyNamespace = t.anyNamespace || name == shell.Opaque && given == ""
	scope, known := workload.ScopeOf(cmp.Or(given, c.Namespace))
	switch t.scope = scope; {
	case !known:
		t.scope, t.anyNamespace, t.doubt = kube.UnknownScope, true, "the input does not show the namespace"
	// A namespace on the command line is a sign, except beside a name such as clusterissuers.
	case of.scope == scopeNotKnown && (given == "" || strings.HasPrefix(of.resource.Name, "cluster")):
		t.doubt = cmp.Or(t.doubt, "its CRD is not in the input, so it is not known whether it has a namespace")
	}
	return t
}

// targets reads "TYPE[,TYPE]… [NAME]…", "TYPE/NAME…", or the files of --filename. With
// mayBeBare, a type alone represents all its objects.
func (c *call) targets(words []string, mayBeBare bool) ([]target, error) {
	switch {
	case c.flags.has("kustomize"):
		return nil, errors.New("it reads a kustomization")
	case c.flags.has("filename"):
		c.suspect(words)
		return c.fromFiles()
	case len(words) == 0:
		return nil, errNoObject
	case len(words) == 1 && words[0] == shell.Opaque:
		return nil, errors.New("its objects come from a variable or another command")
	}
	type pair struct{ word, name string }
	var pairs []pair
	if strings.Contains(words[0], "/") {
		c.suspect(words[1:])
		for _, word := range words {
			if word, name, _ := strings.Cut(word, "/"); name != "" {
				pairs = append(pairs, pair{word, name})
			}
		}
	} else {
		names := words[1:]
		switch selects := c.flags.has("selector") || c.flags.has("field-selector") || c.flags.isOn("all"); {
		case slices.Contains(names, ""), len(names) == 0 && !selects && !mayBeBare:
			return nil, errNoObject
		case len(names) == 0 || selects:
			c.suspect(names)
			names = []string{""}
		default:
			c.suspect(names[1:])
		}
		for word := range strings.SplitSeq(words[0], ",") {
			for _, name := range names {
				if pairs = append(pairs, pair{word, name}); len(pairs) > maxRequests {
					return nil, errTooMany
				}
			}
		}
	}
	var targets []target
	for _, p := range pairs {
		if of, err := c.api.typeCalled(p.word); err != nil {
			c.note(err)
		} else {
			targets = append(targets, c.locate(of, p.name, ""))
		}
	}
	return targets, nil
}

var errNoObject = errors.New("it names no object")

// suspect is for words that a command can do without. One that is not known may be
// flags, such as --namespace or --context.
func (c *call) suspect(words []string) {
	if slices.Contains(words, shell.Opaque) {
		c.doubt = "the command has a variable that may contain flags"
	}
}

// beforeChanges returns the operands up to the first KEY=VALUE or KEY-.
func (c *call) beforeChanges() []string {
	at := slices.IndexFunc(c.operands, func(word string) bool {
		// A taint may have no value: KEY:EFFECT.
		return strings.Contains(word, "=") || strings.HasSuffix(word, "-") || c.Name == "taint" && strings.Contains(word, ":")
	})
	if at < 0 {
		return c.operands
	}
	c.suspect(c.operands[at:])
	return c.operands[:at]
}

// podTarget adds the requests that find the pod of "POD" or "TYPE/NAME", and returns it.
func (c *call) podTarget(word string) (target, error) {
	if word == "" {
		return target{}, errNoObject
	}
	kind, name, typed := strings.Cut(word, "/")
	if !typed {
		kind, name = "pods", word
	}
	of, err := c.api.typeCalled(kind)
	if err != nil {
		return target{}, err
	}
	t := c.locate(of, cmp.Or(name, shell.Opaque), "")
	if c.fetch(t); t.resource != pods {
		t = t.others(pods)
		c.fetch(t)
	}
	return t, nil
}
