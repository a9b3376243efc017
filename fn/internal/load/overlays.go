package load

import (
	"bytes"
	"fmt"
	"net/url"
	"path/filepath"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/model"
)

// leaveOutKustomizations leaves out the kustomizations among the files, and the
// files that these, or those of the folders above, read as patches. A rule that
// is added to a patch would replace all the rules of its target.
func leaveOutKustomizations(found []*file) []*kustomization {
	var all []*kustomization
	searched, byIdentity := map[string]bool{}, map[string]*file{}
	for _, f := range found {
		if byIdentity[f.identity] = f; f.leftOut {
			continue
		}
		if k := parseKustomization(f.name, f.data); k != nil {
			f.leftOut, k.inInput, all = true, true, append(all, k)
		}
	}
	for _, f := range found {
		for _, dir := range []string{filepath.Dir(f.identity), identityOf(filepath.Dir(f.name))} {
			for ; !searched[dir]; dir = filepath.Dir(dir) {
				searched[dir] = true
				if k := kustomizationIn(dir); k != nil && byIdentity[identityOf(k.name)] == nil {
					k.name, all = relative(k.name), append(all, k)
				}
			}
		}
	}
	for _, k := range all {
		for identity := range k.inputs() {
			if f := byIdentity[identity]; f != nil && !f.leftOut {
				f.leaveOut(model.PatchFile, k.name+" uses it as a patch, or as the input of a generator or transformer")
			}
		}
	}
	return all
}

// MayBePatch returns a kustomization that is not valid and may use the file as a
// patch, or "". Its text has the file's name, or has transformers, which can name it.
func (files Files) MayBePatch(name string) string {
	for _, k := range files.kustomizations {
		for _, word := range []string{filepath.Base(name), filepath.Base(identityOf(name)), "transformers"} {
			if bytes.Contains(k.invalid, []byte(word)) {
				return k.name
			}
		}
	}
	return ""
}

// relative spells a path from the working folder, if it can.
func relative(name string) string {
	if short, err := filepath.Rel(identityOf("."), name); err == nil {
		return short
	}
	return name
}

// unrendered says how the objects that were read differ from what each
// kustomization would build. One above the input counts only if it lists a file
// of the input and changes it.
func unrendered(all []*kustomization, found []*file) []model.Unread {
	read, listed, manifestsIn := map[string]bool{}, map[string]bool{}, map[string][]*file{}
	for _, f := range found {
		if read[f.identity] = f.stream != nil; f.stream != nil && len(f.stream.Objects) > 0 {
			manifestsIn[filepath.Dir(f.identity)] = append(manifestsIn[filepath.Dir(f.identity)], f)
		}
	}
	for _, k := range all {
		read[k.dir] = read[k.dir] || k.inInput
		for _, path := range k.listed() {
			listed[k.resolve(path)] = true
		}
	}
	var unread []model.Unread
	for _, k := range all {
		var missing, unlisted []string
		for _, path := range k.listed() {
			if !read[k.resolve(path)] {
				missing = append(missing, withoutCredentials(path))
			}
		}
		for _, f := range manifestsIn[k.dir] {
			if !listed[f.identity] {
				unlisted = append(unlisted, filepath.Base(f.name))
			}
		}
		differences := clause(nil, "it sets %s", k.changes)
		switch {
		case k.invalid != nil:
			differences = []string{"it is not valid, so rolefit cannot tell which of its files are patches"}
		case k.inInput:
			differences = clause(differences, "it lists %s, which rolefit did not read", missing)
			differences = clause(differences, "it does not list %s, which rolefit read", unlisted)
		case differences == nil || len(missing) == len(k.listed()):
			continue
		}
		u := model.Unread{Cause: model.Kustomization, At: model.Position{File: k.name}, Detail: strings.Join(differences, "; ")}
		if differences == nil {
			u.Cause, u.Detail = model.NoManifest, "it is a kustomization that changes nothing"
		}
		unread = append(unread, u)
	}
	return unread
}

// clause adds a statement about names, if there are any. It spells out the first few.
func clause(clauses []string, format string, names []string) []string {
	const shown = 5
	switch last := len(names) - 1; {
	case last < 0:
		return clauses
	case last > shown:
		return append(clauses, fmt.Sprintf(format, fmt.Sprintf("%s and %d more", strings.Join(names[:shown], ", "), len(names)-shown)))
	case last > 0:
		return append(clauses, fmt.Sprintf(format, strings.Join(names[:last], ", ")+" and "+names[last]))
	}
	return append(clauses, fmt.Sprintf(format, names[0]))
}

// withoutCredentials drops the parts of a remote address that can hold a token.
func withoutCredentials(path string) string {
	address, err := url.Parse(path)
	if err != nil || address.Host == "" {
		return path
	}
	address.User, address.RawQuery = nil, ""
	return address.String()
}
