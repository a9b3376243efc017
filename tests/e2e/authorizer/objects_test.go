//go:build e2e

package authorizer

import (
	"errors"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	authv1 "k8s.io/api/authorization/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	kubeyaml "k8s.io/apimachinery/pkg/util/yaml"
	"sigs.k8s.io/yaml"
)

// An object is a role or a binding of either scope.
type object struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata"`

	AggregationRule *rbacv1.AggregationRule `json:"aggregationRule,omitempty"`
	Rules           []rbacv1.PolicyRule     `json:"rules,omitempty"`
	RoleRef         rbacv1.RoleRef          `json:"roleRef,omitzero"`
	Subjects        []rbacv1.Subject        `json:"subjects,omitempty"`
}

// newObject takes the kind Role or RoleBinding, which is of the cluster if there is no namespace.
func newObject(kind, namespace, name string) object {
	if namespace == "" {
		kind = "Cluster" + kind
	}
	return object{
		TypeMeta:   metav1.TypeMeta{APIVersion: rbacv1.SchemeGroupVersion.String(), Kind: kind},
		ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: name},
	}
}

func newBinding(namespace, name string, role object, subjects ...rbacv1.Subject) object {
	b := newObject("RoleBinding", namespace, name)
	b.RoleRef, b.Subjects = rbacv1.RoleRef{APIGroup: rbacv1.GroupName, Kind: role.Kind, Name: role.Name}, subjects
	return b
}

func (o object) isRBAC() bool { return o.GroupVersionKind().Group == rbacv1.GroupName }

func (o object) path() string {
	scope := ""
	if o.Namespace != "" {
		scope = "/namespaces/" + o.Namespace
	}
	return rbacAPI + scope + "/" + strings.ToLower(o.Kind) + "s/" + o.Name
}

func encode(t *testing.T, objects []object) string {
	t.Helper()
	var stream strings.Builder
	for _, o := range objects {
		text, err := yaml.Marshal(o)
		if err != nil {
			t.Fatal(err)
		}
		stream.WriteString("---\n" + string(text))
	}
	return stream.String()
}

// decode reads a stream as kubectl does.
func decode(t *testing.T, stream string) []object {
	t.Helper()
	var objects []object
	for decoder := kubeyaml.NewYAMLOrJSONDecoder(strings.NewReader(stream), 4096); ; {
		var o object
		if err := decoder.Decode(&o); errors.Is(err, io.EOF) {
			return objects
		} else if err != nil {
			t.Fatalf("%v in:\n%s", err, stream)
		}
		objects = append(objects, o)
	}
}

func writeFile(t *testing.T, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// An atom is a rule with one value in each list. An empty name represents all names.
type atom struct{ verb, group, resource, name, url string }

func atoms(rules ...rbacv1.PolicyRule) map[atom]bool {
	all := map[atom]bool{}
	for _, r := range rules {
		names := r.ResourceNames
		if len(names) == 0 {
			names = []string{""}
		}
		for _, verb := range r.Verbs {
			for _, url := range r.NonResourceURLs {
				all[atom{verb: verb, url: url}] = true
			}
			for _, group := range r.APIGroups {
				for _, resource := range r.Resources {
					for _, name := range names {
						all[atom{verb: verb, group: group, resource: resource, name: name}] = true
					}
				}
			}
		}
	}
	return all
}

func (a atom) askedBy(user, namespace string) question {
	if a.url != "" {
		return question{User: user, NonResourceAttributes: &authv1.NonResourceAttributes{Verb: a.verb, Path: a.url}}
	}
	resource, subresource, _ := strings.Cut(a.resource, "/")
	return question{User: user, ResourceAttributes: &authv1.ResourceAttributes{
		Verb: a.verb, Group: a.group, Resource: resource, Subresource: subresource, Name: a.name, Namespace: namespace,
	}}
}

// dice make every random choice, so that a seed repeats a run.
type dice struct{ *rand.Rand }

func newDice(seed int) dice { return dice{rand.New(rand.NewPCG(uint64(seed), 0))} }

func (d dice) oneIn(n int) bool { return d.IntN(n) == 0 }

func pick[T any](d dice, from ...T) T { return from[d.IntN(len(from))] }

// some picks between one and most, perhaps the same twice.
func some[T any](d dice, most int, from ...T) []T {
	picked := make([]T, 1+d.IntN(most))
	for i := range picked {
		picked[i] = pick(d, from...)
	}
	return picked
}
