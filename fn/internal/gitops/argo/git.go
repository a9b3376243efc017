package argo

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/gitops/build"
)

type gitGenerator struct {
	RepoURL, Revision, PathParamPrefix string
	Directories, Files                 []gitPath
	Values                             map[string]string
}

type gitPath struct {
	Path    string
	Exclude bool
}

func (e *expansion) git(ctx context.Context, g gitGenerator) ([]tree, error) {
	if !e.IsOwn(g.RepoURL) {
		return nil, fmt.Errorf("a git generator reads %w", otherRepository(g.RepoURL))
	}
	e.gaps.Add(e.revisionGaps(ctx, g.Revision)...)
	var all []tree
	switch {
	case len(g.Directories) > 0:
		matches := func(pattern string) func(string) bool {
			return func(folder string) bool {
				ok, _ := path.Match(pattern, folder) // to Argo CD, a broken pattern matches nothing
				return ok
			}
		}
		for _, folder := range pick(e.folders(), g.Directories, matches) {
			all = append(all, e.pathParameters(g, folder, ""))
		}
	case len(g.Files) > 0:
		for _, file := range pick(e.Files, g.Files, pathspec) {
			objects, err := e.readParameters(file)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", file, err)
			}
			for _, object := range objects {
				parameters := tree{}
				if !e.isGo() {
					object = treeOf(flatten(object))
				}
				maps.Copy(parameters, object)
				maps.Copy(parameters, e.pathParameters(g, path.Dir(file), path.Base(file)))
				if err := e.keep(parameters); err != nil {
					return nil, err
				}
				all = append(all, parameters)
			}
		}
	default:
		return nil, errors.New("a git generator has neither directories nor files; add one of them")
	}
	for _, parameters := range all {
		if err := e.addValues(parameters, g.Values); err != nil {
			return nil, err
		}
	}
	return all, nil
}

// folders are those of the checkout, without hidden ones.
func (f *finder) folders() []string {
	found := map[string]bool{}
	for _, file := range f.Files {
		for folder := path.Dir(file); folder != "." && !found[folder]; folder = path.Dir(folder) {
			found[folder] = true
		}
	}
	return slices.DeleteFunc(slices.Sorted(maps.Keys(found)), func(folder string) bool { return strings.Contains("/"+folder, "/.") })
}

// pick returns the names that a path includes and none excludes, whatever their order.
func pick(names []string, paths []gitPath, matcher func(pattern string) func(string) bool) []string {
	matchers := map[bool][]func(string) bool{}
	for _, p := range paths {
		matchers[p.Exclude] = append(matchers[p.Exclude], matcher(p.Path))
	}
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool {
		matches := func(match func(string) bool) bool { return match(name) }
		return !slices.ContainsFunc(matchers[false], matches) || slices.ContainsFunc(matchers[true], matches)
	})
}

// pathspec matches as git ls-files does, which is Argo CD's default: * matches a slash too, and a folder represents its files.
func pathspec(pattern string) func(string) bool {
	pattern = path.Clean(pattern)
	expression := strings.NewReplacer(`\*`, `.*`, `\?`, `.`, `\[!`, `[^`, `\[\^`, `[^`, `\[`, `[`, `\]`, `]`).Replace(regexp.QuoteMeta(pattern))
	compiled, err := regexp.Compile("^" + expression + "$")
	return func(file string) bool {
		return pattern == "." || file == pattern || strings.HasPrefix(file, pattern+"/") || err == nil && compiled.MatchString(file)
	}
}

// readParameters reads a file of one object, or of a list of them.
func (e *expansion) readParameters(file string) ([]tree, error) {
	text, err := build.ReadFile(e.Checkout, file)
	if err != nil {
		return nil, err
	}
	if one, err := fromYAML[tree](string(text)); err == nil {
		return []tree{one}, nil
	}
	return fromYAML[[]tree](string(text))
}

func (e *expansion) pathParameters(g gitGenerator, folder, file string) tree {
	p := tree{"basename": path.Base(folder), "basenameNormalized": normalize(path.Base(folder))}
	if file != "" {
		p["filename"], p["filenameNormalized"] = file, normalize(file)
	}
	segments := strings.Split(folder, "/")
	if e.isGo() {
		p["path"], p["segments"] = folder, segments
		if g.PathParamPrefix != "" {
			return tree{g.PathParamPrefix: tree{"path": p}}
		}
		return tree{"path": p}
	}
	name := strings.TrimPrefix(g.PathParamPrefix+".path", ".")
	flat := treeOf(flatten(tree{name: p}))
	flat[name] = folder
	for i, segment := range segments {
		flat[fmt.Sprintf("%s[%d]", name, i)] = segment
	}
	return flat
}
