package manifest

import (
	"bytes"
	"strings"

	yaml "go.yaml.in/yaml/v3"
)

const resourceListKind = "ResourceList"

// ResourceList is the envelope in which kustomize and kpt call a function.
type ResourceList struct {
	// FunctionConfig is YAML, or nil if there is none.
	FunctionConfig []byte

	document *chunk
	shell    Value
}

func (s *Stream) noteResourceList(document *chunk, shell Value, kind string) {
	if kind != resourceListKind || !strings.HasPrefix(shell.Get("apiVersion").String(), "config.kubernetes.io/") {
		return
	}
	s.ResourceList = &ResourceList{document: document, shell: shell}
	if config := shell.Get("functionConfig"); config.IsMap() {
		s.ResourceList.FunctionConfig = config.yaml()
	}
}

// yaml prints a value for another decoder to read. It is never output.
func (v Value) yaml() []byte {
	var text bytes.Buffer
	if err := yaml.NewEncoder(&text).Encode(v.node); err != nil {
		return nil
	}
	return text.Bytes()
}
