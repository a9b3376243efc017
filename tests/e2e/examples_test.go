//go:build e2e

package e2e

import (
	"testing"

	"github.com/rolefit/rolefit/tests/internal/example"
)

func TestExamples(t *testing.T) {
	t.Parallel()
	for _, e := range example.All(t) {
		if e.NeedsHosts() {
			t.Run(e.Name, func(t *testing.T) {
				t.Parallel()
				e.Run(t)
			})
		}
	}
}
