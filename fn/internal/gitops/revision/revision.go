// Package revision reads a commit of a git repository into a folder, through the user's git.
// It only reads objects: the work tree, the index and .git stay as they are, and no hook,
// filter or export attribute applies.
package revision

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
)

// MergeBase returns the last commit that HEAD has in common with rev, in the repository at root.
func MergeBase(ctx context.Context, root, rev string) (string, error) {
	shallow, err := output(ctx, root, "rev-parse", "--is-shallow-repository")
	if errors.Is(err, exec.ErrNotFound) {
		return "", errors.New("git is not on PATH; install it")
	} else if err != nil {
		return "", fmt.Errorf("%w; run this in a clone of the repository", err)
	}
	const deepen = "the clone is shallow, so run git fetch --unshallow, and fetch that branch. In GitHub Actions, give actions/checkout fetch-depth: 0"
	commit, err := output(ctx, root, "rev-parse", "--verify", "--quiet", "--end-of-options", rev+"^{commit}")
	switch {
	case ctx.Err() != nil:
		return "", context.Cause(ctx)
	case err != nil && shallow == "true":
		return "", errors.New("the repository has no such commit; " + deepen)
	case err != nil || strings.HasPrefix(commit, "^"):
		return "", errors.New("the repository has no such commit; name one branch, tag or commit, and git fetch it first")
	}
	base, err := output(ctx, root, "merge-base", commit, "HEAD")
	switch exit, _ := errors.AsType[*exec.ExitError](err); {
	case exit == nil || exit.ExitCode() != 1:
		return base, err
	case shallow == "true":
		return "", errors.New("it has no commit in common with HEAD; " + deepen)
	}
	return "", errors.New("it has no commit in common with HEAD; name the branch that this one is to be merged into")
}

// command never fetches: a partial clone would otherwise download what it lacks into .git.
func command(ctx context.Context, root string, args ...string) (*exec.Cmd, *bytes.Buffer) {
	var stderr bytes.Buffer
	cmd := exec.CommandContext(ctx, "git", args...)
	cmd.Dir, cmd.Stderr = root, &stderr
	cmd.Env = append(os.Environ(), "GIT_NO_LAZY_FETCH=1", "GIT_ALLOW_PROTOCOL=", "GIT_OPTIONAL_LOCKS=0")
	return cmd, &stderr
}

func output(ctx context.Context, root string, args ...string) (string, error) {
	cmd, stderr := command(ctx, root, args...)
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("git %s failed (%w): %s", args[0], err, strings.TrimSpace(stderr.String()))
	}
	return strings.TrimSuffix(string(out), "\n"), nil
}
