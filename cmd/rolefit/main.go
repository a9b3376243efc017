// Command rolefit adds the RBAC that rendered Kubernetes manifests lack.
package main

import (
	"os"
	"runtime"
	"runtime/debug"

	"github.com/rolefit/rolefit/fn/cli"
)

func main() {
	delayFirstCollection()
	os.Exit(cli.Main(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

// delayFirstCollection lets the heap reach 32 MB, not 4, before garbage is
// collected. Most runs end sooner, and the others go on at the usual pace.
func delayFirstCollection() {
	if os.Getenv("GOGC") != "" {
		return
	}
	usual := debug.SetGCPercent(800)
	runtime.AddCleanup(new([32]byte), func(percent int) { debug.SetGCPercent(percent) }, usual)
}
