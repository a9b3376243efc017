package workload

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/mattn/go-shellwords"
)

var (
	shells       = []string{"sh", "bash", "ash", "dash", "zsh", "ksh"}
	scriptFlag   = regexp.MustCompile(`^-[a-z]*c[a-z]*$`)
	shellValue   = regexp.MustCompile("\\$\\([^()]*\\)|`[^`]*`|\\$\\{[^}]*\\}|\\$\\w+")
	shellComment = regexp.MustCompile(`(?m)(^|[ \t])#.*$`)
	// fileCommands take a program's path as an argument without running it.
	fileCommands = []string{"cp", "mv", "ln", "rm", "ls", "cat", "echo", "chmod", "chown", "mkdir", "install", "setcap", "test", "[", "which", "cd", "touch", "grep"}
)

// scriptOf returns the index of the script in "sh -c SCRIPT", or -1.
func scriptOf(words []string) int {
	shell := slices.IndexFunc(words, func(w string) bool { return slices.Contains(shells, path.Base(w)) })
	if shell < 0 {
		return -1
	}
	for i := shell + 1; i+1 < len(words) && strings.HasPrefix(words[i], "-"); i++ {
		if scriptFlag.MatchString(words[i]) {
			if words[i+1] == "--" && i+2 < len(words) {
				return i + 2
			}
			return i + 1
		}
	}
	return -1
}

// commands returns the simple commands that the container runs: its command
// line, or those of the script that it gives to a shell.
func (p *Process) commands() [][]string {
	at := scriptOf(p.words)
	if at < 0 {
		return [][]string{p.words}
	}
	script := shellComment.ReplaceAllString(strings.ReplaceAll(p.words[at], "\\\n", " "), "")
	script = shellValue.ReplaceAllStringFunc(script, func(name string) string {
		if value, presence := p.Env(strings.Trim(name, "${}")); presence == Known {
			return value
		}
		return opaque
	})
	var commands [][]string
	for line := range strings.Lines(script) {
		for rest := []rune(line); len(rest) > 0; {
			parser := &shellwords.Parser{}
			words, err := parser.Parse(string(rest))
			if err != nil {
				words, parser.Position = strings.Fields(string(rest)), -1
			}
			if i := slices.Index(words, "$@"); i >= 0 {
				words = slices.Concat(words[:i], p.words[min(at+2, len(p.words)):])
			}
			commands = append(commands, words)
			if parser.Position < 0 {
				break
			}
			rest = rest[min(parser.Position+1, len(rest)):]
		}
	}
	return commands
}

// runs reports whether a command starts one of the programs, perhaps through a
// wrapper such as tini, exec or an entrypoint script.
func runs(command, programs []string) bool {
	if len(command) == 0 || slices.Contains(fileCommands, path.Base(command[0])) {
		return false
	}
	return slices.ContainsFunc(command, func(word string) bool {
		return !strings.HasPrefix(word, "-") && slices.Contains(programs, path.Base(word))
	})
}
