// Package render runs Helm and kustomize. It trusts the paths that it is given:
// a caller that renders another's files checks them first.
package render

import (
	"bytes"
	"context"
	"fmt"
	"os/exec"
	"strings"
	"time"
)

// Error is a renderer's failure. Stderr is empty if it could not be started.
type Error struct {
	Command, Stderr string
	err             error
}

func (e *Error) Error() string {
	return strings.TrimRight(fmt.Sprintf("%s failed: %v\n%s", e.Command, e.err, e.Stderr), "\n")
}

func (e *Error) Unwrap() error { return e.err }

// Helmfile runs helmfile in a folder. It can run any command that its files name.
func Helmfile(ctx context.Context, dir string, args ...string) ([]byte, error) {
	cmd := exec.CommandContext(ctx, "helmfile", args...)
	cmd.Dir = dir
	return run(ctx, cmd)
}

// run returns what a renderer printed, only if it succeeded.
func run(ctx context.Context, cmd *exec.Cmd) ([]byte, error) {
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	cmd.WaitDelay = time.Second // a child of the renderer may keep its output open
	output, err := cmd.Output()
	switch command := strings.Join(cmd.Args[:2], " "); {
	case ctx.Err() != nil:
		return nil, fmt.Errorf("%s was stopped: %w", command, context.Cause(ctx))
	case err != nil:
		return nil, &Error{command, stderr.String(), err}
	}
	return output, nil
}
