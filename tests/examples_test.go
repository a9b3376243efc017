package tests

import (
	"testing"

	"github.com/rolefit/rolefit/tests/internal/example"
)

// The commands that need a real host or a cluster run in tests/e2e.
func TestExamples(t *testing.T) {
	for _, e := range example.All(t) {
		if e, ok := e.WithoutHosts(); ok {
			t.Run(e.Name, func(t *testing.T) {
				t.Parallel()
				e.Run(t)
			})
		}
	}
}
