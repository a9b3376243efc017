package load

import (
	"fmt"

	"github.com/rolefit/rolefit/fn/internal/config"
	"github.com/rolefit/rolefit/fn/internal/install"
	"github.com/rolefit/rolefit/fn/internal/manifest"
	"github.com/rolefit/rolefit/fn/internal/rbac"
	"github.com/rolefit/rolefit/fn/internal/view"
)

// readNeeds reads the files of --needs.
func readNeeds(files config.RoleFiles) ([]view.AuthorRoles, error) {
	var all []view.AuthorRoles
	for _, f := range files {
		roles, err := readRoles(f.Path)
		if err != nil {
			return nil, fmt.Errorf("needs: %w", err)
		}
		all = append(all, view.AuthorRoles{RoleFile: f, Roles: roles})
	}
	return all, nil
}

func readRoles(name string) ([]*rbac.Role, error) {
	data, err := readFile(name)
	if err != nil {
		return nil, err
	}
	stream, err := manifest.Parse(name, data)
	if err != nil {
		return nil, err
	}
	roles, err := install.ReadRoles(stream)
	if err == nil && roles == nil {
		err = fmt.Errorf("%s contains no Role or ClusterRole; name the program's own role, such as config/rbac/role.yaml", name)
	}
	return roles, err
}
