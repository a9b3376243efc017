package report_test

import (
	"os"
	"regexp"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/rolefit/rolefit/fn/internal/report"
)

// The page is the list that users hold rolefit to, so an ID may only be added.
func TestTheDocsListEveryID(t *testing.T) {
	page, err := os.ReadFile("../../../docs/findings.md")
	if err != nil {
		t.Fatal(err)
	}
	var documented []string
	for _, cell := range regexp.MustCompile("(?m)^\\| `[^|]*").FindAllString(string(page), -1) {
		documented = append(documented, regexp.MustCompile("[a-z-]+").FindAllString(cell, -1)...)
	}
	documented = slices.DeleteFunc(documented, func(word string) bool { return report.Severity(word).Rank() >= 0 })
	slices.Sort(documented)
	if diff := cmp.Diff(documented, report.IDs()); diff != "" {
		t.Errorf("docs/findings.md and the IDs differ (-docs +code):\n%s", diff)
	}
}
