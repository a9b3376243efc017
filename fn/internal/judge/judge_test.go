package judge

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/rolefit/rolefit/fn/internal/catalog"
	"github.com/rolefit/rolefit/fn/internal/config"
	"github.com/rolefit/rolefit/fn/internal/install"
	"github.com/rolefit/rolefit/fn/internal/kube"
	"github.com/rolefit/rolefit/fn/internal/manifest"
	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/rbac"
	"github.com/rolefit/rolefit/fn/internal/view"
)

// The accounts app and default of ops can get pods there.
const manifests = `apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: app, namespace: ops}
rules: [{apiGroups: [""], resources: [pods], verbs: [get]}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: app, namespace: ops}
roleRef: {kind: Role, name: app}
subjects: [{kind: ServiceAccount, name: app, namespace: ops}, {kind: ServiceAccount, name: default, namespace: ops}]
`

var ops = kube.Namespace("ops")

// need takes requests as "VERB RESOURCE [NAME]". It leaves the trust at its zero value.
func need(requests ...string) model.Need {
	n := model.Need{ID: "test/need", Origin: model.FromEvidence, Holder: model.Holder{Account: rbac.Key{Scope: ops, Name: "app"}}, Certainty: model.Predicted}
	for _, request := range requests {
		fields := append(strings.Fields(request), "")
		n.Permissions = append(n.Permissions, rbac.Permission{Verb: fields[0], Resource: kube.ParseResource(fields[1]), Name: fields[2], Scope: ops})
	}
	return n
}

func known(requests ...string) model.Need {
	n := need(requests...)
	n.Trust = model.Knowledge
	return n
}

func stated(requests ...string) model.Need {
	n := need(requests...)
	n.Trust, n.Certainty = model.Operator, model.Stated
	return n
}

func in(scope kube.Scope, n model.Need) model.Need {
	for i := range n.Permissions {
		n.Permissions[i].Scope = scope
	}
	return n
}

func of(account string, n model.Need) model.Need {
	n.Account.Name = account
	return n
}

func verdictsOn(t *testing.T, c config.Config, needs ...model.Need) []*model.Verdict {
	t.Helper()
	stream, err := manifest.Parse("manifests", []byte(manifests))
	if err != nil {
		t.Fatal(err)
	}
	objects, err := install.Read([]*manifest.Stream{stream}, nil, "ops")
	if err != nil {
		t.Fatal(err)
	}
	version, err := kube.ParseVersion("1.33")
	if err != nil {
		t.Fatal(err)
	}
	v := view.New(view.Facts{Install: objects, Catalog: catalog.Load(nil), Config: config.NewIndex(c, ops)}, []kube.Version{version})[0]
	return Needs(v, needs)
}

// outcomes names each verdict by its finding, or else by its outcome.
func outcomes(t *testing.T, c config.Config, needs ...model.Need) string {
	t.Helper()
	var names []string
	for _, verdict := range verdictsOn(t, c, needs...) {
		name := map[model.Outcome]string{model.Held: "held", model.Granted: "granted", model.Disabled: "disabled", model.Superseded: "superseded"}[verdict.Outcome]
		if verdict.Finding != nil {
			name = string(verdict.Finding.ID)
		}
		names = append(names, fmt.Sprint(name, " ", len(verdict.Permissions)))
	}
	return strings.Join(names, ", ")
}

func TestWhoCanGrantWhat(t *testing.T) {
	const granted, heldBack = "granted 1", "held-back 1"
	// The outcomes are for an untrusted source, for knowledge, and for either with consent.
	for request, want := range map[string][3]string{
		"list services": {granted, granted, granted},
		"create events": {granted, granted, granted},
		"update leases.coordination.k8s.io leader": {granted, granted, granted},
		"delete services":                          {heldBack, granted, granted},
		"list tasks.example.com":                   {heldBack, granted, granted},
		"get pods/log":                             {heldBack, granted, granted},
		"get secrets tls":                          {heldBack, heldBack, granted},
		"create pods/exec":                         {heldBack, heldBack, granted},
		"patch deployments.apps":                   {heldBack, heldBack, granted},
		"create serviceaccounts/token":             {heldBack, heldBack, granted},
		"create roles.rbac.authorization.k8s.io":   {heldBack, heldBack, heldBack},
		"impersonate serviceaccounts":              {heldBack, heldBack, heldBack},
		"* services":                               {heldBack, heldBack, heldBack},
	} {
		got := [3]string{
			outcomes(t, config.Config{}, need(request)), outcomes(t, config.Config{}, known(request)), outcomes(t, config.Config{AllowSensitive: true}, need(request)),
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", request, got, want)
		}
	}
}

