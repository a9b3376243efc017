package fit

import (
	"fmt"
	"maps"
	"slices"

	"github.com/rolefit/rolefit/fn/internal/config"
	"github.com/rolefit/rolefit/fn/internal/evidence"
	"github.com/rolefit/rolefit/fn/internal/install"
	"github.com/rolefit/rolefit/fn/internal/kube"
	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/rbac"
	"github.com/rolefit/rolefit/fn/internal/view"
	"github.com/rolefit/rolefit/fn/internal/workload"
)

// Usage records which parts of a config and of its logs applied to some install.
type Usage struct {
	// entries are the config's that had an effect. bound are those under grants whose
	// account a binding names, and whose hook is there.
	entries, bound map[entry]bool
	// users are those of denials, and needs the files of --needs.
	users map[string]bool
	needs map[config.RoleFile]bool
}

// NewUsage returns the usage of no install.
func NewUsage() *Usage {
	return &Usage{map[entry]bool{}, map[entry]bool{}, map[string]bool{}, map[config.RoleFile]bool{}}
}

// Add adds the usage of another install.
func (u *Usage) Add(other *Usage) {
	maps.Copy(u.entries, other.entries)
	maps.Copy(u.bound, other.bound)
	maps.Copy(u.users, other.users)
	maps.Copy(u.needs, other.needs)
}

// Ignores reports whether the config silences a finding, and records the entries that do.
func (u *Usage) Ignores(c *config.Index, f model.Finding) bool {
	indexes := c.Ignoring(f)
	u.mark(c.Config, "ignore", indexes)
	return indexes != nil
}

// ownLogs keeps the denials of an install's accounts. A denial that names no account is
// left out, because it may fit an account in each of several installs.
func ownLogs(logs []evidence.Log, objects *install.Install) []evidence.Log {
	if logs == nil {
		return nil
	}
	accounts := map[rbac.Key]bool{}
	for _, a := range objects.AccountList() {
		accounts[a.Key] = accounts[a.Key] || a.Origin == rbac.Stream
	}
	for _, w := range objects.Workloads {
		accounts[w.Account] = accounts[w.Account] || w.Origin == rbac.Stream
	}
	// An install may bind another's account. The denial then belongs to that other one.
	var own []evidence.Log
	for _, log := range logs {
		kept := evidence.Log{Name: log.Name}
		for _, d := range log.Denials {
			s := rbac.ParseUser(d.User)
			withoutNamespace := s.Name != workload.DefaultAccount && accounts[rbac.Key{Scope: kube.UnknownScope, Name: s.Name}]
			if s.Kind == rbac.ServiceAccountKind && (accounts[s.Key] || withoutNamespace) {
				kept.Denials = append(kept.Denials, d)
			}
		}
		if kept.Denials != nil {
			own = append(own, kept)
		}
	}
	return own
}

// ownNeeds keeps the files of --needs whose account the install binds.
func ownNeeds(v *view.View) []view.AuthorRoles {
	return slices.DeleteFunc(slices.Clone(v.AuthorRoles), func(file view.AuthorRoles) bool {
		_, err := v.AccountFor(file.RoleFile)
		return err != nil
	})
}

// Rest reports what concerns no single install, once all have been run with Shared: the
// denials and config entries that none used, and what could not be read. in has no streams.
func Rest(in Input, used *Usage) (*model.Report, error) {
	for _, file := range in.Needs {
		if !used.needs[file.RoleFile] {
			return nil, fmt.Errorf("needs: no install that was checked binds the account %s, so %s is not used; correct the account", file.Account, file.Path)
		}
	}
	logs := in.Logs
	in.Logs, in.Needs, in.With, in.earlier = nil, nil, nil, used
	for _, log := range logs {
		had := len(log.Denials)
		log.Denials = slices.DeleteFunc(slices.Clone(log.Denials), func(d evidence.Denial) bool { return used.users[d.User] })
		if had == 0 || len(log.Denials) > 0 || log.Unread != nil || log.Dropped > 0 {
			in.Logs = append(in.Logs, log)
		}
	}
	result, err := Run(in)
	if err != nil {
		return nil, err
	}
	return result.Report, nil
}

// Validate returns the faults of the config that no install is needed to see.
func Validate(in Input) error {
	in.Streams, in.Shared = nil, false
	_, err := viewsOf(in)
	return err
}
