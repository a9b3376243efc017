package load

import (
	"errors"
	"os"
	"path/filepath"
)

// CacheDir returns where a user's results of one kind are kept, or "" if there is no such place.
func CacheDir(kind string) string {
	if dir := os.Getenv("ROLEFIT_CACHE_DIR"); dir != "" {
		return filepath.Join(dir, kind)
	}
	dir, err := os.UserCacheDir()
	if err != nil {
		return ""
	}
	return filepath.Join(dir, "rolefit", kind)
}

// WriteCached renames a draft into place, so that runs can share a cache.
func WriteCached(name string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(name), 0o700); err != nil {
		return err
	}
	draft, err := os.CreateTemp(filepath.Dir(name), ".draft-")
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	_, err = draft.Write(data)
	if err := errors.Join(err, draft.Close()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), name)
}
