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
	{
		ID:      model.HeldBack,
		Meaning: "the rule was not added, because it is [sensitive](security.md#what-needs-consent) and needs your approval. The message names the risk, such as reading Secrets",
		Fix:     "Review the rule, and run the `rolefit approve` command that the finding prints. You can also list the need under `consent` in the config file, or pass `--allow-sensitive`. Some rules, such as `escalate`, must be written under `grants` by hand",
	},
	{
		ID:      model.NotApproved,
		Meaning: "the rule was not added, because [`approvedOnly`](approve.md) is set and the rule is not under `grants`",
		Fix:     "Run `rolefit approve`, review the config file's diff, and commit it",
	},
	{
		ID:      neverGranted,
		Meaning: "the rule was not added, because `never` in the config file forbids it",
		Fix:     "Turn off the feature that needs the rule, or change `never`",
	},
	{
		ID:      MissingRule,
		Meaning: "a rule is missing, and rolefit did not add it. For example, there are no manifests to patch, or a role that is not in the input may already have it",
		Fix:     "Add the rule that the finding shows to the account's role. If that role is not in the input, pass it with `--with`",
	},
	{
		ID:      UnboundAccount,
		Meaning: "a ServiceAccount needs a rule, and no binding in the manifests names that account",
		Fix:     "Add a role and a binding for the account. In a chart, look for a value such as `rbac.create`",
	},
	{
		ID:      defaultAccount,
		Meaning: "the pod needs a rule, and runs as the ServiceAccount `default`, which other pods share",
		Fix:     "Create a ServiceAccount for the pod, bind a role to it, and set `serviceAccountName`",
	},
	{
		ID:      foreignAccount,
		Meaning: "the manifests neither define nor bind the account that was refused",
		Fix:     "Run rolefit on the manifests that define the account, or correct the namespace of the binding's subject",
	},
	{
		ID:      notServed,
		Meaning: "the cluster does not serve the resource, so a rule would only turn 403 into 404",
		Fix:     "Run a release of the program that supports this cluster, or turn off the feature that uses that API",
	},
	{
		ID:      missingCRD,
		Meaning: "a program uses a custom resource, and the manifests have other CRDs of its API group but not that one",
		Fix:     "Add the CRDs of this release. If the CRD is installed another way, pass it with `--with`",
	},
	{
		ID:      staleCRD,
		Meaning: "a request used the singular name of a resource, and the role has the plural. The CRD in the cluster is probably older than the program",
		Fix:     "Apply the CRDs of this release, and remove the old one. `helm upgrade` does not do that",
	},
}
