package passes

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/rolefit/rolefit/fn/internal/catalog"
	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/rbac"
	"github.com/rolefit/rolefit/fn/internal/view"
)

const (
	unreadObject     model.ID = "unread-object"
	definedTwice     model.ID = "defined-twice"
	skippedFile      model.ID = "skipped-file"
	unknownRole      model.ID = "unknown-role"
	assumedNamespace model.ID = "assumed-namespace"
)

// unread reports whatever else was skipped, assumed or defined twice.
var unread = Pass{
	Title: "Input that was not checked",
	Note:  "This is a warning if it could hide a missing rule, and otherwise `info`.",
	Kinds: []model.Kind{
		{
			ID:      model.NothingChecked,
			Meaning: "the input has no workload and no RBAC. It is a warning if it has no object at all",
			Fix:     "Check that the command that renders the manifests succeeded, and pass its output",
		},
		{
			ID:      model.NotRendered,
			Meaning: "a chart, a kustomization, a HelmRelease, an Application or a similar object was not rendered, so it was not checked. With [`--render`](repository.md), it is an error",
			Fix:     "Run `rolefit check --render`, or render it yourself and pass the output. If `--render` failed, fix the cause in the message",
		},
		{
			ID:      model.PartlyRendered,
			Meaning: "with `--render`, a part of an install was left out or guessed, such as values from an encrypted Secret",
			Fix:     "Keep the values that change images, arguments or RBAC in plain files of the repository",
		},
		{
			ID:      model.UnreadCluster,
			Meaning: "with [`--live`](live.md), some objects or logs could not be read",
			Fix:     "Ask for permission to read them, name one pod, or pass a whole log with `--log`",
		},
		{
			ID:      unreadObject,
			Meaning: "an object has bindings or containers, or names an account to run as, and rolefit [does not know its kind](kinds.md)",
			Fix:     "Pass the objects that it creates with `--with`, or describe its kind in a knowledge file",
		},
		{
			ID:      definedTwice,
			Meaning: "a role, a binding or a workload is [defined twice](grants.md#objects-that-are-defined-twice)",
			Fix:     "If the files are separate installs, check each alone. Otherwise rename or remove one of the two",
		},
		{
			ID:      skippedFile,
			Meaning: "a file in a folder contains no manifests, or cannot be read",
			Fix:     "If it should contain manifests, correct it. Otherwise move it out of the folder",
		},
		{
			ID:      unknownRole,
			Meaning: "a binding refers to a role that is not in the input",
			Fix:     "Pass that role with `--with`",
		},
		{
			ID:      model.UnknownVersion,
			Meaning: "the cluster is older or newer than the Kubernetes versions that rolefit knows",
			Fix:     "Review the added rules. If the cluster is newer, update rolefit",
		},
		{
			ID:      assumedNamespace,
			Meaning: "an account has no namespace, so rolefit took it from a binding or a log",
			Fix:     "Pass `--namespace`",
		},
	},
	Check: func(v *view.View, _ []*model.Verdict) []model.Finding {
		var found []model.Finding
		if f, ok := nothingToCheck(v); ok {
			found = append(found, f)
		}
		for _, u := range v.Unread {
			found = append(found, describeUnread(v, u))
		}
		for _, b := range v.Policy.Bindings {
			if b.Origin == rbac.Stream && v.Policy.Role(b.Role) == nil {
				found = append(found, model.Finding{
					ID: unknownRole, Severity: model.Info,
					Message: fmt.Sprintf("%s refers to %s %s, which is neither in these manifests nor built in", b, b.Role.RoleKind(), b.Role),
					Remedy:  "Pass that role with --with, so that what it gives can be counted.",
				}.AboutBinding(b))
			}
		}
		if c := v.Cluster; c.Known != c.Version {
			first, last := catalog.Versions()
			found = append(found, model.Finding{
				ID: model.UnknownVersion, Severity: model.Info, Subject: c.Version.String(),
				Message: fmt.Sprintf("the knowledge covers Kubernetes %s to %s, so the resources and built-in roles of %s were used for %s", first, last, c.Known, c.Version),
				Remedy:  "Review the grants with that in mind, and look for a newer rolefit if the cluster is newer.",
			})
		}
		for _, account := range v.Install.Assumed {
			found = append(found, namespaceAssumed(account))
		}
		return found
	},
}

