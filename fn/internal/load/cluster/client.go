// Package cluster reads from an API server. Its only requests are GET and access reviews.
package cluster

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"time"

	"github.com/spf13/pflag"
	_ "k8s.io/client-go/plugin/pkg/client/auth/oidc" // kubectl has this provider built in too
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
)

// Flags are kubectl's, but for the namespace.
type Flags struct {
	Kubeconfig string
	clientcmd.ConfigOverrides
}

// FlagSet returns the flags. It shows only the common ones in help.
func (f *Flags) FlagSet() *pflag.FlagSet {
	set, names := pflag.NewFlagSet("", pflag.ContinueOnError), clientcmd.RecommendedConfigOverrideFlags("")
	names.ContextOverrideFlags.Namespace.LongName, names.ClusterOverrideFlags.APIServer.ShortName = "", "s"
	names.Timeout.Default = "30s"
	clientcmd.BindOverrideFlags(&f.ConfigOverrides, set, names)
	set.StringVar(&f.Kubeconfig, "kubeconfig", "", "")
	shown := map[string]string{
		"context": "with --live, the kubeconfig `context`", "kubeconfig": "with --live, the kubeconfig `file`", "request-timeout": "with --live, the `time` limit for one request",
	}
	set.VisitAll(func(flag *pflag.Flag) { flag.Usage, flag.Hidden = shown[flag.Name], shown[flag.Name] == "" })
	return set
}

// Client is safe for concurrent use.
type Client struct {
	// Namespace is that of the kubeconfig's context.
	Namespace string
	server    *url.URL
	http      *http.Client
	// timeout limits one request. 0 is no limit.
	timeout time.Duration
	// impersonates is set if the user acts as someone else.
	impersonates bool
}

func (f *Flags) loader() clientcmd.ClientConfig {
	rules := clientcmd.NewDefaultClientConfigLoadingRules()
	rules.ExplicitPath = f.Kubeconfig
	return clientcmd.NewNonInteractiveDeferredLoadingClientConfig(rules, &f.ConfigOverrides)
}

// Connect reads the kubeconfig, and logs in, as kubectl does. It sends no request.
func Connect(f Flags) (*Client, error) {
	loader := f.loader()
	config, err := loader.ClientConfig()
	if clientcmd.IsEmptyConfig(err) {
		err = errors.New("it names no cluster")
	}
	if err != nil {
		return nil, fmt.Errorf("reading the kubeconfig: %w; check KUBECONFIG and the context", err)
	}
	if config.Timeout, err = clientcmd.ParseTimeout(f.Timeout); err != nil {
		return nil, err
	}
	c, err := newClient(config)
	if err == nil {
		c.Namespace, _, err = loader.Namespace()
	}
	return c, err
}

func newClient(config *rest.Config) (_ *Client, err error) {
	c := &Client{timeout: config.Timeout, impersonates: config.Impersonate.UserName != ""}
	config.UserAgent, config.Timeout = "rolefit", 0 // try applies the limit
	if c.http, err = rest.HTTPClientFor(config); err == nil {
		c.server, _, err = rest.DefaultServerUrlFor(config)
	}
	if err != nil {
		return nil, fmt.Errorf("reading the kubeconfig: %w", err)
	}
	if config.ExecProvider != nil {
		if err := logIn(config); err != nil {
			return nil, fmt.Errorf("logging in to %s: %w; check the kubeconfig's credential plugin", c.server.Redacted(), err)
		}
	}
	return c, nil
}

// logIn runs a credential plugin outside any request's time limit, since it may wait for a
// person. client-go keeps the result.
func logIn(config *rest.Config) error {
	wrapped, err := rest.HTTPWrappersForConfig(config, noServer{})
	if err != nil {
		return err
	}
	response, err := wrapped.RoundTrip(&http.Request{URL: &url.URL{}, Header: http.Header{}})
	if err != nil {
		return err
	}
	return response.Body.Close()
}

// noServer answers every request itself.
type noServer struct{}

func (noServer) RoundTrip(*http.Request) (*http.Response, error) {
	return &http.Response{StatusCode: http.StatusOK, Body: http.NoBody}, nil
}

