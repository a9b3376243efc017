// Package kubectl works out the requests that a container's kubectl commands make.
// The verbs are those in the audit log of a real kubectl, which tests/e2e compares.
package kubectl

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/kube"
	"github.com/rolefit/rolefit/fn/internal/rbac"
	"github.com/rolefit/rolefit/fn/internal/shell"
	"github.com/rolefit/rolefit/fn/internal/workload"
)

// Request is one that a command makes, as the authorizer sees it.
type Request struct {
	rbac.Permission
	When When
	// AnyName and AnyNamespace are set if the command leaves that open, so that a rule
	// for some names, or in some namespace, may be enough.
	AnyName, AnyNamespace bool
	// Alternative is a verb that may do as well, or "".
	Alternative string
	// Doubt says, in a lower-case phrase, why the permission may be wider than the
	// request, or not the right one. It is "" if a rule can be written from it.
	Doubt string
}

// When is the case in which a command makes a request.
type When int

// The cases.
const (
	Always When = iota
	// IfAbsent and IfPresent depend on whether the object exists.
	IfAbsent
	IfPresent
	// Afterwards is when the command has done its job, and waits for the effect.
	Afterwards
)

// Line is a command line, and what it runs in.
type Line struct {
	// Args are the words after kubectl. They may hold shell.Opaque.
	Args []string
	// Namespace is the one that applies without --namespace, as a value of a process.
	Namespace string
	Input     shell.Input
	Files     Files
}

// Files are those of a container.
type Files interface {
	File(path string) (string, workload.Presence)
	Folder(path string) (names []string, known bool)
}

// Command is what was read from a line.
type Command struct {
	// Name is the subcommand: "rollout status". It is "" if that is not known.
	Name     string
	Requests []Request
	// Unread says, in a lower-case phrase, why requests may be missing. It is "" if none are.
	Unread string
	// skipped counts the parts that were not read, which take time too.
	skipped int
}

// Read returns the requests of a command line. Those that every account may make,
// such as for discovery, are left out.
func Read(line Line, api *API) Command {
	c := &call{Line: line, api: api}
	if err := c.run(); err != nil {
		c.note(err)
	}
	return c.Command
}

// call is a line while it is read.
type call struct {
	Line
	Command
	api   *API
	flags flags
	// operands are the words that are neither the subcommand, nor flags, nor after "--".
	operands []string
	// doubt applies to all requests, and leaves their namespace open.
	doubt string
}

func (c *call) run() error {
	err := c.parse()
	read, known := subcommands()[c.Name]
	if c.flags.value("dry-run") == "server" {
		c.doubt = "a dry run on the server needs a rule that allows the real request too"
	}
	switch {
	case c.flags.isOn("help") || c.flags.isOn("local") || c.flags.isOn("dry-run") && c.doubt == "" || slices.Contains(strings.Fields(requestNothing), c.Name):
		return nil
	case err != nil:
		return err
	case !known:
		return errUnknownSubcommand
	case c.flags.has("raw"):
		return errors.New("it has --raw")
	}
	for name := range strings.FieldsSeq(identityFlags) {
		if c.flags.has(name) {
			return fmt.Errorf("with --%s it may act as someone else", name)
		}
	}
	return read(c)
}

// note keeps the first reason why a part was not read.
func (c *call) note(err error) {
	if c.skipped++; errors.Is(err, errTooMany) {
		c.skipped += maxRequests
	}
	if c.Unread == "" {
		c.Unread = strings.ReplaceAll(err.Error(), shell.Opaque, "…")
	}
}

// ask adds a request for a target. The verb may have a subresource: "get log". The
// result is valid until the next request is added.
func (c *call) ask(t target, verb string) *Request {
	r := Request{
		Permission: rbac.Permission{Resource: t.resource, Name: t.name, Scope: t.scope},
		AnyName:    t.name == "", AnyNamespace: t.anyNamespace, Doubt: t.doubt,
	}
	verb, subresource, _ := strings.Cut(verb, " ")
	if r.Verb = verb; subresource != "" {
		r.Resource.Name += "/" + subresource
	}
	switch {
	case verb == "create" && subresource == "":
		r.Name, r.AnyName = "", false
	case t.unknownName && r.Doubt == "" && t.resource != pods && t.resource != nodes: // whose names change anyway
		r.Doubt = "the input does not show the object's name"
	// The authorizer takes a Namespace object to be in itself, except for a list.
	case t.resource == namespaces && t.name != "" && verb != "list" && verb != "watch":
		r.Scope = kube.Namespace(t.name)
	}
	if c.doubt != "" {
		r.Doubt, r.AnyNamespace = c.doubt, true
	}
	c.Requests = append(c.Requests, r)
	return &c.Requests[len(c.Requests)-1]
}

// fetch adds the request with which most subcommands start: get for a name, and otherwise list.
func (c *call) fetch(t target) {
	if !t.isSelected() {
		c.ask(t, "get")
		return
	}
	c.askAll(t, "list")
}

// askAll adds a list or a watch of all that a selector matches.
func (c *call) askAll(t target, verb string) {
	r := c.ask(t, verb)
	r.AnyName, r.AnyNamespace = false, r.AnyNamespace && r.Doubt != ""
	for term := range strings.SplitSeq(c.flags.value("field-selector"), ",") {
		if name, ok := strings.CutPrefix(term, "metadata.name="); ok {
			if name = strings.TrimPrefix(name, "="); isName(name) {
				r.Name = name
			} else {
				r.AnyName, r.Doubt = true, "the input does not show the object's name"
			}
		}
	}
}
