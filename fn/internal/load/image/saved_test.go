package image

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"io"
	"os"
	"path/filepath"
	"testing"

	"github.com/google/go-containerregistry/pkg/name"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/empty"
	"github.com/google/go-containerregistry/pkg/v1/layout"
	"github.com/google/go-containerregistry/pkg/v1/tarball"
)

func layoutOf(t *testing.T, images map[string]v1.Image) string {
	folder := must(layout.Write(t.TempDir(), empty.Index))
	for name, image := range images {
		check(t, folder.AppendImage(image, layout.WithAnnotations(map[string]string{"org.opencontainers.image.ref.name": name})))
	}
	return string(folder)
}

func tarOfFolder(folder string) []byte {
	var out bytes.Buffer
	w := tar.NewWriter(&out)
	must(0, w.AddFS(os.DirFS(folder)))
	must(0, w.Close())
	return out.Bytes()
}

func dockerArchive(images map[string]v1.Image) []byte {
	tagged := map[name.Tag]v1.Image{}
	for tag, image := range images {
		tagged[must(name.NewTag(tag))] = image
	}
	var out bytes.Buffer
	must(0, tarball.MultiWrite(tagged, &out))
	return out.Bytes()
}

func gzipped(content []byte) []byte {
	var out bytes.Buffer
	w := gzip.NewWriter(&out)
	must(w.Write(content))
	must(0, w.Close())
	return out.Bytes()
}

// olderDockerArchive has plain layers, and a link for one that repeats.
func olderDockerArchive(layer []byte) []byte {
	image := imageOf(entrypoint("/app"), []string{"app=a"}, []string{"app=a"})
	return tarOf("1/layer.tar="+string(layer), "2/layer.tar->../1/layer.tar", "c.json="+string(must(image.RawConfigFile())),
		`manifest.json=[{"Config": "c.json", "RepoTags": null, "Layers": ["1/layer.tar", "2/layer.tar"]}]`)
}

func TestSavedImages(t *testing.T) {
	const tag = "example.com/app:v1"
	one := map[string]v1.Image{tag: simple("a")}
	two := map[string]v1.Image{tag: simple("a"), "example.com/app:v2": simple("b")}
	tagsAlone := map[string]v1.Image{"v1": simple("a"), "v2": simple("b")}
	nested := must(layout.Write(t.TempDir(), empty.Index))
	check(t, nested.AppendIndex(indexOf("linux/arm64", "linux/amd64"), layout.WithAnnotations(map[string]string{"io.containerd.image.name": tag})))

	blobOf := func(folder string, digest v1.Hash) string {
		return filepath.Join(folder, "blobs", digest.Algorithm, digest.Hex)
	}
	manifest := must(simple("a").Manifest())
	changedLayer, changedConfig, incomplete := layoutOf(t, one), layoutOf(t, one), layoutOf(t, one)
	check(t, os.WriteFile(blobOf(changedLayer, manifest.Layers[0].Digest), gzipped(tarOf("app=forged")), 0o600))
	check(t, os.WriteFile(blobOf(changedConfig, manifest.Config.Digest), []byte("{}"), 0o600))
	check(t, os.Remove(blobOf(incomplete, manifest.Layers[0].Digest)))

	for name, c := range map[string]struct{ path, as, want, image string }{
		"layout":             {layoutOf(t, one), "", "a", tag},
		"layout as archive":  {saveFile(t, tarOfFolder(layoutOf(t, one))), "", "a", tag},
		"layout, tag alone":  {layoutOf(t, map[string]v1.Image{"v1": simple("a")}), "", "a", ""},
		"layout of an index": {string(must(layout.Write(t.TempDir(), indexOf("linux/arm64", "linux/amd64")))), "", "linux/amd64", ""},
		"layout with index":  {string(nested), "", "linux/amd64", tag},
		"layout for arm":     {string(must(layout.Write(t.TempDir(), indexOf("linux/arm64")))), "", `error: the image is for "linux/arm64"`, ""},
		"picked by tag":      {layoutOf(t, tagsAlone), "app:v2", "b", "app:v2"},
		"docker":             {saveFile(t, dockerArchive(one)), "", "a", tag},
		"docker, gzipped":    {saveFile(t, gzipped(dockerArchive(one))), "", "a", tag},
		"docker, older":      {saveFile(t, olderDockerArchive(tarOf("app=a"))), "", "a", ""},
		"renamed":            {saveFile(t, dockerArchive(one)), "other", "a", "other:latest"},
		"picked by name":     {saveFile(t, dockerArchive(two)), "example.com/app:v2", "b", "example.com/app:v2"},
		"two images":         {saveFile(t, dockerArchive(two)), "", `error: named "example.com/app:v1", "example.com/app:v2"; pick one with --as`, ""},
		"executable":         {saveFile(t, []byte("a")), tag, "a", tag},

		"changed layer":   {changedLayer, "", "error: layer 1 does not match its digest", ""},
		"changed config":  {changedConfig, "", "error: does not match that digest", ""},
		"changed archive": {saveFile(t, olderDockerArchive(tarOf("app=forged"))), "", "error: layer 2 does not match its digest", ""},
		"missing blob":    {incomplete, "", "error: it lacks the blob sha256:", ""},
		"cut archive":     {saveFile(t, dockerArchive(one)[:700]), "", "error: incomplete or damaged", ""},
		"cut gzip":        {saveFile(t, gzipped(dockerArchive(one))[:5]), "", "error: incomplete or damaged", ""},
		"link loop":       {saveFile(t, tarOf("index.json->index.json")), "", "error: links form a loop", ""},
		"other archive":   {saveFile(t, tarOf("app=a")), "", "error: no index.json and no manifest.json", ""},
		"other folder":    {t.TempDir(), "", "error: no index.json and no manifest.json", ""},
		"empty layout":    {layoutOf(t, nil), "", "error: lists no image", ""},
		"empty file":      {saveFile(t, nil), "", "error: the file is empty", ""},
		"device":          {os.DevNull, "", "error: save it to a file first", ""},
	} {
		t.Run(name, func(t *testing.T) {
			result := expect(t, newScanner(t), Target{Name: c.path, As: c.as}, c.want)
			if result.Module != "" && result.Image != c.image {
				t.Errorf("the image is %q, want %q", result.Image, c.image)
			}
		})
	}
}

