package argo

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"

	"sigs.k8s.io/yaml"

	"github.com/rolefit/rolefit/fn/internal/manifest"
)

// join puts the sources' manifests together. Of an object that several have, the last one's copy stays.
func join(streams [][]byte, namespace string) ([]byte, error) {
	if len(streams) == 1 {
		return streams[0], nil
	}
	type identity struct{ group, kind, namespace, name string }
	owner := map[identity]int{}
	for i, text := range slices.Backward(streams) {
		stream, err := manifest.Parse("the rendered manifests", text)
		if err != nil {
			return nil, err
		}
		kept := slices.DeleteFunc(slices.Clone(stream.Objects), func(o *manifest.Object) bool {
			meta, err := o.DecodeMeta()
			if err != nil || meta.Name == "" {
				return false
			}
			id := identity{o.Group(), o.Kind, cmp.Or(meta.Namespace, namespace), meta.Name}
			if _, taken := owner[id]; !taken {
				owner[id] = i
			}
			return owner[id] != i
		})
		// A stream of JSON objects cannot be part of a YAML stream.
		if len(kept) < len(stream.Objects) || bytes.HasPrefix(text, []byte("{")) {
			if streams[i], err = asYAML(kept); err != nil {
				return nil, err
			}
		}
	}
	return bytes.Join(streams, []byte("\n---\n")), nil
}

func asYAML(objects []*manifest.Object) ([]byte, error) {
	var all []byte
	for _, o := range objects {
		text, err := o.JSON()
		if err == nil {
			text, err = yaml.JSONToYAML(text)
		}
		if err != nil {
			return nil, err
		}
		all = fmt.Appendf(all, "---\n%s", text)
	}
	return all, nil
}
