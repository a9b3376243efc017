package live

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"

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
	for _, g := range r.Grants {
		if g.Account != nil {
			all = append(all, requestsOf(rbac.Key{Scope: kube.Namespace(g.Account.Namespace), Name: g.Account.Name}, g.Rule.Permissions(g.Scope()))...)
		}
	}
	for _, f := range r.Findings {
		all = append(all, s.lackedIn(f)...)
	}
	return all
}

func (s *snapshot) lackedIn(f model.Finding) []request {
	if w := s.byID[*cmp.Or(f.Workload, f.Object, &model.Object{})]; w != nil && w.Spec != nil && f.Missing != nil {
		return requestsOf(w.account(), f.Missing.Permissions)
	}
	return nil
}

func requestsOf(account rbac.Key, permissions []rbac.Permission) (all []request) {
	for _, p := range permissions {
		all = append(all, request{account, p})
	}
	return all
}

func (r reviews) isDenied(q request) bool {
	allowed, answered := r.answers[q]
	return answered && !allowed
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
			Cause: model.ClusterPart, Detail: "a role that you cannot read may give a rule that is reported as missing, and no access review could confirm it",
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
