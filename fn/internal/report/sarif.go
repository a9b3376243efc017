package report

import (
	"io"
	"net/url"
	"path/filepath"
	"slices"
	"strings"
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
		Name  string      `json:"name"`
		Rules []sarifRule `json:"rules"`
	}
	sarifRule struct {
		ID               string    `json:"id"`
		ShortDescription sarifText `json:"shortDescription"`
	}
	sarifResult struct {
		RuleID    string          `json:"ruleId"`
		Level     string          `json:"level"`
		Message   sarifText       `json:"message"`
		Locations []sarifLocation `json:"locations,omitempty"`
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

// WriteSARIF prints the report for a code scanning service.
func WriteSARIF(w io.Writer, r *Report) error {
	run := sarifRun{Results: []sarifResult{}}
	driver := sarifDriver{Name: "rolefit", Rules: []sarifRule{}}
	for _, a := range annotationsOf(r) {
		if rule := (sarifRule{a.id, sarifText{capital(strings.ReplaceAll(a.id, "-", " "))}}); !slices.Contains(driver.Rules, rule) {
			driver.Rules = append(driver.Rules, rule)
		}
		result := sarifResult{RuleID: a.id, Level: string(a.severity), Message: sarifText{sarifMessage.Replace(Printable(a.message))}}
		if a.severity == Info {
			result.Level = "note"
		}
		if a.at != nil {
			var location sarifLocation
			location.PhysicalLocation.ArtifactLocation.URI = fileURI(a.at.File)
			location.PhysicalLocation.Region.StartLine = max(a.at.Line, 1)
			result.Locations = []sarifLocation{location}
		}
		run.Results = append(run.Results, result)
	}
	run.Tool.Driver = driver
	return writeJSON(w, sarifLog{"https://json.schemastore.org/sarif-2.1.0.json", "2.1.0", []sarifRun{run}})
}

func fileURI(name string) string {
	address := url.URL{Path: filepath.ToSlash(name)}
	if filepath.IsAbs(name) {
		address.Scheme, address.Path = "file", "/"+strings.TrimPrefix(address.Path, "/")
	}
	return address.String()
}
