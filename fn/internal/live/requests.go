package live

import (
	"cmp"
	"context"
	"slices"

	"github.com/rolefit/rolefit/fn/internal/diagnose"
	"github.com/rolefit/rolefit/fn/internal/evidence"
	"github.com/rolefit/rolefit/fn/internal/fit"
	"github.com/rolefit/rolefit/fn/internal/kube"
	"github.com/rolefit/rolefit/fn/internal/load/cluster"
	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/rbac"
)

// settle gives each refused request of the input's logs its status, and takes the denials that
// are fixed out of the logs.
func (s *session) settle(ctx context.Context, in *fit.Input) (requests []model.Request, _ error) {
	for _, log := range in.Logs {
		for i := range log.Denials {
			if err := s.completeWatch(ctx, &log.Denials[i]); err != nil {
				return nil, err
			}
		}
	}
	refusals, err := fit.Refusals(*in)
	if err != nil {
		return nil, err
	}
	isFixed, listed := map[denialKey]bool{}, map[request]bool{}
	var later evidence.Log
	for i, logged := 0, len(refusals); i < len(refusals); i++ {
		refusal := refusals[i]
		r, err := s.statusOf(ctx, refusal)
		if err != nil {
			return nil, err
		}
		if i >= logged {
			if !r.Reviewed || r.Status == model.Fixed {
				continue
			}
			later.Denials = append(later.Denials, refusal.Denial)
		} else if r.Status == model.Fixed {
			refusals = append(refusals, following(refusal)...)
		}
		key, q := keyOf(refusal.Denial), request{refusal.Account, refusal.Request}
		others, seen := isFixed[key]
		if isFixed[key] = r.Status == model.Fixed && (others || !seen); !listed[q] {
			listed[q], requests = true, append(requests, r)
		}
	}
	in.Logs = append(in.Logs, later)
	for i := range in.Logs {
		in.Logs[i].Denials = slices.DeleteFunc(in.Logs[i].Denials, func(d evidence.Denial) bool { return isFixed[keyOf(d)] })
	}
	in.Logs = slices.DeleteFunc(in.Logs, func(log evidence.Log) bool { return len(log.Denials)+len(log.Unread)+log.Refusals+log.Dropped == 0 })
	order := []model.RequestStatus{model.StillDenied, model.StatusUnknown, model.Fixed}
	slices.SortStableFunc(requests, func(a, b model.Request) int {
		return cmp.Compare(slices.Index(order, a.Status), slices.Index(order, b.Status))
	})
	return requests, nil
}

// completeWatch finds the scope of a refused watch whose message names none. Its list has
// passed, so it was where the account can list.
func (s *session) completeWatch(ctx context.Context, d *evidence.Denial) error {
	if d.Cause != evidence.RBAC || d.Verb != "watch" || !d.ScopeUnknown || d.User != "" || d.PodUser == "" || !s.lacksRBAC {
		return nil // with all roles at hand, they tell
	}
	account := rbac.ParseUser(d.PodUser).Key
	for _, scope := range []kube.Scope{kube.ClusterScope, account.Scope} {
		allowed, answered, err := s.reviews.ask(ctx, request{account, rbac.Permission{Verb: "list", Resource: kube.Resource{Group: d.Group, Name: d.Resource}, Scope: scope}})
		if allowed {
			d.User, d.ScopeUnknown, d.Namespace = d.PodUser, false, scope.Name()
		}
		if allowed || !answered || err != nil {
			return err
		}
	}
	return nil
}

// following returns the requests that a program makes once a refused one passes: an informer
// watches after its list, and leader election writes the lock that it has read.
func following(refusal diagnose.Refusal) (next []diagnose.Refusal) {
	add := func(p rbac.Permission) {
		d := refusal.Denial
		d.User, d.Verb, d.Name, d.Namespace, d.ScopeUnknown = cluster.UserOf(refusal.Account), p.Verb, p.Name, p.Scope.Name(), false
		next = append(next, diagnose.Refusal{Denial: d, Account: refusal.Account, Request: p})
	}
	switch p := refusal.Request; {
	case refusal.Denial.Informer && p.Verb == "list":
		add(p.WithVerb("watch"))
	case refusal.Denial.Lock && p.Verb == "get":
		add(p.WithVerb("update"))
		add(p.WithVerb("create").WithName(""))
	}
	return next
}

// statusOf asks the API server. If it cannot, the roles that were read decide, if they are enough.
func (s *session) statusOf(ctx context.Context, refusal diagnose.Refusal) (model.Request, error) {
	q, d := request{refusal.Account, refusal.Request}, refusal.Denial
	allowed, answered, err := s.reviews.ask(ctx, q)
	r := model.Request{
		Account: *model.ObjectOf(rbac.ServiceAccountKind, q.account), Rule: q.rule(), Namespace: q.Scope.Name(), Status: model.StillDenied, Reviewed: answered,
		Evidence: diagnose.PositionOf(d),
	}
	if !answered {
		allowed = refusal.Held
	}
	seesBindings := !s.lacksRBAC || q.Scope.Name() == s.namespace && !slices.Contains(s.forbidden, "roles") && !slices.Contains(s.forbidden, "rolebindings")
	switch {
	case !allowed && !answered && !seesBindings:
		r.Status = model.StatusUnknown
	case allowed && answered && d.ScopeUnknown && s.lacksRBAC: // it may have been a request in another scope
		r.Status = model.StatusUnknown
	case allowed:
		r.Status = model.Fixed
	}
	return r, err
}

// denialKey tells apart the denials of a log, of which one line can have several.
type denialKey struct {
	file, verb, resource, name string
	line                       int
}

func keyOf(d evidence.Denial) denialKey { return denialKey{d.File, d.Verb, d.Resource, d.Name, d.Line} }
