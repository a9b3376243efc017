package evidence

import "strings"

// maxValue bounds what a hole can hold; a signer's name is the longest.
const maxValue = 600

// A pattern is a wording with holes. {} holds a quoted value or one word, and
// {words} a quoted value or a few words.
type pattern struct {
	lead  string
	holes []hole
}

type hole struct {
	// spaces is how many may stand in a value that has no quotes.
	spaces int
	// then is the flattened text that follows.
	then string
}

func compile(wording string) pattern {
	parts := strings.Split(strings.ReplaceAll(wording, "{words}", "{}\x00"), "{}")
	pat := pattern{lead: flatten(parts[0])}
	for _, part := range parts[1:] {
		var h hole
		if rest, ok := strings.CutPrefix(part, "\x00"); ok {
			part, h.spaces = rest, 2
		}
		h.then = flatten(part)
		pat.holes = append(pat.holes, h)
	}
	return pat
}

// A match is where a pattern stood, and what its holes held.
type match struct {
	*page
	span
	holes [6]span
}

func (m *match) get(i int) string { return m.value(m.holes[i]) }

// match tries a pattern at position i.
func (p *page) match(pat pattern, i int) (match, bool) {
	if !p.has(i, pat.lead) {
		return match{}, false
	}
	m := match{page: p, span: span{i, i + len(pat.lead)}}
	for n, h := range pat.holes {
		end, ok := p.fill(h, m.to)
		if !ok {
			return match{}, false
		}
		m.holes[n], m.to = span{m.to, end}, end+len(h.then)
	}
	return m, true
}

// search returns the first match that starts within a span.
func (p *page) search(pat pattern, in span) (match, bool) {
	for i := in.from; i < in.to; i++ {
		n := strings.Index(p.flat[i:in.to], pat.lead)
		if n < 0 {
			break
		}
		i += n
		if m, ok := p.match(pat, i); ok {
			return m, true
		}
	}
	return match{}, false
}

// fill returns the end of the value that starts at i.
func (p *page) fill(h hole, i int) (int, bool) {
	if end := i + len(h.then); end > i && p.has(i, h.then) && (!isAlnum(h.then[0]) || p.endsWord(end)) {
		return i, true // the value is empty
	}
	limit := min(i+maxValue, len(p.flat))
	if quote := p.quote(i); quote != 0 {
		for j := i + 1; j <= limit; j++ {
			if strings.IndexByte(p.gap(j), quote) >= 0 {
				return j, p.has(j, h.then)
			}
		}
		return 0, false
	}
	if h.then == "" {
		return p.lastWord(i, limit)
	}
	for j, spaces := i+1, 0; j < limit; j++ {
		if p.has(j, h.then) && (!isAlnum(h.then[0]) || p.gap(j) != "") {
			return j, true
		}
		if p.parted(j) {
			if spaces++; spaces > h.spaces || p.quote(j) != 0 {
				break
			}
		}
	}
	return 0, false
}

// lastWord returns the end of a value with no quote and no words after it. It
// fails if the value may go on in the next row: half a namespace is another
// namespace.
func (p *page) lastWord(i, limit int) (int, bool) {
	j := i
	for j < limit && (j == i || p.gap(j) == "") && !strings.ContainsRune(",;:)]}", rune(p.flat[j])) {
		j++
	}
	if p.mayContinue(j) {
		return 0, false
	}
	for j > i && p.flat[j-1] == '.' {
		j--
	}
	return j, j > i
}
