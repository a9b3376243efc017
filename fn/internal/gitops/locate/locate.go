// Package locate finds the line of a checkout that a rendered object comes from.
package locate

import (
	"slices"
	"strings"
	"sync"

	"github.com/rolefit/rolefit/fn/internal/gitops/build"
	"github.com/rolefit/rolefit/fn/internal/gitops/repo"
	"github.com/rolefit/rolefit/fn/internal/manifest"
	"github.com/rolefit/rolefit/fn/internal/model"
)

// Sources are the parts of a checkout that an install is made of.
type Sources struct {
	// Settings are where an image may be set, strongest first. One with a line represents the
	// document that starts there, and one without for the whole file.
	Settings []model.Position
	// Files may hold the objects.
	Files []string
}

// In returns the locator of an install. It reads nothing until it is called.
func In(c *repo.Checkout, manifests []byte, sources func() Sources) repo.Locator {
	sources = sync.OnceValue(sources)
	rendered := sync.OnceValue(func() []Written { return objectsOf("", manifests) })
	written := sync.OnceValue(func() (all []Written) {
		for _, file := range sources().Files {
			text, _ := build.ReadFile(c, file) // it was rendered, or else holds no object
			all = append(all, objectsOf(file, text)...)
		}
		return all
	})
	return func(ids ...model.Object) (model.Position, bool) {
		for _, id := range ids {
			if o, found := Origin(id, rendered()); found && o.ID.Name == id.Name && o.object.Contains("image") {
				if at, found := imageSetting(c, o.object, sources().Settings); found {
					return at, true
				}
			}
		}
		for _, id := range ids {
			if o, found := Origin(id, written()); found {
				return o.At, true
			}
		}
		return model.Position{}, false
	}
}

func imageSetting(c *repo.Checkout, o *manifest.Object, settings []model.Position) (model.Position, bool) {
	value, _ := o.Decode() // without a value, there is no image
	images := value.Find("image")
	for _, at := range settings {
		if i := slices.IndexFunc(Lines(c, at), func(line string) bool { return setsImage(line, images) }); i >= 0 {
			return model.Position{File: at.File, Line: max(at.Line, 1) + i}, true
		}
	}
	return model.Position{}, false
}

// OfKustomization returns the sources of a build. Its resources come before its patches.
func OfKustomization(c *repo.Checkout, folder string, overlay build.Overlay) Sources {
	settings, resources := build.FilesByRole(c, folder, overlay)
	sources := Sources{Files: append(resources, settings...)}
	for _, file := range settings {
		sources.Settings = append(sources.Settings, model.Position{File: file})
	}
	return sources
}

// Written is an object and its place.
type Written struct {
	ID     model.Object
	At     model.Position
	object *manifest.Object
}

func objectsOf(file string, text []byte) (all []Written) {
	stream, err := manifest.Parse(file, text)
	if err != nil {
		return nil
	}
	for _, o := range stream.Objects {
		if o.Kind != "CustomResourceDefinition" {
			all = append(all, Written{model.NameOf(o), model.StartOf(o), o})
		}
	}
	return all
}

// Origin returns the object that a built one most likely comes from. kustomize may have given
// it a namespace, a prefix and a suffix.
func Origin(id model.Object, written []Written) (best Written, found bool) {
	most := 0
	for _, o := range written {
		if o.ID.Kind != id.Kind || o.ID.Name == "" || !strings.Contains(id.Name, o.ID.Name) {
			continue
		}
		score := 3 * len(o.ID.Name)
		if o.ID.Namespace == id.Namespace {
			score += 2
		} else if slices.Contains(strings.Split(o.At.File, "/"), id.Namespace) {
			score++
		}
		if score > most {
			best, most = o, score
		}
	}
	return best, most > 0
}

// Lines returns those of the document or the list item that starts at a position, or without a line, of the file.
func Lines(c *repo.Checkout, at model.Position) []string {
	text, _ := build.ReadFile(c, at.File) // a file that cannot be read has no line to point to
	lines := strings.Split(string(text), "\n")
	if at.Line == 0 {
		return lines
	}
	lines = lines[min(at.Line-1, len(lines)):]
	for i, line := range lines {
		text := strings.TrimSpace(line)
		endsItem := strings.HasPrefix(strings.TrimSpace(lines[0]), "- ") && text != "" && text[0] != '#' && indentOf(line) <= indentOf(lines[0])
		if i > 0 && (endsItem || strings.HasPrefix(line, "---")) {
			return lines[:i]
		}
	}
	return lines
}

func indentOf(line string) int { return len(line) - len(strings.TrimLeft(line, " ")) }

// setsImage reports whether a line names one of the images, or gives its tag under a key such as
// tag or newTag. It reads text, since values may be inside a string.
func setsImage(line string, images []string) bool {
	line, _, _ = strings.Cut(line, "#")
	words := strings.FieldsFunc(line, func(r rune) bool { return strings.ContainsRune(" \t\r\"',={}[]", r) })
	for i, word := range words {
		word, _, _ = strings.Cut(word, "@")
		key := strings.TrimSuffix(strings.ToLower(words[max(i-1, 0)]), ":")
		isTag := strings.HasSuffix(key, "tag") || strings.HasSuffix(key, "version") && key != "apiversion" || key == "value"
		for _, image := range images {
			image, _, _ = strings.Cut(image, "@")
			// A chart may add the v.
			if isTag && (strings.HasSuffix(image, ":"+word) || strings.HasSuffix(image, ":v"+word)) ||
				strings.Contains(word, ":") && strings.HasSuffix("/"+image, "/"+word) {
				return true
			}
		}
	}
	return false
}
