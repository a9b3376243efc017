package flux

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/model"
)

type generatorSpec struct {
	Sources []struct {
		reference
		Alias string
	}
	Artifacts []struct {
		Name string
		Copy []copyStep
	}
}

type copyStep struct {
	From, To string
	Exclude  []string
}

// locateArtifact follows an ArtifactGenerator that copies whole folders of one source.
func (cl *cluster) locateArtifact(id model.Object, name string) (location, error) {
	for _, generators := range [][]*object{cl.generators, cl.repository.generatorsFor(cl)} {
		for _, generator := range generators {
			spec, err := specOf[generatorSpec](generator)
			if err != nil || !sameNamespace(generator.id.Namespace, id.Namespace) {
				continue
			}
			for _, artifact := range spec.Artifacts {
				if artifact.Name != id.Name {
					continue
				}
				alias, folder, ok := copiedFrom(artifact.Copy, inSource(name))
				for _, source := range spec.Sources {
					if ok && source.Alias == alias && source.Kind != id.Kind {
						return cl.locateSource(source.reference, folder, generator)
					}
				}
				return location{}, fmt.Errorf("%s rearranges files to make %s, and only copies of whole folders that keep their layout are followed; build the artifact yourself and check that", generator.id, id)
			}
		}
	}
	return location{}, fmt.Errorf("no ArtifactGenerator of this cluster makes %s; build the artifact yourself and check that", id)
}

// generatorsFor returns the ArtifactGenerators as they are written, without those of other clusters.
func (r *repository) generatorsFor(cl *cluster) []*object {
	return slices.DeleteFunc(slices.Clone(r.generators), func(o *object) bool {
		folder, isCluster := clusterFolder(path.Dir(o.at.File))
		return isCluster && folder != cl.folder
	})
}

// copiedFrom returns the source and the path of a path in an artifact, if the artifact is a part of one folder.
func copiedFrom(steps []copyStep, name string) (alias, folder string, ok bool) {
	root := ""
	for _, step := range steps {
		from, isFolder := strings.CutSuffix(step.From, "/**")
		to := inSource(strings.TrimPrefix(step.To, "@artifact"))
		above, keepsLayout := strings.CutSuffix(from, "/"+to)
		if to == "." {
			above, keepsLayout = from, true
		}
		if !isFolder || strings.ContainsAny(from, "*?[{") || step.Exclude != nil {
			return "", "", false
		}
		if rest, inside := strings.CutPrefix(name+"/", to+"/"); len(steps) == 1 && inside {
			root, name = from, rest
			break
		}
		if !keepsLayout || root != "" && root != above {
			return "", "", false
		}
		root = above
	}
	alias, folder, _ = strings.Cut(strings.TrimPrefix(root, "@"), "/")
	return alias, path.Join(folder, name), root != ""
}
