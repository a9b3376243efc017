package listing

import (
	"slices"
	"strings"
	"testing"

	"github.com/rolefit/rolefit/fn/internal/catalog"
	"github.com/rolefit/rolefit/fn/internal/fit"
	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/report"
)

func TestOnly(t *testing.T) {
	all := &Listing{
		Components:    []Component{{Name: "dns-server", Needs: []Need{{ID: "dns-server/pods"}, {ID: "dns-server/nodes"}}}, {Name: "dns-sync"}},
		PlatformRules: []PlatformRule{{ID: "platform/leases"}},
	}
	for name, want := range map[string][]string{
		"dns-server":       {"dns-server", "dns-server/pods", "dns-server/nodes"},
		"dns-server/nodes": {"dns-server", "dns-server/nodes"},
		"platform/leases":  {"platform/leases"},
		"leases":           {"platform/leases"},
	} {
		one, err := all.Only(name)
		if err != nil {
			t.Fatal(err)
		}
		var got []string
		for _, e := range one.entries() {
			got = append(got, strings.TrimSuffix(e.heading, ": "))
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
	for name, want := range map[string]string{
		"dns-server/node":    `did you mean "dns-server/nodes"?`,
		"dns-server/secrets": "rolefit knowledge show dns-server lists that profile's needs",
		"dns-sevrer":         `did you mean "dns-server"?`,
		"dns":                "similar names are dns-server, dns-sync",
		"proxy":              "rolefit knowledge list shows all profiles; for your own, add --config or --knowledge",
		"":                   "rolefit knowledge list shows all profiles; for your own, add --config or --knowledge",
	} {
		if _, err := all.Only(name); err == nil || !strings.HasSuffix(err.Error(), want) {
			t.Errorf("%q: got %v, want an error that ends in %q", name, err, want)
		}
	}
}

func TestAConditionAndItsOppositeInWords(t *testing.T) {
	component := &catalog.Component{Settings: map[string]catalog.Setting{
		"elect": {Flags: []string{"leader-elect", "elect"}, Env: []string{"ELECT"}},
		"scope": {Env: []string{"SCOPE"}},
		"gate":  {Flags: []string{"gates"}, Entry: "Slices"},
		"kinds": {Keys: []string{"kinds"}},
	}}
	on, unset := catalog.Condition{Setting: "elect", Enabled: new(true)}, catalog.Condition{Setting: "scope", Set: new(false)}
	for _, c := range []struct {
		condition      catalog.Condition
		want, opposite string
	}{
		{catalog.Condition{Setting: "gate", Enabled: new(false)}, "Slices in --gates is off", "Slices in --gates is on"},
		{catalog.Condition{Setting: "kinds", Has: []string{"a", "b"}}, "kinds in its config file has a or b", "kinds in its config file has none of a, b"},
		{catalog.Condition{Argument: []string{"a", "b"}}, "the command line has a or b", "the command line has none of a, b"},
		{catalog.Condition{Allowed: &catalog.Allowed{Resources: []string{"pods"}, Verbs: []string{"list"}}}, "its account can list pods", "its account cannot list pods"},
		{catalog.Condition{Served: "jobs.batch"}, "jobs.batch is served", "jobs.batch is not served"},
		{catalog.Condition{Served: "a.example.com", Version: "v1"}, "a.example.com is served as v1", "a.example.com is not served as v1"},
		{catalog.Condition{Not: &on}, "--leader-elect is off", "--leader-elect is on"},
		{catalog.Condition{Any: []catalog.Condition{on, unset}}, "(--leader-elect is on or $SCOPE is not set)", "(--leader-elect is off and $SCOPE is set)"},
		{catalog.Condition{All: []catalog.Condition{on, unset}}, "(--leader-elect is on and $SCOPE is not set)", "(--leader-elect is off or $SCOPE is set)"},
	} {
		if got, want := phrases(component, []catalog.Condition{c.condition, {Not: &c.condition}}), []string{c.want, c.opposite}; !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestTextInALinkStaysText(t *testing.T) {
	for _, c := range []struct{ text, address, want string }{
		{"app", "https://example.org/a (b)|c", "[app](https://example.org/a%20%28b%29%7Cc)"},
		{"[a]|\n<b>", "https://example.org", `[\[a\]\| \<b>](https://example.org)`},
		{"*app*", "file:///app", `\*app\*`},
	} {
		if got := link(c.text, c.address); got != c.want {
			t.Errorf("got %s, want %s", got, c.want)
		}
	}
}

func TestEveryFindingAndOriginIsExplainedWithoutLinkSyntax(t *testing.T) {
	ids := append(fit.FindingIDs(), model.MissingPermission, model.PermissionsChanged)
	for _, origin := range []string{"evidence", "implied", "scan", "needs", "command", "dead-rule", "config"} {
		ids = append(ids, origin+"/pods/log")
	}
	for _, id := range ids {
		one, err := empty().Show("[" + id + "]")
		if err != nil {
			t.Fatal(err)
		}
		text := string(one.Text(report.Style{Width: 80}))
		if !strings.HasPrefix(text, id+" (") || !strings.Contains(text, "\n  meaning  ") || !strings.Contains(text, "\n  fix      ") || strings.Contains(text, "](") {
			t.Errorf("%s: got\n%s", id, text)
		}
	}
}

func TestShowGivesAProfileAndAFindingOfTheSameName(t *testing.T) {
	one, err := (&Listing{Components: []Component{{Name: "quota"}}}).Show("quota")
	if err != nil || len(one.Components) != 1 || len(one.Topics) != 1 {
		t.Errorf("got %+v, %v", one, err)
	}
}
