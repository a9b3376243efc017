package scripts

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"strconv"
	"strings"

	"github.com/rogpeppe/go-internal/testscript"
	"golang.org/x/text/encoding/unicode"
)

const configHeader = "apiVersion: rolefit/v1\nkind: Config\n"

func write(ts *testscript.TestScript, name, text string) {
	ts.Check(os.WriteFile(ts.MkAbs(name), []byte(text), 0o644))
}

// config LINE... writes c.yaml: the header, then the lines from line 3 on.
func writeConfig(ts *testscript.TestScript, lines []string) {
	write(ts, "c.yaml", configHeader+strings.Join(lines, "\n")+"\n")
}

// paste OUTPUT FILE makes a config of the grants block that a command printed.
func paste(ts *testscript.TestScript, args []string) {
	_, rest, found := strings.Cut(ts.ReadFile(args[0]), "\ngrants:\n")
	if !found {
		ts.Fatalf("%s holds no grants block", args[0])
	}
	text := configHeader + "grants:\n"
	for line := range strings.Lines(rest) {
		if line[0] != ' ' && line[0] != '-' {
			break
		}
		text += line
	}
	write(ts, args[1], text)
}

// replace FILE OLD NEW edits a file. OLD and NEW may hold Go's escapes.
func replace(ts *testscript.TestScript, args []string) {
	unescape := func(text string) string {
		plain, err := strconv.Unquote(`"` + strings.ReplaceAll(text, `"`, `\"`) + `"`)
		ts.Check(err)
		return plain
	}
	text, old := ts.ReadFile(args[0]), unescape(args[1])
	if !strings.Contains(text, old) {
		ts.Fatalf("%s does not hold %q", args[0], old)
	}
	write(ts, args[0], strings.ReplaceAll(text, old, unescape(args[2])))
}

// recode FILE crlf|bom|unended|utf16 saves a file as some editors do.
func recode(ts *testscript.TestScript, args []string) {
	text := ts.ReadFile(args[0])
	var err error
	switch args[1] {
	case "crlf":
		text = strings.ReplaceAll(text, "\n", "\r\n")
	case "bom":
		text = "\ufeff" + text
	case "unended":
		text = strings.TrimRight(text, "\r\n")
	case "utf16":
		text, err = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	default:
		err = fmt.Errorf("unknown form %q", args[1])
	}
	ts.Check(err)
	write(ts, args[0], text)
}

// cluster CONTEXT VERSION serves /version on loopback, and writes $KUBECONFIG.
func cluster(ts *testscript.TestScript, args []string) {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /version", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprintf(w, `{"gitVersion": %q}`, args[1]) })
	server := httptest.NewServer(mux)
	ts.Defer(server.Close)
	write(ts, ts.Getenv("KUBECONFIG"), fmt.Sprintf(`apiVersion: v1
kind: Config
current-context: %[1]s
clusters: [{name: c, cluster: {server: %[2]q}}]
contexts: [{name: %[1]s, context: {cluster: c}}]
`, args[0], server.URL))
}
