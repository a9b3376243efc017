package revision

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// shell runs a script in a new folder, with none of the user's git settings.
func shell(t *testing.T, script string) string {
	t.Helper()
	t.Setenv("GIT_CONFIG_GLOBAL", os.DevNull)
	t.Setenv("GIT_CONFIG_NOSYSTEM", "1")
	dir := t.TempDir()
	t.Setenv("GIT_CEILING_DIRECTORIES", filepath.Dir(dir))
	const start = `commit() { git add -A; git -c user.name=test -c user.email=test@example.com commit -q --allow-empty -m "$1"; }
git init -q -b main repo; cd repo
`
	cmd := exec.CommandContext(t.Context(), "sh", "-ec", start+script)
	cmd.Dir = dir
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	return dir
}

func contents(t *testing.T, dir string) map[string]string {
	t.Helper()
	all := map[string]string{}
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, d fs.DirEntry, err error) error {
		if err != nil || d.IsDir() {
			return err
		}
		if target, err := os.Readlink(filepath.Join(dir, name)); err == nil {
			all[name] = "-> " + target
			return nil
		}
		data, err := os.ReadFile(filepath.Join(dir, name))
		all[name] = string(data)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return all
}

func TestExtractGivesTheMergeBaseAsItWasCommitted(t *testing.T) {
	dir := shell(t, `
mkdir apps; echo old > 'apps/a ü.yaml'; echo '$Format:%H$' > b.yaml; : > empty; ln -s apps link; ln -s ../../outside apps/out
echo '*.yaml export-ignore export-subst filter=mark' > .gitattributes
git init -q sub; (cd sub; echo one > c.yaml; commit one)
commit first
git checkout -qb topic; git checkout -q main; echo later > b.yaml; commit later
git checkout -q topic; echo new > 'apps/a ü.yaml'; (cd sub; echo two > c.yaml; commit two); commit change; echo dirty > empty
git config filter.mark.smudge "touch $PWD/ran; cat"; git config filter.mark.clean "touch $PWD/ran; cat"; git config core.fsmonitor "touch $PWD/ran"`)
	root, into := filepath.Join(dir, "repo"), t.TempDir()
	before := contents(t, dir)
	commit, err := MergeBase(t.Context(), root, "main")
	if err != nil {
		t.Fatal(err)
	}
	files, err := Extract(t.Context(), root, commit, into)
	if want := []string{".gitattributes", "apps/a ü.yaml", "apps/out", "b.yaml", "empty", "link", "sub/c.yaml"}; err != nil || !slices.Equal(files, want) {
		t.Fatalf("%q, %v", files, err)
	}
	want := map[string]string{
		".gitattributes": before["repo/.gitattributes"], "apps/a ü.yaml": "old\n", "apps/out": "-> ../../outside",
		"b.yaml": "$Format:%H$\n", "empty": "", "link": "-> apps", "sub/c.yaml": "one\n",
	}
	if diff := cmp.Diff(want, contents(t, into)); diff != "" {
		t.Error(diff)
	}
	if diff := cmp.Diff(before, contents(t, dir)); diff != "" {
		t.Errorf("the repository changed:\n%s", diff)
	}
}

func TestWhatACloneLacksIsAnErrorWithTheNextStep(t *testing.T) {
	dir := shell(t, `
echo 1 > a; commit first; git branch topic; echo 2 > a; commit second
git checkout -q --orphan other; commit other; git checkout -q topic; echo 3 > a; commit third
git config uploadpack.allowFilter true; cd ..; mkdir plain
git clone -q --depth 1 "file://$PWD/repo" single
git clone -q --depth 1 --no-single-branch "file://$PWD/repo" shallow
git clone -q --no-checkout --filter=blob:none "file://$PWD/repo" partial`)
	before := contents(t, dir)
	for _, c := range []struct{ clone, rev, want string }{
		{"repo", "mian", "git fetch it first"},
		{"repo", "--all", "no such commit"},
		{"repo", "^main", "no such commit"},
		{"repo", "main..topic", "name one branch"},
		{"repo", "other", "no commit in common with HEAD; name the branch"},
		{"plain", "main", "run this in a clone"},
		{"single", "origin/main", "no such commit; the clone is shallow"},
		{"shallow", "origin/main", "no commit in common with HEAD; the clone is shallow"},
		{"partial", "origin/main", "lacks the content of a in that commit"},
	} {
		root := filepath.Join(dir, c.clone)
		commit, err := MergeBase(t.Context(), root, c.rev)
		if err == nil {
			_, err = Extract(t.Context(), root, commit, t.TempDir())
		}
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s in %s: %v, want %q", c.rev, c.clone, err, c.want)
		}
	}
	if diff := cmp.Diff(before, contents(t, dir)); diff != "" {
		t.Errorf("a repository changed:\n%s", diff)
	}
}
