package image

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-containerregistry/pkg/compression"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/static"
	"github.com/google/go-containerregistry/pkg/v1/tarball"
	"github.com/google/go-containerregistry/pkg/v1/types"

	"github.com/rolefit/rolefit/fn/internal/scan"
)

func TestTheAMD64MemberIsScanned(t *testing.T) {
	s, registry, index := newScanner(t), serve(t), indexOf("linux/arm64", "windows/amd64", "linux/amd64", "unknown/unknown")
	reference := registry.push("latest", index)
	result := expect(t, s, Target{Name: registry.repository()}, "linux/amd64")
	digests := []string{must(index.Digest()).String(), must(simple("linux/amd64").Digest()).String()}
	if result.Image != reference || !slices.Equal(result.Digests, digests) || registry.count("/manifests/") != 2 {
		t.Errorf("got %s %v after %v, want %s %v", result.Image, result.Digests, registry.requests, reference, digests)
	}

	expect(t, s, Target{Name: registry.push("arm", indexOf("linux/arm64", "linux/arm/v7", "unknown/unknown"))}, `error: is for "linux/arm/v7", "linux/arm64", and only linux/amd64`)
	arm := must(simple("a").ConfigFile())
	arm.Architecture = "arm64"
	expect(t, s, Target{Name: registry.push("single", must(mutate.ConfigFile(simple("a"), arm)))}, `error: is for "linux/arm64"`)
	chart := mutate.ConfigMediaType(simple("a"), "application/vnd.cncf.helm.config.v1+json")
	expect(t, s, Target{Name: registry.push("chart", chart)}, "error: name a container image")
}

func TestLayersMayBePlainOrZstd(t *testing.T) {
	s, registry := newScanner(t), serve(t)
	for want, layer := range map[string]v1.Layer{
		"plain": static.NewLayer(tarOf("app=plain"), types.OCIUncompressedLayer),
		"zstd":  layerOf(tarOf("app=zstd"), tarball.WithCompression(compression.ZStd)),
	} {
		expect(t, s, Target{Name: registry.push(want, must(mutate.AppendLayers(simple("lower"), layer)))}, want)
	}
}

func TestARegistrysFailureNamesItsCause(t *testing.T) {
	image := simple("a")
	layer := must(image.Layers())[0]
	blob, stored := must(layer.Digest()).Hex, must(io.ReadAll(must(layer.Compressed())))
	status := func(code int) http.HandlerFunc {
		return func(w http.ResponseWriter, _ *http.Request) { http.Error(w, "<html>", code) }
	}
	for name, c := range map[string]struct {
		on     string
		answer http.HandlerFunc
		want   string
		tries  int
	}{
		"missing":    {"/manifests/", status(404), "does not have the image", 1},
		"forbidden":  {"/manifests/", status(403), "refused access; check the image's name, and sign in with docker login 127.0.0.1:", 1},
		"rate limit": {"/manifests/", status(429), "the rate limit of", 3},
		"outage":     {blob, status(503), "answered 503 Service Unavailable; try again later", 3},
		"web page":   {"/manifests/", status(200), "incomplete or damaged", 1},
		"hung":       {"/manifests/", func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }, "there was no answer from", 1},
		"hung in a layer": {blob, func(w http.ResponseWriter, r *http.Request) {
			_, _ = w.Write(stored[:20])
			w.(http.Flusher).Flush()
			<-r.Context().Done()
		}, "there was no answer from", 1},
		"broken connection": {blob, func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Length", fmt.Sprint(len(stored)))
			_, _ = w.Write(stored[:20])
		}, "unexpected EOF; check the name and the connection", 1},
		"other content": {blob, func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(tarOf("app=forged")) }, "sha256 checksum", 1},
	} {
		t.Run(name, func(t *testing.T) {
			s, registry := newScanner(t), serve(t)
			reference := registry.push("v1", image)
			if strings.HasPrefix(name, "hung") {
				limits.silence = time.Second
			}
			registry.intercept = func(w http.ResponseWriter, r *http.Request) bool {
				if strings.Contains(r.URL.Path, c.on) {
					c.answer(w, r)
				}
				return strings.Contains(r.URL.Path, c.on)
			}
			expect(t, s, Target{Name: reference}, "error: "+c.want)
			if tries := registry.count(c.on); tries != c.tries {
				t.Errorf("it tried %d times, want %d", tries, c.tries)
			}
		})
	}
}

