package rewrite

import (
	"strings"

	"github.com/aymanbagabas/go-udiff"
)

// lineEdits compares texts piece by piece, between the lines that each holds
// once. Given a whole text, udiff gives up after a hundred changes, and shows
// all the rest as removed and added.
func lineEdits(before, after string) []udiff.Edit {
	inBefore, inAfter := uniqueLines(before), uniqueLines(after)
	var edits []udiff.Edit
	var doneBefore, doneAfter int
	compareUpTo := func(b, a int) {
		if old, now := before[doneBefore:b], after[doneAfter:a]; old != now {
			for _, e := range udiff.Lines(old, now) {
				edits = append(edits, udiff.Edit{Start: doneBefore + e.Start, End: doneBefore + e.End, New: e.New})
			}
		}
		doneBefore, doneAfter = b, a
	}
	for line := range strings.Lines(before) {
		if a, ok := inAfter[line]; ok && a >= doneAfter && inBefore[line] >= 0 {
			compareUpTo(inBefore[line], a)
		}
	}
	compareUpTo(len(before), len(after))
	for i, e := range edits {
		limit := len(before)
		if i+1 < len(edits) {
			limit = edits[i+1].Start
		}
		edits[i] = slide(e, before[:limit])
	}
	return edits
}

// uniqueLines maps each line to its offset, or to -1 if it repeats.
func uniqueLines(text string) map[string]int {
	offsets, at := map[string]int{}, 0
	for line := range strings.Lines(text) {
		if _, seen := offsets[line]; seen {
			offsets[line] = -1
		} else {
			offsets[line] = at
		}
		at += len(line)
	}
	return offsets
}

// slide moves an insertion down to where it starts furthest left, among the
// places that give the same text. A new rule then shows whole, even if it ends
// as the rule before it does.
func slide(e udiff.Edit, text string) udiff.Edit {
	indent := func(e udiff.Edit) int { return len(e.New) - len(strings.TrimLeft(e.New, " ")) }
	best := e
	for e.Start == e.End && strings.HasSuffix(e.New, "\n") {
		first := e.New[:strings.IndexByte(e.New, '\n')+1]
		if !strings.HasPrefix(text[e.Start:], first) {
			break
		}
		e = udiff.Edit{Start: e.Start + len(first), End: e.End + len(first), New: e.New[len(first):] + first}
		if indent(e) < indent(best) {
			best = e
		}
	}
	return best
}
