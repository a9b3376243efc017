package fn_test

import (
	"bytes"
	"errors"
	"io"
	"maps"
	"reflect"
	"slices"
	"strings"

	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	kubeyaml "k8s.io/apimachinery/pkg/util/yaml"
	"pgregory.net/rapid"

	"github.com/rolefit/rolefit/fn"
)

// This file judges an output with Kubernetes' own decoder and types, and none
// of the product's code.

type object struct {
	Kind            string
	Metadata        metav1.ObjectMeta
	Rules           []rbacv1.PolicyRule
	AggregationRule *rbacv1.AggregationRule
	RoleRef         rbacv1.RoleRef
	Subjects        []rbacv1.Subject
	Spec            runtime.RawExtension
	Items           []object
}

type objects map[fn.Object]object

func decode(t *rapid.T, stream []byte) objects {
	all := objects{}
	decoder := kubeyaml.NewYAMLOrJSONDecoder(bytes.NewReader(stream), 4096)
	for {
		var o object
		if err := decoder.Decode(&o); errors.Is(err, io.EOF) {
			return all
		} else if err != nil {
			t.Fatalf("%v\n%s", err, stream)
		}
		for _, item := range append(o.Items, o) {
			if item.Metadata.Name != "" {
				all[fn.Object{Kind: item.Kind, Namespace: item.Metadata.Namespace, Name: item.Metadata.Name}] = item
			}
		}
	}
}

// onlyAdds checks that every byte is kept, in order, and that only roles differ:
// by rules at their end, and by the annotation that says why.
func onlyAdds(t *rapid.T, input, output []byte, before, after objects) {
	rest := output
	for _, b := range input {
		var found bool
		if _, rest, found = bytes.Cut(rest, []byte{b}); !found {
			t.Fatalf("the output is not the input plus text:\n%s", output)
		}
	}
	for id, now := range after {
		old, existed := before[id]
		if reflect.DeepEqual(old, now) {
			continue
		}
		if !strings.Contains(id.Kind, "Role") || now.Metadata.Annotations["rolefit/added"] == "" {
			t.Fatalf("%v changed, and is no annotated RBAC object:\n%s", id, output)
		}
		if now.Metadata.Annotations = nil; existed {
			if now.Rules = now.Rules[:len(old.Rules)]; len(old.Rules) == 0 {
				now.Rules = old.Rules
			}
			if !reflect.DeepEqual(old, now) {
				t.Fatalf("%v changed by more than new rules:\n%s", id, output)
			}
		}
	}
	for id := range before {
		if _, kept := after[id]; !kept {
			t.Fatalf("%v was lost:\n%s", id, output)
		}
	}
}

type atom struct{ holder, namespace, verb, group, resource, name string }

func expand(into map[atom]bool, holder, namespace string, rules []rbacv1.PolicyRule) {
	for _, r := range rules {
		for _, verb := range r.Verbs {
			for _, resource := range r.Resources {
				for _, name := range append(slices.Clone(r.ResourceNames), "")[:max(len(r.ResourceNames), 1)] {
					into[atom{holder, namespace, verb, r.APIGroups[0], resource, name}] = true
				}
			}
		}
	}
}

func (all objects) rulesOf(role object) []rbacv1.PolicyRule {
	if role.AggregationRule == nil {
		return role.Rules
	}
	var rules []rbacv1.PolicyRule
	selector := labels.SelectorFromSet(role.AggregationRule.ClusterRoleSelectors[0].MatchLabels)
	for _, part := range all {
		if part.Kind == "ClusterRole" && selector.Matches(labels.Set(part.Metadata.Labels)) {
			rules = append(rules, part.Rules...)
		}
	}
	return rules
}

// permissions lists what each subject holds. An aggregate is a holder too, and
// so is a role that nothing binds.
func (all objects) permissions() map[atom]bool {
	held, bound := map[atom]bool{}, map[fn.Object]bool{}
	for _, b := range all {
		ref := fn.Object{Kind: b.RoleRef.Kind, Name: b.RoleRef.Name}
		if ref.Kind == "Role" {
			ref.Namespace = b.Metadata.Namespace
		}
		bound[ref] = true
		for _, s := range b.Subjects {
			expand(held, s.Kind+" "+s.Namespace+"/"+s.Name, b.Metadata.Namespace, all.rulesOf(all[ref]))
		}
	}
	for id, role := range all {
		if role.AggregationRule != nil || role.Metadata.Labels["rbac.authorization.k8s.io/aggregate-to-view"] != "" {
			expand(held, "the aggregate of "+id.Name, "", all.rulesOf(role))
		} else if !bound[id] {
			expand(held, "the holder of "+id.Name, id.Namespace, role.Rules)
		}
	}
	return held
}

func onlyTheReportedGain(t *rapid.T, before, after objects, grants []fn.Grant) {
	want := before.permissions()
	for _, g := range grants {
		holder := "ServiceAccount " + g.Account.Namespace + "/" + g.Account.Name
		if g.Account.Name == "" {
			holder = "the holder of " + g.Object.Name
		}
		r := g.Rule
		if strings.Contains(strings.Join(slices.Concat(r.APIGroups, r.Resources, r.ResourceNames, r.Verbs), ""), "*") || g.Reason == "" {
			t.Fatalf("a grant has a wildcard, or no reason: %+v", g)
		}
		if g.Applied {
			expand(want, holder, g.Namespace, []rbacv1.PolicyRule{{APIGroups: r.APIGroups, Resources: r.Resources, ResourceNames: r.ResourceNames, Verbs: r.Verbs}})
		}
	}
	if got := after.permissions(); !maps.Equal(got, want) {
		t.Fatalf("permissions are not the old ones plus the grants:\n got %v\nwant %v", got, want)
	}
}
