package manifest

import "strings"

// SecretLines returns the lines of the stream, without their surrounding space,
// that hold a value of one of its Secrets.
func (s *Stream) SecretLines() map[string]bool {
	lines := map[string]bool{}
	for _, o := range s.Objects {
		if o.Kind != "Secret" {
			continue
		}
		values, readable := o.secretValues()
		for line := range strings.Lines(string(o.chunk.text())) {
			holdsValue := !readable
			for _, value := range values {
				holdsValue = holdsValue || strings.Contains(line, value)
			}
			if line = strings.TrimSpace(line); holdsValue && line != "" {
				lines[line] = true
			}
		}
	}
	return lines
}

// secretValues returns the words of a Secret's values, since folding and
// escapes leave a word as it is written more often than a whole value.
func (o *Object) secretValues() (words []string, readable bool) {
	v, err := o.Decode()
	if err != nil {
		return nil, false
	}
	for _, field := range []string{"data", "stringData"} {
		for _, value := range v.Get(field).Entries() {
			words = append(words, strings.FieldsFunc(value.String(), func(r rune) bool { return r <= ' ' || strings.ContainsRune(`"'\`, r) })...)
		}
	}
	return words, v.Err() == nil
}
