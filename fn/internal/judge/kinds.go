package judge

import "github.com/rolefit/rolefit/fn/internal/model"

// UnboundAccount is about an account that no binding names. NoBinding ends its message.
const (
	UnboundAccount model.ID = "unbound-account"
	NoBinding      string   = "; no binding in these manifests names that account"
)

// MissingRule is also what a source reports if a rule is only a part of the fix.
const MissingRule model.ID = "missing-rule"

const (
	neverGranted   model.ID = "never-granted"
	defaultAccount model.ID = "default-account"
	foreignAccount model.ID = "foreign-account"
	notServed      model.ID = "not-served"
	missingCRD     model.ID = "missing-crd"
	staleCRD       model.ID = "stale-crd"
)

// Kinds documents the findings of the judge. It reports those of package wiring too.
var Kinds = []model.Kind{
	{ID: model.HeldBack, Meaning: "the grant is [sensitive](security.md#what-needs-consent). The finding shows the rule"},
	{ID: model.NotApproved, Meaning: "[`approvedOnly`](approve.md) is set, and the rule is not under `grants`"},
	{ID: neverGranted, Meaning: "the config file forbids it"},
	{ID: MissingRule, Meaning: "a rule is missing, and there are no manifests to put it in, or a role that is not in the input may give it"},
	{ID: UnboundAccount, Meaning: "no binding of the stream names the account"},
	{ID: defaultAccount, Meaning: "the pod runs as `default`, and needs an account of its own"},
	{ID: foreignAccount, Meaning: "the manifests neither define nor bind the account that was refused"},
	{ID: notServed, Meaning: "the cluster does not serve the resource, so a grant would turn 403 into 404"},
	{ID: missingCRD, Meaning: "a program is expected to use a custom resource, and the stream has CRDs of its API group but not that one"},
	{ID: staleCRD, Meaning: "the singular of a resource is refused, and the plural is held"},
}
