package flux

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"strings"

	"sigs.k8s.io/yaml"

	"github.com/rolefit/rolefit/fn/internal/manifest"
	"github.com/rolefit/rolefit/fn/internal/model"
)

const (
	kindKustomization = "Kustomization"
	kindRelease       = "HelmRelease"
	kindGit           = "GitRepository"
	kindGenerator     = "ArtifactGenerator"
	// encrypted starts each value that SOPS has encrypted.
	encrypted = "ENC[AES256_GCM,"
)

// An object is one of a cluster: as a file has it, or as a Kustomization rendered it.
type object struct {
	id   model.Object
	at   model.Position
	from *manifest.Object
	// rendered is its text, if a Kustomization built it.
	rendered []byte
	// guesses are the variables in it whose values are not known.
	guesses guesses
	// fault is set if its variables cannot be replaced.
	fault error
}

func isInstall(o *manifest.Object) bool {
	return o.Kind == kindKustomization && o.Group() == "kustomize.toolkit.fluxcd.io" ||
		o.Kind == kindRelease && o.Group() == "helm.toolkit.fluxcd.io"
}

// isReferable reports whether an install can depend on an object.
func isReferable(o *manifest.Object) bool {
	switch o.Group() {
	case "":
		return o.Kind == "ConfigMap" || o.Kind == "Secret"
	case "source.toolkit.fluxcd.io", "source.extensions.fluxcd.io", "rbac.authorization.k8s.io":
		return true
	}
	return false
}

// newObject leaves the name empty if the metadata cannot be read. Then decode says why.
func newObject(o *manifest.Object) *object {
	return &object{id: model.NameOf(o), at: model.StartOf(o), from: o}
}

func (o *object) text() ([]byte, error) {
	if o.rendered != nil {
		return o.rendered, nil
	}
	value, err := o.from.Decode()
	if err != nil {
		return nil, err
	}
	text, ok := value.Text()
	if !ok {
		return nil, fmt.Errorf("%s: %s repeats a key; remove one of the two", o.at, o.id)
	}
	return []byte(text), nil
}

func decode[T any](o *object) (T, error) {
	var decoded T
	text, err := o.text()
	if err != nil {
		return decoded, err
	}
	if err := yaml.Unmarshal(text, &decoded); err != nil {
		return decoded, fmt.Errorf("%s is not valid: %w; correct that field", o.id, err)
	}
	return decoded, nil
}

func specOf[T any](o *object) (T, error) {
	decoded, err := decode[struct{ Spec T }](o)
	return decoded.Spec, err
}

// data returns the entries of a ConfigMap or a Secret. An encrypted one stays as it is written.
func (o *object) data() (map[string]string, error) {
	decoded, err := decode[struct{ Data, StringData map[string]string }](o)
	if err != nil {
		return nil, err
	}
	data := map[string]string{}
	for key, value := range decoded.Data {
		if o.id.Kind == "Secret" && !strings.HasPrefix(value, encrypted) && !isUnknown(value) {
			plain, err := base64.StdEncoding.DecodeString(value)
			if err != nil {
				return nil, fmt.Errorf("the key %s of %s is not base64; encode it, or move it to stringData", key, o.id)
			}
			value = string(plain)
		}
		data[key] = value
	}
	for key, value := range decoded.StringData {
		data[key] = value
	}
	return data, nil
}

// parseObjects splits the output of kustomize or Helm, and keeps the text of each document.
func parseObjects(manifests []byte) ([]*object, error) {
	var documents []*object
	for text := range bytes.SplitAfterSeq(manifests, []byte("\n"+separator)) {
		if bytes.HasSuffix(text, []byte("\n"+separator)) {
			text = text[:len(text)-len(separator)]
		}
		if o, err := parseObject(text); err != nil {
			return nil, err
		} else if o != nil {
			documents = append(documents, o)
		}
	}
	return documents, nil
}

// parseObject returns nil for an empty document.
func parseObject(text []byte) (*object, error) {
	stream, err := manifest.Parse("the rendered manifests", text)
	if err != nil || len(stream.Objects) == 0 {
		return nil, err
	}
	o := newObject(stream.Objects[0])
	o.rendered = text
	return o, nil
}
