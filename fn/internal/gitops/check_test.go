package gitops

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/rolefit/rolefit/fn/internal/catalog"
	"github.com/rolefit/rolefit/fn/internal/config"
	"github.com/rolefit/rolefit/fn/internal/evidence"
	"github.com/rolefit/rolefit/fn/internal/fit"
	"github.com/rolefit/rolefit/fn/internal/gitops/repo"
	"github.com/rolefit/rolefit/fn/internal/kube"
	"github.com/rolefit/rolefit/fn/internal/manifest"
	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/place"
	"github.com/rolefit/rolefit/fn/internal/rbac"
	"github.com/rolefit/rolefit/fn/internal/view"
)

// appText has an account, its role and a pod, as Helm prints them.
func appText(name string) string {
	return strings.ReplaceAll(`---
# Source: app/templates/role.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: NAME}
rules:
- {apiGroups: [""], resources: [pods], verbs: [get]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: NAME}
roleRef: {kind: Role, name: NAME}
subjects: [{kind: ServiceAccount, name: NAME}]
---
{apiVersion: v1, kind: ServiceAccount, metadata: {name: NAME}}
---
{apiVersion: v1, kind: Pod, metadata: {name: NAME}, spec: {serviceAccountName: NAME, containers: [{name: app, image: "app:1"}]}}
`, "NAME", name)
}

// described is an install in the file NAME.yaml.
func described(kind, name string, rendered repo.Rendered, err error) repo.Install {
	o := model.Object{Kind: kind, Namespace: "ns", Name: name}
	return repo.Install{
		Name: o.String(), Object: o, At: model.Position{File: name + ".yaml", Line: 3}, Namespace: "ns", Key: o.String(),
		Render: func(context.Context) (repo.Rendered, error) { return rendered, err },
	}
}

func release(name string) repo.Install {
	return described("HelmRelease", name, repo.Rendered{Manifests: []byte(appText(name))}, nil)
}

func parent(name string, children ...repo.Install) repo.Install {
	var text string
	for _, child := range children {
		text += "---\n{apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, metadata: {name: " + child.Object.Name + "}}\n"
	}
	return described("Kustomization", name, repo.Rendered{Manifests: []byte(text), Children: children}, nil)
}

func finding(installs ...repo.Install) tools {
	return tools{others: func(context.Context, *repo.Checkout) []repo.Install { return installs }}
}

func inputWith(t *testing.T, settings string) fit.Input {
	t.Helper()
	c, err := config.Parse("rolefit.yaml", []byte("apiVersion: rolefit/v1\nkind: "+config.Kind+"\n"+settings))
	if err != nil {
		t.Fatal(err)
	}
	return fit.Input{Config: c, Catalog: catalog.Load(nil), Targets: []kube.Version{33}}
}

func grantTo(account string) string {
	return "- {account: ns/" + account + ", reason: test, rules: [{apiGroups: [''], resources: [services], verbs: [get]}]}\n"
}

