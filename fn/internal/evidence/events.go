package evidence

import (
	"bytes"
	"encoding/json"
	"slices"
)

// An audit event of more bytes or lines than this is read as text.
const maxEventBytes, maxEventLines = 4 << 20, 100_000

// events takes audit events out of the stream and passes on the rest. It knows
// no envelope: an event is any JSON object with an event's keys, at any depth,
// on one line or many, or within a JSON string. So a list of any length needs
// no more memory than one event.
type events struct {
	audit *auditor
	next  stage

	// text and held are the pieces that an open object spans.
	text []byte
	held []heldPiece
	open []openObject
	// inEvent counts the open objects that are events. What an event holds was
	// written by its client, and is never taken for another event.
	inEvent int

	inString, escaped, midLine bool
	stringStart                int
}

type heldPiece struct {
	end, line int
	more      bool
}

type openObject struct {
	start int
	event bool
}

var eventKeys = [][]byte{[]byte("auditID"), []byte("AuditId"), []byte("objectRef"), []byte("protoPayload")}

func mentionsEvent(text []byte) bool {
	return slices.ContainsFunc(eventKeys, func(key []byte) bool { return bytes.Contains(text, key) })
}

func (e *events) write(p piece) {
	continued := e.midLine
	e.midLine = p.more
	if trimmed := bytes.TrimSpace(p.text); !continued {
		if len(trimmed) > 0 && bytes.IndexByte([]byte(`"{}[]-0123456789tfn`), trimmed[0]) < 0 {
			e.abandon()
		}
		opens := bytes.HasSuffix(trimmed, []byte("{")) || p.more
		if len(e.held) == 0 && !opens && (bytes.IndexByte(trimmed, '{') < 0 || !mentionsEvent(trimmed)) {
			e.next.write(p)
			return
		}
	}
	from := len(e.text)
	e.text = append(e.text, p.text...)
	e.held = append(e.held, heldPiece{len(e.text), p.line, p.more})
	e.scan(from)
	if e.inString && !p.more {
		e.abandon()
		return
	}
	if len(e.text) > 2*maxEventBytes || len(e.held) > 2*maxEventLines {
		e.forget(max(len(e.text)-maxEventBytes, e.held[max(0, len(e.held)-maxEventLines)].end))
	}
	e.release()
}

// abandon gives up on what is open: it was not JSON.
func (e *events) abandon() {
	e.open, e.inEvent, e.inString, e.escaped = e.open[:0], 0, false, false
	e.release()
}

func (e *events) close() {
	e.abandon()
	e.next.close()
}

// forget gives up on the objects, and the string, that start before an offset.
func (e *events) forget(before int) {
	e.open = slices.DeleteFunc(e.open, func(o openObject) bool {
		if o.start < before && o.event {
			e.inEvent--
		}
		return o.start < before
	})
	e.inString = e.inString && e.stringStart >= before
}

// maxDepth bounds the nesting that is followed.
const maxDepth = 1000

func (e *events) scan(from int) {
	for i := from; i < len(e.text); i++ {
		switch c := e.text[i]; {
		case e.escaped:
			e.escaped = false
		case e.inString && c == '\\':
			e.escaped = true
		case e.inString:
			if c == '"' {
				e.inString = false
				e.endString(e.stringStart, i+1)
			}
		case c == '"':
			e.inString, e.stringStart = true, i
		case c == '{':
			if len(e.open) == maxDepth {
				e.forget(e.open[maxDepth/2].start)
			}
			e.open = append(e.open, openObject{start: i})
		case c == '}' && len(e.open) > 0:
			e.endObject(i + 1)
		}
	}
}

func (e *events) endString(from, to int) {
	content := e.text[from+1 : to-1]
	if e.inEvent > 0 {
		return
	}
	if len(e.open) > 0 && slices.ContainsFunc(eventKeys, func(key []byte) bool { return bytes.Equal(content, key) }) {
		e.open[len(e.open)-1].event = true
		e.inEvent++
	} else if bytes.HasPrefix(content, []byte("{")) && mentionsEvent(content) {
		var inner string
		if !mayRefuse(content) || json.Unmarshal(e.text[from:to], &inner) == nil && e.audit.read([]byte(inner), e.lineAt(from)) {
			e.taken(from, to)
		}
	}
}

func (e *events) endObject(to int) {
	o := e.open[len(e.open)-1]
	e.open = e.open[:len(e.open)-1]
	if !o.event {
		return
	}
	e.inEvent--
	if event := e.text[o.start:to]; !mayRefuse(event) || e.audit.read(event, e.lineAt(o.start)) {
		e.taken(o.start, to)
	}
}

// taken blanks an event. What is still open around it is only an envelope.
func (e *events) taken(from, to int) {
	for i := from; i < to; i++ {
		e.text[i] = ' '
	}
	e.open = e.open[:0]
}

func (e *events) lineAt(offset int) int {
	i, _ := slices.BinarySearchFunc(e.held, offset+1, func(h heldPiece, at int) int { return h.end - at })
	return e.held[i].line
}

// release passes on the pieces that nothing open reaches into.
func (e *events) release() {
	needed := len(e.text)
	if len(e.open) > 0 {
		needed = e.open[0].start
	} else if e.inString {
		needed = e.stringStart
	}
	start, n := 0, 0
	for ; n < len(e.held) && e.held[n].end <= needed; n++ {
		h := e.held[n]
		text := e.text[start:h.end]
		if len(bytes.TrimSpace(text)) == 0 {
			text = text[:min(len(text), 1)]
		}
		e.next.write(piece{text, h.line, h.more})
		start = h.end
	}
	if n == 0 {
		return
	}
	e.text, e.held = slices.Delete(e.text, 0, start), slices.Delete(e.held, 0, n)
	for i := range e.held {
		e.held[i].end -= start
	}
	for i := range e.open {
		e.open[i].start -= start
	}
	e.stringStart -= start
}
