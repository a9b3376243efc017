package argocd

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	kubejson "k8s.io/apimachinery/pkg/util/json"
	kubeyaml "k8s.io/apimachinery/pkg/util/yaml"

	"github.com/rolefit/rolefit/fn/internal/manifest"
)

// manifestFile is a file of a plain folder, ready to join a stream of either form.
type manifestFile struct {
	asYAML, asJSON []byte
	// needsJSON is set if a string holds an unsafeInYAML character. Argo CD turns a
	// plugin's YAML into JSON and reads that as YAML, which alters or refuses it.
	needsJSON bool
	// skipped is set if the file holds something other than manifests.
	skipped bool
}

var unsafeInYAML = regexp.MustCompile(`[\x{7f}-\x{9f}\x{feff}\x{fffe}\x{ffff}]`)

// readManifests skips only what Argo CD skips, since a skipped object is pruned.
func readManifests(place, name string) (manifestFile, error) {
	if info, err := os.Stat(place); err != nil || !info.Mode().IsRegular() {
		return manifestFile{skipped: true}, nil //nolint:nilerr // a link to nothing, or to a folder
	}
	text, err := os.ReadFile(place)
	if err == nil {
		text, _, err = transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), text)
	}
	has := func(word string) bool { return bytes.Contains(text, []byte(word)) }
	switch {
	case err != nil:
		return manifestFile{}, fmt.Errorf("reading %s: %w", name, err)
	case has("+argocd:skip-file-rendering"):
		return manifestFile{}, nil
	case filepath.Ext(place) == ".jsonnet":
		return manifestFile{}, fmt.Errorf("%s is Jsonnet, which rolefit does not render; commit its output, or list it in exclude", name)
	}
	objects, err := decodeObjects(text)
	if filepath.Ext(place) == ".json" && (len(objects) != 1 || !json.Valid(text)) {
		err = errors.New("a JSON file must contain exactly one Kubernetes object")
	} else if looksLikeManifest := has("apiVersion") && has("kind") && has("metadata"); objects == nil && (err == nil || !looksLikeManifest) {
		return manifestFile{skipped: err != nil}, nil
	}
	if _, fault := manifest.Parse(name, text); fault != nil && (err == nil || !json.Valid(text)) { // it names the line and the cause
		return manifestFile{}, fault
	}
	if err != nil {
		return manifestFile{}, fmt.Errorf("%s: %w; correct it, or list it in exclude", name, err)
	}
	joined := bytes.Join(objects, []byte("\n"))
	escaped := unsafeInYAML.ReplaceAllFunc(joined, func(c []byte) []byte { return fmt.Appendf(nil, `\u%04x`, bytes.Runes(c)[0]) })
	if json.NewDecoder(bytes.NewReader(text)).Decode(new(json.RawMessage)) == nil {
		text = bytes.Join(objects, []byte("\n---\n")) // YAML does not read all spellings of JSON
	}
	return manifestFile{asYAML: text, asJSON: append(escaped, '\n'), needsJSON: len(escaped) != len(joined)}, nil
}

// decodeObjects uses Argo CD's decoder, and returns the objects before any error, as JSON.
func decodeObjects(text []byte) ([][]byte, error) {
	var objects [][]byte
	for decoder := kubeyaml.NewYAMLOrJSONDecoder(bytes.NewReader(text), 4096); ; {
		var document json.RawMessage
		switch err := decoder.Decode(&document); {
		case errors.Is(err, io.EOF):
			return objects, nil
		case err != nil:
			return objects, err
		case len(document) == 0 || string(document) == "null":
			continue
		}
		var object map[string]any
		_ = kubejson.Unmarshal(document, &object) // anything but a map leaves it without a kind
		if kind, _ := object["kind"].(string); kind == "" {
			return objects, errors.New("a document is not a Kubernetes object")
		}
		indented, _ := json.MarshalIndent(object, "", "  ") // it came from JSON
		objects = append(objects, indented)
	}
}
