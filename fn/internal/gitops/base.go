package gitops

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"os"
	"reflect"
	"slices"

	"github.com/rolefit/rolefit/fn/internal/gitops/build"
	"github.com/rolefit/rolefit/fn/internal/gitops/compare"
	"github.com/rolefit/rolefit/fn/internal/gitops/repo"
	"github.com/rolefit/rolefit/fn/internal/gitops/revision"
	"github.com/rolefit/rolefit/fn/internal/model"
)

// compare checks the base and then the work tree, with the same settings, and reports what is new.
func (r *repository) compare(ctx context.Context, now *run, t tools) (*model.Report, error) {
	base := &model.Base{Revision: r.Base, Accounts: []model.AccountChange{}}
	before, err := r.openBase(ctx, now, base)
	if err == nil {
		err = before.checkAll(ctx, t)
	}
	if err != nil {
		return nil, fmt.Errorf("--base %s: %w", r.Base, err)
	}
	now.earlier = byKey(before.outcomes)
	if err := now.checkAll(ctx, t); err != nil {
		return nil, err
	}
	for _, p := range pair(before.outcomes, now.outcomes) {
		p.compare(base)
	}
	base.OldProblems += compare.LeaveOutSame(before.rest, now.rest)
	report := now.report()
	report.Base = base
	return report, nil
}

func (r *repository) openBase(ctx context.Context, now *run, base *model.Base) (_ *run, err error) {
	c := *r.checkout
	if base.Commit, err = revision.MergeBase(ctx, c.Root, r.Base); err != nil {
		return nil, err
	}
	if c.Root, err = os.MkdirTemp(r.scratch, "base-"); err != nil {
		return nil, err
	}
	c.Files, err = revision.Extract(ctx, r.checkout.Root, base.Commit, c.Root)
	before := r.newRun(&c, now.shared)
	before.isBase = true
	return before, err
}

// revisions are one install before and now. One is nil if it was added or removed.
type revisions struct{ before, now *outcome }

func (p revisions) compare(base *model.Base) {
	var was, is *compare.Summary
	if p.before != nil {
		was = p.before.summary
	}
	if p.now != nil {
		is = p.now.summary
	}
	name := cmp.Or(p.now, p.before).name
	if p.before != nil && p.now != nil {
		// A change that could not be checked is a new problem.
		if p.now.reason == "" || p.now.digest != "" && p.now.digest == p.before.digest {
			base.OldProblems += compare.LeaveOutOld(compare.Side{Summary: was, Report: p.before.report}, compare.Side{Summary: is, Report: p.now.report})
		}
		if !p.now.report.Changed {
			p.now.fix = nil
		}
		if (was == nil) != (is == nil) {
			if !slices.Contains(base.NotCompared, name) {
				base.NotCompared = append(base.NotCompared, name)
			}
			return
		}
	}
	for _, change := range compare.Permissions(name, was, is) {
		// Several targets mostly give the same change.
		if !slices.ContainsFunc(base.Accounts, func(c model.AccountChange) bool { return c.Install == name && reflect.DeepEqual(c, change) }) {
			base.Accounts = append(base.Accounts, change)
		}
	}
}

// digestOf tells whether an install that cannot be rendered has changed.
func digestOf(c *repo.Checkout, install repo.Install) string {
	hash := sha256.New()
	if fmt.Fprintln(hash, install.Key); install.Settings != nil {
		hash.Write(install.Settings())
	}
	for _, used := range install.Uses {
		for _, file := range append([]string{used}, c.Under(used)...) {
			text, _ := build.ReadFile(c, file) // none for a folder
			fmt.Fprintf(hash, "%q %x\n", file, sha256.Sum256(text))
		}
	}
	return string(hash.Sum(nil))
}

func byKey(outcomes []*outcome) map[outcomeKey][]*outcome {
	all := map[outcomeKey][]*outcome{}
	for _, o := range outcomes {
		all[o.outcomeKey] = append(all[o.outcomeKey], o)
	}
	return all
}

// pair matches each install with at most one of the other revision. So a copy of an install
// in a new cluster is new, and one whose file was moved is not.
func pair(before, now []*outcome) (pairs []revisions) {
	earlier, partner, taken := byKey(before), map[*outcome]*outcome{}, map[*outcome]bool{}
	var candidates []revisions
	for _, o := range now {
		for _, old := range earlier[o.outcomeKey] {
			candidates = append(candidates, revisions{old, o})
		}
	}
	slices.SortStableFunc(candidates, func(a, b revisions) int { return likeness(b.before, b.now) - likeness(a.before, a.now) })
	for _, c := range candidates {
		if partner[c.now] == nil && !taken[c.before] {
			partner[c.now], taken[c.before] = c.before, true
		}
	}
	for _, o := range now {
		pairs = append(pairs, revisions{partner[o], o})
	}
	for _, old := range before {
		if !taken[old] {
			pairs = append(pairs, revisions{before: old})
		}
	}
	return pairs
}

func nearest(o *outcome, earlier []*outcome) *outcome {
	if earlier == nil {
		return nil
	}
	return slices.MaxFunc(earlier, func(a, b *outcome) int { return likeness(o, a) - likeness(o, b) })
}

// likeness counts what two installs and their parents have in common.
func likeness(a, b *outcome) (n int) {
	for ; a != nil && b != nil; a, b = a.parent, b.parent {
		for _, same := range []bool{a.at.File == b.at.File, a.object == b.object, a.name == b.name} {
			if same {
				n++
			}
		}
	}
	return n
}
