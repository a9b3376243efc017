package manifest

import (
	yaml "go.yaml.in/yaml/v3"
	kubeyaml "sigs.k8s.io/yaml"
)

// JSON returns the object as kubectl would send it, where an unquoted "no" is false.
func (o *Object) JSON() ([]byte, error) {
	v, err := o.Decode()
	if err != nil {
		return nil, err
	}
	text := o.chunk.text()
	if o.list != "" || o.chunk.json {
		if text, err = yaml.Marshal(v.node); err != nil {
			return nil, err
		}
	}
	return kubeyaml.YAMLToJSON(text)
}
