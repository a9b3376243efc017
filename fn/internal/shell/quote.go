package shell

import (
	"strconv"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// Join writes a command for people to paste. Each word stays one word.
func Join(words ...string) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		var err error
		if quoted[i], err = syntax.Quote(word, syntax.LangBash); err != nil { // it holds a NUL, which no argument can
			quoted[i] = "'" + strings.ReplaceAll(strconv.Quote(word), "'", "") + "'"
		}
	}
	return strings.Join(quoted, " ")
}
