package scripts

import (
	"bytes"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/owenrumney/go-sarif/v3/pkg/report/v210/sarif"
	"github.com/rogpeppe/go-internal/testscript"
	"github.com/santhosh-tekuri/jsonschema/v6"
)

// sarifSchema is OASIS's schema, from go-sarif's source. That library's Validate
// judges its own types, which drop and add keys, and not the bytes of a file.
var sarifSchema = sync.OnceValues(func() (*jsonschema.Schema, error) {
	folder, err := exec.Command("go", "list", "-f", "{{.Dir}}", "github.com/owenrumney/go-sarif/v3/pkg/report/v210/sarif").Output()
	if err != nil {
		return nil, err
	}
	source, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(folder)), "schema.go"))
	if err != nil {
		return nil, err
	}
	parts := bytes.Split(source, []byte("`"))
	if len(parts) != 3 {
		return nil, errors.New("go-sarif's schema.go no longer holds one raw string")
	}
	document, err := jsonschema.UnmarshalJSON(bytes.NewReader(parts[1]))
	if err != nil {
		return nil, err
	}
	compiler := jsonschema.NewCompiler()
	compiler.AssertFormat()
	if err := compiler.AddResource("sarif.json", document); err != nil {
		return nil, err
	}
	return compiler.Compile("sarif.json")
})

// validSARIF also wants what GitHub's code scanning requires beyond the schema.
func validSARIF(ts *testscript.TestScript, text []byte) {
	schema, err := sarifSchema()
	ts.Check(err)
	document, err := jsonschema.UnmarshalJSON(bytes.NewReader(text))
	ts.Check(err)
	ts.Check(schema.Validate(document))
	log, err := sarif.FromBytes(text)
	ts.Check(err)
	says := func(m *sarif.MultiformatMessageString) bool { return m != nil && *m.Text != "" }
	for _, result := range log.Runs[0].Results {
		described := slices.ContainsFunc(log.Runs[0].Tool.Driver.Rules, func(rule *sarif.ReportingDescriptor) bool {
			return *rule.ID == *result.RuleID && says(rule.ShortDescription) && says(rule.FullDescription) && says(rule.Help)
		})
		if !described || len(result.Locations) != 1 || *result.Locations[0].PhysicalLocation.ArtifactLocation.URI == "" {
			ts.Fatalf("the result %s lacks a described rule or a location", *result.RuleID)
		}
	}
}
