package manifest

import (
	"bytes"
	"errors"
	"slices"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
)

const byteOrderMark = "\ufeff"

// UTF8 returns data as UTF-8 without a byte order mark.
func UTF8(data []byte) ([]byte, error) {
	text := bytes.TrimPrefix(data, []byte(byteOrderMark))
	if saved := utf16Of(data); saved != nil {
		// The decoder replaces what is damaged, and that could not be written back.
		if text, _ = saved.NewDecoder().Bytes(data); !bytes.Equal(encodeLike(data, text), data) {
			return nil, errors.New("the input is damaged UTF-16")
		}
	}
	if bytes.IndexByte(text[:min(len(text), 16)], 0) >= 0 {
		return nil, errors.New("the input contains NUL bytes, so it is binary, compressed, UTF-32, or UTF-16 without a byte order mark")
	}
	return text, nil
}

// utf16Of returns the encoding that data's byte order mark names, or nil for UTF-8.
func utf16Of(data []byte) encoding.Encoding {
	switch string(data[:min(len(data), 2)]) {
	case "\xff\xfe":
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case "\xfe\xff":
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	}
	return nil
}

// encodeLike saves text in the encoding of original, with its byte order mark.
func encodeLike(original, text []byte) []byte {
	if saved := utf16Of(original); saved != nil {
		encoded, _ := saved.NewEncoder().Bytes(text) // UTF-16 holds any text
		if len(encoded) == 0 {
			return original[:2]
		}
		return encoded
	}
	if bytes.HasPrefix(original, []byte(byteOrderMark)) {
		return append([]byte(byteOrderMark), text...)
	}
	return text
}

// terminated ends the last line, as kubectl does. That shows in a block scalar.
func terminated(text []byte) []byte {
	if bytes.HasSuffix(text, newline) {
		return text
	}
	return append(slices.Clip(text), '\n')
}

// parseable replaces each byte that is not UTF-8, which kubectl tolerates and
// the YAML library does not. Offsets stay as they are.
func parseable(text []byte) []byte {
	if text = terminated(text); utf8.Valid(text) {
		return text
	}
	text = slices.Clone(text)
	for i := 0; i < len(text); {
		r, size := utf8.DecodeRune(text[i:])
		if r == utf8.RuneError && size == 1 {
			text[i] = '_'
		}
		i += size
	}
	return text
}
