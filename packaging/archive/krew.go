package main

import (
	"cmp"
	"fmt"
	"os"
	"strings"
)

// krewManifest starts the manifest of the kubectl plugin. krewPlatform follows for each archive.
func krewManifest(version string) []byte {
	return fmt.Appendf(nil, `apiVersion: krew.googlecontainertools.github.com/v1alpha2
kind: Plugin
metadata:
  name: rolefit
spec:
  version: v%s
  shortDescription: Find and fix the RBAC that a workload lacks
  description: |
    Explains why a pod gets Forbidden, says whether each request is still
    denied, and prints the command that fixes it in its chart or repository.
    It also checks a cluster before an upgrade. It never writes to a cluster.
  platforms:
`, version)
}

func krewPlatform(goos, goarch, archive string, sum [32]byte) []byte {
	address := strings.TrimSuffix(cmp.Or(os.Getenv("DIST_URL"), "https://example.com/rolefit"), "/") + "/" + archive
	return fmt.Appendf(nil, `    - selector:
        matchLabels: {os: %s, arch: %s}
      uri: %q
      sha256: "%x"
      files:
        - {from: rolefit/bin/%[5]s, to: .}
        - {from: rolefit/LICENSE, to: .}
      bin: %[5]s
`, goos, goarch, address, sum, executable(kubectlPlugin, goos))
}
