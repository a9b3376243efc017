package fn

import "bytes"

// PostRenderer is a post-renderer for Helm's action package, version 3 or 4.
//
// Helm tells a post-renderer neither the cluster's version nor the release's
// namespace, so set both in Options.
type PostRenderer struct {
	Options Options
	// OnResult, if set, is given the grants and findings of each run, also of
	// one that fails with ErrFindings.
	OnResult func(*Result)
}

// Run implements Helm's PostRenderer.
func (p PostRenderer) Run(rendered *bytes.Buffer) (*bytes.Buffer, error) {
	result, err := Fit(rendered.Bytes(), p.Options)
	if result != nil && p.OnResult != nil {
		p.OnResult(result)
	}
	if err != nil {
		return nil, err
	}
	return bytes.NewBuffer(result.Output), nil
}
