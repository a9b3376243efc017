//go:build !unix

package rewrite

import "os"

func keepOwner(*os.File, os.FileInfo) {}
