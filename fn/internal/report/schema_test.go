package report

import (
	"reflect"
	"testing"

	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/schema"
	"github.com/rolefit/rolefit/fn/internal/schema/schematest"
)

// The schema is open, since a later release may add fields and model.IDs.
func TestSchemaFollowsTheTypes(t *testing.T) {
	d := schematest.Deriver{Tag: "json", Open: true, Choices: map[reflect.Type][]any{
		reflect.TypeFor[model.Severity](): {model.Error, model.Warning, model.Info},
		reflect.TypeFor[model.Origin]():   {model.FromPlatform, model.FromProfile, model.FromEvidence, model.FromDeadRule, model.FromManifests, model.FromConfig, model.FromScan, model.FromNeeds, model.FromCommand},
		reflect.TypeFor[model.Status]():   {model.StatusChecked, model.StatusNotRendered},
	}}
	s := d.Of(reflect.TypeFor[model.Report]())
	s.Schema, s.Title, s.Defs = schematest.Draft, "rolefit report", d.Defs
	s.Description = "What --report and --output json write (docs/report.md). Fields are added, never renamed or removed."
	d.Defs["Report"].Properties["apiVersion"].Enum = []any{schema.APIVersion}
	d.Defs["Report"].Properties["kind"].Enum = []any{model.ReportKind}
	d.Describe(t, descriptions)
	schematest.Compare(t, "../../../docs/schemas/report.schema.json", s)
}

