package fit

import "github.com/rolefit/rolefit/fn/internal/diagnose"

// Refusals returns the requests that the input's logs show were refused, as far as it tells whose they were.
func Refusals(in Input) ([]diagnose.Refusal, error) {
	views, err := viewsOf(in)
	if err != nil {
		return nil, err
	}
	return diagnose.Logs(views[0]).Refusals, nil
}
