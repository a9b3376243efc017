// Command archive builds the release archives: archive FOLDER OS/ARCH...
// It runs at the repository's root. The same source and Go give the same bytes.
package main

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"log"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"
)

// shipped are the files and folders that go with the program.
var shipped = []string{"LICENSE", "*.md", "docs", "examples", "plugin.yaml", "packaging/argocd", "packaging/reader.yaml", "packaging/rolefit-postrenderer"}

var (
	versionLine = regexp.MustCompile(`(?m)^version: (\S+)$`)
	// hooks end a plugin.yaml. An archive has nothing to build, and Windows no sh.
	hooks = regexp.MustCompile(`(?ms)^ *(hooks|platformHooks):\n.*`)
)

// files are contents by their path in the archive.
type files map[string][]byte

func main() {
	log.SetFlags(0)
	log.SetPrefix("archive: ")
	if len(os.Args) < 3 {
		log.Fatal("name a folder to write to, and platforms such as linux/amd64")
	}
	if err := release(os.Args[1], os.Args[2:]); err != nil {
		log.Fatal(err)
	}
}

func release(folder string, platforms []string) error {
	common, err := readShipped()
	if err != nil {
		return err
	}
	version := versionLine.FindSubmatch(common["plugin.yaml"])
	if version == nil {
		return errors.New("plugin.yaml states no version; run make dist at the repository's root")
	}
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	var sums []byte
	krew := krewManifest(string(version[1]))
	for _, platform := range platforms {
		goos, goarch, ok := strings.Cut(platform, "/")
		if !ok {
			return fmt.Errorf("%q is not a platform; write it like linux/amd64", platform)
		}
		archive, err := buildArchive(common, goos, goarch)
		if err != nil {
			return fmt.Errorf("%s: %w", platform, err)
		}
		// Helm takes what precedes the version for the plugin's folder.
		name := fmt.Sprintf("rolefit-%s-%s-%s.tgz", version[1], goos, goarch)
		if err := os.WriteFile(filepath.Join(folder, name), archive, 0o644); err != nil {
			return err
		}
		sum := sha256.Sum256(archive)
		sums, krew = fmt.Appendf(sums, "%x  %s\n", sum, name), append(krew, krewPlatform(goos, goarch, name, sum)...)
		fmt.Println(filepath.Join(folder, name))
	}
	return errors.Join(os.WriteFile(filepath.Join(folder, "SHA256SUMS"), sums, 0o644), os.WriteFile(filepath.Join(folder, "rolefit.yaml"), krew, 0o644))
}

// readShipped puts everything into rolefit/, where Helm 4 looks in a local
// archive. Helm 3 looks at the top, so a second plugin.yaml points down from there.
func readShipped() (files, error) {
	all, repository := files{}, os.DirFS(".")
	add := func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		text, err := fs.ReadFile(repository, name)
		if entry.Name() == "plugin.yaml" {
			text = hooks.ReplaceAll(text, nil)
		}
		all["rolefit/"+name] = text
		return err
	}
	for _, pattern := range shipped {
		roots, _ := fs.Glob(repository, pattern) // the patterns are well formed
		for _, root := range roots {
			if err := fs.WalkDir(repository, root, add); err != nil {
				return nil, err
			}
		}
	}
	all["plugin.yaml"] = bytes.ReplaceAll(all["rolefit/plugin.yaml"], []byte("/bin/rolefit"), []byte("/rolefit/bin/rolefit"))
	return all, nil
}

func buildArchive(common files, goos, goarch string) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "rolefit-dist-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	program := executable("rolefit", goos)
	built := filepath.Join(scratch, program)
	build := exec.Command("go", "build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", built, "./cmd/rolefit")
	build.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+goos, "GOARCH="+goarch)
	build.Stderr = os.Stderr
	if err := build.Run(); err != nil {
		return nil, fmt.Errorf("go build: %w", err)
	}
	all := maps.Clone(common)
	if all["rolefit/bin/"+program], err = os.ReadFile(built); err != nil {
		return nil, err
	}
	// A copy, since Helm and Krew refuse an archive with a link.
	all["rolefit/bin/"+executable(kubectlPlugin, goos)] = all["rolefit/bin/"+program]
	return pack(all)
}

const kubectlPlugin = "kubectl-rolefit"

func executable(name, goos string) string {
	if goos == "windows" {
		return name + ".exe"
	}
	return name
}

// pack lists each folder before its files, which Helm 3 needs.
func pack(all files) ([]byte, error) {
	var archive bytes.Buffer
	zipped := gzip.NewWriter(&archive)
	w := tar.NewWriter(zipped)
	entries := maps.Clone(all)
	for name := range all {
		for dir := path.Dir(name); dir != "."; dir = path.Dir(dir) {
			entries[dir+"/"] = nil
		}
	}
	for _, name := range slices.Sorted(maps.Keys(entries)) {
		header := &tar.Header{Name: name, Mode: 0o644, Size: int64(len(entries[name])), ModTime: time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)}
		if strings.HasSuffix(name, "/") || strings.HasPrefix(name, "rolefit/bin/") {
			header.Mode = 0o755
		}
		if err := w.WriteHeader(header); err != nil {
			return nil, err
		}
		if _, err := w.Write(entries[name]); err != nil {
			return nil, err
		}
	}
	err := errors.Join(w.Close(), zipped.Close())
	return archive.Bytes(), err
}
