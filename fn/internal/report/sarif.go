package report

import (
	"cmp"
	"io"
	"net/url"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/model"
)

// The part of SARIF 2.1.0 that rolefit fills.
type (
	sarifLog struct {
		Schema  string     `json:"$schema"`
		Version string     `json:"version"`
		Runs    []sarifRun `json:"runs"`
	}
	sarifRun struct {
		Tool struct {
			Driver sarifDriver `json:"driver"`
		} `json:"tool"`
		Results []sarifResult `json:"results"`
	}
	sarifDriver struct {
		Name            string      `json:"name"`
		SemanticVersion string      `json:"semanticVersion"`
		Rules           []sarifRule `json:"rules"`
	}
	sarifRule struct {
		ID               string    `json:"id"`
		ShortDescription sarifText `json:"shortDescription"`
		FullDescription  sarifText `json:"fullDescription"`
		Help             sarifText `json:"help"`
	}
	sarifResult struct {
		RuleID    string          `json:"ruleId"`
		Level     string          `json:"level"`
		Message   sarifText       `json:"message"`
		Locations []sarifLocation `json:"locations"`
	}
	sarifText struct {
		Text string `json:"text"`
	}
	sarifLocation struct {
		PhysicalLocation struct {
			ArtifactLocation struct {
				URI string `json:"uri"`
			} `json:"artifactLocation"`
			Region struct {
				StartLine int `json:"startLine"`
			} `json:"region"`
		} `json:"physicalLocation"`
	}
)

// In a SARIF message, square brackets start a link.
var sarifMessage = strings.NewReplacer(`\`, `\\`, "[", `\[`, "]", `\]`)

// WriteSARIF prints the report for a code scanning service. GitHub refuses the
// whole file for one result without a location, so each gets one.
func WriteSARIF(w io.Writer, r *model.Report, checkout Checkout, version string) error {
	run := sarifRun{Results: []sarifResult{}}
	driver := sarifDriver{Name: "rolefit", SemanticVersion: version, Rules: []sarifRule{}}
	for _, a := range annotationsOf(r) {
		if rule := sarifRuleOf(a.id); !slices.Contains(driver.Rules, rule) {
			driver.Rules = append(driver.Rules, rule)
		}
		result := sarifResult{RuleID: a.id, Level: string(a.severity), Message: sarifText{sarifMessage.Replace(Printable(a.message))}}
		if a.severity == model.Info {
			result.Level = "note"
		}
		at := cmp.Or(a.at, &model.Position{File: checkout.First})
		var location sarifLocation
		location.PhysicalLocation.ArtifactLocation.URI = fileURI(cmp.Or(checkout.Path(at.File), at.File))
		location.PhysicalLocation.Region.StartLine = max(at.Line, 1)
		result.Locations = []sarifLocation{location}
		run.Results = append(run.Results, result)
	}
	run.Tool.Driver = driver
	return writeJSON(w, sarifLog{"https://json.schemastore.org/sarif-2.1.0.json", "2.1.0", []sarifRun{run}})
}

func sarifRuleOf(id string) sarifRule {
	rule := sarifRule{
		ID: id, ShortDescription: sarifText{capital(strings.ReplaceAll(id, "-", " "))},
		FullDescription: sarifText{"A finding of the kind " + id + ", which rolefit reports and does not patch."},
		Help:            sarifText{"The message gives the cause and the fix. To accept it, list " + id + " under ignore in rolefit's config file, with a reason."},
	}
	if id == model.MissingPermission {
		rule.FullDescription.Text = "A workload lacks a permission that rolefit would add."
		rule.Help.Text = "Review the rule with rolefit check --diff, and add it with rolefit check --write. To refuse it, list its ID under disable in the config file."
	}
	return rule
}

func fileURI(name string) string {
	address := url.URL{Path: filepath.ToSlash(name)}
	if filepath.IsAbs(name) {
		address.Scheme, address.Path = "file", "/"+strings.TrimPrefix(address.Path, "/")
	}
	return address.String()
}
