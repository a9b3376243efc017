package report

import (
	"fmt"
	"io"
	"path/filepath"
	"strings"
)

// A workflow command ends at a line break, and its properties at these marks.
var (
	githubMessage  = strings.NewReplacer("%", "%25")
	githubProperty = strings.NewReplacer("%", "%25", ":", "%3A", ",", "%2C")
)

// WriteGitHub prints workflow commands, which GitHub Actions shows on the lines
// of a pull request, and a closing line.
func WriteGitHub(w io.Writer, r *Report) error {
	var out strings.Builder
	for _, a := range annotationsOf(r) {
		level := string(a.severity)
		if a.severity == Info {
			level = "notice"
		}
		place := ""
		if a.at != nil {
			place = fmt.Sprintf("file=%s,line=%d,", githubProperty.Replace(Printable(filepath.ToSlash(a.at.File))), max(a.at.Line, 1))
		}
		fmt.Fprintf(&out, "::%s %stitle=rolefit %s::%s\n", level, place, a.id, githubMessage.Replace(Printable(a.message)))
	}
	_, err := io.WriteString(w, out.String()+r.Totals()+"\n")
	return err
}
