package flux

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/gitops/build"
	"github.com/rolefit/rolefit/fn/internal/gitops/repo"
	"github.com/rolefit/rolefit/fn/internal/load/render"
	"github.com/rolefit/rolefit/fn/internal/model"
)

// bootstrapSource is the name that flux bootstrap and the Flux Operator give the cluster's own source.
const bootstrapSource = "flux-system"

type sourceSpec struct {
	URL, Ignore string
	Insecure    bool
	Ref         struct{ Branch, Tag, SemVer, Name, Commit, Digest string }
	Include     []struct {
		Repository reference
		ToPath     string
	}
}

// revision returns what a GitRepository selects, or "" for the usual main branch.
func (s sourceSpec) revision() string {
	name := strings.TrimPrefix(cmp.Or(s.Ref.Commit, s.Ref.Name, s.Ref.SemVer, s.Ref.Tag, s.Ref.Branch), "refs/heads/")
	if repo.IsDefaultBranch(name) {
		return ""
	}
	return name
}

// A location is the place in the checkout of a path in a source.
type location struct {
	// root is the folder of the source as a whole, and ignore its spec.ignore.
	path, root, ignore string
	source             model.Object
	revision           string
	// isAssumed is set if the source is not defined, and only the path shows that it is the checkout.
	isAssumed bool
}

func (r *repository) locationIn(root, name string) (location, error) {
	folder, _, err := build.Resolve(r.checkout, path.Join(root, inSource(name)))
	return location{path: folder, root: root}, err
}

func (r *repository) ignoredIn(at location) func(file string) bool {
	return ignoredBy(r.ignoreFiles, at.root, at.ignore)
}

// gapsAfter says why a source may differ from the checkout. Only the first Kustomization that uses
// the source says so, and the revision of a root is taken to be the checkout's. parent may be nil.
func (at location) gapsAfter(parent *node) []repo.Gap {
	isRoot := parent == nil || parent.isFolder
	switch {
	case at.isAssumed && (isRoot || parent.source.source != at.source):
		return []repo.Gap{{
			Problem: fmt.Sprintf("%s is not defined in the repository, and was assumed to be this repository", at.source),
			Remedy:  "commit that object, so that its URL can be compared",
		}}
	case !isRoot && at.source.Kind == kindGit && !at.isAssumed && at.source.Name != bootstrapSource && at.revision != parent.source.revision:
		return []repo.Gap{{
			Problem: fmt.Sprintf("%s selects %s, but the files of this checkout were used", at.source, cmp.Or(at.revision, "the main branch")),
			Remedy:  "check out that revision to see what is deployed now",
		}}
	}
	return nil
}

// locateSource finds a path of a source in the checkout, or says why the source is another one.
func (cl *cluster) locateSource(ref reference, name string, holder *object) (location, error) {
	r, id := cl.repository, ref.from(holder)
	switch {
	case ref.Name == "":
		return location{}, fmt.Errorf("%s names no source; set sourceRef", holder.id)
	case isUnknown(name + ref.Name):
		return location{}, unknownError("its path or source", holder.guesses)
	case ref.Kind == "ExternalArtifact":
		return cl.locateArtifact(id, name)
	}
	at, err := r.locationIn(".", name)
	if id.Kind != kindGit {
		// An artifact is often pushed from a folder, which then holds the objects that name it.
		for folders, i := segments(path.Dir(holder.at.File)), 1; err != nil && i <= len(folders); i++ {
			if inner, innerErr := r.locationIn(path.Join(folders[:i]...), name); innerErr == nil {
				at, err = inner, nil
			}
		}
	}
	at.source = id
	source := cl.lookup(id, holder)
	if source == nil {
		// Every repository has a root folder, so that path says nothing about the source.
		if at.isAssumed = ref.Name != bootstrapSource; at.isAssumed && (err != nil || at.path == "." || id.Kind != kindGit) {
			return location{}, undefinedError(id)
		}
		return at, err
	}
	spec, specErr := specOf[sourceSpec](source)
	if specErr = cmp.Or(specErr, r.checkOwn(source, spec, name)); specErr != nil {
		return location{}, specErr
	}
	if at.ignore, at.revision = spec.Ignore, spec.revision(); err != nil && at.revision != "" && id.Kind == kindGit {
		err = fmt.Errorf("%s selects %s, and this checkout has no %s; check out that revision, or correct the path", id, at.revision, inSource(name))
	}
	return at, err
}

// checkOwn returns an error unless the checkout has a source's files at a path.
func (r *repository) checkOwn(source *object, spec sourceSpec, name string) error {
	if !r.checkout.IsOwn(spec.URL) && !r.isBootstrap(source, spec) {
		if spec.URL == "" {
			return fmt.Errorf("its source, %s, is not read; check its files on their own", source.id)
		}
		return fmt.Errorf("its source, %s, is %s, which is not a remote of this checkout; check that source on its own, or if it is made from this repository, add its URL with git remote add",
			source.id, render.Redact(spec.URL))
	}
	for _, include := range spec.Include {
		if to := inSource(cmp.Or(include.ToPath, include.Repository.Name)); repo.IsUnder(inSource(name), to) || repo.IsUnder(to, inSource(name)) {
			return fmt.Errorf("%s takes %s from GitRepository %s, which is not read; check that source on its own", source.id, to, include.Repository.Name)
		}
	}
	return nil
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