func nothingToCheck(v *view.View) (model.Finding, bool) {
	f := model.Finding{
		ID: model.NothingChecked, Severity: model.Info, Message: "nothing was checked: the input has no workload, role or binding",
		Remedy: "Pass the rendered manifests of the workloads, with their RBAC.",
	}
	if v.Install.IsEmpty() {
		f.Severity, f.Message = model.Warning, "nothing was checked: the input has no Kubernetes object"
		f.Remedy = "Check that the command which renders the manifests succeeded. In a pipeline, use set -o pipefail."
	}
	// A log can be explained without manifests.
	return f, v.Logs == nil && len(v.Programs) == 0 && !v.Install.HasRBAC()
}

func describeUnread(v *view.View, u model.Unread) model.Finding {
	f := model.Finding{ID: model.NotRendered, Severity: model.Warning, Object: u.Object, Position: &u.At}
	detail := ""
	if u.Detail != "" {
		detail = ": " + u.Detail
	}
	switch u.Cause {
	case model.NoManifest:
		f.ID, f.Severity = skippedFile, model.Info
		f.Message = u.At.File + " was not read: " + cmp.Or(u.Detail, "it does not start with a Kubernetes object")
		f.Remedy = "If it is meant to contain manifests, give each of its documents an apiVersion and a kind."
	case model.BrokenFile:
		f.ID, f.Message, f.Remedy = skippedFile, u.At.File+" was not read"+detail, "If it contains manifests, correct it. Otherwise move it out of the folder."
	case model.Kustomization:
		f.Message = u.At.File + " is a kustomization, and its files were checked as they are written, not as it renders them" + detail
		f.Remedy = "Render it first: kustomize build FOLDER | rolefit check."
	case model.PatchFile:
		f.Message = u.At.File + " was not read" + detail
		f.Remedy = "Render it first: kustomize build FOLDER | rolefit check."
	case model.Chart:
		f.Message, f.Remedy = u.At.File+" was not checked"+detail, "Render it first: helm template NAME CHART | rolefit check."
	case model.Release:
		f.Message = u.Object.String() + " is rendered by its controller, so its manifests were not checked"
		f.Remedy = "Render its chart or folder with the same values, and pass the result to rolefit."
		if slices.Contains([]string{"HelmRelease", "Kustomization", "Application", "ApplicationSet"}, u.Object.Kind) {
			f.Remedy = "Run rolefit check --render on its repository, which renders and checks each install."
		}
	case model.NestedPods:
		f.ID, f.Message = unreadObject, u.Object.String()+" has containers, or names an account to run them as, and they were not checked"
		f.Remedy = "If its pods are refused, pass their log with --log. To check them, pass the workload that it creates with --with, or describe its kind in a knowledge file."
		if !v.RunsWithRBAC(u) {
			f.Severity = model.Info
		}
	case model.NestedRBAC:
		f.ID, f.Message = unreadObject, u.Object.String()+" is or contains a binding of a kind that rolefit does not read, so what it gives was not counted"
		f.Remedy = "Pass the rbac.authorization.k8s.io objects that it produces, such as the output of oc process."
	case model.ClusterPart:
		f.ID, f.Position, f.Subject, f.Message = model.UnreadCluster, nil, u.Detail, u.Detail
		f.Remedy = "The rest was checked. To see more, ask for the role in docs/live.md, name one pod, or pass a whole log with --log."
	case model.Duplicate:
		f.ID, f.Message = definedTwice, fmt.Sprintf("%s is defined twice, at %s and at %s", u.Object, u.Detail, u.At)
		f.Remedy = "If the files are separate installs, such as staging and production, run rolefit on each alone. Otherwise rename or remove one of the two."
	}
	return f
}

func namespaceAssumed(account rbac.Key) model.Finding {
	return model.Finding{
		ID: assumedNamespace, Severity: model.Info, Object: model.ObjectOf(rbac.ServiceAccountKind, account),
		Message: fmt.Sprintf("ServiceAccount %s names no namespace, and was assumed to be the subject %s", account.Name, account),
		Remedy:  "Pass --namespace to say where objects without one will be installed.",
	}
}
