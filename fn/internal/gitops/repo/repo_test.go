package repo

import (
	"slices"
	"testing"
)

func TestIsOwn(t *testing.T) {
	c := Checkout{Remotes: []string{"git@git.example.com:Team/fleet.git"}}
	for url, want := range map[string]bool{
		"https://git.example.com/team/fleet":             true,
		"https://user:token@git.example.com/team/fleet/": true,
		"ssh://git@git.example.com:22/team/fleet.git":    true,
		"https://git.example.com/team/fleet-2":           false,
		"https://example.com/team/fleet":                 false,
		"":                                               false,
	} {
		if c.IsOwn(url) != want {
			t.Errorf("%q: want %v", url, want)
		}
	}
}

func TestUnder(t *testing.T) {
	c := Checkout{Files: []string{"a-b/x", "a.yaml", "a/b/x", "a/x", "a0/x"}}
	if got := c.Under("a"); !slices.Equal(got, []string{"a/b/x", "a/x"}) {
		t.Error(got)
	}
}
