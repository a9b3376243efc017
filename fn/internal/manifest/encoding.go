package manifest

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
	"unicode/utf16"
	"unicode/utf8"
)

const byteOrderMark = "\ufeff"

// encoding is how a stream was saved, so that an edited one is saved alike.
type encoding struct {
	mark  []byte
	utf16 byteOrder // nil for UTF-8
}

type byteOrder interface {
	binary.ByteOrder
	binary.AppendByteOrder
}

// UTF8 returns data as UTF-8 without a byte order mark.
func UTF8(data []byte) ([]byte, error) {
	text, _, err := decodeText(data)
	return text, err
}

func decodeText(data []byte) ([]byte, encoding, error) {
	var e encoding
	switch {
	case bytes.HasPrefix(data, []byte("\x1f\x8b")):
		return nil, e, errors.New("the input is compressed")
	case bytes.HasPrefix(data, []byte("\xff\xfe\x00\x00")), bytes.HasPrefix(data, []byte("\x00\x00\xfe\xff")):
		return nil, e, errors.New("the input is UTF-32")
	case bytes.HasPrefix(data, []byte("\xff\xfe")):
		e = encoding{data[:2], binary.LittleEndian}
	case bytes.HasPrefix(data, []byte("\xfe\xff")):
		e = encoding{data[:2], binary.BigEndian}
	case bytes.HasPrefix(data, []byte(byteOrderMark)):
		return data[len(byteOrderMark):], encoding{mark: data[:len(byteOrderMark)]}, nil
	case bytes.IndexByte(data[:min(len(data), 2)], 0) >= 0:
		return nil, e, errors.New("the input is binary, or UTF-16 without a byte order mark")
	default:
		return data, e, nil
	}
	units := make([]uint16, (len(data)-2)/2)
	for i := range units {
		units[i] = e.utf16.Uint16(data[2+2*i:])
	}
	text := []byte(string(utf16.Decode(units)))
	if !bytes.Equal(e.encode(text), data) {
		return nil, e, errors.New("the input is damaged UTF-16")
	}
	return text, e, nil
}

func (e encoding) encode(text []byte) []byte {
	if e.mark == nil {
		return text
	}
	if e.utf16 == nil {
		return slices.Concat(e.mark, text)
	}
	out := slices.Clone(e.mark)
	for _, unit := range utf16.Encode(bytes.Runes(text)) {
		out = e.utf16.AppendUint16(out, unit)
	}
	return out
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
