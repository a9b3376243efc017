package mutation

const (
	cli      = "fn/cli/"
	manifest = "fn/internal/manifest/"
	plan     = "fn/internal/plan/"
	rbac     = "fn/internal/rbac/"
)

var (
	generated = test{"fn", "TestPromisesHoldOverGeneratedInstalls"}
	placement = test{"fn", "TestPlacement"}
	consent   = test{"fn", "TestConsent"}
	profiles  = test{"fn", "TestProfiles"}
	families  = test{"fn", "TestFamiliesNamesAndScopes"}
	refusals  = test{"fn", "TestDenialsThatGetNoGrant"}
)

// Promises 1 to 3 have a second guard. A fault is made with the guard on, to see the guard act, and with it off, to
// see that the tests do not rest on it.
var (
	ruleTwice    = edit{manifest + "editor.go", "return e.appendTo(old, rules)", "return e.appendTo(old, append(rules, rules...))"}
	editGuardOff = edit{manifest + "verify.go", "return reflect.DeepEqual(want, got)", "return reflect.DeepEqual(want, got) || true"}
	sharedRole   = edit{plan + "place.go", "return s != rbac.Account(c.account)", "return s != rbac.Account(c.account) && s.Kind != rbac.GroupKind"}
	leakGuardOff = edit{plan + "verify.go", "if changes == nil {", "if true {"}
	starGuardOff = edit{plan + "admit.go", "p.Name+p.URL, rbac.All)", `p.Name+p.URL, "**")`}
)

