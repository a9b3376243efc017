package main

import (
	"os"
	"strings"
	"testing"
)

func TestTheReadmeShowsWhatIsPrinted(t *testing.T) {
	var findings strings.Builder
	manifests, err := render("../coredns/chart", "1.22", &findings)
	if err != nil || !strings.Contains(manifests, "resources: [endpointslices]") {
		t.Fatalf("the chart was not patched (%v):\n%s", err, manifests)
	}
	readme, err := os.ReadFile("README.md")
	if err != nil {
		t.Fatal(err)
	}
	if !strings.Contains(string(readme), "> dns.yaml\n"+findings.String()+"```") {
		t.Errorf("README.md does not show:\n%s", &findings)
	}
}