func TestDockersCredentialsAreUsed(t *testing.T) {
	s, registry := newScanner(t), serve(t)
	target := Target{Name: registry.push("v1", simple("a"))}
	registry.intercept = func(w http.ResponseWriter, r *http.Request) bool {
		if user, password, _ := r.BasicAuth(); user == "me" && password == "right" {
			return false
		}
		w.Header().Set("WWW-Authenticate", `Basic realm="test"`)
		w.WriteHeader(http.StatusUnauthorized)
		return true
	}
	expect(t, s, target, "error: refused access")
	for password, want := range map[string]string{`"right"`: "a", `"wrong"`: "error: refused access", "{": "error: fix Docker's config.json"} {
		config := fmt.Appendf(nil, `{"auths": {"%s": {"username": "me", "password": %s}}}`, registry.Listener.Addr(), password)
		check(t, os.WriteFile(filepath.Join(os.Getenv("DOCKER_CONFIG"), "config.json"), config, 0o600))
		expect(t, s, target, want)
	}
}

type recorder struct{ requests int }

func (r *recorder) RoundTrip(*http.Request) (*http.Response, error) {
	r.requests++
	return nil, errors.New("not sent")
}

func TestPlainHTTPStaysOnLoopback(t *testing.T) {
	for address, want := range map[string]int{
		"https://example.com": 1, "http://127.0.0.1:5000": 1, "http://[::1]:5000": 1, "http://localhost:5000": 1, "http://a.localhost": 1,
		"http://example.com": 0, "http://10.0.0.1:5000": 0, "http://notlocalhost": 0,
	} {
		var next recorder
		_, _ = httpsOnly{&next}.RoundTrip(httptest.NewRequest(http.MethodGet, address, nil)) //nolint:bodyclose // there is no response
		if next.requests != want {
			t.Errorf("%s: %d requests were passed on, want %d", address, next.requests, want)
		}
	}
}

func TestLimits(t *testing.T) {
	image := imageOf(entrypoint("/app"), []string{"a/b/c=", "run=#!/bin/sh\n" + strings.Repeat("#", 1000), "app==a"})
	for name, c := range map[string]struct {
		lower func()
		want  string
		reads int
	}{
		"executable":   {func() { limits.executable = 1 << 20 }, `"/app": the program is larger than the limit of 1 MiB`, 1},
		"stored layer": {func() { limits.layers = 100 }, "layers are larger than the limit", 0},
		"decompressed": {func() { limits.layers = 1 << 20 }, "layers are larger than the limit of 1 MiB; copy the program out", 1},
		"entries":      {func() { limits.entries = 5 }, "more than the limit of 5 files", 1},
		"scripts":      {func() { limits.memory = 1000 }, "in names and scripts", 1},
		"manifest":     {func() { limits.manifest = 100 }, "manifest or config is larger than the limit", 0},
		"time":         {func() { limits.total = 0 }, "took longer than the limit", 0},
	} {
		t.Run(name, func(t *testing.T) {
			s, registry := newScanner(t), serve(t)
			c.lower()
			expect(t, s, Target{Name: registry.push("v1", image)}, "error: "+c.want)
			if reads := registry.count(must(image.Manifest()).Layers[0].Digest.Hex); reads != c.reads {
				t.Errorf("the layer was downloaded %d times, want %d", reads, c.reads)
			}
		})
	}
}

// A file that has no name while it is in use cannot be left behind by a signal.
func TestTheTemporaryFileHasNoName(t *testing.T) {
	s := newScanner(t)
	s.Read = func(context.Context, []byte) (scan.Program, error) {
		return scan.Program{}, fmt.Errorf("%d files", len(must(os.ReadDir(os.TempDir()))))
	}
	expect(t, s, Target{Name: serve(t).push("v1", simple("a"))}, "error: 0 files")
}
