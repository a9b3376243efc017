//go:build e2e

package e2e

import (
	"encoding/binary"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"sigs.k8s.io/yaml"

	"github.com/rolefit/rolefit/tests/internal/cluster"
	"github.com/rolefit/rolefit/tests/internal/tool"
)

// One CoreDNS install, in documents. The ClusterRole lacks EndpointSlices.
const (
	dnsAccount = "apiVersion: v1\nkind: ServiceAccount\nmetadata:\n  name: dns\n  namespace: $NS\n"
	dnsConfig  = "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: dns, namespace: $NS}\ndata:\n  Corefile: |\n    .:53 {\n        kubernetes cluster.local\n    }\n"
	dnsPod     = `apiVersion: v1
kind: Pod
metadata: {name: dns, namespace: $NS}
spec:
  serviceAccountName: dns
  containers:
  - {name: dns, image: "coredns/coredns:1.8.4", args: [-conf, /etc/dns/Corefile], volumeMounts: [{name: config, mountPath: /etc/dns}]}
  volumes: [{name: config, configMap: {name: dns}}]
`
	dnsBinding = `apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: $NS
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: $NS}
subjects:
- {kind: ServiceAccount, name: dns, namespace: $NS}
`
	dnsBystander = "- {apiGroup: rbac.authorization.k8s.io, kind: User, name: $NS-bystander}\n"
	dnsRoleType  = "apiVersion: rbac.authorization.k8s.io/v1\nkind: ClusterRole\n"
	dnsRoleHead  = dnsRoleType + "metadata:\n  name: $NS\n"
	dnsFlowRule  = `{apiGroups: [""], resources: [endpoints, namespaces, services], verbs: [list, watch]}`
	dnsRules     = "rules:\n- apiGroups:\n  - \"\"\n  resources:\n  - endpoints\n  - namespaces\n  - services\n  verbs:\n  - list\n  - watch\n"
)

var roleSpellings = map[string]string{
	"indented rules":          dnsRoleHead + "rules:\n" + indentBy("    ", strings.TrimPrefix(dnsRules, "rules:\n")),
	"dash on its own line":    dnsRoleHead + "rules:\n  -\n    " + dnsFlowRule + "\n",
	"flow rules":              dnsRoleHead + "rules: [" + dnsFlowRule + "] # ]\n",
	"flow rules with a comma": dnsRoleHead + "rules: [\n  " + dnsFlowRule + ", # last\n]\n",
	"empty rules":             dnsRoleHead + "rules: []\n",
	"null rules":              dnsRoleHead + "rules: ~ # none yet\n",
	"bare rules":              dnsRoleType + "rules:\nmetadata:\n  name: $NS\n",
	"no rules":                dnsRoleHead,
	"rules first":             dnsRules + "# about the type\n" + dnsRoleHead,
	"rules twice":             dnsRoleHead + "rules: []\n" + dnsRules,
	"tagged rules":            dnsRoleHead + "rules: !!seq\n- !!map " + dnsFlowRule + "\n",
	"anchored rules":          dnsRoleHead + "rules: &rules\n- &rule " + dnsFlowRule + "\n- *rule\n",
	"merged rules":            dnsRoleHead + "<<: {rules: [" + dnsFlowRule + "]}\n",
	"merged metadata":         dnsRoleType + "metadata:\n  <<: {name: $NS, annotations: {team: dns}}\n" + dnsRules,
	"quoted keys":             dnsRoleType + "'metadata' :\n  \"name\": $NS\n\"rules\" :\n- " + dnsFlowRule + "\n",
	"explicit keys":           dnsRoleHead + "? rules\n: - " + dnsFlowRule + "\n",
	"ends in a block scalar":  dnsRoleHead + dnsRules + "  - >-\n    get\n\n",
	"flow metadata":           dnsRoleType + "metadata: {name: $NS}\n" + dnsRules,
	"empty annotations":       dnsRoleHead + "  annotations: {}\n" + dnsRules,
	"null annotations":        dnsRoleHead + "  annotations:\n" + dnsRules,
	"labels as annotations":   dnsRoleHead + "  labels: &both {team: dns}\n  annotations: *both\n" + dnsRules,
	"kept line ends":          dnsRoleHead + "  annotations:\n    note: |+\n      ---\n      rules: []\n\n" + dnsRules,
	"wide characters":         dnsRoleType + "metadata: {annotations: {note: \"née 😀\u2028b\"}, name: $NS}\n" + dnsRules,
	"a long line":             dnsRoleHead + "  annotations:\n    note: " + strings.Repeat("x", 70_000) + "\n" + dnsRules,
	"tabs":                    dnsRoleHead + "rules:\t[" + dnsFlowRule + "]\t# tab\n",
	"an indented document":    indentBy("  ", dnsRoleHead+dnsRules),
	"a flow document":         "{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: $NS}, rules: [" + dnsFlowRule + "]}\n",
	"a typed list":            "apiVersion: rbac.authorization.k8s.io/v1\nkind: ClusterRoleList\nitems:\n- metadata: {name: $NS}\n  rules: [" + dnsFlowRule + "]\n",
}

