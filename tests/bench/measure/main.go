//go:build bench

// Command measure runs a program, and writes its CPU time in nanoseconds and its
// peak memory in bytes to a file. Linux counts a parent's memory in its child's
// peak, so the parent must be this small.
package main

import (
	"fmt"
	"log"
	"os"
	"os/exec"
	"runtime"
	"syscall"
)

func main() {
	cmd := exec.Command(os.Args[2], os.Args[3:]...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = os.Stdin, os.Stdout, os.Stderr
	if err := cmd.Run(); err != nil {
		log.Fatal(err)
	}
	state := cmd.ProcessState
	peak := state.SysUsage().(*syscall.Rusage).Maxrss
	if runtime.GOOS != "darwin" {
		peak *= 1024
	}
	if err := os.WriteFile(os.Args[1], fmt.Appendln(nil, int64(state.UserTime()+state.SystemTime()), peak), 0o600); err != nil {
		log.Fatal(err)
	}
}
