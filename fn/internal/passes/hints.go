package passes

import (
	"slices"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/catalog"
	"github.com/rolefit/rolefit/fn/internal/diagnose"
	"github.com/rolefit/rolefit/fn/internal/kube"
	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/rbac"
	"github.com/rolefit/rolefit/fn/internal/view"
	"github.com/rolefit/rolefit/fn/internal/workload"
)

const hintID model.ID = "hint"

// hint is something odd about an account's roles. Healthy installs show it too often
// for a warning.
type hint struct {
	missing []rbac.Permission
	reason  string
}

// hints says what else may be missing from an account that a log shows to be refused.
var hints = Pass{
	Kinds: []model.Kind{{
		ID:      hintID,
		Meaning: "another rule that a refused account may lack. It is shown only together with a denial",
		Fix:     "Fix the denial first. If the program still fails, look for this request in its log",
	}},
	Check: func(v *view.View, _ []*model.Verdict) []model.Finding {
		if len(v.Logs) == 0 {
			return nil
		}
		asked := map[model.Holder][]rbac.Permission{}
		for _, n := range diagnose.Logs(v).Needs {
			asked[n.Holder] = append(asked[n.Holder], n.Permissions...)
		}
		var found []model.Finding
		for _, r := range v.Running() {
			if asked[r.Holder] == nil {
				continue
			}
			for _, h := range []hint{createWithoutDelete(r), listWithoutWatch(r), flowControl(v, r), statusBesideFinalizers(v, r)} {
				h.missing = slices.DeleteFunc(h.missing, func(p rbac.Permission) bool {
					return slices.ContainsFunc(asked[r.Holder], func(q rbac.Permission) bool { return q.Verb == p.Verb && q.Resource == p.Resource })
				})
				if len(h.missing) > 0 {
					found = append(found, h.finding(r))
				}
			}
			found = append(found, deleteFlag(r)...)
		}
		return found
	},
}

func (h hint) finding(r view.Running) model.Finding {
	return model.Finding{
		ID: hintID, Severity: model.Info, Subject: h.missing[0].Verb + " " + h.missing[0].Resource.String(),
		Missing: &model.Missing{Permissions: h.missing, Message: func(permissions string) string {
			return r.String() + " also cannot " + permissions + ": " + h.reason
		}},
		Remedy: "If the program still fails once the denial is fixed, look for this request in its log. Many programs never make it.",
	}.AboutWorkload(r.Workload)
}

// resourcesWith returns one permission for each resource that the roles name with a verb,
// and the same with another verb for those that lack it.
func resourcesWith(holds rbac.Holds, verb, other string, counts func(kube.Resource) bool) (all, lacking []rbac.Permission) {
	seen := map[kube.Resource]bool{}
	for p := range spelledOut(holds, verb) {
		if seen[p.Resource] || p.Resource.Subresource() != "" || !counts(p.Resource) {
			continue
		}
		seen[p.Resource], all = true, append(all, p)
		if !holds.Has(p.Resource, other) {
			lacking = append(lacking, p.WithVerb(other))
		}
	}
	return all, lacking
}

func createWithoutDelete(r view.Running) hint {
	created, lacking := resourcesWith(r.Holds, "create", "delete", func(resource kube.Resource) bool {
		return slices.Contains(catalog.BuiltInNamed(resource.Name), resource) && !catalog.IsClusterScoped(resource) &&
			!slices.Contains([]string{"events", "leases", "secrets"}, resource.Name)
	})
	if len(created) < 2 || len(lacking) != 1 {
		return hint{}
	}
	return hint{lacking, "it can delete the other kinds that it creates"}
}

func listWithoutWatch(r view.Running) hint {
	isControllerRuntime := slices.ContainsFunc(r.Processes, func(p *workload.Process) bool {
		_, given := p.FlagName([]string{"health-probe-bind-address", "metrics-bind-address"})
		return given
	})
	listed, lacking := resourcesWith(r.Holds, "list", "watch", func(resource kube.Resource) bool {
		return !slices.Contains([]string{"leases", "namespaces", "customresourcedefinitions"}, resource.Name)
	})
	if !isControllerRuntime || len(lacking) > 2 || len(lacking)*4 > len(listed) {
		return hint{}
	}
	return hint{lacking, "it has the flags of controller-runtime, which watches what it reads through its cache"}
}

func flowControl(v *view.View, r view.Running) hint {
	const group = "flowcontrol.apiserver.k8s.io"
	schemas, levels := kube.Resource{Group: group, Name: "flowschemas"}, kube.Resource{Group: group, Name: "prioritylevelconfigurations"}
	isAPIServer := slices.ContainsFunc(r.Processes, func(p *workload.Process) bool {
		_, _, hasGroup := p.Variable([]string{"GROUP_NAME"})
		_, hasCertificate := p.FlagName([]string{"tls-cert-file"})
		_, hasKey := p.FlagName([]string{"tls-private-key-file"})
		return hasGroup || hasCertificate && hasKey && strings.Contains(p.Container.Image, "webhook")
	})
	if !isAPIServer || v.AnyVersion || !v.Cluster.Serves(schemas) || r.Holds.Has(schemas, "list") {
		return hint{}
	}
	return hint{
		slices.Concat(withVerbs(rbac.Permission{Resource: schemas}, "list", "watch"), withVerbs(rbac.Permission{Resource: levels}, "list", "watch")),
		"it has the settings of an aggregated API server, and those watch the flow control objects by default",
	}
}

func statusBesideFinalizers(v *view.View, r view.Running) hint {
	writable := map[string]map[string]bool{}
	for p := range spelledOut(r.Holds, statusWrites...) {
		if group := p.Resource.Group; p.Resource.Subresource() == "status" {
			if writable[group] == nil {
				writable[group] = map[string]bool{}
			}
			writable[group][p.Resource.Name] = true
		}
	}
	h := hint{reason: "it has a rule for the finalizers of that kind, and writes the status of others in the API group"}
	for p := range spelledOut(r.Holds, "update") {
		status := kube.Resource{Group: p.Resource.Group, Name: p.Resource.Parent().Name + "/status"}
		if p.Resource.Subresource() == "finalizers" && !catalog.IsBuiltInGroup(status.Group) && len(writable[status.Group]) >= 2 &&
			!r.Holds.Has(status, statusWrites...) && !lacksStatus(v, status) {
			h.missing = append(h.missing, rbac.Permission{Verb: "update", Resource: status, Scope: p.Scope})
		}
	}
	return h
}

func deleteFlag(r view.Running) []model.Finding {
	deletes := slices.ContainsFunc(r.Holds, func(h rbac.Hold) bool {
		return slices.ContainsFunc(h.Rules, func(rule rbac.Rule) bool { return rule.HasVerb("delete") || rule.HasVerb("deletecollection") })
	})
	for _, p := range r.Processes {
		if _, on := p.IsOn(workload.Switch{Flags: []string{"delete"}}); on && !deletes {
			return []model.Finding{model.Finding{
				ID: hintID, Severity: model.Info, Subject: "--delete",
				Message: p.Container.Workload.String() + " is run with --delete, and " + r.String() + " can delete nothing",
				Remedy:  "If the flag makes it delete objects of the cluster, give delete on each of those resources.",
			}.AboutWorkload(p.Container.Workload)}
		}
	}
	return nil
}
