package build

import (
	"bytes"
	"fmt"
	"path"
	"strings"

	utilyaml "k8s.io/apimachinery/pkg/util/yaml"
)

// pluginConfig has the fields with which kustomize's built-in generators and transformers name files.
type pluginConfig struct {
	APIVersion, Kind          string
	Path, Env, TargetFilePath string
	Paths, Files, Envs        []string
	Replacements              []struct{ Path string }
}

// addPlugin adds an entry of generators, transformers or validators: the text of a config, a
// file of configs, or a kustomization of them.
func (p *plan) addPlugin(l layer, entry string) string {
	if isInline(entry) {
		p.addPluginFiles(l, []byte(entry))
		return p.addText(l, []byte(entry))
	}
	before := len(p.listed[l.folder])
	entry = p.addResource(l, entry)
	files := p.listed[l.folder][before:]
	p.listed[l.folder] = p.listed[l.folder][:before:before] // they are not deployed
	if folder := path.Join(l.folder, entry); len(files) == 0 && p.reached[folder] {
		files = p.listedUnder(folder, map[string]bool{})
	}
	for _, file := range files {
		text, err := ReadFile(p.checkout, file)
		p.fail(l.file, err)
		p.addPluginFiles(l, text)
	}
	return entry
}

// listedUnder returns the files of objects of a kustomization and of its bases.
func (p *plan) listedUnder(folder string, seen map[string]bool) []string {
	if seen[folder] {
		return nil
	}
	seen[folder] = true
	files := append([]string{}, p.listed[folder]...)
	for _, l := range p.layers {
		if l.folder == folder {
			for _, entry := range append(append([]string{}, l.Resources...), l.Bases...) {
				files = append(files, p.listedUnder(path.Join(folder, entry), seen)...)
			}
		}
	}
	return files
}

// addPluginFiles adds the files that configs name. Configs are not rewritten, so those files
// have to be in the folder of the kustomization that uses them.
func (p *plan) addPluginFiles(l layer, configs []byte) {
	for decoder := utilyaml.NewYAMLToJSONDecoder(bytes.NewReader(configs)); ; {
		var config pluginConfig
		err := decoder.Decode(&config)
		if config.Kind != "" && config.APIVersion != "builtin" {
			p.fail(l.file, fmt.Errorf("%s is a kustomize plugin, and no plugin is run; build this folder yourself and check the output", config.Kind))
		}
		if err != nil {
			return // kustomize names any fault
		}
		for _, name := range config.files() {
			if p.addFile(l, name) != "./"+path.Clean(name) && !isURL(name) {
				p.fail(l.file, fmt.Errorf("its %s reads %s, which is in another folder; move that file next to the kustomization", config.Kind, name))
			}
		}
	}
}

func (c pluginConfig) files() []string {
	all := append([]string{c.Path, c.Env, c.TargetFilePath}, c.Envs...)
	for _, entry := range c.Files {
		all = append(all, entry[strings.IndexByte(entry, '=')+1:])
	}
	for _, r := range c.Replacements {
		all = append(all, r.Path)
	}
	var names []string
	for _, name := range append(all, c.Paths...) {
		if name != "" && !isInline(name) {
			names = append(names, name)
		}
	}
	return names
}
