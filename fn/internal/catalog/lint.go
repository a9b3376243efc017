package catalog

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"

	yaml "go.yaml.in/yaml/v3"

	"github.com/rolefit/rolefit/fn/internal/kube"
	"github.com/rolefit/rolefit/fn/internal/rbac"
	"github.com/rolefit/rolefit/fn/internal/schema"
)

var (
	identifier = regexp.MustCompile(`^[a-z0-9]+(-[a-z0-9]+)*$`)
	imagePath  = regexp.MustCompile(`^[a-z0-9][-a-z0-9._]*(/[a-z0-9][-a-z0-9._]*)*$`)
	// vagueImages are the last segment of many unrelated images.
	vagueImages = []string{"agent", "api", "apiserver", "app", "cni", "controller", "driver", "gateway", "manager", "node", "operator", "proxy", "server", "webhook", "worker"}
	// reservedNames start the IDs of other origins.
	reservedNames = []string{"platform", "evidence", "config", "dead-rule"}
)

// linter gathers problems, each under the path of its field.
type linter struct {
	problems []string
	// strict adds the mistakes that make a part of a file useless, but stop no run.
	strict bool
}

func (l *linter) require(ok bool, field, format string, args ...any) {
	if ok {
		return
	}
	if problem := field + ": " + fmt.Sprintf(format, args...); !slices.Contains(l.problems, problem) {
		l.problems = append(l.problems, problem)
	}
}

// want is require, for the strict lint alone.
func (l *linter) want(ok bool, field, format string, args ...any) {
	l.require(ok || !l.strict, field, format, args...)
}

// Lint reads one file of knowledge, and returns all that is wrong with it.
func Lint(file string, data []byte) (Sheet, []string) {
	return (&linter{strict: true}).read(file, data)
}

// Parse reads one file of knowledge, and returns what keeps a run from using it.
func Parse(file string, data []byte) (Sheet, []string) { return (&linter{}).read(file, data) }

func (l *linter) read(file string, data []byte) (Sheet, []string) {
	var sheet Sheet
	var header schema.Header
	var err error
	_ = yaml.Unmarshal(data, &header) // the strict decoder reports what is wrong
	switch header.Kind {
	case "PlatformRule":
		sheet.Rule = &PlatformRule{}
		if err = schema.Decode(data, sheet.Rule); err == nil {
			err = header.Check("PlatformRule")
			l.name(file, sheet.Rule.Name)
			l.platformRule(sheet.Rule)
		}
	case "Wordings":
		sheet.Wordings = &Wordings{}
		if err = schema.Decode(data, sheet.Wordings); err == nil {
			err = header.Check("Wordings")
			l.name(file, sheet.Wordings.Name)
			l.wordings(sheet.Wordings)
		}
	case "WorkloadKind":
		sheet.Kind = &WorkloadKind{}
		if err = schema.Decode(data, sheet.Kind); err == nil {
			err = header.Check("WorkloadKind")
			l.name(file, sheet.Kind.Name)
			l.workloadKind(sheet.Kind)
		}
	default:
		sheet.Component = &Component{}
		if err = schema.Decode(data, sheet.Component); err == nil {
			err = header.Check("Component")
			l.name(file, sheet.Component.Name)
			l.component(sheet.Component)
		}
	}
	if err != nil {
		return sheet, strings.Split(err.Error(), "\n")
	}
	return sheet, l.problems
}

func (l *linter) name(file, name string) {
	l.require(identifier.MatchString(name) && !slices.Contains(reservedNames, name), "name", "%q must be lower case with dashes, and none of %s", name, strings.Join(reservedNames, ", "))
	l.require(strings.TrimSuffix(filepath.Base(file), filepath.Ext(file)) == name, "name", "%q must be the file's name", name)
}

func (l *linter) sources(field string, sources []string) {
	l.require(len(sources) > 0, field, "cite the source or the report that confirms it")
	for _, source := range sources {
		l.require(strings.HasPrefix(source, "https://") && !strings.ContainsAny(source, " \n"), field, "%q must be an https address", source)
	}
}

func (l *linter) component(c *Component) {
	l.require(c.Title != "" && c.Repository != "", "title", "give a title and a repository")
	l.require(len(c.Images) > 0, "images", "name at least one")
	for _, image := range c.Images {
		l.require(imagePath.MatchString(image), "images", "%q must be the end of a path, with no tag", image)
		l.require(!slices.Contains(vagueImages, image), "images", "%q would match unrelated images; add the segment before it", image)
	}
	l.require(len(c.Programs) > 0, "programs", "name the executable")
	spanned := c.Checked.From.Version != nil && c.Checked.Through.Version != nil && !c.Checked.Through.LessThan(c.Checked.From.Version)
	l.require(spanned, "checked", "give from and through, in that order")
	for _, name := range slices.Sorted(maps.Keys(c.Settings)) {
		l.setting("settings."+name, c.Settings[name])
		l.require(!c.Checked.Latest || c.Settings[name].Defaults == nil, "checked.latest", "the default of %s depends on the release, which the tag latest does not show", name)
	}
	l.conditions(c, "when", c.When)
	l.watches(c, "watches", &c.Watches)
	l.require(len(c.Needs) > 0, "needs", "a profile must have at least one need")
	for i := range c.Needs {
		n := &c.Needs[i]
		l.require(slices.IndexFunc(c.Needs, func(other Need) bool { return other.ID == n.ID }) == i, "needs", "%q appears twice", n.ID)
		l.need(c, fmt.Sprintf("needs[%s]", n.ID), n)
	}
	for i, d := range c.Declined {
		l.require(len(d.Resources) > 0 && d.Reason != "", fmt.Sprintf("declined[%d]", i), "give resources and a reason")
	}
	l.unused(c)
	if l.problems == nil {
		l.ranges(c)
		l.tests(c)
		l.unusedTests(c)
	}
}

