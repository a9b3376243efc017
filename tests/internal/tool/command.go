package tool

import (
	"bytes"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// A Command is a program to run, cut off from the user's cluster and settings: of the environment it inherits only
// PATH and TMPDIR, its HOME is a temporary folder, and its KUBECONFIG is empty unless Env sets another.
// Its methods return copies.
type Command struct {
	path  string
	args  []string
	env   []string
	dir   string
	stdin string
}

// A Result is what a Command left behind.
type Result struct {
	Stdout, Stderr string
	Code           int
}

// Command prepares a run of the tool.
func (p Tool) Command(t testing.TB, args ...string) Command {
	t.Helper()
	return Exec(t, p.Path(t), args...)
}

// Exec prepares a run of any other program.
func Exec(t testing.TB, path string, args ...string) Command {
	t.Helper()
	return Command{path: path, args: args, env: environment(t.TempDir())}
}

func environment(home string) []string {
	return []string{"PATH=" + os.Getenv("PATH"), "TMPDIR=" + os.TempDir(), "HOME=" + home, "KUBECONFIG=" + os.DevNull, "GOGC=" + os.Getenv("GOGC")}
}

// Input sets the standard input.
func (c Command) Input(text string) Command { c.stdin = text; return c }

// Dir sets the working folder.
func (c Command) Dir(dir string) Command { c.dir = dir; return c }

// Env sets variables, each as NAME=VALUE. The last value of a name wins.
func (c Command) Env(variables ...string) Command { c.env = slices.Concat(c.env, variables); return c }

// Run waits for the command. It fails the test only if the command could not be run.
func (c Command) Run(t testing.TB) Result {
	t.Helper()
	var stdout, stderr bytes.Buffer
	cmd := exec.CommandContext(t.Context(), c.path, c.args...)
	cmd.Env, cmd.Dir = c.env, c.dir
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(c.stdin), &stdout, &stderr
	var exit *exec.ExitError
	if err := cmd.Run(); err != nil && !errors.As(err, &exit) {
		t.Fatalf("%s: %v", c, err)
	}
	return Result{stdout.String(), stderr.String(), cmd.ProcessState.ExitCode()}
}

// Output returns the standard output, and fails the test unless the command exits with 0.
func (c Command) Output(t testing.TB) string {
	t.Helper()
	result := c.Run(t)
	if result.Code != 0 {
		t.Fatalf("%s: exit code %d\n%s%s", c, result.Code, result.Stdout, result.Stderr)
	}
	return result.Stdout
}

func (c Command) String() string {
	return filepath.Base(c.path) + " " + strings.Join(c.args, " ")
}

// PathWith returns "PATH=…" for Command.Env, with the tools ahead of the user's own programs.
func PathWith(t testing.TB, tools ...Tool) string {
	t.Helper()
	// Links, because a prefix also holds the package's dependencies: helmfile's has a helm of its own.
	dir := t.TempDir()
	for _, p := range tools {
		if err := os.Symlink(p.Path(t), filepath.Join(dir, p.Program)); err != nil {
			t.Fatal(err)
		}
	}
	return "PATH=" + dir + string(os.PathListSeparator) + os.Getenv("PATH")
}
