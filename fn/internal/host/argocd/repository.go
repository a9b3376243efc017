package argocd

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"strings"
)

// repository is the sidecar's copy of the source, or a checkout.
type repository struct {
	// root and dir, the app's folder, are absolute and hold no links.
	root, dir string
	// rootPath is the path of root in the whole repository, with a leading slash.
	// It is "/" unless Argo CD sends only a part, for manifest-generate-paths.
	rootPath string
	// readOnly holds the files that must not be deployed, by paths without links.
	readOnly map[string]bool
	// files are those of a checkout that Argo CD would get, sorted. Nil means all.
	files []string
}

// openRepository finds the root by taking sourcePath off the end of dir. Argo CD
// may send only the lower part of a repository, so that stops where they differ.
func openRepository(dir, sourcePath string) (repository, error) {
	root, err := filepath.Abs(dir)
	if err != nil {
		return repository{}, err
	}
	r := repository{dir: root, rootPath: path.Join("/", sourcePath)}
	for r.rootPath != "/" && path.Base(r.rootPath) == filepath.Base(root) {
		root, r.rootPath = filepath.Dir(root), path.Dir(r.rootPath)
	}
	if r.root, err = filepath.EvalSymlinks(root); err != nil {
		return r, err
	}
	if r.dir, err = filepath.EvalSymlinks(r.dir); err != nil {
		return r, err
	}
	if !r.holds(r.dir) {
		return r, fmt.Errorf("the app's path %s leads outside the repository; name a folder in it", sourcePath)
	}
	return r, r.checkLinks()
}

func (r repository) holds(absolute string) bool {
	relative, err := filepath.Rel(r.root, absolute)
	return err == nil && filepath.IsLocal(relative)
}

// checkLinks looks at them all, since a renderer follows any that it meets. One
// that dangles counts too: Helm may write through it. A link may be absolute,
// as Argo CD before 3.1.6 makes each of them.
func (r repository) checkLinks() error {
	return filepath.WalkDir(r.root, func(place string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type()&fs.ModeSymlink != 0 && !r.holds(destination(place)) {
			return fmt.Errorf("the symbolic link %s does not stay inside the repository; remove it, or point it at a file there", r.display(place))
		}
		return err
	})
}

// destination follows links as far as they lead. It is empty for a loop.
func destination(place string) string {
	target, err := filepath.EvalSymlinks(place)
	if missing, ok := errors.AsType[*fs.PathError](err); ok {
		return missing.Path
	}
	return target
}

// Resolve returns the place of a path from a parameter. As in Argo CD, it starts
// at the app's folder, or with a leading slash at the repository's root.
func (r repository) Resolve(name string) (string, error) {
	if strings.Contains(name, "://") {
		return "", fmt.Errorf("%q is a URL; commit the file to the repository", name)
	}
	inRepository := path.Join(r.display(r.dir), name)
	if strings.HasPrefix(name, "/") {
		inRepository = path.Join(".", name)
	}
	sent, err := filepath.Rel(path.Join(".", r.rootPath), inRepository)
	if err != nil || !filepath.IsLocal(sent) {
		return "", r.outside(name)
	}
	return filepath.Join(r.root, sent), nil
}

// follow is Resolve for a path in a file of dir, which a renderer will follow
// by its own rules: one takes ".." off the text, another off the folder that
// a link has led to. Both must stay inside.
func (r repository) follow(dir, name string) (string, error) {
	place := filepath.Join(dir, name)
	if filepath.IsAbs(name) || !r.holds(place) {
		return "", r.outside(name)
	}
	if target, err := filepath.EvalSymlinks(dir + string(filepath.Separator) + name); err == nil && !r.holds(target) {
		return "", r.outside(name)
	}
	return place, nil
}

func (r repository) outside(name string) error {
	if r.rootPath != "/" {
		return fmt.Errorf("%q is outside %s, the only folder that Argo CD sent; add it to the annotation argocd.argoproj.io/manifest-generate-paths", name, r.rootPath)
	}
	return fmt.Errorf("%q is outside the repository; name a path in it", name)
}

// display is a place as the author knows it.
func (r repository) display(place string) string {
	relative, _ := filepath.Rel(r.root, place) // both are absolute
	return path.Join(".", r.rootPath, filepath.ToSlash(relative))
}
