package scan

import (
	"reflect"
	"strings"
	"testing"

	"github.com/rolefit/rolefit/fn/internal/schema"
	"github.com/rolefit/rolefit/fn/internal/schema/schematest"
)

const schemaFile = "../../../docs/schemas/scan.schema.json"

func choices[T any](values []T) []any {
	var all []any
	for _, value := range values {
		all = append(all, value)
	}
	return all
}

func TestSchemaFollowsTheTypes(t *testing.T) {
	d := schematest.Deriver{Tag: "yaml", Choices: map[reflect.Type][]any{reflect.TypeFor[Use](): choices(Uses), reflect.TypeFor[Cause](): choices(Causes)}}
	s := d.Of(reflect.TypeFor[Scan]())
	s.Schema, s.Title, s.Defs = schematest.Draft, "rolefit scan", d.Defs
	s.Description = "What rolefit scan -o yaml writes, and --knowledge reads (docs/scan.md). rolefit itself checks more."
	d.Defs["Scan"].Properties["apiVersion"].Enum = []any{schema.APIVersion}
	d.Defs["Scan"].Properties["kind"].Enum = []any{Kind}
	d.Defs["Call"].Properties["verbs"].Items.Enum = choices(verbsOf[Request])
	d.Describe(t, descriptions)
	schematest.Compare(t, schemaFile, s)

	validate := schematest.Validator(t, schemaFile)
	if err := validate(sample); err != nil {
		t.Error(err)
	}
	if validate(strings.Replace(sample, "[list, watch]", "['*']", 1)) == nil {
		t.Error("the schema allows a wildcard")
	}
}

var descriptions = map[string]string{
	"Scan.apiVersion": "The version of this format.",
	"Scan.kind":       "The kind of this file.",
	"Scan.image":      "The image that the scan applies to, with a tag, a digest or both.",
	"Scan.digests":    "The digests that the image was found under: its index's and its own.",
	"Scan.command":    "The word of a container's command that starts the program. Absent for the entry point, and for a plain executable.",
	"Scan.path":       "The executable's path in the image. Absent for a plain executable.",
	"Scan.since":      "The earlier release that the calls were compared with.",
	"Scan.go":         "The version of the Go compiler.",
	"Scan.module":     "The path of the main module.",
	"Scan.calls":      "The Kubernetes calls that the program can make.",
	"Scan.gaps":       "The parts of the program that could not be read.",

	"Call.apiVersion": "The kind's group and version. Absent if the executable does not show them.",
	"Call.kind":       "The object's kind.",
	"Call.resource":   "The usual plural of the kind, with any subresource. A CRD in the input corrects the plural.",
	"Call.verbs":      "The verbs that the call needs.",
	"Call.use":        "How the program uses the resource. It limits the verbs.",
	"Call.sure":       "main.main makes the call whenever no other call fails.",
	"Call.new":        "The release in since does not use all of these verbs on the resource.",
	"Call.function":   "One Go function that makes the call.",

	"Gap.cause":     "Why it could not be read. With not-go, other-architecture or unknown-go-version, nothing was read.",
	"Gap.detail":    "A phrase that says more.",
	"Gap.count":     "The number of places.",
	"Gap.functions": "The first few functions with such a place.",
}
