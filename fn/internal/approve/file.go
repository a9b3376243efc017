package approve

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/config"
	"github.com/rolefit/rolefit/fn/internal/manifest"
	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/schema"
)

// newSettings are those of a new config file, which pins its grants.
var newSettings = manifest.Map{
	manifest.Text("apiVersion", schema.APIVersion), manifest.Text("kind", config.Kind), {Key: "approvedOnly", Value: manifest.Bool(true)},
}

// IsNew reports whether a file holds no settings: nothing, or only comments.
func IsNew(file []byte) bool {
	_, blank := manifest.FillBlank(file, newSettings)
	return blank
}

// Edit returns a config file with a plan's approved grants added. All else in it stays as
// it is. A new file gets its settings too.
func Edit(name string, file []byte, approved []model.Grant) ([]byte, error) {
	if text, err := manifest.UTF8(file); err == nil && len(bytes.TrimSpace(text)) == 0 && strings.EqualFold(filepath.Ext(name), ".json") {
		return newJSON(approved)
	}
	if filled, blank := manifest.FillBlank(file, newSettings); blank {
		file = filled
	}
	if len(approved) == 0 {
		return file, nil
	}
	edited, err := manifest.AppendTo(name, file, "grants", entriesOf(approved))
	if err != nil {
		return nil, err
	}
	// The file must mean what it did, plus what the entries mean in a file of their own.
	before, errBefore := config.Parse(name, file)
	added, errAdded := config.Parse(name, []byte(manifest.YAML(newSettings)+Block(approved)))
	after, errAfter := config.Parse(name, edited)
	if err := errors.Join(errBefore, errAdded); err != nil {
		return nil, err
	}
	want := before.Written()
	want.Grants = slices.Concat(want.Grants, added.Written().Grants)
	if errAfter != nil || !reflect.DeepEqual(want, after.Written()) {
		return nil, fmt.Errorf("%s: adding to grants would change the meaning of the rest; write grants as a plain list, end each line with LF or CRLF, and do not end the file with a multi-line string", name)
	}
	return edited, nil
}

// newJSON is indented, so that its diff can be reviewed.
func newJSON(approved []model.Grant) ([]byte, error) {
	settings := newSettings
	if len(approved) > 0 {
		settings = append(slices.Clip(settings), manifest.Field{Key: "grants", Value: entriesOf(approved)})
	}
	var out bytes.Buffer
	err := json.Indent(&out, []byte(manifest.JSON(settings)+"\n"), "", "  ")
	return out.Bytes(), err
}
