package catalog

import (
	"errors"
	"fmt"
	"io/fs"

	"github.com/rolefit/rolefit/knowledge"
)

// ReadShipped reads and lints the knowledge that is built in. The error lists
// every problem.
func ReadShipped() ([]Sheet, error) { return readAll(knowledge.Files) }

// readAll also wants each image in one profile alone, since shipped profiles
// have no order in which one could win.
func readAll(files fs.FS) ([]Sheet, error) {
	var sheets []Sheet
	var problems []error
	owners := map[string]string{}
	names, _ := fs.Glob(files, "*/*.yaml") // a valid pattern
	for _, name := range names {
		data, err := fs.ReadFile(files, name)
		if err != nil {
			return nil, err
		}
		sheet, found := Lint(name, data)
		if sheet.Component != nil {
			for _, image := range sheet.Component.Images {
				if owner, taken := owners[image]; taken {
					found = append(found, fmt.Sprintf("images: %s is in %s too; keep it in one profile", image, owner))
				}
				owners[image] = name
			}
		}
		for _, problem := range found {
			problems = append(problems, fmt.Errorf("%s: %s", name, problem))
		}
		sheets = append(sheets, sheet)
	}
	return sheets, errors.Join(problems...)
}
