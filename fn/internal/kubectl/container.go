package kubectl

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/shell"
	"github.com/rolefit/rolefit/fn/internal/workload"
)

// Use is what a container's commands ask of the API server.
type Use struct {
	Calls []Call
	Paths []Path
}

// IsEmpty reports whether no command was found that calls the API server.
func (u Use) IsEmpty() bool { return u.Calls == nil && u.Paths == nil }

// Call is a kubectl command of a container.
type Call struct {
	Command
	// MayFail is set if the script continues if it fails.
	MayFail bool
	// IsOC is set for OpenShift's client, which is not read.
	IsOC bool
}

func (c Call) String() string {
	if c.IsOC {
		return "oc"
	}
	return strings.TrimSpace("kubectl " + c.Name)
}

// maxRequests is how many are read from one container.
const maxRequests = 2000

var errTooMany = fmt.Errorf("the container makes more than %d requests", maxRequests)

// UseOf reads the commands of a container, of its lifecycle hooks and of its probes.
func UseOf(c *workload.Container, api *API) Use {
	r := reader{container: c, api: api}
	entrypoint := ""
	if c.HasKubectlImage() {
		r.hasKubectl, entrypoint = true, "kubectl"
	}
	if err := c.Commands(entrypoint, api.Install.ConfigMap, r.visit); err != nil && (r.hasKubectl || r.Calls != nil) {
		r.unread(err.Error())
	}
	return r.Use
}

type reader struct {
	Use
	container *workload.Container
	api       *API
	// hasKubectl is set for an image that is named after it.
	hasKubectl bool
	// reconfigured is set once a command has written a kubeconfig.
	reconfigured bool
	// aliased is set once the script has given the name kubectl another meaning.
	aliased bool
	// asksFirst is set once the script has run auth can-i, and so expects refusals.
	asksFirst bool
	// count is that of the commands and requests so far.
	count int
}

func isKubectl(word string) bool { return path.Base(word) == "kubectl" }

func (r *reader) unread(why string) {
	r.Calls = append(r.Calls, Call{Command: Command{Unread: strings.ReplaceAll(why, shell.Opaque, "…")}})
}

func (r *reader) visit(command shell.Command, process func() *workload.Process) {
	if command.Skipped || r.count > maxRequests {
		return
	}
	words := command.Words
	if !command.MayFail {
		paths := pathsIn(words)
		r.Paths, r.count = append(r.Paths, paths...), r.count+len(paths)
	}
	switch {
	case isKubectl(words[0]):
		r.add(r.kubectl(command, process()))
	case words[0] == "" && len(words) > 2 && slices.Contains([]string{"annotate", "delete", "get", "label", "patch", "rollout", "scale", "wait"}, words[1]):
		r.likeKubectl(command, process())
	case path.Base(words[0]) == "oc" && hasSubcommand(words[1:]):
		r.Calls = append(r.Calls, Call{Command: Command{Unread: "rolefit does not know its requests"}, IsOC: true})
	case words[0] == "alias" && slices.ContainsFunc(words, func(word string) bool { return strings.Contains(word, "kubectl") }):
		r.aliased = r.aliased || slices.ContainsFunc(words, func(word string) bool { return strings.HasPrefix(word, "kubectl=") })
		r.unread("it has an alias, which rolefit does not follow")
	case command.Unread != "" && r.hasKubectl:
		r.unread(command.Unread)
	case mayStartKubectl(words):
		r.unread("it is started by " + cmp.Or(words[0], "the image's entry point") + ", which rolefit does not follow")
	case r.hasKubectl && path.Ext(words[0]) == ".sh":
		r.unread("the script " + words[0] + " is not in the input")
	}
	r.reconfigured = r.reconfigured || writesKubeconfig(words)
	if r.count > maxRequests {
		r.unread(errTooMany.Error())
	}
}

// likeKubectl is for the arguments of an entry point that is not known. Many images
// that are made for a hook have kubectl there.
func (r *reader) likeKubectl(command shell.Command, p *workload.Process) {
	if call := r.kubectl(command, p); call.Unread == "" {
		call.doubt("the arguments look like those of kubectl, and the image's entry point may be another program")
		r.add(call)
	}
}

func (r *reader) add(call Call) {
	if r.count += 1 + len(call.Requests) + call.skipped; r.count <= maxRequests {
		r.Calls = append(r.Calls, call)
	}
}

func (c Call) doubt(why string) {
	for i := range c.Requests {
		c.Requests[i].Doubt = why
	}
}

func (r *reader) kubectl(command shell.Command, p *workload.Process) Call {
	// In a pod, kubectl prefers this variable to the namespace of its token.
	namespace, presence := p.Env("POD_NAMESPACE")
	if presence == workload.Unknown {
		namespace = shell.Opaque
	} else if namespace == "" {
		namespace = p.Namespace()
	}
	call := Call{Command: Read(Line{Args: command.Words[1:], Namespace: namespace, Input: command.Input, Files: p}, r.api), MayFail: command.MayFail || r.asksFirst}
	r.asksFirst = r.asksFirst || call.Name == "auth" && slices.Contains(command.Words, "can-i")
	config, presence := p.Env("KUBECONFIG")
	switch {
	case call.Requests == nil:
	case command.OtherRoot:
		call.Requests, call.Unread = nil, "under chroot or nsenter it may use the node's credentials"
	case r.container.MayHaveOtherToken():
		call.Requests, call.Unread = nil, "a volume replaces the account's token, so it may act as someone else"
	case r.aliased:
		call.Requests, call.Unread = nil, "an alias may add flags to it"
	case command.Env().Unknown:
		call.doubt("a script that is not in the input runs first, and may set a kubeconfig")
	case r.reconfigured || config != "" || presence == workload.Unknown || slices.ContainsFunc(r.container.Mounts, isKubeFolder):
		call.Requests, call.Unread = nil, "it has a kubeconfig, and may act as someone else"
	}
	return call
}

// mayStartKubectl reports whether another program is given kubectl and a subcommand.
func mayStartKubectl(words []string) bool {
	if words[0] == "trap" {
		return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(word, "kubectl ") })
	}
	at := slices.IndexFunc(words, isKubectl)
	return at > 0 && !workload.IsUtility(words[0]) && hasSubcommand(words[at+1:])
}

func hasSubcommand(args []string) bool {
	return slices.ContainsFunc(args, func(word string) bool { return subcommands()[word] != nil || word == "rollout" || word == "set" })
}

func isKubeFolder(m workload.Mount) bool { return inKubeFolder(m.Path) }

func inKubeFolder(file string) bool {
	return strings.Contains(file+"/", ".kube/") && !strings.Contains(file, ".kube/cache")
}

// writesKubeconfig knows kubectl config, the login commands of the clouds' tools, and
// whatever names a file in .kube.
func writesKubeconfig(words []string) bool {
	if isKubectl(words[0]) {
		return slices.Contains(words, "config") && slices.ContainsFunc(words, func(word string) bool {
			return word == "set" || strings.HasPrefix(word, "set-") || word == "use-context" || word == "use"
		})
	}
	return slices.ContainsFunc(words, func(word string) bool {
		return word == "update-kubeconfig" || word == "get-credentials" || word == "login" && words[0] == "oc" || inKubeFolder(word)
	})
}
