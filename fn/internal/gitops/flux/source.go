package flux

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/gitops/repo"
	"github.com/rolefit/rolefit/fn/internal/load/render"
	"github.com/rolefit/rolefit/fn/internal/model"
)

// bootstrapSource is the name that flux bootstrap and the Flux Operator give the cluster's own source.
const bootstrapSource = "flux-system"

type sourceSpec struct {
	URL, Ignore string
	Insecure    bool
	Ref         struct{ Tag, SemVer, Commit, Digest string }
}

// A location is the place in the checkout of a path in a source.
type location struct {
	path, ignore string
	gaps         []repo.Gap
}

// locateSource finds a path of a source in the checkout, or says why the source is another one.
func (cl *cluster) locateSource(ref reference, name string, holder *object) (location, error) {
	r, id := cl.repository, ref.from(holder)
	switch {
	case ref.Name == "":
		return location{}, fmt.Errorf("%s names no source; set sourceRef", holder.id)
	case isUnknown(name + ref.Name):
		return location{}, unknownError("its path or source", holder.gaps)
	case ref.Kind == "ExternalArtifact":
		return cl.locateArtifact(id, name, holder)
	}
	folder, err := r.folderAt(name)
	source := cl.lookup(id, holder)
	if source == nil {
		// Every repository has a root folder, so that path says nothing about the source.
		if ref.Name != bootstrapSource && (err != nil || folder == "." && cl.madeBy[holder] != nil) {
			return location{}, undefinedError(id)
		}
		found := location{path: folder}
		if ref.Name != bootstrapSource {
			found.gaps = []repo.Gap{{
				Problem: fmt.Sprintf("%s is not defined in the repository, and was taken to be this repository", id),
				Remedy:  "commit that object, so that its URL can be compared",
			}}
		}
		return found, err
	}
	spec, specErr := specOf[sourceSpec](source)
	if specErr != nil {
		return location{}, specErr
	}
	if !r.checkout.IsOwn(spec.URL) && !r.isBootstrap(source, spec) {
		return location{}, fmt.Errorf("its source, %s, is %s, which is no remote of this checkout; check that source on its own, or if it is this repository, add it with git remote add",
			id, cmp.Or(render.Redact(spec.URL), "a bucket"))
	}
	found := location{path: folder, ignore: spec.Ignore}
	if pinned := cmp.Or(spec.Ref.Commit, spec.Ref.SemVer, spec.Ref.Tag); pinned != "" && id.Kind == "GitRepository" {
		found.gaps = []repo.Gap{{
			Problem: fmt.Sprintf("%s selects the revision %s, but the files of this checkout were used", id, pinned),
			Remedy:  "check out that revision to see what is deployed now",
		}}
	}
	return found, err
}

// isBootstrap recognizes the checkout where its remotes do not: a fork, a copy without remotes,
// or an artifact that is pushed from it. The sign is a Kustomization that applies its own file.
func (r *repository) isBootstrap(source *object, spec sourceSpec) bool {
	hasName, noRemotes := source.id.Name == bootstrapSource, len(r.checkout.Remotes) == 0
	if hasName && (noRemotes || isUnknown(spec.URL)) {
		return true
	}
	return (hasName || noRemotes) && slices.ContainsFunc(r.selfApplying, func(k kustomizationSpec) bool {
		return k.SourceRef.Kind == source.id.Kind && k.SourceRef.Name == source.id.Name && (hasName || inSource(k.Path) != ".")
	})
}

func undefinedError(id model.Object) error {
	return fmt.Errorf("%s is not defined in the repository, or its definitions differ and none is in this cluster; add it to a Kustomization of the cluster", id)
}

func unknownError(what string, gaps []repo.Gap) error {
	return fmt.Errorf("%s depends on a value that cannot be read: %s; set it in a ConfigMap of the repository", what, problems(gaps))
}

func problems(gaps []repo.Gap) string {
	var all []string
	for _, g := range gaps {
		all = append(all, g.Problem)
	}
	return strings.Join(all, ", and ")
}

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
func (cl *cluster) locateArtifact(id model.Object, name string, holder *object) (location, error) {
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
