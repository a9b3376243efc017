//go:build unix

package rewrite

import (
	"os"
	"syscall"
)

// keepOwner matters for root in a container, which would otherwise take over a
// checkout's files. Other users may keep only the group, if that.
func keepOwner(file *os.File, old os.FileInfo) {
	if stat, ok := old.Sys().(*syscall.Stat_t); ok {
		_ = file.Chown(-1, int(stat.Gid))
		_ = file.Chown(int(stat.Uid), -1)
	}
}
