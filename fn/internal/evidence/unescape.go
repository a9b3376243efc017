package evidence

import (
	"html"
	"strconv"
	"strings"
	"unicode/utf8"
)

// hardBreak represents an escaped line break. Unlike a real one, which may be a
// terminal's, it never falls within a word.
const hardBreak = '\v'

// plain undoes what loggers, terminals and chat programs do to a message. It
// keeps the number of real line breaks, and reads an escape across them.
func plain(s string) string {
	s = rewrite(s, `\`, backslash)
	s = rewrite(s, "&", entity)
	s = rewrite(s, "\x1b", colour)
	s = strings.ReplaceAll(s, "\r", " ")
	for i := range len(s) {
		if s[i] >= utf8.RuneSelf {
			return typography.Replace(s)
		}
	}
	return s
}

var typography = strings.NewReplacer(
	"“", `"`, "”", `"`, "„", `"`, "«", `"`, "»", `"`, "＂", `"`, "‘", "'", "’", "'",
	"\u00a0", " ", "\u202f", " ", "│", " ", "┃", " ", "\ufeff", "",
)

// An escape reads the sequence at the start of s. It returns its meaning and
// its length, which is 0 if there is none.
type escape func(s string) (meaning string, length int)

// maxEscape bounds the length of one escape.
const maxEscape = 32

func rewrite(s, lead string, read escape) string {
	if !strings.Contains(s, lead) {
		return s
	}
	var out strings.Builder
	out.Grow(len(s))
	for {
		i := strings.Index(s, lead)
		if i < 0 {
			out.WriteString(s)
			return out.String()
		}
		out.WriteString(s[:i])
		s = s[i:]
		meaning, n := read(strings.ReplaceAll(s[:min(len(s), maxEscape)], "\n", ""))
		if n == 0 {
			meaning, n = lead, 1
		}
		out.WriteString(meaning)
		for ; n > 0; s = s[1:] {
			if s[0] == '\n' {
				out.WriteByte('\n')
			} else {
				n--
			}
		}
	}
}

// backslash reads an escape of JSON, Go, Python or YAML, at any depth.
func backslash(s string) (string, int) {
	rest := strings.TrimLeft(s, `\`)
	n := len(s) - len(rest)
	switch {
	case n > 8:
		return "", n - 1
	case rest == "":
		return "", n
	case rest[0] >= utf8.RuneSelf: // a quote that was made curly
		return "", n
	case strings.HasPrefix(rest, "033["):
		return "\x1b", n + 3
	case strings.HasPrefix(rest, "e["):
		return "\x1b", n + 1
	}
	switch rest[0] {
	case '"', '\'', '/', ' ', '&':
		return "", n
	case 'n':
		return string(hardBreak), n + 1
	case 'r', 't':
		return " ", n + 1
	case 'u':
		if code, ok := hex(rest[1:], 4); ok {
			return character(rune(code)), n + 5
		}
	case 'x':
		if code, ok := hex(rest[1:], 2); ok && code >= utf8.RuneSelf {
			return string([]byte{byte(code & 0xff)}), n + 3
		} else if ok {
			return character(rune(code)), n + 3
		}
	}
	return `\`, n
}

func hex(s string, digits int) (uint16, bool) {
	if len(s) < digits {
		return 0, false
	}
	code, err := strconv.ParseUint(s[:digits], 16, 16)
	return uint16(code), err == nil
}

func character(r rune) string {
	switch r {
	case '\n':
		return string(hardBreak)
	case '\\':
		return ""
	}
	return string(r)
}

// entity reads an HTML entity, which may itself be escaped: &amp;quot;.
func entity(s string) (string, int) {
	n := 1
	for strings.HasPrefix(s[n:], "amp;") {
		n += len("amp;")
	}
	if name, _, ok := strings.Cut(s[n:], ";"); ok {
		if meaning := html.UnescapeString("&" + name + ";"); utf8.RuneCountInString(meaning) == 1 {
			r, _ := utf8.DecodeRuneInString(meaning)
			return character(r), n + len(name) + 1
		}
	}
	return "&", n
}

// colour reads a sequence that sets the colour or clears the line. Any other
// stays, and spoils the field that holds it.
func colour(s string) (string, int) {
	if !strings.HasPrefix(s, "\x1b[") {
		return "", 0
	}
	rest := strings.TrimLeft(s[2:], "0123456789;:")
	if rest == "" || rest[0] != 'm' && rest[0] != 'K' {
		return "", 0
	}
	return "", len(s) - len(rest) + 1
}
