package fit

import (
	"cmp"
	"slices"

	"github.com/rolefit/rolefit/fn/internal/kube"
	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/rbac"
)

// findings holds each finding once, by its kind and subject, never by its wording.
type findings struct {
	all   []*merged
	byKey map[findingKey]*merged
}

type findingKey struct {
	id      model.ID
	object  model.Object
	at      model.Position
	subject string
	variant string
}

// merged is the most severe finding of a key, with the permissions of them all, and
// the targets on which any arises.
type merged struct {
	model.Finding
	permissions []rbac.Permission
	versions    []kube.Version
}

func (fs *findings) add(f model.Finding, versions ...kube.Version) {
	key := findingKey{id: f.ID, subject: f.Subject, variant: f.Variant}
	if f.Object != nil {
		key.object = *f.Object
	}
	if f.Position != nil {
		key.at = *f.Position
	}
	m := fs.byKey[key]
	if m == nil {
		if fs.byKey == nil {
			fs.byKey = map[findingKey]*merged{}
		}
		m = &merged{Finding: f}
		fs.byKey[key], fs.all = m, append(fs.all, m)
	}
	evidence := cmp.Or(m.Evidence, f.Evidence)
	// Knowledge says more than a log does, such as which flag to set.
	if f.Severity.Rank() < m.Severity.Rank() || f.Severity == m.Severity && f.Need != "" && m.Need == "" {
		m.Finding = f
	}
	m.Evidence = evidence
	if f.Missing != nil {
		m.permissions = append(m.permissions, f.Missing.Permissions...)
	}
	for _, version := range versions {
		if !slices.Contains(m.versions, version) {
			m.versions = append(m.versions, version)
		}
	}
}

// finish writes each finding's permissions into its message and its rules.
func (fs *findings) finish(someTargets func([]kube.Version) []string) []model.Finding {
	all := make([]model.Finding, len(fs.all))
	for i, m := range fs.all {
		f := m.Finding
		if f.Missing != nil && f.Missing.Message != nil {
			f.Message = f.Missing.Message(rbac.Describe(m.permissions))
		}
		if f.Missing != nil && !f.Missing.Written {
			f.Rules = rbac.Compact(m.permissions)
		}
		if f.Missing != nil {
			f.Missing = &model.Missing{Permissions: m.permissions, Written: f.Missing.Written}
		}
		f.KubeVersions = someTargets(m.versions)
		all[i] = f
	}
	return all
}
