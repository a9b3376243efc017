package evidence

import (
	"bytes"
	"slices"
	"unicode/utf8"
)

const (
	// batch is how much text gathers before it is searched.
	batch = 128 << 10
	// A message may lie this far before and after the words that give it away.
	reachBack, reachAhead = 2 << 10, 6 << 10
)

// telltales are words of which every denial holds one. Text far from them is
// never parsed.
var telltales = []string{
	"forbidden", "unauthorized", "insufficient quota to", "unknown (", "failed to watch", "denied the request", "denied request",
	"in API group", "in the namespace", "at the cluster scope", "in project", "in the cluster", "cannot get path",
	"not allow access to", "to provide credentials", "not permitted to", "cannot set blockOwnerDeletion",
	"attempting to grant", "violates PodSecurity", "security context constraint",
	"cannot get resource", "cannot list resource", "cannot watch resource", "cannot create resource",
	"cannot update resource", "cannot patch resource", "cannot delete resource", "cannot deletecollection resource",
}

// A row is one line of a window, or one piece of a very long line.
type row struct {
	// start is its offset in the window, line its number in the file, and width
	// its length as it was shown.
	start, line, width int
	telltale           bool
}

// window gathers lines, since a message may be wrapped over several, and
// parses the stretches around telltales.
type window struct {
	found     *tally
	wordings  []programWording
	telltales *phrases
	excerpts  excerpts
	text      []byte
	rows      []row
	// done counts the leading rows that are kept only as context.
	done  int
	state uint16
	// carry is the last word of a piece, kept so that no word is split.
	carry []byte
}

func newWindow(found *tally, wordings []ProgramWording) *window {
	w := &window{found: found, wordings: compileWordings(wordings), telltales: serverTelltales}
	if len(wordings) > 0 {
		words := slices.Clone(telltales)
		for _, wording := range w.wordings {
			words = append(words, wording.telltale())
		}
		w.telltales = newPhrases(words...)
	}
	return w
}

var serverTelltales = newPhrases(telltales...)

func (w *window) write(p piece) {
	r := row{start: len(w.text), line: p.line}
	w.text = append(append(w.text, w.carry...), p.text...)
	w.carry = w.carry[:0]
	if p.more {
		from := max(r.start, len(w.text)-512)
		cut := from + bytes.LastIndexByte(w.text[from:], ' ') + 1
		if cut > from {
			w.text, w.carry = w.text[:cut], append(w.carry, w.text[cut:]...)
		}
	}
	w.state, r.telltale = w.telltales.advance(w.state, w.text[r.start:])
	if w.found.added == 0 {
		w.excerpts.note(w.text[r.start:], p.line, r.telltale)
	}
	if !r.telltale {
		// A 403 is of use only beside an address, and access logs have many without.
		_, refused := holds403(w.text[r.start:])
		near := w.text[max(0, r.start-statusAfter):]
		r.telltale = refused && bytes.Contains(near, []byte("https:")) && bytes.Contains(near, []byte("/api"))
	}
	w.text = append(w.text, '\n')
	w.rows = append(w.rows, r)
	if len(w.text)-w.rows[w.done].start >= batch+maxPiece+reachAhead {
		w.flush(w.rowAt(len(w.text) - reachAhead))
	}
}

func (w *window) close() { w.flush(len(w.rows)) }

// rowAt returns the row that holds an offset.
func (w *window) rowAt(offset int) int {
	i, _ := slices.BinarySearchFunc(w.rows, offset+1, func(r row, at int) int { return r.start - at })
	return max(i-1, 0)
}

func (w *window) startOf(i int) int {
	if i == len(w.rows) {
		return len(w.text)
	}
	return w.rows[i].start
}

// flush reports the messages that are anchored before the given row, and drops
// the rows that later ones cannot need.
func (w *window) flush(upTo int) {
	for i := 0; i < len(w.rows); i++ {
		if !w.rows[i].telltale {
			continue
		}
		from, to := w.rowAt(w.rows[i].start-reachBack), i
		for end := w.startOf(i+1) + reachAhead; to < len(w.rows) && w.rows[to].start < end+reachBack; to++ {
			if w.rows[to].telltale {
				i, end = to, w.startOf(to+1)+reachAhead
			}
		}
		// An anchor may follow its telltale, but not by as much as the next stretch is away.
		end := min(w.rowAt(w.startOf(i+1)+reachBack)+1, to, upTo)
		w.parse(from, to, end)
		w.done = max(w.done, end)
	}
	keep := w.rowAt(w.startOf(upTo) - reachBack)
	shift := w.startOf(keep)
	w.text = slices.Delete(w.text, 0, shift)
	w.rows = slices.Delete(w.rows, 0, keep)
	for i := range w.rows {
		w.rows[i].start -= shift
	}
	w.done = upTo - keep
}

// parse reads rows from..to, and reports what is anchored in done..upTo.
func (w *window) parse(from, to, upTo int) {
	for i := from; i < to; i++ {
		w.rows[i].width = utf8.RuneCount(w.text[w.rows[i].start:w.startOf(i+1)])
	}
	p := newPage(string(w.text[w.startOf(from):w.startOf(to)]), w.rows[from:to])
	for _, m := range p.allMessages(w.wordings) {
		if at := from + p.rowOf(m.anchor); at >= w.done && at < upTo {
			m.Line = w.rows[from+p.rowOf(m.from)].line
			w.found.add(m.Denial, occasion{line: m.Line})
		}
	}
}
