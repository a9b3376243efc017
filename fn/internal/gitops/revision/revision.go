// Package revision reads a commit of a git repository into a folder, through the user's git.
// It only reads objects: the work tree, the index and .git stay as they are, and no hook,
// filter or export attribute applies.
package revision

import (
	"context"
	"errors"
	"fmt"
	"os/exec"

	"github.com/rolefit/rolefit/fn/internal/gitops/git"
)

// MergeBase returns the last commit that HEAD has in common with rev, in the repository at root.
func MergeBase(ctx context.Context, root, rev string) (string, error) {
	shallow, err := git.Output(ctx, root, "rev-parse", "--is-shallow-repository")
	if errors.Is(err, git.ErrMissing) {
		return "", err
	} else if err != nil {
		return "", fmt.Errorf("%w; run this in a clone of the repository", err)
	}
	const deepen = "the clone is shallow, so run git fetch --unshallow, and fetch that branch. In GitHub Actions, give actions/checkout fetch-depth: 0"
	commit := git.Commit(ctx, root, rev)
	switch {
	case ctx.Err() != nil:
		return "", context.Cause(ctx)
	case commit == "" && shallow == "true":
		return "", errors.New("the repository has no such commit; " + deepen)
	case commit == "":
		return "", errors.New("the repository has no such commit; name one branch, tag or commit, and git fetch it first")
	}
	base, err := git.Output(ctx, root, "merge-base", commit, "HEAD")
	switch exit, _ := errors.AsType[*exec.ExitError](err); {
	case exit == nil || exit.ExitCode() != 1:
		return base, err
	case shallow == "true":
		return "", errors.New("it has no commit in common with HEAD; " + deepen)
	}
	return "", errors.New("it has no commit in common with HEAD; name the branch that this one is to be merged into")
}
