package manifest

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	utilyaml "k8s.io/apimachinery/pkg/util/yaml"
)

type object = map[string]any

// kubectl returns the objects that kubectl would apply, read by its own decoders.
func kubectl(data []byte) ([]object, error) {
	text := transform.NewReader(bytes.NewReader(data), unicode.BOMOverride(unicode.UTF8.NewDecoder()))
	decoder := utilyaml.NewYAMLOrJSONDecoder(text, 4096)
	var objects []object
	for {
		var raw json.RawMessage
		if err := decoder.Decode(&raw); errors.Is(err, io.EOF) {
			return objects, nil
		} else if err != nil {
			return nil, err
		}
		if len(raw) == 0 || string(raw) == "null" {
			continue
		}
		decoded, _, err := unstructured.UnstructuredJSONScheme.Decode(raw, nil, nil)
		if err != nil {
			return nil, err
		}
		list, isList := decoded.(*unstructured.UnstructuredList)
		if !isList {
			list = &unstructured.UnstructuredList{Items: []unstructured.Unstructured{*decoded.(*unstructured.Unstructured)}}
		}
		for _, item := range list.Items {
			if item.GetKind() == "" || item.GetAPIVersion() == "" {
				return nil, errors.New("an object has no kind or apiVersion")
			}
			objects = append(objects, item.Object)
		}
	}
}

// difference returns where v does not mean want, or "".
func difference(v Value, want any) string {
	same := false
	switch want := want.(type) {
	case nil:
		same = v.IsNull()
	case string:
		same = !v.IsNull() && (v.String() == want || v.node.Tag == "!!binary")
	case []any:
		items := v.Items()
		for i := range min(len(items), len(want)) {
			if d := difference(items[i], want[i]); d != "" {
				return fmt.Sprintf("[%d]%s", i, d)
			}
		}
		same = v.IsList() && len(items) == len(want)
	case object:
		return mapDifference(v, want)
	default:
		same = !v.IsNull() && !v.IsMap() && !v.IsList()
	}
	if same {
		return ""
	}
	return fmt.Sprintf(": kubectl reads %#v, not %+v", want, v.node)
}

func mapDifference(v Value, want object) string {
	if !v.IsMap() {
		return ": kubectl reads a map"
	}
	respelled := false
	for key, value := range want {
		if (key == "kind" || key == "apiVersion") && v.Get(key).String() == "" && !v.Get(key).IsMap() && !v.Get(key).IsList() {
			continue // a list fills them in for its items
		}
		// kubectl turns the keys on and 0x10 into "true" and "16". Nothing looks such keys up.
		_, err := strconv.ParseFloat(strings.Replace(key, ".", "", 1), 64)
		if err == nil || key == "true" || key == "false" {
			respelled = true
		} else if d := difference(v.Get(key), value); d != "" {
			return "." + key + d
		}
	}
	for key := range v.Entries() {
		if _, ok := want[key]; !ok && !respelled {
			return "." + key + ": kubectl reads no such key"
		}
	}
	return ""
}

// isSubsequence reports whether out is in plus inserted text.
func isSubsequence(in, out []byte) bool {
	for _, b := range in {
		i := bytes.IndexByte(out, b)
		if i < 0 {
			return false
		}
		out = out[i+1:]
	}
	return true
}