func TestAPathIsNeverTakenForAReference(t *testing.T) {
	t.Chdir(t.TempDir())
	check(t, os.Mkdir("out.d", 0o700))
	for name, want := range map[string]bool{
		"app:v1": true, "acme/app@sha256:0": true, "example.com/app": true, "localhost:5000/app": true,
		"./app:v1": false, "../a": false, "/a:b": false, "~/a:b": false, `C:\a`: false, "app.tar": false, "app:v1.tar": false,
		"example.com/app.tar.gz": false, "bin/manager": false, "manager": false, "out.d/manager": false,
	} {
		if looksLikeReference(name) != want {
			t.Errorf("looksLikeReference(%q) is not %t", name, want)
		}
	}
}

func TestAFileWinsExceptForAManifestsImage(t *testing.T) {
	s, registry := newScanner(t), serve(t)
	reference := registry.push("v1", simple("remote"))
	t.Chdir(t.TempDir())
	check(t, os.MkdirAll(filepath.Dir(reference), 0o700))
	check(t, os.WriteFile(reference, []byte("local"), 0o600))
	expect(t, s, Target{Name: reference}, "local")
	expect(t, s, Target{Name: registry.repository() + ".tar"}, "error: no such file")
	if registry.requests != nil {
		t.Errorf("the registry was asked for %v", registry.requests)
	}
	if result, err := s.Pull(t.Context(), reference, ""); result.Module != "remote" {
		t.Errorf("Pull read %q: %v", result.Module, err)
	}
}

// A layer gives an error, or the same program each time that it is read.
func FuzzLayer(f *testing.F) {
	f.Add(tarOf("bin->usr/bin", "usr/bin/real=a", "usr/bin/hard=>usr/bin/real", "app=#!/bin/sh\nexec hard", "usr/.wh..wh..opq=", ".wh.lib="))
	temp := must(createTemp())
	defer temp.Close()
	f.Fuzz(func(t *testing.T, content []byte) {
		layer := blob{
			diffID: v1.Hash{Algorithm: "sha256", Hex: checksum(string(content))},
			open:   func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(content)), nil },
		}
		files := newFilesystem(t.Context(), []blob{layer, layer}, temp, func(string) {})
		program, err := findProgram(files, entrypoint("/app"), "")
		if err != nil || program.size > int64(len(content)) {
			return
		}
		extract := func() []byte {
			check(t, files.extract(program.entry))
			return must(io.ReadAll(io.NewSectionReader(temp, 0, program.size)))
		}
		guessed := extract()
		if files.held = nil; !bytes.Equal(guessed, extract()) {
			t.Errorf("%s differs when its layer is read again", program.path)
		}
	})
}
