package evidence

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
)

const (
	// MaxExcerpts is how many lines a Log quotes.
	MaxExcerpts = 5
	// An excerpt has this many bytes before and after the word that it is quoted for.
	excerptBefore, excerptAfter = 100, 140
)

// Excerpt is a part of a line that mentions a refusal. Its text is printable.
type Excerpt struct {
	Line int
	Text string
}

// excerpts gathers the lines that hold 403 or Forbidden. Those with the word come
// first, since the number has many other meanings.
type excerpts struct {
	worded, numbered []Excerpt
	count, last      int
	// tail is the end of the line before, which may hold the start of the word.
	tail []byte
}

const forbidden = "forbidden"

// note takes a line. hasTelltale is false if the word cannot end in it.
func (e *excerpts) note(text []byte, line int, hasTelltale bool) {
	list := &e.worded
	at := -1
	if hasTelltale {
		if at = bytes.Index(asciiLower(text), []byte(forbidden)); at < 0 {
			joined := slices.Concat(e.tail, bytes.TrimLeft(text, " "))
			if at = bytes.Index(asciiLower(joined), []byte(forbidden)); at >= 0 {
				text = joined[at:]
				at = 0
			}
		}
	}
	e.tail = append(e.tail[:0], text[max(0, len(text)-len(forbidden)+1):]...)
	if at < 0 {
		var found bool
		if at, found = holds403(text); !found {
			return
		}
		list = &e.numbered
	}
	if line != e.last {
		e.count, e.last = e.count+1, line
	}
	if len(*list) < MaxExcerpts && e.count <= maxCompared {
		quote := excerptOf(text, at)
		if !slices.ContainsFunc(*list, func(other Excerpt) bool { return withoutDigits(other.Text) == withoutDigits(quote) }) {
			*list = append(*list, Excerpt{line, quote})
		}
	}
}

// maxCompared bounds the lines that are looked at for one that is not a repeat.
const maxCompared = 1000

func (e *excerpts) all() []Excerpt {
	all := slices.Concat(e.worded, e.numbered)
	all = all[:min(len(all), MaxExcerpts)]
	slices.SortStableFunc(all, func(a, b Excerpt) int { return a.Line - b.Line })
	return all
}

func asciiLower(text []byte) []byte {
	out := make([]byte, len(text))
	for i, c := range text {
		out[i] = lower(c)
	}
	return out
}

func withoutDigits(s string) string {
	return strings.Join(strings.FieldsFunc(s, unicode.IsDigit), "")
}

// credential matches the value of a header, a parameter or a flag that is named as secret,
// a URL's password, and any word that is long enough to be a token. Its groups are kept.
var credential = sync.OnceValue(func() *regexp.Regexp {
	const (
		name  = `(?:token|passw(?:or)?d|passphrase|pwd|secret|key|sig|signature|credentials?|session)(?:[_-]?id)?`
		value = `"[^"]*"|'[^']*'|[^\s&,]+`
	)
	return regexp.MustCompile(`(?i)((?:authorization|cookie)["']?\s*[=:]\s*)(?:\[?"[^"]*"|(?:[^\s,;]+; *)*[^\s,]+(?: +[^\s,]+)?)` +
		`|((?:bearer|basic|--[\w-]*` + name + `|\s-u|--user) +|` + name + `["']?\s*(?:=>|[=:])\s*)(?:` + value + `)` +
		`|(://)[^/\s@]+@|\b(?:[\w+]{32,}|eyJ[\w.-]+)`)
})

// excerptOf returns the text around a position, without credentials.
func excerptOf(line []byte, at int) string {
	// A credential is known by what precedes it, so it is removed before the line is shortened.
	masked := credential().ReplaceAllString(plain(string(line[max(0, at-reach):min(len(line), at+reach)])), "$1$2$3(removed)")
	text := []byte(strings.Map(func(r rune) rune {
		if !unicode.IsPrint(r) || r == '`' {
			return ' '
		}
		return r
	}, masked))
	if at = bytes.Index(asciiLower(text), []byte(forbidden)); at < 0 {
		at, _ = holds403(text)
	}
	before, after := bytes.Runes(text[:at]), bytes.Runes(text[at:])
	if len(before) > excerptBefore {
		before = append([]rune("..."), before[len(before)-excerptBefore:]...)
	}
	if len(after) > excerptAfter {
		after = append(after[:excerptAfter], []rune("...")...)
	}
	return strings.Join(strings.Fields(string(before)+string(after)), " ")
}
