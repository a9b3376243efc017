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
		var ids []model.Object
		for _, o := range objects {
			if o != nil {
				ids = append(ids, *o)
			}
		}
		moved := install.At
		if rendered.Locate != nil {
			if found, ok := rendered.Locate(ids...); ok {
				moved = found
			}
		}
		if at != nil && at.File == stream.Name && len(stream.Objects) > 0 {
			after, _ := slices.BinarySearchFunc(stream.Objects, at.Line+1, func(o *manifest.Object, line int) int { return o.Line - line })
			moved.Template = templates()[model.NameOf(stream.Objects[max(after-1, 0)])]
		}
		return &moved
	}
	for i, g := range r.Grants {
		if g.Companion { // its position is that of an unrelated object
			g.Position, g.Object = nil, nil
		}
		if g.Origin != model.FromProfile && g.Origin != model.FromScan && g.Object != nil { // the image is not the cause
			g.Workload = nil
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
				templates[model.NameOf(objects[0])] = template
			}
		}
	}
	return templates
}