// StatusError is a server's refusal.
type StatusError struct {
	Code    int
	Message string
}

func (e *StatusError) Error() string {
	return fmt.Sprintf("it answered %d %s", e.Code, cmp.Or(e.Message, http.StatusText(e.Code)))
}

// Is reports whether the server answered with that code.
func Is(err error, code int) bool {
	status, ok := errors.AsType[*StatusError](err)
	return ok && status.Code == code
}

// request is a GET, unless it has a body.
type request struct {
	path  string
	query url.Values
	body  []byte
	// as is the user to impersonate, if any.
	as string
}

// do hands the body of a successful answer to read. Its errors name the server.
func (c *Client) do(ctx context.Context, r request, read func(io.Reader) error) error {
	const retries = 3
	for try := 0; ; try++ {
		wait, err := c.try(ctx, r, read)
		if err == nil {
			return nil
		} else if wait == 0 || try == retries {
			return c.explain(r, err)
		}
		select {
		case <-time.After(wait):
		case <-ctx.Done():
			return context.Cause(ctx)
		}
	}
}

// try returns a time to wait if the server is busy, and the retries would fit the time limit.
func (c *Client) try(ctx context.Context, r request, read func(io.Reader) error) (wait time.Duration, err error) {
	if c.timeout > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, c.timeout)
		defer cancel()
	}
	// A read that is cut off by the limit may fail with any error, such as a closed connection.
	defer func() {
		if _, answered := errors.AsType[*StatusError](err); err != nil && !answered && errors.Is(ctx.Err(), context.DeadlineExceeded) {
			err = context.DeadlineExceeded
		}
	}()
	address, method := c.server.JoinPath(r.path), http.MethodGet
	if address.RawQuery = r.query.Encode(); r.body != nil {
		method = http.MethodPost
	}
	message, err := http.NewRequestWithContext(ctx, method, address.String(), bytes.NewReader(r.body))
	if err != nil {
		return 0, err
	}
	message.Header.Set("Content-Type", "application/json")
	if r.as != "" {
		message.Header.Set("Impersonate-User", r.as)
	}
	response, err := c.http.Do(message)
	if err != nil {
		return 0, err
	}
	defer response.Body.Close()
	if response.StatusCode/100 == 2 {
		return 0, read(response.Body)
	}
	var status struct{ Message string }
	_ = json.NewDecoder(io.LimitReader(response.Body, 1<<16)).Decode(&status) // a proxy answers in any format
	if seconds, _ := strconv.Atoi(response.Header.Get("Retry-After")); response.StatusCode == http.StatusTooManyRequests {
		wait = time.Duration(max(seconds, 1)) * time.Second
	}
	if c.timeout > 0 && wait > c.timeout/4 {
		wait = 0
	}
	return wait, &StatusError{response.StatusCode, status.Message}
}

func (c *Client) explain(r request, err error) error {
	asking := fmt.Sprintf("asking %s for %s", c.server.Redacted(), r.path)
	if slow, ok := errors.AsType[interface {
		error
		Timeout() bool
	}](err); ok && slow.Timeout() {
		return fmt.Errorf("%s: no answer within %s; check the connection", asking, c.timeout)
	} else if failed, ok := errors.AsType[*url.Error](err); ok {
		return fmt.Errorf("%s: %w; check the connection and the kubeconfig", asking, failed.Err)
	} else if _, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("%s: its answer is not JSON; check that the kubeconfig names an API server", asking)
	} else if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return fmt.Errorf("%s: its answer was cut off (%w); try again", asking, err)
	} else if Is(err, http.StatusUnauthorized) {
		return fmt.Errorf("%s: %w; log in again", asking, err)
	}
	return fmt.Errorf("%s: %w", asking, err)
}

// Get decodes one object.
func Get[T any](ctx context.Context, c *Client, path string) (object T, _ error) {
	err := c.do(ctx, request{path: path}, func(body io.Reader) error { return json.NewDecoder(io.LimitReader(body, 16<<20)).Decode(&object) })
	return object, err
}
