package report

import (
	"fmt"
	"io"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/model"
)

// A workflow command ends at a line break, and its properties at these marks.
var (
	githubMessage  = strings.NewReplacer("%", "%25")
	githubProperty = strings.NewReplacer("%", "%25", ":", "%3A", ",", "%2C")
)

// WriteGitHub prints workflow commands, which GitHub Actions shows on the lines
// of a pull request, and for the log, each install's fix and a closing line.
func WriteGitHub(w io.Writer, r *model.Report, checkout Checkout, closing string) error {
	var out strings.Builder
	for _, a := range append(annotationsOf(r), changeAnnotations(r)...) {
		level := string(a.severity)
		if a.severity == model.Info {
			level = "notice"
		}
		place := ""
		if a.at != nil {
			if path := checkout.Path(a.at.File); path != "" {
				place = fmt.Sprintf("file=%s,line=%d,", githubProperty.Replace(Printable(path)), max(a.at.Line, 1))
			} else {
				a.message += " (" + a.at.String() + ")"
			}
		}
		fmt.Fprintf(&out, "::%s %stitle=rolefit %s::%s\n", level, place, a.id, githubMessage.Replace(Printable(a.message)))
	}
	fixes := &page{Style: Style{Width: 100}}
	for _, install := range r.Installs {
		fixes.fixes(install)
	}
	_, err := io.WriteString(w, out.String()+fixes.String()+githubMessage.Replace(closing)+"\n")
	return err
}
