// Package git runs the user's git, only to read.
package git

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os/exec"
	"slices"
	"strings"
)

// Command never fetches: a partial clone would otherwise download what it lacks into .git.
func Command(ctx context.Context, root string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, "git", append([]string{"-c", "core.fsmonitor=false"}, args...)...)
	cmd.Dir = root
	// A git hook sets these for its own repository, which may not be this one.
	cmd.Env = slices.DeleteFunc(cmd.Environ(), func(variable string) bool {
		name, _, _ := strings.Cut(variable, "=")
		return name == "GIT_DIR" || name == "GIT_WORK_TREE" || name == "GIT_INDEX_FILE"
	})
	cmd.Env = append(cmd.Env, "GIT_NO_LAZY_FETCH=1", "GIT_ALLOW_PROTOCOL=", "GIT_OPTIONAL_LOCKS=0")
	return cmd
}

// ErrMissing is returned if git is not installed.
var ErrMissing = errors.New("git is not on the PATH; install it")

// Output returns what a command prints, without the last line break.
func Output(ctx context.Context, root string, args ...string) (string, error) {
	output, err := Command(ctx, root, args...).Output()
	if failed, ok := errors.AsType[*exec.ExitError](err); ok {
		return "", fmt.Errorf("git %s failed (%w): %s", args[0], err, bytes.TrimSpace(failed.Stderr))
	} else if errors.Is(err, exec.ErrNotFound) {
		return "", ErrMissing
	}
	return strings.TrimSuffix(string(output), "\n"), err
}

// Commit returns the ID of a revision, or "" if the repository has no such commit.
func Commit(ctx context.Context, root, revision string) string {
	id, _ := Output(ctx, root, "rev-parse", "--verify", "--quiet", "--end-of-options", revision+"^{commit}")
	if strings.HasPrefix(id, "^") { // the start of a range
		return ""
	}
	return id
}
