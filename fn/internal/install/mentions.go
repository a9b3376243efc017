package install

import (
	"slices"
	"strings"
	"unicode"

	"github.com/rolefit/rolefit/fn/internal/manifest"
	"github.com/rolefit/rolefit/fn/internal/model"
)

// Mentions reports whether a name is that of an object in the manifests, or a whole
// word in one of their values. Comments and keys do not count, nor do the contents
// of Secrets and CRDs, nor a rule's groups, resources and verbs: serviceaccounts/token
// does not mention an object named token.
func (in *Install) Mentions(name string) bool {
	if in.words == nil {
		in.words = map[string]bool{}
		for _, o := range in.streamed {
			if slices.Contains([]string{"Secret", "CustomResourceDefinition"}, o.Kind) {
				if meta, err := o.DecodeMeta(); err == nil {
					in.words[meta.Name] = true
				}
			} else if v, err := o.Decode(); err == nil {
				in.addWords(v)
			}
		}
	}
	return in.words[name]
}

func (in *Install) addWords(v manifest.Value) {
	switch {
	case v.IsMap():
		isRule := false
		for key := range v.Entries() {
			isRule = isRule || key == "verbs"
		}
		for key, value := range v.Entries() {
			if key != model.Added && (!isRule || key == "resourceNames") {
				in.addWords(value)
			}
		}
	case v.IsList():
		for _, item := range v.Items() {
			in.addWords(item)
		}
	default:
		// A colon can be a part of a name, as in system:node, or stand between two.
		for word := range strings.FieldsFuncSeq(v.String(), func(r rune) bool {
			return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("-._:", r)
		}) {
			in.words[word] = true
			for part := range strings.SplitSeq(word, ":") {
				in.words[part] = true
			}
		}
	}
}
