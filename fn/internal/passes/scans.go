package passes

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/judge"
	"github.com/rolefit/rolefit/fn/internal/kube"
	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/rbac"
	"github.com/rolefit/rolefit/fn/internal/scan"
	"github.com/rolefit/rolefit/fn/internal/view"
)

const (
	likelyCall   model.ID = "likely-call"
	possibleCall model.ID = "possible-call"
)

// scans is the source of what scanned programs can call. A scan shows what a program
// can do, not what it will, so each need comes with a finding in place of a grant.
var scans = Pass{
	Title: "What a scan shows",
	Kinds: []model.Kind{
		{
			ID:      likelyCall,
			Meaning: "the account lacks a rule for a call that the program probably makes: one that is new in this release, a watch that always starts, recording events, or an owner's finalizers on OpenShift. It is a warning",
			Fix:     "Add the rule to the role, or under `grants` in the config file. If this install never makes the call, list the need under `disable`",
		},
		{
			ID:      possibleCall,
			Meaning: "the account lacks a rule for a call that the program can make, but may never make. Only `check --all-calls` lists them all",
			Fix:     "Add the rule only if you use the feature that makes the call",
		},
	},
	Needs: func(v *view.View) []model.Need {
		var needs []model.Need
		for _, programs := range v.Programs {
			for _, p := range programs {
				if !v.AnyVersion && p.IsScanned() && v.Install.HasToken(p.Container.Workload) {
					needs = append(needs, needsOfScan(v, p)...)
				}
			}
		}
		return needs
	},
}

// refusedCall is a call that an account's roles do not allow.
type refusedCall struct {
	missing []rbac.Permission
	// reason is a phrase that follows the image: "watches it in main.main".
	reason string
	// finding is empty for a call that is not worth one unasked.
	finding   model.ID
	grantable bool
}

// needsOfScan returns a need for each call that would be refused. Those on one
// resource share their finding.
func needsOfScan(v *view.View, p view.Program) []model.Need {
	w := p.Container.Workload
	holds := v.Holds(view.HolderOf(w))
	reach := v.ReachOf(w.Account, holds)
	type key struct {
		resource kube.Resource
		finding  model.ID
	}
	var order []key
	calls := map[key][]refusedCall{}
	for _, call := range p.Scan.Calls {
		resource, api := v.ResourceOf(call)
		if api != view.KnownAPI {
			continue
		}
		c := refuse(v, p, holds, call, resource, v.ReachFor(resource, reach))
		if c.finding == "" && v.Config.AllCalls {
			c.finding = possibleCall
		}
		if k := (key{resource, c.finding}); c.missing != nil && c.finding != "" {
			if calls[k] == nil {
				order = append(order, k)
			}
			calls[k] = append(calls[k], c)
		}
	}
	var needs []model.Need
	for _, k := range order {
		n := model.Need{
			ID: model.NeedID(model.FromScan, rbac.Permission{Resource: k.resource}), Origin: model.FromScan, Holder: view.HolderOf(w),
			Certainty: model.Possible, Workload: w, FixedScope: true,
		}
		n.Instead = findingAbout(n, p, holds, calls[k])
		for _, c := range calls[k] {
			n.Permissions, n.Scanned, n.Reason = c.missing, c.missing, p.Container.Image+" "+c.reason
			n.UnlessHarmless = c.grantable && v.Config.GrantFromScans
			needs = append(needs, n)
		}
	}
	return needs
}

