package live

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/judge"
	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/shell"
)

// tool is what applied an object.
type tool int

const (
	noTool tool = iota
	helm
	// gitOps is Flux or Argo CD.
	gitOps
	// operator made the object from another.
	operator
)

// owner is an install, as the labels and annotations of its objects show it.
type owner struct {
	tool tool
	name string
	// release and namespace are Helm's.
	release, namespace string
}

// ownerOf looks for Flux first, since its releases are Helm's too. namespace is the workload's.
func ownerOf(o *object, namespace string) owner {
	labels, annotations := o.Metadata.Labels, o.Metadata.Annotations
	for _, flux := range [][2]string{{"helm", "HelmRelease"}, {"kustomize", "Kustomization"}} {
		if prefix := flux[0] + ".toolkit.fluxcd.io/"; labels[prefix+"name"] != "" {
			return owner{tool: gitOps, name: "Flux " + flux[1] + " " + labels[prefix+"namespace"] + "/" + labels[prefix+"name"]}
		}
	}
	app, _, _ := strings.Cut(annotations["argocd.argoproj.io/tracking-id"], ":")
	if app = cmp.Or(app, labels["argocd.argoproj.io/instance"]); app != "" {
		return owner{tool: gitOps, name: "Argo CD app " + strings.Replace(app, "_", "/", 1)}
	}
	if release, namespace := annotations["meta.helm.sh/release-name"], annotations["meta.helm.sh/release-namespace"]; release != "" {
		return owner{helm, "Helm release " + namespace + "/" + release, release, namespace}
	}
	// Helm does not mark its hooks.
	if release := labels["app.kubernetes.io/instance"]; release != "" && annotations[model.HelmHook] != "" {
		return owner{helm, "Helm release " + namespace + "/" + release, release, namespace}
	}
	if owners := o.Metadata.Owners; owners != nil {
		return owner{tool: operator, name: owners[0].Kind + " " + owners[0].Name}
	}
	// Argo CD before 3.0 sets only this label, which charts set too.
	if app := labels["app.kubernetes.io/instance"]; app != "" {
		return owner{tool: noTool, name: "install " + app + ", which may be an Argo CD app"}
	}
	return owner{}
}

// work is what one owner has to change.
type work struct {
	objects []model.Object
	// logs are those that a missing rule is based on.
	logs      []string
	lacksRule bool
}

// ownersOf names the owner of each role that lacks a rule, and of each object with an error.
func (s *session) ownersOf(r *model.Report) (all []model.Owner) {
	var order []owner
	works := map[owner]*work{}
	// The first of some objects that exists decides. Without one, the work is dropped.
	workOn := func(candidates ...*model.Object) *work {
		i := slices.IndexFunc(candidates, func(id *model.Object) bool { return id != nil && s.byID[*id] != nil })
		if i < 0 {
			return &work{}
		}
		id := *candidates[i]
		namespace := id.Namespace
		for _, other := range candidates {
			namespace = cmp.Or(namespace, cmp.Or(other, &id).Namespace)
		}
		o := ownerOf(s.byID[id], namespace)
		if works[o] == nil {
			order, works[o] = append(order, o), &work{}
		}
		works[o].objects = appendNew(works[o].objects, id)
		return works[o]
	}
	lacksRule := func(w *work, log *model.Position) {
		if w.lacksRule = true; log != nil && s.sources[log.File] != nil {
			w.logs = appendNew(w.logs, log.File)
		}
	}
	for _, g := range r.Grants {
		if g.Origin != model.FromEvidence {
			g.Evidence = nil // the rule is found without the log
		}
		lacksRule(workOn(g.Object, g.Workload, g.Account), g.Evidence)
	}
	for _, f := range r.Findings {
		if f.ID == judge.UnboundAccount && s.lacksRBAC {
			lacksRule(workOn(f.Object, f.Workload), f.Evidence)
		} else if f.Severity == model.Error {
			workOn(f.Object, f.Workload)
		}
	}
	target := r.Target.KubeVersions[len(r.Target.KubeVersions)-1]
	for _, o := range order {
		all = append(all, s.advise(o, *works[o], target))
	}
	return all
}

func appendNew[T comparable](all []T, one T) []T {
	if slices.Contains(all, one) {
		return all
	}
	return append(all, one)
}

func (s *session) advise(o owner, w work, version string) model.Owner {
	advice := model.Owner{Name: o.name, Objects: w.objects}
	rolefit := func(args ...string) string {
		args = slices.Concat(s.Program, args, []string{"--kube-version", version}, s.RolefitFlags)
		if w.logs == nil {
			return shell.Join(args...)
		}
		return s.printLogs(w.logs) + " | " + shell.Join(append(args, "--log", "-")...)
	}
	switch {
	case o.tool == operator:
		advice.Next = "Its controller would undo an edit. Upgrade or configure that, or give the account a separate role and binding."
	case !w.lacksRule:
		advice.Next = "Make the change in its chart, values or manifests. The next deploy would undo an edit in the cluster."
	case o.tool == helm:
		output, args := "rbac-values.yaml", []string{"export", "-o", "values", "--chart", "CHART", "--release", o.release, "-n", o.namespace, "--values", "VALUES"}
		for n := 2; s.Exists != nil && s.Exists(output); n++ {
			output = fmt.Sprintf("rbac-values-%d.yaml", n)
		}
		advice.Next = "Run this with the chart's folder as CHART, and your values file as VALUES. If the release has an earlier export, pass that with --values too, " +
			"or its rules are lost. Then add --values " + output + " to every helm upgrade."
		advice.Command = rolefit(args...) + " > " + output
	case o.tool == gitOps:
		advice.Next, advice.Command = "Run this in its repository, and commit the fix that it prints.", rolefit("check", "--render", ".")
	default:
		advice.Next = "Run this with the file or folder of its manifests as PATH, and apply them."
		advice.Command = rolefit("check", "--write", "PATH", "-n", cmp.Or(s.Namespace, w.objects[0].Namespace, "NAMESPACE"))
	}
	return advice
}

func (s *session) printLogs(names []string) string {
	var commands []string
	for _, name := range names {
		commands = append(commands, shell.Join(slices.Concat([]string{"kubectl"}, s.sources[name], []string{"-n", s.Namespace}, s.KubectlFlags)...))
	}
	if len(commands) == 1 {
		return commands[0]
	}
	return "{ " + strings.Join(commands, "; ") + "; }"
}
