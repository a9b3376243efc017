package evidence

import (
	"slices"
	"strings"
)

const (
	quotes   = "\"'`"
	gapBytes = " \t\n\v" + quotes
)

var isGap = func() (table [256]bool) {
	for _, c := range []byte(gapBytes) {
		table[c] = true
	}
	return table
}()

// A page is text prepared for matching. Spaces, line breaks and quotes are what
// a paste loses, gains or moves, so words are looked for in flat, which has
// none. The gaps between its bytes then tell where a value ends. All positions
// are indexes of flat.
type page struct {
	text, flat string
	// at maps flat to text.
	at []int
	// starts holds the position at which each row starts.
	starts []int
	rows   []row
}

// A span is a range of positions.
type span struct{ from, to int }

func newPage(raw string, rows []row) *page {
	p := &page{text: plain(raw), rows: rows, starts: []int{0}}
	flat := make([]byte, 0, len(p.text))
	p.at = make([]int, 0, len(p.text)+1)
	for i := range len(p.text) {
		switch c := p.text[i]; {
		case !isGap[c]:
			flat, p.at = append(flat, lower(c)), append(p.at, i)
		case c == '\n':
			p.starts = append(p.starts, len(flat))
		}
	}
	p.flat, p.at = string(flat), append(p.at, len(p.text))
	return p
}

// flatten spells a phrase as it would stand in flat.
func flatten(phrase string) string { return newPage(phrase, nil).flat }

func flattenAll(list ...string) []string {
	for i, phrase := range list {
		list[i] = flatten(phrase)
	}
	return list
}

func lower(c byte) byte {
	if 'A' <= c && c <= 'Z' {
		return c + 'a' - 'A'
	}
	return c
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }
func isAlnum(c byte) bool { return isDigit(c) || 'a' <= lower(c) && lower(c) <= 'z' }

// gap returns what stood before position i.
func (p *page) gap(i int) string {
	if i == 0 {
		return p.text[:p.at[0]]
	}
	return p.text[p.at[i-1]+1 : p.at[i]]
}

// wrapped reports whether only a line break, which may be a terminal's, stands before i.
func (p *page) wrapped(i int) bool { return strings.Trim(p.gap(i), " \t") == "\n" }

// parted reports whether a word certainly ends before i.
func (p *page) parted(i int) bool { return i == len(p.flat) || p.gap(i) != "" && !p.wrapped(i) }

// quote returns the last quote that stands before i, or 0.
func (p *page) quote(i int) byte {
	gap := p.gap(i)
	if j := strings.LastIndexAny(gap, quotes); j >= 0 {
		return gap[j]
	}
	return 0
}

// startsWord reports whether a word may start at i.
func (p *page) startsWord(i int) bool { return i == 0 || p.gap(i) != "" || !isAlnum(p.flat[i-1]) }

// endsWord reports whether a word may end before i.
func (p *page) endsWord(i int) bool {
	return i == len(p.flat) || p.startsWord(i) || !isAlnum(p.flat[i])
}

// has reports whether the flattened phrase stands at i.
func (p *page) has(i int, flat string) bool { return strings.HasPrefix(p.flat[i:], flat) }

func (p *page) hasAny(i int, flats []string) bool {
	return slices.ContainsFunc(flats, func(flat string) bool { return p.has(i, flat) })
}

// value returns a span as it was written, less the breaks of wrapped lines.
func (p *page) value(s span) string {
	if s.from >= s.to {
		return ""
	}
	text := p.text[p.at[s.from] : p.at[s.to-1]+1]
	if !strings.Contains(text, "\n") {
		return text
	}
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		lines[i] = strings.Trim(line, " \t")
	}
	return strings.Join(lines, "")
}

// words splits a span where words certainly end.
func (p *page) words(s span) []string {
	var words []string
	for from, i := s.from, s.from+1; i <= s.to; i++ {
		if i == s.to || p.parted(i) {
			words, from = append(words, p.value(span{from, i})), i
		}
	}
	return words
}

// rowOf returns the row that holds position i.
func (p *page) rowOf(i int) int {
	n, _ := slices.BinarySearch(p.starts, i+1)
	return n - 1
}

// rowSpan returns the positions of a row.
func (p *page) rowSpan(r int) span {
	if r+1 < len(p.starts) {
		return span{p.starts[r], p.starts[r+1]}
	}
	return span{p.starts[r], len(p.flat)}
}

// full reports whether a row is exactly as wide as a neighbour, as are the
// rows of a line that a terminal cut.
func (p *page) full(r int) bool {
	same := func(other int) bool {
		return other >= 0 && max(r, other) < len(p.rows) && p.rows[other].width == p.rows[r].width
	}
	return same(r-1) || same(r+1)
}