// refuse returns what a call lacks, and how much is to be made of that.
func refuse(v *view.View, p view.Program, holds rbac.Holds, call scan.Call, resource kube.Resource, reach view.Reach) refusedCall {
	// A cache lists all objects of its scope. Any other call is for objects that the scan does not know.
	listsAll := (call.Use == scan.Watch || call.Use == scan.CachedRead) && !reach.Unclear
	var c refusedCall
	for _, scope := range reach.Scopes {
		for _, verb := range call.Verbs {
			if wanted := (rbac.Permission{Verb: verb, Resource: resource, Scope: scope}); listsAll || !v.HeldInPart(holds, wanted) {
				c.missing = append(c.missing, wanted)
			}
		}
	}
	if c.missing = v.Missing(view.HolderOf(p.Container.Workload), holds, c.missing); c.missing == nil {
		return c
	}
	sureWatch := call.Use == scan.Watch && call.Sure
	// Without patch, only the count of a repeated event is lost.
	losesEvents := call.Use == scan.Events && !holds.Has(resource, "create")
	var warned bool
	switch c.reason = actionOf(call) + " in " + call.Function; call.Use {
	case scan.Events:
		warned = losesEvents
	case scan.Owner:
		warned = v.Config.OpenShift
		c.reason += ", which needs this rule where admission enforces owner references, as on OpenShift"
	default:
		warned = sureWatch || call.New
	}
	if sureWatch {
		c.reason += ", whenever it starts"
	}
	if call.New && p.Scan.Since != "" {
		c.reason += ", which is new since " + p.Scan.Since
	} else if call.New {
		c.reason += ", which is new in this release"
	}
	if warned {
		c.finding = likelyCall
	}
	c.grantable = (sureWatch || losesEvents) && !reach.Unclear && resource.Group != rbac.Group
	if p.Doubt == view.OtherProgram {
		c.grantable, c.reason = false, c.reason+"; the scan may be of another program of the image, so choose the program with rolefit scan --command"
	} else if p.Doubt == view.OtherArguments && !sureWatch {
		c.grantable, c.reason = false, c.reason+"; another account runs the program with other arguments, and may be the only one that needs this"
	}
	// A program can limit its cache for one resource, and a scan does not show that.
	if role := narrowing(v, holds, c.missing); role != nil && listsAll {
		c.grantable, c.reason = false, c.reason+"; "+role.String()+" gives a part of that, which is enough if the program asks for no more"
		if warned && !call.New && narrowsAll(v, holds, c.missing) {
			c.finding = possibleCall
		}
	}
	return c
}

// narrowing returns a role that may limit one of the permissions on purpose, or nil.
func narrowing(v *view.View, holds rbac.Holds, permissions []rbac.Permission) *rbac.Role {
	for _, p := range permissions {
		if role := v.NarrowingAlike(holds, p); role != nil {
			return role
		}
	}
	return nil
}

func narrowsAll(v *view.View, holds rbac.Holds, permissions []rbac.Permission) bool {
	return !slices.ContainsFunc(permissions, func(p rbac.Permission) bool { return v.Narrowing(holds, p) == nil })
}

func actionOf(call scan.Call) string {
	switch call.Use {
	case scan.Watch:
		return "watches " + call.Kind + " objects"
	case scan.CachedRead:
		return "reads " + call.Kind + " objects through a cache"
	case scan.Events:
		return "records events"
	case scan.Owner:
		return "makes a " + call.Kind + " the owner of an object"
	}
	return "calls " + strings.Join(call.Verbs, ", ")
}

// findingAbout reports calls on one resource. The judge adds the permissions.
func findingAbout(n model.Need, p view.Program, holds rbac.Holds, calls []refusedCall) *model.Finding {
	var reasons []string
	for _, c := range calls {
		reasons = append(reasons, c.reason)
	}
	n.Reason = p.Container.Image + " " + strings.Join(slices.Compact(reasons), "; it ")
	f := &model.Finding{
		ID: calls[0].finding, Severity: model.Info, Missing: judge.Lacks(n, ""),
		Remedy: fmt.Sprintf("Add the rule to the role, or under grants in the config file. If this install never makes the call, list %s under disable.", n.ID),
	}
	if f.ID == likelyCall {
		f.Severity = model.Warning
	}
	if unknown := holds.Unknown(); unknown != nil {
		f.Remedy += fmt.Sprintf(" If %s %s gives it, pass that role with --with.", unknown[0].Role.RoleKind(), unknown[0].Role)
	}
	return f
}
