package argocd

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
)

// buildVariables, after ARGOCD_APP_, are all that Argo CD expands in a chart's
// parameters. The sidecar's other variables may hold secrets.
var buildVariables = []string{
	"NAME", "NAMESPACE", "PROJECT_NAME", "REVISION", "REVISION_SHORT", "REVISION_SHORT_8", "SOURCE_PATH", "SOURCE_REPO_URL", "SOURCE_TARGET_REVISION",
}

// Expand replaces variables as Argo CD does: $$ is a dollar sign, and an unknown
// variable is empty. It also returns the unknown ones.
func (a *App) Expand(text string) (expanded string, unknown []string) {
	expanded = os.Expand(text, func(name string) string {
		if short, ok := strings.CutPrefix(name, "ARGOCD_APP_"); ok && slices.Contains(buildVariables, short) {
			return a.getenv(name)
		}
		if name == "$" {
			return name
		}
		unknown = append(unknown, name)
		return ""
	})
	return expanded, unknown
}

// assignments keeps Helm from splitting a value at commas, unless it is a list: {a,b}.
func (a *App) assignments(values map[string]string) []string {
	var list []string
	for _, key := range slices.Sorted(maps.Keys(values)) {
		value, _ := a.Expand(values[key])
		if !strings.HasPrefix(value, "{") || !strings.HasSuffix(value, "}") {
			value = strings.NewReplacer(`\,`, `\,`, `,`, `\,`).Replace(value)
		}
		list = append(list, key+"="+value)
	}
	return list
}

// readValues returns the values files in order, each once, and the inline values
// last, and the files' places. A file that a pattern matches and an entry names keeps its named place.
func (a *App) readValues() (values [][]byte, read []string, _ error) {
	p := a.Parameters.Chart
	places, roots, err := a.resolveValueFiles()
	if err != nil {
		return nil, nil, err
	}
	for i, place := range places {
		files := []string{place}
		if strings.ContainsAny(place, "*?[") {
			if files, err = doublestar.FilepathGlob(place); err != nil {
				return nil, nil, fmt.Errorf(`%q: %w; close its brackets, or put \ before them`, p.ValueFiles[i], err)
			}
			if len(files) == 0 && !p.IgnoreMissingValueFiles {
				return nil, nil, fmt.Errorf("%q matches no file; correct it, or set ignoreMissingValueFiles", p.ValueFiles[i])
			}
			files = slices.DeleteFunc(files, func(f string) bool { return f != place && slices.Contains(places, f) })
		}
		for _, file := range files {
			r := roots[i]
			if !r.holds(file) { // Resolve saw only the pattern
				return nil, nil, r.outside(p.ValueFiles[i])
			}
			if file != place && !r.has(destination(file)) {
				continue
			}
			switch text, err := r.read(file); {
			case slices.Contains(read, file), errors.Is(err, fs.ErrNotExist) && p.IgnoreMissingValueFiles:
			case err != nil:
				return nil, nil, err
			default:
				values, read = append(values, text), append(read, file)
			}
		}
	}
	return append(values, []byte(p.Values)), read, nil
}

// resolveValueFiles returns the place of each entry, and the repository that it is in.
func (a *App) resolveValueFiles() (places []string, roots []repository, _ error) {
	for _, name := range a.Parameters.Chart.ValueFiles {
		place, r, err := a.resolveFile(name)
		if err != nil {
			return nil, nil, err
		}
		places, roots = append(places, place), append(roots, r)
	}
	return places, roots, nil
}

// resolveFile refuses an unknown variable, which would make a file seem to be missing.
func (a *App) resolveFile(name string) (string, repository, error) {
	first, rest, _ := strings.Cut(name, "/")
	r, isRef := a.refs[first]
	if !isRef {
		r, rest = a.repository, name
	}
	expanded, unknown := a.Expand(rest)
	switch {
	case unknown != nil && a.refs != nil:
		return "", r, fmt.Errorf("%q: $%s is neither a source's ref at the start of the path nor one of Argo CD's $ARGOCD_APP_ variables; correct it", name, unknown[0])
	case unknown != nil:
		return "", r, fmt.Errorf("%q: $%s is not supported: a plugin gets no files of another source, and only Argo CD's own $ARGOCD_APP_ variables are expanded; name a file of this repository", name, unknown[0])
	}
	place, err := r.Resolve(expanded)
	if _, notLink := os.Readlink(place); err == nil && notLink == nil {
		place = destination(place)
	}
	return place, r, err
}