func mustCheck(t *testing.T, in fit.Input, found tools, paths ...string) *model.Report {
	t.Helper()
	r, err := repositoryAt(paths...).check(t.Context(), in, found)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func repositoryAt(paths ...string) *repository {
	if paths == nil {
		paths = []string{"."}
	}
	return &repository{checkout: &repo.Checkout{Root: "/repository"}, paths: paths}
}

// wantLines compares the installs, the grants, and the findings other than notes.
func wantLines(t *testing.T, r *model.Report, want ...string) {
	t.Helper()
	var got []string
	add := func(parts ...string) { got = append(got, strings.Join(strings.Fields(strings.Join(parts, " ")), " ")) }
	for _, install := range r.Installs {
		add(string(install.Status), install.Name, install.Reason)
	}
	for _, g := range r.Grants {
		add("grant", g.ID, g.Install, strings.Join(g.KubeVersions, ","))
	}
	for _, f := range r.Findings {
		if f.Severity != model.Info {
			add(string(f.Severity), string(f.ID), f.Install, strings.Join(f.KubeVersions, ","))
		}
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s\n%+v", diff, r.Findings)
	}
}

func TestAFailureStopsNoOtherInstall(t *testing.T) {
	missing := errors.New("helm is not on the PATH; install it")
	r := mustCheck(t, inputWith(t, "ignore: [{id: not-rendered, object: HelmRelease/ns/accepted, reason: test}]"), finding(
		parent("apps", release("z"), described("HelmRelease", "no-helm", repo.Rendered{}, missing)),
		described("HelmRelease", "accepted", repo.Rendered{}, errors.New("cannot read\n  /repository/values.yaml")),
		described("HelmRelease", "gap", repo.Rendered{Unread: []repo.Gap{{Problem: "a Secret is encrypted"}}}, nil),
		described("HelmRelease", "unknown-child", repo.Rendered{Manifests: []byte("{apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: z}}")}, nil),
	))
	wantLines(t, r,
		"not-rendered HelmRelease ns/accepted cannot read values.yaml", "checked HelmRelease ns/gap",
		"not-rendered HelmRelease ns/no-helm helm is not on the PATH; install it", "checked HelmRelease ns/unknown-child",
		"checked HelmRelease ns/z", "checked Kustomization ns/apps",
		"error not-rendered HelmRelease ns/no-helm", "warning partly-rendered HelmRelease ns/gap", "warning not-rendered HelmRelease ns/unknown-child")
	if len(r.Ignored) != 1 {
		t.Errorf("ignored: %+v", r.Ignored)
	}
}

func TestEqualInstallsAreRenderedOnceAndOthersAreNamedApart(t *testing.T) {
	var renders atomic.Int32
	shared, staging, production := release("shared"), release("dns"), release("dns")
	shared.Render = func(context.Context) (repo.Rendered, error) { renders.Add(1); return repo.Rendered{}, nil }
	staging.Key = "other values"
	wantLines(t, mustCheck(t, inputWith(t, ""), finding(parent("staging", shared, staging), parent("production", shared, production))),
		"checked HelmRelease ns/dns (production.yaml)", "checked HelmRelease ns/dns (staging.yaml)", "checked HelmRelease ns/shared",
		"checked Kustomization ns/production", "checked Kustomization ns/staging")
	if renders.Load() != 1 {
		t.Errorf("rendered %d times", renders.Load())
	}
}

func TestAFixInASharedFileNamesTheOtherInstall(t *testing.T) {
	staging, production := release("dns"), described("HelmRelease", "dns", repo.Rendered{}, nil)
	staging.Key, staging.Render = "other values", func(context.Context) (repo.Rendered, error) {
		return repo.Rendered{Manifests: []byte(appText("dns")), Fix: func(context.Context, []*place.Change) (repo.Fix, error) { return repo.Fix{At: staging.At}, nil }}, nil
	}
	r := mustCheck(t, inputWith(t, "grants:\n"+grantTo("dns")), finding(parent("staging", staging), parent("production", production)))
	if got := r.Installs[1].Fixes[0].Where; !strings.Contains(got, "HelmRelease ns/dns (production.yaml) comes from that file too") {
		t.Error(got)
	}
}

func TestLimits(t *testing.T) {
	var endless func(name string, children int) repo.Install
	endless = func(name string, children int) repo.Install {
		install := parent(name)
		install.Render = func(context.Context) (r repo.Rendered, _ error) {
			for i := range children {
				r.Children = append(r.Children, endless(fmt.Sprint(name, "-", i), children))
			}
			return r, nil
		}
		return install
	}
	if r := mustCheck(t, inputWith(t, ""), finding(endless("a", 1))); r.NotChecked() != 1 || len(r.Installs) != maxDepth+2 {
		t.Errorf("depth: %+v", r.Installs)
	}
	if _, err := repositoryAt().check(t.Context(), inputWith(t, ""), finding(endless("a", maxInstalls))); err == nil || !strings.Contains(err.Error(), "10000 installs") {
		t.Errorf("count: %v", err)
	}
	slow := release("slow")
	slow.Render = func(ctx context.Context) (repo.Rendered, error) { <-ctx.Done(); return repo.Rendered{}, ctx.Err() }
	hurried := repositoryAt()
	hurried.checkout.Timeout = time.Millisecond
	result, err := hurried.check(t.Context(), inputWith(t, ""), finding(slow, release("quick")))
	if err != nil {
		t.Fatal(err)
	}
	wantLines(t, result, "checked HelmRelease ns/quick",
		"not-rendered HelmRelease ns/slow rendering took longer than 1ms; raise --render-timeout", "error not-rendered HelmRelease ns/slow")
}

func TestPathsLimitWhatIsChecked(t *testing.T) {
	apps := parent("apps", release("apps/dns/release"), release("apps/web/release"))
	apps.Uses = []string{"apps"}
	found := finding(apps, parent("other", release("apps/dns/release"), release("mail")))
	found.folders = func(_ *repo.Checkout, used []string) []repo.Install {
		if !slices.Equal(used, apps.Uses) {
			t.Errorf("used: %v", used)
		}
		return nil
	}
	in := inputWith(t, "grants:\n"+grantTo("mail")+grantTo("nobody"))
	wantLines(t, mustCheck(t, in, found, "apps/dns"), "checked HelmRelease ns/apps/dns/release", "checked Kustomization ns/apps")
	wantLines(t, mustCheck(t, in, found, "other.yaml"),
		"checked HelmRelease ns/apps/dns/release", "checked HelmRelease ns/mail", "checked Kustomization ns/other", "grant config/services HelmRelease ns/mail")
	wantLines(t, mustCheck(t, in, found, "docs"), "warning nothing-checked")
}

func TestEachRenderIsCheckedForItsOwnTarget(t *testing.T) {
	in := inputWith(t, "grants:\n"+grantTo("always")+grantTo("v1.34.0"))
	in.Targets = []kube.Version{33, 34}
	r := mustCheck(t, in, tools{others: func(_ context.Context, c *repo.Checkout) []repo.Install {
		var tooOld error
		if c.KubeVersion == "1.33.0" {
			tooOld = errors.New("too old")
		}
		return []repo.Install{
			release("always"), described("Chart", "new", repo.Rendered{}, tooOld),
			described("Chart", "varies", repo.Rendered{Manifests: []byte(appText("v" + c.KubeVersion))}, nil),
		}
	}})
	wantLines(t, r, "not-rendered Chart ns/new too old", "checked Chart ns/varies", "checked HelmRelease ns/always",
		"grant config/services Chart ns/varies 1.34", "grant config/services HelmRelease ns/always", "error not-rendered Chart ns/new 1.33")
}

func TestAConfigEntryIsUnusedOnlyIfNoInstallUsesIt(t *testing.T) {
	limited := release("b")
	limited.App.App = "b"
	for _, approvedOnly := range []string{"false", "true"} {
		in := inputWith(t, "approvedOnly: "+approvedOnly+"\ngrants:\n"+strings.Replace(grantTo("b"), "{", "{app: b, ", 1)+grantTo("a")+grantTo("nobody"))
		r := mustCheck(t, in, finding(release("a"), limited))
		wantLines(t, r, "checked HelmRelease ns/a", "checked HelmRelease ns/b",
			"grant config/services HelmRelease ns/a", "grant config/services HelmRelease ns/b", "warning unused-config")
		if !strings.HasPrefix(r.Findings[0].Message, "grants[2] ") {
			t.Error(r.Findings[0].Message)
		}
	}
}

func TestADenialBelongsToTheInstallWithItsAccount(t *testing.T) {
	denial := func(account string) string {
		return `services "x" is forbidden: User "system:serviceaccount:ns:` + account + `" cannot get resource "services" in API group "" in the namespace "ns"` + "\n"
	}
	log, err := evidence.Read("app.log", strings.NewReader(denial("b")+denial("nobody")+"Failed to watch *v1.Pod: unknown (get pods)\n"))
	if err != nil {
		t.Fatal(err)
	}
	in := inputWith(t, "")
	in.Logs = []evidence.Log{log}
	wantLines(t, mustCheck(t, in, finding(release("a"), release("b"))), "checked HelmRelease ns/a", "checked HelmRelease ns/b",
		"grant evidence/services HelmRelease ns/b", "error missing-rule", "error ambiguous-denial", "warning evidence-grant HelmRelease ns/b")
}

func TestNeedsBelongToTheInstallWithTheirAccount(t *testing.T) {
	in := inputWith(t, "")
	role := &rbac.Role{Key: rbac.Key{Scope: kube.UnknownScope, Name: "own"}, Rules: []rbac.Rule{{APIGroups: []string{""}, Resources: []string{"services"}, Verbs: []string{"get"}}}}
	role.Meta = &kube.Meta{File: "role.yaml"}
	in.Needs = []view.AuthorRoles{{RoleFile: config.RoleFile{Account: "b", Path: "role.yaml"}, Roles: []*rbac.Role{role}}}
	wantLines(t, mustCheck(t, in, finding(release("a"), release("b"))), "checked HelmRelease ns/a", "checked HelmRelease ns/b", "grant needs/services HelmRelease ns/b")
	if _, err := repositoryAt().check(t.Context(), in, finding(release("a"))); err == nil {
		t.Error("a file for no account was accepted")
	}
}

func TestWhatWithHoldsIsReportedOnce(t *testing.T) {
	with, err := manifest.Parse("with.yaml", []byte(appText("elsewhere")))
	if err != nil {
		t.Fatal(err)
	}
	in := inputWith(t, "")
	in.With = []*manifest.Stream{with}
	one, two := mustCheck(t, in, finding(parent("a"))), mustCheck(t, in, finding(parent("a"), parent("b")))
	if len(one.Findings) != len(two.Findings) || one.Workloads.Total != two.Workloads.Total {
		t.Errorf("%+v\n%+v", one, two)
	}
}

func TestPositionsCanBeEdited(t *testing.T) {
	values := model.Position{File: "values.yaml", Line: 7}
	r := mustCheck(t, inputWith(t, "grants:\n"+grantTo("a")+grantTo("b")), finding(release("a"), described("HelmRelease", "b", repo.Rendered{
		Manifests: []byte(appText("b")),
		Locate:    func(ids ...model.Object) (model.Position, bool) { return values, ids[0].Name == "b" },
		Fix: func(_ context.Context, changes []*place.Change) (repo.Fix, error) {
			return repo.Fix{Where: "Add this.", At: values, YAML: changes[0].Role.Name}, nil
		},
	}, nil)))
	got := []model.Position{*r.Grants[0].Position, *r.Grants[1].Position, *r.Findings[1].Position}
	want := []model.Position{{File: "a.yaml", Line: 3, Template: "app/templates/role.yaml"}, {File: "values.yaml", Line: 7, Template: "app/templates/role.yaml"}, values}
	if diff := cmp.Diff(want, got) + cmp.Diff([]model.Fix{{Where: "Add this.", Position: &values, YAML: "b"}}, r.Installs[1].Fixes); diff != "" {
		t.Error(diff)
	}
}

func TestAnObjectThatGeneratesInstallsCountsAsRead(t *testing.T) {
	app := described("Application", "a", repo.Rendered{}, nil)
	app.GeneratedBy = model.Object{Kind: "ApplicationSet", Namespace: "ns", Name: "set"}
	chart := repo.Rendered{Manifests: []byte("{apiVersion: argoproj.io/v1alpha1, kind: ApplicationSet, metadata: {name: set}}"), Children: []repo.Install{app}}
	wantLines(t, mustCheck(t, inputWith(t, ""), finding(described("Chart", "sets", chart, nil))), "checked Application ns/a", "checked Chart ns/sets")
}
