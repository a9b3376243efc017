package live

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/rolefit/rolefit/fn/internal/evidence"
	"github.com/rolefit/rolefit/fn/internal/fit"
	"github.com/rolefit/rolefit/fn/internal/kube"
	"github.com/rolefit/rolefit/fn/internal/load/cluster"
	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/rbac"
)

// maxReviews bounds the load that a log can cause.
const maxReviews = 300

// reviews asks about each request once.
type reviews struct {
	reviewer *cluster.Reviewer
	answers  map[request]bool
}

type request struct {
	account rbac.Key
	rbac.Permission
}

func newReviews(c *cluster.Client) reviews {
	return reviews{&cluster.Reviewer{Client: c}, map[request]bool{}}
}

// ask reports whether the API server allows a request, if it can be asked.
func (r reviews) ask(ctx context.Context, q request) (allowed, answered bool, _ error) {
	if allowed, answered = r.answers[q]; answered || len(r.answers) == maxReviews {
		return allowed, answered, nil
	}
	allowed, err := r.reviewer.Allows(ctx, q.account, q.Permission)
	if errors.Is(err, cluster.ErrCannotReview) {
		return false, false, nil
	}
	r.answers[q] = allowed
	return allowed, true, err
}

// missing returns the permissions that a report says some account lacks.
func (s *snapshot) missing(r *model.Report) (all []request) {
	add := func(account rbac.Key, permissions []rbac.Permission) {
		for _, p := range permissions {
			all = append(all, request{account, p})
		}
	}
	for _, g := range r.Grants {
		if g.Account != nil {
			add(rbac.Key{Scope: kube.Namespace(g.Account.Namespace), Name: g.Account.Name}, g.Rule.Permissions(g.Scope()))
		}
	}
	for _, f := range r.Findings {
		if w := s.byID[*cmp.Or(f.Workload, f.Object, &model.Object{})]; w != nil && w.Spec != nil && f.Missing != nil {
			add(w.account(), f.Missing.Permissions)
		}
	}
	return all
}

// addHeld gives the input a role for each missing permission that the API server allows after all.
func (r reviews) addHeld(ctx context.Context, in *fit.Input, missing []request) error {
	var held []*object
	unanswered := false
	for _, q := range missing {
		allowed, answered, err := r.ask(ctx, q)
		if err != nil {
			return err
		} else if allowed {
			held = append(held, q.asRBAC(fmt.Sprint("unread-", len(held)/2+1))...)
		}
		unanswered = unanswered || !answered
	}
	if unanswered {
		in.Unread = append(in.Unread, model.Unread{
			Cause: model.ClusterPart, Detail: "a role that you cannot read may give a rule that is reported as missing, and no access review could tell",
		})
	}
	with, err := streamOf(held)
	in.With = append(in.With, with)
	return err
}

func (q request) rule() rbac.Rule { return rbac.Compact([]rbac.Permission{q.Permission})[0] }

// asRBAC returns a role and a binding that allow just the request.
func (q request) asRBAC(name string) []*object {
	key := rbac.Key{Scope: q.Scope, Name: name}
	m := metadata{Name: name, Namespace: q.Scope.Name(), UID: name}
	rules, _ := json.Marshal([]rbac.Rule{q.rule()}) // it holds only text
	return []*object{
		{APIVersion: rbacV1, Kind: key.RoleKind(), Metadata: m, Rules: rules},
		{
			APIVersion: rbacV1, Kind: key.RoleKind() + "Binding", Metadata: m, RoleRef: &reference{APIGroup: rbac.Group, Kind: key.RoleKind(), Name: name},
			Subjects: []reference{{Kind: rbac.ServiceAccountKind, Namespace: q.account.Scope.Name(), Name: q.account.Name}},
		},
	}
}

// settle gives each refused request of the input's logs its status, and takes those denials
// out of the logs that are fixed.
func (r reviews) settle(ctx context.Context, in *fit.Input) (requests []model.Request, _ error) {
	refusals, err := fit.Refusals(*in)
	if err != nil {
		return nil, err
	}
	isFixed, listed := map[denialKey]bool{}, map[request]bool{}
	for _, refusal := range refusals {
		q := request{refusal.Account, refusal.Request}
		allowed, answered, err := r.ask(ctx, q)
		if err != nil {
			return nil, err
		} else if !answered {
			allowed = refusal.Held
		}
		d := refusal.Denial
		others, seen := isFixed[keyOf(d)]
		if isFixed[keyOf(d)] = allowed && (others || !seen); listed[q] {
			continue
		}
		listed[q] = true
		requests = append(requests, model.Request{
			Account: *model.ObjectOf(rbac.ServiceAccountKind, q.account), Rule: q.rule(), Namespace: q.Scope.Name(), Status: statusOf(allowed), Reviewed: answered,
			Evidence: &model.Position{File: d.File, Line: d.Line, Count: d.Count},
		})
	}
	for i := range in.Logs {
		log := &in.Logs[i]
		log.Denials = slices.DeleteFunc(slices.Clone(log.Denials), func(d evidence.Denial) bool { return isFixed[keyOf(d)] })
	}
	in.Logs = slices.DeleteFunc(in.Logs, func(log evidence.Log) bool { return len(log.Denials)+len(log.Unread)+log.Refusals+log.Dropped == 0 })
	slices.SortStableFunc(requests, func(a, b model.Request) int { return cmp.Compare(b.Status, a.Status) })
	return requests, nil
}

func statusOf(allowed bool) model.RequestStatus {
	if allowed {
		return model.Fixed
	}
	return model.StillDenied
}

// denialKey tells apart the denials of a log, of which one line can have several.
type denialKey struct {
	file, verb, resource, name string
	line                       int
}

func keyOf(d evidence.Denial) denialKey { return denialKey{d.File, d.Verb, d.Resource, d.Name, d.Line} }
