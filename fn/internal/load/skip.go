package load

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/rolefit/rolefit/fn/internal/manifest"
	"github.com/rolefit/rolefit/fn/internal/model"
)

// leaveOutSpecial leaves out an entry of a folder that cannot be read as a file,
// and reports whether it did.
func leaveOutSpecial(f *file) bool {
	switch info, err := os.Stat(f.name); {
	case err != nil && strings.HasPrefix(filepath.Base(f.name), ".#"):
		f.leaveOut(model.NoManifest, "it is an editor's lock file")
	case errors.Is(err, fs.ErrPermission):
	case err != nil:
		f.leaveOut(model.BrokenFile, "it is a broken link")
	case !info.Mode().IsRegular():
		f.leaveOut(model.NoManifest, "it is not a regular file")
	}
	return f.leftOut
}

// linkedFolders records the links that lead to a folder outside all the paths.
func linkedFolders(links, paths []string) (found []*file) {
	for _, link := range links {
		f := &file{name: link, identity: identityOf(link)}
		isRead := func(path string) bool {
			inside, err := filepath.Rel(identityOf(path), f.identity)
			return err == nil && filepath.IsLocal(inside)
		}
		if info, err := os.Stat(link); err == nil && info.IsDir() && !slices.ContainsFunc(paths, isRead) {
			f.leaveOut(model.BrokenFile, "it is a link to a folder, which is read only if you name it too")
			found = append(found, f)
		}
	}
	return found
}

var (
	apiVersionField = lazyPattern(`apiVersion["']?[\s\x{a0}]*:[\s\x{a0}]*["']?([\w.-]+\\?/)?v\d`)
	// typeAtMargin finds both fields of an object, unlike the one in a Chart.yaml or
	// those nested in a values file.
	typeAtMargin = lazyPattern(`(?ims)^apiVersion:.*^kind:|^kind:.*^apiVersion:`)
)

func lazyPattern(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

// whySkip decides whether a file of a folder that gave fault is left out. If it
// is a manifest with a mistake, it is not, and the run fails.
func whySkip(data []byte, fault *manifest.Error) (cause model.UnreadCause, detail string, skip bool) {
	if len(data) > manifest.MaxSize {
		return 0, "", false
	}
	// Without its NUL bytes, UTF-16 can be searched like UTF-8.
	text := bytes.ReplaceAll(data, []byte{0}, nil)
	switch {
	case fault.Template && (bytes.Contains(text, []byte("kind:")) || bytes.Contains(text, []byte("apiVersion:"))):
		return model.Chart, "it is a template", true
	case fault.NotManifest && typeAtMargin().Match(text):
		return model.BrokenFile, "it contains Kubernetes objects, but its first document lacks apiVersion or kind", true
	case fault.NotManifest:
		return model.NoManifest, "it does not start with a Kubernetes object", true
	case apiVersionField().Match(text):
		return 0, "", false
	}
	return model.NoManifest, "it contains no Kubernetes object", true
}

const chartFile = "Chart.yaml"

// leaveOutCharts leaves out the charts that were found in folders. If one of a
// chart's templates needs rendering, all are left out: the others alone would
// look like an install that lacks objects.
func leaveOutCharts(found []*file) {
	chartOf, templated := map[*file]string{}, map[string]bool{}
	for _, f := range found {
		if chartOf[f] = chartAbove(f.name); chartOf[f] != "" && !f.named && bytes.Contains(f.data, []byte("{{")) {
			templated[chartOf[f]] = true
		}
	}
	reported := map[string]bool{}
	for _, f := range found {
		chart := chartOf[f]
		if filepath.Base(f.name) == chartFile {
			chart = f.name
		} else if !templated[chart] {
			continue
		}
		if f.named {
			continue
		}
		f.leftOut, f.unread = true, nil
		if identity := identityOf(chart); !reported[identity] {
			reported[identity] = true
			f.unread = &model.Unread{Cause: model.Chart, At: model.Position{File: chart}, Detail: "it is a Helm chart"}
		}
	}
}

// chartAbove returns the Chart.yaml of the chart that has this file among its
// templates, or "".
func chartAbove(name string) string {
	full, _ := filepath.Abs(name) // the working folder may itself be among the templates
	for dir := filepath.Dir(full); dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		name = filepath.Join(name, "..")
		if chart := filepath.Join(name, "..", chartFile); filepath.Base(dir) == "templates" && exists(chart) {
			return chart
		}
	}
	return ""
}

func exists(name string) bool {
	_, err := os.Stat(name)
	return err == nil
}
