package argo

import (
	"bytes"
	"errors"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/rolefit/rolefit/fn/internal/gitops/build"
)

const pluginKind = "ConfigManagementPlugin"

func (s source) usesOwnPlugin() bool { return s.Plugin != nil && s.Plugin.Name == "rolefit" }

// checkPlugin accepts a plugin that the checkout defines as nothing but kustomize build,
// which is a usual way to enable helmCharts. The plugin's own command is never run.
func (f *finder) checkPlugin(s source) error {
	const advice = "and rolefit runs no plugin; pipe that plugin's output into rolefit check"
	name := s.Plugin.Name
	if name == "" {
		return errors.New("a config management plugin renders it, " + advice)
	}
	if s.folder == "" || !f.runsKustomize.get(name, func() bool {
		definitions := f.definitionsOfPlugin(name)
		return definitions != nil && !slices.ContainsFunc(definitions, func(spec tree) bool { return !onlyRunsKustomize(spec) })
	}) {
		return fmt.Errorf("the plugin %s renders it, %s", name, advice)
	}
	return nil
}

func (f *finder) definitionsOfPlugin(name string) (specs []tree) {
	for _, file := range f.Files {
		if extension := path.Ext(file); extension != ".yaml" && extension != ".yml" {
			continue
		}
		text, _ := build.ReadFile(f.Checkout, file) // a file that cannot be read defines nothing
		if bytes.Contains(text, []byte(pluginKind)) || bytes.Contains(text, []byte("cmp:")) {
			specs = append(specs, pluginSpecs(string(text), name)...)
		}
	}
	return specs
}

// pluginSpecs looks in a plugin's file, in a string that holds one, and in the values of Argo CD's chart.
func pluginSpecs(value any, name string) (specs []tree) {
	switch value := value.(type) {
	case string:
		if !strings.Contains(value, "generate") {
			return nil
		}
		for text := range strings.SplitSeq(value, "\n---") {
			document, _ := fromYAML[tree](text) // other text defines nothing
			specs = append(specs, pluginSpecs(document, name)...)
		}
	case []any:
		for _, item := range value {
			specs = append(specs, pluginSpecs(item, name)...)
		}
	case tree:
		add := func(defined any, spec tree) {
			if defined == name && spec["version"] == nil || fmt.Sprint(defined, "-", spec["version"]) == name {
				specs = append(specs, spec)
			}
		}
		if value["kind"] == pluginKind {
			add(asTree(value["metadata"])["name"], asTree(value["spec"]))
		}
		for defined, spec := range asTree(asTree(value["cmp"])["plugins"]) {
			add(defined, asTree(spec))
		}
		for _, inner := range value {
			specs = append(specs, pluginSpecs(inner, name)...)
		}
	}
	return specs
}

var kustomizeBuild = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^((/bin/)?(ba)?sh -c )?kustomize build( (\.|--enable-helm|--load-restrictor[= ]LoadRestrictionsNone))*$`)
})

func onlyRunsKustomize(spec tree) bool {
	var plugin struct {
		Init, Generate struct{ Command, Args []string }
	}
	return decode(spec, &plugin) == nil && len(plugin.Init.Command) == 0 &&
		kustomizeBuild().MatchString(strings.TrimSpace(strings.Join(slices.Concat(plugin.Generate.Command, plugin.Generate.Args), " ")))
}
