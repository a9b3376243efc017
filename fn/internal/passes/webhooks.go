package passes

import (
	"fmt"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/kube"
	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/rbac"
	"github.com/rolefit/rolefit/fn/internal/view"
)

const noCABundle model.ID = "no-ca-bundle"

// webhooks checks for a webhook whose CA nobody can fill in.
var webhooks = Pass{
	Kinds: []model.Kind{{
		ID:      noCABundle,
		Meaning: "a webhook has no `caBundle`, no annotation for a CA injector, and no account that can write it",
		Fix:     "Let the webhook's server patch that one object, or set `caBundle` or the annotation of a CA injector",
	}},
	Check: func(v *view.View, _ []*model.Verdict) []model.Finding {
		if len(v.Running()) == 0 {
			return nil
		}
		var found []model.Finding
		for _, meta := range v.Install.WebhooksWithoutCA() {
			resource := kube.Resource{Group: "admissionregistration.k8s.io", Name: strings.ToLower(meta.Kind) + "s"}
			if v.AnyoneMay(resource, "update", "patch") {
				continue
			}
			found = append(found, model.Finding{
				ID: noCABundle, Severity: model.Warning,
				Message: fmt.Sprintf("%s %s has no caBundle, and no account in these manifests can update or patch %s to fill it in", meta.Kind, meta.Name, resource),
				Remedy:  "If the webhook's server writes its own CA there, give its account get and patch (or update) on this one object. Otherwise set caBundle, or the annotation of a CA injector.",
			}.About(meta.Kind, rbac.Key{Name: meta.Name}, meta))
		}
		return found
	},
}
