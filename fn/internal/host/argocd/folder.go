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

// PlainFolder is a folder of manifests, joined into one stream.
type PlainFolder struct {
	Manifests []byte
	// Files are the absolute paths of those that were joined. Skipped are the names of those without manifests.
	Files, Skipped []string
}

func (a *App) renderFolder() (PlainFolder, error) {
	var folder PlainFolder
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
			folder.Skipped = append(folder.Skipped, name)
		} else if file.asYAML != nil {
			folder.Files = append(folder.Files, place)
			asYAML = fmt.Appendf(asYAML, "---\n%s\n", bytes.TrimSuffix(file.asYAML, []byte("\n")))
			asJSON, needsJSON = append(asJSON, file.asJSON...), needsJSON || file.needsJSON
		}
		return err
	})
	if err != nil {
		return PlainFolder{}, err
	}
	// Argo CD cuts the last line break off the output, and it may belong to a string.
	if folder.Manifests = slices.Concat(asYAML, []byte("# end\n")); needsJSON {
		folder.Manifests = asJSON
	}
	return folder, nil
}

func (p FolderParameters) picks(name string) bool {
	matches := func(pattern glob.Glob) bool { return pattern.Match(name) }
	return (p.AnyExtension || slices.Contains([]string{".yaml", ".yml", ".json", ".jsonnet"}, path.Ext(name))) &&
		(len(p.Include) == 0 || slices.ContainsFunc(p.Include, matches)) && !slices.ContainsFunc(p.Exclude, matches)
}
