package argocd

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"

	"github.com/gobwas/glob"
)

// renderFolder joins the manifests of a plain folder into one stream.
func (a *App) renderFolder() ([]byte, error) {
	p := a.Parameters.Folder
	var asYAML, asJSON []byte
	needsJSON := false
	err := fs.WalkDir(os.DirFS(a.dir), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && name != "." && (!p.Recurse || a.files != nil && entry.Name() == ".git"):
			return fs.SkipDir
		case entry.IsDir() || !p.picks(name):
			return nil
		}
		place := destination(filepath.Join(a.dir, name))
		if a.readOnly[place] || !a.has(filepath.Join(a.dir, name)) {
			return nil
		}
		if err := a.checkTarget(filepath.Join(a.dir, name)); err != nil {
			return err
		}
		file, err := readManifests(place, name)
		if file.skipped {
			a.Skipped = append(a.Skipped, name)
		} else if file.asYAML != nil {
			a.Read = append(a.Read, place)
			asYAML = fmt.Appendf(asYAML, "---\n%s\n", bytes.TrimSuffix(file.asYAML, []byte("\n")))
			asJSON, needsJSON = append(asJSON, file.asJSON...), needsJSON || file.needsJSON
		}
		return err
	})
	switch {
	case err != nil:
		return nil, err
	case needsJSON:
		return asJSON, nil
	}
	// Argo CD cuts the last line break off the output, and it may belong to a string.
	return append(asYAML, "# end\n"...), nil
}

func (p FolderParameters) picks(name string) bool {
	matches := func(pattern glob.Glob) bool { return pattern.Match(name) }
	return slices.Contains([]string{".yaml", ".yml", ".json", ".jsonnet"}, path.Ext(name)) &&
		(len(p.Include) == 0 || slices.ContainsFunc(p.Include, matches)) && !slices.ContainsFunc(p.Exclude, matches)
}
