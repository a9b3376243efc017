package krm

import (
	"fmt"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/manifest"
	"github.com/rolefit/rolefit/fn/internal/rbac"
	"github.com/rolefit/rolefit/fn/internal/report"
)

// Results restates a report. Notes are left out, so that a list with nothing to
// mend comes back as it went in. For a validator, a missing rule is an error.
func Results(r *report.Report, validator bool) manifest.List {
	var results manifest.List
	for _, g := range r.Grants {
		severity, verb := report.Info, "added"
		if validator {
			severity, verb = report.Error, "missing:"
		}
		if g.Applied {
			results = append(results, result(g.ID, severity, fmt.Sprintf("%s %s %s: %s", verb, g.Rule, g.Where(), g.Reason), g.Object))
		}
	}
	for _, f := range r.Findings {
		if f.Severity != report.Info {
			results = append(results, result(string(f.ID), f.Severity, f.Message+". "+f.Remedy, f.Object))
		}
	}
	return results
}

// apiVersions completes a resourceRef. A report names objects by kind alone.
var apiVersions = map[string]string{
	"Deployment": "apps/v1", "DaemonSet": "apps/v1", "StatefulSet": "apps/v1", "ReplicaSet": "apps/v1", "Job": "batch/v1", "CronJob": "batch/v1",
	"Pod": "v1", "ServiceAccount": "v1",
}

func result(id string, severity report.Severity, message string, o *report.Object) manifest.Map {
	m := manifest.Map{
		manifest.Text("message", report.Printable(message)),
		manifest.Text("severity", string(severity)),
		{Key: "tags", Value: manifest.Map{manifest.Text("id", id)}},
	}
	if o == nil {
		return m
	}
	apiVersion := apiVersions[o.Kind]
	if strings.Contains(o.Kind, "Role") {
		apiVersion = rbac.Group + "/v1"
	}
	ref := manifest.Map{manifest.Text("apiVersion", apiVersion), manifest.Text("kind", o.Kind), manifest.Text("name", o.Name)}
	if o.Namespace != "" {
		ref = append(ref, manifest.Text("namespace", o.Namespace))
	}
	return append(m, manifest.Field{Key: "resourceRef", Value: ref})
}

// Verdict is a validator's whole output. It has no items, since kustomize takes
// even an echo of its input for a change.
func Verdict(r *report.Report) []byte {
	return []byte(manifest.YAML(manifest.Map{
		manifest.Text("apiVersion", "config.kubernetes.io/v1"),
		manifest.Text("kind", "ResourceList"),
		{Key: "items", Value: manifest.List{}},
		{Key: "results", Value: Results(r, true)},
	}))
}
