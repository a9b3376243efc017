//go:build !linux

package tool

import "syscall"

func dieWithParent() *syscall.SysProcAttr { return nil }
