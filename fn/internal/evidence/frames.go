package evidence

import (
	"bytes"
	"encoding/json"
)

// dockerChunk is the length at which Docker splits a line.
const dockerChunk = 16 << 10

// frames removes what a container runtime, kubectl or journald puts around
// each line, and joins the lines that a runtime split.
type frames struct {
	next stage
	// partial holds the unfinished line of stdout and of stderr.
	partial [2]piece
	midLine bool
}

func (f *frames) write(p piece) {
	continued := f.midLine
	f.midLine = p.more
	if continued {
		f.next.write(p)
		return
	}
	text, stream, partial := unframe(p.text)
	p.text = text
	held := &f.partial[stream]
	if len(held.text) == 0 {
		if !partial {
			f.next.write(p)
			return
		}
		held.line = p.line
	}
	held.text = append(held.text, text...)
	if held.more = partial || p.more; !partial || p.more || len(held.text) >= maxPiece {
		f.next.write(*held)
		held.text = held.text[:0]
	}
}

func (f *frames) close() {
	for _, held := range f.partial {
		if len(held.text) > 0 {
			f.next.write(piece{held.text, held.line, false})
		}
	}
	f.next.close()
}

// unframe returns what the program wrote, to which stream, and whether the
// line goes on.
func unframe(line []byte) (text []byte, stream int, partial bool) {
	if bytes.HasPrefix(line, []byte(`{"log":"`)) {
		var entry struct{ Log, Stream string }
		if json.Unmarshal(line, &entry) == nil && entry.Stream != "" {
			text, ended := bytes.CutSuffix([]byte(entry.Log), []byte("\n"))
			if entry.Stream == "stderr" {
				stream = 1
			}
			text = bytes.ReplaceAll(text, []byte("\n"), []byte{hardBreak})
			return bytes.TrimSuffix(text, []byte("\r")), stream, !ended && len(text) >= dockerChunk
		}
	}
	if bytes.HasPrefix(line, []byte("[pod/")) {
		if _, rest, ok := bytes.Cut(line, []byte("] ")); ok {
			line = rest
		}
	}
	switch {
	case shaped(line, "0000-00-00T00:00:00"):
		_, rest, _ := bytes.Cut(line, []byte(" "))
		if shaped(rest, "stdout _") || shaped(rest, "stderr _") {
			if rest[3] == 'e' {
				stream = 1
			}
			return rest[min(len(rest), len("stdout F ")):], stream, rest[len("stdout ")] == 'P'
		}
		if text, ok := afterUnit(rest); ok {
			return text, 0, false
		}
		// kubectl logs --timestamps, or the program's own clock.
		if stamp := line[:len(line)-len(rest)]; len(bytes.Trim(stamp, "0123456789-:.,+TZ ")) == 0 {
			return rest, 0, false
		}
	case shaped(line, "___ _0 00:00:00"):
		_, rest, _ := bytes.Cut(line[len("Jan 02 15:04:05"):], []byte(" "))
		if text, ok := afterUnit(rest); ok {
			return text, 0, false
		}
	}
	return line, 0, false
}

// afterUnit cuts journald's "host unit[pid]: ".
func afterUnit(line []byte) ([]byte, bool) {
	prefix, _, ok := bytes.Cut(line[:min(len(line), 160)], []byte("]: "))
	if !ok || bytes.Count(prefix, []byte(" ")) != 1 {
		return nil, false
	}
	return line[len(prefix)+len("]: "):], true
}

// shaped reports whether s starts like shape, where 0 is any digit and _ any byte.
func shaped[T string | []byte](s T, shape string) bool {
	if len(s) < len(shape) {
		return false
	}
	for i := range len(shape) {
		switch want := shape[i]; {
		case want == '_', want == '0' && isDigit(s[i]), want == s[i]:
		default:
			return false
		}
	}
	return true
}
