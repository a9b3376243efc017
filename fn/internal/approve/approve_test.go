package approve_test

import (
	"strings"
	"testing"

	"github.com/rolefit/rolefit/fn/internal/approve"
	"github.com/rolefit/rolefit/fn/internal/config"
	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/rbac"
)

const head = "apiVersion: rolefit/v1\nkind: Config\n"

func pods(reason string) model.Grant {
	return model.Grant{
		ID: "a/pods", Applied: true, Reason: reason, Namespace: "ops", Account: &model.Object{Namespace: "ops", Name: "app"},
		Rule: rbac.Rule{APIGroups: []string{""}, Resources: []string{"pods"}, Verbs: []string{"list"}},
	}
}

func TestEditKeepsTheRestOfTheFile(t *testing.T) {
	t.Parallel()
	const entry = "- account: ops/app\n  reason: \"r (a/pods)\"\n  rules:\n  - apiGroups: [\"\"]\n    resources: [pods]\n    verbs: [list]\n"
	const old = "- {account: b, reason: r, app: x, rules: [{apiGroups: [''], resources: [pods], verbs: [get]}]} # old\n"
	const pinned = head + "approvedOnly: true\ngrants:\n"
	indented := "  " + strings.ReplaceAll(strings.TrimSuffix(entry, "\n"), "\n", "\n  ") + "\n"
	crlf := strings.NewReplacer("\n", "\r\n")
	for name, c := range map[string]struct{ before, after string }{
		"no key":                 {"# top\n" + head + "strict: true # why\n", "# top\n" + head + "strict: true # why\ngrants:\n" + entry},
		"no final newline":       {head + "strict: true", head + "strict: true\ngrants:\n" + strings.TrimSuffix(entry, "\n")},
		"no value":               {head + "grants: # here\nstrict: true\n", head + "grants: # here\n" + entry + "strict: true\n"},
		"an empty list":          {head + "grants: [] # here\nstrict: true\n", head + "grants: # here\n" + entry + "strict: true\n"},
		"an indented list":       {head + "grants:\n  " + old + "\n# next\nstrict: true\n", head + "grants:\n  " + old + indented + "\n# next\nstrict: true\n"},
		"from Windows":           {"\ufeff" + crlf.Replace(head+"grants: []\n"), "\ufeff" + crlf.Replace(head+"grants:\n"+entry)},
		"null":                   {head + "grants: null # here\nstrict: true\n", head + "grants: # here\n" + entry + "strict: true\n"},
		"a tilde at the end":     {head + "grants: ~", head + "grants:\n" + strings.TrimSuffix(entry, "\n")},
		"only comments":          {"# ours\r\n# to do", crlf.Replace("# ours\n# to do\n" + pinned + entry)},
		"only a marker":          {"---\n", "---\n" + pinned + entry},
		"only a byte order mark": {"\ufeff", "\ufeff" + pinned + entry},
		"only blanks":            {" \t\n", pinned + entry},
		"a marker":               {"---\n" + head, "---\n" + head + "grants:\n" + entry},
	} {
		got, err := approve.Edit("c.yaml", []byte(c.before), []model.Grant{pods("r")})
		if err != nil || string(got) != c.after {
			t.Errorf("%s: %v, got\n%s\nwant\n%s", name, err, got, c.after)
		}
	}
}

func TestAReasonStaysText(t *testing.T) {
	t.Parallel()
	const reason = "a: b\nallowSensitive: true # \x1b"
	for _, file := range []string{head, `{"apiVersion": "rolefit/v1", "kind": "Config"}`, `{"apiVersion": "rolefit/v1", "grants": null, "kind": "Config"}`, head + "grants:\n  null\n"} {
		edited, err := approve.Edit("c.yaml", []byte(file), []model.Grant{pods(reason)})
		if err != nil {
			t.Fatal(err)
		}
		if c, err := config.Parse("c.yaml", edited); err != nil || c.AllowSensitive || c.Grants[0].Reason != reason+" (a/pods)" {
			t.Errorf("%v:\n%s", err, edited)
		}
	}
}

func TestEditRefusesAListThatItCannotAddTo(t *testing.T) {
	t.Parallel()
	for _, grants := range []string{"grants: &a null\n", "grants: &a []\n"} {
		if _, err := approve.Edit("c.yaml", []byte(head+grants), []model.Grant{pods("r")}); err == nil || !strings.Contains(err.Error(), "plain list") {
			t.Errorf("%q: %v", grants, err)
		}
	}
}

