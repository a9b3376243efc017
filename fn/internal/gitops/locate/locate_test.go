package locate

import (
	"testing"

	"github.com/rolefit/rolefit/fn/internal/gitops/repo/repotest"
	"github.com/rolefit/rolefit/fn/internal/model"
)

func TestSetsImage(t *testing.T) {
	for line, want := range map[string]bool{
		"  tag: v1.2.3": true, `newTag: "1.2.3"`: true, "tag: v1.2.3@sha256:00": true, "- app=example.com/app:v1.2.3": true, "{image: {tag: 1.2.3}}": true,
		"tag: v1.2.30": false, "# tag: v1.2.3": false, "replicas: v1.2.3": false, "image: other:v1.2.3": false,
	} {
		if setsImage(line, []string{"example.com/app:v1.2.3"}) != want {
			t.Errorf("%s: want %v", line, want)
		}
	}
}

func TestAnObjectIsFoundAtItsTagOrAtItsDefinition(t *testing.T) {
	c := repotest.Checkout(t, map[string]string{
		"release.yaml": "tag: v2\n---\nkind: Mine\n---\ntag: v2\n", "values.yaml": "a: b\ntag: v2\n",
		"base.yaml": "{apiVersion: v1, kind: Service, metadata: {name: app}}\n---\n{apiVersion: v1, kind: Service, metadata: {name: app-2}}\n",
	})
	find := In(c, []byte("{apiVersion: v1, kind: Pod, metadata: {name: app}, spec: {containers: [{image: 'app:v2'}]}}"), func() Sources {
		return Sources{Settings: []model.Position{{File: "release.yaml", Line: 3}, {File: "values.yaml"}}, Files: []string{"base.yaml"}}
	})
	for id, want := range map[model.Object]model.Position{
		{Kind: "Pod", Name: "app"}:                               {File: "values.yaml", Line: 2},
		{Kind: "Service", Namespace: "prod", Name: "prod-app-2"}: {File: "base.yaml", Line: 3},
		{Kind: "Role", Name: "app"}:                              {},
	} {
		if got, found := find(id); got != want || found != (want.File != "") {
			t.Errorf("%s: got %s, want %s", id, got, want)
		}
	}
}
