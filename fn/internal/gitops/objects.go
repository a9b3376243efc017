package gitops

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/rolefit/rolefit/fn/internal/gitops/build"
	"github.com/rolefit/rolefit/fn/internal/gitops/repo"
	"github.com/rolefit/rolefit/fn/internal/manifest"
	"github.com/rolefit/rolefit/fn/internal/model"
)

// readObjects returns the checkout's objects of the kinds that some finder wants, and the
// files that may hold one and cannot be read.
func readObjects(c *repo.Checkout, finders []repo.Finder) (objects []*manifest.Object, unread []model.Unread) {
	var kinds []string
	for _, finder := range finders {
		kinds = append(kinds, finder.Kinds...)
	}
	for _, name := range c.Files {
		if !slices.Contains([]string{".yaml", ".yml", ".json"}, strings.ToLower(path.Ext(name))) || isChartTemplate(c, name) {
			continue
		}
		found, err := objectsIn(c, name, kinds)
		objects = append(objects, found...)
		if err == nil {
			continue
		}
		u := model.Unread{Cause: model.BrokenFile, At: model.Position{File: name}, Detail: err.Error()}
		if fault, ok := errors.AsType[*manifest.Error](err); ok {
			u.At.Line, u.Detail = fault.Line, fault.Problem
		}
		unread = append(unread, u)
	}
	return objects, unread
}

func objectsIn(c *repo.Checkout, name string, kinds []string) ([]*manifest.Object, error) {
	full := filepath.Join(c.Root, name)
	switch info, err := os.Lstat(full); {
	case err != nil || !info.Mode().IsRegular(): // a link's target is read under its own name
		return nil, err
	case info.Size() > manifest.MaxSize:
		return nil, fmt.Errorf("it is larger than %d MiB", manifest.MaxSize>>20)
	}
	data, err := os.ReadFile(full)
	if err != nil {
		return nil, err
	}
	text := data
	if decoded, err := manifest.UTF8(data); err == nil {
		text = decoded
	}
	if !slices.ContainsFunc(kinds, func(kind string) bool { return bytes.Contains(text, []byte(kind)) }) {
		return nil, nil
	}
	stream, err := manifest.Parse(name, data)
	if err == nil {
		return slices.DeleteFunc(slices.Clone(stream.Objects), func(o *manifest.Object) bool { return !slices.Contains(kinds, o.Kind) }), nil
	}
	// A values file or a workflow can hold the word, but not as a document's own kind.
	for line := range strings.Lines(string(text)) {
		if value, ok := strings.CutPrefix(line, "kind:"); ok && slices.Contains(kinds, strings.Trim(value, " \t\r\n\"'")) && bytes.Contains(text, []byte("metadata:")) {
			return nil, err
		}
	}
	return nil, nil
}

var installKind = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?m)^kind:\s*["']?(Application|ApplicationSet|HelmRelease|Kustomization)\b`)
})

// brokenInstalls makes an install that fails of each file that should have described some. A
// template that another tool fills in stays among the rest.
func brokenInstalls(c *repo.Checkout, unread []model.Unread) (installs []repo.Install, rest []model.Unread) {
	for _, u := range unread {
		if text, _ := build.ReadFile(c, u.At.File); !installKind().Match(text) || bytes.Contains(text, []byte("{{")) && !bytes.Contains(text, []byte("ApplicationSet")) {
			rest = append(rest, u)
			continue
		}
		object := model.Object{Kind: "File", Name: u.At.File}
		installs = append(installs, repo.Install{Name: object.String(), Object: object, At: u.At, Uses: []string{u.At.File}, Render: func(context.Context) (repo.Rendered, error) {
			return repo.Rendered{}, errors.New(u.Detail)
		}})
	}
	return installs, rest
}

func isChartTemplate(c *repo.Checkout, name string) bool {
	for dir := path.Dir(name); dir != "."; dir = path.Dir(dir) {
		if c.Has(path.Join(path.Dir(dir), "Chart.yaml")) && path.Base(dir) == "templates" {
			return true
		}
	}
	return false
}
