package fn

import (
	"context"
	"errors"
	"fmt"

	"github.com/rolefit/rolefit/fn/internal/config"
	"github.com/rolefit/rolefit/fn/internal/load"
	"github.com/rolefit/rolefit/fn/internal/manifest"
	"github.com/rolefit/rolefit/fn/internal/report"
)

// Options mirror the command's flags, and take precedence over ConfigFile.
type Options struct {
	// KubeVersions are the targets, in any vendor's spelling. There is no
	// default: these or ConfigFile must name one.
	KubeVersions []string
	// Namespace is where objects that name none will land.
	Namespace string
	// OpenShift says that the target is OpenShift.
	OpenShift bool
	// Evidence names files of logs, events or audit events.
	Evidence []string
	// With names files or folders of objects that exist elsewhere.
	With []string
	// Knowledge names files or folders of profiles, platform rules and scan files.
	Knowledge []string
	// Needs names files with the role that a program's author publishes, each as [ACCOUNT=]FILE.
	Needs []string
	// AllowSensitive consents to sensitive grants.
	AllowSensitive bool
	// ApprovedOnly grants nothing but what is under grants in the config file.
	ApprovedOnly bool
	// Strict makes an error finding fail the call, with ErrFindings.
	Strict bool
	// ConfigFile names a config file. Its kubeContext and report are not used.
	ConfigFile string
}

// inputName is what messages call the input.
const inputName = "manifests"

// ErrFindings is returned by a strict call when an error finding remains.
var ErrFindings = errors.New("an error finding remains")

// Fit patches the RBAC in manifests, which it does not change.
//
// On an error there is no output. With ErrFindings the result still holds the
// grants and findings; with any other it is nil. A ResourceList is patched as a
// list, and its functionConfig is ignored.
func Fit(manifests []byte, options Options) (*Result, error) {
	settings, err := options.settings()
	if err != nil {
		return nil, err
	}
	stream, err := manifest.Parse(inputName, manifests)
	if err != nil {
		return nil, err
	}
	fitted, err := load.Fit(context.Background(), load.Request{Config: settings, Streams: []*manifest.Stream{stream}})
	if errors.Is(err, load.ErrNoTarget) {
		return nil, errors.New("no target cluster; set Options.KubeVersions")
	} else if err != nil {
		return nil, err
	}
	result := resultOf(fitted.Report)
	if settings.Strict && fitted.Report.HasErrors() {
		// Findings are sorted, the most severe first.
		return result, fmt.Errorf("%w: %s", ErrFindings, report.Printable(result.Findings[0].Message))
	}
	result.Output = fitted.Outputs[0]
	return result, nil
}

func (o Options) settings() (config.Config, error) {
	var file config.Config
	if o.ConfigFile != "" {
		var err error
		if file, err = load.Config(o.ConfigFile); err != nil {
			return file, err
		}
		file.KubeContext = ""
	}
	for _, text := range o.Needs {
		if err := file.Needs.Set(text); err != nil {
			return file, err
		}
	}
	return file.Under(config.Config{
		KubeVersion: o.KubeVersions, Namespace: o.Namespace, OpenShift: o.OpenShift,
		Evidence: o.Evidence, With: o.With, Knowledge: o.Knowledge, AllowSensitive: o.AllowSensitive, ApprovedOnly: o.ApprovedOnly, Strict: o.Strict,
	}), nil
}