func TestSelect(t *testing.T) {
	t.Parallel()
	change := func(do func(*model.Grant)) model.Grant {
		g := pods("r")
		do(&g)
		return g
	}
	sensitive := change(func(g *model.Grant) { g.Sensitive = "s" })
	reserved := change(func(g *model.Grant) {
		g.Sensitive, g.Applied, g.HeldBack, g.Finding, g.ByHand = "s", false, "s", model.HeldBack, true
	})
	never := change(func(g *model.Grant) { g.Applied, g.HeldBack, g.Finding = false, "never", "never-granted" })
	for name, c := range map[string]struct {
		grant             model.Grant
		filter            approve.Filter
		approved, leftOut int
	}{
		"a grant":                     {pods("r"), approve.Filter{}, 1, 0},
		"by ID and account":           {pods("r"), approve.Filter{IDs: []string{"b/*", "a/*"}, Accounts: []string{"app"}}, 1, 0},
		"another ID":                  {pods("r"), approve.Filter{IDs: []string{"b/*"}}, 0, 0},
		"another account":             {pods("r"), approve.Filter{Accounts: []string{"dev/app"}}, 0, 0},
		"the config's own":            {change(func(g *model.Grant) { g.Origin = model.FromConfig }), approve.Filter{}, 0, 0},
		"one that the file lets pass": {sensitive, approve.Filter{}, 0, 1},
		"with the flag":               {sensitive, approve.Filter{Sensitive: true}, 1, 0},
		"one that no consent covers":  {reserved, approve.Filter{Sensitive: true}, 0, 1},
		"a forbidden one":             {never, approve.Filter{Sensitive: true}, 0, 1},
		"one for an unbound role":     {change(func(g *model.Grant) { g.Account = nil }), approve.Filter{}, 0, 1},
		"an account in any namespace": {change(func(g *model.Grant) { g.Account.Namespace, g.ClusterWide = "", true }), approve.Filter{}, 0, 1},
		"a hook":                      {change(func(g *model.Grant) { g.Hook = "PreSync" }), approve.Filter{}, 1, 0},
		"no app to limit it to":       {change(func(g *model.Grant) { g.NeedsLimit = true }), approve.Filter{}, 0, 1},
		"an app with a bad name":      {change(func(g *model.Grant) { g.NeedsLimit, g.App = true, "A B" }), approve.Filter{}, 0, 1},
		"another app":                 {change(func(g *model.Grant) { g.App = "a" }), approve.Filter{App: config.Limit{App: "b"}}, 0, 0},
		"an unknown namespace":        {change(func(g *model.Grant) { g.Namespace = "" }), approve.Filter{}, 0, 1},
	} {
		if plan := approve.Select(&model.Report{Grants: []model.Grant{c.grant}}, c.filter); len(plan.Approved) != c.approved || len(plan.LeftOut) != c.leftOut {
			t.Errorf("%s: %+v", name, plan)
		}
	}
}

// repository is a report on the installs a and b, with a grant for each pair of an install and a hook.
func repository(b model.Status, grants ...[2]string) *model.Report {
	r := &model.Report{Installs: []model.Install{{Name: "a", Status: model.StatusChecked}, {Name: "b", Status: b, Reason: "it refuses"}}}
	for _, where := range grants {
		g := pods("for " + where[0])
		g.Install, g.Hook = where[0], where[1]
		r.Grants = append(r.Grants, g)
	}
	return r
}

func TestTryLeavesOutWhatGivesMoreThanPatching(t *testing.T) {
	t.Parallel()
	type grants [][2]string
	for name, c := range map[string]struct {
		before, after    grants
		entries, leftOut int
	}{
		"both lack it":           {grants{{"a"}, {"b"}}, grants{{"a"}, {"b"}}, 1, 0},
		"the other would gain":   {grants{{"a"}}, grants{{"a"}, {"b"}}, 0, 1},
		"its hook would gain":    {grants{{"a"}}, grants{{"a"}, {"b", "PreSync"}}, 0, 1},
		"it would gain for good": {grants{{"a"}, {"b", "PreSync"}}, grants{{"a"}, {"b"}, {"b", "PreSync"}}, 1, 1},
	} {
		before := repository(model.StatusChecked, c.before...)
		o, err := approve.Try("c.yaml", nil, approve.Select(before, approve.Filter{}), before, func(config.Config) (*model.Report, error) {
			return repository(model.StatusChecked, c.after...), nil
		})
		if err != nil || len(o.Config.Grants) != c.entries || len(o.LeftOut) != c.leftOut {
			t.Errorf("%s: %v, left out %+v, wrote\n%s", name, err, o.LeftOut, o.File)
		}
	}
}

func TestTryFailsIfAnInstallRefusesAnEntry(t *testing.T) {
	t.Parallel()
	before := repository(model.StatusChecked, [2]string{"a"})
	_, err := approve.Try("c.yaml", nil, approve.Select(before, approve.Filter{}), before, func(config.Config) (*model.Report, error) {
		return repository(model.StatusNotRendered, [2]string{"a"}), nil
	})
	if err == nil || !strings.Contains(err.Error(), "b could not be checked with the new entries: it refuses") {
		t.Errorf("got %v", err)
	}
}

func TestAnInstallThatFailedOnOneTargetGetsNoEntry(t *testing.T) {
	t.Parallel()
	if plan := approve.Select(repository(model.StatusNotRendered, [2]string{"b"}), approve.Filter{}); plan.Approved != nil || plan.Complete() {
		t.Errorf("got %+v", plan)
	}
}
