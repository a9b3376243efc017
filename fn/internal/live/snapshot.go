package live

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/rolefit/rolefit/fn/internal/fit"
	"github.com/rolefit/rolefit/fn/internal/load/cluster"
	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/rbac"
)

// resource is a kind that is listed. Secrets never are.
type resource struct{ apiVersion, kind string }

const rbacV1 = rbac.Group + "/v1"

var (
	pods       = resource{"v1", "Pod"}
	cronJobs   = resource{"batch/v1", "CronJob"}
	workloads  = []resource{{"apps/v1", "Deployment"}, {"apps/v1", "StatefulSet"}, {"apps/v1", "DaemonSet"}, cronJobs, {"batch/v1", "Job"}}
	accounts   = resource{"v1", "ServiceAccount"}
	configMaps = resource{"v1", "ConfigMap"}
	crds       = resource{"apiextensions.k8s.io/v1", "CustomResourceDefinition"}
)

func (r resource) plural() string { return strings.ToLower(r.kind) + "s" }

// path is that of the collection in a namespace, or with "" in all.
func (r resource) path(namespace string) string {
	prefix := "/apis/" + r.apiVersion
	if r.apiVersion == "v1" {
		prefix = "/api/v1"
	}
	if namespace != "" {
		prefix += "/namespaces/" + namespace
	}
	return path.Join(prefix, r.plural())
}

// snapshot is what was read of one namespace, or of all.
type snapshot struct {
	client    *cluster.Client
	namespace string
	objects   []*object
	byID      map[model.Object]*object
	// forbidden are the collections that the user cannot list. lacksRBAC is set if roles or
	// bindings are among them.
	forbidden []string
	lacksRBAC bool
	unread    []model.Unread
}

// list reports false if the user cannot list the collection.
func (s *snapshot) list(ctx context.Context, r resource, namespace string, each func(*object)) (bool, error) {
	err := cluster.List(ctx, s.client, r.path(namespace), func(o *object) {
		o.APIVersion, o.Kind = r.apiVersion, r.kind
		delete(o.Metadata.Annotations, "kubectl.kubernetes.io/last-applied-configuration")
		each(o)
	})
	switch {
	case r == cronJobs && cluster.Is(err, http.StatusNotFound): // before Kubernetes 1.21
		return s.list(ctx, resource{"batch/v1beta1", r.kind}, namespace, each)
	case cluster.Is(err, http.StatusForbidden):
		return false, nil
	}
	return err == nil, err
}

// listHere lists a collection of the snapshot's namespace, and records a refusal.
func (s *snapshot) listHere(ctx context.Context, r resource, each func(*object)) error {
	allowed, err := s.list(ctx, r, s.namespace, each)
	if !allowed {
		s.forbidden = append(s.forbidden, r.plural())
	}
	return err
}

func (s *snapshot) add(o *object) {
	if s.byID[o.id()] == nil {
		s.byID[o.id()], s.objects = o, append(s.objects, o)
	}
}

// read lists all that a check needs. Of the pods that a controller made alike, it keeps one.
// It shows every pod to eachPod. With ended, it also keeps pods and Jobs that have ended.
func (s *snapshot) read(ctx context.Context, ended bool, eachPod func(*object)) error {
	add := func(o *object) {
		if ended || !o.hasEnded() {
			s.add(o)
		}
	}
	for _, r := range workloads {
		if err := s.listHere(ctx, r, add); err != nil {
			return err
		}
	}
	seen := map[string]bool{}
	if err := s.listHere(ctx, pods, func(pod *object) {
		eachPod(pod)
		owner, isMade := pod.controller()
		if key := fmt.Sprint(owner, pod.spec(), pod.hasEnded()); !isMade || !seen[key] {
			seen[key] = true
			add(pod)
		}
	}); err != nil {
		return err
	}
	for _, read := range []func(context.Context) error{s.readSettings, s.readRBAC, s.readCRDs} {
		if err := read(ctx); err != nil {
			return err
		}
	}
	return nil
}

var nameField = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`"name":\s*"([^"]+)"`) })

