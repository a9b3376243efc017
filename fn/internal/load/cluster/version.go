package cluster

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"k8s.io/client-go/rest"
)

// VersionOfContext asks the cluster of a named kubeconfig context.
func VersionOfContext(ctx context.Context, name string) (string, error) {
	var f Flags
	f.CurrentContext = name
	config, err := f.loader().ClientConfig()
	if err != nil {
		return "", fmt.Errorf("kubeconfig context %q: %w; check KUBECONFIG, or pass --kube-version", name, err)
	}
	return Version(ctx, config)
}

// Version asks a cluster in place of --kube-version.
func Version(ctx context.Context, config *rest.Config) (version string, _ error) {
	config = rest.CopyConfig(config)
	config.Timeout = cmp.Or(config.Timeout, 20*time.Second)
	c, err := newClient(config)
	if err == nil {
		version, err = c.Version(ctx)
	}
	if err != nil {
		return "", fmt.Errorf("%w; or pass --kube-version", err)
	}
	return version, nil
}

// Version reads /version. A server that emulates an older version serves that
// one's APIs and makes its checks, so that is the answer then.
func (c *Client) Version(ctx context.Context) (string, error) {
	info, err := Get[struct{ GitVersion, EmulationMajor, EmulationMinor string }](ctx, c, "/version")
	switch {
	case err != nil:
		return "", err
	case info.EmulationMajor != "" && info.EmulationMinor != "":
		return info.EmulationMajor + "." + info.EmulationMinor, nil
	case info.GitVersion == "":
		return "", errors.New(c.server.Redacted() + " answered with no version; check the kubeconfig's server")
	}
	return info.GitVersion, nil
}
