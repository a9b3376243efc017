package compare

import (
	"cmp"
	"slices"

	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/rbac"
)

// problem is a missing rule or a finding, without its wording, its position or an image's tag.
type problem struct {
	kind
	object      model.Object
	severity    model.Severity
	permissions []rbac.Permission
}

// kind is what two revisions of a problem agree in. A rule that is missing has the ID
// model.MissingPermission, whether patching would add it or not.
type kind struct {
	id model.ID
	// owner is an account, or else the object that the problem is about.
	owner   model.Object
	subject string
}

func ofGrant(g model.Grant) problem {
	owner := cmp.Or(g.Account, g.Object, &model.Object{})
	return problem{kind: kind{id: model.MissingPermission, owner: *owner}, severity: model.Error, permissions: g.Rule.Permissions(g.Scope())}
}

// ofFinding takes a finding about a workload for one about its account, since a Job's name
// often changes with each release.
func (s Side) ofFinding(f model.Finding) problem {
	p := problem{kind: kind{id: f.ID, subject: f.Subject}, severity: f.Severity}
	if f.Object != nil {
		p.object, p.owner = *f.Object, *f.Object
	}
	if account, ok := cmp.Or(s.Summary, &Summary{}).accountOf[p.object]; ok {
		p.owner = account
	}
	if f.Missing != nil && len(f.Missing.Permissions) > 0 {
		p.subject, p.permissions = "", f.Missing.Permissions
		if slices.ContainsFunc(s.Report.Grants, func(g model.Grant) bool { return g.Finding == f.ID }) {
			p.id = model.MissingPermission
		}
	}
	return p
}

type problems map[kind][]*problem

func (s Side) problems() problems {
	all := problems{}
	add := func(p problem) { all[p.kind] = append(all[p.kind], &p) }
	for _, g := range s.Report.Grants {
		add(ofGrant(g))
	}
	for _, f := range s.Report.Findings {
		add(s.ofFinding(f))
	}
	return all
}

// LeaveOutOld removes from now's report what before had too, and returns how many missing
// rules, errors and warnings that were. A missing rule keeps only its new permissions, and a
// finding stays whole if any of its permissions is new.
func LeaveOutOld(before, now Side) (old int) {
	earlier, r := before.problems(), now.Report
	isOld := earlier.match(now)
	var findings []model.Finding
	for i, f := range r.Findings {
		if !isOld[i] {
			findings = append(findings, f)
		} else if f.Severity != model.Info {
			old++
		}
	}
	var grants []model.Grant
	for _, g := range r.Grants {
		p := ofGrant(g)
		switch fresh := earlier.newPermissions(p); {
		case len(fresh) == len(p.permissions):
			grants = append(grants, g)
		case fresh != nil:
			for _, g.Rule = range rbac.Compact(fresh) {
				grants = append(grants, g)
			}
		case g.Applied:
			old++
		}
	}
	r.Findings, r.Grants = findings, grants
	r.Changed = slices.ContainsFunc(grants, func(g model.Grant) bool { return g.Applied })
	return old
}

// LeaveOutSame is LeaveOutOld for findings about no install, which are known by their text.
func LeaveOutSame(before, now *model.Report) (old int) {
	now.Findings = slices.DeleteFunc(now.Findings, func(f model.Finding) bool {
		// That nothing was checked must never pass in silence.
		isOld := f.ID != model.NothingChecked && slices.ContainsFunc(before.Findings, func(earlier model.Finding) bool { return earlier.Message == f.Message })
		if isOld && f.Severity != model.Info {
			old++
		}
		return isOld
	})
	return old
}

// match tells for each finding whether it is among the problems. An earlier finding without
// permissions represents one finding only, by preference one about the same object.
func (all problems) match(now Side) []bool {
	isOld, taken := make([]bool, len(now.Report.Findings)), map[*problem]bool{}
	for _, sameObject := range []bool{true, false} {
		for i, f := range now.Report.Findings {
			p := now.ofFinding(f)
			if p.permissions != nil {
				isOld[i] = all.newPermissions(p) == nil
				continue
			}
			for _, earlier := range all[p.kind] {
				if !isOld[i] && !taken[earlier] && (!sameObject || earlier.object == p.object) && earlier.isAsBad(p) {
					isOld[i], taken[earlier] = true, true
				}
			}
		}
	}
	return isOld
}

func (all problems) newPermissions(p problem) (fresh []rbac.Permission) {
	for _, permission := range p.permissions {
		if !slices.ContainsFunc(all[p.kind], func(earlier *problem) bool {
			return earlier.isAsBad(p) && slices.ContainsFunc(earlier.permissions, func(q rbac.Permission) bool { return q.Covers(permission) })
		}) {
			fresh = append(fresh, permission)
		}
	}
	return fresh
}

func (p *problem) isAsBad(other problem) bool { return p.severity.Rank() <= other.severity.Rank() }
