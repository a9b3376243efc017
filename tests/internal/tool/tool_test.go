package tool

import (
	"strings"
	"testing"
)

func TestAMissingInstallerIsNamed(t *testing.T) {
	t.Setenv("HOME", t.TempDir())
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	t.Setenv("PATH", t.TempDir())
	_, err := Helm4.Install()
	for _, want := range []string{"micromamba", "kubernetes-helm=4.2.0"} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error that names %s", err, want)
		}
	}
}

func TestACommandSeesNoneOfTheUsersSettings(t *testing.T) {
	t.Setenv("KUBECONFIG", "/home/user/.kube/config")
	t.Setenv("ROLEFIT_KUBE_VERSION", "1.30")
	got := Exec(t, "sh", "-c", `echo "$KUBECONFIG,$ROLEFIT_KUBE_VERSION"`).Output(t)
	if want := "/dev/null,\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
