package config

import (
	"os"
	"reflect"
	"regexp"
	"strings"
	"testing"

	derived "github.com/google/jsonschema-go/jsonschema"

	"github.com/rolefit/rolefit/fn/internal/schema"
	"github.com/rolefit/rolefit/fn/internal/schema/schematest"
)

const (
	schemaFile = "../../../docs/schemas/config.schema.json"
	header     = "apiVersion: rolefit/v1\nkind: Config\n"
)

// FindingIDs is set in ids_test.go.
var FindingIDs []string

func TestSchemaFollowsTheTypes(t *testing.T) {
	d := schematest.Deriver{Tag: "yaml", Choices: map[reflect.Type][]any{reflect.TypeFor[Placement](): {InPlace, Companion}}}
	s := d.Of(reflect.TypeFor[Config]())
	s.Schema, s.Title, s.Defs = schematest.Draft, "rolefit config", d.Defs
	s.Description = "The file of --config, and a KRM function's config (docs/config.md). rolefit itself checks more."
	top := d.Defs["Config"].Properties
	top["apiVersion"].Enum, top["kind"].Enum = []any{schema.APIVersion}, []any{Kind}
	top["kubeVersion"].Type, top["kubeVersion"].Types = "", []string{"string", "array"}
	for _, id := range FindingIDs {
		d.Defs["Ignore"].Properties["id"].Enum = append(d.Defs["Ignore"].Properties["id"].Enum, id)
	}
	d.Defs["Ignore"].Properties["object"].Pattern = objectPattern.String()
	d.Defs["Grant"].Properties["account"].Pattern = accountName.String()
	d.Defs["Grant"].Properties["hook"].Pattern = hookEvents.String()
	d.Defs["Match"].Properties["account"].Pattern = accountPattern.String()
	for _, name := range []string{"Grant", "Match"} {
		d.Defs[name].Properties["app"].Pattern = appName.String()
		d.Defs[name].Properties["project"].Pattern = projectName.String()
	}
	d.Defs["Match"].AnyOf = []*derived.Schema{{Required: []string{"id"}}, {Required: []string{"account"}}}
	d.Defs["Never"].AnyOf = []*derived.Schema{{Required: []string{"apiGroups"}}, {Required: []string{"resources"}}, {Required: []string{"verbs"}}}
	d.Defs["Rule"].Required = []string{"verbs"}
	d.Defs["Rule"].OneOf = []*derived.Schema{{Required: []string{"apiGroups", "resources"}}, {Required: []string{"nonResourceURLs"}}}
	d.Describe(t, descriptions)
	schematest.Compare(t, schemaFile, s)
}

// verdicts returns what the schema and the parser say of a config.
func verdicts(t *testing.T, text string) (bySchema, byParser error) {
	t.Helper()
	_, byParser = Parse("config", []byte(text))
	return schematest.Validator(t, schemaFile)(text), byParser
}

func TestSchemaAndParserRefuseMistakes(t *testing.T) {
	for _, line := range []string{
		"kubeVersion: 1.30", "kubeVersion: [1.30]", "strikt: true", "placement: beside", "evidence: a.log", "needs: role.yaml", "needs: [{file: role.yaml}]",
		"consent: [{reason: r}]", "disable: [{id: a/b}]", "disable: [{account: 'a:b', reason: r}]", "never: [{reason: r}]", "never: [null]",
		"ignore: [{id: held-back, object: web, reason: r}]",
		"consent: [{id: a/b, app: team_dns, reason: r}]", "consent: [{id: a/b, project: '*', reason: r}]", "consent: [{app: dns, reason: r}]",
		"consent: [{id: a/b, app: '', reason: r}]", "grants: [{account: a, project: null, reason: r, rules: [{apiGroups: [''], resources: [pods], verbs: [get]}]}]",
		"grants: [{account: a, hook: '', reason: r, rules: [{apiGroups: [''], resources: [pods], verbs: [get]}]}]",
		"grants: [{account: a, hook: null, reason: r, rules: [{apiGroups: [''], resources: [pods], verbs: [get]}]}]",
		"grants: [{account: a, hook: ', ', reason: r, rules: [{apiGroups: [''], resources: [pods], verbs: [get]}]}]",
		"grants: [{account: a, reason: r}]", "grants: [{account: a, reason: r, rules: [{resources: [pods], verbs: [get]}]}]",
	} {
		if bySchema, byParser := verdicts(t, header+line); bySchema == nil || byParser == nil {
			t.Errorf("%s: the schema says %v, the parser %v; want two errors", line, bySchema, byParser)
		}
	}
}

