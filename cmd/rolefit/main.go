// Command rolefit adds the RBAC that rendered Kubernetes manifests lack.
package main

import (
	"os"

	"github.com/rolefit/rolefit/fn/cli"
)

func main() {
	if os.Getenv("GOGC") == "" {
		keepMinHeap(0)
	}
	os.Exit(cli.MainAs(os.Args[0], os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}