func TestTheFindingNamesTheRiskOfEachRule(t *testing.T) {
	for _, c := range []struct {
		need  model.Need
		risks []string
	}{
		{known("get secrets"), []string{"reading Secrets"}},
		{known("update secrets"), []string{"write access to Secrets"}},
		{known("create pods"), []string{"run as any other account in the namespace"}},
		{in(kube.ClusterScope, known("create pods")), []string{"run as any other account in the cluster"}},
		{known("delete pods"), []string{"deleting pods lets the account stop other workloads"}},
		{known("create pods/exec"), []string{"pods/exec lets the account run commands"}},
		{known("get secrets", "patch deployments.apps"), []string{"reading Secrets", "changing deployments"}},
		{known("create roles.rbac.authorization.k8s.io"), []string{"grant or remove permissions"}},
		{known("* services"), []string{"wildcard"}},
		{in(kube.Namespace("other"), known("list services")), []string{"access in namespace other"}},
		{need("delete services"), []string{"write access to services", "based on a log"}},
		{need("get pods/log"), []string{"pods/log may contain secrets", "based on a log"}},
	} {
		for _, settings := range []config.Config{{}, {ApprovedOnly: true}} {
			var text string
			for _, verdict := range verdictsOn(t, settings, c.need) {
				text += verdict.Finding.Missing.Message("") + " " + verdict.Finding.Remedy + "\n"
			}
			for _, risk := range c.risks {
				if !strings.Contains(text, risk) {
					t.Errorf("approvedOnly %t: want %q in: %s", settings.ApprovedOnly, risk, text)
				}
			}
		}
	}
}

func TestVerdicts(t *testing.T) {
	never := config.Config{AllowSensitive: true, Never: []config.Never{{Resources: []string{"secrets"}}}}
	disable := config.Config{Disable: []config.Match{{ID: "test/*"}}}
	warning := known("list services")
	warning.Certainty, warning.Instead = model.Implied, &model.Finding{ID: "a-warning", Severity: model.Warning}
	for name, c := range map[string]struct {
		config config.Config
		needs  []model.Need
		want   string
	}{
		"held":                             {needs: []model.Need{need("get pods")}, want: "held 1"},
		"only what is missing":             {needs: []model.Need{need("get pods", "list pods")}, want: "granted 1"},
		"parts fare differently":           {needs: []model.Need{known("list pods", "watch pods", "get secrets")}, want: "granted 2, held-back 1"},
		"outside the install":              {needs: []model.Need{in(kube.Namespace("shop"), known("list services"))}, want: "held-back 1"},
		"held in another namespace":        {needs: []model.Need{in(kube.ClusterScope, known("get pods"))}, want: "wrong-namespace 1"},
		"not served":                       {needs: []model.Need{known("list ingresses.extensions")}, want: "not-served 1"},
		"unless the operator says so":      {needs: []model.Need{stated("list ingresses.extensions")}, want: "granted 1"},
		"default, on knowledge's word":     {needs: []model.Need{of("default", known("list pods"))}, want: "granted 1"},
		"default, on an untrusted word":    {needs: []model.Need{of("default", need("list pods"))}, want: "default-account 1"},
		"an account of another install":    {needs: []model.Need{of("other", known("list pods"))}, want: "foreign-account 1"},
		"never stands above all":           {never, []model.Need{stated("get secrets")}, "never-granted 1"},
		"disabled":                         {disable, []model.Need{known("list pods")}, "disabled 1"},
		"but not the operator's grant":     {disable, []model.Need{stated("list pods")}, "granted 1"},
		"consent for another need":         {config.Config{Consent: []config.Match{{ID: "test/other"}}}, []model.Need{known("get secrets")}, "held-back 1"},
		"consent is no reason to grant":    {config.Config{AllowSensitive: true}, []model.Need{warning}, "a-warning 1"},
		"a grant makes a warning unneeded": {needs: []model.Need{warning, known("list services")}, want: "granted 1, superseded 1"},
		"the most trusted source decides":  {needs: []model.Need{need("get secrets"), stated("get secrets")}, want: "granted 1, superseded 1"},
	} {
		reversed := slices.Clone(c.needs)
		slices.Reverse(reversed)
		for _, needs := range [][]model.Need{c.needs, reversed} {
			if got := outcomes(t, c.config, needs...); got != c.want {
				t.Errorf("%s: got %q, want %q", name, got, c.want)
			}
		}
	}
}

func TestAnUnknownNamespaceMayBeTheControlPlanes(t *testing.T) {
	update := need("update leases.coordination.k8s.io kube-scheduler").Permissions[0]
	for scope, want := range map[kube.Scope]bool{ops: true, kube.Namespace("kube-system"): false, kube.NodeLeases: false, kube.UnknownScope: false} {
		if got := harmless(update.In(scope), rbac.Key{Scope: scope, Name: "app"}); got != want {
			t.Errorf("%s: harmless is %t", scope.Where(), got)
		}
	}
}
