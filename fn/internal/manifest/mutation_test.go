package manifest

import (
	"flag"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

var mutations = flag.Int("mutations", 3000, "how many mutated spellings to try")

var marks = []string{
	" ", "  ", "\t", "\n", "\r", "\r\n", "\u2028", byteOrderMark, "#", " # c", "- ", "-", "? ", ":", ": ", ",", "'", "\"", "\\", "[", "]", "{", "}",
	"|", "|+", ">", "|2", "&a ", "*a", "!!str ", "!!map ", "<<: ", "~", "---", "---\n", "...\n", "\"\n", "x: \"\n", "x: |+\n", "x: [\n", "?", "\u2028- ", "\u2028    ", "? \"\n", "items:\n", "kind: List\n",
}

// mutate makes the mistakes that matter in YAML, which a fuzzer of bytes is slow to find.
func mutate(random *rand.Rand, text, other string) string {
	pick := func(from []string) string { return from[random.IntN(len(from))] }
	lines := strings.SplitAfter(text, "\n")
	i := random.IntN(len(lines))
	switch line := lines[i]; random.IntN(6) {
	case 0:
		lines[i] = ""
	case 1:
		lines = slices.Insert(lines, i, pick(strings.SplitAfter(other, "\n")))
	case 2:
		lines[i] = pick([]string{"", "  ", "    "}) + pick(marks) + line
	case 3:
		lines[i] = strings.Replace(line, "\n", pick([]string{"", " "})+pick(marks)+"\n", 1)
	case 4:
		lines[i] = strings.Replace(line, ": ", ": "+pick(marks), 1)
	default:
		at := random.IntN(len(line) + 1)
		lines[i] = line[:at] + pick(marks) + line[at:]
	}
	return strings.Join(lines, "")
}

func TestMutatedSpellings(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	all := seeds()
	for range *mutations {
		text := all[random.IntN(len(all))]
		for range 1 + random.IntN(3) {
			text = mutate(random, text, all[random.IntN(len(all))])
		}
		amendAt, insertAt := uint8(random.Uint32()), uint8(random.Uint32())
		t.Run("", func(t *testing.T) {
			defer func() {
				if t.Failed() {
					t.Logf("input %q, %d, %d", text, amendAt, insertAt)
				}
			}()
			_ = checkReading(t, []byte(text)) // a refusal is no fault
			checkAnyPatch(t, []byte(text), amendAt, insertAt, "leases")
		})
	}
}
