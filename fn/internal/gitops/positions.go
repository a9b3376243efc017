package gitops

import (
	"bytes"
	"slices"
	"strings"
	"sync"

	"github.com/rolefit/rolefit/fn/internal/gitops/repo"
	"github.com/rolefit/rolefit/fn/internal/manifest"
	"github.com/rolefit/rolefit/fn/internal/model"
)

// relocate replaces each position in rendered text by one that the user can edit.
func relocate(r *model.Report, stream *manifest.Stream, install repo.Install, rendered repo.Rendered) {
	templates := sync.OnceValue(func() map[model.Object]string {
		if rendered.FromHelm == nil {
			return templatesOf(stream)
		}
		fromHelm, _ := manifest.Parse("", rendered.FromHelm) // kustomize has read it
		return templatesOf(fromHelm)
	})
	editable := func(at *model.Position, objects ...*model.Object) *model.Position {
		if at != nil && !strings.HasPrefix(at.File, renderedText) {
			return at
		}
		moved := install.At
		for _, o := range objects {
			if o == nil || rendered.Locate == nil {
				continue
			}
			if found, ok := rendered.Locate(*o); ok {
				moved = found
				break
			}
		}
		if at != nil && at.File == stream.Name && len(stream.Objects) > 0 {
			after, _ := slices.BinarySearchFunc(stream.Objects, at.Line+1, func(o *manifest.Object, line int) int { return o.Line - line })
			moved.Template = templates()[nameOf(stream.Objects[max(after-1, 0)])]
		}
		return &moved
	}
	for i, g := range r.Grants {
		if g.Companion { // its position is that of an unrelated object
			g.Position, g.Object = nil, nil
		}
		r.Grants[i].Position = editable(g.Position, g.Object, g.Workload, g.Account)
	}
	for _, findings := range [][]model.Finding{r.Findings, r.Ignored} {
		for i, f := range findings {
			findings[i].Position = editable(f.Position, f.Object, f.Workload)
		}
	}
}

// templatesOf reads the comment with which Helm starts each document.
func templatesOf(stream *manifest.Stream) map[model.Object]string {
	templates := map[model.Object]string{}
	if stream == nil {
		return templates
	}
	objects, number, template := stream.Objects, 0, ""
	for line := range bytes.Lines(stream.Bytes()) {
		if name, ok := bytes.CutPrefix(line, []byte("# Source: ")); ok {
			template = string(bytes.TrimSpace(name))
		} else if bytes.HasPrefix(line, []byte("---")) {
			template = ""
		}
		for number++; len(objects) > 0 && objects[0].Line <= number; objects = objects[1:] {
			if template != "" && objects[0].Kind != "CustomResourceDefinition" {
				templates[nameOf(objects[0])] = template
			}
		}
	}
	return templates
}

func nameOf(o *manifest.Object) model.Object {
	name := model.Object{Kind: o.Kind}
	if meta, err := o.DecodeMeta(); err == nil {
		name.Namespace, name.Name = meta.Namespace, meta.Name
	}
	return name
}
