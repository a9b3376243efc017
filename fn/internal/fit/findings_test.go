package fit

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"github.com/rolefit/rolefit/fn/internal/kube"
	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/rbac"
)

func TestFindingsMergeByKey(t *testing.T) {
	type list = []model.Finding
	log := &model.Position{File: "app.log", Line: 7}
	lacks := func(verb string, written bool) model.Finding {
		return model.Finding{Missing: &model.Missing{
			Permissions: []rbac.Permission{{Verb: verb, Resource: kube.ParseResource("pods")}},
			Message:     func(permissions string) string { return "cannot " + permissions }, Written: written,
		}}
	}
	distinct := list{{ID: "a"}, {ID: "b"}, {ID: "a", Object: &model.Object{Name: "web"}}, {ID: "a", Position: log}}
	for name, c := range map[string]struct{ added, want list }{
		"wording is no key":            {list{{Message: "one"}, {Message: "two"}}, list{{Message: "one"}}},
		"ID, object and position are":  {distinct, distinct},
		"and the subject":              {list{{Subject: "a", Message: "same"}, {Subject: "b", Message: "same"}}, list{{Subject: "a", Message: "same"}, {Subject: "b", Message: "same"}}},
		"and the variant":              {list{{Variant: "a"}, {Variant: "b"}}, list{{Variant: "a"}, {Variant: "b"}}},
		"the most severe stays":        {list{{Severity: model.Info}, {Severity: model.Error}, {Severity: model.Warning, Need: "a/b"}}, list{{Severity: model.Error}}},
		"knowledge keeps a log's line": {list{{Evidence: log}, {Need: "a/b"}}, list{{Need: "a/b", Evidence: log}}},
		"permissions add up": {list{lacks("list", false), lacks("get", false), lacks("list", false)}, list{{
			Message: "cannot get, list pods cluster-wide",
			Rules:   []rbac.Rule{{APIGroups: []string{""}, Resources: []string{"pods"}, Verbs: []string{"get", "list"}}},
		}}},
		"written rules are not proposed": {list{lacks("get", true)}, list{{Message: "cannot get pods cluster-wide"}}},
	} {
		var fs findings
		for _, f := range c.added {
			fs.add(f)
		}
		got := fs.finish(func([]kube.Version) []string { return nil })
		for i := range got {
			got[i].Missing = nil // the message shows it
		}
		if !reflect.DeepEqual(got, c.want) {
			t.Errorf("%s:\n got %+v\nwant %+v", name, got, c.want)
		}
	}
}

func TestAMergedFindingHasEachTargetOnce(t *testing.T) {
	var fs findings
	fs.add(model.Finding{}, 29)
	fs.add(model.Finding{}, 29, 30)
	got := fs.finish(func(versions []kube.Version) []string { return []string{fmt.Sprint(versions)} })
	if len(got) != 1 || !slices.Equal(got[0].KubeVersions, []string{"[1.29 1.30]"}) {
		t.Errorf("got %+v", got)
	}
}
