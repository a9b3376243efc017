//go:build bench

package bench

import (
	"embed"
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"text/template"

	"sigs.k8s.io/yaml"
)

//go:embed testdata/*.tmpl
var templateFiles embed.FS

var templates = template.Must(template.ParseFS(templateFiles, "testdata/*.tmpl"))

// app is an account, a role, a binding and a Deployment.
type app struct {
	Name, Namespace, Image string
	// Rules is coredns, which lacks one rule, controller or all.
	Rules string
	// Role and Binding leave their object out if they are empty.
	Role, RoleRef, Binding string
	Subjects               []app
}

func newApp(name, namespace, image, rules string) app {
	a := app{Name: name, Namespace: namespace, Image: image, Rules: rules, Role: name, RoleRef: name, Binding: name}
	a.Subjects = []app{a}
	return a
}

func coreDNS(name, namespace string) app {
	return newApp(name, namespace, "registry.k8s.io/coredns/coredns:v1.11.1", "coredns")
}

func render(name string, data any) string {
	var text strings.Builder
	if err := templates.ExecuteTemplate(&text, name+".tmpl", data); err != nil {
		panic(err)
	}
	return text.String()
}

// small is the install whose ClusterRole every program patches.
func small() string { return render("app", coreDNS("coredns", "kube-system")) }

func threeApps() string {
	return small() + render("app", healthy(0, "api", "shop")) + render("app", healthy(0, "worker", "shop"))
}

// chart is shaped like a monitoring stack: mostly CRDs and dashboards, and some
// workloads that rolefit has profiles for.
func chart(times int) string {
	images := []string{
		"quay.io/prometheus-operator/prometheus-operator:v0.75.0", "registry.k8s.io/kube-state-metrics/kube-state-metrics:v2.12.0",
		"quay.io/jetstack/cert-manager-controller:v1.15.0", "quay.io/kiwigrid/k8s-sidecar:1.27.4",
	}
	parts := []string{small()}
	for i := range 20 * times {
		a := newApp(fmt.Sprint("part-", i), "monitoring", fmt.Sprintf("example.com/stack/part-%d:1.4.2", i), "controller")
		if i%20 < len(images) {
			a.Image, a.Rules = images[i%20], "all"
		}
		parts = append(parts, render("app", a), render("dashboard", i), render("crd", i))
	}
	return strings.Join(parts, "")
}

// fleetSize makes 5,000 roles, bindings and workloads, beside their accounts.
const fleetSize = 1667

// fleet is small and then many apps, each made by vary.
func fleet(times int, vary func(i int, name, namespace string) app) string {
	parts := []string{small()}
	for i := range fleetSize*times - 1 {
		parts = append(parts, render("app", vary(i, fmt.Sprint("app-", i), fmt.Sprint("team-", i%50))))
	}
	return strings.Join(parts, "")
}

func healthy(_ int, name, namespace string) app {
	return newApp(name, namespace, "example.com/"+namespace+"/"+name+":2.7.1", "controller")
}

func needy(_ int, name, namespace string) app { return coreDNS(name, namespace) }

// sharing binds each account to the role of small.
func sharing(_ int, name, namespace string) app {
	a := coreDNS(name, namespace)
	a.Role, a.RoleRef = "", "coredns"
	return a
}

// oneBinding is a fleet whose accounts are all subjects of one binding.
func oneBinding(times int) string {
	all := coreDNS("all", "kube-system")
	text := fleet(times, func(_ int, name, namespace string) app {
		a := coreDNS(name, namespace)
		all.Subjects, a.Role, a.Binding = append(all.Subjects, a), "", ""
		return a
	})
	return text + render("app", all)
}

// resourceList wraps a stream as kustomize does for a function.
func resourceList(t *testing.T, stream string) string {
	return "apiVersion: config.kubernetes.io/v1\nkind: ResourceList\nitems:\n" + asItems(t, objectsOf(t, stream))
}

func asItems(t *testing.T, objects []object) string {
	var text strings.Builder
	for _, o := range objects {
		item, err := yaml.Marshal([]object{o})
		check(t, err)
		text.Write(item)
	}
	return text.String()
}

// dumps returns a stream as kubectl get prints it once it is applied, with -o yaml and -o json.
func dumps(t *testing.T, stream string) (asYAML, asJSON string) {
	objects := objectsOf(t, stream)
	for i, o := range objects {
		applied, err := json.Marshal(o)
		check(t, err)
		metadata := o["metadata"].(object)
		metadata["annotations"] = object{"kubectl.kubernetes.io/last-applied-configuration": string(applied) + "\n"}
		metadata["uid"], metadata["resourceVersion"] = fmt.Sprintf("00000000-0000-4000-8000-%012x", i), fmt.Sprint(i)
		metadata["creationTimestamp"] = "2024-01-01T00:00:00Z"
	}
	text, err := json.MarshalIndent(object{"apiVersion": "v1", "kind": "List", "items": objects}, "", "    ")
	check(t, err)
	return "apiVersion: v1\nitems:\n" + asItems(t, objects) + "kind: List\nmetadata:\n  resourceVersion: \"\"\n", string(text)
}