// readSettings reads the accounts, and the data of only those ConfigMaps that a workload names.
func (s *snapshot) readSettings(ctx context.Context) error {
	named := map[[2]string]bool{}
	for _, o := range s.objects {
		for _, match := range nameField().FindAllSubmatch(o.Spec, -1) {
			named[[2]string{o.Metadata.Namespace, string(match[1])}] = true
		}
	}
	if err := s.listHere(ctx, accounts, s.add); err != nil {
		return err
	}
	return s.listHere(ctx, configMaps, func(o *object) {
		if m := o.Metadata; !named[[2]string{m.Namespace, m.Name}] {
			o.Data, o.Metadata = nil, metadata{Name: m.Name, Namespace: m.Namespace, UID: m.UID}
		}
		s.add(o)
	})
}

// readRBAC reads that of all namespaces, since an account can have a role in any.
func (s *snapshot) readRBAC(ctx context.Context) error {
	for _, kind := range []string{"Role", "RoleBinding", "ClusterRole", "ClusterRoleBinding"} {
		r := resource{rbacV1, kind}
		allowed, err := s.list(ctx, r, "", s.add)
		if err != nil {
			return err
		} else if allowed {
			continue
		}
		s.lacksRBAC = true
		if s.namespace != "" && !strings.HasPrefix(kind, "Cluster") {
			if allowed, err = s.list(ctx, r, s.namespace, s.add); err != nil {
				return err
			}
		}
		if allowed {
			s.forbidden = append(s.forbidden, r.plural()+" of other namespaces")
		} else {
			s.forbidden = append(s.forbidden, r.plural())
		}
	}
	return nil
}

func (s *snapshot) readCRDs(ctx context.Context) error {
	allowed, err := s.list(ctx, crds, "", func(o *object) {
		o.Spec, o.Metadata.Annotations = withoutSchemas(o.Spec), nil
		s.add(o)
	})
	if !allowed {
		s.forbidden = append(s.forbidden, crds.plural())
	}
	return err
}

// isOwn tells the objects to check from those that only exist too: CRDs, and with one namespace,
// the RBAC that concerns none of its accounts.
func (s *snapshot) isOwn() func(*object) bool {
	isLocal := func(o *object) bool {
		return s.namespace == "" || o.Metadata.Namespace == s.namespace ||
			slices.ContainsFunc(o.Subjects, func(r reference) bool { return r.Kind == rbac.ServiceAccountKind && r.Namespace == s.namespace })
	}
	bound := map[model.Object]bool{}
	for _, o := range s.objects {
		if o.RoleRef != nil && isLocal(o) {
			bound[o.role()] = true
		}
	}
	return func(o *object) bool { return o.Kind != crds.kind && (isLocal(o) || bound[o.id()]) }
}

// fill adds the objects to an input, and what could not be read.
func (s *snapshot) fill(in *fit.Input) error {
	var own, others []*object
	isOwn := s.isOwn()
	for _, o := range s.objects {
		if isOwn(o) {
			own = append(own, o)
		} else {
			others = append(others, o)
		}
	}
	if s.forbidden != nil {
		if !slices.ContainsFunc(s.objects, func(o *object) bool { return o.Kind != crds.kind }) && slices.Contains(s.forbidden, pods.plural()) {
			return errors.New("you cannot list pods, workloads or roles " + s.where() + "; name a namespace that you can read with -n, or check the context")
		}
		s.note("you cannot list " + strings.Join(s.forbidden, ", "))
	}
	stream, err := streamOf(own)
	if err != nil {
		return err
	}
	with, err := streamOf(others)
	in.Streams, in.With, in.Unread = append(in.Streams, stream), append(in.With, with), append(in.Unread, s.unread...)
	return err
}

func (s *snapshot) note(problem string) {
	s.unread = append(s.unread, model.Unread{Cause: model.ClusterPart, Detail: problem})
}

func (s *snapshot) where() string {
	if s.namespace == "" {
		return "in all namespaces"
	}
	return "in namespace " + s.namespace
}
