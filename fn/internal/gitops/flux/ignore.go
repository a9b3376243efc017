package flux

import (
	"slices"
	"strings"

	"github.com/fluxcd/pkg/sourceignore"
	"github.com/fluxcd/pkg/sourceignore/gitignore"

	"github.com/rolefit/rolefit/fn/internal/gitops/repo"
)

// ignoreFile is a .sourceignore, and the folder that it applies to.
type ignoreFile struct{ folder, text string }

// ignoredBy returns whether source-controller leaves a file out of a source, given the source's
// root and its spec.ignore. Any rule of the user's turns Flux's default ones off.
func ignoredBy(files []ignoreFile, root, inline string) func(file string) bool {
	files = slices.Clone(files)
	slices.SortStableFunc(files, func(a, b ignoreFile) int { return len(segments(a.folder)) - len(segments(b.folder)) })
	var patterns []gitignore.Pattern
	for _, f := range append(files, ignoreFile{root, inline}) {
		if repo.IsUnder(f.folder, root) {
			patterns = append(patterns, sourceignore.ReadPatterns(strings.NewReader(f.text), segments(f.folder))...)
		}
	}
	if patterns == nil {
		patterns = sourceignore.DefaultPatterns(segments(root))
	}
	matcher := sourceignore.NewMatcher(patterns)
	return func(file string) bool { return matcher.Match(segments(file), false) }
}

func segments(name string) []string {
	if name == "." {
		return nil
	}
	return strings.Split(name, "/")
}
