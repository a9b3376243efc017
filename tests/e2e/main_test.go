//go:build e2e

// Package e2e runs rolefit against real API servers and real hosts: `make e2e`.
package e2e

import (
	"testing"

	"github.com/rolefit/rolefit/tests/internal/cluster"
)

func TestMain(m *testing.M) {
	defer cluster.StopShared()
	m.Run()
}
