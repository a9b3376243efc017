package scripts

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/santhosh-tekuri/jsonschema/v6"
	"sigs.k8s.io/yaml"
)

// exits CODE PROGRAM ARG... wants that exact exit code. It also holds every call
// to two promises: an error prints nothing on stdout and something on stderr,
// and a command that does not patch prints a line.
func exits(ts *testscript.TestScript, args []string) {
	code := 0
	err := ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		code = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	stdout, stderr := ts.ReadFile("stdout"), ts.ReadFile("stderr")
	failed := code == 1 || code == 2
	switch {
	case strconv.Itoa(code) != args[0]:
		ts.Fatalf("exit code %d, want %s", code, args[0])
	case failed && (stdout != "" || !strings.HasPrefix(stderr, "rolefit: ")):
		ts.Fatalf("an error must leave stdout empty, and say why on stderr")
	case !failed && args[1] == "rolefit" && len(args) > 2 && !strings.HasPrefix(args[2], "-") && !strings.HasSuffix(stdout, "\n"):
		ts.Fatalf("%s printed no line", args[2])
	}
}

// json FILE PATH WANT compares the values at a dotted path, joined by spaces. A
// list on the way represents each of its items.
func jsonValues(ts *testscript.TestScript, args []string) {
	var document any
	ts.Check(json.Unmarshal([]byte(ts.ReadFile(args[0])), &document))
	if got := strings.Join(valuesAt(document, strings.Split(args[1], ".")), " "); got != args[2] {
		ts.Fatalf("%s is %q, want %q", args[1], got, args[2])
	}
}

func valuesAt(value any, path []string) (found []string) {
	switch value := value.(type) {
	case nil:
	case []any:
		for _, item := range value {
			found = append(found, valuesAt(item, path)...)
		}
	case map[string]any:
		return valuesAt(value[path[0]], path[1:])
	default:
		return []string{fmt.Sprint(value)}
	}
	return found
}

// valid report|config|sarif FILE checks a file against its published schema.
func valid(ts *testscript.TestScript, args []string) {
	text := []byte(ts.ReadFile(args[1]))
	if args[0] == "sarif" {
		validSARIF(ts, text)
		return
	}
	compiled, err := jsonschema.NewCompiler().Compile("../../docs/schemas/" + args[0] + ".schema.json")
	ts.Check(err)
	var document any
	ts.Check(yaml.Unmarshal(text, &document))
	ts.Check(compiled.Validate(document))
}

var workflowCommand = regexp.MustCompile(`(?m)^\s*::.*|##\w*\[.*`)

// inert FILE [PATTERN] wants no character that a terminal obeys, and no workflow
// command but those that match the pattern.
func inert(ts *testscript.TestScript, args []string) {
	text := ts.ReadFile(args[0])
	if at := strings.IndexFunc(text, func(r rune) bool { return r != '\n' && !unicode.IsPrint(r) }); at >= 0 {
		ts.Fatalf("%s holds an unprintable character at byte %d", args[0], at)
	}
	for _, found := range workflowCommand.FindAllString(text, -1) {
		if len(args) < 2 || !regexp.MustCompile(args[1]).MatchString(found) || strings.Contains(found, "##[") {
			ts.Fatalf("%s holds the workflow command %q", args[0], found)
		}
	}
}

// mode FILE MODE wants a mode as ls writes it, or its start. It follows no link.
func mode(ts *testscript.TestScript, args []string) {
	info, err := os.Lstat(ts.MkAbs(args[0]))
	ts.Check(err)
	if !strings.HasPrefix(info.Mode().String(), args[1]) {
		ts.Fatalf("%s has mode %s, want %s", args[0], info.Mode(), args[1])
	}
}

// entries FOLDER NAME... wants exactly these in a folder, hidden ones included.
func entries(ts *testscript.TestScript, args []string) {
	all, err := os.ReadDir(ts.MkAbs(args[0]))
	ts.Check(err)
	if !slices.EqualFunc(all, args[1:], func(e os.DirEntry, name string) bool { return e.Name() == name }) {
		ts.Fatalf("%s holds %v", args[0], all)
	}
}
