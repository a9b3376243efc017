package image

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"

	"github.com/rolefit/rolefit/fn/internal/load"
	"github.com/rolefit/rolefit/fn/internal/scan"
)

// cacheVersion must change with the format of an entry, and with the way that an image's program is found.
const cacheVersion = 1

// cached returns the result that is kept for a key, or else makes and keeps it.
// An entry is a line with a checksum, and then JSON. A damaged one is replaced.
func (s *Scanner) cached(key string, compute func() (scan.Scan, error)) (scan.Scan, error) {
	if s.CacheDir == "" {
		return compute()
	}
	key = fmt.Sprintln(cacheVersion, s.Version, key)
	name := filepath.Join(s.CacheDir, checksum(key))
	text, _ := os.ReadFile(name)
	var result scan.Scan
	if sum, body, _ := bytes.Cut(text, []byte("\n")); string(sum) == checksum(key+string(body)) && json.Unmarshal(body, &result) == nil {
		return result, nil
	}
	result, err := compute()
	if err == nil {
		body, _ := json.Marshal(result)                                                  // plain types
		_ = load.WriteCached(name, []byte(checksum(key+string(body))+"\n"+string(body))) // a cache that cannot be written only costs time
	}
	return result, err
}

func checksum(text string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(text))) }
