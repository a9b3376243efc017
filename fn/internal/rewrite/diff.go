// Package rewrite shows patched files as a diff, and saves every file that rolefit
// writes for its user.
package rewrite

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"github.com/rolefit/rolefit/fn/internal/manifest"
)

// File is a stream and its patched text.
type File struct {
	Stream *manifest.Stream
	Output []byte
}

// Changed returns the streams that differ from their outputs.
func Changed(streams []*manifest.Stream, outputs [][]byte) []File {
	var files []File
	for i, stream := range streams {
		if !bytes.Equal(stream.Bytes(), outputs[i]) {
			files = append(files, File{stream, outputs[i]})
		}
	}
	return files
}

// Diff returns a unified diff that git apply accepts in the working folder.
func Diff(files []File) (string, error) {
	var diff strings.Builder
	for _, f := range files {
		if !f.Stream.IsUTF8() {
			return "", fmt.Errorf("%s is UTF-16, which a diff cannot show; use --write, or save it as UTF-8", f.Stream.Name)
		}
		text, err := diffOf(f)
		if err != nil {
			return "", err
		}
		diff.WriteString(text)
	}
	return diff.String(), nil
}

// diffOf narrows the context until it shows no value of a Secret. git needs one
// line of it.
func diffOf(f File) (string, error) {
	name := strings.TrimPrefix(Path(f.Stream.Name), "/")
	before := string(f.Stream.Bytes())
	edits, secret := lineEdits(before, string(f.Output)), f.Stream.SecretLines()
	for context := udiff.DefaultContextLines; context > 0; context-- {
		text, err := udiff.ToUnified(label("a/"+name), label("b/"+name), before, edits, context)
		if err != nil {
			return "", fmt.Errorf("comparing %s with its patch: %w; use --write", f.Stream.Name, err)
		}
		if !quotes(text, secret) {
			return text, nil
		}
	}
	return "", fmt.Errorf("a diff of %s would show a Secret that is next to a change; use --write, or move the Secret", f.Stream.Name)
}

// quotes reports whether a diff shows one of the lines of its old side.
func quotes(diff string, lines map[string]bool) bool {
	for line := range strings.Lines(diff) {
		if line[0] != '+' && lines[strings.TrimSpace(line[1:])] {
			return true
		}
	}
	return false
}

// Path returns a file's name as git knows it: that of a link's target, with
// slashes, and relative to the working folder if the file is inside.
func Path(name string) string {
	if target, err := filepath.EvalSymlinks(name); err == nil {
		name = target
	}
	here, err := os.Getwd()
	if err == nil {
		here, err = filepath.EvalSymlinks(here)
	}
	if err == nil {
		absolute := name
		if !filepath.IsAbs(name) {
			absolute = filepath.Join(here, name)
		}
		if inside, err := filepath.Rel(here, absolute); err == nil && filepath.IsLocal(inside) {
			name = inside
		}
	}
	return filepath.ToSlash(filepath.Clean(name))
}

// label writes a path as git does, so that no name can pass for a line of the diff.
func label(path string) string {
	var quoted strings.Builder
	for _, b := range []byte(path) {
		if b < ' ' || b > '~' || b == '"' || b == '\\' {
			fmt.Fprintf(&quoted, `\%03o`, b)
		} else {
			quoted.WriteByte(b)
		}
	}
	switch {
	case quoted.Len() != len(path):
		return `"` + quoted.String() + `"`
	case strings.Contains(path, " "):
		return path + "\t"
	}
	return path
}