var mutations = []mutation{
	{promise: 1, name: "the last byte is lost", test: test{manifest, "TestNewTextFollowsTheOld"},
		edits: []edit{{manifest + "patch.go", "return append(out, text[done:]...)", "return append(out, text[done:max(done, len(text)-1)]...)"}}},
	{promise: 1, name: "with nothing to add, a line is added", test: test{manifest, "TestEverySpellingTakesARuleAndAnObject"},
		edits: []edit{{manifest + "patch.go", "return slices.Clip(s.raw), nil", `return append(slices.Clip(s.raw), '\n'), nil`}}},
	{promise: 1, name: "a rule is written twice", test: test{manifest, "TestEverySpellingTakesARuleAndAnObject"},
		edits: []edit{ruleTwice}, says: "cannot be edited in place"},
	{promise: 1, name: "a rule is written twice, unguarded", test: test{manifest, "TestEverySpellingTakesARuleAndAnObject"},
		edits: []edit{ruleTwice, editGuardOff}},
	{promise: 1, name: "the guard passes every edit", test: test{manifest, "TestVerifyRefusesAWrongEdit"},
		edits: []edit{editGuardOff}},

	{promise: 2, name: "a group's role is amended", test: placement,
		edits: []edit{sharedRole}, says: "the patch would widen"},
	{promise: 2, name: "a group's role is amended, unguarded", test: generated,
		edits: []edit{sharedRole, leakGuardOff}, says: "permissions are not the old ones plus the grants"},
	{promise: 2, name: "a role is amended that flows into an unseen aggregate", test: placement,
		edits: []edit{{rbac + "policy.go", `strings.Contains(label, "aggregate-to")`, `strings.HasPrefix(label, Group+"/aggregate-to")`}}},
	{promise: 2, name: "a companion copies labels that aggregate it", test: placement,
		edits: []edit{{plan + "companion.go", "delete(labels, key)", "continue"}}},
	{promise: 2, name: "the guard overlooks aggregates", test: test{plan, "TestVerifyRefusesALeak"},
		edits: []edit{{plan + "verify.go", `return leak(role, "everyone who holds it")`, "continue"}}},
	{promise: 2, name: "the guard overlooks other scopes", test: test{plan, "TestVerifyRefusesALeak"},
		edits: []edit{{plan + "verify.go", "b.Namespace != c.namespace || ", ""}}},

	{promise: 3, name: "a wildcard is copied from a rule", test: test{"fn", "TestNoWildcardIsGranted"},
		edits: []edit{starGuardOff}},
	{promise: 3, name: "a wildcard is copied from a log", test: test{"fn", "TestNoWildcardIsGranted"},
		edits: []edit{starGuardOff, {"fn/internal/evidence/validate.go", "check(&d.URL, validURL) && sound", "sound || false"}}, says: "- nonResourceURLs:"},
	{promise: 3, name: "a settled name is dropped", test: families,
		edits: []edit{{plan + "widen.go", "if !a.keepsName(", "if true || !a.keepsName("}}},
	{promise: 3, name: "a profile's scope is always the cluster", test: profiles,
		edits: []edit{{plan + "profiles.go", "return scopes\n", "return []string{\"\"}\n"}}},

	{promise: 4, name: "the annotation lacks the new IDs", test: test{cli, "TestAGrantSaysWhy"},
		edits: []edit{{plan + "place.go", "ids = append(ids, n.id)", "_ = n"}}},
	{promise: 4, name: "the IDs are not sorted", test: placement,
		edits: []edit{{plan + "place.go", "slices.Sort(ids)", ""}}},
	{promise: 4, name: "the report drops the sources", test: test{cli, "TestAGrantSaysWhy"},
		edits: []edit{{plan + "place.go", "Sources: n.sources, ", ""}}},

	{promise: 5, name: "consent is taken for granted", test: consent,
		edits: []edit{{plan + "config.go", "|| d.Config.AllowSensitive", "|| !d.Config.Strict"}}},
	{promise: 5, name: "a log can earn any write", test: consent,
		edits: []edit{{plan + "sensitive.go", "return isRead(p) && open", "return open"}}},
	{promise: 5, name: "consent covers writes to RBAC", test: consent,
		edits: []edit{{plan + "admit.go", `reserved(p); why != ""`, `reserved(p); why != "" && !d.consents(n)`}}},

	{promise: 6, name: "a wiring fault gets a grant", test: test{"fn", "TestAWiringFaultComesBeforeAGrant"},
		edits: []edit{{plan + "causes.go", "a.wiring.Blocking(n.account, n.permissions); ok", "a.wiring.Blocking(n.account, n.permissions); ok && false"}}},
	{promise: 6, name: "the default account gets a grant", test: refusals,
		edits: []edit{{plan + "denials.go", "case account.Name == workload.DefaultAccount:", "case account.Name == workload.DefaultAccount && a.anchors[account] == nil:"}}},
	{promise: 6, name: "an API that is not served gets a grant", test: profiles,
		edits: []edit{{plan + "profiles.go", "a.cluster.Lacks(p.Resource)", "false"}}},

	{promise: 7, name: "labels come in the order of a map", test: test{cli, "TestEveryRunPrintsTheSame"},
		edits: []edit{{plan + "objects.go", "slices.Sorted(maps.Keys(values))", "slices.Collect(maps.Keys(values))"}}},
	{promise: 7, name: "a grant that follows from another waits for the next run", test: generated,
		edits: []edit{{plan + "plan.go", "const maxRounds = 8", "const maxRounds = 1"}}, says: "a second run changes the output"},
	{promise: 7, name: "without a target it asks the current context", test: test{cli, "TestOnlyANamedClusterIsAsked"},
		edits: []edit{{"fn/internal/fit/fit.go", `if c.KubeContext != "" {`, `if c.KubeContext != "" || targets == nil {`}}},

	{promise: 8, name: "a strict run prints before it fails", test: test{cli, "TestAnErrorPrintsNothing"},
		edits: []edit{{cli + "patch.go", "if err := summarize(cmd, c, r); err != nil {", "if err := summarize(cmd, c, r); err != nil {\n_ = emit(cmd.OutOrStdout(), output)"}}},
	{promise: 8, name: "a failure exits with 0", test: test{cli, "TestAnErrorPrintsNothing"},
		edits: []edit{{cli + "main.go", "return exitFailure", "return exitDone"}}},
	{promise: 8, name: "a failed write is ignored", test: test{cli, "TestAFailedWriteIsAnError"},
		edits: []edit{{cli + "run.go", "stdout.Write(output); err != nil", "stdout.Write(output); false"}}},
	{promise: 8, name: "a clean check prints nothing", test: test{cli, "TestACommandThatDoesNotPatchPrintsALine"},
		edits: []edit{{cli + "check.go", "if err == nil {\n\t\terr = emit(", "if err == nil && result.Report.Changed {\n\t\terr = emit("}}},

	{promise: 9, name: "an unknown image goes unmentioned", test: profiles,
		edits: []edit{{plan + "programs.go", "unknown = append(unknown, c.Image)", "continue"}}},
	{promise: 9, name: "a tag that is newer than checked goes unmentioned", test: profiles,
		edits: []edit{{plan + "programs.go", "if coverage != catalog.Covered {", "if coverage != catalog.Covered && coverage != catalog.Newer {"}}},
	{promise: 9, name: "a role outside the stream goes unmentioned", test: profiles,
		edits: []edit{{plan + "programs.go", "t.policy.Role(b.Role) == nil", "false"}}},
	{promise: 9, name: "a cluster beyond the knowledge goes unmentioned", test: profiles,
		edits: []edit{{plan + "programs.go", "c.Known != c.Version", "c.Known > c.Version"}}},
}