func TestManualHasEveryKeyAndValidExamples(t *testing.T) {
	data, err := os.ReadFile("../../../docs/config.md")
	if err != nil {
		t.Fatal(err)
	}
	for name := range descriptions {
		if key, ok := strings.CutPrefix(name, "Config."); ok && !strings.Contains(string(data), "`"+key+"`") {
			t.Errorf("docs/config.md does not mention %s", key)
		}
	}
	examples := regexp.MustCompile("(?s)```yaml\n(.*?)```").FindAllStringSubmatch(string(data), -1)
	if examples == nil {
		t.Error("docs/config.md has no example")
	}
	for _, example := range examples {
		text := header + strings.Replace(example[1], header, "", 1)
		if bySchema, byParser := verdicts(t, text); bySchema != nil || byParser != nil {
			t.Errorf("the schema says %v, the parser %v, of:\n%s", bySchema, byParser, text)
		}
	}
}

var descriptions = map[string]string{
	"Config.apiVersion":     "The version of this format.",
	"Config.kind":           "The kind of this file.",
	"Config.metadata":       "For kustomize and kpt. rolefit does not read it.",
	"Config.kubeVersion":    `The target cluster's version, or several for an upgrade. In quotes: "1.30".`,
	"Config.kubeContext":    "A kubeconfig context whose cluster is asked for its version.",
	"Config.namespace":      "The namespace for objects that have none.",
	"Config.openShift":      "The target is OpenShift, which its version does not show.",
	"Config.evidence":       "Files of logs, events or audit events, relative to this file.",
	"Config.with":           "Files or folders of objects that exist elsewhere, relative to this file. They are never written.",
	"Config.knowledge":      "Files or folders of your own profiles, platform rules and scan files, relative to this file.",
	"Config.needs":          "Files with the role that a program's author publishes, each as [ACCOUNT=]FILE, relative to this file.",
	"Config.allowSensitive": "Add all sensitive rules, except those that must be written under grants. To review each rule, use rolefit approve instead.",
	"Config.approvedOnly":   "Grant only what is under grants. Any other missing rule is the error not-approved.",
	"Config.grantFromScans": "Add the rules for watches and event recorders that a scan marks as sure, unless they are sensitive.",
	"Config.strict":         "When patching, exit with 3 and print nothing if an error finding remains.",
	"Config.report":         "Where to write the JSON report, relative to this file.",
	"Config.check":          "As a KRM function, validate and do not patch. It has no effect elsewhere.",
	"Config.placement":      "in-place, the default, edits a role that only this account is bound to. companion leaves every existing role as it is.",
	"Config.grants":         "Permissions that you give. They need no other consent.",
	"Config.consent":        "The sensitive grants that you allow.",
	"Config.disable":        "The needs that are neither granted nor reported.",
	"Config.never":          "Permissions that are not granted, whatever else this file says.",
	"Config.ignore":         "The findings that you accept.",

	"Metadata.name":        "The object's name.",
	"Metadata.namespace":   "The object's namespace. It is not the namespace of the install.",
	"Metadata.labels":      "The object's labels.",
	"Metadata.annotations": "The object's annotations.",

	"Grant.account":     "The ServiceAccount: NAMESPACE/NAME, or NAME in the install's namespace.",
	"Grant.hook":        "Give the rules only to the account's hooks that have exactly these events, such as pre-install,pre-upgrade.",
	"Grant.namespace":   "Where the rules apply, if not in the account's namespace.",
	"Grant.clusterWide": "The rules apply in the whole cluster.",
	"Grant.reason":      "Why. It is shown with the grant.",
	"Grant.rules":       "Rules as in a Role, without wildcards.",
	"Grant.app":         "Apply only in this Argo CD Application: NAME in Argo CD's own namespace, or NAMESPACE/NAME in another.",
	"Grant.project":     "Apply only in the Argo CD Applications of this project.",

	"Rule.apiGroups":       "API groups. The core group is the empty string.",
	"Rule.resources":       "Resources and subresources.",
	"Rule.resourceNames":   "The only objects that the rule covers.",
	"Rule.nonResourceURLs": "Paths, in place of resources. They need clusterWide.",
	"Rule.verbs":           "Verbs.",

	"Match.id":      "A grant's ID, such as coredns/endpointslices. * matches any text.",
	"Match.account": "NAMESPACE/NAME, or NAME in the install's namespace. * matches any text.",
	"Match.reason":  "Why, for whoever reviews this file.",
	"Match.app":     "Apply only in this Argo CD Application: NAME in Argo CD's own namespace, or NAMESPACE/NAME in another.",
	"Match.project": "Apply only in the Argo CD Applications of this project.",

	"Never.apiGroups": "API groups. If left out, any matches. * matches any text.",
	"Never.resources": "Resources, each with its subresources. If left out, any matches. * matches any text.",
	"Never.verbs":     "Verbs. If left out, any matches.",
	"Never.reason":    "Why, for whoever reviews this file.",

	"Ignore.id":     "A finding's ID.",
	"Ignore.object": "The finding's object or workload: Kind/NAME or Kind/NAMESPACE/NAME. If left out, any matches. * matches any text.",
	"Ignore.reason": "Why, for whoever reviews this file.",
}
