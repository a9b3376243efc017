package config

import (
	"fmt"
	"strings"
)

// RoleFile names a file with the role that a program's author publishes. It is
// written [ACCOUNT=]FILE.
type RoleFile struct {
	// Account is NAMESPACE/NAME or NAME. It is empty for the only one that fits.
	Account string `yaml:"-"`
	Path    string `yaml:"-"`
}

// UnmarshalText takes what stands before = for an account only if it can be one, so
// ./a=b.yaml is a file.
func (f *RoleFile) UnmarshalText(text []byte) error {
	*f = RoleFile{Path: string(text)}
	if account, path, ok := strings.Cut(f.Path, "="); ok && (account == "" || accountName.MatchString(account)) {
		*f = RoleFile{account, path}
	}
	if f.Path == "" || strings.HasPrefix(string(text), "=") {
		return fmt.Errorf("needs: %q has an empty part; write FILE, or ACCOUNT=FILE", text)
	}
	return nil
}

// String returns what UnmarshalText reads.
func (f RoleFile) String() string {
	if f.Account == "" {
		return f.Path
	}
	return f.Account + "=" + f.Path
}

// RoleFiles is the value of the key needs, and of its flag.
type RoleFiles []RoleFile

// Set adds a file.
func (fs *RoleFiles) Set(text string) error {
	var f RoleFile
	err := f.UnmarshalText([]byte(text))
	if err == nil {
		*fs = append(*fs, f)
	}
	return err
}

// Paths returns the files' paths.
func (fs RoleFiles) Paths() []string {
	var paths []string
	for _, f := range fs {
		paths = append(paths, f.Path)
	}
	return paths
}
