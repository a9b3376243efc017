package rbac

import "github.com/rolefit/rolefit/fn/internal/manifest"

// DecodeRole reads a Role or a ClusterRole. A Role that names no namespace is
// in UnknownNamespace.
func DecodeRole(meta *manifest.Meta, v manifest.Value, origin Origin) *Role {
	role := &Role{Key: keyOf(meta, meta.Kind == "Role"), Labels: meta.Labels, Origin: origin, Meta: meta}
	for _, rule := range v.Get("rules").Items() {
		role.Rules = append(role.Rules, DecodeRule(rule))
	}
	if aggregation := v.Get("aggregationRule"); !aggregation.IsNull() && role.Namespace == "" {
		role.Aggregation = []Selector{}
		for _, selector := range aggregation.Get("clusterRoleSelectors").Items() {
			role.Aggregation = append(role.Aggregation, decodeSelector(selector))
		}
	}
	return role
}

// DecodeRule reads one entry of rules.
func DecodeRule(v manifest.Value) Rule {
	return Rule{
		APIGroups:       v.Get("apiGroups").Strings(),
		Resources:       v.Get("resources").Strings(),
		ResourceNames:   v.Get("resourceNames").Strings(),
		NonResourceURLs: v.Get("nonResourceURLs").Strings(),
		Verbs:           v.Get("verbs").Strings(),
	}
}

func decodeSelector(v manifest.Value) Selector {
	var selector Selector
	for key, value := range v.Get("matchLabels").StringMap() {
		selector = append(selector, Requirement{key, "In", []string{value}})
	}
	for _, e := range v.Get("matchExpressions").Items() {
		selector = append(selector, Requirement{e.Get("key").String(), e.Get("operator").String(), e.Get("values").Strings()})
	}
	return selector
}

// DecodeBinding reads a RoleBinding or a ClusterRoleBinding. An account that
// names no namespace is in the binding's, as the API server has it.
func DecodeBinding(meta *manifest.Meta, v manifest.Value, origin Origin) *Binding {
	b := &Binding{Key: keyOf(meta, meta.Kind == "RoleBinding"), Origin: origin, Meta: meta}
	b.Role.Name = v.Get("roleRef", "name").String()
	if v.Get("roleRef", "kind").String() == "Role" {
		b.Role.Namespace = b.Namespace
	}
	for _, s := range v.Get("subjects").Items() {
		subject := Subject{Kind: s.Get("kind").String(), Key: Key{Name: s.Get("name").String()}}
		switch subject.Kind {
		case UserKind:
			subject = ParseUser(subject.Name)
		case ServiceAccountKind:
			if subject.Namespace = s.Get("namespace").String(); subject.Namespace == "" {
				subject.Namespace = b.Namespace
			}
		}
		b.Subjects = append(b.Subjects, subject)
	}
	return b
}

// NamespacedKey names a namespaced object.
func NamespacedKey(meta *manifest.Meta) Key { return keyOf(meta, true) }

func keyOf(meta *manifest.Meta, namespaced bool) Key {
	switch {
	case !namespaced:
		return Key{Name: meta.Name}
	case meta.Namespace == "":
		return Key{UnknownNamespace, meta.Name}
	}
	return Key{meta.Namespace, meta.Name}
}

// Literal is the rule as it is written into a role.
func (r Rule) Literal() manifest.Map {
	var m manifest.Map
	add := func(key string, values []string) {
		if len(values) > 0 {
			m = append(m, manifest.Field{Key: key, Value: manifest.Strings(values)})
		}
	}
	add("apiGroups", r.APIGroups)
	add("resources", r.Resources)
	add("resourceNames", r.ResourceNames)
	add("nonResourceURLs", r.NonResourceURLs)
	add("verbs", r.Verbs)
	return m
}

// Literals is Literal for a list of rules.
func Literals(rules []Rule) manifest.List {
	list := make(manifest.List, len(rules))
	for i, rule := range rules {
		list[i] = rule.Literal()
	}
	return list
}