var descriptions = map[string]string{
	"Report.apiVersion": "The version of this format.",
	"Report.kind":       "The kind of this file.",
	"Report.rolefit":    "What made the report.",
	"Tool.version":      "The version of rolefit.",
	"Tool.knowledge":    "The digest of its shipped knowledge, as rolefit --version prints it.",
	"Report.target":     "The cluster that the manifests were checked for.",
	"Report.changed":    "Whether patching changes the input.",
	"Report.workloads":  "How many workloads were seen, and how many are known.",
	"Report.grants":     "Each missing rule, whether or not it was added.",
	"Report.findings":   "What a person should know or fix, the most severe first.",
	"Report.ignored":    "The findings that the config file ignores.",
	"Report.error":      "Why the run failed. The rest is then empty.",

	"Report.installs":   "With --render, each install that was found.",
	"Install.name":      "Unique in the report.",
	"Install.status":    "Whether it was checked.",
	"Install.reason":    "Why it was not rendered.",
	"Install.position":  "The file and line that describe it.",
	"Install.app":       "An Argo CD Application's name, as the config file has it.",
	"Install.project":   "Its project.",
	"Install.workloads": "How many workloads it has.",
	"Install.fixes":     "How to add its missing rules. There are several only if the targets need different ones.",
	"Fix.where":         "What to do with the YAML.",
	"Fix.position":      "The file and line to edit.",
	"Fix.yaml":          "The text to add.",
	"Fix.kubeVersions":  "The targets that need it, if not all do.",
	"Grant.install":     "With --render, the name of its install.",
	"Finding.install":   "With --render, the name of its install. Absent if it concerns no single one.",
	"Position.template": "With --render, the chart's template that the object comes from.",

	"Report.live":       "With --live, what the cluster showed.",
	"Live.logs":         "How many logs were read.",
	"Live.requests":     "Each request that a log shows was refused.",
	"Live.owners":       "What applies the objects that need a change.",
	"Request.account":   "Whose request it was.",
	"Request.rule":      "The request, as a rule.",
	"Request.namespace": "Where it was made. Absent for the whole cluster.",
	"Request.status":    "still-denied, fixed, or unknown if neither an access review nor the readable roles show it.",
	"Request.reviewed":  "Whether the API server gave the status. Otherwise it comes from the roles that could be read.",
	"Request.evidence":  "The denial.",
	"Owner.name":        "The Helm release, Argo CD app, Flux object or controller. Absent if nothing shows one.",
	"Owner.objects":     "Its objects that need a change.",
	"Owner.next":        "How to make the change. The wording may change.",
	"Owner.command":     "The command to run next, for a shell.",

	"Report.base":           "With --base, what was compared. Grants and findings are then only the new ones.",
	"Base.revision":         "The revision, as it was given.",
	"Base.commit":           "The last commit that it has in common with HEAD.",
	"Base.oldProblems":      "How many missing rules, errors and warnings were left out, counted for each target.",
	"Base.accounts":         "Each subject whose permissions change.",
	"Base.notCompared":      "The installs that were rendered in only one of the two revisions.",
	"AccountChange.install": "The name of the install.",
	"AccountChange.account": "A ServiceAccount, a User or a Group.",
	"AccountChange.gains":   "The permissions that it has now and did not have before.",
	"AccountChange.losses":  "The permissions that it no longer has.",
	"Access.rule":           "The rule, unless role is set.",
	"Access.role":           "A bound role whose rules are not in the input.",
	"Access.clusterWide":    "Whether it applies in the whole cluster.",
	"Access.namespace":      "Where it applies otherwise.",
	"Access.sensitive":      "The risk, if the rule is sensitive.",

	"Target.kubeVersions": "Minor versions, the oldest first. After a failure, as they were given.",
	"Target.namespace":    "The namespace that was given for objects that have none.",
	"Target.openShift":    "Whether the target was said to be OpenShift.",

	"Workloads.total":      "The workloads in the input.",
	"Workloads.recognized": "Those in which a profile covers the image and tag of each container.",
	"Workloads.scanned":    "Those with RBAC that were not recognized, and have a scan or a profile for each container.",
	"Workloads.withRBAC":   "Those that run as an account which a binding names.",
	"Workloads.unchecked":  "Those with RBAC that were neither recognized nor scanned.",

	"Grant.id":           "What the annotation rolefit/added lists, and consent and disable refer to.",
	"Grant.origin":       "Where the knowledge of the need came from.",
	"Grant.account":      "The ServiceAccount that gains. Absent for a role that came without a binding.",
	"Grant.hook":         "The events of the hook that the rule is for. Absent for ordinary workloads.",
	"Grant.rule":         "The rule.",
	"Grant.clusterWide":  "Whether the rule applies in the whole cluster.",
	"Grant.namespace":    "Where it applies otherwise. Absent if the manifests name no namespace.",
	"Grant.applied":      "Whether patching adds the rule. If false, heldBack says why.",
	"Grant.heldBack":     "Why the rule was not added.",
	"Grant.finding":      "The ID of the finding that says why the rule was not added.",
	"Grant.sensitive":    "The risk that makes the rule sensitive, whether or not it was approved.",
	"Grant.object":       "The role that the rule is added to.",
	"Grant.companion":    "Whether that role is new, with a binding of the same name.",
	"Grant.position":     "Where the role is in the input. For a companion, the object that it is inserted before.",
	"Grant.workload":     "A workload that needs the rule.",
	"Grant.reason":       "Why it is needed.",
	"Grant.sources":      "URLs of the sources for the need.",
	"Grant.evidence":     "A denial that the rule fixes.",
	"Grant.kubeVersions": "The targets that need it, if not all do.",

	"Finding.id":           "The kind of finding. It is stable.",
	"Finding.severity":     "error: the workload will be refused. warning: probably so. info: what rolefit could not see.",
	"Finding.message":      "What is wrong. The wording may change.",
	"Finding.remedy":       "What to do. The wording may change.",
	"Finding.rules":        "The rules that the message or the fix refers to.",
	"Finding.object":       "The object that it concerns.",
	"Finding.position":     "Where that object starts in the input.",
	"Finding.workload":     "The workload that it affects.",
	"Finding.need":         "The ID of the need behind it.",
	"Finding.sources":      "URLs of the sources for that need.",
	"Finding.evidence":     "The denial behind it.",
	"Finding.kubeVersions": "The target versions on which it occurs, if not on all.",

	"Object.kind":      "The object's kind.",
	"Object.namespace": "Absent if it is cluster-scoped, or its namespace is unknown.",
	"Object.name":      "The object's name.",

	"Position.file":  "The path as it was given, or stdin. With --render, a file of the repository is named from its root.",
	"Position.line":  "Counted from 1. Absent for the file as a whole.",
	"Position.count": "How often the log repeats the denial.",

	"Rule.apiGroups":       "API groups. The core group is the empty string.",
	"Rule.resources":       "Resources and subresources.",
	"Rule.resourceNames":   "The only objects that the rule covers.",
	"Rule.nonResourceURLs": "Paths, in place of resources.",
	"Rule.verbs":           "Verbs.",
}
