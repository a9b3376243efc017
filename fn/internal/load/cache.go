package load

import (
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