var streamSpellings = map[string]func(t *testing.T, documents []string) string{
	"plain":            separatedBy("---\n"),
	"comments":         separatedBy("\n# the end\n--- # next\n# Source: chart/x.yaml\n"),
	"empty documents":  separatedBy("---\n---\n# nothing\n---\n"),
	"document ends":    separatedBy("...\n---\n"),
	"no final newline": func(_ *testing.T, d []string) string { return strings.TrimSpace(yamlStream(d)) },
	"byte order mark":  func(_ *testing.T, d []string) string { return "\uFEFF" + yamlStream(d) },
	"CRLF":             func(_ *testing.T, d []string) string { return strings.ReplaceAll(yamlStream(d), "\n", "\r\n") },
	"CRLF and LF":      func(_ *testing.T, d []string) string { return strings.ReplaceAll(yamlStream(d), ":\n", ":\r\n") },
	"UTF-16LE":         func(_ *testing.T, d []string) string { return toUTF16(binary.LittleEndian, yamlStream(d)) },
	"UTF-16BE":         func(_ *testing.T, d []string) string { return toUTF16(binary.BigEndian, yamlStream(d)) },
	"a list":           func(_ *testing.T, d []string) string { return yamlList(d) },
	"a list in a stream": func(_ *testing.T, d []string) string {
		return yamlStream([]string{d[0], yamlList(d[1:])})
	},
	"JSON objects": func(t *testing.T, d []string) string { return strings.Join(eachAsJSON(t, d), "") },
	"JSON lines":   func(t *testing.T, d []string) string { return strings.Join(eachAsJSON(t, d), "\n") + "\n" },
	"JSON in YAML": func(t *testing.T, d []string) string { return "---\n" + strings.Join(eachAsJSON(t, d), "\n---\n") },
	"JSON list":    func(t *testing.T, d []string) string { return eachAsJSON(t, []string{yamlList(d)})[0] },
	"JSON list, indented": func(t *testing.T, d []string) string {
		return looseJSON.Replace(eachAsJSON(t, []string{yamlList(d)})[0])
	},
}

var looseJSON = strings.NewReplacer(`,"`, ",\n\t\"", `{"`, "{\n\t\"", `":`, `" : `, "/", `\/`)

func TestKubectlAcceptsEverySpelling(t *testing.T) {
	t.Parallel()
	run := func(name, role, binding string, spell func(*testing.T, []string) string) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			// The role comes last, where the end of the manifests is also the place of the edit.
			wantSpellingPatched(t, spell, []string{dnsAccount, dnsConfig, dnsPod, binding, role})
		})
	}
	for name, role := range roleSpellings {
		run("role/"+name, role, dnsBinding, streamSpellings["plain"])
	}
	for name, spell := range streamSpellings {
		run("in place/"+name, dnsRoleHead+dnsRules, dnsBinding, spell)
		run("companion/"+name, dnsRoleHead+dnsRules, dnsBinding+dnsBystander, spell)
	}
}

func wantSpellingPatched(t *testing.T, spell func(*testing.T, []string) string, documents []string) {
	c := cluster.Shared(t, tool.Newest)
	ns := c.Namespace(t)
	for i := range documents {
		documents[i] = inNamespace(documents[i], ns)
	}
	input := spell(t, documents)
	create := func(stream string, flags ...string) []string {
		return strings.Fields(c.Admin.Kubectl(t, append([]string{"create", "--filename=-", "--output=name"}, flags...)...).Input(stream).Output(t))
	}
	// A spelling that kubectl refuses or cuts short is a mistake of this test's.
	objects := create(input, "--dry-run=client", "--validate=false")
	if len(objects) != len(documents) {
		t.Fatalf("in the input kubectl finds only %q", objects)
	}

	output := fitTo(t, c, input)
	created := create(output)
	c.Settle(t)
	for _, object := range objects {
		if !slices.Contains(created, object) {
			t.Errorf("%s is lost", object)
		}
	}
	watch := cluster.Access{Verb: "watch", Group: "discovery.k8s.io", Resource: "endpointslices"}
	if !c.ServiceAccount(t, ns, "dns").Can(t, watch) {
		t.Error("CoreDNS may not watch EndpointSlices")
	}
	if c.User(t, ns+"-bystander").Can(t, watch) {
		t.Error("a bystander may watch EndpointSlices")
	}
	if t.Failed() {
		t.Logf("the output:\n%.4000s", output)
	}
}

func yamlStream(documents []string) string { return strings.Join(documents, "---\n") }

func separatedBy(separator string) func(*testing.T, []string) string {
	return func(_ *testing.T, documents []string) string { return strings.Join(documents, separator) + separator }
}

func yamlList(documents []string) string {
	list := "apiVersion: v1\nitems:\n"
	for _, document := range documents {
		list += "-" + indentBy("  ", document)[1:]
	}
	return list + "kind: List\n"
}

func indentBy(prefix, text string) string {
	return prefix + strings.ReplaceAll(strings.TrimSuffix(text, "\n"), "\n", "\n"+prefix) + "\n"
}

func eachAsJSON(t *testing.T, documents []string) []string {
	var objects []string
	for _, document := range documents {
		object, err := yaml.YAMLToJSON([]byte(document))
		if err != nil {
			t.Fatal(err)
		}
		objects = append(objects, string(object))
	}
	return objects
}

func toUTF16(order binary.AppendByteOrder, text string) string {
	var encoded []byte
	for _, unit := range utf16.Encode([]rune("\uFEFF" + text)) {
		encoded = order.AppendUint16(encoded, unit)
	}
	return string(encoded)
}
