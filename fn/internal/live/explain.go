package live

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/rolefit/rolefit/fn/internal/fit"
	"github.com/rolefit/rolefit/fn/internal/kube"
	"github.com/rolefit/rolefit/fn/internal/load/cluster"
	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/rbac"
)

// Target is a workload to explain. The zero value represents all pods of the namespace.
type Target struct {
	resource
	name string
}

var shortNames = map[string]string{"Pod": "po", "Deployment": "deploy", "StatefulSet": "sts", "DaemonSet": "ds", "CronJob": "cj"}

// ParseTarget reads TYPE/NAME, with kubectl's names for the type.
func ParseTarget(text string) (Target, error) {
	kind, name, _ := strings.Cut(text, "/")
	kind, _, _ = strings.Cut(strings.ToLower(kind), ".") // as in deployment.apps
	for _, r := range append([]resource{pods}, workloads...) {
		if kind != "" && slices.Contains([]string{r.plural(), strings.ToLower(r.kind), shortNames[r.kind]}, kind) && validation.IsDNS1123Subdomain(name) == nil {
			return Target{r, name}, nil
		}
	}
	return Target{}, fmt.Errorf("%q is not a workload; write deploy/NAME, sts/NAME, ds/NAME, job/NAME, cronjob/NAME or pod/NAME", text)
}

// Explain reads the logs and events of a target, and reports which of their denials still hold.
func (c Cluster) Explain(ctx context.Context, target Target, in fit.Input) (*model.Report, error) {
	in.Targets = nil // a log is about the cluster as it is
	s, err := c.open(ctx, &in)
	if err != nil {
		return nil, err
	}
	sel, err := s.selectPods(ctx, target)
	if err != nil {
		return nil, err
	}
	read, err := s.readLogs(ctx, &in, sel)
	if err != nil {
		return nil, err
	}
	if err := s.fill(&in); err != nil {
		return nil, err
	}
	requests, err := s.settle(ctx, &in)
	if err != nil {
		return nil, err
	}
	r, err := s.fit(ctx, in, fit.Run)
	if err != nil {
		return nil, err
	}
	sel.narrow(r)
	r.Live = &model.Live{Logs: read, Requests: requests, Owners: s.ownersOf(r)}
	return r, nil
}

// selection is what is explained.
type selection struct {
	// target is nil for the whole namespace.
	target *object
	pods   []*object
	// objects are the target, what it made, what made it, and its accounts.
	objects map[model.Object]bool
}

func (s *session) selectPods(ctx context.Context, target Target) (sel selection, err error) {
	if target != (Target{}) {
		if sel.target, err = s.get(ctx, target); err != nil {
			return sel, err
		}
	}
	if err := s.read(ctx, true, func(pod *object) { sel.pods = append(sel.pods, pod) }); err != nil {
		return sel, err
	}
	if sel.target == nil {
		if s.forbidden == nil && !slices.ContainsFunc(s.objects, func(o *object) bool { return o.Spec != nil && o.Kind != crds.kind }) {
			return sel, fmt.Errorf("there is no pod or workload %s; check -n and the context", s.where())
		}
		return sel, nil
	}
	if s.add(sel.target); target.resource == pods {
		sel.pods = []*object{sel.target}
	}
	sel.pods = slices.DeleteFunc(sel.pods, func(pod *object) bool { return !slices.Contains(s.lineage(pod), sel.target.id()) })
	sel.objects = map[model.Object]bool{}
	for _, o := range slices.Concat(s.objects, sel.pods) {
		if lineage := s.lineage(o); slices.Contains(lineage, sel.target.id()) {
			for _, id := range lineage {
				sel.objects[id] = true
			}
			sel.objects[*model.ObjectOf(rbac.ServiceAccountKind, o.account())] = true
		}
	}
	return sel, nil
}

func (s *session) get(ctx context.Context, t Target) (*object, error) {
	o, err := cluster.Get[object](ctx, s.client, t.path(s.namespace)+"/"+t.name)
	switch {
	case t.resource == cronJobs && cluster.Is(err, http.StatusNotFound) && s.version < 21:
		return s.get(ctx, Target{resource{"batch/v1beta1", t.kind}, t.name})
	case cluster.Is(err, http.StatusNotFound):
		return nil, fmt.Errorf("there is no %s %s %s; check the name, -n and the context", t.kind, t.name, s.where())
	case cluster.Is(err, http.StatusForbidden) && t.resource != pods:
		return nil, fmt.Errorf("%w; name one of its pods, as pod/NAME", err)
	}
	return &o, err
}

// lineage returns an object, and those that made it.
func (s *snapshot) lineage(o *object) []model.Object {
	all := []model.Object{o.id()}
	for o != nil {
		owner, isMade := o.controller()
		if !isMade || slices.Contains(all, owner) {
			break
		}
		all, o = append(all, owner), s.byID[owner]
	}
	return all
}

// account returns the one that a pod or a workload runs as.
func (o *object) account() rbac.Key {
	return rbac.Key{Scope: kube.Namespace(o.Metadata.Namespace), Name: o.spec().ServiceAccountName}
}

// narrow keeps what concerns the selection. The advice to commit a grant from a log is left
// to the next command, which makes the grant.
func (sel selection) narrow(r *model.Report) {
	concerns := func(evidence *model.Position, objects ...*model.Object) bool {
		return sel.target == nil || evidence != nil || slices.ContainsFunc(objects, func(o *model.Object) bool { return o != nil && sel.objects[*o] })
	}
	r.Grants = slices.DeleteFunc(r.Grants, func(g model.Grant) bool { return !concerns(g.Evidence, g.Account) })
	r.Changed = slices.ContainsFunc(r.Grants, func(g model.Grant) bool { return g.Applied })
	r.Findings = slices.DeleteFunc(r.Findings, func(f model.Finding) bool {
		return f.ID == model.EvidenceGrant || f.ID != model.UnreadCluster && !concerns(f.Evidence, f.Workload, f.Object)
	})
}