// ranges finds version ranges that hold nothing.
func (l *linter) ranges(c *Component) {
	const empty = "%q includes no release from checked.from to the end of checked.through's major version"
	for _, n := range c.Needs {
		for _, w := range n.Versions {
			l.want(!l.strict || someRelease(w.Image, c.Checked), "needs["+n.ID+"].versions", empty, w.Image)
			l.want(someCluster(w.Cluster.HasCluster), "needs["+n.ID+"].versions", "%q includes no Kubernetes version", w.Cluster)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(c.Settings)) {
		for _, d := range c.Settings[name].Defaults {
			l.want(!l.strict || someRelease(d.Image, c.Checked), "settings."+name+".defaults", empty, d.Image)
		}
	}
}

func (l *linter) setting(field string, s Setting) {
	l.require(slices.Contains([]SettingType{"", StringSetting, BoolSetting, ListSetting}, s.Type), field+".type", "%q must be string, bool or list", s.Type)
	l.require(s.Flags != nil || s.Env != nil || s.File != nil || s.Defaults != nil || s.Position > 0, field, "say where it comes from: flags, env or file")
	l.require(s.Position >= 0, field+".position", "the first argument is 1")
	l.require(s.Keys == nil || s.File != nil, field+".keys", "they need a file")
	l.want(!isEmptyList(s.Flags) && !isEmptyList(s.Env) && !isEmptyList(s.Keys), field, "a list is empty; fill it, or leave its key out")
	if f := s.File; f != nil {
		l.want(len(f.Flags)+len(f.Paths) > 0 || f.ConfigMap != nil, field+".file", "say where it is: flags, paths or configMap")
		l.want(!slices.ContainsFunc(f.Flags, func(flag string) bool { return strings.HasPrefix(flag, "-") }), field+".file.flags", "write them without their dashes")
	}
	for _, flag := range s.Flags {
		l.require(!strings.HasPrefix(flag, "-"), field+".flags", "write %q without its dashes", flag)
	}
}

func (l *linter) settingName(c *Component, field, name string) {
	if _, ok := c.Settings[name]; !ok {
		l.require(false, field, "there is no setting %q; %s", name, schema.Suggest(name, slices.Sorted(maps.Keys(c.Settings))))
	}
}

// template checks the name in each ${setting} of a text.
func (l *linter) template(c *Component, field, text string) {
	os.Expand(text, func(name string) string { l.settingName(c, field, name); return "" })
}

func (l *linter) watches(c *Component, field string, w *Watches) {
	l.require(w.Setting == "" || w.In == nil, field, "give setting or in, not both")
	if w.All != "" {
		l.settingName(c, field+".all", w.All)
	}
	if like := kube.ParseResource(w.Like); w.Like != "" {
		l.resource(field+".like", like, nil)
		l.want(!IsClusterScoped(like), field+".like", "%s has no namespace, so it cannot show the watched ones", like)
	}
	for _, entry := range w.entries() {
		l.require(entry.Own == (entry.Setting == ""), field+".in", "give each entry one of setting and own")
		if entry.Setting != "" {
			l.settingName(c, field+".setting", entry.Setting)
		}
		l.conditions(c, field+".in.when", entry.When)
		l.require(!slices.ContainsFunc(entry.When, Condition.asksServer), field+".in.when", "allowed depends on the watched namespaces, so it cannot choose them")
	}
}

func (l *linter) conditions(c *Component, field string, conditions []Condition) {
	for i, cond := range conditions {
		at := fmt.Sprintf("%s[%d]", field, i)
		forms := count(cond.Setting != "", cond.Argument != nil, cond.Served != "", cond.Cluster != nil, cond.Allowed != nil, cond.Any != nil, cond.All != nil, cond.Not != nil)
		l.require(forms == 1, at, "give exactly one of setting, argument, served, cluster, allowed, any, all and not")
		tests := count(cond.Enabled != nil, cond.Set != nil, cond.Has != nil, cond.Matches != nil)
		l.require(tests == count(cond.Setting != ""), at, "a setting takes exactly one of enabled, set, has and matches")
		if cond.Setting != "" {
			l.settingName(c, at, cond.Setting)
		}
		l.want(!isEmptyList(cond.Has) && !isEmptyList(cond.Argument) && !isEmptyList(cond.Any) && !isEmptyList(cond.All), at, "its list is empty, so it tests nothing")
		l.want(!slices.ContainsFunc(conditions[:i], cond.contradicts) || strings.HasSuffix(field, ".any"), at, "it contradicts an earlier condition, so they are never both true")
		if cond.Served != "" {
			l.resource(at+".served", kube.ParseResource(cond.Served), nil)
		}
		if cond.Version != "" {
			l.require(!IsBuiltInGroup(kube.ParseResource(cond.Served).Group), at+".version", "it works only with served, for a custom resource")
			l.template(c, at+".version", cond.Version)
		}
		if cond.Allowed != nil {
			l.allowed(c, at+".allowed", cond.Allowed)
		}
		l.conditions(c, at+".any", cond.Any)
		l.conditions(c, at+".all", cond.All)
		if cond.Not != nil {
			l.conditions(c, at+".not", []Condition{*cond.Not})
		}
	}
}

func (l *linter) allowed(c *Component, field string, a *Allowed) {
	l.require(len(a.Resources) > 0 && len(a.Verbs) > 0, field, "give resources and verbs")
	for _, name := range a.Resources {
		l.resource(field, kube.ParseResource(name), a.Verbs)
	}
	if a.Watches != nil {
		l.watches(c, field+".watches", a.Watches)
	}
}

func (c Condition) asksServer() bool {
	return c.Allowed != nil || c.Not != nil && c.Not.asksServer() || slices.ContainsFunc(slices.Concat(c.Any, c.All), Condition.asksServer)
}

// contradicts reports whether one condition is the other's plain opposite.
func (c Condition) contradicts(other Condition) bool {
	differ := func(a, b *bool) bool { return a != nil && b != nil && *a != *b }
	return c.Setting == other.Setting && (differ(c.Enabled, other.Enabled) || differ(c.Set, other.Set)) ||
		reflect.DeepEqual(c.Not, &other) || reflect.DeepEqual(other.Not, &c)
}

func (l *linter) need(c *Component, field string, n *Need) {
	l.require(identifier.MatchString(n.ID), field+".id", "it must be lower case with dashes")
	l.require(n.Reason != "", field+".reason", "say what the program does")
	l.sources(field+".sources", n.Sources)
	l.conditions(c, field+".when", n.When)
	l.require(n.Remedy == "" || n.ReportOnly, field+".remedy", "it works only with reportOnly: true")
	if f := n.Finding; f != nil {
		l.require(n.Rules == nil && n.Scope == "", field, "a finding takes no rules and no scope")
		l.require(slices.Contains([]string{"error", "warning", "info"}, f.Severity), field+".finding.severity", "it must be error, warning or info")
		l.want(n.Triggers == nil && !n.ReportOnly && n.Namespace == "" && n.Watches == nil, field, "a finding takes no triggers, reportOnly, namespace or watches")
		l.require(f.Message != "" && f.Remedy != "", field+".finding", "give a message and a remedy")
		return
	}
	l.require(len(n.Rules) > 0, field, "give rules or a finding")
	l.require(slices.Contains([]Scope{ScopeCluster, ScopeOwn, ScopeWatched, ScopeNamespace}, n.Scope), field+".scope", "%q must be cluster, own, watched or namespace", n.Scope)
	l.require((n.Scope == ScopeNamespace) == (n.Namespace != ""), field+".namespace", "scope: namespace needs it, and no other scope takes it")
	w := c.WatchesOf(n)
	l.require(n.Scope != ScopeWatched || w.Like != "" || len(w.entries()) > 0, field+".scope", "watched needs the profile's watches, or its own")
	if n.Watches != nil {
		l.require(n.Scope == ScopeWatched, field+".watches", "it works only with scope: watched")
		l.watches(c, field+".watches", n.Watches)
	}
	templates := []string{n.Namespace}
	for _, rule := range n.Rules {
		templates = append(templates, rule.ResourceNames...)
		l.rule(field+".rules", rule, n.Scope)
	}
	l.template(c, field, strings.Join(templates, " "))
	l.want(!isEmptyList(n.Triggers), field+".triggers", "with an empty list the need never fires; name a verb, or leave the key out")
	for _, verb := range n.Triggers {
		l.require(slices.ContainsFunc(n.Rules, func(r rbac.Rule) bool { return r.HasVerb(verb) }), field+".triggers", "no rule has the verb %q", verb)
	}
}

func (l *linter) rule(field string, rule rbac.Rule, scope Scope) {
	if err := rule.Validate(); err != nil {
		l.require(false, field, "%v", err)
	}
	for _, p := range rule.Permissions(kube.ClusterScope) {
		if p.URL == "" {
			l.resource(field, p.Resource, []string{p.Verb})
		}
		clusterOnly := p.URL != "" || IsClusterScoped(p.Resource) && p.Resource.Name != "namespaces"
		l.require(!clusterOnly || scope == ScopeCluster, field, "%s has no namespace, so it needs scope: cluster", p.Resource)
	}
}

func isEmptyList[T any](list []T) bool { return list != nil && len(list) == 0 }

func count(conditions ...bool) int {
	return len(slices.DeleteFunc(conditions, func(c bool) bool { return !c }))
}
